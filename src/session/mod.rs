//! The window without a display: input and events go in, and a picture and effects come out.

mod animator;
mod announcer;
mod browser;
mod element_focus;
mod files;
mod focus;
mod input;
mod input_queue;
mod pointer;
mod state;

#[cfg(test)]
mod tests;

#[cfg(any(test, target_family = "wasm"))]
pub(crate) use element_focus::FocusRequest;
pub(crate) use files::PendingFile;
#[cfg(target_family = "wasm")]
pub(crate) use files::encode_gif;
pub(crate) use input::{Input, Mouse};
pub(crate) use state::Session;
