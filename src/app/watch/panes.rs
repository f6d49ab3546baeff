//! The panes that can stand beside the board.

use crate::rules::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PaneKind {
    /// The pseudocode, with the open calls if it has any.
    Method,
    Tree,
    /// The board as a program holds it.
    Array,
    Costs,
    Graph,
}

impl PaneKind {
    /// The panes that Watch has for `puzzle`. The first is shown until another is asked for.
    pub fn all_for(puzzle: Puzzle) -> &'static [Self] {
        match puzzle {
            Puzzle::Queens | Puzzle::Diagonals => {
                &[Self::Tree, Self::Array, Self::Costs, Self::Method]
            }
            Puzzle::Knights | Puzzle::QueenCover => &[Self::Method, Self::Graph],
        }
    }

    /// The panes that share one card, as its tabs. A search's method has a card of its own.
    pub fn tabs_for(puzzle: Puzzle) -> &'static [Self] {
        match puzzle {
            Puzzle::Queens | Puzzle::Diagonals => &[Self::Tree, Self::Array, Self::Costs],
            Puzzle::Knights | Puzzle::QueenCover => &[Self::Method, Self::Graph],
        }
    }

    /// The pane's name in a lesson's file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Method => "method",
            Self::Tree => "tree",
            Self::Array => "array",
            Self::Costs => "costs",
            Self::Graph => "graph",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Method => "Method",
            Self::Tree => "Tree",
            Self::Array => "Array",
            Self::Costs => "Costs",
            Self::Graph => "Graph",
        }
    }
}
