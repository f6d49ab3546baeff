//! Each pane that can stand beside the board, without its card.

use super::walk;
use crate::app::{Action, PaneKind, Scene};
use crate::search::watch::{Search, Stepper};
use crate::view::blocks::buttons;
use crate::view::layout::{Block, column, row};
use crate::view::method::{self, Pseudocode};
use crate::view::theme::*;
use crate::view::widgets::control;
use crate::view::{board_as_code, cost_chart, tree};

pub(in crate::view) fn exhibit(scene: &Scene, exhibit: PaneKind) -> Block<'_> {
    let Some(watch) = scene.watching() else { return board_as_code::list_of_lists(scene) };
    match (exhibit, watch.timeline.now()) {
        (PaneKind::Method, stepper @ Stepper::Search(search)) => {
            row(24.0, [pseudocode(stepper).growing(), calls(search)])
        }
        (PaneKind::Method, stepper) => pseudocode(stepper),
        (_, Stepper::Removal(game)) => walk::graph(scene, watch, game),
        (PaneKind::Array, Stepper::Search(search)) => board_as_code::array(search),
        (PaneKind::Costs, Stepper::Search(search)) => {
            Block::new(cost_chart::SIZE, |canvas, rect| {
                cost_chart::draw(canvas, rect, &search.plan, &|rival| watch.costs.of(rival))
            })
        }
        (PaneKind::Tree | PaneKind::Graph, Stepper::Search(search)) => {
            Block::new(tree::size(&search.plan), |canvas, rect| tree::draw(canvas, rect, search))
        }
    }
}

/// For a tall place.
pub(in crate::view) fn method_above_calls<'a>(scene: &'a Scene, search: &'a Search) -> Block<'a> {
    let code = scene.watching().map(|watch| pseudocode(watch.timeline.now()));
    let rows = search.plan.levels.min(6) as f32;
    column(
        MARGIN,
        [
            code,
            Some(
                row(0.0, [calls(search).with_width(200.0)])
                    .with_height(20.0 + rows * 21.0)
                    .growing(),
            ),
        ],
    )
}

fn pseudocode(stepper: &Stepper) -> Block<'static> {
    let code = Pseudocode::of(stepper);
    Block::new(code.size(), move |canvas, rect| code.draw(canvas, rect))
}

fn calls(search: &Search) -> Block<'_> {
    Block::new([method::CALLS_WIDTH, 0.0], |canvas, rect| method::calls(canvas, rect, search))
}

pub(super) fn tabs(tabs: &[PaneKind], chosen: PaneKind) -> Block<'static> {
    let tab = |&tab: &PaneKind| control(tab.title(), Action::Show(tab)).selected(tab == chosen);
    buttons(tabs.iter().map(tab)).with_width(tabs.len() as f32 * 76.0).with_height(ROW)
}
