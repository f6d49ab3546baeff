//! Version 2 of the saved state: the keys of version 1, and these beside them.
//!
//! As there, these types are the file format: never change one.

use serde::{Deserialize, Serialize};

use super::{Snapshot, v1};
use crate::app::Lesson;
use crate::rules::Puzzle;
use crate::search::watch;

#[derive(Serialize)]
pub(super) struct State {
    #[serde(flatten)]
    first: v1::State,
    #[serde(flatten)]
    additions: Additions,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Additions {
    dark_theme: bool,
    animation: bool,
    attack_counts: bool,
    method: Method,
    order: Order,
    /// The text of its file.
    lesson: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Method {
    Backtracking,
    Permutations,
    BruteForce,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Order {
    DiagonalsFirst,
    EmptyFirst,
}

impl State {
    pub fn of(snapshot: &Snapshot) -> Self {
        let settings = |puzzle: Puzzle| snapshot.scenes[puzzle as usize].settings;
        let additions = Additions {
            dark_theme: snapshot.appearance.is_dark,
            animation: snapshot.appearance.is_animated,
            attack_counts: snapshot.switches.shows_attack_counts,
            method: match settings(Puzzle::Queens).method {
                watch::Method::Backtracking => Method::Backtracking,
                watch::Method::Permutations => Method::Permutations,
                watch::Method::BruteForce => Method::BruteForce,
            },
            order: match settings(Puzzle::Diagonals).order {
                watch::Order::DiagonalsFirst => Order::DiagonalsFirst,
                watch::Order::EmptyFirst => Order::EmptyFirst,
            },
            lesson: (!snapshot.own_lesson.stops.is_empty()).then(|| snapshot.own_lesson.text()),
        };
        Self { first: v1::State::of(snapshot, 2), additions }
    }
}

impl Additions {
    /// A file of version 1 has none, and keeps a new user's choices.
    pub fn add_to(self, snapshot: &mut Snapshot) -> Result<(), String> {
        if let Some(text) = self.lesson {
            snapshot.own_lesson = Lesson::read(text.as_bytes())
                .map_err(|mistake| format!("is damaged (in the lesson, {mistake})"))?
                .into();
        }
        snapshot.appearance.is_dark = self.dark_theme;
        snapshot.appearance.is_animated = self.animation;
        snapshot.switches.shows_attack_counts = self.attack_counts;
        snapshot.scenes[Puzzle::Queens as usize].settings.method = match self.method {
            Method::Backtracking => watch::Method::Backtracking,
            Method::Permutations => watch::Method::Permutations,
            Method::BruteForce => watch::Method::BruteForce,
        };
        snapshot.scenes[Puzzle::Diagonals as usize].settings.order = match self.order {
            Order::DiagonalsFirst => watch::Order::DiagonalsFirst,
            Order::EmptyFirst => watch::Order::EmptyFirst,
        };
        Ok(())
    }
}
