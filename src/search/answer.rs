//! What a search returns: a board, or the reason why there is no answer.

use super::Stopped;
use crate::rules::Board;

/// The result of [`Solver::solve`](crate::Solver::solve).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The best board found, if any.
    pub board: Option<Board>,
    /// Whether `board` is certainly the best; or, without a board, that none exists.
    pub proved: bool,
}

impl Answer {
    pub(super) fn certain(board: Option<Board>) -> Self {
        Self { board, proved: true }
    }

    pub(super) fn best_so_far(board: Option<Board>) -> Self {
        Self { board, proved: false }
    }
}

/// Why a search gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The progress callback returned `false`.
    #[error("stopped before the end")]
    Stopped,
    /// The question is out of the engines' range. The text names the limit.
    #[error("{0}")]
    Refused(String),
}

impl From<Stopped> for SearchError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}
