//! Each pane that can stand beside the board in Watch, without its card.

use super::graph;
use crate::app::{Action, App, PaneKind, Watch, WatchAction};
use crate::search::watch::{Search, Stepper};
use crate::view::blocks::button_row;
use crate::view::layout::{Block, row};
use crate::view::theme::ROW_HEIGHT;
use crate::view::widgets::control;
use crate::view::{board_as_code, call_stack, cost_chart, pseudocode, tree};

const TAB_WIDTH: f32 = 76.0;

pub(in crate::view) fn pane<'a>(app: &'a App, watch: &'a Watch, kind: PaneKind) -> Block<'a> {
    match watch.stepper() {
        Stepper::Search(search) => search_pane(watch, search, kind),
        Stepper::Removal(_) if kind == PaneKind::Method => pseudocode::block(watch.stepper()),
        Stepper::Removal(game) => graph::pane(app, watch, game),
    }
}

fn search_pane<'a>(watch: &'a Watch, search: &'a Search, kind: PaneKind) -> Block<'a> {
    match kind {
        PaneKind::Method => {
            row(24.0, [pseudocode::block(watch.stepper()).growing(), call_stack::block(search)])
        }
        PaneKind::Array => board_as_code::array(search),
        PaneKind::Costs => cost_chart::block(&search.plan, |rival| watch.costs().of(rival)),
        PaneKind::Tree | PaneKind::Graph => tree::block(search),
    }
}

/// A row of tabs, and the pane that is chosen in it.
pub(super) struct TabbedPane<'a> {
    pub tabs: Block<'static>,
    pub pane: Block<'a>,
}

impl<'a> TabbedPane<'a> {
    pub fn new(app: &'a App, watch: &'a Watch) -> Self {
        let kinds = PaneKind::tabs_for(app.scene().puzzle());
        let chosen = watch.chosen_pane(kinds);
        let tabs = kinds.iter().map(|&kind| {
            let show = Action::Watch(WatchAction::ShowPane(kind));
            control(kind.title(), show).selected(kind == chosen)
        });
        let width = kinds.len() as f32 * TAB_WIDTH;
        Self {
            tabs: button_row(tabs).with_width(width).with_height(ROW_HEIGHT),
            pane: pane(app, watch, chosen).with_height(0.0).growing(),
        }
    }
}
