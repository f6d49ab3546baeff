//! Diagonals written as numbers: the lecture's −1, 0, 1 and 2, or −1, 0 and 1 by slope.

use crate::notation::cell::{TextCell, TextRow, with_squares};
use crate::notation::{Candidate, Hints, ReadError};
use crate::rules::diagonals::touches;
use crate::rules::{Board, MAX_N, Mark, Puzzle, Square};

/// Whether some cells are diagonals. Unless that is expected, it takes more than a stray 2 or −1.
fn are_diagonals(cells: impl Iterator<Item = TextCell> + Clone, hints: Hints) -> bool {
    if hints.expects_diagonals() {
        return cells.clone().any(|cell| cell.number().is_some())
            && !cells.clone().any(|cell| matches!(cell, TextCell::Symbol('/' | '\\' | 'q' | 'n')));
    }
    let is_digit = |cell: TextCell| cell.number().is_some_and(|digit| (-1..=2).contains(&digit));
    let count = |digit| cells.clone().filter(|&cell| cell == TextCell::Number(digit)).count();
    let is_signed = || {
        let all = cells.clone().count();
        all.isqrt().pow(2) == all
            && count(2) == 0
            && count(-1) > 0
            && count(0) > 0
            && count(1) + count(0) > 2
    };
    hints.puzzle.is_none() && cells.clone().all(is_digit) && (count(2) > 2 || is_signed())
}

pub(crate) fn is_grid(rows: &[TextRow], hints: Hints) -> bool {
    let cells = || rows.iter().flat_map(|row| row.cells.iter().copied());
    // A board of queens may mark its attacked squares with −1.
    let has_one_queen =
        |row: &TextRow| row.cells.iter().filter(|&&cell| cell == TextCell::Number(1)).count() < 2;
    let may_be_queens =
        rows.iter().all(has_one_queen) && !cells().any(|cell| cell == TextCell::Number(2));
    are_diagonals(cells(), hints) && (hints.expects_diagonals() || !may_be_queens)
}

pub(crate) fn is_flat_array(row: &TextRow, hints: Hints) -> bool {
    (hints.expects_diagonals() || row.len() >= 9) && are_diagonals(row.cells.iter().copied(), hints)
}

pub(crate) fn grid(rows: &[TextRow], hints: Hints) -> Result<Candidate, ReadError> {
    let cells: Vec<_> =
        with_squares(rows).map(|(square, cell)| (rows[square.row].line, cell)).collect();
    read(&cells, rows.len(), "a grid of digits", hints)
}

pub(crate) fn flat(row: &TextRow, hints: Hints) -> Result<Candidate, ReadError> {
    let len = row.len();
    let n = hints.n.unwrap_or((len - 1).isqrt() + 1);
    if len > n * n {
        return Err(ReadError::at(row.line, format!("{len} values do not fit a {n} × {n} board")));
    }
    let cells: Vec<_> = row.cells.iter().map(|&cell| (row.line, cell)).collect();
    let mut draft = read(&cells, n, "the lecture’s flat array", hints)?;
    if len < n * n {
        draft.notes.push(format!(
            "{len} values are too few for {n} × {n}, so the last cells were left empty; -n sets the size"
        ));
    }
    if !hints.transpose && hints.n.is_none() {
        let note = "a flat array does not show its order, and was read row by row from the top; \
                    --transpose reads it column by column";
        draft.notes.push(note.into());
    }
    Ok(draft)
}

/// `cells` are in reading order, each with its line.
fn read(
    cells: &[(usize, TextCell)],
    n: usize,
    layout: &str,
    hints: Hints,
) -> Result<Candidate, ReadError> {
    let line = cells[0].0;
    if n > MAX_N {
        return Err(ReadError::too_large(line));
    }
    let digit = |&(line, cell): &(usize, TextCell)| match cell {
        TextCell::Number(digit @ -1..=2) => Ok(digit),
        TextCell::Blank | TextCell::Symbol('.') => Ok(0),
        _ => {
            Err(ReadError::at(line, format!("unknown symbol {cell}; diagonals are −1, 0, 1 or 2")))
        }
    };
    let digits: Vec<i32> = cells.iter().map(digit).collect::<Result<_, _>>()?;
    // The lecture decides cells in order, so its −1s come last.
    let has_early_minus = digits.iter().skip_while(|&&digit| digit != -1).any(|&digit| digit != -1);
    let other_digit = if has_early_minus && !digits.contains(&2) { -1 } else { 2 };
    let pieces_with = |one: Mark| -> Vec<(Square, Mark)> {
        let mark =
            |digit| [(1, one), (other_digit, opposite(one))].into_iter().find(|&(d, _)| d == digit);
        let numbered = digits.iter().enumerate();
        numbered
            .filter_map(|(index, &digit)| Some((Square::from_index(index, n), mark(digit)?.1)))
            .collect()
    };
    let one = hints.one.unwrap_or(Mark::Falling);
    let (symbol, other_symbol) = (one.symbol(), opposite(one).symbol());
    let read_as = format!("{layout}, with 1 as {symbol} and {other_digit} as {other_symbol}");
    let mut draft = Candidate::new(line, n, pieces_with(one), read_as);
    draft.puzzle = Some(Puzzle::Diagonals);

    let mut note = |applies: bool, note: &str| draft.notes.extend(applies.then(|| note.into()));
    note(
        !hints.expects_diagonals(),
        "the digits suggest diagonals; --puzzle diagonals confirms it",
    );
    note(other_digit == -1, "there is no 2, so −1 was taken as a diagonal and not as undecided");
    note(
        other_digit == 2 && digits.contains(&-1) && (has_early_minus || !digits.contains(&2)),
        "−1 was taken as undecided, and not as a diagonal",
    );
    let is_valid = |one| touches(&Board::with_pieces(n, pieces_with(one))).next().is_none();
    note(
        hints.one.is_none() && !is_valid(one) && is_valid(opposite(one)),
        "the board is valid if 1 stands for / instead; pass --one slash to read it so",
    );
    Ok(draft)
}

fn opposite(diagonal: Mark) -> Mark {
    if diagonal == Mark::Falling { Mark::Rising } else { Mark::Falling }
}
