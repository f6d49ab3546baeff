//! Decides what the lists on one line are, where no outer list holds them together.
//!
//! They may be one row, the pairs or rows of one board, or a row of each of several boards.

use std::collections::BTreeSet;

use crate::notation::cell::TextCell;
use crate::notation::error::ReadError;
use crate::notation::row::{RowStyle, TextRow, side_of_square};
use crate::notation::rows::{ParsedLine, prose};

/// The most names that the error about a logic program lists.
const MAX_NAMES_SHOWN: usize = 4;

/// A name with a list after it, such as `queen(1,2)`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fact<'a> {
    name: &'a str,
    arity: usize,
}

/// The lists of one line that have no lists inside them.
#[derive(Default)]
pub(super) struct FlatLists<'a> {
    lists: Vec<TextRow>,
    facts: BTreeSet<Fact<'a>>,
}

impl<'a> FlatLists<'a> {
    pub fn len(&self) -> usize {
        self.lists.len()
    }

    /// Adds a list, unless it is empty or holds words. `before` is the text that leads up to it.
    pub fn add(&mut self, before: &'a str, list: TextRow) {
        let name = &before[before.trim_end_matches(char::is_alphabetic).len()..];
        if !name.is_empty() && list.len() > 1 {
            self.facts.insert(Fact { name, arity: list.len() });
        }
        if !list.is_empty() && !prose::is_prose(&list) {
            self.lists.push(list);
        }
    }

    /// Drops short lists, which are figures or the sizes in `int board[4][4]`, unless the line has
    /// nothing longer.
    pub fn drop_short_lists(&mut self, allows_single_cell: bool) {
        let longest = self.lists.iter().map(TextRow::len).max().unwrap_or(0);
        let min_len = if longest > 3 {
            3
        } else if allows_single_cell && self.lists.len() == 1 {
            1
        } else {
            2
        };
        self.lists.retain(|list| list.len() >= min_len);
    }

    /// Returns the name of the facts, as in `queen(1,2) queen(2,4)`, if the line has several. Of
    /// different names it returns the first in the alphabet.
    pub fn fact_name(&self) -> Option<&'a str> {
        if self.lists.len() < 2 {
            return None;
        }
        self.facts.first().map(|fact| fact.name)
    }

    /// Refuses facts of several kinds, or with three arguments, since it is not clear which of them
    /// are the pieces. The facts of each name may have a line to themselves, so the name of the
    /// first facts in the whole text counts too.
    pub fn check_facts(&self, first_name_in_text: &'a str, line: usize) -> Result<(), ReadError> {
        let mut facts = self.facts.clone();
        if let Some(&first) = self.facts.first() {
            facts.insert(Fact { name: first_name_in_text, ..first });
        }
        if facts.len() < 2 && facts.iter().all(|fact| fact.arity != 3) {
            return Ok(());
        }
        let names: Vec<&str> = facts.iter().take(MAX_NAMES_SHOWN).map(|fact| fact.name).collect();
        let message = format!(
            "these are facts of a logic program ({}); keep only the pieces, as (row, column) pairs",
            names.join(", ")
        );
        Err(ReadError::at(line, message))
    }

    pub fn into_line(mut self) -> ParsedLine<'static> {
        if self.lists.len() == 1 {
            let mut row = self.lists.remove(0);
            row.may_be_caption = row.len() < 3 && !row.cells[0].is_chess_square();
            ParsedLine::Row(row)
        } else if are_rows_of_boards_side_by_side(&self.lists) {
            ParsedLine::Row(join_with_breaks(&self.lists))
        } else {
            ParsedLine::Board(self.lists)
        }
    }
}

/// Returns whether the lists are equally long rows of squares that make no board on their line.
fn are_rows_of_boards_side_by_side(lists: &[TextRow]) -> bool {
    let Some(width) = lists.first().map(TextRow::len) else { return false };
    let make_one_board = lists.len() == width;
    let may_each_be_a_board = width > 4 && side_of_square(width).is_some();
    let is_row_of_squares = |list: &TextRow| list.len() == width && list.all(TextCell::has_meaning);
    width > 2 && !make_one_board && !may_each_be_a_board && lists.iter().all(is_row_of_squares)
}

fn join_with_breaks(lists: &[TextRow]) -> TextRow {
    let mut row = TextRow::new(lists[0].line, Vec::new(), RowStyle::List);
    for list in lists {
        if !row.is_empty() {
            row.breaks.push(row.len());
        }
        row.cells.extend(&list.cells);
    }
    row
}
