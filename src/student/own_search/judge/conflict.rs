//! Finds the first call that goes deeper from a board on which two pieces are in conflict.

use std::collections::{HashMap, HashSet};

use crate::rules::Puzzle;
use crate::student::own_search::boards::{DecodedSearch, Standing};
use crate::student::own_search::change::Change;
use crate::student::own_search::decoder::BoardShape;
use crate::student::search_trace::TraceEventKind;

pub(super) enum ConflictFinding {
    /// The call `from` has a board in conflict, and goes on to the call `to`.
    GoesDeeper { from: usize, to: usize },
    /// The search builds whole boards first and tests them afterwards, which is no fault.
    TestsWholeBoards,
    /// The conflict at this call may be only a matter of how the variable is read.
    Doubtful(usize),
}

/// `must_reach_a_solution` says that the search has run to its end, on a board that has solutions.
pub(super) fn find(search: &DecodedSearch, must_reach_a_solution: bool) -> Option<ConflictFinding> {
    let calls = &search.tree.calls;
    let readable = search.first_unreadable_call.unwrap_or(calls.len());
    let (from, to) = (0..readable).find_map(|to| {
        let from = calls[to].parent?;
        let goes_on = search.boards[to].change != Change::Nothing;
        (goes_on && search.boards[from].standing == Standing::InConflict).then_some((from, to))
    })?;
    Some(if is_doubtful(search, from) {
        ConflictFinding::Doubtful(from)
    } else if tells_whole_boards_apart(search)
        || may_test_out_of_sight(search, must_reach_a_solution)
    {
        ConflictFinding::TestsWholeBoards
    } else {
        ConflictFinding::GoesDeeper { from, to }
    })
}

/// A right program may leave old entries in a list of fixed length, and never read them again.
fn is_doubtful(search: &DecodedSearch, call: usize) -> bool {
    let calls = &search.tree.calls;
    if calls[call].parent.is_none() {
        return true;
    }
    let may_be_misread = match search.decoder.shape {
        BoardShape::Columns { .. } | BoardShape::Squares => search.never_grows(),
        BoardShape::Grid | BoardShape::Flat { .. } if search.puzzle() == Puzzle::Diagonals => {
            search.never_grows()
        }
        // What is taken for a queen may then be a mark on an attacked square.
        BoardShape::Grid | BoardShape::Flat { .. } => search.different_symbols_in(call) > 2,
    };
    let mut path = std::iter::successors(Some(call), |&call| calls[call].parent);
    let has_leap = path.any(|call| {
        let is_leap = matches!(search.boards[call].change, Change::Several | Change::Loss);
        is_leap && calls[call].parent.is_some()
    });
    may_be_misread && has_leap
}

/// Returns whether calls that are given a solution act unlike all those with another whole board.
fn tells_whole_boards_apart(search: &DecodedSearch) -> bool {
    let mut on_solutions = HashSet::new();
    let mut on_conflicts = HashSet::new();
    for (call, board) in search.boards.iter().enumerate() {
        let is_whole = Some(board.pieces) == search.target;
        if let Some(event) = search.tree.return_of(call)
            && is_whole
            && search.tree.calls[call].children.is_empty()
        {
            if board.standing == Standing::Solution {
                on_solutions.insert(event.detail);
            } else {
                on_conflicts.insert(event.detail);
            }
        }
    }
    !on_solutions.is_empty() && !on_conflicts.is_empty() && on_solutions.is_disjoint(&on_conflicts)
}

/// Returns whether the search builds every board, and is not seen to accept a wrong one.
fn may_test_out_of_sight(search: &DecodedSearch, must_reach_a_solution: bool) -> bool {
    let mut choices_by_level = HashMap::new();
    for (index, call) in search.tree.calls.iter().enumerate() {
        let Some(end) = search.tree.return_of(index) else { continue };
        if call.children.is_empty() {
            let is_in_conflict = search.boards[index].standing == Standing::InConflict;
            if is_in_conflict && end.kind == TraceEventKind::ReturnAfterPrinting {
                return false;
            }
            continue;
        }
        let choices = *choices_by_level.entry(call.level).or_insert(call.children.len());
        // The last calls of a search that stops at a solution end early.
        let is_cut_short = call.children.len() < choices && search.is_on_last_path(index);
        if choices != call.children.len() && !is_cut_short {
            return false;
        }
    }
    let may_reach_a_solution = !must_reach_a_solution || !search.solutions_reached().is_empty();
    // A search with two choices or fewer at each level has ruled moves out, or has stopped at once.
    may_reach_a_solution && choices_by_level.values().any(|&choices| choices > 2)
}
