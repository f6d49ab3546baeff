//! Each pane that can stand beside the board, without its card.

use super::walk;
use crate::app::{Action, Mode, PaneKind, Scene, WatchAction};
use crate::search::watch::{Search, Stepper};
use crate::view::blocks::button_row;
use crate::view::layout::{Block, column, row};
use crate::view::theme::*;
use crate::view::widgets::control;
use crate::view::{board_as_code, call_stack, cost_chart, pseudocode, tree};

pub(in crate::view) fn pane(scene: &Scene, pane: PaneKind) -> Block<'_> {
    if scene.mode() == Mode::Play {
        return board_as_code::list_of_lists(scene);
    }
    let watch = &scene.watch;
    match (pane, watch.stepper()) {
        (PaneKind::Method, stepper @ Stepper::Search(search)) => {
            row(24.0, [pseudocode::block(stepper).growing(), call_stack::block(search)])
        }
        (PaneKind::Method, stepper) => pseudocode::block(stepper),
        (_, Stepper::Removal(game)) => walk::graph(scene, watch, game),
        (PaneKind::Array, Stepper::Search(search)) => board_as_code::array(search),
        (PaneKind::Costs, Stepper::Search(search)) => {
            cost_chart::block(&search.plan, |rival| watch.costs().of(rival))
        }
        (PaneKind::Tree | PaneKind::Graph, Stepper::Search(search)) => tree::block(search),
    }
}

/// For a tall place.
pub(in crate::view) fn method_above_calls<'a>(scene: &'a Scene, search: &'a Search) -> Block<'a> {
    let code = Some(&scene.watch).map(|watch| pseudocode::block(watch.stepper()));
    let rows = search.plan.levels.min(6) as f32;
    column(
        MARGIN,
        [
            code,
            Some(
                row(0.0, [call_stack::block(search).with_width(200.0)])
                    .with_height(20.0 + rows * 21.0)
                    .growing(),
            ),
        ],
    )
}

pub(super) fn tabs(tabs: &[PaneKind], chosen: PaneKind) -> Block<'static> {
    let tab = |&tab: &PaneKind| {
        control(tab.title(), Action::Watch(WatchAction::ShowPane(tab))).selected(tab == chosen)
    };
    button_row(tabs.iter().map(tab)).with_width(tabs.len() as f32 * 76.0).with_height(ROW_HEIGHT)
}
