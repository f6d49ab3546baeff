//! The two screenshots that the assignment asks for, and why another does not count.

use crate::app::position::Position;
use crate::student::Judge;

/// The size of the board in both screenshots.
pub(crate) const HAND_IN_N: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScreenshotKind {
    FourSafeQueens,
    TheEnd,
}

impl ScreenshotKind {
    pub const ALL: [Self; 2] = [Self::FourSafeQueens, Self::TheEnd];

    /// Returns what a picture of `position` counts as. The answer of `check_board` has to agree with
    /// the rules.
    pub fn of(position: &Position, answer: Option<bool>) -> Result<Self, NotCounted> {
        if position.board.n() != HAND_IN_N {
            return Err(NotCounted::WrongSize);
        }
        let is_called_safe = answer.ok_or(NotCounted::NoAnswer)?;
        if is_called_safe != position.verdict.valid {
            Err(NotCounted::WrongAnswer)
        } else if !is_called_safe {
            Ok(Self::TheEnd)
        } else if position.verdict.solved {
            Ok(Self::FourSafeQueens)
        } else {
            Err(NotCounted::Unfinished)
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::FourSafeQueens => "4 × 4, four safe queens",
            Self::TheEnd => "4 × 4, an attack and “The End”",
        }
    }

    pub fn file_stem(self) -> &'static str {
        match self {
            Self::FourSafeQueens => "queens-4x4-four-safe-queens",
            Self::TheEnd => "queens-4x4-the-end",
        }
    }
}

/// Why a screenshot of queens does not count for the hand-in. The words follow "because".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NotCounted {
    #[error("it shows Watch, not Play")]
    Watch,
    #[error("it shows Step through")]
    Debugger,
    #[error("it was taken in Present")]
    Slide,
    #[error("something covers the board")]
    Covered,
    #[error("the board is not 4 × 4")]
    WrongSize,
    #[error("your function gave no answer for this board")]
    NoAnswer,
    #[error("your function is wrong about this board")]
    WrongAnswer,
    #[error("it shows neither four safe queens nor “The End”")]
    Unfinished,
    #[error("your code changed while it was being saved")]
    CodeChanged,
}

/// What a screenshot of queens shows, and the code that judged it.
#[derive(Clone, Debug)]
pub(crate) struct ScreenshotInfo {
    pub kind: Result<ScreenshotKind, NotCounted>,
    pub(super) judge: Judge,
}

/// A screenshot that has been saved. It counts for as long as the code that judged it decides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TakenScreenshot {
    pub kind: ScreenshotKind,
    pub judge: Judge,
    pub png: Vec<u8>,
}
