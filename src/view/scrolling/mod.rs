//! The scrolling layout: a bar, the board, and then the same cards as in the fitted layout.

mod arrangement;
mod page;
mod slide;

pub(super) use arrangement::SIDE_MARGIN;
pub(super) use page::draw as draw_page;
pub(super) use slide::draw as draw_slide;
