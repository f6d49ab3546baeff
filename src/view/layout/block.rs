//! A block, and the rows and columns that are made of blocks.

use crate::view::canvas::Canvas;
use crate::view::element::{Element, Role};
use crate::view::geometry::{Axis, Point, Rect};

type Draw<'a> = Box<dyn FnOnce(&mut Canvas, Rect) + 'a>;

/// A part of the window that has been measured, but has not been placed or drawn yet.
pub(in crate::view) struct Block<'a> {
    /// The room that the block asks for. Across a row or a column, it gets whatever there is.
    pub(super) size: Point,
    /// The block's share of the room that its row or column has to spare.
    pub(super) share: f32,
    /// The least room that the block gets in the scrolling layout, however little it holds.
    pub(super) scrolling_minimum: Point,
    pub(super) region: Option<Region>,
    pub(super) meaning: Meaning,
    pub(super) content: Content<'a>,
}

pub(super) enum Content<'a> {
    Leaf { needs: Needs<'a>, draw: Draw<'a> },
    Stack(BlockStack<'a>),
    Padded { padding: Point, backdrop: Draw<'a>, inner: Box<Block<'a>> },
    Centred(Box<Block<'a>>),
}

/// The room that a block without children needs in the scrolling layout.
pub(in crate::view) struct Needs<'a> {
    /// A row wraps rather than give the block less width than this.
    pub(super) min_width: f32,
    pub(super) height_at_width: Box<dyn Fn(f32) -> f32 + 'a>,
}

impl<'a> Needs<'a> {
    pub fn new(min_width: f32, height_at_width: impl Fn(f32) -> f32 + 'a) -> Self {
        Self { min_width, height_at_width: Box::new(height_at_width) }
    }
}

/// What a block is to a screen reader.
pub(in crate::view) enum Meaning {
    /// The block is just its texts and its controls.
    Plain,
    /// The block's words are a heading, which says this.
    Heading(String),
    /// The block's words are read as this one text.
    Text(String),
    /// The block's words only decorate.
    Nothing,
    /// The block holds radio buttons, and this names the choice between them.
    RadioGroup(&'static str),
}

/// A name for a block whose place is needed before the page is drawn. See [`Block::find`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::view) enum Region {
    Board,
    /// The status card, which a message may replace.
    Status,
}

/// Puts blocks side by side. Children that are `None` are left out, with their gap.
pub(in crate::view) fn row<'a>(
    gap: f32,
    children: impl IntoIterator<Item = impl Into<Option<Block<'a>>>>,
) -> Block<'a> {
    let children = children.into_iter().filter_map(Into::into).collect();
    BlockStack { axis: Axis::X, gap, children }.into_block()
}

/// Puts blocks one under another. Children that are `None` are left out, with their gap.
pub(in crate::view) fn column<'a>(
    gap: f32,
    children: impl IntoIterator<Item = impl Into<Option<Block<'a>>>>,
) -> Block<'a> {
    let children = children.into_iter().filter_map(Into::into).collect();
    BlockStack { axis: Axis::Y, gap, children }.into_block()
}

/// Returns an empty block, to be given a size or made to grow.
pub(in crate::view) fn space() -> Block<'static> {
    Block::new([0.0, 0.0], |_, _| {})
}

impl<'a> Block<'a> {
    /// Returns a block that asks for `size`, and calls `draw` with the rectangle that it gets.
    pub fn new(size: Point, draw: impl FnOnce(&mut Canvas, Rect) + 'a) -> Self {
        let [width, height] = size;
        Self::with_needs(size, Needs::new(width, move |_| height), draw)
    }

    /// Returns a block that has other `needs` in the scrolling layout than its `size`.
    pub fn with_needs(
        size: Point,
        needs: Needs<'a>,
        draw: impl FnOnce(&mut Canvas, Rect) + 'a,
    ) -> Self {
        Self::holding(size, Content::Leaf { needs, draw: Box::new(draw) })
    }

    fn holding(size: Point, content: Content<'a>) -> Self {
        Self {
            size,
            share: 0.0,
            scrolling_minimum: [0.0; 2],
            region: None,
            meaning: Meaning::Plain,
            content,
        }
    }

    pub fn width(&self) -> f32 {
        self.size[0]
    }

    pub fn height(&self) -> f32 {
        self.size[1]
    }

    pub fn with_width(self, width: f32) -> Self {
        Self { size: [width, self.height()], ..self }
    }

    pub fn with_min_width(self, min_width: f32) -> Self {
        let width = self.width().max(min_width);
        self.with_width(width)
    }

    pub fn with_height(self, height: f32) -> Self {
        Self { size: [self.width(), height], ..self }
    }

    /// Makes the block take a share of the room that its row or column has to spare.
    pub fn growing(self) -> Self {
        Self { share: 1.0, ..self }
    }

    /// Undoes [`Block::growing`].
    pub fn fixed(self) -> Self {
        Self { share: 0.0, ..self }
    }

    /// Makes the block take `share` parts of its row's spare width, however wide its content is.
    pub fn with_width_share(self, share: f32) -> Self {
        Self { share, ..self.with_width(0.0) }
    }

    /// Adds `x` to the left and to the right of the block, and `y` above and below it.
    pub fn padded(self, x: f32, y: f32) -> Self {
        self.with_backdrop([x, y], |_, _| {})
    }

    /// Adds padding, and draws `backdrop` behind both the block and the padding.
    pub fn with_backdrop(
        self,
        padding: Point,
        backdrop: impl FnOnce(&mut Canvas, Rect) + 'a,
    ) -> Self {
        let size = [self.width() + 2.0 * padding[0], self.height() + 2.0 * padding[1]];
        let share = self.share;
        let content =
            Content::Padded { padding, backdrop: Box::new(backdrop), inner: Box::new(self) };
        Self { share, ..Self::holding(size, content) }
    }

    /// Keeps the block no larger than it asks to be, in the middle of whatever room it gets.
    pub fn centred(self) -> Self {
        Self::holding(self.size, Content::Centred(Box::new(self)))
    }

    /// Draws the block larger, by up to `max_zoom`, if its room has that much to spare both ways.
    /// [`Block::find`] does not look inside the result.
    pub fn zoomed_to_fit(self, max_zoom: f32) -> Self {
        let Self { size, share, .. } = self;
        let draw = move |canvas: &mut Canvas, rect: Rect| {
            let across = rect.w / self.width().max(1.0);
            let down = rect.h / self.height().max(1.0);
            let zoom = across.min(down).clamp(1.0, max_zoom);
            canvas.zoomed(zoom, |canvas| self.draw(canvas, rect.scaled(1.0 / zoom)));
        };
        Self { share, ..Self::new(size, draw) }
    }

    pub fn with_meaning(self, meaning: Meaning) -> Self {
        Self { meaning, ..self }
    }

    pub fn with_region(self, region: Region) -> Self {
        Self { region: Some(region), ..self }
    }

    /// Returns the rectangle that `region` would get if this block were drawn in `rect`.
    pub fn find(&self, region: Region, rect: Rect) -> Option<Rect> {
        if self.region == Some(region) {
            return Some(rect);
        }
        match &self.content {
            Content::Leaf { .. } => None,
            Content::Stack(stack) => {
                let mut children = stack.children.iter().zip(stack.child_rects(rect));
                children.find_map(|(child, rect)| child.find(region, rect))
            }
            Content::Padded { padding: [x, y], inner, .. } => {
                inner.find(region, rect.inset(*x, *y))
            }
            Content::Centred(inner) => inner.find(region, inner.centred_in(rect)),
        }
    }

    pub fn draw(self, canvas: &mut Canvas, rect: Rect) {
        let draw = |canvas: &mut Canvas| self.content.draw(canvas, rect);
        match self.meaning {
            Meaning::Plain => draw(canvas),
            Meaning::Heading(text) => {
                canvas.add_text_element(rect, &text, Role::Heading);
                canvas.with_text_muted(draw);
            }
            Meaning::Text(text) => {
                canvas.add_text_element(rect, &text, Role::Text);
                canvas.with_text_muted(draw);
            }
            Meaning::Nothing => canvas.with_text_muted(draw),
            Meaning::RadioGroup(name) => {
                canvas.inside(Element::named(name, Role::RadioGroup, rect), draw);
            }
        }
    }

    fn centred_in(&self, room: Rect) -> Rect {
        Rect::around(room.centre(), self.width().min(room.w), self.height().min(room.h))
    }
}

impl Content<'_> {
    fn draw(self, canvas: &mut Canvas, rect: Rect) {
        match self {
            Content::Leaf { draw, .. } => draw(canvas, rect),
            Content::Stack(stack) => {
                let rects = stack.child_rects(rect);
                for (child, rect) in stack.children.into_iter().zip(rects) {
                    child.draw(canvas, rect);
                }
            }
            Content::Padded { padding: [x, y], backdrop, inner } => {
                backdrop(canvas, rect);
                inner.draw(canvas, rect.inset(x, y));
            }
            Content::Centred(inner) => {
                let rect = inner.centred_in(rect);
                inner.draw(canvas, rect);
            }
        }
    }
}

/// A row or a column.
pub(super) struct BlockStack<'a> {
    pub(super) axis: Axis,
    pub(super) gap: f32,
    pub(super) children: Vec<Block<'a>>,
}

impl<'a> BlockStack<'a> {
    fn into_block(self) -> Block<'a> {
        let sizes = self.children.iter().map(|child| child.size);
        let with_gaps: f32 = sizes.clone().map(|size| self.axis.of(size) + self.gap).sum();
        // No gap follows the last child.
        let along = (with_gaps - self.gap).max(0.0);
        let across = sizes.map(|size| self.axis.other().of(size)).fold(0.0, f32::max);
        let size = match self.axis {
            Axis::X => [along, across],
            Axis::Y => [across, along],
        };
        Block::holding(size, Content::Stack(self))
    }

    /// Divides `rect` among the children.
    fn child_rects(&self, mut rect: Rect) -> Vec<Rect> {
        let gaps = self.gap * (self.children.len() as f32 - 1.0);
        let room = self.axis.of([rect.w, rect.h]) - gaps;
        let wanted: f32 = self.children.iter().map(|child| self.axis.of(child.size)).sum();
        let shares: f32 = self.children.iter().map(|child| child.share).sum();
        let spare_per_share = (room - wanted).max(0.0) / shares.max(f32::EPSILON);
        // Where there is too little room, every child gives up the same fraction of its length.
        let shrink = (room / wanted.max(f32::EPSILON)).clamp(0.0, 1.0);

        let mut rects = Vec::new();
        for child in &self.children {
            let length = self.axis.of(child.size) * shrink + child.share * spare_per_share;
            rects.push(rect.cut_start(self.axis, length));
            rect.cut_start(self.axis, self.gap);
        }
        rects
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::view::theme::Theme;

    /// Lays out a padded row of two leaves above a growing leaf, and returns the leaves' places.
    fn places_in(room: Rect) -> Vec<[i32; 4]> {
        let rects = RefCell::new(Vec::new());
        let leaf = |w, h| Block::new([w, h], |_, rect| rects.borrow_mut().push(rect));
        let pair = row(4.0, [leaf(10.0, 8.0), leaf(30.0, 20.0)]).padded(1.0, 2.0);
        let block = column(6.0, [Some(pair), None, Some(leaf(5.0, 10.0).growing())]);
        assert_eq!(block.size, [46.0, 40.0]);
        block.draw(&mut Canvas::new([1, 1], [1.0; 2], &Theme::LIGHT, Theme::LIGHT.page), room);
        rects.into_inner().iter().map(|rect| rect.pixels(1.0)).collect()
    }

    #[test]
    fn a_stack_adds_up_its_children_and_shares_out_the_rest() {
        let roomy = [[1, 2, 10, 20], [15, 2, 30, 20], [0, 30, 100, 70]];
        assert_eq!(places_in(Rect::new(0.0, 0.0, 100.0, 100.0)), roomy);
        let narrow = [[1, 2, 5, 20], [10, 2, 15, 20], [0, 30, 26, 10]];
        assert_eq!(places_in(Rect::new(0.0, 0.0, 26.0, 40.0)), narrow);
    }

    #[test]
    fn a_region_is_found_before_it_is_drawn() {
        let board = space().growing().with_region(Region::Board);
        let page = column(5.0, [space().with_height(10.0), board]).padded(2.0, 0.0);
        let room = Rect::new(0.0, 0.0, 100.0, 100.0);
        assert_eq!(page.find(Region::Board, room), Some(Rect::new(2.0, 15.0, 96.0, 85.0)));
        assert_eq!(page.find(Region::Status, room), None);
    }
}
