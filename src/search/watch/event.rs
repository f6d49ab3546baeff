//! What one step of a search can do, and where a run of steps stops.

use serde::{Deserialize, Serialize};

/// The furthest step that can be asked for by its number. The limit exists because the only way to
/// reach a step is to run to it.
pub(crate) const MAX_STEP: u64 = 1_000_000_000;

/// What the last step of a search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum SearchEvent {
    /// No step has been taken yet.
    Start,
    /// The choice stands, and the search goes on to the next level.
    Accepted,
    /// The piece is in conflict or, where whole boards are tested, some two pieces are.
    Rejected,
    /// The levels that are left cannot make up the target.
    Pruned,
    /// The last level is decided, and the target has not been reached.
    TooFew,
    /// The next level has run out of choices, so this level's choice is taken back.
    BackedUp,
    /// The choice completes a solution.
    Solved,
    /// Every choice has been tried, and the search is over.
    Exhausted,
}

/// Where a run of steps stops. Every run also stops at the end of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Until {
    Step(u64),
    Rejection,
    BackUp,
    Solution,
}

impl Until {
    pub const END: Self = Self::Step(u64::MAX);

    #[inline]
    pub(super) fn stops_at(self, event: SearchEvent) -> bool {
        matches!(
            (self, event),
            (Self::Rejection, SearchEvent::Rejected | SearchEvent::Pruned)
                | (Self::BackUp, SearchEvent::BackedUp)
                | (Self::Solution, SearchEvent::Solved)
                | (_, SearchEvent::Exhausted)
        )
    }
}
