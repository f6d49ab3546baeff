//! The game loop, and all the code that talks to macroquad.
//!
//! The loop in `game_loop.rs` is the same everywhere. `desktop` and `browser` each start it with
//! their own `Backend`.

mod backend;
mod frame_limiter;
mod game_loop;
mod renderer;
mod trace;

#[cfg(target_family = "wasm")]
pub(crate) mod browser;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod desktop;
