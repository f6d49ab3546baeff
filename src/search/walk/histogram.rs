//! The histogram of a series of games, by the number of pieces that each game left.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The games that ended with one particular number of pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bar {
    pub games: u64,
    /// The lowest number among these games, so that one of them can be played again.
    pub first_game: u64,
}

impl Bar {
    pub(super) const EMPTY: Self = Self { games: 0, first_game: u64::MAX };

    #[inline]
    pub(super) fn add(&mut self, other: Self) {
        self.games += other.games;
        self.first_game = self.first_game.min(other.first_game);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Histogram {
    /// The bar for each number of pieces that some game has left.
    pub bars: BTreeMap<usize, Bar>,
    /// The first game that met the goal, when one was set.
    pub goal_game: Option<u64>,
}

impl Histogram {
    pub fn games(&self) -> u64 {
        self.bars.values().map(|bar| bar.games).sum()
    }

    /// Returns the number of games that left so many `pieces`.
    pub fn games_with(&self, pieces: usize) -> u64 {
        self.bars.get(&pieces).map_or(0, |bar| bar.games)
    }

    /// Returns the columns of a graph that shows both this histogram and `other`, from the fewest
    /// pieces to the most.
    pub fn span_with(&self, other: &[(usize, u64)]) -> Option<RangeInclusive<usize>> {
        let sizes = self.bars.keys().copied().chain(other.iter().map(|&(pieces, _)| pieces));
        let fewest = sizes.clone().min()?;
        let most = sizes.max()?;
        Some(fewest..=most)
    }

    pub fn merged(mut self, other: Self) -> Self {
        for (pieces, bar) in other.bars {
            self.bars.entry(pieces).or_insert(Bar::EMPTY).add(bar);
        }
        self.goal_game = match (self.goal_game, other.goal_game) {
            (Some(own), Some(theirs)) => Some(own.min(theirs)),
            (own, theirs) => own.or(theirs),
        };
        self
    }
}
