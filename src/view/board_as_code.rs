//! The board as a program holds it: the assignment's list of lists, and the lecture's array.

use std::ops::Range;

use super::canvas::Canvas;
use super::geometry::Rect;
use super::layout::{Block, Needs};
use super::picture::Align;
use super::text::paragraph;
use super::theme::{
    BODY, CAPTION, GAP, LINE_HEIGHT, MIN_TEXT_SIZE, NOTE, ROW_HEIGHT, STRONG, Style, TextColour,
};
use crate::app::Scene;
use crate::rules::{Board, Square};
use crate::search::watch::{Search, Strategy};

/// A title may need two lines in the scrolling layout.
const SCROLLING_TITLE_HEIGHT: f32 = 40.0;
const MAX_LIST_ROWS: usize = 8;
const LIST_ROW_HEIGHT: f32 = 21.0;
/// The room for the brackets at each end of a row of the list.
const BRACKET_WIDTH: f32 = 28.0;
const ITEM_WIDTH: f32 = 52.0;
/// The width of "False," at the smallest size of text.
const MIN_ITEM_WIDTH: f32 = 45.0;
const COMMA_WIDTH: f32 = 5.0;
const TRUE_STYLE: Style = STRONG.sized(17.0).coloured(TextColour::Accent);

const MIN_ENTRY_HEIGHT: f32 = 19.0;
const MAX_ENTRY_HEIGHT: f32 = 64.0;
const MAX_ENTRY_WIDTH: f32 = 84.0;
/// What an array holds for a row or a cell that the search has not reached.
const UNDECIDED: &str = "−1";

/// Returns up to `max_len` of the indices below `n`, with `index` as near their middle as it can be.
fn range_around(index: usize, max_len: usize, n: usize) -> Range<usize> {
    let start = index.saturating_sub(max_len / 2).min(n.saturating_sub(max_len));
    start..n.min(start + max_len)
}

/// Returns the board as `check_board` gets it. A large board shows the part around the cursor.
pub(super) fn list_of_lists(scene: &Scene) -> Block<'_> {
    let board = scene.play.board();
    let cursor = scene.play.cursor;
    let shown = board.n().min(MAX_LIST_ROWS) as f32;
    let width = (2.0 * BRACKET_WIDTH + ITEM_WIDTH * shown).max(270.0);
    let height = ROW_HEIGHT + LIST_ROW_HEIGHT * shown;
    let needs = Needs::new(width, move |_| height + SCROLLING_TITLE_HEIGHT - ROW_HEIGHT);
    Block::with_needs([width, height], needs, move |canvas, rect| {
        let rows = || list_in_words(board, cursor);
        let name = "The board as a list of lists";
        canvas.draw_as_list(rect, name, rows, |canvas| draw_list(canvas, rect, board, cursor));
    })
}

fn list_in_words(board: &Board, cursor: Square) -> Vec<String> {
    let n = board.n();
    let cols = range_around(cursor.col, MAX_LIST_ROWS, n);
    let slice =
        if cols.len() < n { format!("[{}:{}]", cols.start, cols.end) } else { String::new() };
    let describe = |row| {
        let word = |col| if board[Square::new(row, col)].is_piece() { "True" } else { "False" };
        let words: Vec<&str> = cols.clone().map(word).collect();
        format!("board[{row}]{slice} is [{}]", words.join(", "))
    };
    range_around(cursor.row, MAX_LIST_ROWS, n).map(describe).collect()
}

fn title_height(canvas: &Canvas) -> f32 {
    if canvas.layout.is_scrolling() { SCROLLING_TITLE_HEIGHT } else { ROW_HEIGHT }
}

fn draw_list(canvas: &mut Canvas, mut rect: Rect, board: &Board, cursor: Square) {
    let n = board.n();
    let room_for_items = rect.w - 2.0 * BRACKET_WIDTH;
    let rows = range_around(cursor.row, MAX_LIST_ROWS, n);
    let cols = range_around(cursor.col, (room_for_items / MIN_ITEM_WIDTH) as usize, n);
    let item_width = (room_for_items / cols.len().max(1) as f32).min(ITEM_WIDTH);
    let title_row = rect.cut_top(title_height(canvas));
    canvas.label(title_row, &list_title(&rows, &cols, n), CAPTION, Align::Left);

    let cut_at_start = if cols.start > 0 { "..," } else { "" };
    let cut_at_end = if cols.end < n { " .." } else { "" };
    for row in rows {
        let mut line = rect.cut_top(LIST_ROW_HEIGHT);
        let opening = if row == 0 { "[[" } else { "[" };
        canvas.label(
            line.cut_left(BRACKET_WIDTH),
            &format!("{opening}{cut_at_start}"),
            NOTE,
            Align::Right,
        );
        for col in cols.clone() {
            let has_queen = board[Square::new(row, col)].is_piece();
            let (word, style) = if has_queen { ("True", TRUE_STYLE) } else { ("False", NOTE) };
            if col + 1 < n {
                canvas.label(line.cut_left(item_width), &format!("{word},"), style, Align::Right);
            } else {
                canvas.label(line.cut_left(item_width - COMMA_WIDTH), word, style, Align::Right);
            }
        }
        let closing = if row + 1 == n { "]]" } else { "]," };
        canvas.label(line, &format!("{cut_at_end}{closing}"), NOTE, Align::Left);
    }
}

fn list_title(rows: &Range<usize>, cols: &Range<usize>, n: usize) -> String {
    if rows.len() == n && cols.len() == n {
        return "THE BOARD AS A LIST OF LISTS".into();
    }
    let span = |range: &Range<usize>| format!("{} TO {}", range.start, range.end - 1);
    format!("LIST OF LISTS: ROWS {}, COLUMNS {}", span(rows), span(cols))
}

/// Returns the array that a search fills. A large one shows the rows around the current cell.
pub(super) fn array(search: &Search) -> Block<'_> {
    Block::new([400.0, 8.0 * LINE_HEIGHT], |canvas, rect| match search.plan.strategy {
        Strategy::Queens(_) => draw_queen_columns(canvas, rect, search),
        Strategy::Diagonals { .. } => {
            let rows = || cell_array_in_words(search);
            let name = "The array, in which −1 is undecided, 0 empty, 1 falling and 2 rising";
            canvas.draw_as_list(rect, name, rows, |canvas| draw_cell_array(canvas, rect, search));
        }
    })
}

fn cell_array_in_words(search: &Search) -> Vec<String> {
    let n = search.plan.n();
    let describe = |row| {
        let entries: Vec<String> =
            (0..n).map(|col| entry_text(search, Square::new(row, col))).collect();
        format!("Row {row}: {}", entries.join(", "))
    };
    (0..n).map(describe).collect()
}

fn entry_text(search: &Search, cell: Square) -> String {
    search.entry(cell).map_or(UNDECIDED.to_owned(), |mark| mark.digit().to_string())
}

fn draw_queen_columns(canvas: &mut Canvas, mut rect: Rect, search: &Search) {
    let title = "THE COLUMN OF EACH ROW’S QUEEN";
    let title_row = rect.cut_top(title_height(canvas) + GAP);
    canvas.label(title_row, title, CAPTION, Align::Left);
    let board = search.board();
    let n = search.plan.n();
    let column_in = |row| match board.occupied().find(|queen| queen.row == row) {
        Some(queen) => queen.col.to_string(),
        None => UNDECIDED.to_owned(),
    };
    let columns: Vec<String> = (0..n).map(column_in).collect();
    let size = if n > 12 { 22.0 } else { 30.0 };
    let list = paragraph(format!("[{}]", columns.join(", ")), STRONG.sized(size));
    canvas.paragraphs(rect, &[list, paragraph("−1 is a row with no queen.", NOTE)]);
}

fn draw_cell_array(canvas: &mut Canvas, mut rect: Rect, search: &Search) {
    let n = search.plan.n();
    let current = search.choices().next_back().map(|choice| choice.square);
    let heading = rect.cut_top(ROW_HEIGHT);
    let (legend, legend_align) = if canvas.layout.is_scrolling() {
        (rect.cut_top(ROW_HEIGHT), Align::Left)
    } else {
        (heading, Align::Right)
    };
    let current_row = current.map_or(0, |cell| cell.row);
    let rows = range_around(current_row, (rect.h / MIN_ENTRY_HEIGHT) as usize, n);
    let title = if rows.len() == n {
        "THE ARRAY".into()
    } else {
        format!("ROWS {}–{}", rows.start, rows.end - 1)
    };
    canvas.label(heading, &title, CAPTION, Align::Left);
    canvas.label(legend, r"−1 undecided    0 empty    1 \    2 /", NOTE.sized(16.0), legend_align);

    let width = (rect.w / n as f32).min(MAX_ENTRY_WIDTH);
    let height = (rect.h / rows.len() as f32).min(MAX_ENTRY_HEIGHT);
    let size = (height * 0.75).min(width * 0.5).max(MIN_TEXT_SIZE);
    let mut table = Rect::around(rect.centre(), width * n as f32, height * rows.len() as f32);
    for row in rows {
        for (col, entry) in table.cut_top(height).columns(n, 0.0).enumerate() {
            let cell = Square::new(row, col);
            if Some(cell) == current {
                canvas.fill(entry, 6.0, canvas.theme.highlight);
            }
            let is_decided = search.entry(cell).is_some();
            let style = if is_decided { STRONG } else { BODY.coloured(TextColour::Muted) };
            canvas.label(entry, &entry_text(search, cell), style.sized(size), Align::Centre);
        }
    }
}
