//! Reads grids whose empty squares are spaces, so that only a symbol's offset gives its column.

use crate::notation::cell::{TextCell, is_square_symbol};
use crate::notation::row::{RowStyle, TextRow, cells_with_squares};
use crate::rules::{MAX_N, Square};

/// The most characters from one square to the next.
const MAX_PITCH: usize = 4;
/// The most lines that one search looks at.
const MAX_LINES: usize = 4 * MAX_N;

/// The result of looking for spaced grids at the start of a text.
pub(crate) struct SpacedSearch {
    /// The rows of the grids, if the text begins with any.
    pub rows: Option<Vec<TextRow>>,
    /// The number of lines that the grids take up, or else that need not be searched again. It is
    /// at least 1.
    pub line_count: usize,
}

/// A line of nothing but squares and spaces, without its label and its frame.
#[derive(Clone, Copy)]
struct DrawnLine<'a> {
    text: &'a str,
    number: usize,
}

impl DrawnLine<'_> {
    fn is_blank(self) -> bool {
        self.text.trim().is_empty()
    }

    fn char_count(self) -> usize {
        self.text.chars().count()
    }

    /// Returns the offsets of the characters that are not spaces.
    fn symbol_offsets(self) -> impl Iterator<Item = usize> {
        self.text.chars().enumerate().filter(|&(_, c)| c != ' ').map(|(offset, _)| offset)
    }
}

/// Where the squares of a grid stand in its lines.
#[derive(Clone, Copy)]
struct ColumnLayout {
    /// The offset of the first column.
    start: usize,
    /// The number of characters from one column to the next.
    pitch: usize,
    column_count: usize,
}

/// Looks for spaced grids at the start of `text`, whose first line has the number `first_line`.
pub(crate) fn search(text: &str, first_line: usize) -> SpacedSearch {
    let lines = || drawn_lines(text, first_line);
    let may_be_row = |line: &DrawnLine| !line.is_blank() || line.text.len() > 2;
    let Some(first) = lines().next().filter(may_be_row) else {
        return SpacedSearch { rows: None, line_count: 1 };
    };

    // A line of about as many spaces as the first has characters is a row with no piece.
    let is_row = |line: &DrawnLine| {
        may_be_row(line) && (!line.is_blank() || line.text.len() + 1 >= first.char_count())
    };
    let paragraph: Vec<DrawnLine> = lines().take_while(is_row).collect();
    if is_ordinary_grid(&paragraph) {
        return SpacedSearch { rows: None, line_count: paragraph.len() };
    }
    if let Some(rows) = read_grids(&paragraph) {
        return SpacedSearch { rows: Some(rows), line_count: paragraph.len() };
    }
    let all_lines: Vec<DrawnLine> = lines().collect();
    search_across_blank_lines(&all_lines)
}

/// Looks for grids that have empty lines in them. An editor leaves nothing of a row with no piece,
/// and some programs skip every other line.
fn search_across_blank_lines(lines: &[DrawnLine]) -> SpacedSearch {
    let not_found = SpacedSearch { rows: None, line_count: lines.len() };
    let Some(last) = lines.iter().rposition(|line| !line.is_blank()) else { return not_found };
    let with_blanks = &lines[..=last];
    let without_blanks: Vec<DrawnLine> =
        lines.iter().copied().filter(|line| !line.is_blank()).collect();
    if is_ordinary_grid(&without_blanks) {
        return not_found;
    }
    let is_double_spaced = with_blanks.len() + 1 == 2 * without_blanks.len();
    let rows = if is_double_spaced {
        read_grids(&without_blanks).or_else(|| read_grids(with_blanks))
    } else {
        read_grids(with_blanks).or_else(|| read_grids(&without_blanks))
    };
    if rows.is_some() { SpacedSearch { rows, line_count: with_blanks.len() } } else { not_found }
}

/// Returns the lines at the start of a text that could belong to a spaced grid.
fn drawn_lines(text: &str, first_line: usize) -> impl Iterator<Item = DrawnLine<'_>> {
    let drawings = text.lines().map(without_label_and_frame).take_while(|line| is_drawing(line));
    drawings.take(MAX_LINES).zip(first_line..).map(|(text, number)| DrawnLine { text, number })
}

fn is_drawing(line: &str) -> bool {
    // A grid of 0 and 1, or of T and F, writes its empty squares out. `k` is left out with them.
    let is_drawn = |c: char| c == ' ' || (is_square_symbol(c) && !"01tfk".contains(c));
    let is_ruled = || ["--", "__", "**"].iter().any(|stroke| line.contains(stroke));
    line.chars().all(is_drawn) && !is_ruled()
}

fn without_label_and_frame(line: &str) -> &str {
    let unindented = line.trim_start();
    let after_number = unindented.trim_start_matches(|c: char| c.is_ascii_digit());
    let has_label =
        after_number.len() < unindented.len() && after_number.starts_with([' ', ':', '|']);
    let line = if has_label { after_number.trim_start_matches(':') } else { line };

    let opened = line.trim().strip_prefix(['|', '"', '[']);
    let inside_frame = opened.and_then(|rest| rest.strip_suffix(['|', '"', ']']));
    inside_frame.unwrap_or(line)
}

/// Returns whether the lines make whole boards of symbols alone, so that spaces only part cells.
fn is_ordinary_grid(lines: &[DrawnLine]) -> bool {
    let first = lines[0];
    let width = first.symbol_offsets().count();
    let are_whole_boards = lines.len() == width || (width > 2 && lines.len().is_multiple_of(width));
    are_whole_boards && lines.iter().all(|line| line.symbol_offsets().eq(first.symbol_offsets()))
}

fn read_grids(lines: &[DrawnLine]) -> Option<Vec<TextRow>> {
    let layout = find_layout(lines)?;
    if layout.column_count < 3 {
        return None;
    }
    let rows: Vec<TextRow> = lines.iter().map(|&line| read_row(line, layout)).collect();
    let is_board = rows.iter().any(TextRow::has_piece) && blanks_are_squares(&rows);
    is_board.then_some(rows)
}

fn read_row(line: DrawnLine, layout: ColumnLayout) -> TextRow {
    let symbols = line.text.chars().skip(layout.start).step_by(layout.pitch);
    let mut cells: Vec<TextCell> =
        symbols.take(layout.column_count).map(TextCell::from_char).collect();
    cells.resize(layout.column_count, TextCell::Blank);
    TextRow::new(line.number, cells, RowStyle::Spaced)
}

/// Finds columns that every symbol stands in, and that make the lines one or more squares.
fn find_layout(lines: &[DrawnLine]) -> Option<ColumnLayout> {
    let offsets = || lines.iter().flat_map(|line| line.symbol_offsets());
    let left = offsets().min()?;
    let right = offsets().max()?;
    let fits_symbols =
        |&pitch: &usize| offsets().all(|offset| (offset - left).is_multiple_of(pitch));
    let pitches: Vec<usize> = (1..=MAX_PITCH).filter(fits_symbols).collect();

    // The columns run either from the first symbol to the last, or over the whole line.
    let length = lines[0].char_count();
    let between_symbols = |&pitch: &usize| ColumnLayout {
        start: left,
        pitch,
        column_count: (right - left) / pitch + 1,
    };
    let over_whole_line = |&pitch: &usize| {
        let start = left % pitch;
        ColumnLayout { start, pitch, column_count: (length - start).div_ceil(pitch) }
    };
    let is_square = |layout: &ColumnLayout| layout.column_count == lines.len();
    let by_symbols = pitches.iter().map(between_symbols).find(is_square);

    let are_equally_long = lines.iter().all(|line| line.char_count() == length);
    if are_equally_long && let Some(by_length) = pitches.iter().map(over_whole_line).find(is_square)
    {
        // Equal lengths show an empty last column, but an indent looks like empty first ones.
        let may_be_indented = left >= by_length.pitch;
        return if may_be_indented { by_symbols.or(Some(by_length)) } else { Some(by_length) };
    }
    if by_symbols.is_some() {
        return by_symbols;
    }

    // Several boards may follow each other with no gap.
    let widest = between_symbols(pitches.last()?);
    let are_stacked = widest.column_count > 3 && lines.len().is_multiple_of(widest.column_count);
    are_stacked.then_some(widest)
}

/// Returns whether the blanks are empty squares. Where other empty squares have a symbol, a blank
/// is damage, unless the two make a chequered pattern.
fn blanks_are_squares(rows: &[TextRow]) -> bool {
    let empty_squares = || cells_with_squares(rows).filter(|(_, cell)| !cell.is_piece());
    let Some((dark_square, dark_symbol)) = empty_squares().find(|(_, cell)| !cell.is_blank())
    else {
        return true;
    };
    let n = rows[0].len();
    let colour = |square: Square| (square.row % n + square.col) % 2;
    empty_squares().all(|(square, cell)| {
        let is_dark = colour(square) == colour(dark_square);
        if is_dark { cell == dark_symbol } else { cell.is_blank() }
    })
}
