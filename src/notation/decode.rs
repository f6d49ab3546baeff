//! From bytes to plain text: encodings, colour codes and typographic look-alikes end here.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};

use super::ReadError;

const MAX_BYTES: usize = 64 << 20;
const TOO_LONG: &str = "the input is larger than the limit of 64 MiB; split it into smaller files";

/// Reads a file, or standard input for `-`, refusing one that is too long.
pub(crate) fn load(path: &Path) -> anyhow::Result<Vec<u8>> {
    let read = || {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            let file = File::open(path)?;
            ensure!(file.metadata()?.len() <= MAX_BYTES as u64, TOO_LONG);
            Box::new(file)
        };
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= MAX_BYTES, TOO_LONG);
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// The text in lower case, with `\n` line ends and ASCII for everything that has an ASCII twin.
pub(super) fn clean(bytes: &[u8]) -> Result<String, ReadError> {
    let refuse = |message: &str| Err(ReadError { line: None, message: message.into() });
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

fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(windows_1252).collect(), Cow::Borrowed),
    }
}

/// Only the punctuation that can stand in a board differs from Latin-1.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x85 => '…',
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x95 => '•',
        0x96 | 0x97 => '-',
        _ => byte.into(),
    }
}
