//! Reads boards that name the square of each piece, as (row, column) pairs or as chess squares.

use std::collections::HashSet;

use super::base;
use super::size::{self, CHESSBOARD_N};
use crate::notation::candidate::{BoardCandidate, CandidateResult};
use crate::notation::cell::TextCell;
use crate::notation::diagnostic::Diagnostic;
use crate::notation::error::ReadError;
use crate::notation::options::ReadOptions;
use crate::notation::remedy::Remedy;
use crate::notation::row::{RowStyle, TextRow};
use crate::rules::{Mark, Square};

/// One piece of a list.
struct ListedPiece {
    line: usize,
    /// The square as the text names it, for error messages.
    name: String,
    /// The square, or `None` if it is off the board.
    square: Option<Square>,
    mark: Option<Mark>,
}

/// Reads one board from rows that are each a pair of numbers.
pub(crate) fn read_pairs(rows: &[TextRow], options: ReadOptions) -> CandidateResult {
    let pairs: Vec<[i32; 2]> = rows.iter().map(numbers_of_pair).collect::<Result<_, _>>()?;
    let values = pairs.as_flattened();
    let known_base =
        options.base.or_else(|| base::shown_by(values, likely_size(pairs.len(), options)));
    let base = known_base.unwrap_or(0);
    let extent = extent_of(values, base);

    let read_as = format!("(row, column) pairs counted from {base}");
    let mut candidate = size::empty_board(&rows[0], pairs.len(), extent, &read_as, options)?;
    candidate.base = base;
    let n = candidate.n;
    let square_at =
        |row, col| Some(Square::new(base::to_index(row, base, n)?, base::to_index(col, base, n)?));
    let pieces = rows.iter().zip(&pairs).map(|(text_row, &[row, col])| ListedPiece {
        line: text_row.line,
        name: format!("({}, {})", text_row.cells[0], text_row.cells[1]),
        square: square_at(row, col),
        mark: None,
    });
    place_pieces(&mut candidate, pieces)?;

    // A table of sizes and counts is pairs too, but they lie far apart.
    let is_sparse = extent > CHESSBOARD_N.max(2 * pairs.len());
    candidate.is_low_confidence = is_sparse && options.n.is_none() && !rows[0].style.is_bracketed();
    let is_size_known = options.n.is_some() || options.stated_n == Some(n);
    candidate.has_guessed_size_and_base =
        !is_size_known && options.base.is_none() && !values.contains(&0);
    base::add_note(&mut candidate, known_base, options);
    if !options.transpose && options.base.is_none() && rows[0].style != RowStyle::Named {
        candidate
            .add_note(Diagnostic::new("pairs do not show their order", Remedy::TransposePairs));
    }
    Ok(candidate)
}

fn numbers_of_pair(row: &TextRow) -> Result<[i32; 2], ReadError> {
    match row.cells[..] {
        [TextCell::Number(first), TextCell::Number(second)] => Ok([first, second]),
        _ => Err(ReadError::at(row.line, "this is not a pair of numbers like the others")),
    }
}

/// Guesses the size before the base is known. Four or more pairs are likely one for each row.
fn likely_size(pair_count: usize, options: ReadOptions) -> usize {
    match options.n {
        Some(n) => n,
        None if pair_count > 3 => pair_count,
        None => options.stated_n.unwrap_or(CHESSBOARD_N),
    }
}

/// Returns the size of the smallest board that has all of some rows and columns.
fn extent_of(values: &[i32], base: i32) -> usize {
    let Some(&highest) = values.iter().max() else { return 0 };
    let extent = i64::from(highest) - i64::from(base) + 1;
    extent.max(0) as usize
}

/// Reads one board from rows of squares such as `b4` and `Nc3`.
pub(crate) fn read_chess_squares(rows: &[TextRow], options: ReadOptions) -> CandidateResult {
    let mut squares = Vec::new();
    for row in rows {
        for &cell in row.cells.iter().filter(|cell| !cell.is_blank()) {
            let TextCell::ChessSquare { file, rank, mark } = cell else {
                return Err(ReadError::at(row.line, format!("{cell} stands among the squares")));
            };
            let name = cell.to_string();
            let piece = ListedPiece { line: row.line, name, square: None, mark };
            squares.push((usize::from(file), usize::from(rank), piece));
        }
    }
    let extent = squares.iter().map(|&(file, rank, _)| rank.max(file + 1)).max().unwrap_or(0);
    let read_as = "chess squares, with a1 at the bottom left";
    let mut candidate = size::empty_board(&rows[0], squares.len(), extent, read_as, options)?;
    let n = candidate.n;
    let pieces = squares.into_iter().map(|(file, rank, piece)| {
        let is_on_board = file < n && (1..=n).contains(&rank);
        ListedPiece { square: is_on_board.then(|| Square::new(n - rank, file)), ..piece }
    });
    place_pieces(&mut candidate, pieces)?;
    Ok(candidate)
}

/// Adds pieces to a board, and refuses one that is off the board or is listed twice.
fn place_pieces(
    candidate: &mut BoardCandidate,
    pieces: impl Iterator<Item = ListedPiece>,
) -> Result<(), ReadError> {
    let n = candidate.n;
    let mut occupied = HashSet::new();
    for ListedPiece { line, name, square, mark } in pieces {
        let Some(square) = square else {
            let error = ReadError::at(line, format!("{name} is off a {n} × {n} board"));
            // No size helps a negative number.
            let is_negative = name.contains('-');
            return Err(if is_negative { error } else { error.with_remedy(Remedy::EnlargeBoard) });
        };
        let is_new = occupied.insert(square);
        if !is_new {
            return Err(ReadError::at(line, format!("{name} is listed twice")));
        }
        candidate.pieces.push((square, mark));
    }
    Ok(())
}
