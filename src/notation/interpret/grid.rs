//! Which symbols of a square grid are pieces.

use super::digits;
use crate::notation::cell::{Meaning, RowStyle, TextCell, TextRow, with_squares};
use crate::notation::{Candidate, Hints, ReadError};
use crate::rules::{MAX_N, Mark, Square};

/// Reads N rows of N cells.
pub(crate) fn read(rows: &[TextRow], hints: Hints) -> Result<Candidate, ReadError> {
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
        Some(symbol) => Some(TextCell::from_char(symbol.to_ascii_lowercase())),
        None => choose_piece(&census, n, &mut notes)?,
    };
    let mark = |cell: TextCell| match cell.meaning() {
        Some(Meaning::Piece(mark)) if hints.piece.is_none() || chosen == Some(cell) => Some(mark),
        _ => (chosen == Some(cell)).then_some(Mark::Empty),
    };
    let pieces: Vec<_> =
        with_squares(rows).filter_map(|(square, cell)| Some((square, mark(cell)?))).collect();
    if rows[0].form == RowStyle::Spaced && pieces.len() < n {
        notes.push(
            "so few pieces barely show how wide a square is; write . for an empty one".into(),
        );
    }
    let read_as = match chosen {
        Some(symbol) => format!("{}, with {symbol} as the piece", describe(rows, &census)),
        None => describe(rows, &census).into(),
    };
    Ok(Candidate { notes, ..Candidate::new(line, n, pieces, read_as) })
}

/// One of the different cells of a grid.
struct Entry {
    cell: TextCell,
    times: usize,
    first: Square,
    first_line: usize,
}

fn census(rows: &[TextRow], hints: Hints) -> Result<Vec<Entry>, ReadError> {
    let mut entries: Vec<Entry> = Vec::new();
    for (square, cell) in with_squares(rows) {
        match entries.iter().position(|entry| entry.cell == cell) {
            Some(known) => entries[known].times += 1,
            None if entries.len() < 64 => entries.push(Entry {
                cell,
                times: 1,
                first: square,
                first_line: rows[square.row].line,
            }),
            None => {}
        }
    }
    // A symbol of the writer's own, such as `R`, stands again and again, where a slip stands once.
    let unknown = Vec::from_iter(entries.iter().filter(|entry| entry.cell.meaning().is_none()));
    let is_accepted = |entry: &&Entry| match entry.cell {
        cell if hints.piece.is_some() => !cell.is_word() && entries.len() <= 16,
        cell => {
            matches!(cell, TextCell::Symbol(_))
                && entry.times > 2
                && entries.len() == 2
                && unknown.len() == 1
        }
    };
    let Some(Entry { cell, first, first_line, .. }) =
        unknown.iter().copied().find(|entry| !is_accepted(entry))
    else {
        return Ok(entries);
    };
    let are_digits = entries
        .iter()
        .all(|entry| matches!(entry.cell, TextCell::Number(-1..=2) | TextCell::Blank));
    let remedy = match cell {
        TextCell::Number(_) if are_digits => {
            "; if the digits are diagonals, pass --puzzle diagonals"
        }
        TextCell::Symbol(_) if entries.len() <= 16 => {
            "; --piece names the piece, and makes the rest empty"
        }
        _ => "",
    };
    Err(ReadError::at(*first_line, format!("unknown symbol in square {first}: {cell}{remedy}")))
}

/// The symbol such as `x` that stands for a piece here, if the grid has no plainer one.
fn choose_piece(
    census: &[Entry],
    n: usize,
    notes: &mut Vec<String>,
) -> Result<Option<TextCell>, ReadError> {
    let with = |test: fn(Meaning) -> bool| -> Vec<&Entry> {
        census
            .iter()
            .filter(|entry| test(entry.cell.meaning().unwrap_or(Meaning::Either)))
            .collect()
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
    let is_diagonal = |entry: &&Entry| matches!(entry.cell, TextCell::Symbol('/' | '\\'));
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
        ([only], true, true) if only.cell.meaning().is_none() => {
            notes.push(format!("{} was taken as the piece; --piece settles it", only.cell));
            if 2 * only.times > n * n { unclear(only) } else { Ok(Some(only.cell)) }
        }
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

fn describe(rows: &[TextRow], census: &[Entry]) -> &'static str {
    let has = |test: fn(&TextCell) -> bool| census.iter().any(|entry| test(&entry.cell));
    match rows[0].form {
        RowStyle::Nested | RowStyle::Tuple if has(|cell| matches!(cell, TextCell::Truth(_))) => {
            "a Python list of lists"
        }
        RowStyle::Nested | RowStyle::Tuple => "a list of rows",
        RowStyle::List => "one list for each row",
        RowStyle::Framed(_) => "a framed grid",
        RowStyle::Separated => "a table of separated values",
        RowStyle::Spaced => "a grid with spaces for empty squares",
        _ if has(|cell| matches!(cell, TextCell::Symbol(_))) => "a grid of symbols",
        _ if has(|cell| matches!(cell, TextCell::Truth(_))) => "a grid of true and false",
        _ => "a grid of 0 and 1",
    }
}
