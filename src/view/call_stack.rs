//! The calls that a search has open, with the first at the top. A deep stack shows its latest calls.

use super::canvas::Canvas;
use super::geometry::Rect;
use super::layout::{Block, Needs};
use super::picture::Align;
use super::pseudocode::{HIGHLIGHT_OVERHANG, MAX_LINE_HEIGHT, draw_highlight};
use super::spoken;
use super::theme::{CAPTION, CODE, MIN_TEXT_SIZE, STRONG};
use crate::rules::Mark;
use crate::search::watch::{Choice, Search};

const WIDTH: f32 = 140.0;
const TITLE_HEIGHT: f32 = 20.0;
const MIN_ROW_HEIGHT: f32 = 19.5;
/// The stack asks for room for at most so many calls.
const MAX_CALLS: usize = 6;

pub(super) fn block(search: &Search) -> Block<'_> {
    let needs = Needs::new(WIDTH, |_| height_for(search));
    Block::with_needs([WIDTH, 0.0], needs, |canvas, rect| {
        let calls = || in_words(search);
        canvas.draw_as_list(rect, "Open calls", calls, |canvas| draw(canvas, rect, search));
    })
}

fn in_words(search: &Search) -> Vec<String> {
    let describe =
        |choice: Choice| format!("{}: {}", call_text(choice), spoken::decision(choice.into()));
    search.choices().map(describe).collect()
}

/// Returns the height to ask for where the stack does not stand beside the pseudocode.
pub(super) fn height_for(search: &Search) -> f32 {
    TITLE_HEIGHT + 21.0 * search.plan.levels.min(MAX_CALLS) as f32
}

fn draw(canvas: &mut Canvas, mut rect: Rect, search: &Search) {
    let depth = search.depth();
    let rows_with_title = (rect.h / MIN_ROW_HEIGHT) as usize;
    let rows = rows_with_title.saturating_sub(1).clamp(1, search.plan.levels);
    let hidden = depth.saturating_sub(rows);
    let title = if hidden > 0 { format!("LAST {rows} OF {depth} CALLS") } else { "CALLS".into() };
    let title_row = rect.cut_top(TITLE_HEIGHT).inset(-7.0, 0.0);
    canvas.label(title_row, &title, CAPTION.sized(MIN_TEXT_SIZE), Align::Left);

    let row_height = (rect.h / rows as f32).min(MAX_LINE_HEIGHT);
    for (level, choice) in search.choices().enumerate().skip(hidden) {
        let row = rect.cut_top(row_height);
        let background = row.inset(-HIGHLIGHT_OVERHANG, 1.0);
        if level + 1 == depth {
            draw_highlight(canvas, background);
        } else {
            canvas.fill(background, 4.0, canvas.theme.page);
        }
        canvas.label(
            row.inset(-2.0, 0.0),
            &call_text(choice),
            CODE.sized(MIN_TEXT_SIZE),
            Align::Left,
        );
        canvas.label(
            row.inset(-4.0, 0.0),
            &choice_text(choice),
            STRONG.sized(MIN_TEXT_SIZE),
            Align::Right,
        );
    }
}

/// Returns the call that made `choice`, as the pseudocode writes it.
fn call_text(Choice { square, mark, .. }: Choice) -> String {
    match mark {
        Mark::Queen | Mark::Knight => format!("place({})", square.row),
        Mark::Empty | Mark::Falling | Mark::Rising => {
            format!("fill({},{})", square.row, square.col)
        }
    }
}

fn choice_text(Choice { square, mark, .. }: Choice) -> String {
    match mark {
        Mark::Queen | Mark::Knight => format!("col {}", square.col),
        Mark::Empty => "empty".into(),
        Mark::Falling | Mark::Rising => mark.symbol().into(),
    }
}
