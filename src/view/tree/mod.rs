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
use crate::search::watch::{Level, Tree};
use whole::WholeTree;

pub(super) fn block(tree: &dyn Tree) -> Block<'_> {
    let width = match tree.level(0) {
        // This is the width of the whole search on 4×4.
        Level::Row(_) => 450.0,
        Level::Cell(_) | Level::Depth(_) => 340.0,
    };
    let height = levels::height_for(tree.level_count().clamp(6, 9));
    Block::new([width, height], move |canvas, rect| {
        let levels = || in_words::levels(tree);
        canvas.draw_as_list(rect, "The search tree", levels, |canvas| draw(canvas, rect, tree));
    })
}

fn draw(canvas: &mut Canvas, mut rect: Rect, tree: &dyn Tree) {
    let gutter = rect.cut_left(levels::gutter_width(tree));
    let levels = match WholeTree::fitting(tree, rect) {
        Some(whole) => {
            whole.draw(canvas);
            whole.levels
        }
        None => folded::draw(canvas, rect, tree),
    };
    levels.draw_labels(canvas, gutter, tree);
}
