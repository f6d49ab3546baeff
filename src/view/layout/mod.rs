//! A layout that measures. A [`Block`] knows its own size and how to draw itself, and a row or a
//! column adds up its children. So a pane can stand anywhere, and no height is summed by hand.

mod block;
mod reflow;

pub(super) use block::{Block, Meaning, Needs, Region, column, row, space};
