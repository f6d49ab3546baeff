//! The ways in which one call of a student's function can end.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reply {
    Answer(bool),
    /// The function returned `None`, which counts as false.
    #[default]
    Nothing,
    /// The function left the board changed. The words say how, and can follow "It".
    ChangedBoard(String),
    /// The function raised this exception, and can be called again.
    Raised(String),
    /// The process cannot go on, for this reason.
    Fatal(String),
    /// This call has used up its time.
    TimedOut,
    /// All the calls together have used up their time, which says nothing about this board.
    OutOfTime,
}

impl Reply {
    /// Returns the answer as Python's `if` would take it, if there is an answer.
    pub fn truth(&self) -> Option<bool> {
        match self {
            Self::Answer(answer) => Some(*answer),
            Self::Nothing => Some(false),
            Self::ChangedBoard(_)
            | Self::Raised(_)
            | Self::Fatal(_)
            | Self::TimedOut
            | Self::OutOfTime => None,
        }
    }

    /// Returns why there is no answer, if there is none, in words that can follow "It".
    pub fn failure_reason(&self) -> Option<String> {
        match self {
            Self::Answer(_) | Self::Nothing => None,
            Self::ChangedBoard(how) => {
                Some(format!("changes the board that it is given, and {how}"))
            }
            Self::Raised(error) => Some(format!("raises {error}")),
            Self::Fatal(cause) => Some(cause.clone()),
            Self::TimedOut | Self::OutOfTime => {
                Some("does not answer in time: an endless loop, or far too slow".into())
            }
        }
    }

    /// Returns whether the process has to end after this reply.
    pub fn ends_process(&self) -> bool {
        matches!(self, Self::Fatal(_) | Self::TimedOut | Self::OutOfTime)
    }
}
