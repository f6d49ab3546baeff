//! The smallest pieces of a text: cells, and rows of them.

use std::fmt;
use std::ops::Range;

use crate::rules::{MAX_N, Mark, Square};

/// No board has more squares, so no row has more cells.
pub(crate) const MAX_CELLS: usize = MAX_N * MAX_N;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextCell {
    Blank,
    Number(i32),
    Truth(bool),
    Symbol(char),
    /// A chess square such as `a4` or `Nc3`, with its file counted from 0.
    Place {
        file: u8,
        rank: u16,
        mark: Mark,
    },
    /// Anything else, by its first character.
    Word(char),
}

/// What a symbol can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// A piece; `Mark::Empty` is one that does not say which.
    Piece(Mark),
    Nothing,
    /// A piece in some programs and an empty square in others.
    Either,
}

pub(crate) fn meaning(symbol: char) -> Option<Meaning> {
    Some(match symbol {
        'q' | '♛' | '♕' | '👑' => Meaning::Piece(Mark::Queen),
        'n' | 'k' | '♞' | '♘' => Meaning::Piece(Mark::Knight),
        '\\' => Meaning::Piece(Mark::Falling),
        '/' => Meaning::Piece(Mark::Rising),
        '1' | 't' => Meaning::Piece(Mark::Empty),
        '.' | '-' | '_' | '0' | 'f' | '·' | '□' | '◻' | '▢' | '☐' | '⬜' | '░' | '○' => {
            Meaning::Nothing
        }
        'x' | 'o' | '*' | '#' | '+' | '@' | '•' | '×' | '●' | '■' | '◼' | '⬛' | '█' | '▓'
        | '▒' => Meaning::Either,
        _ => return None,
    })
}

impl TextCell {
    /// Reads a token that stands for one cell.
    pub fn parse(token: &str) -> Self {
        let token = token.trim_matches([' ', '"', '\'', '`']);
        let mut chars = token.chars();
        let Some(first) = chars.next() else { return Self::Blank };
        if chars.next().is_none() && first != '=' {
            return Self::from_char(first);
        }
        match token {
            "true" => Self::Truth(true),
            "false" | "none" | "null" | "nil" => Self::Truth(false),
            _ => number(token)
                .map(Self::Number)
                .or_else(|| place(token))
                .unwrap_or(Self::Word(first)),
        }
    }

    pub fn from_char(c: char) -> Self {
        match c {
            ' ' => Self::Blank,
            '0'..='9' => Self::Number(c as i32 - '0' as i32),
            _ => Self::Symbol(c),
        }
    }

    pub fn number(self) -> Option<i32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn meaning(self) -> Option<Meaning> {
        match self {
            Self::Blank | Self::Number(0) | Self::Truth(false) => Some(Meaning::Nothing),
            Self::Number(1) | Self::Truth(true) => Some(Meaning::Piece(Mark::Empty)),
            Self::Symbol(symbol) => meaning(symbol),
            _ => None,
        }
    }

    /// The cell's place in a sequence of row or column labels.
    pub fn as_label(self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(number.into()),
            Self::Symbol(letter @ 'a'..='z') => Some((1 << 40) + letter as i64),
            _ => None,
        }
    }

    pub fn is_piece(self) -> bool {
        matches!(self.meaning(), Some(Meaning::Piece(_)))
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }

    pub fn is_place(self) -> bool {
        matches!(self, Self::Place { .. })
    }
}

impl fmt::Display for TextCell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Blank => write!(f, "an empty cell"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Truth(truth) => write!(f, "{truth}"),
            Self::Symbol(symbol) => write!(f, "{:?}", symbol.to_ascii_uppercase()),
            Self::Place { file, rank, .. } => write!(f, "{}{rank}", char::from(b'a' + file)),
            Self::Word(first) => write!(f, "a word beginning {first:?}"),
        }
    }
}

/// A whole number, also as numpy and spreadsheets write it: `1.`, `1.0`, `1.00e+00`.
fn number(token: &str) -> Option<i32> {
    let digits = token.strip_prefix('-').unwrap_or(token);
    if !digits.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    // The cast saturates, and a number that large is off every board.
    token
        .parse()
        .ok()
        .or_else(|| token.parse().ok().filter(|x: &f64| x.fract() == 0.0).map(|x| x as i32))
}

fn place(token: &str) -> Option<TextCell> {
    let (letters, rank) = token.split_at(token.find(|c: char| c.is_ascii_digit())?);
    let mut letters = letters.chars().rev();
    let file = letters.next().filter(char::is_ascii_lowercase)? as u8 - b'a';
    let mark = match letters.next().map(meaning) {
        None => Mark::Empty,
        Some(Some(Meaning::Piece(mark @ (Mark::Queen | Mark::Knight)))) => mark,
        Some(_) => return None,
    };
    // `q000` is a row of squares, not a rank.
    let is_rank = letters.next().is_none() && (rank.len() == 1 || !rank.starts_with('0'));
    Some(TextCell::Place { file, rank: rank.parse().ok().filter(|_| is_rank)?, mark })
}

/// Reads a token in which each character is a cell, such as `..Q.`, unless it looks like a word.
pub(crate) fn unpack(token: &str) -> Option<Vec<TextCell>> {
    let token = token.trim_matches(['"', '\'', '`']);
    let count = |test: fn(char) -> bool| token.chars().filter(|&c| test(c)).count();
    let len = count(|_| true);
    let known = count(|c| meaning(c).is_some());
    let signs = count(|c| !c.is_alphabetic() && meaning(c).is_some());
    // No row writes its empty squares in two ways, as `0.001` and `10/10` would.
    let has_two_empties = token.contains('0') && token.contains(['.', '/', '-', ':']);
    let is_figure =
        token.starts_with(char::is_numeric) && (has_two_empties || token.ends_with(['%', 's']));
    let is_variable = token.trim_start_matches(['[', '(', '{']).starts_with(char::is_alphabetic)
        && token.ends_with(char::is_numeric)
        && token.contains('_');
    let is_range = token.split_once("..").is_some_and(|(_, last)| {
        last.parse::<u8>().is_ok_and(|last| (2..100).contains(&last) && last != 11)
    });
    if is_figure || is_variable || is_range {
        return None;
    }
    let mut letters = token.chars().filter(|c| c.is_alphabetic());
    let first = letters.next();
    let second = letters.find(|&c| Some(c) != first);
    let has_few_letters = letters.all(|c| [first, second].contains(&Some(c)));
    let is_row = if known == len {
        second.is_none() || 2 * signs >= len || (has_few_letters && signs == 0 && len > 2)
    } else {
        2 * signs >= len && 2 * count(|c| c.is_ascii_digit() && meaning(c).is_none()) < signs
    };
    (is_row && len > 1)
        .then(|| token.chars().take(MAX_CELLS + 1).map(TextCell::from_char).collect())
}

/// How a row was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowStyle {
    Plain,
    /// With commas, semicolons or tabs.
    Separated,
    /// Between `|` bars. The flags tell whether a blank was dropped outside the first and last bar.
    Framed([bool; 2]),
    /// With spaces for empty squares.
    Spaced,
    /// A list on its own.
    List,
    /// One list of a list of lists.
    Nested,
    /// As `row 0, column 4`.
    Named,
    /// In round brackets.
    Tuple,
}

#[derive(Clone, Debug)]
pub(crate) struct TextRow {
    pub line: usize,
    pub cells: Vec<TextCell>,
    pub form: RowStyle,
    /// The blank lines and rules above it.
    pub gap: usize,
    /// It could as well be a caption, such as a lone `92`, unless its neighbour is like it.
    pub is_doubtful: bool,
    /// The cells before which it has a bar, or a wider space than elsewhere.
    pub breaks: Vec<usize>,
    pub has_label: bool,
    /// The last number in its label.
    pub label: Option<i32>,
    /// Its label is R's `[13]`, the index of its first cell.
    pub is_indexed: bool,
    /// Its text as one number. The cells of `12` are 1 and 2.
    pub as_number: Option<i32>,
}

impl TextRow {
    pub fn new(line: usize, cells: Vec<TextCell>, form: RowStyle) -> Self {
        Self {
            line,
            cells,
            form,
            gap: 0,
            is_doubtful: false,
            breaks: Vec::new(),
            has_label: false,
            label: None,
            is_indexed: false,
            as_number: None,
        }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn is_numeric(&self) -> bool {
        self.cells.iter().all(|cell| cell.number().is_some())
    }

    pub fn is_pair(&self) -> bool {
        self.len() == 2 && self.is_numeric()
    }

    pub fn may_hold_a_piece(&self) -> bool {
        self.cells.iter().any(|cell| cell.is_piece())
    }

    pub fn part(&self, cells: Range<usize>) -> Self {
        Self::new(self.line, self.cells[cells].to_vec(), self.form)
    }

    /// The row in parts, if its breaks make them equally long.
    pub fn equal_parts(&self) -> Option<Vec<Self>> {
        let length = *self.breaks.first()?;
        let starts = (0..self.len()).step_by(length);
        let are_equal = self.len().is_multiple_of(length)
            && starts.clone().skip(1).eq(self.breaks.iter().copied());
        are_equal.then(|| starts.map(|start| self.part(start..start + length)).collect())
    }

    pub fn is_bracketed(&self) -> bool {
        matches!(self.form, RowStyle::List | RowStyle::Nested | RowStyle::Tuple)
    }
}

/// Four or more numbers that count from 0 or from 1, in any order.
pub(crate) fn is_permutation(cells: &[TextCell]) -> bool {
    let mut numbers = Vec::from_iter(cells.iter().map(|cell| cell.number()));
    numbers.sort_unstable();
    let counts_from =
        |first| numbers.iter().zip(first..).all(|(&number, next)| number == Some(next));
    cells.len() > 3 && (counts_from(0) || counts_from(1))
}

/// Whether each is a column of a board with a row for each, or −1 for none.
pub(crate) fn fits_as_positions(cells: &[TextCell]) -> bool {
    cells.iter().all(|cell| cell.number().is_some_and(|at| (-1..=cells.len() as i32).contains(&at)))
}

/// The commonest of some values; of equally common ones, the largest.
pub(crate) fn commonest<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values.chunk_by(T::eq).max_by_key(|equal| equal.len()).map(|equal| equal[0])
}

/// Every cell of some rows, with its square.
pub(crate) fn with_squares(rows: &[TextRow]) -> impl Iterator<Item = (Square, TextCell)> + '_ {
    rows.iter().enumerate().flat_map(|(row, cells)| {
        cells.cells.iter().enumerate().map(move |(col, &cell)| (Square::new(row, col), cell))
    })
}
