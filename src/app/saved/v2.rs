//! Version 2 of the saved state, which has the keys of version 1 and a few more.
//!
//! As in version 1, the fields and the variants here are the file format, so none may ever change.

use serde::{Deserialize, Serialize};

use super::snapshot::Snapshot;
use super::v1::SavedState;
use crate::rules::Puzzle;
use crate::search::watch::{Method, Order};

pub(super) const VERSION: u64 = 2;

#[derive(Serialize)]
pub(super) struct SavedStateV2 {
    #[serde(flatten)]
    version_1: SavedState,
    dark_theme: bool,
    animation: bool,
    attack_counts: bool,
    method: SavedMethod,
    order: SavedOrder,
    /// The user's own lesson, as the text of its file.
    lesson: Option<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum SavedMethod {
    Backtracking,
    Permutations,
    BruteForce,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum SavedOrder {
    DiagonalsFirst,
    EmptyFirst,
}

impl SavedStateV2 {
    /// A later version has these keys too, and so passes its own number.
    pub fn of(snapshot: &Snapshot, version: u64) -> Self {
        let settings_of = |puzzle: Puzzle| snapshot.scenes[puzzle as usize].settings;
        let has_stops = !snapshot.own_lesson.stops.is_empty();
        Self {
            version_1: SavedState::of(snapshot, version),
            dark_theme: snapshot.appearance.is_dark,
            animation: snapshot.appearance.is_animated,
            attack_counts: snapshot.switches.shows_attack_counts,
            method: SavedMethod::of(settings_of(Puzzle::Queens).method),
            order: SavedOrder::of(settings_of(Puzzle::Diagonals).order),
            lesson: has_stops.then(|| snapshot.own_lesson.text()),
        }
    }
}

impl SavedMethod {
    fn of(method: Method) -> Self {
        match method {
            Method::Backtracking => Self::Backtracking,
            Method::Permutations => Self::Permutations,
            Method::BruteForce => Self::BruteForce,
        }
    }

    pub fn to_live(self) -> Method {
        match self {
            Self::Backtracking => Method::Backtracking,
            Self::Permutations => Method::Permutations,
            Self::BruteForce => Method::BruteForce,
        }
    }
}

impl SavedOrder {
    fn of(order: Order) -> Self {
        match order {
            Order::DiagonalsFirst => Self::DiagonalsFirst,
            Order::EmptyFirst => Self::EmptyFirst,
        }
    }

    pub fn to_live(self) -> Order {
        match self {
            Self::DiagonalsFirst => Order::DiagonalsFirst,
            Self::EmptyFirst => Order::EmptyFirst,
        }
    }
}
