//! A layout that measures. A [`Block`] knows its own size and how to draw itself, and a row or a
//! column adds up its children. So a pane can stand anywhere, and no height is summed by hand.

use super::canvas::Canvas;
use super::{Point, Rect};

type Draw<'a> = Box<dyn FnOnce(&mut Canvas, Rect) + 'a>;

pub(super) struct Block<'a> {
    /// The room that it asks for. Across a row or a column, it gets whatever there is.
    pub size: Point,
    /// Its share of the room that its row or column has to spare.
    share: f32,
    content: Content<'a>,
}

enum Content<'a> {
    Leaf { draw: Draw<'a>, goes_first: bool },
    Stack { axis: usize, gap: f32, children: Vec<Block<'a>> },
    Padded { padding: Point, backdrop: Draw<'a>, inner: Box<Block<'a>> },
    Centred(Box<Block<'a>>),
}

/// Children that are `None` are left out, with their gap.
pub(super) fn row<'a>(
    gap: f32,
    children: impl IntoIterator<Item = impl Into<Option<Block<'a>>>>,
) -> Block<'a> {
    stack(0, gap, children.into_iter().filter_map(Into::into).collect())
}

pub(super) fn column<'a>(
    gap: f32,
    children: impl IntoIterator<Item = impl Into<Option<Block<'a>>>>,
) -> Block<'a> {
    stack(1, gap, children.into_iter().filter_map(Into::into).collect())
}

fn stack(axis: usize, gap: f32, children: Vec<Block>) -> Block {
    let mut size = [0.0; 2];
    size[axis] = children.iter().map(|child| child.size[axis] + gap).sum::<f32>().max(gap) - gap;
    size[1 - axis] = children.iter().map(|child| child.size[1 - axis]).fold(0.0, f32::max);
    Block { size, share: 0.0, content: Content::Stack { axis, gap, children } }
}

/// Nothing, to be given a size or made to grow.
pub(super) fn space() -> Block<'static> {
    Block::new([0.0; 2], |_, _| {})
}

impl<'a> Block<'a> {
    pub fn new(size: Point, draw: impl FnOnce(&mut Canvas, Rect) + 'a) -> Self {
        Self {
            size,
            share: 0.0,
            content: Content::Leaf { draw: Box::new(draw), goes_first: false },
        }
    }

    /// A block that is drawn before all others, wherever it stands, so that they can refer to it.
    pub fn first(draw: impl FnOnce(&mut Canvas, Rect) + 'a) -> Self {
        Self { content: Content::Leaf { draw: Box::new(draw), goes_first: true }, ..space() }
    }

    pub fn wide(self, width: f32) -> Self {
        Self { size: [width, self.size[1]], ..self }
    }

    pub fn at_least(self, width: f32) -> Self {
        let width = width.max(self.size[0]);
        self.wide(width)
    }

    pub fn high(self, height: f32) -> Self {
        Self { size: [self.size[0], height], ..self }
    }

    pub fn growing(self) -> Self {
        Self { share: 1.0, ..self }
    }

    pub fn fixed(self) -> Self {
        Self { share: 0.0, ..self }
    }

    /// For a row: takes its share of the width, whatever it holds.
    pub fn spanning(self, share: f32) -> Self {
        Self { share, ..self.wide(0.0) }
    }

    pub fn padded(self, x: f32, y: f32) -> Self {
        self.over([x, y], |_, _| {})
    }

    /// With padding, on a backdrop that fills the padding too.
    pub fn over(self, padding: Point, backdrop: impl FnOnce(&mut Canvas, Rect) + 'a) -> Self {
        let size = [0, 1].map(|axis| self.size[axis] + 2.0 * padding[axis]);
        let (share, backdrop) = (self.share, Box::new(backdrop));
        Self { size, share, content: Content::Padded { padding, backdrop, inner: Box::new(self) } }
    }

    /// No larger than it asks to be, in the middle of whatever room it gets.
    pub fn centred(self) -> Self {
        Self { size: self.size, share: 0.0, content: Content::Centred(Box::new(self)) }
    }

    /// Drawn larger, by up to `most`, if its room has that much to spare both ways.
    pub fn enlarged(self, most: f32) -> Self {
        let (size, share) = (self.size, self.share);
        let draw = move |canvas: &mut Canvas, rect: Rect| {
            let zoom = (rect.w / size[0].max(1.0)).min(rect.h / size[1].max(1.0)).clamp(1.0, most);
            canvas.zoomed(zoom, |canvas| self.draw(canvas, rect.scaled(1.0 / zoom)));
        };
        Self { share, ..Self::new(size, draw) }
    }

    pub fn draw(self, canvas: &mut Canvas, rect: Rect) {
        let mut placed = Vec::new();
        self.place(rect, &mut placed);
        placed.sort_by_key(|&(goes_first, ..)| !goes_first);
        for (_, draw, rect) in placed {
            draw(canvas, rect);
        }
    }

    fn place(self, mut rect: Rect, placed: &mut Vec<(bool, Draw<'a>, Rect)>) {
        match self.content {
            Content::Leaf { draw, goes_first } => placed.push((goes_first, draw, rect)),
            Content::Padded { padding: [x, y], backdrop, inner } => {
                placed.push((false, backdrop, rect));
                inner.place(rect.inset(x, y), placed);
            }
            Content::Centred(inner) => {
                let [w, h] = inner.size;
                inner.place(Rect::around(rect.centre(), w.min(rect.w), h.min(rect.h)), placed);
            }
            Content::Stack { axis, gap, children } => {
                let room = [rect.w, rect.h][axis] - gap * (children.len() as f32 - 1.0);
                let asked: f32 = children.iter().map(|child| child.size[axis]).sum();
                let shares: f32 = children.iter().map(|child| child.share).sum();
                let per_share = (room - asked).max(0.0) / shares.max(f32::EPSILON);
                // Where there is too little room, all give up the same part of theirs.
                let squeeze = (room / asked.max(f32::EPSILON)).clamp(0.0, 1.0);
                let cut = [Rect::cut_left, Rect::cut_top][axis];
                for child in children {
                    let own = cut(&mut rect, child.size[axis] * squeeze + child.share * per_share);
                    cut(&mut rect, gap);
                    child.place(own, placed);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::view::theme::Theme;

    #[test]
    fn a_stack_adds_up_its_children_and_shares_out_the_rest() {
        let places = |room: Rect| {
            let rects = RefCell::new(Vec::new());
            let leaf = |w, h| Block::new([w, h], |_, rect| rects.borrow_mut().push(rect));
            let pair = row(4.0, [leaf(10.0, 8.0), leaf(30.0, 20.0)]).padded(1.0, 2.0);
            let block = column(6.0, [Some(pair), None, Some(leaf(5.0, 10.0).growing())]);
            assert_eq!(block.size, [46.0, 40.0]);
            block.draw(&mut Canvas::new([1, 1], [1.0; 2], &Theme::LIGHT, Theme::LIGHT.page), room);
            rects.into_inner().iter().map(|rect| rect.pixels(1.0)).collect::<Vec<_>>()
        };
        let roomy = [[1, 2, 10, 20], [15, 2, 30, 20], [0, 30, 100, 70]];
        assert_eq!(places(Rect::new(0.0, 0.0, 100.0, 100.0)), roomy);
        let narrow = [[1, 2, 5, 20], [10, 2, 15, 20], [0, 30, 26, 10]];
        assert_eq!(places(Rect::new(0.0, 0.0, 26.0, 40.0)), narrow);
    }
}
