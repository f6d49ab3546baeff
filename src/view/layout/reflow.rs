//! Fits a block to a given width, for the scrolling layout. A row that is too wide wraps, and each
//! block becomes as high as its content needs to be.

use super::block::{Block, BlockStack, Content, column, row};
use crate::view::geometry::{Axis, Point};
use crate::view::theme::{BUTTON_GAP, GAP};

/// The lines of a wrapped row are evened out by narrowing them in steps of this width.
const BALANCING_STEP: f32 = 4.0;

impl Block<'_> {
    /// Keeps at least this much room for the block in the scrolling layout, so that nothing after
    /// it moves when its words change.
    pub fn with_scrolling_minimum(self, scrolling_minimum: Point) -> Self {
        Self { scrolling_minimum, ..self }
    }

    /// Returns the block laid out for exactly this `width`, with the height that it then needs.
    pub fn reflowed(self, width: f32) -> Self {
        let min_height = self.height().max(self.scrolling_minimum[1]);
        let (height, content) = match self.content {
            Content::Leaf { needs, draw } => {
                ((needs.height_at_width)(width), Content::Leaf { needs, draw })
            }
            Content::Stack(stack) => {
                let block = match stack.axis {
                    Axis::X => reflow_row(stack, width),
                    Axis::Y => reflow_column(stack, width),
                };
                (block.height(), block.content)
            }
            Content::Padded { padding, backdrop, inner } => {
                let inner = Box::new(inner.reflowed(width - 2.0 * padding[0]));
                (inner.height() + 2.0 * padding[1], Content::Padded { padding, backdrop, inner })
            }
            Content::Centred(inner) => {
                let inner_width = inner.width().min(width);
                let inner = Box::new(inner.reflowed(inner_width));
                (inner.height(), Content::Centred(inner))
            }
        };
        Self { size: [width, height.max(min_height)], content, ..self }
    }

    /// Returns the least width at which nothing in the block has to wrap.
    fn min_width(&self) -> f32 {
        let of_content = match &self.content {
            Content::Leaf { needs, .. } => needs.min_width,
            Content::Stack(BlockStack { axis, gap, children }) => {
                let widths = children.iter().map(Block::min_width);
                match axis {
                    Axis::X => widths.map(|width| width + gap).sum::<f32>() - gap,
                    Axis::Y => widths.fold(0.0, f32::max),
                }
            }
            Content::Padded { padding, inner, .. } => inner.min_width() + 2.0 * padding[0],
            Content::Centred(inner) => inner.min_width(),
        };
        of_content.max(self.scrolling_minimum[0])
    }
}

fn reflow_column(stack: BlockStack, width: f32) -> Block {
    column(stack.gap, stack.children.into_iter().map(|child| child.reflowed(width)))
}

fn reflow_row(stack: BlockStack, width: f32) -> Block {
    let BlockStack { gap, mut children, .. } = stack;
    if count_per_line(&children, gap, width).len() <= 1 {
        return fill_line(children, gap, width);
    }

    // Spacers are dropped when a row wraps.
    children.retain(|child| child.min_width() > 0.0);
    let mut lines = Vec::new();
    for count in balanced_count_per_line(&children, gap, width) {
        let mut line: Vec<Block> = children.drain(..count).collect();
        if line.iter().all(|child| child.share == 0.0) {
            line = line.into_iter().map(Block::growing).collect();
        }
        lines.push(fill_line(line, gap, width));
    }
    column(gap.clamp(BUTTON_GAP, GAP), lines)
}

/// Returns how many of `children` go on each line, if every line takes as many as it can.
fn count_per_line(children: &[Block], gap: f32, width: f32) -> Vec<usize> {
    let mut counts = Vec::new();
    let mut used = 0.0;
    for min_width in children.iter().map(Block::min_width) {
        match counts.last_mut() {
            Some(count) if used + gap + min_width <= width => {
                *count += 1;
                used += gap + min_width;
            }
            _ => {
                counts.push(1);
                used = min_width;
            }
        }
    }
    counts
}

/// Uses no more lines than it must, but makes them about equally full.
fn balanced_count_per_line(children: &[Block], gap: f32, mut width: f32) -> Vec<usize> {
    let lines = count_per_line(children, gap, width).len();
    while width > 0.0 && count_per_line(children, gap, width - BALANCING_STEP).len() == lines {
        width -= BALANCING_STEP;
    }
    count_per_line(children, gap, width)
}

/// Returns a row in which `children` divide `width` among them.
fn fill_line(children: Vec<Block>, gap: f32, width: f32) -> Block {
    let room = width - gap * (children.len() as f32 - 1.0);
    let widths = divide(&children, room);
    let reflowed = children.into_iter().zip(widths).map(|(child, width)| child.reflowed(width));
    row(gap, reflowed.map(Block::fixed))
}

/// Returns a width for each child. They first get what they need, and then what they ask for. The
/// rest goes to those with a share, and makes their widths as nearly equal as it can.
fn divide(children: &[Block], room: f32) -> Vec<f32> {
    let needed: Vec<f32> = children.iter().map(|child| child.min_width().min(room)).collect();
    let wanted = children.iter().zip(&needed).map(|(child, &needed)| child.width().max(needed));
    let mut widths: Vec<f32> = wanted.collect();
    let all_needed: f32 = needed.iter().sum();
    let all_wanted: f32 = widths.iter().sum();
    if all_wanted > room {
        let granted = (room - all_needed) / (all_wanted - all_needed).max(f32::EPSILON);
        for (width, needed) in widths.iter_mut().zip(needed) {
            *width = needed + (*width - needed) * granted.max(0.0);
        }
        return widths;
    }

    let mut growing: Vec<usize> = (0..children.len()).collect();
    growing.retain(|&index| children[index].share > 0.0);
    loop {
        let taken: f32 = growing.iter().map(|&index| widths[index]).sum();
        let shares: f32 = growing.iter().map(|&index| children[index].share).sum();
        let per_share = (room - all_wanted + taken) / shares;
        // A child that is wider than its share already keeps its width, and the others divide the rest.
        let count = growing.len();
        growing.retain(|&index| widths[index] <= children[index].share * per_share);
        if growing.len() == count {
            for index in growing {
                widths[index] = children[index].share * per_share;
            }
            return widths;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::view::canvas::Canvas;
    use crate::view::geometry::Rect;
    use crate::view::layout::Needs;
    use crate::view::theme::Theme;

    /// Returns the places of leaves with equal shares that need these widths, in a row.
    fn places(min_widths: &[f32], width: f32) -> Vec<[i32; 4]> {
        let rects = RefCell::new(Vec::new());
        let leaves = min_widths.iter().map(|&min_width| {
            let needs = Needs::new(min_width, |width| if width < 50.0 { 20.0 } else { 10.0 });
            Block::with_needs([0.0; 2], needs, |_, rect| rects.borrow_mut().push(rect)).growing()
        });
        let block = row(8.0, leaves).reflowed(width);
        let room = Rect::new(0.0, 0.0, width, block.height());
        block.draw(&mut Canvas::new([1, 1], [1.0; 2], &Theme::LIGHT, Theme::LIGHT.page), room);
        rects.into_inner().iter().map(|rect| rect.pixels(1.0)).collect()
    }

    #[test]
    fn widths_are_equal_unless_a_child_needs_more() {
        assert_eq!(places(&[10.0, 30.0], 108.0), [[0, 0, 50, 10], [58, 0, 50, 10]]);
        assert_eq!(places(&[10.0, 70.0], 108.0), [[0, 0, 30, 20], [38, 0, 70, 20]]);
    }

    #[test]
    fn a_row_that_is_too_wide_wraps_into_even_lines() {
        let two_by_two = [[0, 0, 50, 10], [58, 0, 50, 10], [0, 18, 50, 10], [58, 18, 50, 10]];
        assert_eq!(places(&[30.0; 4], 108.0), two_by_two);
        assert_eq!(places(&[500.0], 108.0), [[0, 0, 108, 10]]);
    }
}
