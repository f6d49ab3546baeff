//! Cuts a lesson's text into numbered lines, and those into stops.

use super::words::KEYS;

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
pub(super) struct LessonLine<'a> {
    /// The line's number in the file, counted from 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> LessonLine<'a> {
    /// Returns the normalised key and the value as it was typed, if the line has a colon.
    pub fn key_and_value(self) -> Option<(String, &'a str)> {
        let (key, value) = self.text.split_once(':')?;
        Some((normalise(key), value.trim()))
    }

    pub fn begins_a_stop(self) -> bool {
        self.key_and_value().is_some_and(|(key, _)| key == "stop")
    }

    pub fn has_known_key(self) -> bool {
        self.key_and_value().is_some_and(|(key, _)| KEYS.contains(&key.as_str()))
    }
}

pub(super) fn split_into_lines(text: &str) -> Vec<LessonLine<'_>> {
    // Some editors end a line with a lone carriage return.
    let all = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let mut lines = Vec::new();
    for (index, text) in all.enumerate() {
        let text = text
            .trim_matches(|character: char| is_invisible(character) || character.is_whitespace());
        if !text.is_empty() && !text.starts_with('#') {
            lines.push(LessonLine { number: index + 1, text });
        }
    }
    lines
}

/// Lines that come before the first `stop:` make a group of their own, which cannot be read.
pub(super) fn split_into_stops<'a, 'b>(lines: &'b [LessonLine<'a>]) -> Vec<&'b [LessonLine<'a>]> {
    lines.chunk_by(|_, next| !next.begins_a_stop()).collect()
}

/// Undoes what word processors and web pages do to a key or a value: capitals, no-break spaces,
/// doubled spaces, typographic hyphens and invisible characters.
pub(super) fn normalise(text: &str) -> String {
    let visible = text.replace(is_invisible, "");
    let words: Vec<&str> = visible.split_whitespace().collect();
    words.join(" ").replace(['‐', '‑', '–', '−'], "-").to_lowercase()
}

fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
