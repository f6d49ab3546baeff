//! From bytes to plain text: encodings, colour codes and typographic look-alikes end here.

use super::ReadError;
use crate::text::decode;

pub(crate) const MAX_BYTES: usize = 64 << 20;
pub(crate) const TOO_LONG: &str =
    "the input is larger than the limit of 64 MiB; split it into smaller files";

/// The text in lower case, with `\n` line ends and ASCII for everything that has an ASCII twin.
pub(super) fn clean(bytes: &[u8]) -> Result<String, ReadError> {
    let refuse = |message: &str| Err(ReadError::new(None, message));
    if bytes.len() > MAX_BYTES {
        return refuse(TOO_LONG);
    }
    let decoded = decode(bytes);
    let mut text = String::with_capacity(decoded.len());
    let mut chars = decoded.chars().peekable();
    while let Some(c) = chars.next() {
        let plain = match c {
            '\0' => return refuse("this is not a text file; save the board as plain text"),
            '\x1b' => {
                if chars.next_if_eq(&'[').is_some() {
                    chars.find(|c| !(' '..='?').contains(c));
                }
                continue;
            }
            '\r' if chars.peek() == Some(&'\n') => continue,
            '\r' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\n' | '\t' => c,
            ' '..='~' => c.to_ascii_lowercase(),
            '\u{feff}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}'
            | '\u{fe0e}'
            | '\u{fe0f}'
            | '\x1a' => continue,
            '‘' | '’' | '‚' => '\'',
            '“' | '”' | '„' => '"',
            '−' | '–' | '—' | '‐' | '‑' | '─' | '━' | '═' => '-',
            '│' | '┃' | '║' | '¦' => '|',
            '\u{239b}'..='\u{23a6}' => ' ',
            '╱' | '⟋' => '/',
            '╲' | '⟍' => '\\',
            '\u{2500}'..='\u{2570}' => '+',
            '！'..='～' => char::from((c as u32 - 0xfee0) as u8).to_ascii_lowercase(),
            '…' => {
                text.push_str("..");
                '.'
            }
            _ if c.is_whitespace() => ' ',
            _ => c,
        };
        text.push(plain);
    }
    Ok(text)
}
