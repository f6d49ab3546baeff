//! Turns the state into a [`Picture`]. Nothing here needs a window.
//!
//! Lengths are in layout units. The picture is scaled until it has a minimum number of units each
//! way, so one layout serves every window and pixel density. Only a page that is small, or is used
//! by touch, scrolls instead. See [`WindowLayout`].

mod bars;
mod blocks;
mod board;
mod board_area;
mod board_as_code;
mod call_stack;
mod canvas;
mod classic;
mod code;
mod colour;
mod controls;
mod cost_chart;
mod describe;
mod dialogs;
mod element;
pub(crate) mod figures;
mod font;
mod geometry;
mod hand_in_picture;
mod interaction;
mod layout;
mod listing;
mod message;
mod page;
mod panel;
mod picture;
mod pseudocode;
mod scroll_area;
mod scrolling;
pub(crate) mod sentences;
mod slide;
mod spoken;
mod text;
mod theme;
mod tooltip;
mod transport;
mod tree;
mod viewport;
mod walk_chart;
mod widgets;
mod window;
mod window_layout;

pub(crate) use colour::Colour;
#[cfg(any(test, target_family = "wasm"))]
pub(crate) use element::MarkedLine;
#[cfg(target_family = "wasm")]
pub(crate) use element::{EditorLook, TextBox};
pub(crate) use element::{Element, ElementId, Role};
pub(crate) use font::Font;
pub(crate) use geometry::{Point, Rect};
pub(crate) use interaction::{Animation, BoardPointer, Interaction};
#[cfg(test)]
pub(crate) use picture::Align;
pub(crate) use picture::{Button, Picture, Shape, Slider, Text};
pub(crate) use scroll_area::ScrollArea;
pub(crate) use window::{screenshot, view};
pub(crate) use window_layout::WindowLayout;

// Only a desktop needs these.
#[cfg(not(target_family = "wasm"))]
pub(crate) use classic::SIDE as CLASSIC_SIDE;
