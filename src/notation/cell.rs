//! A cell, which is the smallest part of a board's text: one symbol, number or word.

use std::fmt;

use crate::rules::{MAX_N, Mark};

/// The most cells that a row may have, which is the number of squares of the largest board.
///
/// Code that collects cells stops just past this limit, so that the excess can still be noticed.
pub(crate) const MAX_CELLS: usize = MAX_N * MAX_N;

/// One item of a row, as it is written. It may be a square, a position, a label or a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextCell {
    /// A space, or nothing between two separators.
    Blank,
    Number(i32),
    /// `true` or `false`. `none`, `null` and `nil` count as `false`.
    Bool(bool),
    /// A single character other than a digit or a space.
    Symbol(char),
    /// A chess square such as `a4` or `Nc3`. The file is counted from 0, and the rank from 1.
    ChessSquare {
        file: u8,
        rank: u16,
        mark: Option<Mark>,
    },
    /// Anything else. Only its first character is kept, for error messages.
    Word(char),
}

/// What a cell can stand for on a square of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// A piece, with its mark if the cell shows which piece it is.
    Piece(Option<Mark>),
    Empty,
    /// A piece in some programs and an empty square in others.
    Ambiguous,
}

impl Meaning {
    /// Returns the meaning of a character, if programs are known to draw squares with it.
    pub fn of(symbol: char) -> Option<Self> {
        let meaning = match symbol {
            'q' | '♛' | '♕' | '👑' => Self::Piece(Some(Mark::Queen)),
            'n' | 'k' | '♞' | '♘' => Self::Piece(Some(Mark::Knight)),
            '\\' => Self::Piece(Some(Mark::Falling)),
            '/' => Self::Piece(Some(Mark::Rising)),
            '1' | 't' => Self::Piece(None),
            '.' | '-' | '_' | '0' | 'f' | '·' | '□' | '◻' | '▢' | '☐' | '⬜' | '░' | '○' => {
                Self::Empty
            }
            'x' | 'o' | '*' | '#' | '+' | '@' | '•' | '×' | '●' | '■' | '◼' | '⬛' | '█' | '▓'
            | '▒' => Self::Ambiguous,
            _ => return None,
        };
        Some(meaning)
    }
}

/// Returns whether programs are known to draw squares with a character.
pub(crate) fn is_square_symbol(symbol: char) -> bool {
    Meaning::of(symbol).is_some()
}

impl TextCell {
    /// Reads a token that stands for one cell.
    pub fn parse(token: &str) -> Self {
        let token = token.trim_matches([' ', '"', '\'', '`']);
        let Some(first) = token.chars().next() else { return Self::Blank };
        let is_one_character = token.len() == first.len_utf8();
        // An equals sign counts as a word, because it shows that its line is not a row.
        if is_one_character && first != '=' {
            return Self::from_char(first);
        }
        if let Some(number) = parse_whole_number(token) {
            return Self::Number(number);
        }
        match token {
            "true" => Self::Bool(true),
            "false" | "none" | "null" | "nil" => Self::Bool(false),
            _ => parse_chess_square(token).unwrap_or(Self::Word(first)),
        }
    }

    pub fn from_char(c: char) -> Self {
        match c {
            ' ' => Self::Blank,
            '0'..='9' => Self::Number(c as i32 - '0' as i32),
            _ => Self::Symbol(c),
        }
    }

    /// Makes a cell of each character of a text.
    pub fn from_chars(text: &str) -> Vec<Self> {
        text.chars().take(MAX_CELLS + 1).map(Self::from_char).collect()
    }

    pub fn number(self) -> Option<i32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    /// Returns what the cell stands for as a square of a grid, if it can be one.
    pub fn meaning(self) -> Option<Meaning> {
        match self {
            Self::Blank | Self::Number(0) | Self::Bool(false) => Some(Meaning::Empty),
            Self::Number(1) | Self::Bool(true) => Some(Meaning::Piece(None)),
            Self::Symbol(symbol) => Meaning::of(symbol),
            Self::Number(_) | Self::ChessSquare { .. } | Self::Word(_) => None,
        }
    }

    pub fn has_meaning(self) -> bool {
        self.meaning().is_some()
    }

    pub fn is_piece(self) -> bool {
        matches!(self.meaning(), Some(Meaning::Piece(_)))
    }

    pub fn is_blank(self) -> bool {
        self == Self::Blank
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub fn is_bool(self) -> bool {
        matches!(self, Self::Bool(_))
    }

    pub fn is_symbol(self) -> bool {
        matches!(self, Self::Symbol(_))
    }

    pub fn is_chess_square(self) -> bool {
        matches!(self, Self::ChessSquare { .. })
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }

    /// Returns whether the cell is −1, 0, 1 or 2, with which the lecture writes diagonals.
    pub fn is_diagonal_digit(self) -> bool {
        matches!(self, Self::Number(-1..=2))
    }

    /// Returns whether the cell is a column of a board of size `n`, counted from 0 or from 1, or is
    /// the −1 of a row with no piece.
    pub fn is_position_within(self, n: usize) -> bool {
        self.number().is_some_and(|column| (-1..=n as i32).contains(&column))
    }
}

/// Names the cell in a message.
impl fmt::Display for TextCell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Blank => write!(f, "an empty cell"),
            Self::Number(i32::MIN | i32::MAX) => write!(f, "a very long number"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Bool(value) => write!(f, "{value}"),
            Self::Symbol(letter @ 'a'..='z') => write!(f, "the letter {}", letter.to_uppercase()),
            Self::Symbol(symbol) => write!(f, "{symbol:?}"),
            Self::ChessSquare { file, rank, .. } => write!(f, "{}{rank}", char::from(b'a' + file)),
            Self::Word(first) => write!(f, "a word beginning {first:?}"),
        }
    }
}

/// Reads a whole number, also as numpy and spreadsheets write it: `1.`, `1.0` or `1.00e+00`.
fn parse_whole_number(token: &str) -> Option<i32> {
    let digits = token.strip_prefix('-').unwrap_or(token);
    if !digits.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    if let Ok(number) = token.parse() {
        return Some(number);
    }
    let float: f64 = token.parse().ok()?;
    // The cast saturates, and a number that large is off every board.
    (float.fract() == 0.0).then_some(float as i32)
}

/// Reads a chess square, which may have a queen or a knight before it: `a4`, `qa4` or `♞c3`.
fn parse_chess_square(token: &str) -> Option<TextCell> {
    let rank_start = token.find(|c: char| c.is_ascii_digit())?;
    let (piece_and_file, rank) = token.split_at(rank_start);
    // `q000` is a row of squares, not a file and a rank.
    if rank.len() > 1 && rank.starts_with('0') {
        return None;
    }
    let piece = piece_and_file.strip_suffix(|c: char| c.is_ascii_lowercase())?;
    let file = piece_and_file.as_bytes()[piece.len()] - b'a';
    let mark = if piece.is_empty() { None } else { Some(parse_chess_piece(piece)?) };
    Some(TextCell::ChessSquare { file, rank: rank.parse().ok()?, mark })
}

fn parse_chess_piece(text: &str) -> Option<Mark> {
    let symbol: char = text.parse().ok()?;
    let Meaning::Piece(Some(mark)) = Meaning::of(symbol)? else { return None };
    matches!(mark, Mark::Queen | Mark::Knight).then_some(mark)
}

/// Returns whether the cells are four or more numbers that count from 0 or from 1, in any order.
pub(crate) fn is_permutation(cells: &[TextCell]) -> bool {
    let mut numbers: Vec<Option<i32>> = cells.iter().map(|cell| cell.number()).collect();
    numbers.sort_unstable();
    let counts_from =
        |first| numbers.iter().zip(first..).all(|(&number, expected)| number == Some(expected));
    cells.len() > 3 && (counts_from(0) || counts_from(1))
}

/// Returns whether the cells can be the positions on a board that has a row for each of them.
pub(crate) fn fits_as_positions(cells: &[TextCell]) -> bool {
    cells.iter().all(|cell| cell.is_position_within(cells.len()))
}
