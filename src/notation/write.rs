//! Writes a board as text that reads back as the same board.

use super::header;
use super::options::ReadOptions;
use super::read::read_first;
use crate::rules::{Board, Mark, Problem, Puzzle};

/// A notation in which a board can be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// The assignment's list of lists.
    Python,
    /// Rows of symbols, such as `.Q..`.
    Grid,
    /// A column for each row, or pairs if a row has two pieces, or the lecture's array of diagonals.
    Positions,
    /// The piece placement of Forsyth–Edwards Notation.
    Fen,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Python, Self::Grid, Self::Positions, Self::Fen];

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "a list of lists",
            Self::Grid => "a grid",
            Self::Positions => "positions",
            Self::Fen => "FEN",
        }
    }

    /// Returns whether the format can show a puzzle's pieces. FEN has no diagonals.
    pub fn suits(self, puzzle: Puzzle) -> bool {
        match self {
            Self::Python | Self::Grid | Self::Positions => true,
            Self::Fen => puzzle.has_chess_pieces(),
        }
    }
}

/// Writes the board alone if that reads back as it is, and otherwise under a header line.
pub(crate) fn write(problem: Problem, board: &Board, format: Format) -> String {
    let bare = body(problem.puzzle, board, format);
    if reads_back(&bare, problem.puzzle, board) {
        return bare;
    }
    let with_header = header::write(problem, board.n()) + &bare;
    if reads_back(&with_header, problem.puzzle, board) {
        return with_header;
    }
    // A 1×1 board is too small to be told from a caption in some formats.
    write_file(problem, board)
}

/// Writes the text of a saved file: a grid, under a header line with the puzzle and its rules.
pub(crate) fn write_file(problem: Problem, board: &Board) -> String {
    header::write(problem, board.n()) + &body(problem.puzzle, board, Format::Grid)
}

fn reads_back(text: &str, puzzle: Puzzle, board: &Board) -> bool {
    let Ok(reading) = read_first(text.as_bytes(), ReadOptions::default()) else { return false };
    reading.problem.puzzle.piece() == puzzle.piece() && reading.board() == *board
}

fn body(puzzle: Puzzle, board: &Board, format: Format) -> String {
    let text = match format {
        Format::Python => list_of_lists(puzzle, board),
        Format::Positions if puzzle.has_chess_pieces() => positions(board),
        Format::Positions => flat_array(board),
        Format::Fen if format.suits(puzzle) => fen(board),
        Format::Grid | Format::Fen => board.to_string(),
    };
    text + "\n"
}

fn list_of_lists(puzzle: Puzzle, board: &Board) -> String {
    let value = |mark: &Mark| {
        if !puzzle.has_chess_pieces() {
            mark.digit().to_string()
        } else if mark.is_piece() {
            "True".into()
        } else {
            "False".into()
        }
    };
    let rows: Vec<String> = board.lines().map(|row| list(row.iter().map(value))).collect();
    format!("[{}]", rows.join(",\n "))
}

fn flat_array(board: &Board) -> String {
    list(board.lines().flatten().map(|mark| mark.digit().to_string()))
}

fn positions(board: &Board) -> String {
    let has_several_pieces = |row: &[Mark]| row.iter().filter(|mark| mark.is_piece()).count() > 1;
    if board.lines().any(has_several_pieces) {
        return list(board.occupied().map(|square| square.to_string()));
    }
    let column = |row: &[Mark]| match row.iter().position(|mark| mark.is_piece()) {
        Some(col) => col.to_string(),
        None => "-1".into(),
    };
    list(board.lines().map(column))
}

fn fen(board: &Board) -> String {
    let write_run = |equal_marks: &[Mark]| {
        let mark = equal_marks[0];
        if mark.is_piece() {
            mark.symbol().to_string().repeat(equal_marks.len())
        } else {
            equal_marks.len().to_string()
        }
    };
    let write_rank = |row: &[Mark]| row.chunk_by(Mark::eq).map(write_run).collect();
    let ranks: Vec<String> = board.lines().map(write_rank).collect();
    ranks.join("/")
}

fn list(items: impl Iterator<Item = String>) -> String {
    let items: Vec<String> = items.collect();
    format!("[{}]", items.join(", "))
}
