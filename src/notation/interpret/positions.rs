//! Reads a list of positions, such as `[1, 3, 0, 2]`, which gives a column for each row.

use super::{base, size};
use crate::notation::candidate::{BoardCandidate, CandidateResult};
use crate::notation::cell::{TextCell, fits_as_positions};
use crate::notation::diagnostic::Diagnostic;
use crate::notation::error::ReadError;
use crate::notation::options::ReadOptions;
use crate::notation::remedy::Remedy;
use crate::notation::row::{TextRow, commonest};
use crate::rules::{MAX_N, Square};

/// The position of a row that has no piece.
const NO_PIECE: i32 = -1;

/// Returns the base that more than half of these lists show. One file counts in one way.
pub(crate) fn usual_base(rows: &[TextRow]) -> Option<i32> {
    // Lists of under four numbers have a say only where there are no longer ones.
    let min_len = rows.iter().map(TextRow::len).max()?.min(4);
    let is_board = |row: &&TextRow| {
        row.len() >= min_len && !may_be_figure(row) && fits_as_positions(&row.cells)
    };
    let shown_base = |row: &TextRow| {
        let values: Vec<i32> = row.cells.iter().filter_map(|cell| cell.number()).collect();
        base::shown_by(&values, row.len())
    };
    let bases: Vec<i32> = rows.iter().filter(is_board).filter_map(shown_base).collect();
    let usual = commonest(bases.iter().copied())?;
    let votes = bases.iter().filter(|&&base| base == usual).count();
    (2 * votes > bases.len()).then_some(usual)
}

/// Recognises a line such as `rules: 1302`, whose number may be a permutation by chance.
pub(crate) fn may_be_figure(row: &TextRow) -> bool {
    let has_unnumbered_label = row.has_label() && row.label_number().is_none();
    row.len() == 4 && row.as_number.is_some() && has_unnumbered_label
}

/// Reads one list. `usual_base` is the base that the lists around it show.
pub(crate) fn read(
    row: &TextRow,
    usual_base: Option<i32>,
    options: ReadOptions,
) -> CandidateResult {
    // Three bare numbers are more likely statistics, since 3×3 has no solution to print.
    let is_short = row.len() < 4 && options.n.is_none() && !row.style.is_bracketed();
    let may_be_statistics = is_short || may_be_figure(row);
    match read_columns(row, usual_base, options) {
        Ok(candidate) => Ok(BoardCandidate { is_low_confidence: may_be_statistics, ..candidate }),
        Err(error) => Err(error.with_low_confidence(may_be_statistics || is_far_off(row, options))),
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
    if are_sat_literals(&values) {
        let message =
            "these are a SAT solver’s literals, which do not say how the squares are numbered";
        return Err(ReadError::at(line, message));
    }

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
        TextCell::Number(number) => Ok(number),
        TextCell::Bool(false) => Ok(NO_PIECE),
        TextCell::Blank => Err(ReadError::at(
            row.line,
            "an empty cell stands among numbers; write −1 among positions for a row with no piece, \
             or Q in a grid for each piece",
        )),
        TextCell::Bool(true)
        | TextCell::Symbol(_)
        | TextCell::ChessSquare { .. }
        | TextCell::Word(_) => {
            Err(ReadError::at(row.line, format!("unknown symbol among the positions: {cell}")))
        }
    };
    row.cells.iter().map(value).collect()
}

/// Recognises `-1 2 -3 -4 … 0`, which gives each variable in turn with a sign.
fn are_sat_literals(values: &[i32]) -> bool {
    let counts_up_with_signs =
        values.iter().zip(1..).all(|(&value, count)| value.unsigned_abs() == count || value == 0);
    counts_up_with_signs && values.iter().any(|&value| value < NO_PIECE)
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
    } else if value <= n * n {
        ReadError::at(line, format!("{cause}; squares that are numbered row by row are not read"))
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
