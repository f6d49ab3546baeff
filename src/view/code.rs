//! The student's main file: in the editor where there is one, and otherwise as a listing.

use super::canvas::Canvas;
use super::element::{EditorLook, Element, MarkedLine, Role};
use super::geometry::Rect;
use super::layout::{Block, Needs};
use super::listing::{DefaultScroll, ListingLine, listing};
use super::theme::CODE;
use crate::app::{App, StudentFile, TextPane};
use crate::student::{Call, Submission};

const MIN_ROWS: usize = 3;
/// The scrolling layout has room for thirteen rows of code.
const SCROLLING_HEIGHT: f32 = 290.0;
const CELL_MARK: &str = "# %% cell ";

pub(super) fn main_file(
    app: &App,
    file: &StudentFile,
    marked_line: Option<MarkedLine>,
) -> Block<'static> {
    // The lines of code that is being typed no longer have the numbers that were run.
    let marked_line = if file.is_being_typed() { None } else { marked_line };
    let lines = numbered_lines(file.latest_code(), marked_line);
    let read_only = listing(app, TextPane::Code, lines, DefaultScroll::MarkedLine(0), MIN_ROWS);
    // A dialog takes away the elements behind it, so there the listing stands in for the editor.
    let can_edit = file.editor.is_some() && app.dialog.is_none();
    let size = [0.0, read_only.height()];
    let draw = move |canvas: &mut Canvas, rect: Rect| {
        if can_edit && canvas.wants_elements() {
            add_editor(canvas, rect, marked_line);
        } else {
            read_only.draw(canvas, rect);
        }
    };
    Block::with_needs(size, Needs::new(240.0, |_| SCROLLING_HEIGHT), draw).growing()
}

/// Returns the line at which `call` failed, or else the one that answered, if it is in the main file.
pub(super) fn line_of_outcome(call: &Call) -> Option<MarkedLine> {
    if let Some(place) = call.chain.iter().rfind(|place| place.is_in_main_file) {
        return Some(MarkedLine::Error(place.line));
    }
    let place = call.returned_at.as_ref()?;
    place.is_in_main_file.then_some(MarkedLine::Answer(place.line))
}

/// Returns the heading for the comment that begins a cell of a notebook.
pub(super) fn cell_heading(mark: &str) -> ListingLine {
    match mark.strip_prefix(CELL_MARK) {
        Some(number) => ListingLine::remark(&format!("Cell {number}")),
        None => ListingLine::remark(mark),
    }
}

/// A notebook counts its lines afresh in each cell.
fn numbered_lines(code: &Submission, marked_line: Option<MarkedLine>) -> Vec<ListingLine> {
    let text = code.main_text();
    let width = text.lines().count().to_string().len();
    let mut lines = Vec::new();
    let mut number = 0;
    for (index, line) in text.lines().enumerate() {
        if code.is_notebook() && line.starts_with(CELL_MARK) {
            lines.push(cell_heading(line));
            number = 0;
        } else {
            number += 1;
            let is_marked = marked_line.map(MarkedLine::line) == Some(index + 1);
            let gutter = format!("{number:width$}");
            lines.push(ListingLine::code(line).with_gutter(&gutter).marked(is_marked));
        }
    }
    lines
}

fn add_editor(canvas: &mut Canvas, rect: Rect, marked_line: Option<MarkedLine>) {
    let theme = canvas.theme;
    let colours = vec![
        ("card", theme.card),
        ("text", theme.text),
        ("muted", theme.muted_text),
        ("accent", theme.accent),
        ("success", theme.success),
        ("warning", theme.warning),
        ("highlight", theme.highlight),
        ("selection", theme.pressed),
    ];
    let look = EditorLook { marked_line, text_size: CODE.size, colours, covered_part: None };
    let editor = Element::new("editor", Role::Editor(look), rect);
    canvas.add_element(editor);
}
