//! Reads a stop's `size` and `board`.

use super::entries::{Entries, Entry};
use super::lines::{LessonLine, normalise};
use crate::app::lesson::stop::Mistake;
use crate::app::position::sizes;
use crate::rules::{Board, Mark, Puzzle, Square};
use crate::text::{counted, printable};

const MAX_N: usize = 100;

pub(super) fn read_board(entries: &mut Entries, puzzle: Puzzle) -> Result<Board, Mistake> {
    let least = *sizes(puzzle).start();
    let size = entries.take_number("size", least as u64..=MAX_N as u64)?.map(|n| n as usize);
    let Some(entry) = entries.take("board") else {
        return Ok(Board::new(size.unwrap_or(puzzle.classic_n())));
    };
    if !entry.value.is_empty() {
        return Err(Mistake::new(entry.line, "the rows of a board go on the lines under “board:”"));
    }

    // A stray line changes the number of rows, so it has to be found before they are counted.
    let rows = entry.rows.iter().map(|&row| read_row(row, puzzle));
    let rows: Vec<Vec<Mark>> = rows.collect::<Result<_, _>>()?;
    let n = rows.len();
    let has_wrong_count = |wanted: String| {
        Mistake::new(entry.line, format!("the board has {}, and needs {wanted}", counted(n, "row")))
    };
    if let Some(size) = size.filter(|&size| size != n) {
        return Err(has_wrong_count(size.to_string()));
    }
    if !(least..=MAX_N).contains(&n) {
        return Err(has_wrong_count(format!("from {least} to {MAX_N}")));
    }
    check_that_it_is_square(&entry, &rows)?;

    let mut board = Board::new(n);
    for (row, marks) in rows.into_iter().enumerate() {
        for (col, mark) in marks.into_iter().enumerate() {
            board[Square::new(row, col)] = mark;
        }
    }
    Ok(board)
}

fn read_row(row: LessonLine, puzzle: Puzzle) -> Result<Vec<Mark>, Mistake> {
    // Word processors turn three dots into one character.
    let symbols = normalise(row.text).replace(' ', "").replace('…', "...");
    let read_symbol = |symbol: char| {
        let mark = Mark::from_symbol(symbol.to_ascii_uppercase());
        mark.filter(|mark| puzzle.marks().contains(mark))
    };
    let marks: Option<Vec<Mark>> = symbols.chars().map(read_symbol).collect();
    marks.ok_or_else(|| {
        let known: Vec<String> = puzzle.marks().iter().map(|mark| mark.symbol().into()).collect();
        let cause = format!(
            "“{}” is neither a key with its colon nor a row; a board of {} is written with {} and \
             nothing else",
            printable(row.text, 30),
            puzzle.name(),
            known.join(" ")
        );
        Mistake::new(row.number, cause)
    })
}

/// Blames a row that differs from most of the others, or else the number of rows.
fn check_that_it_is_square(entry: &Entry, rows: &[Vec<Mark>]) -> Result<(), Mistake> {
    let n = rows.len();
    let rows_of_length = |length: usize| rows.iter().filter(|row| row.len() == length).count();
    let lengths = rows.iter().map(Vec::len);
    // Between two lengths that are as common, the one that makes a square is taken.
    let usual = lengths.max_by_key(|&length| (rows_of_length(length), length == n)).unwrap_or(n);
    for (line, row) in entry.rows.iter().zip(rows) {
        if row.len() != usual {
            let squares = counted(row.len(), "square");
            let cause = format!("this row has {squares}, and another has {usual}");
            return Err(Mistake::new(line.number, cause));
        }
    }
    if usual != n {
        let rows = counted(n, "row");
        let squares = counted(usual, "square");
        let cause = format!("the board has {rows} of {squares}, and has to be square");
        return Err(Mistake::new(entry.line, cause));
    }
    Ok(())
}
