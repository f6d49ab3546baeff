//! Carries out effects, and gathers the events that follow, on a desktop or in a browser.

#[cfg(any(test, target_family = "wasm"))]
pub(crate) mod code_store;
mod reading;
pub(crate) mod store;

#[cfg(not(target_family = "wasm"))]
pub(crate) mod native;
#[cfg(target_family = "wasm")]
pub(crate) mod web;

#[cfg(not(target_family = "wasm"))]
pub(crate) use native::Platform;
#[cfg(target_family = "wasm")]
pub(crate) use web::Platform;

use reading::read_board_or_lesson;
pub(crate) use reading::read_pasted;
