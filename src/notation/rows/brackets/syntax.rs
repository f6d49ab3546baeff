//! The parts that lists are written with: tokens, strings, comments and calls.

use crate::notation::cell::TextCell;
use crate::notation::error::ReadError;
use crate::notation::row::{RowStyle, TextRow};
use crate::notation::rows::packed::unpack;
use crate::notation::rows::{ParsedLine, line};

/// The most brackets that may be open at once.
pub(super) const MAX_DEPTH: usize = 16;
pub(super) const OPENERS: [char; 3] = ['[', '(', '{'];
const QUOTES: [char; 2] = ['"', '\''];

pub(super) fn too_deep(line: usize) -> ReadError {
    ReadError::at(line, format!("brackets nest deeper than the limit of {MAX_DEPTH}"))
}

/// Skips the name of a call such as `array(` or `np.int64(`, which wraps data without being any.
/// The text that is returned begins with the bracket.
pub(super) fn skip_call_name(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '.' || c == '_');
    let name = &text[..text.len() - rest.len()];
    let is_name = name.len() > 1 && name.starts_with(|c: char| c.is_ascii_alphabetic());
    (is_name && rest.starts_with('(')).then_some(rest)
}

/// Skips a comment up to the end of its line. `#` and `/` are squares too, so a comment must begin
/// with two letters.
pub(super) fn skip_comment(text: &str) -> Option<&str> {
    let comment = text.strip_prefix('#').or_else(|| text.strip_prefix("//"))?;
    let start = comment.trim_start_matches(' ').as_bytes().get(..2)?;
    if !start.iter().all(u8::is_ascii_alphabetic) {
        return None;
    }
    let line_end = comment.find('\n').unwrap_or(comment.len());
    Some(&comment[line_end..])
}

/// Returns the token that a text begins with, in its quotes if it has any, and the text after it.
pub(super) fn split_token(text: &str) -> (&str, &str) {
    let len = if is_quoted(text) {
        string_len(text)
    } else {
        let ends_token = |c: char| c.is_whitespace() || "[](){},;|:".contains(c);
        text.find(ends_token).unwrap_or(text.len())
    };
    text.split_at(len)
}

/// Returns the length of the string that a text begins with. An unclosed one ends with its line.
fn string_len(text: &str) -> usize {
    let quote = text.as_bytes()[0];
    for (index, byte) in text.bytes().enumerate().skip(1) {
        if byte == quote {
            return index + 1;
        }
        if byte == b'\n' {
            return index;
        }
    }
    text.len()
}

pub(super) fn is_quoted(token: &str) -> bool {
    token.starts_with(QUOTES)
}

/// Returns a string without its quotes, and with `\\` as one backslash if every one is doubled.
pub(super) fn unquote(token: &str) -> String {
    let text = token.trim_matches(QUOTES);
    let had_quotes = text.len() < token.len();
    let has_single_backslash = text.replace(r"\\", "").contains('\\');
    if had_quotes && !has_single_backslash { text.replace(r"\\", r"\") } else { text.into() }
}

/// Reads a token that is a whole row, such as `"..q."`, `"0100"`, `". q . ."` or `" q  "`.
pub(super) fn parse_row_token(token: &str, line_number: usize) -> Option<TextRow> {
    let text = unquote(token);
    let is_space_or_piece = |c| c == ' ' || TextCell::from_char(c).is_piece();
    let cells = if text.contains(' ') && text.chars().all(is_space_or_piece) {
        TextCell::from_chars(&text)
    } else if is_quoted(token) {
        let ParsedLine::Row(row) = line::parse(&text, line_number) else { return None };
        row.cells
    } else {
        unpack(&text)?
    };
    (cells.len() > 1).then(|| TextRow::new(line_number, cells, RowStyle::Nested))
}
