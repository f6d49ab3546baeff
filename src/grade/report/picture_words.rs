//! Says what a screenshot shows, going by the note that Checkboard put in it.

use crate::rules::queens::attacks;
use crate::rules::{Mark, Puzzle, Square};
use crate::student::{Judge, ScreenshotNote};
use crate::text::counted;

/// Returns `None` if the note makes no sense. `graded` is the code that was graded, if there is any.
pub(super) fn describe(note: &ScreenshotNote, graded: Option<&Judge>) -> Option<String> {
    if note.puzzle != Puzzle::Queens.name() {
        return Some("It shows another puzzle.".into());
    }
    let n = note.rows.len();
    let queens = queens_in(&note.rows)?;
    let attack = if attacks(n, &queens).next().is_some() { "an attack" } else { "no attack" };
    let the_end = if note.shows_the_end { "with" } else { "without" };
    let judge = match &note.judge {
        Judge::Nothing => "No check_board judged it.",
        Judge::BuiltIn => "The built-in check_board judged it, not the student’s.",
        code @ Judge::Code(_) if Some(code) == graded => "The code that was graded judged it.",
        Judge::Code(_) => "The code that judged it is not the code that was graded.",
    };
    let queens = counted(queens.len(), "queen");
    Some(format!("It shows {n} × {n} with {queens} and {attack}, {the_end} “The End”. {judge}"))
}

/// Returns `None` unless the rows are those of a square board of queens.
fn queens_in(rows: &[String]) -> Option<Vec<Square>> {
    if rows.is_empty() || rows.iter().any(|row| row.len() != rows.len()) {
        return None;
    }
    let mut queens = Vec::new();
    for (row, symbols) in rows.iter().enumerate() {
        for (col, symbol) in symbols.chars().enumerate() {
            if Mark::from_symbol(symbol)? == Mark::Queen {
                queens.push(Square::new(row, col));
            }
        }
    }
    Some(queens)
}
