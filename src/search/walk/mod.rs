//! The random walk: remove pieces from a full board at random, many times over, and count what is left.

mod fast_game;
mod histogram;

use std::ops::Range;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use fast_game::{drop_repeats, pieces_left};
use histogram::Bar;
pub(crate) use histogram::Histogram;

use super::bit_set::BitSet;
use super::rng::{Rng, take_below};
use crate::rules::cover::{Coverage, is_coverable, reach};
use crate::rules::{Board, Cover, Goal, Problem, Puzzle, Square};
use crate::text::counted;

pub(crate) const MAX_N: usize = 32;
pub(crate) const MAX_PICKS: u32 = 100_000;
/// The number of picks that reproduces [`PUBLISHED`].
pub(crate) const ESSAY_PICKS: u32 = 200;
/// The essay's results for 1,000 games of queen cover on 8×8. Each pair is a number of queens and
/// the number of games that left so many.
pub(crate) const PUBLISHED: [(usize, u64); 6] =
    [(5, 18), (6, 302), (7, 513), (8, 142), (9, 22), (10, 3)];

/// A pick uses at most 10 bits of randomness, so one random word serves several with little bias.
const PICKS_PER_WORD: usize = 4;
/// One thread does about this many operations on words in a few hundredths of a second.
const OPERATIONS_PER_BATCH: u64 = 1 << 24;
/// A batch is split into this many chunks, so that many threads can share it.
const CHUNKS_PER_BATCH: u64 = 32;

/// Returns whether [`PUBLISHED`] is about this problem and size.
pub(crate) fn has_published_row(problem: Problem, n: usize) -> bool {
    n == 8 && matches!(problem, Problem { puzzle: Puzzle::QueenCover, cover: Cover::Empty, .. })
}

/// When a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum StoppingRule {
    /// The game ends when no piece can be removed. A piece that has to stay once has to stay for
    /// good, so this is one pass over the squares in random order.
    Minimal,
    /// The game ends after this many squares have been picked, occupied or not, repeats included.
    Picks(u32),
}

impl StoppingRule {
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
    pub stop: StoppingRule,
}

impl Walk {
    /// Returns the reason why this walk cannot be played, if there is one.
    pub fn refusal_reason(&self) -> Option<String> {
        let n = self.n;
        if n > MAX_N {
            Some(format!("the random walk plays boards up to {MAX_N} × {MAX_N}"))
        } else if !is_coverable(self.problem, n) {
            let noun = self.problem.puzzle.noun();
            Some(format!("{noun}s cannot attack every square of a {n} × {n} board"))
        } else {
            None
        }
    }

    /// Replaces `picks` with the indices of the squares that `game` picks, in order.
    #[inline]
    pub(super) fn fill_picks(&self, game: u64, picks: &mut Vec<u16>) {
        let squares = self.n * self.n;
        let mut rng = Rng::stream(self.seed, game);
        match self.stop {
            StoppingRule::Minimal => {
                // This is the "inside-out" Fisher–Yates shuffle, which fills the list as it goes.
                picks.resize(squares, 0);
                for first in (0..squares).step_by(PICKS_PER_WORD) {
                    let mut word = rng.next_u64();
                    for square in first..squares.min(first + PICKS_PER_WORD) {
                        let slot = take_below(&mut word, square + 1);
                        picks[square] = picks[slot];
                        picks[slot] = square as u16;
                    }
                }
            }
            StoppingRule::Picks(count) => {
                picks.resize(count as usize, 0);
                for group in picks.chunks_mut(PICKS_PER_WORD) {
                    let mut word = rng.next_u64();
                    for pick in group {
                        *pick = take_below(&mut word, squares) as u16;
                    }
                }
            }
        }
    }

    /// Returns a number of games that takes one thread a few hundredths of a second.
    pub fn batch_size(&self) -> u64 {
        let squares = (self.n * self.n) as u64;
        let words_per_set = squares.div_ceil(64);
        let extra_picks = match self.stop {
            StoppingRule::Minimal => 0,
            StoppingRule::Picks(picks) => u64::from(picks),
        };
        OPERATIONS_PER_BATCH / (squares * words_per_set + extra_picks)
    }

    /// Plays `games` on the current rayon pool, and notes the first that does as well as `goal` pieces.
    pub fn play(&self, games: Range<u64>, goal: Option<usize>) -> Histogram {
        let words_per_set = (self.n * self.n).div_ceil(64);
        match words_per_set {
            ..=1 => self.play_in_parallel::<1>(games, goal),
            2 => self.play_in_parallel::<2>(games, goal),
            3..=4 => self.play_in_parallel::<4>(games, goal),
            _ => self.play_in_parallel::<16>(games, goal),
        }
    }

    fn play_in_parallel<const W: usize>(
        &self,
        games: Range<u64>,
        goal: Option<usize>,
    ) -> Histogram {
        let Self { problem, n, .. } = *self;
        let covered_from = |piece| reach(problem, n, piece).map(|square| square.index(n)).collect();
        let covers: Vec<BitSet<W>> = Board::new(n).squares().map(covered_from).collect();

        let chunk_size = self.batch_size().div_ceil(CHUNKS_PER_BATCH);
        let chunks = (games.end - games.start).div_ceil(chunk_size);
        let play_chunk = |chunk| {
            let first = games.start + chunk * chunk_size;
            self.play_in_order(&covers, first..games.end.min(first + chunk_size), goal)
        };
        (0..chunks).into_par_iter().map(play_chunk).reduce(Histogram::default, Histogram::merged)
    }

    fn play_in_order<const W: usize>(
        &self,
        covers: &[BitSet<W>],
        games: Range<u64>,
        goal: Option<usize>,
    ) -> Histogram {
        let squares = covers.len();
        let all_squares: BitSet<W> = (0..squares).collect();
        let mut picks = Vec::new();
        let mut scratch = vec![BitSet::EMPTY; squares];
        let mut bars = vec![Bar::EMPTY; squares + 1];
        let mut goal_game = None;
        for game in games {
            self.fill_picks(game, &mut picks);
            let unpicked = match self.stop {
                StoppingRule::Minimal => BitSet::EMPTY,
                StoppingRule::Picks(_) => drop_repeats(&mut picks, all_squares),
            };
            let left = pieces_left(covers, &picks, unpicked, &mut scratch);
            bars[left.len()].add(Bar { games: 1, first_game: game });
            if goal_game.is_none() && goal.is_some_and(|goal| self.meets_goal(left, goal)) {
                goal_game = Some(game);
            }
        }
        let bars = bars.into_iter().enumerate().filter(|(_, bar)| bar.games > 0).collect();
        Histogram { bars, goal_game }
    }

    fn meets_goal<const W: usize>(&self, pieces: BitSet<W>, goal: usize) -> bool {
        match self.problem.goal {
            Goal::Fewest => pieces.len() <= goal,
            // A game that stopped while pieces could still be removed has not reached anything.
            Goal::Most => pieces.len() >= goal && self.is_minimal_cover(pieces),
        }
    }

    fn is_minimal_cover<const W: usize>(&self, pieces: BitSet<W>) -> bool {
        let squares = pieces.iter().map(|index| Square::from_index(index, self.n));
        let board = Board::with(self.n, self.problem.puzzle.piece(), squares);
        Coverage::of(self.problem, &board).is_minimal_cover()
    }
}
