//! The board as a program holds it: the assignment's list of lists, and the lecture's array.

use std::ops::Range;

use super::canvas::Canvas;
use super::layout::Block;
use super::text::paragraph;
use super::theme::*;
use super::{Align, Rect};
use crate::app::Scene;
use crate::rules::Square;
use crate::search::watch::{Search, Strategy};

const MAX_ROWS: usize = 8;
const LIST_LINE: f32 = 21.0;
const ITEM: f32 = 52.0;
/// "False," at the smallest size of text.
const LEAST_ITEM: f32 = 45.0;

/// Up to `most` of `n` indices, with `near` among them.
fn around(near: usize, most: usize, n: usize) -> Range<usize> {
    let start = near.saturating_sub(most / 2).min(n.saturating_sub(most));
    start..n.min(start + most)
}

/// A large board shows the part around the square last played.
pub(super) fn list_of_lists(scene: &Scene) -> Block<'_> {
    let height = ROW_HEIGHT + LIST_LINE * scene.n().min(MAX_ROWS) as f32;
    let width = 56.0 + ITEM * scene.n().min(MAX_ROWS) as f32;
    Block::new([width.max(270.0), height], |canvas, rect| draw_list(canvas, rect, scene))
}

fn draw_list(canvas: &mut Canvas, mut inside: Rect, scene: &Scene) {
    let (n, board) = (scene.n(), &scene.play.board);
    let rows = around(scene.cursor.row, MAX_ROWS, n);
    let room = inside.w - 56.0;
    let cols = around(scene.cursor.col, (room / LEAST_ITEM) as usize, n);
    let width = (room / cols.len().max(1) as f32).min(ITEM);
    let title = if rows.len() == n && cols.len() == n {
        "THE BOARD AS A LIST OF LISTS".into()
    } else {
        format!(
            "LIST OF LISTS: ROWS {} TO {}, COLUMNS {} TO {}",
            rows.start,
            rows.end - 1,
            cols.start,
            cols.end - 1
        )
    };
    canvas.label(inside.cut_top(ROW_HEIGHT), &title, CAPTION, Align::Left);
    for row in rows {
        let mut line = inside.cut_top(LIST_LINE);
        let opening = format!(
            "{}{}",
            if row == 0 { "[[" } else { "[" },
            if cols.start > 0 { "..," } else { "" }
        );
        canvas.label(line.cut_left(28.0), &opening, NOTE, Align::Right);
        for col in cols.clone() {
            let is_queen = board[Square::new(row, col)].is_piece();
            let (word, style) = if is_queen {
                ("True", STRONG.sized(17.0).coloured(TextColour::Accent))
            } else {
                ("False", NOTE)
            };
            let comma = if col + 1 < n { "," } else { "" };
            let item = line.cut_left(if comma.is_empty() { width - 5.0 } else { width });
            canvas.label(item, &format!("{word}{comma}"), style, Align::Right);
        }
        let closing = format!(
            "{}{}",
            if cols.end < n { " .." } else { "" },
            if row + 1 == n { "]]" } else { "]," }
        );
        canvas.label(line, &closing, NOTE, Align::Left);
    }
}

/// A large array shows the rows around the current cell.
pub(super) fn array(search: &Search) -> Block<'_> {
    Block::new([400.0, 8.0 * LINE_HEIGHT], |canvas, rect| match search.plan.strategy {
        Strategy::Queens(_) => draw_columns(canvas, rect, search),
        Strategy::Diagonals { .. } => draw_array(canvas, rect, search),
    })
}

fn draw_columns(canvas: &mut Canvas, mut inside: Rect, search: &Search) {
    canvas.label(
        inside.cut_top(ROW_HEIGHT + GAP),
        "THE COLUMN OF EACH ROW’S QUEEN",
        CAPTION,
        Align::Left,
    );
    let (board, n) = (search.board(), search.plan.n());
    let column = |row| board.occupied().find(|queen| queen.row == row);
    let columns =
        (0..n).map(|row| column(row).map_or("−1".into(), |queen| queen.col.to_string()));
    let list = format!("[{}]", Vec::from_iter(columns).join(", "));
    let style = STRONG.sized(if n > 12 { 22.0 } else { 30.0 });
    canvas.paragraphs(
        inside,
        &[paragraph(list, style), paragraph("−1 is a row with no queen.", NOTE)],
    );
}

fn draw_array(canvas: &mut Canvas, mut inside: Rect, search: &Search) {
    let (n, current) = (search.plan.n(), search.choices().next_back().map(|choice| choice.square));
    let caption = inside.cut_top(ROW_HEIGHT);
    let rows = around(current.unwrap_or_default().row, (inside.h / 19.0) as usize, n);
    let title = if rows.len() == n {
        "THE ARRAY".into()
    } else {
        format!("ROWS {}–{}", rows.start, rows.end - 1)
    };
    canvas.label(caption, &title, CAPTION, Align::Left);
    canvas.label(caption, r"−1 undecided    0 empty    1 \    2 /", NOTE.sized(16.0), Align::Right);

    let (w, h) = ((inside.w / n as f32).min(84.0), (inside.h / rows.len() as f32).min(64.0));
    let mut table = Rect::around(inside.centre(), w * n as f32, h * rows.len() as f32);
    for row in rows {
        for (col, rect) in table.cut_top(h).columns(n, 0.0).enumerate() {
            let cell = Square::new(row, col);
            let (text, style) = match search.entry(cell) {
                None => ("−1".into(), BODY.coloured(TextColour::Muted)),
                Some(mark) => (mark.digit().to_string(), STRONG),
            };
            if Some(cell) == current {
                canvas.fill(rect, 6.0, canvas.theme.highlight);
            }
            canvas.label(
                rect,
                &text,
                style.sized((h * 0.75).clamp(MIN_TEXT_SIZE, (w * 0.5).max(MIN_TEXT_SIZE))),
                Align::Centre,
            );
        }
    }
}
