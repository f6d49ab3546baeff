//! The two names for what the window shows: its screen, and the chrome around that.

use super::own_search::OwnSearch;
use super::student_file::Debugger;
use super::watch::Watch;
use crate::rules::Puzzle;

/// What the user is doing.
#[derive(Clone, Copy)]
pub(crate) enum Screen<'a> {
    /// Changing this puzzle's board by hand.
    Play(Puzzle),
    /// Stepping through the student's `check_board`, on the queens board.
    Debug(&'a Debugger),
    /// Watching a search or a random walk.
    Watch(&'a Watch),
    /// Watching the search in the student's own file.
    OwnSearch(&'a OwnSearch),
}

impl<'a> Screen<'a> {
    /// Whether this is the assignment, in which `check_board` judges the user's queens.
    pub fn is_assignment(self) -> bool {
        match self {
            Self::Play(Puzzle::Queens) | Self::Debug(_) => true,
            Self::Play(Puzzle::Diagonals | Puzzle::Knights | Puzzle::QueenCover)
            | Self::Watch(_)
            | Self::OwnSearch(_) => false,
        }
    }

    pub fn debugger(self) -> Option<&'a Debugger> {
        match self {
            Self::Debug(debugger) => Some(debugger),
            Self::Play(_) | Self::Watch(_) | Self::OwnSearch(_) => None,
        }
    }

    pub fn watch(self) -> Option<&'a Watch> {
        match self {
            Self::Watch(watch) => Some(watch),
            Self::Play(_) | Self::Debug(_) | Self::OwnSearch(_) => None,
        }
    }

    pub fn own_search(self) -> Option<&'a OwnSearch> {
        match self {
            Self::OwnSearch(search) => Some(search),
            Self::Play(_) | Self::Debug(_) | Self::Watch(_) => None,
        }
    }

    /// Whether the user can change the board by hand.
    pub fn is_played(self) -> bool {
        match self {
            Self::Play(_) | Self::Debug(_) => true,
            Self::Watch(_) | Self::OwnSearch(_) => false,
        }
    }
}

/// What surrounds the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chrome {
    /// The header, the panel and the footer.
    Normal,
    /// The student's code and the steps of the hand-in, with no way to any other scene.
    Assignment,
    /// Nothing, as in the course's starter program. Only the assignment has this look.
    Classic,
    /// Large words and few controls, for Present and for a lesson.
    Slide,
    /// The screen is blanked, so not even the board is shown.
    Blank,
}
