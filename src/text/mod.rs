//! Helpers for text that every layer needs, and that know nothing of puzzles.

mod decode;
mod numbers;
mod printable;

#[cfg(test)]
mod tests;

pub(crate) use decode::decode;
pub(crate) use numbers::{abbreviated, counted, grouped, hexadecimal, parse_grouped};
pub(crate) use printable::printable;
