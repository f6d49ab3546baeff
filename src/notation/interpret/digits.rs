//! Reads diagonals that are written as numbers.
//!
//! The lecture writes 0 for an empty cell, 1 and 2 for the two diagonals, and −1 for a cell that is
//! not decided yet. Other programs write the diagonals as 1 and −1, by their slope.

use std::slice;

use crate::notation::candidate::{BoardCandidate, CandidateResult};
use crate::notation::cell::TextCell;
use crate::notation::diagnostic::Diagnostic;
use crate::notation::error::ReadError;
use crate::notation::options::ReadOptions;
use crate::notation::remedy::Remedy;
use crate::notation::row::{TextRow, all_cells, side_of_square};
use crate::rules::diagonals::touches;
use crate::rules::{Board, MAX_N, Mark, Puzzle, Square};

/// Returns whether a square grid holds the digits of diagonals.
pub(super) fn is_grid(rows: &[TextRow], options: ReadOptions) -> bool {
    if !are_diagonals(rows, options) {
        return false;
    }
    // A board of queens may mark its attacked squares with −1.
    let may_be_row_of_queens = |row: &TextRow| {
        row.count(|cell| cell == TextCell::Number(1)) < 2
            && !row.cells.contains(&TextCell::Number(2))
    };
    options.expects_diagonals() || !rows.iter().all(may_be_row_of_queens)
}

/// Returns whether one row holds the digits of a whole board of diagonals.
pub(crate) fn is_flat_array(row: &TextRow, options: ReadOptions) -> bool {
    let is_long_enough = options.expects_diagonals() || row.len() >= 9;
    is_long_enough && are_diagonals(slice::from_ref(row), options)
}

/// Returns whether cells are digits for diagonals. Unless diagonals are expected, that takes more
/// than a stray 2 or −1.
fn are_diagonals(rows: &[TextRow], options: ReadOptions) -> bool {
    if options.expects_diagonals() {
        let is_drawn_piece = |cell| matches!(cell, TextCell::Symbol('/' | '\\' | 'q' | 'n'));
        return all_cells(rows).any(TextCell::is_number) && !all_cells(rows).any(is_drawn_piece);
    }
    if options.puzzle.is_some() || !all_cells(rows).all(TextCell::is_diagonal_digit) {
        return false;
    }
    let count = |digit| all_cells(rows).filter(|&cell| cell == TextCell::Number(digit)).count();
    if count(2) > 0 {
        return count(2) > 2;
    }
    let fills_a_square = side_of_square(all_cells(rows).count()).is_some();
    fills_a_square && count(-1) > 0 && count(0) > 0 && count(0) + count(1) > 2
}

pub(super) fn read_grid(rows: &[TextRow], options: ReadOptions) -> CandidateResult {
    read(rows, rows.len(), "a grid of digits", options)
}

/// Reads the lecture's array, which may stop before the end of the board.
pub(crate) fn read_flat_array(row: &TextRow, options: ReadOptions) -> CandidateResult {
    let len = row.len();
    let smallest_n = (len - 1).isqrt() + 1;
    let n = options.n.unwrap_or(smallest_n);
    if len > n * n {
        return Err(ReadError::at(row.line, format!("{len} values do not fit a {n} × {n} board")));
    }
    let mut candidate = read(slice::from_ref(row), n, "the lecture’s flat array", options)?;
    if len < n * n {
        let cause =
            format!("{len} values are too few for {n} × {n}, so the last cells were left empty");
        candidate.add_note(Diagnostic::new(cause, Remedy::SetArraySize));
    }
    if !options.transpose && options.n.is_none() {
        let cause = "a flat array does not show its order, and was read row by row from the top";
        candidate.add_note(Diagnostic::new(cause, Remedy::TransposeArray));
    }
    Ok(candidate)
}

/// Which diagonal each digit stands for.
#[derive(Clone, Copy)]
struct DigitKey {
    /// The diagonal that 1 stands for.
    one: Mark,
    /// The digit for the other diagonal, which is 2 or −1.
    other_digit: i32,
}

impl DigitKey {
    fn other_diagonal(self) -> Mark {
        if self.one == Mark::Falling { Mark::Rising } else { Mark::Falling }
    }

    fn swapped(self) -> Self {
        Self { one: self.other_diagonal(), ..self }
    }

    /// Returns the diagonals of a board of size `n`, whose digits are in reading order.
    fn pieces(self, digits: &[i32], n: usize) -> Vec<(Square, Mark)> {
        let mut pieces = Vec::new();
        for (index, &digit) in digits.iter().enumerate() {
            let square = Square::from_index(index, n);
            if digit == 1 {
                pieces.push((square, self.one));
            } else if digit == self.other_digit {
                pieces.push((square, self.other_diagonal()));
            }
        }
        pieces
    }

    fn gives_valid_board(self, digits: &[i32], n: usize) -> bool {
        let board = Board::with_pieces(n, self.pieces(digits, n));
        touches(&board).next().is_none()
    }
}

/// Fills a board of size `n` with the cells of `rows`, in reading order.
fn read(rows: &[TextRow], n: usize, layout: &str, options: ReadOptions) -> CandidateResult {
    let line = rows[0].line;
    if n > MAX_N {
        return Err(ReadError::too_large(line));
    }
    let digits = digits_of(rows)?;
    // The lecture decides the cells in order, so its −1s come last.
    let has_early_minus = digits.windows(2).any(|two| two[0] == -1 && two[1] != -1);
    let has_two = digits.contains(&2);
    let is_minus_a_diagonal = has_early_minus && !has_two;
    let key = DigitKey {
        one: options.one.unwrap_or(Mark::Falling),
        other_digit: if is_minus_a_diagonal { -1 } else { 2 },
    };

    let read_as = format!(
        "{layout}, with 1 as {} and {} as {}",
        key.one.symbol(),
        key.other_digit,
        key.other_diagonal().symbol()
    );
    let mut candidate = BoardCandidate::new(line, n, read_as);
    candidate.puzzle = Some(Puzzle::Diagonals);
    for (square, mark) in key.pieces(&digits, n) {
        candidate.pieces.push((square, Some(mark)));
    }

    if !options.expects_diagonals() {
        candidate
            .add_note(Diagnostic::new("the digits suggest diagonals", Remedy::ConfirmDiagonals));
    }
    let is_surely_undecided = has_two && !has_early_minus;
    if is_minus_a_diagonal {
        candidate.add_note("there is no 2, so −1 was taken as a diagonal and not as undecided");
    } else if digits.contains(&-1) && !is_surely_undecided {
        candidate.add_note("−1 was taken as undecided, and not as a diagonal");
    }
    if options.one.is_none()
        && !key.gives_valid_board(&digits, n)
        && key.swapped().gives_valid_board(&digits, n)
    {
        let cause = "the board is valid if 1 stands for / instead";
        candidate.add_note(Diagnostic::new(cause, Remedy::SwapDiagonals));
    }
    Ok(candidate)
}

fn digits_of(rows: &[TextRow]) -> Result<Vec<i32>, ReadError> {
    let mut digits = Vec::new();
    for row in rows {
        for &cell in &row.cells {
            let Some(digit) = digit_of(cell) else {
                if row.len() == 1 {
                    return Err(ReadError::no_board(Some(row.line)));
                }
                let message = format!("unknown symbol {cell}; diagonals are −1, 0, 1 or 2");
                return Err(ReadError::at(row.line, message));
            };
            digits.push(digit);
        }
    }
    Ok(digits)
}

fn digit_of(cell: TextCell) -> Option<i32> {
    if cell.is_diagonal_digit() {
        cell.number()
    } else if cell.is_blank() || cell == TextCell::Symbol('.') {
        Some(0)
    } else {
        None
    }
}
