//! The panes of a student's search: its step, its code, its tree, its open calls and its output.

use super::question;
use super::status::step_status;
use crate::app::{Action, App, OwnSearch, OwnSearchAction, TextPane};
use crate::search::watch::replay::ReplayCursor;
use crate::view::blocks::{aligned_label, button_row, caption, card, heading, prose};
use crate::view::element::MarkedLine;
use crate::view::layout::{Block, Region, column, row, space};
use crate::view::listing::{DefaultScroll, ListingLine, listing};
use crate::view::panel::{file, listings, writing};
use crate::view::picture::Align;
use crate::view::text::paragraph;
use crate::view::theme::{BUTTON_GAP, GAP, NOTE, ROW_HEIGHT, SMALL_BUTTON_HEIGHT, STRONG};
use crate::view::widgets::control;
use crate::view::{code, tree};

const CALLS_WIDTH: f32 = 226.0;
const TABS_WIDTH: f32 = 170.0;
const STEP_DETAIL_HEIGHT: f32 = 44.0;
/// In the scrolling layout, these two keep their heights from step to step.
const SCROLLING_STEP_HEIGHT: f32 = 150.0;
const SCROLLING_TREE_SIZE: [f32; 2] = [250.0, 220.0];

/// Returns the card that describes the step on screen. A message takes its place.
pub(in crate::view) fn step_card(app: &App, search: &OwnSearch) -> Block<'static> {
    let rows = if let Some(status) = step_status(search) {
        let headline =
            heading(status.headline, STRONG.coloured(status.colour)).with_width_share(1.0);
        let progress = aligned_label(status.caption, NOTE.sized(16.0), Align::Right);
        [row(GAP, [headline, progress]), prose(status.details, 0)]
    } else {
        // A message would cover only half of these words.
        let words = match &app.workspace.student_file {
            Some(file) if app.notices.current().is_none() => writing::describe_keeping(app, file),
            Some(_) | None => String::new(),
        };
        [space(), prose(vec![paragraph(words, NOTE)], 0)]
    };
    let contents = column(0.0, rows).with_height(ROW_HEIGHT + STEP_DETAIL_HEIGHT);
    card([contents])
        .fixed()
        .with_scrolling_minimum([0.0, SCROLLING_STEP_HEIGHT])
        .with_region(Region::Status)
}

pub(in crate::view) fn code_card(app: &App, search: &OwnSearch) -> Block<'static> {
    let Some(student_file) = &app.workspace.student_file else { return space() };
    let mark = if search.cursor().is_some() { MarkedLine::Step } else { MarkedLine::Error };
    let mut title = vec![
        heading(student_file.latest_code().name(), STRONG).with_width_share(1.0),
        file::how_to_reload(app),
    ];
    if student_file.editor.is_some() {
        title.push(writing::download_control().primary(app.would_lose_code()).button());
    }
    title.push(file::close_control().button());
    let contents = [
        row(BUTTON_GAP, title).with_height(SMALL_BUTTON_HEIGHT),
        code::main_file(app, student_file, search.marked_line().map(mark)),
    ];
    card([column(4.0, contents).growing()]).growing()
}

/// Returns the card with the choices of the reading, or else with the tree or the output.
pub(in crate::view) fn lower_card<'a>(app: &App, search: &'a OwnSearch) -> Block<'a> {
    let contents = match search.cursor() {
        _ if search.is_asking() => question::choices(app, search),
        Some(cursor) => {
            let calls = column(0.0, [caption("OPEN CALLS"), open_calls(app, cursor)]);
            row(
                GAP,
                [
                    tree_or_output(app, search, cursor).with_width_share(1.0),
                    calls.with_width(CALLS_WIDTH),
                ],
            )
        }
        None => return whole_output_card(app, search),
    };
    card([contents.growing()]).growing()
}

pub(super) fn whole_output_card(app: &App, search: &OwnSearch) -> Block<'static> {
    let printed = search.report().map_or("", |report| &report.exit.printed);
    card([caption("WHAT IT PRINTED"), output(app, search, printed)]).growing()
}

fn tree_or_output<'a>(app: &App, search: &OwnSearch, cursor: &'a ReplayCursor) -> Block<'a> {
    let tabs = [("Tree", false), ("Printed", true)].map(|(name, shows_output)| {
        control(name, Action::OwnSearch(OwnSearchAction::ShowOutput(shows_output)))
            .selected(shows_output == search.shows_output())
    });
    let tabs = row(0.0, [button_row(tabs).with_width(TABS_WIDTH)]).with_height(ROW_HEIGHT);
    let pane = if search.shows_output() {
        output(app, search, search.printed())
    } else {
        tree::block(cursor)
    };
    column(
        2.0,
        [
            tabs,
            pane.with_width(0.0)
                .with_height(0.0)
                .growing()
                .with_scrolling_minimum(SCROLLING_TREE_SIZE),
        ],
    )
}

fn open_calls(app: &App, cursor: &ReplayCursor) -> Block<'static> {
    let replay = &cursor.replay;
    let open = cursor.open_nodes().into_iter().filter_map(|node| replay.nodes[node].signature);
    let mut lines: Vec<ListingLine> =
        open.map(|index| ListingLine::code(&replay.signatures[index])).collect();
    if let Some(innermost) = lines.last_mut() {
        innermost.is_marked = true;
    }
    listing(app, TextPane::Calls, lines, DefaultScroll::Bottom, 1)
}

fn output(app: &App, search: &OwnSearch, printed: &str) -> Block<'static> {
    let mut lines =
        search.report().map(|report| listings::output(printed, &report.exit)).unwrap_or_default();
    if lines.is_empty() {
        lines.push(ListingLine::remark("Nothing has been printed so far."));
    }
    listing(app, TextPane::Output, lines, DefaultScroll::Bottom, 1)
}
