//! Turns the value of a variable into a board, once it is known how the program lays that out.

use super::value::{Atom, Value};
use crate::rules::{Mark, Puzzle, Square};
use crate::search::watch::replay::PartialBoard;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Decoder {
    pub puzzle: Puzzle,
    pub n: usize,
    pub shape: BoardShape,
    /// The index of the first row and column. It is 1 in a padded board, or one that counts from 1.
    pub margin: i64,
    /// The value of a queen, or those of a falling and a rising diagonal.
    pub symbols: Vec<Atom>,
    pub frontier: Frontier,
    /// Whether a piece beyond the frontier is left over from an earlier try, and means nothing.
    pub skips_stale: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BoardShape {
    /// A list of rows.
    Grid,
    /// One list of all the cells, row by row, after `unused` entries.
    Flat { row_length: usize, unused: usize },
    /// The column of each row's queen. The leftmost column has the number `leftmost`.
    Columns { leftmost: i64, is_newest_first: bool },
    /// A row and a column for each piece, perhaps with its symbol.
    Squares,
}

/// What says how many rows of queens, or cells of diagonals, a call has been given as decided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Frontier {
    /// Only the variable itself does.
    None,
    /// The depth of the call does. The outermost call may have been given some already.
    Depth { given: usize },
    /// The depth of the call does, and the rows are filled from the last one up.
    DepthFromEnd,
    /// This argument is the index of the next row or cell.
    Argument { index: usize, first: i64 },
    /// This argument and the following one are the row and the column of the next cell.
    RowAndColumn { index: usize },
}

/// One entry of a variable, at the row and the column that the program gives it.
struct CellEntry<'a> {
    row: i64,
    col: i64,
    /// This is `None` where the entry is a queen just by being there.
    symbol: Option<&'a Atom>,
}

impl Decoder {
    /// Decodes a value within a call that has made so many moves of its own.
    pub fn decode_in_call(
        &self,
        value: &Value,
        level: usize,
        arguments: &[Option<i64>],
        moves_made: usize,
    ) -> Option<PartialBoard> {
        if self.frontier == Frontier::None {
            return self.decode(value, None);
        }
        let decided = self.decided(level, arguments)?;
        self.decode(value, Some(decided.saturating_add(moves_made)))
    }

    /// Returns how many rows or cells are decided in a call, if the frontier tells.
    fn decided(&self, level: usize, arguments: &[Option<i64>]) -> Option<usize> {
        let argument = |index: usize| arguments.get(index).copied().flatten();
        let count = match self.frontier {
            Frontier::None => return None,
            Frontier::Depth { given } => return Some(level + given),
            Frontier::DepthFromEnd => return Some(level),
            Frontier::Argument { index, first } => argument(index)?.saturating_sub(first),
            Frontier::RowAndColumn { index } => {
                let row = argument(index)?.saturating_sub(self.margin);
                let col = argument(index + 1)?.saturating_sub(self.margin);
                row.saturating_mul(self.n as i64).saturating_add(col)
            }
        };
        count.try_into().ok()
    }

    /// Returns `None` if the value does not have this shape, or has a piece off the board.
    pub fn decode(&self, value: &Value, decided: Option<usize>) -> Option<PartialBoard> {
        let mut cells = self.blank_cells(decided);
        for entry in self.entries(value)? {
            let mark = self.mark_of(entry.symbol);
            let is_beyond_frontier = decided.is_some_and(|count| !self.is_among(&entry, count));
            // A list of columns may have room for a larger board. A piece off a grid is no leftover.
            let may_be_stale = entry.symbol.is_none() || self.square_of(&entry).is_some();
            if is_beyond_frontier && ((self.skips_stale && may_be_stale) || !mark.is_piece()) {
                continue;
            }
            let is_undecided = !mark.is_piece() && entry.symbol.is_some_and(Atom::looks_undecided);
            match self.square_of(&entry) {
                Some(_) if is_undecided => {}
                Some(square) => cells[square.index(self.n)] = Some(mark),
                None if mark.is_piece() => return None,
                None => {}
            }
        }
        Some(PartialBoard::new(cells))
    }

    /// Returns the board before any entry is read. Only a cell for a diagonal can be undecided.
    pub fn blank_cells(&self, decided: Option<usize>) -> Vec<Option<Mark>> {
        let cell_count = self.n * self.n;
        let empty = if self.puzzle == Puzzle::Queens { cell_count } else { decided.unwrap_or(0) };
        (0..cell_count).map(|index| (index < empty).then_some(Mark::Empty)).collect()
    }

    /// Returns what stands in the cells of a value, whatever it means.
    pub fn symbols_in<'a>(&self, value: &'a Value) -> Vec<&'a Atom> {
        self.entries(value).into_iter().flatten().filter_map(|entry| entry.symbol).collect()
    }

    fn entries<'a>(&self, value: &'a Value) -> Option<Vec<CellEntry<'a>>> {
        let mut entries = Vec::new();
        let last_index = value.items.len() as i64 - 1;
        for (index, item) in (0..).zip(&value.items) {
            match self.shape {
                BoardShape::Grid if item.parts.is_empty() && item.atom.is_some() => return None,
                BoardShape::Grid => {
                    for (col, symbol) in (0..).zip(&item.parts) {
                        entries.push(CellEntry { row: index, col, symbol: Some(symbol) });
                    }
                }
                BoardShape::Flat { row_length, unused } => {
                    let cell = index - unused as i64;
                    let row = cell.div_euclid(row_length as i64);
                    let col = cell.rem_euclid(row_length as i64);
                    entries.push(CellEntry { row, col, symbol: Some(item.atom.as_ref()?) });
                }
                BoardShape::Columns { leftmost, is_newest_first } => {
                    let row = if is_newest_first { last_index - index } else { index };
                    let column = item.atom.as_ref()?.number();
                    // A number that is too small, such as -1, stands for a row with no queen.
                    if let Some(column) = column.filter(|&column| column >= leftmost)
                        && row >= self.margin
                    {
                        let col = (column - leftmost).saturating_add(self.margin);
                        entries.push(CellEntry { row, col, symbol: None });
                    }
                }
                BoardShape::Squares => entries.push(self.listed_square(&item.parts)?),
            }
        }
        Some(entries)
    }

    fn listed_square<'a>(&self, parts: &'a [Atom]) -> Option<CellEntry<'a>> {
        let (row, col, symbol) = match parts {
            [row, col] if self.puzzle == Puzzle::Queens => (row, col, None),
            [row, col, symbol] => (row, col, Some(symbol)),
            _ => return None,
        };
        Some(CellEntry { row: row.number()?, col: col.number()?, symbol })
    }

    fn mark_of(&self, symbol: Option<&Atom>) -> Mark {
        let Some(symbol) = symbol else { return Mark::Queen };
        match (self.puzzle, self.symbols.iter().position(|known| known == symbol)) {
            (_, None) => Mark::Empty,
            (Puzzle::Diagonals, Some(index)) => Mark::DIAGONALS[index],
            (_, Some(_)) => Mark::Queen,
        }
    }

    fn square_of(&self, entry: &CellEntry) -> Option<Square> {
        let index = |number: i64| usize::try_from(number.checked_sub(self.margin)?).ok();
        let square = Square::new(index(entry.row)?, index(entry.col)?);
        square.is_within(self.n).then_some(square)
    }

    /// Returns whether an entry is in one of the first `count` rows or cells that the search fills.
    fn is_among(&self, entry: &CellEntry, count: usize) -> bool {
        let n = self.n as i64;
        let row = entry.row.saturating_sub(self.margin);
        let position = if self.frontier == Frontier::DepthFromEnd {
            (n - 1).saturating_sub(row)
        } else if self.puzzle == Puzzle::Queens {
            row
        } else {
            row.saturating_mul(n).saturating_add(entry.col.saturating_sub(self.margin))
        };
        position < count as i64
    }
}
