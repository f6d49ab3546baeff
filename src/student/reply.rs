//! What a student's function made of a board.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reply {
    Answer(bool),
    /// Python's `None`, which counts as false.
    #[default]
    Nothing,
    ChangedBoard,
    Raised(String),
    /// The process cannot go on after this, nor after those below.
    Fatal(String),
    /// This call has used up its time.
    TimedOut,
    /// All the calls together have, which says nothing about this board.
    OutOfTime,
}

impl Reply {
    /// The answer by truthiness, if there is one.
    pub fn truth(&self) -> Option<bool> {
        match self {
            Self::Answer(answer) => Some(*answer),
            Self::Nothing => Some(false),
            _ => None,
        }
    }

    /// Why there is no answer, if there is none, in words that can follow "It".
    pub fn trouble(&self) -> Option<String> {
        Some(match self {
            Self::Answer(_) | Self::Nothing => return None,
            Self::ChangedBoard => "changes the board that it is given".into(),
            Self::Raised(error) => format!("raises {error}"),
            Self::Fatal(cause) => cause.clone(),
            Self::TimedOut | Self::OutOfTime => {
                "does not answer in time: an endless loop, or far too slow".into()
            }
        })
    }

    pub fn is_last(&self) -> bool {
        matches!(self, Self::Fatal(_) | Self::TimedOut | Self::OutOfTime)
    }
}
