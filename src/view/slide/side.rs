//! What stands beside the board on a slide: the status, panes, or both.

use super::content::SlidePanes;
use super::words::{DETAIL, SENTENCE, enlarged};
use crate::app::{App, PaneKind, Watch};
use crate::search::watch::Search;
use crate::view::blocks::label;
use crate::view::layout::{Block, column, row, space};
use crate::view::panel::panes::pane;
use crate::view::panel::status::Status;
use crate::view::panel::{debugger, own_search};
use crate::view::theme::{CAPTION, GAP, HEADLINE, LARGE, LINE_HEIGHT, MARGIN};
use crate::view::{board_as_code, call_stack, pseudocode, tree};

const MAX_PANE_ZOOM: f32 = 1.7;
const MAX_STATUS_ZOOM: f32 = 1.45;

/// Returns the panes, under `status` if that is not shown elsewhere.
pub(super) fn beside_board<'a>(
    app: &'a App,
    panes: &SlidePanes<'a>,
    status: Option<&Status>,
) -> Block<'a> {
    let mut rows = Vec::new();
    if let Some(status) = status {
        rows.push(status_above(panes, status));
    }
    match *panes {
        SlidePanes::None => {}
        SlidePanes::ListOfLists => rows.push(zoomed(board_as_code::list_of_lists(app.scene()))),
        SlidePanes::Debugger(debugger) => return debugger::code_and_variables(app, debugger),
        SlidePanes::OwnSearch(search) => {
            if search.verdict().is_some() {
                rows.push(own_search::status_card(app, search));
            }
            rows.push(own_search::code_card(app, search));
            rows.push(own_search::lower_card(app, search));
        }
        SlidePanes::One(watch, kind) => rows.push(zoomed_pane(kind, lone_pane(app, watch, kind))),
        SlidePanes::Two(watch, kinds) => {
            for kind in kinds {
                rows.push(zoomed_pane(kind, pane(app, watch, kind)));
            }
        }
    }
    column(MARGIN, rows)
}

/// The more room the panes need, the less of the status is shown.
fn status_above(panes: &SlidePanes, status: &Status) -> Block<'static> {
    match panes {
        SlidePanes::None => lone_status(status),
        SlidePanes::ListOfLists | SlidePanes::Debugger(_) => {
            enlarged(status, SENTENCE, DETAIL).fixed().with_height(160.0)
        }
        SlidePanes::One(_, PaneKind::Costs) | SlidePanes::Two(..) | SlidePanes::OwnSearch(_) => {
            status.headline_label().with_height(36.0)
        }
        SlidePanes::One(..) => enlarged(status, HEADLINE, LARGE).fixed().with_height(94.0),
    }
}

fn lone_status(status: &Status) -> Block<'static> {
    let rows = [
        space().with_height(LINE_HEIGHT),
        label(status.caption.to_uppercase(), CAPTION.sized(21.0)).with_height(36.0),
        enlarged(status, SENTENCE, DETAIL),
    ];
    column(0.0, rows).with_width(440.0).with_height(300.0).zoomed_to_fit(MAX_STATUS_ZOOM).growing()
}

/// A pane that has the whole height can show more than it does on the page.
fn lone_pane<'a>(app: &'a App, watch: &'a Watch, kind: PaneKind) -> Block<'a> {
    let Some(search) = watch.stepper().as_search() else { return pane(app, watch, kind) };
    match kind {
        PaneKind::Method => method_above_calls(watch, search),
        PaneKind::Tree => column(
            GAP,
            [pane(app, watch, kind).growing(), tree::legend(search.plan.strategy.prunes())],
        ),
        PaneKind::Array | PaneKind::Costs | PaneKind::Graph => pane(app, watch, kind),
    }
}

fn method_above_calls<'a>(watch: &'a Watch, search: &'a Search) -> Block<'a> {
    let height = call_stack::height_for(search);
    let calls = row(0.0, [call_stack::block(search).with_width(200.0)]).with_height(height);
    column(MARGIN, [pseudocode::block(watch.stepper()), calls.growing()])
}

fn zoomed_pane(kind: PaneKind, pane: Block) -> Block {
    // The highlight of the method's current line reaches out beyond the pane.
    zoomed(if kind == PaneKind::Method { pane.padded(GAP, 0.0) } else { pane })
}

fn zoomed(pane: Block) -> Block {
    pane.zoomed_to_fit(MAX_PANE_ZOOM).growing()
}
