//! The search tree. A small one is drawn whole, and a large one folds its finished branches.

mod folded;
mod in_words;
mod levels;
mod node;
mod whole;

pub(super) use node::legend;

use super::canvas::Canvas;
use super::geometry::Rect;
use super::layout::Block;
use crate::search::watch::{Search, Strategy};
use whole::WholeTree;

pub(super) fn block(search: &Search) -> Block<'_> {
    let width = match search.plan.strategy {
        // This is the width of the whole search on 4×4.
        Strategy::Queens(_) => 450.0,
        Strategy::Diagonals { .. } => 340.0,
    };
    let height = levels::height_for(search.plan.levels.clamp(6, 9));
    Block::new([width, height], |canvas, rect| {
        let levels = || in_words::levels(search);
        canvas.draw_as_list(rect, "The search tree", levels, |canvas| draw(canvas, rect, search));
    })
}

fn draw(canvas: &mut Canvas, mut rect: Rect, search: &Search) {
    let gutter = rect.cut_left(levels::gutter_width(&search.plan));
    let levels = match WholeTree::fitting(search, rect) {
        Some(tree) => {
            tree.draw(canvas);
            tree.levels
        }
        None => folded::draw(canvas, rect, search),
    };
    levels.draw_labels(canvas, gutter, &search.plan);
}
