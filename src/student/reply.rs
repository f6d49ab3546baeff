//! What a student's function made of a board. `harness.py` writes it, a line for each call.

use crate::rules::words::printable;

/// What became of one call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Answer(bool),
    /// Python's `None`, which counts as false.
    Nothing,
    ChangedBoard,
    Raised(String),
    /// The process cannot go on.
    Fatal(String),
    /// Nor can it after this.
    TimedOut,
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

    /// Why there is no answer, if there is none.
    pub fn trouble(&self) -> Option<String> {
        Some(match self {
            Self::Answer(_) | Self::Nothing => return None,
            Self::ChangedBoard => "changes the board that it is given".into(),
            Self::Raised(error) => format!("raises {error}"),
            Self::Fatal(cause) => format!("cannot run: {cause}"),
            Self::TimedOut => "does not answer in time: an endless loop, or far too slow".into(),
        })
    }

    pub fn is_last(&self) -> bool {
        matches!(self, Self::Fatal(_) | Self::TimedOut)
    }

    pub fn parse(line: &str) -> Self {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("true", _) => Self::Answer(true),
            ("false", _) => Self::Answer(false),
            ("none", _) => Self::Nothing,
            ("changed", _) => Self::ChangedBoard,
            ("raised", text) => Self::Raised(printable(text, 300)),
            ("fatal", text) => Self::Fatal(printable(text, 300)),
            _ => Self::Fatal("interferes with the test harness".into()),
        }
    }
}
