//! What the exam established about a checker's work, before any rubric puts points on it.

use serde::{Deserialize, Serialize};

use super::credit::Credits;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    /// The credits for the logic, with the `slips` set aside.
    pub credits: Credits,
    pub slips: Vec<Slip>,
    /// Why only a person can mark the work, if that is so whatever the rubric.
    pub held: Option<String>,
    /// Whether the text of `check_board` proves that it never reads the board.
    pub ignores_board: bool,
}

/// A small mistake that hides logic which can be tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Slip {
    Misnamed,
    ChangedBoard,
    NoLastReturn,
    PrintedAnswer,
    TextAnswer,
}
