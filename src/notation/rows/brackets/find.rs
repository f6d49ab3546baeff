//! Tells a bracket that opens a list of cells from one that opens words or a dictionary's keys.

use super::syntax::{self, MAX_DEPTH, OPENERS};
use crate::notation::cell::TextCell;
use crate::notation::error::ReadError;

/// Returns the offset of the first bracket that opens a list of cells. The bracket must stand in
/// the first `line_len` bytes of `text`, but its first cell may be on a later line.
pub(crate) fn find_list(
    text: &str,
    line_len: usize,
    line: usize,
) -> Result<Option<usize>, ReadError> {
    for (offset, _) in text[..line_len].match_indices(OPENERS) {
        let (before, list) = text.split_at(offset);
        // In `array([…], dtype=int)` the list is the inner one.
        let is_call_around_list = list.starts_with("([") && before.ends_with(char::is_alphanumeric);
        if is_call_around_list {
            continue;
        }
        let content = skip_opening_brackets(list, line)?;
        if begins_with_cell(content, line) {
            return Ok(Some(offset));
        }
    }
    Ok(None)
}

/// Skips to the first token of a list, past brackets, spaces, comments and the names of calls.
fn skip_opening_brackets(mut text: &str, line: usize) -> Result<&str, ReadError> {
    let mut depth = 0;
    while let Some(inside) = text.strip_prefix(OPENERS) {
        depth += 1;
        if depth > MAX_DEPTH {
            return Err(syntax::too_deep(line));
        }
        text = inside.trim_start();
        text = syntax::skip_comment(text).unwrap_or(text).trim_start();
        text = syntax::skip_call_name(text).unwrap_or(text);
    }
    Ok(text)
}

fn begins_with_cell(content: &str, line: usize) -> bool {
    let (token, rest) = syntax::split_token(content);
    let rest = rest.trim_start_matches(' ');
    let is_key = (syntax::is_quoted(token) && rest.starts_with(':')) || rest.starts_with("= ");
    if is_key {
        return false;
    }
    let cell = TextCell::parse(&syntax::unquote(token));
    match cell {
        // A blank is an empty string, or nothing before a separator. `[]` has no cell.
        TextCell::Blank => !token.is_empty() || content.starts_with([',', '|']),
        TextCell::Word(_) => syntax::parse_row_token(token, line).is_some(),
        TextCell::Symbol(_) => cell.has_meaning() || syntax::is_quoted(token),
        TextCell::Number(_) | TextCell::Bool(_) | TextCell::ChessSquare { .. } => true,
    }
}
