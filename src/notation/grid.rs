//! Which symbols of a square grid are pieces.

use super::cell::{Cell, Form, Meaning, Row, with_squares};
use super::{Draft, Hints, ReadError, digits};
use crate::rules::{MAX_N, Mark};

/// Reads N rows of N cells.
pub(super) fn read(rows: &[Row], hints: Hints) -> Result<Draft, ReadError> {
    let (line, n) = (rows[0].line, rows.len());
    if n > MAX_N {
        return Err(ReadError::too_large(line));
    }
    if digits::is_grid(rows, hints) {
        return digits::grid(rows, hints);
    }
    let census = census(rows, hints)?;
    let mut notes = Vec::new();
    let chosen = match hints.piece {
        Some(symbol) => Some(Cell::from_char(symbol.to_ascii_lowercase())),
        None => choose_piece(&census, n, &mut notes)?,
    };
    let mark = |cell: Cell| match cell.meaning() {
        Some(Meaning::Piece(mark)) if hints.piece.is_none() || chosen == Some(cell) => Some(mark),
        _ => (chosen == Some(cell)).then_some(Mark::Empty),
    };
    let pieces =
        with_squares(rows).filter_map(|(square, cell)| Some((square, mark(cell)?))).collect();
    let read_as = match chosen {
        Some(symbol) => format!("{}, with {symbol} as the piece", describe(rows, &census)),
        None => describe(rows, &census).into(),
    };
    Ok(Draft { notes, ..Draft::new(line, n, pieces, read_as) })
}

/// One of the different cells of a grid.
struct Entry {
    cell: Cell,
    times: usize,
    first_line: usize,
}

fn census(rows: &[Row], hints: Hints) -> Result<Vec<Entry>, ReadError> {
    let mut entries: Vec<Entry> = Vec::new();
    for (square, cell) in with_squares(rows) {
        let first_line = rows[square.row].line;
        if let Some(entry) = entries.iter_mut().find(|entry| entry.cell == cell) {
            entry.times += 1;
        } else if cell.meaning().is_some()
            || (hints.piece.is_some() && !cell.is_word() && entries.len() < 16)
        {
            entries.push(Entry { cell, times: 1, first_line });
        } else {
            let remedy = match cell {
                Cell::Number(-1 | 2) => "; if the digits are diagonals, pass --puzzle diagonals",
                Cell::Symbol(_) => "; if it is the piece, name it with --piece",
                _ => "",
            };
            return Err(ReadError::at(
                first_line,
                format!("unknown symbol in square {square}: {cell}{remedy}"),
            ));
        }
    }
    Ok(entries)
}

/// The symbol such as `x` that stands for a piece here, if the grid has no plainer one.
fn choose_piece(
    census: &[Entry],
    n: usize,
    notes: &mut Vec<String>,
) -> Result<Option<Cell>, ReadError> {
    let with = |test: fn(Meaning) -> bool| -> Vec<&Entry> {
        census.iter().filter(|entry| entry.cell.meaning().is_some_and(test)).collect()
    };
    let pieces = with(|meaning| matches!(meaning, Meaning::Piece(_)));
    let mut either = with(|meaning| meaning == Meaning::Either);
    let has_plain_empties = !with(|meaning| meaning == Meaning::Nothing).is_empty();
    either.sort_by_key(|entry| entry.times);
    let unclear = |entry: &Entry| {
        let message = format!(
            "{} could be a piece or an empty square; name the piece with --piece",
            entry.cell
        );
        Err(ReadError::at(entry.first_line, message))
    };
    let is_diagonal = |entry: &&Entry| matches!(entry.cell, Cell::Symbol('/' | '\\'));
    if pieces.len() > 1 && !pieces.iter().all(is_diagonal) {
        let odd = pieces.iter().min_by_key(|entry| entry.times).unwrap_or(&pieces[0]);
        if pieces.iter().any(|entry| entry.cell.meaning() != odd.cell.meaning()) {
            let message = format!(
                "{} does not go with the other pieces; name the piece with --piece",
                odd.cell
            );
            return Err(ReadError::at(odd.first_line, message));
        }
    }
    match (&either[..], pieces.is_empty(), has_plain_empties) {
        ([], ..) | ([_], false, false) => Ok(None),
        // Dark or attacked squares are many. A few are more likely a slip.
        ([rarest, ..], false, _) if rarest.times < n => unclear(rarest),
        ([.., commonest], false, _) => {
            notes.push(format!(
                "{} was taken as an empty square; --piece names the piece",
                commonest.cell
            ));
            Ok(None)
        }
        ([only], true, true) => Ok(Some(only.cell)),
        ([rarer, commoner], true, false) if rarer.times < commoner.times => {
            notes.push(format!(
                "{} was taken as the piece, being rarer than {}; --piece settles it",
                rarer.cell, commoner.cell
            ));
            Ok(Some(rarer.cell))
        }
        ([rarest, ..], ..) => unclear(rarest),
    }
}

fn describe(rows: &[Row], census: &[Entry]) -> &'static str {
    let has = |test: fn(&Cell) -> bool| census.iter().any(|entry| test(&entry.cell));
    match rows[0].form {
        Form::Nested | Form::Tuple if has(|cell| matches!(cell, Cell::Truth(_))) => {
            "a Python list of lists"
        }
        Form::Nested | Form::Tuple => "a list of rows",
        Form::List => "one list for each row",
        Form::Framed(_) => "a framed grid",
        Form::Separated => "a table of separated values",
        Form::Plain if has(|cell| matches!(cell, Cell::Symbol(_))) => "a grid of symbols",
        Form::Plain if has(|cell| matches!(cell, Cell::Truth(_))) => "a grid of true and false",
        Form::Plain => "a grid of 0 and 1",
    }
}
