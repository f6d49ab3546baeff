//! Boards that list where the pieces are: positions, coordinate pairs and chess squares.

use std::collections::HashSet;

use crate::notation::cell::{RowStyle, TextCell, TextRow, commonest, fits_as_positions};
use crate::notation::{Candidate, Hints, ReadError};
use crate::rules::{MAX_N, Mark, Puzzle, Square};

/// Whether a list of `n` positions counts from 0 or from 1, if its values show it.
fn evident_base(values: impl Iterator<Item = i32> + Clone, n: usize) -> Option<i32> {
    let has = |value: i32| values.clone().any(|other| other == value);
    if has(0) { Some(0) } else { has(n as i32).then_some(1) }
}

/// The base that most of these position lists show. A file does not change its mind.
pub(crate) fn usual_base(rows: &[TextRow]) -> Option<i32> {
    let base =
        |row: &TextRow| evident_base(row.cells.iter().filter_map(|cell| cell.number()), row.len());
    let shortest = rows.iter().map(TextRow::len).max().unwrap_or(0).min(4);
    let is_board = |row: &&TextRow| {
        row.len() >= shortest && !may_be_a_figure(row) && fits_as_positions(&row.cells)
    };
    let bases: Vec<i32> = rows.iter().filter(is_board).filter_map(base).collect();
    commonest(bases.iter().copied())
        .filter(|&base| 2 * bases.iter().filter(|&&b| b == base).count() > bases.len())
}

/// `rules: 1302` is a permutation by chance.
pub(crate) fn may_be_a_figure(row: &TextRow) -> bool {
    row.len() == 4 && row.as_number.is_some() && row.has_label && row.label.is_none()
}

const UNCLEAR_BASE: &str =
    "the numbers do not show whether they count from 0 or from 1; --base settles it";

const GUESSED_BASE: &str = "the numbers were taken to count from 1; --base settles it";

fn base_note(known_base: Option<i32>, hints: Hints) -> Option<String> {
    match known_base {
        None => Some(UNCLEAR_BASE.into()),
        Some(1) if hints.base.is_none() => Some(GUESSED_BASE.into()),
        Some(_) => None,
    }
}

/// Numbers that are mostly off the board are more likely statistics than a damaged board, and so
/// are three bare ones, since 3×3 has no solution to print.
pub(crate) fn positions(
    row: &TextRow,
    usual_base: Option<i32>,
    hints: Hints,
) -> Result<Candidate, ReadError> {
    let n = hints.n.unwrap_or(row.len()) as i32;
    let fitting =
        row.cells.iter().filter(|cell| cell.number().is_some_and(|at| (-1..=n).contains(&at)));
    let is_short = row.len() < 4 && hints.n.is_none() && !row.is_bracketed();
    let far_off = row.cells.iter().filter(|cell| cell.number().is_some_and(|at| at / 2 > n));
    let is_short = is_short || may_be_a_figure(row);
    let is_low_confidence = is_short || 2 * fitting.count() <= row.len() || far_off.count() > 1;
    let draft =
        columns(row, usual_base, hints).map_err(|error| error.faint_if(is_low_confidence))?;
    Ok(Candidate { is_low_confidence: is_short, ..draft })
}

/// One column for each row; a number below the first column is a row with no piece.
fn columns(row: &TextRow, usual_base: Option<i32>, hints: Hints) -> Result<Candidate, ReadError> {
    let (line, len) = (row.line, row.len());
    let number = |cell: &TextCell| match cell {
        TextCell::Number(number) => Ok(*number),
        TextCell::Truth(false) => Ok(-1),
        TextCell::Blank => Err(ReadError::at(
            line,
            "an empty cell stands among numbers; write −1 among positions for a row with no piece, or Q in a grid for each piece",
        )),
        _ => Err(ReadError::at(line, format!("unknown symbol among the positions: {cell}"))),
    };
    let values: Vec<i32> = row.cells.iter().map(number).collect::<Result<_, _>>()?;
    let is_signed_count =
        values.iter().zip(1..).all(|(value, count)| value.unsigned_abs() == count || *value == 0);
    if is_signed_count && values.iter().any(|&value| value < -1) {
        return Err(ReadError::at(
            line,
            "these are a SAT solver’s literals, which do not say how the squares are numbered",
        ));
    }
    let most = values.iter().max().map_or(0, |&most| most.max(0) as usize);
    let stated = hints.stated_n.filter(|&stated| most > len && stated >= most);
    let n = hints.n.or(stated).unwrap_or(len);
    if n.max(len) > MAX_N {
        return Err(ReadError::too_large(line));
    }
    if len > n {
        return Err(ReadError::at(line, format!("{len} positions do not fit a {n} × {n} board")));
    }
    let own_base = || evident_base(values.iter().copied(), n);
    let known_base = hints.base.or(usual_base.filter(|_| len == n)).or_else(own_base);
    let base = known_base.unwrap_or(0);
    let mut pieces = Vec::new();
    for (index, &value) in values.iter().enumerate() {
        if value == -1 || (value == 0 && hints.base == Some(1)) {
            continue;
        }
        let Some(col) = on_board(value, base, n) else {
            let remedy = match value {
                _ if value == 0 || (value == n as i32 && !values.contains(&0)) => {
                    "; --base sets the first column"
                }
                1..=1000 if hints.n.is_none() => "; -n sets the size",
                1.. if value as usize <= n * n => {
                    "; squares that are numbered row by row are not read"
                }
                _ => "",
            };
            let message =
                format!("position {value} is off a {n} × {n} board counted from {base}{remedy}");
            return Err(ReadError::at(line, message));
        };
        pieces.push((Square::new(index, col), Mark::Empty));
    }
    let read_as = format!("positions: a column for each row from the top, counted from {base}");
    let mut draft = Candidate { base, ..Candidate::new(line, n, pieces, read_as) };
    draft.notes.extend(base_note(known_base, hints).filter(|_| !draft.pieces.is_empty()));
    draft.notes.extend(stated.filter(|_| hints.n.is_none()).map(stated_note));
    if hints.puzzle.is_none()
        && len > 3
        && values.contains(&-1)
        && values.iter().all(|value| value.unsigned_abs() < 2)
    {
        draft.notes.push("if −1, 0 and 1 stand for diagonals, pass --puzzle diagonals".into());
    }
    if hints.n.is_none() && len > 2 && values.iter().all(|value| (0..=1).contains(value)) {
        draft.notes.push(
            "one line of 0 and 1 could also be a lone row of a grid; -n confirms the size".into(),
        );
    }
    Ok(draft)
}

pub(crate) fn pairs(rows: &[TextRow], hints: Hints) -> Result<Candidate, ReadError> {
    let pair = |row: &TextRow| match row.cells[..] {
        [TextCell::Number(a), TextCell::Number(b)] => Ok([a, b]),
        _ => Err(ReadError::at(row.line, "this is not a pair of numbers like the others")),
    };
    let pairs: Vec<[i32; 2]> = rows.iter().map(pair).collect::<Result<_, _>>()?;
    let values = pairs.as_flattened().iter().copied();
    let size = hints.n.or((pairs.len() > 3).then_some(pairs.len())).or(hints.stated_n);
    let known_base = hints
        .base
        .or_else(|| evident_base(values.clone(), size.unwrap_or(Puzzle::Queens.classic_n())));
    let base = known_base.unwrap_or(0);
    let extent =
        values.max().map_or(0, |max| (i64::from(max) + 1 - i64::from(base)).max(0) as usize);
    let mut draft = sized(
        rows,
        pairs.len(),
        extent,
        format!("(row, column) pairs counted from {base}"),
        hints,
    )?;
    let n = draft.n;
    let squares = rows.iter().zip(pairs).map(|(row, [a, b])| {
        let square = on_board(a, base, n).zip(on_board(b, base, n));
        (
            row.line,
            format!("({a}, {b})"),
            square.map(|(row, col)| Square::new(row, col)),
            Mark::Empty,
        )
    });
    place_all(&mut draft, squares)?;
    draft.notes.extend(base_note(known_base, hints));
    // A table of sizes and counts is pairs too.
    let is_sparse = hints.n.is_none() && extent > 8.max(2 * rows.len()) && !rows[0].is_bracketed();
    (draft.base, draft.is_low_confidence) = (base, is_sparse);
    if !hints.transpose && hints.base.is_none() && rows[0].form != RowStyle::Named {
        let note = "pairs do not show their order; if they are x, y with the column first, pass --transpose";
        draft.notes.push(note.into());
    }
    Ok(draft)
}

pub(crate) fn places(rows: &[TextRow], hints: Hints) -> Result<Candidate, ReadError> {
    let mut places = Vec::new();
    for (line, &cell) in rows.iter().flat_map(|row| row.cells.iter().map(|cell| (row.line, cell))) {
        match cell {
            TextCell::Place { file, rank, mark } => {
                places.push((line, cell, usize::from(file), usize::from(rank), mark))
            }
            TextCell::Blank => {}
            _ => {
                return Err(ReadError::at(
                    line,
                    format!("unknown symbol among the squares: {cell}"),
                ));
            }
        }
    }
    let extent =
        places.iter().map(|&(_, _, file, rank, _)| rank.max(file + 1)).max().unwrap_or_default();
    let mut draft = sized(
        rows,
        places.len(),
        extent,
        "chess squares, with a1 at the bottom left".into(),
        hints,
    )?;
    let n = draft.n;
    let squares = places.into_iter().map(|(line, cell, file, rank, mark)| {
        let square = (file < n && (1..=n).contains(&rank)).then(|| Square::new(n - rank, file));
        (line, cell.to_string(), square, mark)
    });
    place_all(&mut draft, squares)?;
    Ok(draft)
}

fn on_board(value: i32, base: i32, n: usize) -> Option<usize> {
    usize::try_from(i64::from(value) - i64::from(base)).ok().filter(|&index| index < n)
}

/// An empty board for `count` pieces that reach `extent` squares out. A list does not state its size.
fn sized(
    rows: &[TextRow],
    count: usize,
    extent: usize,
    read_as: String,
    hints: Hints,
) -> Result<Candidate, ReadError> {
    let is_cover = hints.puzzle.or(hints.likely_puzzle).is_some_and(Puzzle::is_cover);
    let is_full = count == extent && count > 3 && !is_cover;
    let stated = hints.stated_n.filter(|&stated| stated >= extent && !is_full);
    let n = hints.n.or(stated).unwrap_or(if is_full {
        extent
    } else {
        extent.max(Puzzle::Queens.classic_n())
    });
    if n > MAX_N {
        return Err(ReadError::too_large(rows[0].line)
            .faint_if(!rows[0].is_bracketed() && rows[0].is_pair()));
    }
    let are_queens = !is_cover
        && rows[0]
            .cells
            .iter()
            .all(|cell| !matches!(cell, TextCell::Place { mark: Mark::Knight, .. }));
    if are_queens && hints.n.is_none() && extent > 3 && count >= 2 * extent {
        let message = format!(
            "{count} queens on {extent} rows are too many for one board; put each board on a line of its own, or confirm it with -n, or with --puzzle if they are not queens"
        );
        return Err(ReadError::at(rows[0].line, message));
    }
    let mut draft = Candidate::new(rows[0].line, n, Vec::new(), read_as);
    let assumed = format!("the text does not give the size, so {n} × {n} was assumed; -n sets it");
    draft
        .notes
        .extend((hints.n.is_none() && !is_full).then(|| stated.map_or(assumed, stated_note)));
    Ok(draft)
}

fn stated_note(n: usize) -> String {
    format!("the size {n} × {n} was taken from the words above; -n sets it")
}

/// Each piece comes with its line, its name in the text, and its square if it is on the board.
fn place_all(
    draft: &mut Candidate,
    pieces: impl Iterator<Item = (usize, String, Option<Square>, Mark)>,
) -> Result<(), ReadError> {
    let n = draft.n;
    let mut taken = HashSet::new();
    for (line, name, square, mark) in pieces {
        let remedy = if name.contains('-') { "" } else { "; -n sets the size" };
        let off_board = || ReadError::at(line, format!("{name} is off a {n} × {n} board{remedy}"));
        let square = square.ok_or_else(off_board)?;
        if !taken.insert(square) {
            return Err(ReadError::at(line, format!("{name} is listed twice")));
        }
        draft.pieces.push((square, mark));
    }
    Ok(())
}
