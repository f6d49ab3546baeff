//! The pictures that can be exported for a slide.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Figure {
    Board,
    Tree,
    Costs,
    Graph,
}

impl Figure {
    /// The figure's name after `--pane`, and in the name of its file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Tree => "tree",
            Self::Costs => "costs",
            Self::Graph => "graph",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ImageFormat {
    Png,
    Svg,
}
