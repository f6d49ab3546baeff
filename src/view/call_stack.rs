//! The calls that a search has open.

use super::canvas::Canvas;
use super::layout::Block;
use super::pseudocode::{MOST_LINE_HEIGHT, mark_current};
use super::theme::*;
use super::{Align, Rect};
use crate::rules::Mark;
use crate::search::watch::{Choice, Search};

const WIDTH: f32 = 140.0;

pub(super) fn block(search: &Search) -> Block<'_> {
    Block::new([WIDTH, 0.0], |canvas, rect| draw(canvas, rect, search))
}

/// The first call is at the top. A deep stack shows its latest calls.
fn draw(canvas: &mut Canvas, mut rect: Rect, search: &Search) {
    let (depth, levels) = (search.depth(), search.plan.levels);
    let fits = ((rect.h / 19.5) as usize).saturating_sub(1).clamp(1, levels);
    let hidden = depth.saturating_sub(fits);
    let title = if hidden > 0 { format!("LAST {fits} OF {depth} CALLS") } else { "CALLS".into() };
    canvas.label(
        rect.cut_top(20.0).inset(-7.0, 0.0),
        &title,
        CAPTION.sized(MIN_TEXT_SIZE),
        Align::Left,
    );
    let height = (rect.h / fits as f32).min(MOST_LINE_HEIGHT);
    for (level, choice) in search.choices().enumerate().skip(hidden) {
        let line = rect.cut_top(height);
        if level + 1 == depth {
            mark_current(canvas, line.inset(-9.0, 1.0));
        } else {
            canvas.fill(line.inset(-9.0, 1.0), 4.0, canvas.theme.page);
        }
        let (call, choice) = in_words(choice);
        canvas.label(line.inset(-2.0, 0.0), &call, CODE.sized(MIN_TEXT_SIZE), Align::Left);
        canvas.label(line.inset(-4.0, 0.0), &choice, STRONG.sized(MIN_TEXT_SIZE), Align::Right);
    }
}

fn in_words(Choice { square, mark, .. }: Choice) -> (String, String) {
    let fill = format!("fill({},{})", square.row, square.col);
    match mark {
        Mark::Queen | Mark::Knight => {
            (format!("place({})", square.row), format!("col {}", square.col))
        }
        Mark::Empty => (fill, "empty".into()),
        Mark::Falling | Mark::Rising => (fill, mark.symbol().into()),
    }
}
