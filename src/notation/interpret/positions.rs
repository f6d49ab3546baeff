//! Reads a list of positions, such as `[1, 3, 0, 2]`, which gives a column for each row.

use std::collections::HashSet;

use super::{base, size};
use crate::notation::candidate::{BoardCandidate, CandidateResult};
use crate::notation::cell::{TextCell, fits_as_positions};
use crate::notation::diagnostic::Diagnostic;
use crate::notation::error::ReadError;
use crate::notation::options::ReadOptions;
use crate::notation::remedy::Remedy;
use crate::notation::row::{TextRow, commonest};
use crate::rules::{MAX_N, Square};
use crate::text::counted;

/// The position of a row that has no piece.
const NO_PIECE: i32 = -1;

/// Returns the base that more than half of these lists show. One file counts in one way.
pub(crate) fn usual_base(rows: &[TextRow]) -> Option<i32> {
    // Lists of under four numbers have a say only where there are no longer ones.
    let min_len = rows.iter().map(TextRow::len).max()?.min(4);
    let is_board = |row: &&TextRow| row.len() >= min_len && fits_as_positions(&row.cells);
    let shown_base = |row: &TextRow| {
        let values: Vec<i32> = row.cells.iter().filter_map(|cell| cell.number()).collect();
        base::shown_by(&values, row.len())
    };
    let bases: Vec<i32> = rows.iter().filter(is_board).filter_map(shown_base).collect();
    let usual = commonest(bases.iter().copied())?;
    let votes = bases.iter().filter(|&&base| base == usual).count();
    (2 * votes > bases.len()).then_some(usual)
}

/// Reads one list. `usual_base` is the base that the lists around it show.
pub(crate) fn read(
    row: &TextRow,
    usual_base: Option<i32>,
    options: ReadOptions,
) -> CandidateResult {
    // Three bare numbers are more likely statistics, since 3×3 has no solution to print.
    let may_be_statistics = row.len() < 4 && options.n.is_none() && !row.style.is_bracketed();
    match read_columns(row, usual_base, options) {
        Ok(candidate) => Ok(BoardCandidate { is_low_confidence: may_be_statistics, ..candidate }),
        Err(_) if is_far_off(row, options) => {
            Err(ReadError::no_board(Some(row.line)).with_low_confidence(true))
        }
        Err(error) => Err(error.with_low_confidence(may_be_statistics)),
    }
}

/// Returns whether the numbers are too far off the board to be a damaged one: half of them are off
/// it, or two are more than twice its size.
fn is_far_off(row: &TextRow, options: ReadOptions) -> bool {
    let n = options.n.unwrap_or(row.len());
    let fitting = row.count(|cell| cell.is_position_within(n));
    let huge = row.count(|cell| cell.number().is_some_and(|value| value / 2 > n as i32));
    2 * fitting <= row.len() || huge > 1
}

fn read_columns(row: &TextRow, usual_base: Option<i32>, options: ReadOptions) -> CandidateResult {
    let line = row.line;
    let values = values_of(row)?;
    let len = values.len();
    let stated_n = needed_stated_size(&values, options);
    let n = options.n.or(stated_n).unwrap_or(len);
    if n.max(len) > MAX_N {
        return Err(ReadError::too_large(line));
    }
    if len > n {
        return Err(ReadError::at(line, format!("{len} positions do not fit a {n} × {n} board")));
    }

    let base_of_neighbours = if len == n { usual_base } else { None };
    let known_base = options.base.or(base_of_neighbours).or_else(|| base::shown_by(&values, n));
    let base = known_base.unwrap_or(0);
    let read_as = format!("positions: a column for each row from the top, counted from {base}");
    let mut candidate = BoardCandidate::new(line, n, read_as);
    candidate.base = base;
    place_pieces(&mut candidate, &values, options)?;
    if options.n.is_none() && !options.expects_cover() {
        check_for_few_columns(&candidate)?;
    }

    if !candidate.pieces.is_empty() {
        base::add_note(&mut candidate, known_base, options);
    }
    if stated_n.is_some() {
        candidate.add_note(size::stated_size_note(n));
    }
    note_other_readings(&mut candidate, &values, options);
    Ok(candidate)
}

fn values_of(row: &TextRow) -> Result<Vec<i32>, ReadError> {
    let value = |&cell: &TextCell| match cell {
        TextCell::Number(number) if number != i32::MIN && number != i32::MAX => Ok(number),
        TextCell::Bool(false) => Ok(NO_PIECE),
        _ => Err(ReadError::at(row.line, format!("{cell} stands among the positions"))),
    };
    row.cells.iter().map(value).collect()
}

/// Refuses many queens in a few columns. The numbers are then the symbols of squares.
fn check_for_few_columns(candidate: &BoardCandidate) -> Result<(), ReadError> {
    let columns: HashSet<usize> = candidate.pieces.iter().map(|(square, _)| square.col).collect();
    let queens = candidate.pieces.len();
    if queens <= size::CHESSBOARD_N || queens < 3 * columns.len() {
        return Ok(());
    }
    let room = counted(columns.len(), "column");
    let cause = format!("as positions, these would be {queens} queens in {room}");
    Err(ReadError::at(candidate.line, cause))
}

/// Returns the size in the text's words, if the list is the start of a board that only it can hold.
fn needed_stated_size(values: &[i32], options: ReadOptions) -> Option<usize> {
    let stated_n = options.stated_n?;
    let highest = usize::try_from(*values.iter().max()?).ok()?;
    let is_needed = options.n.is_none() && highest > values.len();
    (is_needed && highest <= stated_n).then_some(stated_n)
}

fn place_pieces(
    candidate: &mut BoardCandidate,
    values: &[i32],
    options: ReadOptions,
) -> Result<(), ReadError> {
    let BoardCandidate { n, base, .. } = *candidate;
    for (row, &value) in values.iter().enumerate() {
        // Where the user says that columns count from 1, a 0 is a row with no piece too.
        if value == NO_PIECE || (value == 0 && options.base == Some(1)) {
            continue;
        }
        let Some(col) = base::to_index(value, base, n) else {
            return Err(off_board_error(candidate, value, values, options));
        };
        candidate.pieces.push((Square::new(row, col), None));
    }
    Ok(())
}

fn off_board_error(
    candidate: &BoardCandidate,
    value: i32,
    values: &[i32],
    options: ReadOptions,
) -> ReadError {
    let BoardCandidate { line, n, base, .. } = *candidate;
    let cause = format!("position {value} is off a {n} × {n} board counted from {base}");
    let Ok(value) = usize::try_from(value) else { return ReadError::at(line, cause) };
    let fits_other_base = value == 0 || (value == n && !values.contains(&0));
    if fits_other_base {
        ReadError::at(line, cause).with_remedy(Remedy::ChangeBase)
    } else if value <= MAX_N && options.n.is_none() {
        ReadError::at(line, cause).with_remedy(Remedy::EnlargeBoard)
    } else {
        ReadError::at(line, cause)
    }
}

/// Adds a note if the numbers are so small that they could be squares instead of positions.
fn note_other_readings(candidate: &mut BoardCandidate, values: &[i32], options: ReadOptions) {
    let are_signs = values.contains(&-1) && values.iter().all(|value| (-1..=1).contains(value));
    if are_signs && values.len() > 3 && options.puzzle.is_none() {
        let cause = "if −1, 0 and 1 stand for diagonals";
        candidate.add_note(Diagnostic::new(cause, Remedy::ReadAsDiagonals));
    }
    let are_binary = values.iter().all(|value| (0..=1).contains(value));
    if are_binary && values.len() > 2 && options.n.is_none() {
        let cause = "one line of 0 and 1 could also be a lone row of a grid";
        candidate.add_note(Diagnostic::new(cause, Remedy::ConfirmSize));
    }
}
