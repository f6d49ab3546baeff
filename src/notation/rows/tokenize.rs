//! Splits the text of one row into cells.

use super::packed::{is_binary_row, unpack};
use super::prose::is_prose;
use crate::notation::cell::{MAX_CELLS, Meaning, TextCell};
use crate::notation::row::{RowStyle, TextRow};

/// The separators of cells. Of those in a line, the one that comes first here is used.
const SEPARATORS: [char; 4] = ['|', '\t', ';', ','];

/// Splits a text at its separators, or else at its spaces, or else into single characters.
pub(super) fn tokenize(text: &str, line: usize) -> TextRow {
    if let Some(separator) = SEPARATORS.into_iter().find(|&separator| text.contains(separator)) {
        split_at_separator(text, separator, line)
    } else if text.bytes().all(|byte| byte.is_ascii_digit()) {
        TextRow::new(line, TextCell::from_chars(text), RowStyle::Plain)
    } else {
        split_at_spaces(text, line)
    }
}

/// Recognises `_q_`, in which the underscores draw the floor of one framed cell.
pub(super) fn is_underlined_cell(field: &str) -> bool {
    field.len() == 3 && field.starts_with('_') && field.ends_with('_')
}

fn split_at_separator(text: &str, separator: char, line: usize) -> TextRow {
    // Two more fields than cells may be blanks outside a frame.
    let fields = || text.split(separator).take(MAX_CELLS + 3);
    let mut cells: Vec<TextCell> = fields().map(parse_field).collect();
    let holds_several_cells = |(field, cell): (&str, &TextCell)| {
        let field = field.trim();
        let is_binary = matches!(separator, '|' | '\t') && is_binary_row(field);
        (cell.is_word() || is_binary) && !is_prose(&tokenize(field, line))
    };
    if fields().zip(&cells).any(holds_several_cells) {
        join_fields(fields(), line)
    } else if separator == '|' {
        framed_row(cells, line)
    } else {
        trim_margins(&mut cells, separator);
        TextRow::new(line, cells, RowStyle::Separated)
    }
}

fn parse_field(field: &str) -> TextCell {
    TextCell::parse(if is_underlined_cell(field) { &field[1..2] } else { field })
}

/// Reads a line such as `4 | . q . . |`, whose separators set off a label, a margin, a frame or
/// another board. They become breaks in one long row.
fn join_fields<'a>(fields: impl Iterator<Item = &'a str>, line: usize) -> TextRow {
    let mut row = TextRow::new(line, Vec::new(), RowStyle::Plain);
    for field in fields {
        let cell = parse_field(field);
        // A label such as `12` is one number, and not two digits.
        let is_short_number = cell.is_number() && field.trim().len() < 3;
        let part = if is_short_number {
            TextRow::new(line, vec![cell], RowStyle::Plain)
        } else {
            tokenize(field.trim(), line)
        };
        let start = row.len();
        if start > 0 && !part.is_empty() {
            row.breaks.push(start);
        }
        row.breaks.extend(part.breaks.iter().map(|index| start + index));
        row.cells.extend(part.cells.into_iter().take(MAX_CELLS + 1 - start));
    }
    row
}

fn framed_row(mut cells: Vec<TextCell>, line: usize) -> TextRow {
    let dropped_last = cells.last() == Some(&TextCell::Blank);
    if dropped_last {
        cells.pop();
    }
    let dropped_first = cells.first() == Some(&TextCell::Blank);
    if dropped_first {
        cells.remove(0);
    }
    TextRow::new(line, cells, RowStyle::Framed { dropped_first, dropped_last })
}

/// Drops the blank cells at both ends, which are a spreadsheet's margin, unless blanks may be how
/// this row writes its empty squares.
fn trim_margins(cells: &mut Vec<TextCell>, separator: char) {
    let Some(first) = cells.iter().position(|cell| !cell.is_blank()) else { return };
    let last = cells.iter().rposition(|cell| !cell.is_blank()).unwrap_or(first);
    // The first cell is no evidence, because it may be a label.
    let has_margins = cells[first + 1..=last].iter().any(|&cell| shows_blanks_are_margin(cell));
    if !has_margins {
        return;
    }
    cells.truncate(last + 1);

    // Before positions, a blank may be a row with no piece. Only the other lines can tell, unless
    // the blank is an indent.
    let are_positions = cells[first..].iter().all(|cell| cell.is_number())
        && cells.iter().any(|cell| matches!(cell, TextCell::Number(2..)));
    let may_be_indent = separator == '\t';
    if may_be_indent || !are_positions {
        cells.drain(..first);
    }
}

/// Returns whether a cell has no place in a grid of pieces and blanks. A 2 may be a diagonal.
fn shows_blanks_are_margin(cell: TextCell) -> bool {
    match cell.meaning() {
        Some(Meaning::Empty) => !cell.is_blank(),
        Some(Meaning::Piece(_) | Meaning::Ambiguous) => false,
        None => cell != TextCell::Number(2),
    }
}

/// The spaces between two tokens.
struct Spacing {
    /// The index of the first cell after the spaces.
    next_cell: usize,
    width: usize,
}

fn split_at_spaces(text: &str, line: usize) -> TextRow {
    let may_numbers_be_packed = !text.contains(' ') || text.split_whitespace().all(is_binary_row);
    let mut row = TextRow::new(line, Vec::new(), RowStyle::Plain);
    let mut spacings = Vec::new();
    let mut width = 0;
    for token in text.split(' ') {
        width += 1;
        if token.is_empty() || row.len() > MAX_CELLS {
            continue;
        }
        if !row.is_empty() {
            spacings.push(Spacing { next_cell: row.len(), width });
        }
        width = 0;

        let cell = TextCell::parse(token);
        let may_be_packed = cell.is_word() || (cell.is_number() && may_numbers_be_packed);
        if may_be_packed && let Some(cells) = unpack(token) {
            row.cells.extend(cells);
        } else {
            row.cells.push(cell);
        }
    }
    row.breaks = unusually_wide(&spacings, row.len());
    row
}

/// Returns the indices of the cells that have more space before them than is usual in their row.
fn unusually_wide(spacings: &[Spacing], cell_count: usize) -> Vec<usize> {
    let has_packed_cells = spacings.len() + 1 < cell_count;
    let narrowest = spacings.iter().map(|spacing| spacing.width).min().unwrap_or(0);
    let usual_width = if has_packed_cells { 0 } else { narrowest };
    let wide = spacings.iter().filter(|spacing| spacing.width > usual_width);
    wide.map(|spacing| spacing.next_cell).collect()
}
