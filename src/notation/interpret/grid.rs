//! Reads a square grid, by deciding which of its symbols are pieces.

use super::digits;
use crate::notation::candidate::{BoardCandidate, CandidateResult};
use crate::notation::cell::{Meaning, TextCell};
use crate::notation::diagnostic::Diagnostic;
use crate::notation::error::ReadError;
use crate::notation::options::ReadOptions;
use crate::notation::remedy::Remedy;
use crate::notation::row::{RowStyle, TextRow, cells_with_squares};
use crate::rules::{MAX_N, Square};

/// The most different cells that are counted. A grid with so many is refused in any case.
const MAX_COUNTED: usize = 64;
/// The most different cells that a grid may have when the user names the piece.
const MAX_WITH_NAMED_PIECE: usize = 16;

/// A grid with more different unknown cells than this is in another notation, and is not damaged.
const MAX_SLIPS: usize = 2;

/// How often one cell occurs in a grid, and where it first does.
struct CellCount {
    cell: TextCell,
    count: usize,
    first_square: Square,
    first_line: usize,
}

/// The decision about a grid's ambiguous symbols, such as `x`.
#[derive(Default)]
struct PieceChoice {
    /// The symbol that stands for a piece, if any does. The others are empty squares.
    piece: Option<TextCell>,
    note: Option<Diagnostic>,
}

/// Reads N rows of N cells.
pub(crate) fn read(rows: &[TextRow], options: ReadOptions) -> CandidateResult {
    let line = rows[0].line;
    let n = rows.len();
    if n > MAX_N {
        return Err(ReadError::too_large(line));
    }
    if digits::is_grid(rows, options) {
        return digits::read_grid(rows, options);
    }
    let counts = count_cells(rows);
    check_unknown_cells(&counts, options)?;
    let choice = match options.piece {
        Some(symbol) => PieceChoice {
            piece: Some(TextCell::from_char(symbol.to_ascii_lowercase())),
            note: None,
        },
        None => choose_piece(&counts, n)?,
    };

    let mut candidate = BoardCandidate::new(line, n, describe(rows[0].style, &counts));
    for (square, cell) in cells_with_squares(rows) {
        let is_chosen = choice.piece == Some(cell);
        // Where the user names the piece, even a `q` is an empty square.
        if is_chosen || (cell.is_piece() && options.piece.is_none()) {
            let mark = if let Some(Meaning::Piece(mark)) = cell.meaning() { mark } else { None };
            candidate.pieces.push((square, mark));
        }
    }
    if let Some(piece) = choice.piece {
        candidate.read_as += &format!(", with {piece} as the piece");
    }
    if let Some(note) = choice.note {
        candidate.add_note(note);
    }
    if rows[0].style == RowStyle::Spaced && candidate.pieces.len() < n {
        candidate
            .add_note("so few pieces barely show how wide a square is; write . for an empty one");
    }
    Ok(candidate)
}

/// Counts the different cells of a grid, in the order in which they first occur.
fn count_cells(rows: &[TextRow]) -> Vec<CellCount> {
    let mut counts: Vec<CellCount> = Vec::new();
    for (square, cell) in cells_with_squares(rows) {
        if let Some(known) = counts.iter_mut().find(|entry| entry.cell == cell) {
            known.count += 1;
        } else if counts.len() < MAX_COUNTED {
            let first_line = rows[square.row].line;
            counts.push(CellCount { cell, count: 1, first_square: square, first_line });
        }
    }
    counts
}

/// Refuses the first cell that has no known meaning, unless it can be the writer's own symbol.
fn check_unknown_cells(counts: &[CellCount], options: ReadOptions) -> Result<(), ReadError> {
    let unknown: Vec<&CellCount> =
        counts.iter().filter(|entry| !entry.cell.has_meaning()).collect();
    for entry in &unknown {
        let is_accepted = if options.piece.is_some() {
            !entry.cell.is_word() && counts.len() <= MAX_WITH_NAMED_PIECE
        } else {
            // A symbol of the writer's own, such as `R`, occurs again and again, and a slip once.
            entry.cell.is_symbol() && entry.count > 2 && counts.len() == 2 && unknown.len() == 1
        };
        if !is_accepted && unknown.len() > MAX_SLIPS {
            return Err(ReadError::no_board(Some(entry.first_line)));
        } else if !is_accepted {
            return Err(unknown_cell_error(entry, counts));
        }
    }
    Ok(())
}

fn unknown_cell_error(unknown: &CellCount, counts: &[CellCount]) -> ReadError {
    let CellCount { cell, first_square, first_line, .. } = *unknown;
    let may_be_diagonals =
        counts.iter().all(|entry| entry.cell.is_diagonal_digit() || entry.cell.is_blank());
    let cause = format!("unknown symbol in square {first_square}: {cell}");
    if may_be_diagonals {
        let cause = format!("{cause}; if the digits are diagonals");
        ReadError::at(first_line, cause).with_remedy(Remedy::ReadAsDiagonals)
    } else if cell.is_symbol() && counts.len() <= MAX_WITH_NAMED_PIECE {
        ReadError::at(first_line, cause).with_remedy(Remedy::NamePiece)
    } else {
        ReadError::at(first_line, cause)
    }
}

/// Decides what the ambiguous symbols stand for. The writer's own symbol counts as one of them.
fn choose_piece(counts: &[CellCount], n: usize) -> Result<PieceChoice, ReadError> {
    let mut pieces = Vec::new();
    let mut ambiguous = Vec::new();
    let mut has_plain_empties = false;
    for entry in counts {
        match entry.cell.meaning() {
            Some(Meaning::Piece(_)) => pieces.push(entry),
            Some(Meaning::Empty) => has_plain_empties = true,
            Some(Meaning::Ambiguous) | None => ambiguous.push(entry),
        }
    }
    check_pieces_agree(&pieces)?;
    ambiguous.sort_by_key(|entry| entry.count);

    let has_plain_pieces = !pieces.is_empty();
    match ambiguous[..] {
        [] => Ok(PieceChoice::default()),
        // The grid has pieces and one other symbol, which must be the empty square.
        [_] if has_plain_pieces && !has_plain_empties => Ok(PieceChoice::default()),
        _ if has_plain_pieces => take_as_empty(&ambiguous, n),
        [only] if has_plain_empties => take_as_piece(only, n),
        [rarer, commoner] if !has_plain_empties && rarer.count < commoner.count => {
            let cause = format!(
                "{} was taken as the piece, being rarer than {}",
                rarer.cell, commoner.cell
            );
            let note = Diagnostic::new(cause, Remedy::SettlePiece);
            Ok(PieceChoice { piece: Some(rarer.cell), note: Some(note) })
        }
        [rarest, ..] => Err(ambiguous_cell_error(rarest)),
    }
}

/// Refuses a grid that has pieces of different kinds, other than the two diagonals.
fn check_pieces_agree(pieces: &[&CellCount]) -> Result<(), ReadError> {
    let Some(rarest) = pieces.iter().min_by_key(|entry| entry.count) else { return Ok(()) };
    let are_diagonals =
        pieces.iter().all(|entry| matches!(entry.cell, TextCell::Symbol('/' | '\\')));
    let are_alike = pieces.iter().all(|entry| entry.cell.meaning() == rarest.cell.meaning());
    if are_diagonals || are_alike {
        return Ok(());
    }
    let cause = format!("{} does not go with the other pieces", rarest.cell);
    Err(ReadError::at(rarest.first_line, cause).with_remedy(Remedy::NamePiece))
}

/// Takes the ambiguous symbols of a grid that has plain pieces as dark or attacked squares. There
/// must be at least one, and the rarest must come first.
fn take_as_empty(ambiguous: &[&CellCount], n: usize) -> Result<PieceChoice, ReadError> {
    let rarest = ambiguous[0];
    let commonest = ambiguous[ambiguous.len() - 1];
    // Dark or attacked squares are many. A few are more likely a slip.
    if rarest.count < n {
        return Err(ambiguous_cell_error(rarest));
    }
    let cause = format!("{} was taken as an empty square", commonest.cell);
    let note = Diagnostic::new(cause, Remedy::SettlePiece);
    Ok(PieceChoice { piece: None, note: Some(note) })
}

/// Takes the only symbol among plain empty squares as the piece.
fn take_as_piece(only: &CellCount, n: usize) -> Result<PieceChoice, ReadError> {
    let piece = Some(only.cell);
    if only.cell.has_meaning() {
        return Ok(PieceChoice { piece, note: None });
    }
    // The writer's own symbol is a guess, and a poor one if it fills most of the board.
    if 2 * only.count > n * n {
        return Err(ambiguous_cell_error(only));
    }
    let cause = format!("{} was taken as the piece", only.cell);
    let note = Diagnostic::new(cause, Remedy::SettlePiece);
    Ok(PieceChoice { piece, note: Some(note) })
}

fn ambiguous_cell_error(entry: &CellCount) -> ReadError {
    let cause = format!("{} could be a piece or an empty square", entry.cell);
    ReadError::at(entry.first_line, cause).with_remedy(Remedy::NamePiece)
}

/// Names the notation of a grid, in words that can follow "Read as".
fn describe(style: RowStyle, counts: &[CellCount]) -> &'static str {
    let has_bools = counts.iter().any(|entry| entry.cell.is_bool());
    let has_symbols = counts.iter().any(|entry| entry.cell.is_symbol());
    match style {
        RowStyle::Nested | RowStyle::Tuple if has_bools => "a Python list of lists",
        RowStyle::Nested | RowStyle::Tuple => "a list of rows",
        RowStyle::List => "one list for each row",
        RowStyle::Framed { .. } => "a framed grid",
        RowStyle::Separated => "a table of separated values",
        RowStyle::Spaced => "a grid with spaces for empty squares",
        RowStyle::Plain | RowStyle::Named if has_symbols => "a grid of symbols",
        RowStyle::Plain | RowStyle::Named if has_bools => "a grid of true and false",
        RowStyle::Plain | RowStyle::Named => "a grid of 0 and 1",
    }
}
