//! A row of cells, with what its text shows about the board that it belongs to.

use std::ops::Range;

use super::cell::TextCell;
use crate::rules::Square;

/// How a row was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowStyle {
    /// With spaces or nothing between the cells.
    Plain,
    /// With commas, semicolons or tabs between the cells.
    Separated,
    /// With `|` between the cells. A blank outside the first or the last bar is dropped, and the
    /// flags record that, because the other rows may show that it was a square.
    Framed { dropped_first: bool, dropped_last: bool },
    /// With spaces for empty squares.
    Spaced,
    /// As a list that stands on its own.
    List,
    /// As one list in a list of lists.
    Nested,
    /// As a pair in words, such as `row 0, column 4`.
    Named,
    /// As a pair in round brackets.
    Tuple,
}

impl RowStyle {
    pub fn is_framed(self) -> bool {
        matches!(self, Self::Framed { .. })
    }

    pub fn is_bracketed(self) -> bool {
        matches!(self, Self::List | Self::Nested | Self::Tuple)
    }
}

/// How surely something is meant as a board. Of the boards of a text, only the surest are reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Confidence {
    /// Numbers such as `8 92` are more likely statistics.
    Low,
    InSentence,
    StandsAlone,
}

/// The words or the number that stood before a row, such as `row 3:`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RowLabel {
    /// The last number in the label.
    pub number: Option<i32>,
    /// Whether the label is like the `[13]` with which R gives the index of a line's first cell.
    pub is_r_index: bool,
}

/// The cells of one line or one list. They may be a row of a grid, a pair, or a whole board.
#[derive(Clone, Debug)]
pub(crate) struct TextRow {
    /// The line of the text, counted from 1.
    pub line: usize,
    pub cells: Vec<TextCell>,
    pub style: RowStyle,
    /// The number of blank lines and ruled lines above the row.
    pub gap_above: usize,
    /// Whether the row could as well be a caption, as a lone `92` could. Its neighbours decide.
    pub may_be_caption: bool,
    pub confidence: Confidence,
    /// The indices of the cells that have a bar or an unusually wide space before them, in order.
    pub breaks: Vec<usize>,
    pub label: Option<RowLabel>,
    /// The whole row read as one number. For `12` this is twelve, while the cells are 1 and 2.
    pub as_number: Option<i32>,
}

impl TextRow {
    pub fn new(line: usize, cells: Vec<TextCell>, style: RowStyle) -> Self {
        Self {
            line,
            cells,
            style,
            gap_above: 0,
            may_be_caption: false,
            confidence: Confidence::StandsAlone,
            breaks: Vec::new(),
            label: None,
            as_number: None,
        }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Returns whether every cell passes a test.
    pub fn all(&self, test: impl Fn(TextCell) -> bool) -> bool {
        self.cells.iter().copied().all(test)
    }

    /// Returns whether some cell passes a test.
    pub fn any(&self, test: impl Fn(TextCell) -> bool) -> bool {
        self.cells.iter().copied().any(test)
    }

    /// Counts the cells that pass a test.
    pub fn count(&self, test: impl Fn(TextCell) -> bool) -> usize {
        self.cells.iter().filter(|&&cell| test(cell)).count()
    }

    pub fn is_numeric(&self) -> bool {
        self.all(TextCell::is_number)
    }

    pub fn is_pair(&self) -> bool {
        self.len() == 2 && self.is_numeric()
    }

    pub fn has_piece(&self) -> bool {
        self.any(TextCell::is_piece)
    }

    /// Returns whether the row can be nothing but squares of a grid.
    pub fn is_squares(&self) -> bool {
        self.len() > 2 && self.all(TextCell::has_meaning)
    }

    pub fn has_label(&self) -> bool {
        self.label.is_some()
    }

    pub fn label_number(&self) -> Option<i32> {
        self.label?.number
    }

    pub fn has_break_before(&self, index: usize) -> bool {
        self.breaks.binary_search(&index).is_ok()
    }

    /// Returns some of the cells as a row that has only this row's line and style.
    pub fn slice(&self, range: Range<usize>) -> Self {
        Self::new(self.line, self.cells[range].to_vec(), self.style)
    }

    /// Splits the row at its breaks, if it has any and they make equally long parts.
    pub fn equal_parts(&self) -> Option<Vec<Self>> {
        let part_len = *self.breaks.first()?;
        let even_breaks = (part_len..self.len()).step_by(part_len);
        let are_equal =
            self.len().is_multiple_of(part_len) && even_breaks.eq(self.breaks.iter().copied());
        are_equal.then(|| self.split_every(part_len))
    }

    /// Splits the row into parts of `part_len` cells, which must divide its length.
    pub fn split_every(&self, part_len: usize) -> Vec<Self> {
        let starts = (0..self.len()).step_by(part_len);
        starts.map(|start| self.slice(start..start + part_len)).collect()
    }
}

/// Returns every cell of some rows, in reading order.
pub(crate) fn all_cells(rows: &[TextRow]) -> impl Iterator<Item = TextCell> + Clone {
    rows.iter().flat_map(|row| row.cells.iter().copied())
}

/// Returns every cell of some rows with its square, in reading order.
pub(crate) fn cells_with_squares(rows: &[TextRow]) -> impl Iterator<Item = (Square, TextCell)> {
    rows.iter().enumerate().flat_map(|(row_index, row)| {
        let cells = row.cells.iter().enumerate();
        cells.map(move |(col, &cell)| (Square::new(row_index, col), cell))
    })
}

/// Splits rows wherever a blank line or a ruled line parts them.
pub(crate) fn paragraphs(rows: &[TextRow]) -> impl Iterator<Item = &[TextRow]> {
    rows.chunk_by(|_, next| next.gap_above == 0)
}

/// Returns the commonest length of some rows, or 0 if there are no rows.
pub(crate) fn commonest_len(rows: &[TextRow]) -> usize {
    commonest(rows.iter().map(TextRow::len)).unwrap_or(0)
}

/// Returns the commonest of some values. Of equally common ones, it returns the largest.
pub(crate) fn commonest<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    let largest_group = values.chunk_by(T::eq).max_by_key(|group| group.len())?;
    Some(largest_group[0])
}

/// Returns the side of the board that has exactly `count` squares, if there is one.
pub(crate) fn side_of_square(count: usize) -> Option<usize> {
    let side = count.isqrt();
    (side * side == count).then_some(side)
}
