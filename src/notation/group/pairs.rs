//! Finds where one board of coordinate pairs ends and the next begins.

use std::collections::HashSet;

use super::numbering;
use crate::notation::candidate::{BoardCandidate, OnCandidate};
use crate::notation::interpret::coordinates;
use crate::notation::options::ReadOptions;
use crate::notation::row::{TextRow, paragraphs};
use crate::rules::MAX_N;

pub(super) fn read(pairs: &[TextRow], options: ReadOptions, on_candidate: OnCandidate) {
    if let Some(candidate) = one_board_across_gaps(pairs, options) {
        on_candidate(Ok(candidate));
        return;
    }
    for board in split_into_boards(pairs) {
        on_candidate(coordinates::read_pairs(board, options));
    }
}

/// Reads several paragraphs as one board, if all their pairs together put one piece in each row.
fn one_board_across_gaps(pairs: &[TextRow], options: ReadOptions) -> Option<BoardCandidate> {
    if pairs.len() > MAX_N || paragraphs(pairs).count() < 2 {
        return None;
    }
    let candidate = coordinates::read_pairs(pairs, options).ok()?;
    let used_rows: HashSet<usize> = candidate.pieces.iter().map(|(square, _)| square.row).collect();
    let fills_each_row_once = used_rows.len() == candidate.n && used_rows.len() == pairs.len();
    fills_each_row_once.then_some(candidate)
}

/// Splits pairs where the count of the rows starts again, or else at gaps.
fn split_into_boards(pairs: &[TextRow]) -> Vec<&[TextRow]> {
    if let Some(boards) = split_at_restarts(pairs) {
        return boards;
    }
    let mut boards = Vec::new();
    for paragraph in paragraphs(pairs) {
        match split_at_restarts(paragraph) {
            Some(parts) => boards.extend(parts),
            None => boards.push(paragraph),
        }
    }
    boards
}

/// Splits pairs whose first or second number counts the rows again and again.
fn split_at_restarts(pairs: &[TextRow]) -> Option<Vec<&[TextRow]>> {
    let split_by_cell =
        |index: usize| numbering::split_at_restarts(pairs, |pair| pair.cells.get(index)?.number());
    split_by_cell(0).or_else(|| split_by_cell(1))
}
