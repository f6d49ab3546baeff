//! The text format of a lesson, which `docs/lessons.md` describes.
//!
//! Reading goes from `lines` to the `entries` of each stop, and from those to a `stop`. The whole
//! file is checked, so that no stop can fail in class.

mod board;
mod entries;
mod lines;
mod read;
mod stop;
mod watch;
mod words;
mod write;

#[cfg(test)]
mod tests;
