//! The four puzzles, and the rules that can be chosen for them.

use serde::{Deserialize, Serialize};

use super::Mark;

/// One of the four puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Puzzle {
    /// Place N queens so that no two attack each other.
    Queens,
    /// Draw as many diagonals as possible so that no two share a point.
    Diagonals,
    /// Attack the whole board with knights.
    Knights,
    /// Attack the whole board with queens.
    QueenCover,
}

/// Which squares a cover must attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cover {
    /// Every square, occupied ones too. The default for knights.
    All,
    /// The empty squares. The default for queens.
    Empty,
}

/// What makes one cover better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// The fewest pieces. The default.
    Fewest,
    /// The most pieces, none of which can be removed.
    Most,
}

impl Puzzle {
    pub(crate) const ALL: [Self; 4] =
        [Self::Queens, Self::Diagonals, Self::Knights, Self::QueenCover];

    /// Returns the name on the command line and in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Queens => "queens",
            Self::Diagonals => "diagonals",
            Self::Knights => "knights",
            Self::QueenCover => "queen-cover",
        }
    }

    /// Returns the name that the window shows.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Queens => "Queens",
            Self::Diagonals => "Diagonals",
            Self::Knights => "Knights",
            Self::QueenCover => "Queen cover",
        }
    }

    /// Returns what one piece is called.
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Queens | Self::QueenCover => "queen",
            Self::Diagonals => "diagonal",
            Self::Knights => "knight",
        }
    }

    /// Returns the marks that a square may hold, in the order that clicks cycle through them.
    pub(crate) fn marks(self) -> &'static [Mark] {
        match self {
            Self::Queens | Self::QueenCover => &[Mark::Empty, Mark::Queen],
            Self::Diagonals => &[Mark::Empty, Mark::Falling, Mark::Rising],
            Self::Knights => &[Mark::Empty, Mark::Knight],
        }
    }

    /// Returns the mark that the first click on an empty square puts there.
    pub(crate) fn piece(self) -> Mark {
        self.marks()[1]
    }

    pub(crate) fn has_chess_pieces(self) -> bool {
        match self {
            Self::Queens | Self::Knights | Self::QueenCover => true,
            Self::Diagonals => false,
        }
    }

    pub(crate) fn is_cover(self) -> bool {
        match self {
            Self::Queens | Self::Diagonals => false,
            Self::Knights | Self::QueenCover => true,
        }
    }

    /// Returns the size at which the puzzle is usually posed.
    pub(crate) fn classic_n(self) -> usize {
        match self {
            Self::Diagonals => 5,
            Self::Queens | Self::Knights | Self::QueenCover => 8,
        }
    }
}

/// What decides whether a board is good. Code that treats the puzzles differently matches on this
/// or on [`Puzzle`], with no catch-all, so that a forgotten puzzle does not compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rules {
    Queens,
    Diagonals,
    Cover(Goal),
}

/// A puzzle with its rules. `cover` and `goal` matter to the covering puzzles only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Problem {
    pub puzzle: Puzzle,
    pub cover: Cover,
    pub goal: Goal,
}

impl Problem {
    /// Makes a problem with the given rules, or else with the puzzle's default ones.
    pub fn new(puzzle: Puzzle, cover: Option<Cover>, goal: Option<Goal>) -> Self {
        let default_cover = match puzzle {
            Puzzle::Knights => Cover::All,
            Puzzle::Queens | Puzzle::Diagonals | Puzzle::QueenCover => Cover::Empty,
        };
        Self { puzzle, cover: cover.unwrap_or(default_cover), goal: goal.unwrap_or(Goal::Fewest) }
    }

    pub fn rules(self) -> Rules {
        match self.puzzle {
            Puzzle::Queens => Rules::Queens,
            Puzzle::Diagonals => Rules::Diagonals,
            Puzzle::Knights | Puzzle::QueenCover => Rules::Cover(self.goal),
        }
    }

    pub fn wants_fewest(self) -> bool {
        match self.rules() {
            Rules::Cover(Goal::Fewest) => true,
            Rules::Cover(Goal::Most) | Rules::Queens | Rules::Diagonals => false,
        }
    }
}

impl From<Puzzle> for Problem {
    fn from(puzzle: Puzzle) -> Self {
        Self::new(puzzle, None, None)
    }
}

impl Cover {
    pub(crate) const ALL: [Self; 2] = [Self::All, Self::Empty];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Empty => "empty",
        }
    }

    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::All => "Every square must be attacked, occupied ones too",
            Self::Empty => "Every empty square must be attacked",
        }
    }
}

impl Goal {
    pub(crate) const ALL: [Self; 2] = [Self::Fewest, Self::Most];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Fewest => "fewest",
            Self::Most => "most",
        }
    }
}
