//! Grids whose empty squares are spaces, so that only a symbol's place in its line gives its column.

use crate::notation::cell::{RowStyle, TextCell, TextRow, meaning, with_squares};
use crate::rules::{MAX_N, Square};

/// The most characters from one square to the next.
const MAX_PITCH: usize = 4;

/// The rows of the boards that `text` begins with, if it begins with such boards. Either way, the
/// number is how many lines need no second look.
pub(crate) fn read(text: &str, first_line: usize) -> (Option<Vec<TextRow>>, usize) {
    let is_symbol = |c: char| c == ' ' || (meaning(c).is_some() && !"01tfk".contains(c));
    let is_rule = |line: &str| line.contains("--") || line.contains("__") || line.contains("**");
    let drawn =
        text.lines().map(unframed).take_while(|line| line.chars().all(is_symbol) && !is_rule(line));
    let drawn = drawn.take(4 * MAX_N).zip(first_line..);
    let Some((first, _)) =
        drawn.clone().next().filter(|(line, _)| line.len() > 2 || !line.trim().is_empty())
    else {
        return (None, 1);
    };
    // A line of as many spaces as the others have characters is a row with no piece.
    let is_row = |line: &str| {
        !line.trim().is_empty() || (line.len() > 2 && line.len() + 1 >= first.chars().count())
    };
    let paragraph: Vec<_> = drawn.clone().take_while(|(line, _)| is_row(line)).collect();
    if is_ordinary(&paragraph) {
        return (None, paragraph.len());
    } else if let Some(rows) = on_a_lattice(&paragraph) {
        return (Some(rows), paragraph.len());
    }
    // An editor leaves nothing of a row with no piece, and some programs skip every other line.
    let mut all: Vec<_> = drawn.collect();
    let seen = all.len();
    while all.pop_if(|(line, _)| line.trim().is_empty()).is_some() {}
    let written: Vec<_> = all.iter().copied().filter(|(line, _)| !line.trim().is_empty()).collect();
    let is_spaced = !written.is_empty() && !is_ordinary(&written);
    let is_double_spaced = all.len() + 1 == 2 * written.len();
    let guesses = if is_double_spaced { [&written, &all] } else { [&all, &written] };
    let rows = guesses.into_iter().filter(|_| is_spaced).find_map(|lines| on_a_lattice(lines));
    let lines = if rows.is_some() { all.len() } else { seen };
    (rows, lines)
}

/// Without its row's number and its frame.
fn unframed(line: &str) -> &str {
    let after_number = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered =
        after_number.len() < line.trim_start().len() && after_number.starts_with([' ', ':', '|']);
    let line = if is_numbered { after_number.trim_start_matches(':') } else { line };
    line.trim()
        .strip_prefix(['|', '"', '['])
        .and_then(|rest| rest.strip_suffix(['|', '"', ']']))
        .unwrap_or(line)
}

/// Whether the lines make squares of symbols alone.
fn is_ordinary(lines: &[(&str, usize)]) -> bool {
    let columns = |at: usize| {
        lines[at].0.chars().enumerate().filter(|&(_, c)| c != ' ').map(|(column, _)| column)
    };
    let width = columns(0).count();
    let is_whole = lines.len() == width || (width > 2 && lines.len().is_multiple_of(width));
    is_whole && (1..lines.len()).all(|at| columns(at).eq(columns(0)))
}

/// The one pitch at which the lines are square, by their symbols or else by their length.
fn on_a_lattice(lines: &[(&str, usize)]) -> Option<Vec<TextRow>> {
    let symbols =
        || lines.iter().flat_map(|(line, _)| line.chars().enumerate().filter(|&(_, c)| c != ' '));
    let (left, right) = (symbols().map(|(at, _)| at).min()?, symbols().map(|(at, _)| at).max()?);
    let (height, length) = (lines.len(), lines[0].0.chars().count());
    let pitches =
        (1..=MAX_PITCH).filter(|pitch| symbols().all(|(at, _)| (at - left).is_multiple_of(*pitch)));
    let pitches = Vec::from_iter(pitches);
    let span = |pitch: usize| (right - left) / pitch + 1;
    let are_as_long = lines.iter().all(|(line, _)| line.chars().count() == length);
    let by_length = |pitch: usize| (length - left % pitch).div_ceil(pitch);
    let filled =
        pitches.iter().find(|&&pitch| span(pitch) == height).map(|&pitch| (pitch, left, height));
    let padded = pitches.iter().find(|&&pitch| are_as_long && by_length(pitch) == height);
    let stacked =
        pitches.last().filter(|&&pitch| span(pitch) > 3 && height.is_multiple_of(span(pitch)));
    // Equal lengths show an empty last column, but an indent looks like empty first ones.
    let filled = filled.filter(|_| padded.is_none_or(|&pitch| left >= pitch));
    let (pitch, left, n) = (filled.or(padded.map(|&pitch| (pitch, left % pitch, height))))
        .or(stacked.map(|&pitch| (pitch, left, span(pitch))))?;
    let row = |&(line, number): &(&str, usize)| {
        let mut cells =
            Vec::from_iter(line.chars().skip(left).step_by(pitch).take(n).map(TextCell::from_char));
        cells.resize(n, TextCell::Blank);
        TextRow::new(number, cells, RowStyle::Spaced)
    };
    Some(Vec::from_iter(lines.iter().map(row))).filter(|rows| n > 2 && blanks_are_squares(rows))
}

/// Where empty squares have a symbol, a blank is damage, unless the two make a chequered pattern.
fn blanks_are_squares(rows: &[TextRow]) -> bool {
    let empties = || with_squares(rows).filter(|&(_, cell)| !cell.is_piece());
    let dark = empties().find(|&(_, cell)| cell != TextCell::Blank);
    let colour = |square: Square| (square.row % rows[0].len() + square.col) % 2;
    let is_in_pattern = |(square, cell)| match dark {
        Some((first, symbol)) if colour(first) == colour(square) => cell == symbol,
        _ => cell == TextCell::Blank,
    };
    empties().all(is_in_pattern) && rows.iter().any(TextRow::may_hold_a_piece)
}
