//! The random walk: thin out a full board, many times over, and tally what is left.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::bit_set::BitSet;
use super::rng::{Rng, draw};
use crate::rules::cover::{Coverage, is_coverable, reach};
use crate::rules::{Board, Cover, Goal, Problem, Puzzle, Square};
use crate::text::counted;

pub(crate) const MAX_N: usize = 32;
pub(crate) const MAX_PICKS: u32 = 100_000;
/// The number of picks that reproduces [`PUBLISHED`].
pub(crate) const ESSAY_PICKS: u32 = 200;
/// The essay's tally of 1,000 games of queen cover on 8×8, as queens left and games.
pub(crate) const PUBLISHED: [(usize, u64); 6] =
    [(5, 18), (6, 302), (7, 513), (8, 142), (9, 22), (10, 3)];

pub(crate) fn has_published_row(problem: Problem, n: usize) -> bool {
    (problem.puzzle, problem.cover, n) == (Puzzle::QueenCover, Cover::Empty, 8)
}

/// When a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stop {
    /// When no piece can be removed. A piece that has to stay once has to stay for good, so this
    /// is one pass over the squares in random order.
    Minimal,
    /// After this many squares have been drawn, occupied or not, repeats included.
    Picks(u32),
}

impl Stop {
    pub fn in_words(self) -> String {
        match self {
            Self::Minimal => "Remove until no piece can be removed".into(),
            Self::Picks(picks) => format!("Stop after {}", counted(picks, "pick")),
        }
    }
}

/// A numbered series of games. A game depends on the seed and its own number, and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Walk {
    pub problem: Problem,
    pub n: usize,
    pub seed: u64,
    pub stop: Stop,
}

/// The games that ended with one number of pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bar {
    pub games: u64,
    pub first_game: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    /// By the number of pieces left.
    pub bars: BTreeMap<usize, Bar>,
    /// The first game that met the goal, when one was set.
    pub goal_game: Option<u64>,
}

impl Tally {
    pub fn games(&self) -> u64 {
        self.bars.values().map(|bar| bar.games).sum()
    }

    /// The games that left `pieces`.
    pub fn games_with(&self, pieces: usize) -> u64 {
        self.bars.get(&pieces).map_or(0, |bar| bar.games)
    }

    /// From the fewest pieces to the most, here or in `other`: the columns of a graph of both.
    pub fn span_with(&self, other: &[(usize, u64)]) -> Option<RangeInclusive<usize>> {
        let sizes = || self.bars.keys().chain(other.iter().map(|(pieces, _)| pieces));
        Some(*sizes().min()?..=*sizes().max()?)
    }

    pub fn merged(mut self, other: Self) -> Self {
        for (pieces, bar) in other.bars {
            let own = self.bars.entry(pieces).or_insert(Bar { games: 0, ..bar });
            own.games += bar.games;
            own.first_game = own.first_game.min(bar.first_game);
        }
        self.goal_game = self.goal_game.into_iter().chain(other.goal_game).min();
        self
    }
}

impl Walk {
    /// Why this walk cannot be played, if it cannot.
    pub fn obstacle(&self) -> Option<String> {
        let (n, noun) = (self.n, self.problem.puzzle.noun());
        if n > MAX_N {
            return Some(format!("the random walk plays boards up to {MAX_N} × {MAX_N}"));
        }
        let hopeless = format!("{noun}s cannot attack every square of a {n} × {n} board");
        (!is_coverable(self.problem, n)).then_some(hopeless)
    }

    /// Replaces `picks` with the squares, numbered row by row, that one game looks at in turn.
    #[inline]
    pub fn fill_picks(&self, game: u64, picks: &mut Vec<u16>) {
        const DRAWS_PER_WORD: usize = 4;
        let squares = self.n * self.n;
        let mut rng = Rng::stream(self.seed, game);
        match self.stop {
            Stop::Minimal => {
                picks.resize(squares, 0);
                for first in (0..squares).step_by(DRAWS_PER_WORD) {
                    let mut word = rng.word();
                    for square in first..squares.min(first + DRAWS_PER_WORD) {
                        let slot = draw(&mut word, square + 1);
                        picks[square] = picks[slot];
                        picks[slot] = square as u16;
                    }
                }
            }
            Stop::Picks(count) => {
                picks.resize(count as usize, 0);
                for some in picks.chunks_mut(DRAWS_PER_WORD) {
                    let mut word = rng.word();
                    some.fill_with(|| draw(&mut word, squares) as u16);
                }
            }
        }
    }

    /// About how many games take one thread a few hundredths of a second.
    pub fn batch(&self) -> u64 {
        let squares = (self.n * self.n) as u64;
        let picks = if let Stop::Picks(picks) = self.stop { picks.into() } else { 0 };
        (1 << 24) / (squares * squares.div_ceil(64) + picks)
    }

    /// Plays `games` on the current rayon pool, noting the first that does as well as `goal` pieces.
    pub fn play(&self, games: Range<u64>, goal: Option<usize>) -> Tally {
        match (self.n * self.n).div_ceil(64) {
            ..=1 => self.play_in::<1>(games, goal),
            2 => self.play_in::<2>(games, goal),
            3..=4 => self.play_in::<4>(games, goal),
            _ => self.play_in::<16>(games, goal),
        }
    }

    fn play_in<const W: usize>(&self, games: Range<u64>, goal: Option<usize>) -> Tally {
        let covered_from =
            |from| reach(self.problem, self.n, from).map(|s| s.index(self.n)).collect();
        let covers: Vec<BitSet<W>> = Board::new(self.n).squares().map(covered_from).collect();
        let chunk = self.batch().div_ceil(32);
        let chunks = (0..(games.end - games.start).div_ceil(chunk)).into_par_iter();
        let play_chunk = |index| {
            let first = games.start + index * chunk;
            self.play_alone(&covers, first..games.end.min(first + chunk), goal)
        };
        chunks.map(play_chunk).reduce(Tally::default, Tally::merged)
    }

    fn play_alone<const W: usize>(
        &self,
        covers: &[BitSet<W>],
        games: Range<u64>,
        goal: Option<usize>,
    ) -> Tally {
        let mut bars = vec![Bar { games: 0, first_game: u64::MAX }; covers.len() + 1];
        let mut goal_game = None;
        let (mut picks, mut orphans) = (Vec::new(), vec![BitSet::EMPTY; covers.len()]);
        let all: BitSet<W> = (0..covers.len()).collect();
        for game in games {
            self.fill_picks(game, &mut picks);
            let unpicked = if self.stop == Stop::Minimal {
                BitSet::EMPTY
            } else {
                drop_repeats(&mut picks, all)
            };
            let left = thin_out(covers, &picks, unpicked, &mut orphans);
            let bar = &mut bars[left.len()];
            *bar = Bar { games: bar.games + 1, first_game: bar.first_game.min(game) };
            if goal_game.is_none() && goal.is_some_and(|goal| self.meets(goal, left)) {
                goal_game = Some(game);
            }
        }
        let bars = bars.into_iter().enumerate().filter(|(_, bar)| bar.games > 0).collect();
        Tally { bars, goal_game }
    }

    /// Under `most`, a game that stopped with pieces to spare has not reached anything.
    fn meets<const W: usize>(&self, goal: usize, left: BitSet<W>) -> bool {
        let is_minimal = || {
            let squares = left.iter().map(|square| Square::from_index(square, self.n));
            let board = Board::with(self.n, self.problem.puzzle.piece(), squares);
            Coverage::of(self.problem, &board).is_minimal_cover()
        };
        match self.problem.goal {
            Goal::Fewest => left.len() <= goal,
            Goal::Most => left.len() >= goal && is_minimal(),
        }
    }
}

/// Only a square's first pick can change anything. Returns the squares never picked.
fn drop_repeats<const W: usize>(picks: &mut Vec<u16>, mut unpicked: BitSet<W>) -> BitSet<W> {
    let mut kept = 0;
    for index in 0..picks.len() {
        let pick = picks[index];
        picks[kept] = pick;
        kept += usize::from(unpicked.contains(pick.into()));
        unpicked = unpicked - BitSet::only(pick.into());
    }
    picks.truncate(kept);
    unpicked
}

/// The pieces left after trying to remove those on `picks`, which are distinct, in turn.
///
/// At its turn a piece has the company of the earlier ones that stayed and of all the later ones.
/// So one pass backwards finds its *orphans*, the squares that no later piece covers, and one pass
/// forwards keeps it if the earlier ones leave an orphan bare.
#[inline]
fn thin_out<const W: usize>(
    covers: &[BitSet<W>],
    picks: &[u16],
    unpicked: BitSet<W>,
    orphans: &mut [BitSet<W>],
) -> BitSet<W> {
    let mut by_later =
        unpicked.iter().fold(BitSet::EMPTY, |covered, piece| covered | covers[piece]);
    for (&pick, orphans) in picks.iter().zip(&mut *orphans).rev() {
        let reach = covers[usize::from(pick)];
        *orphans = reach - by_later;
        by_later = by_later | reach;
    }
    let (mut left, mut by_earlier) = (unpicked, BitSet::EMPTY);
    for (&pick, &orphans) in picks.iter().zip(&*orphans) {
        let stays = !(orphans - by_earlier).is_empty();
        by_earlier = by_earlier | covers[usize::from(pick)].kept_if(stays);
        left = left | BitSet::only(pick.into()).kept_if(stays);
    }
    left
}
