//! The search tree. A small one is drawn whole, and a large one folds its finished branches.

mod folded;
mod node;
mod whole;

use super::canvas::Canvas;
use super::layout::Block;
use super::theme::*;
use super::{Align, Rect};
use crate::search::watch::{Plan, Search, Strategy};
pub(super) use node::legend;

const LEAST_PITCH: f32 = 24.5;
const MOST_PITCH: f32 = 84.0;
/// The room for the root, above the first level.
const TOP: f32 = 20.0;
const SMALL: Style = NOTE.sized(MIN_TEXT_SIZE);

pub(super) fn block(search: &Search) -> Block<'_> {
    Block::new(size(&search.plan), |canvas, rect| draw(canvas, rect, search))
}

/// The room that shows it well. For queens that is the width of the whole 4×4 search.
fn size(plan: &Plan) -> [f32; 2] {
    let width = if let Strategy::Queens(_) = plan.strategy { 450.0 } else { 340.0 };
    [width, TOP + LEAST_PITCH * plan.levels.clamp(6, 9) as f32]
}

pub(super) fn draw(canvas: &mut Canvas, mut rect: Rect, search: &Search) {
    let gutter = rect.cut_left(match search.plan.strategy {
        Strategy::Queens(_) => 30.0,
        Strategy::Diagonals { .. } if search.plan.n() > 10 => 50.0,
        Strategy::Diagonals { .. } => 36.0,
    });
    let rows = match whole::Layout::fitting(search, rect) {
        Some(layout) => layout.draw(canvas, search),
        None => folded::draw(canvas, rect, search),
    };
    rows.label(canvas, gutter, &search.plan);
}

/// The levels that are shown, and their heights.
#[derive(Clone, Copy)]
struct Rows {
    first: usize,
    count: usize,
    root: f32,
    pitch: f32,
}

impl Rows {
    /// As many as fit, with the `deepest` among them. They move by half a pane, and so seldom.
    fn within(rect: Rect, levels: usize, deepest: usize) -> Self {
        let room = rect.h - TOP / 2.0 - node::RADIUS + 3.0;
        let count = ((room / LEAST_PITCH) as usize).clamp(1, levels);
        let half = count.div_ceil(2);
        let first = (deepest.saturating_sub(count).div_ceil(half) * half).min(levels - count);
        Self {
            first,
            count,
            root: rect.y + TOP / 2.0,
            pitch: (room / count as f32).min(MOST_PITCH),
        }
    }

    fn y(self, level: usize) -> f32 {
        self.root + (level + 1 - self.first) as f32 * self.pitch
    }

    fn label(self, canvas: &mut Canvas, gutter: Rect, plan: &Plan) {
        let is_of_rows = matches!(plan.strategy, Strategy::Queens(_));
        let mut write = |y: f32, text: &str| {
            canvas.label(Rect { y: y - 9.0, h: 18.0, ..gutter }, text, SMALL, Align::Left)
        };
        write(self.root, if is_of_rows { "row" } else { "cell" });
        for level in self.first..self.first + self.count {
            let square = plan.choice(level, 0).square;
            let (row, col) = (square.row, square.col);
            write(
                self.y(level),
                &if is_of_rows { row.to_string() } else { format!("{row}, {col}") },
            );
        }
    }
}
