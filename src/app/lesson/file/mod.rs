//! The text format of a lesson, which `docs/lessons.md` describes.

mod fields;
mod read;
mod write;

#[cfg(test)]
mod tests;
