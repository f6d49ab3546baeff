//! What the student has said about how to read their search, by a comment, flags or buttons.

use serde::{Deserialize, Serialize};

use super::proposal::MAX_SEARCH_N;
use crate::rules::Puzzle;
use crate::text::printable;

const COMMENT_WORDS: [&str; 2] = ["checkboard", "search"];
pub(super) const EXAMPLE_COMMENT: &str =
    "# checkboard search: diagonals size=3 board=cells symbols=1,2";

/// Whatever is `None` here is proposed from the program's first calls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct StatedReading {
    pub puzzle: Option<Puzzle>,
    pub size: Option<StatedSize>,
    /// The name of the variable that is the board.
    pub board: Option<String>,
    /// The values that mean `\` and `/`.
    pub symbols: Option<[String; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum StatedSize {
    Number(usize),
    /// The size is whatever this variable holds as the search begins.
    Variable(String),
    /// The student chose `n` when the proposal was `proposed`. Once an edit changes the proposal,
    /// the program most likely has another size, and the choice no longer holds.
    Chosen {
        n: usize,
        proposed: usize,
    },
}

/// The comment that states a reading.
pub(super) struct ReadingComment {
    pub line: usize,
    /// The error says what is wrong with the comment, in words that can follow "In it, ".
    pub reading: Result<StatedReading, String>,
}

impl StatedReading {
    /// Fills in from `other` what this reading leaves open.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            puzzle: self.puzzle.or(other.puzzle),
            size: self.size.or(other.size),
            board: self.board.or(other.board),
            symbols: self.symbols.or(other.symbols),
        }
    }

    fn parse(text: &str) -> Result<Self, String> {
        // Spaces are allowed around the signs, and a comma may follow each part.
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let text = text.replace(" =", "=").replace("= ", "=").replace(" ,", ",");
        let mut words = text.split(' ').filter(|word| !word.is_empty());
        let mut reading = Self::default();
        while let Some(word) = words.next() {
            let part = word.trim_end_matches([',', ';']);
            let (key, value) = part.split_once('=').unwrap_or((part, ""));
            match (key.to_lowercase().as_str(), value) {
                ("queens", "") => reading.puzzle = Some(Puzzle::Queens),
                ("diagonals", "") => reading.puzzle = Some(Puzzle::Diagonals),
                ("size" | "n", _) => reading.size = Some(parse_size(value)?),
                ("board", name) if !name.is_empty() => reading.board = Some(name.into()),
                ("symbols", _) if !value.contains(',') => {
                    let rising = words.next().unwrap_or_default().trim_end_matches([',', ';']);
                    reading.symbols = Some(parse_symbols(&format!("{value},{rising}"))?);
                }
                ("symbols", _) => reading.symbols = Some(parse_symbols(value)?),
                _ => return Err(format!("“{}” is not understood", printable(part, 40))),
            }
        }
        Ok(reading)
    }
}

fn parse_size(text: &str) -> Result<StatedSize, String> {
    if text.starts_with(|first: char| first.is_alphabetic() || first == '_') {
        return Ok(StatedSize::Variable(text.into()));
    }
    match text.parse() {
        Ok(n @ 1..=MAX_SEARCH_N) => Ok(StatedSize::Number(n)),
        _ => Err(format!("the size must be a variable, or a number from 1 to {MAX_SEARCH_N}")),
    }
}

/// Reads two values with a comma between them. Each may be quoted, as it is in the program.
pub(crate) fn parse_symbols(text: &str) -> Result<[String; 2], String> {
    let unquoted = |symbol: &str| {
        let symbol = symbol.trim().trim_matches(['"', '\'', '‘', '’', '“', '”']);
        // The member of an enum is known by its own name.
        let member = symbol.rsplit_once('.').map(|(_, name)| name);
        member
            .filter(|name| name.starts_with(char::is_alphabetic))
            .unwrap_or(symbol)
            .replace(r"\\", r"\")
    };
    let symbols: Vec<String> = text.split(',').map(unquoted).collect();
    match <[String; 2]>::try_from(symbols) {
        Ok([falling, rising]) if falling != rising && !falling.is_empty() && !rising.is_empty() => {
            Ok([falling, rising])
        }
        _ => Err(r"the symbols must be two different values, first for \ and then for /".into()),
    }
}

impl ReadingComment {
    /// Finds the first line that is such a comment, in whatever case and spacing.
    pub fn in_text(text: &str) -> Option<Self> {
        text.lines().enumerate().find_map(|(index, line)| {
            let (name, rest) = line.trim_start().strip_prefix('#')?.split_once(':')?;
            let is_reading = name.to_lowercase().split_whitespace().eq(COMMENT_WORDS);
            is_reading.then(|| Self { line: index + 1, reading: StatedReading::parse(rest) })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<StatedReading, String> {
        ReadingComment::in_text(text).unwrap().reading
    }

    #[test]
    fn a_comment_means_the_same_however_it_is_typed() {
        let plain = read(EXAMPLE_COMMENT).unwrap();
        assert_eq!(plain.size, Some(StatedSize::Number(3)));
        assert_eq!(plain.symbols, Some(["1".into(), "2".into()]));
        for text in [
            "x = 1\n  #Checkboard  Search : Diagonals, size = 3, board = cells, symbols = 1, 2",
            "# checkboard search: symbols='1',\"2\"; board=cells n=3\u{a0}diagonals\t",
        ] {
            assert_eq!(read(text).as_ref(), Ok(&plain), "{text}");
        }
        assert_eq!(parse_symbols(r"'\\', '/'"), Ok([r"\".into(), "/".into()]));
        assert_eq!(parse_symbols("Cell.DOWN,Cell.UP"), Ok(["DOWN".into(), "UP".into()]));
    }

    #[test]
    fn a_mistake_in_the_comment_is_named() {
        for (rest, cause) in [
            ("knights", "“knights” is not understood"),
            ("queens bord=x", "“bord=x” is not understood"),
            ("size=0", "the size must be"),
            ("symbols=1", "two different values"),
            ("symbols=1,1", "two different values"),
        ] {
            let error = read(&format!("# checkboard search: {rest}")).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }
}
