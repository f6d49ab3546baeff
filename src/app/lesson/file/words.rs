//! The fixed words of the format, which reading and writing share.

use crate::search::watch::Until;

/// The first line of a file begins with this, and ends with the version.
pub(super) const HEADER: &str = "checkboard lesson:";
pub(super) const VERSION: u64 = 1;

pub(super) const KEYS: [&str; 20] = [
    "stop", "note", "puzzle", "size", "board", "cover", "goal", "mode", "panes", "show", "target",
    "method", "order", "pruning", "seed", "picks", "game", "games", "step", "speed",
];

/// The highest `speed`, which also stands for full speed.
pub(super) const MAX_SPEED: u32 = 1_000_000;

/// The places in a search that `step` can name. A walk has only the end.
pub(super) const NAMED_STEPS: [(&str, Until); 4] = [
    ("first rejection", Until::Rejection),
    ("first back-up", Until::BackUp),
    ("first solution", Until::Solution),
    ("end", Until::END),
];

/// The values of `mode`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum StopMode {
    Play,
    Challenge,
    Watch,
}

impl StopMode {
    pub const ALL: [Self; 3] = [Self::Play, Self::Challenge, Self::Watch];

    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Challenge => "challenge",
            Self::Watch => "watch",
        }
    }
}

/// The values of `show`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Overlay {
    AttackedSquares,
    SolutionsLeft,
    AttackCounts,
    PublishedRow,
}

impl Overlay {
    pub fn name(self) -> &'static str {
        match self {
            Self::AttackedSquares => "attacked squares",
            Self::SolutionsLeft => "solutions left",
            Self::AttackCounts => "attack counts",
            Self::PublishedRow => "published row",
        }
    }
}
