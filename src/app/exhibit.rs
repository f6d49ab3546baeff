//! The panes that can stand beside the board.

use super::Scene;
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exhibit {
    /// The pseudocode, with the calls if it has any.
    Method,
    Tree,
    /// The board as a program holds it.
    Array,
    Costs,
    Graph,
}

impl Exhibit {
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

impl Scene {
    /// Those that there are for what is on screen.
    pub fn possible_exhibits(&self) -> &'static [Exhibit] {
        use Exhibit::*;
        match (self.play.problem.rules(), self.watching().is_some()) {
            (Rules::Queens | Rules::Diagonals, true) => &[Tree, Method, Array, Costs],
            (Rules::Cover(_), true) => &[Method, Graph],
            (Rules::Queens, false) => &[Array],
            (Rules::Diagonals | Rules::Cover(_), false) => &[],
        }
    }

    /// The one of `tabs` that the user has asked for, or else the first.
    pub fn exhibit_among(&self, tabs: &[Exhibit]) -> Exhibit {
        self.exhibits.iter().copied().find(|exhibit| tabs.contains(exhibit)).unwrap_or(tabs[0])
    }
}
