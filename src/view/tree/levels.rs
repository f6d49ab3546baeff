//! Which levels of the tree are shown, how high each stands, and their labels.

use std::ops::Range;

use super::node::{NODE_RADIUS, SMALL_TEXT};
use crate::search::watch::{Level, Tree};
use crate::view::canvas::Canvas;
use crate::view::geometry::Rect;
use crate::view::picture::Align;

/// The least and the greatest distance from one level to the next.
const MIN_SPACING: f32 = 24.5;
const MAX_SPACING: f32 = 84.0;
/// The height of the strip that the root stands in.
pub(super) const ROOT_HEIGHT: f32 = 20.0;

/// Returns the height that shows `count` levels.
pub(super) fn height_for(count: usize) -> f32 {
    ROOT_HEIGHT + MIN_SPACING * count as f32
}

/// Returns the width of the levels' labels.
pub(super) fn gutter_width(tree: &dyn Tree) -> f32 {
    match tree.level(tree.level_count() - 1) {
        Level::Row(_) => 30.0,
        Level::Cell(last) if last.row < 10 => 36.0,
        Level::Cell(_) | Level::Depth(_) => 50.0,
    }
}

/// Returns the word for one level of the tree.
pub(super) fn noun(tree: &dyn Tree) -> &'static str {
    match tree.level(0) {
        Level::Row(_) => "row",
        Level::Cell(_) => "cell",
        Level::Depth(_) => "level",
    }
}

/// The levels that are in view.
#[derive(Clone, Copy)]
pub(super) struct VisibleLevels {
    pub first: usize,
    pub count: usize,
    pub root_y: f32,
    spacing: f32,
}

impl VisibleLevels {
    /// Shows as many of `total` levels as fit in `rect`, with the last of `reached` levels among
    /// them. They scroll by half a pane at a time, so that they seldom move.
    pub fn within(rect: Rect, total: usize, reached: usize) -> Self {
        let room = rect.h - ROOT_HEIGHT / 2.0 - NODE_RADIUS + 3.0;
        let count = ((room / MIN_SPACING) as usize).clamp(1, total);
        let out_of_view = reached.saturating_sub(count);
        Self {
            first: out_of_view.next_multiple_of(count.div_ceil(2)).min(total - count),
            count,
            root_y: rect.y + ROOT_HEIGHT / 2.0,
            spacing: (room / count as f32).min(MAX_SPACING),
        }
    }

    pub fn y(self, level: usize) -> f32 {
        self.root_y + (level + 1 - self.first) as f32 * self.spacing
    }

    fn range(self) -> Range<usize> {
        self.first..self.first + self.count
    }

    /// Writes the row or the cell of each level in `gutter`.
    pub fn draw_labels(self, canvas: &mut Canvas, gutter: Rect, tree: &dyn Tree) {
        let line_at = |y: f32| Rect { y: y - 9.0, h: 18.0, ..gutter };
        canvas.label(line_at(self.root_y), noun(tree), SMALL_TEXT, Align::Left);
        for level in self.range() {
            let text = match tree.level(level) {
                Level::Row(number) | Level::Depth(number) => number.to_string(),
                Level::Cell(cell) => format!("{}, {}", cell.row, cell.col),
            };
            canvas.label(line_at(self.y(level)), &text, SMALL_TEXT, Align::Left);
        }
    }
}
