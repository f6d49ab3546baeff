//! The exit statuses of the program.

/// How a command ended, in rising order of trouble. The number is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    Done = 0,
    /// The command ran, and the answer to its question is no.
    No = 1,
    /// The command failed, or was interrupted.
    NoAnswer = 2,
}

impl Exit {
    pub fn from_answer(is_yes: bool) -> Self {
        if is_yes { Self::Done } else { Self::No }
    }
}
