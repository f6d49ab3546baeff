//! Says what was seen in a search: its first fault, or else how many solutions it has reached.
//!
//! A right program must never be accused, so each finder stays silent when it is in doubt.

mod conflict;
mod missed;
mod order;
mod solutions;

pub(super) use missed::Missed;
pub(super) use order::SearchOrder;

use std::collections::HashSet;

use super::boards::{DecodedSearch, Standing};
use crate::rules::Board;
use crate::search::watch::replay::Ending;
use conflict::ConflictFinding;
use missed::MissedFinder;

pub(super) struct Judgement {
    pub fault: Option<SeenFault>,
    /// The number of different solutions that the search has reached.
    pub solutions: usize,
    /// The number of solutions that the puzzle has, unless they are too many to list.
    pub total: Option<usize>,
    pub reservation: Option<Reservation>,
}

pub(super) enum SeenFault {
    /// The call `from` has a board in conflict, and goes on to the call `to`.
    Conflict {
        from: usize,
        to: usize,
    },
    Missed(Missed),
    Crash,
}

/// What has to be said of a search in which no fault was found.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reservation {
    TestsWholeBoards,
    /// From this call on, the variable cannot be followed as a board.
    Unreadable(usize),
    /// No whole solution was ever seen, but its last piece may have been placed out of sight.
    LastPieceUnseen,
}

pub(super) fn judge(search: &DecodedSearch, ending: Ending) -> Judgement {
    let all = solutions::all_solutions(search.puzzle(), search.decoder.n);
    let listed = all.as_deref().unwrap_or_default();
    let solutions = search.solutions_reached().into_values().collect::<HashSet<_>>().len();

    let is_complete = ending == Ending::Finished;
    let mut faults = Vec::new();
    let mut reservation = search.first_unreadable_call.map(Reservation::Unreadable);
    match conflict::find(search, is_complete && !listed.is_empty()) {
        Some(ConflictFinding::GoesDeeper { from, to }) => {
            faults.push((Some(search.tree.calls[to].start), SeenFault::Conflict { from, to }));
        }
        Some(ConflictFinding::Doubtful(call)) => reservation = Some(Reservation::Unreadable(call)),
        Some(ConflictFinding::TestsWholeBoards) => {
            reservation.get_or_insert(Reservation::TestsWholeBoards);
        }
        None => {}
    }
    if !matches!(reservation, Some(Reservation::Unreadable(_)))
        && let Some(missed) = MissedFinder::new(search, listed, is_complete).find()
    {
        faults.push((search.tree.calls[missed.call].end, SeenFault::Missed(missed)));
    }
    let mut fault = faults.into_iter().min_by_key(|(event, _)| *event).map(|(_, fault)| fault);
    // Which entries are stale is worked out from how the calls go on, which a crash may have upset.
    if ending == Ending::Crashed && (fault.is_none() || search.decoder.skips_stale) {
        fault = Some(SeenFault::Crash);
    }
    if fault.is_none() && solutions == 0 && is_one_piece_short(search, listed) {
        reservation.get_or_insert(Reservation::LastPieceUnseen);
    }
    Judgement { fault, solutions, total: all.map(|all| all.len()), reservation }
}

/// Returns whether some call has all of a solution but its last piece.
fn is_one_piece_short(search: &DecodedSearch, solutions: &[Board]) -> bool {
    search.boards.iter().any(|call| {
        call.standing == Standing::Legal
            && Some(call.pieces + 1) == search.target
            && solutions.iter().any(|it| call.board.pieces().all(|(at, mark)| it[at] == mark))
    })
}
