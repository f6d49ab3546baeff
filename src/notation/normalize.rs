//! Stage 1 of reading: turns bytes into plain text, so that no later stage meets an encoding, a
//! colour code or a typographic look-alike.

use std::iter::Peekable;
use std::str::Chars;

use super::error::ReadError;
use crate::text::decode;

/// The size of the largest text that is read.
pub(crate) const MAX_BYTES: usize = 64 << 20;
/// The message for a text that is larger than [`MAX_BYTES`].
pub(crate) const TOO_LONG_MESSAGE: &str =
    "the input is larger than the limit of 64 MiB; split it into smaller files";

const ESCAPE: char = '\x1b';

/// Returns the text with `\n` for line ends and ASCII in place of its look-alikes.
pub(super) fn normalize(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::in_whole_text(TOO_LONG_MESSAGE));
    }
    let decoded = decode(bytes);
    let mut text = String::with_capacity(decoded.len());
    let mut chars = decoded.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\0' => {
                let message = "this is not a text file; save the board as plain text";
                return Err(ReadError::in_whole_text(message));
            }
            ESCAPE => skip_colour_code(&mut chars),
            '\r' if chars.peek() == Some(&'\n') => {}
            '…' => text.push_str("..."),
            _ if is_invisible(c) => {}
            _ => text.push(plain_form(c)),
        }
    }
    Ok(text)
}

/// Skips the `[1;31m` that follows an escape character.
fn skip_colour_code(chars: &mut Peekable<Chars>) {
    if chars.peek() != Some(&'[') {
        return;
    }
    for c in chars.skip(1) {
        let is_parameter = (' '..='?').contains(&c);
        if !is_parameter {
            break;
        }
    }
}

fn is_invisible(c: char) -> bool {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    const DOS_END_OF_FILE: char = '\x1a';
    let has_zero_width = matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}');
    let is_variation_selector = matches!(c, '\u{fe0e}' | '\u{fe0f}');
    has_zero_width || is_variation_selector || c == BYTE_ORDER_MARK || c == DOS_END_OF_FILE
}

fn plain_form(c: char) -> char {
    /// The distance from an ASCII character to its full-width form.
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    match c {
        '\n' | '\t' | ' '..='~' => c,
        '\r' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '‘' | '’' | '‚' => '\'',
        '“' | '”' | '„' => '"',
        '−' | '–' | '—' | '‐' | '‑' | '─' | '━' | '═' => '-',
        '│' | '┃' | '║' | '¦' => '|',
        '╱' | '⟋' => '/',
        '╲' | '⟍' => '\\',
        // These are the parts of the tall brackets around a matrix.
        '\u{239b}'..='\u{23a6}' => ' ',
        // The remaining box-drawing characters are mostly corners and crossings.
        '\u{2500}'..='\u{2570}' => '+',
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}
