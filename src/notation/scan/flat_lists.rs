//! Decides what the lists on one line are, where no outer list holds them together.
//!
//! They may be one row, the pairs or rows of one board, or a row of each of several boards.

use std::collections::BTreeSet;

use crate::notation::row::{RowStyle, TextRow, side_of_square};
use crate::notation::rows::{ParsedLine, prose};

/// The lists of one line that have no lists inside them.
#[derive(Default)]
pub(super) struct FlatLists<'a> {
    lists: Vec<TextRow>,
    /// The name and the length of each list that has a name, as `queen(1,2)` has.
    facts: BTreeSet<(&'a str, usize)>,
}

impl<'a> FlatLists<'a> {
    pub fn len(&self) -> usize {
        self.lists.len()
    }

    /// Adds a list, unless it is empty, holds words, or is a remark after a row of squares. The
    /// texts are those that lead up to it and follow it on its line.
    pub fn add(&mut self, before: &'a str, mut list: TextRow, after: &str) {
        let name = &before[before.trim_end_matches(char::is_alphabetic).len()..];
        let has_words_before = name.is_empty() && before.contains(char::is_alphabetic);
        let follows_squares = self.lists.last().is_some_and(TextRow::is_squares);
        if has_words_before && follows_squares && !list.is_squares() {
            return;
        }
        if !name.is_empty() && list.len() > 1 {
            self.facts.insert((name, list.len()));
        }
        list.confidence = match self.lists.first() {
            Some(first) => first.confidence,
            None => prose::confidence_of(&list, before, after),
        };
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
        self.facts.first().map(|&(name, _)| name)
    }

    /// Returns whether these are facts of several kinds, or with three arguments, so that it is not
    /// clear which are the pieces. The facts of each name may have a line to themselves.
    pub fn are_mixed_facts(&self, first_name_in_text: Option<&str>) -> bool {
        let is_other =
            |&(name, length): &(&str, usize)| Some(name) != first_name_in_text || length == 3;
        self.lists.len() > 1 && (self.facts.len() > 1 || self.facts.iter().any(is_other))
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
    let is_row_of_squares = |list: &TextRow| list.len() == width && list.is_squares();
    !make_one_board && !may_each_be_a_board && lists.iter().all(is_row_of_squares)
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
