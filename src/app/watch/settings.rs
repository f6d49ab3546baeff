//! The settings of a scene's Watch, and the search or the walk that they describe.

use std::ops::RangeInclusive;

use crate::app::player::Pace;
use crate::rules::{Board, Problem, Puzzle, targets};
use crate::search::walk::{ESSAY_PICKS, MAX_PICKS, StoppingRule, Walk};
use crate::search::watch::{Method, Order, Strategy, Subject};

/// The numbers of games that one series can have.
pub(crate) const GAMES_RANGE: RangeInclusive<u64> = 1..=1_000_000_000;
/// The numbers of picks after which a game can stop.
pub(crate) const PICKS_RANGE: RangeInclusive<u64> = 1..=MAX_PICKS as u64;
/// The speeds that Slower and Faster go through, in steps a second. Full speed comes after them.
const SPEEDS: [u32; 10] = [1, 2, 5, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000];

/// The numbers of diagonals that a search can look for on an `n`×`n` board.
pub(crate) fn target_range(n: usize) -> RangeInclusive<u64> {
    1..=(n as u64).saturating_mul(n as u64)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WatchSettings {
    /// The steps a second, or `None` for full speed. Step through goes at this speed too.
    pub speed: Option<u32>,
    pub pauses_at_solutions: bool,
    pub method: Method,
    pub order: Order,
    pub prunes: bool,
    /// A size, and the number of diagonals to look for on it. Other sizes aim for their optimum.
    pub target: Option<(usize, usize)>,
    pub seed: u64,
    /// The games in one series.
    pub games: u64,
    pub picks: u32,
    pub stops_after_picks: bool,
    pub shows_published_row: bool,
}

impl Default for WatchSettings {
    fn default() -> Self {
        Self {
            speed: Some(5),
            pauses_at_solutions: true,
            method: Method::default(),
            order: Order::default(),
            prunes: false,
            target: None,
            seed: 1,
            games: 1000,
            picks: ESSAY_PICKS,
            stops_after_picks: false,
            shows_published_row: false,
        }
    }
}

impl WatchSettings {
    /// The target that the user has chosen, if they chose it for an `n`×`n` board.
    pub fn chosen_target_on(&self, n: usize) -> Option<usize> {
        let (size, target) = self.target?;
        (size == n).then_some(target)
    }

    /// The number of diagonals that a search on an `n`×`n` board looks for.
    pub fn target_on(&self, n: usize) -> usize {
        let optimum = targets::optimum(Puzzle::Diagonals.into(), n).pieces();
        self.chosen_target_on(n).or(optimum).unwrap_or(1)
    }

    pub fn pace(&self) -> Pace {
        Pace { speed: self.speed, pauses_at_solutions: self.pauses_at_solutions }
    }

    pub fn speed_up(&mut self) {
        let now = self.speed.unwrap_or(u32::MAX);
        self.speed = SPEEDS.into_iter().find(|&speed| speed > now);
    }

    pub fn slow_down(&mut self) {
        let now = self.speed.unwrap_or(u32::MAX);
        let slower = SPEEDS.into_iter().rfind(|&speed| speed < now);
        self.speed = Some(slower.unwrap_or(SPEEDS[0]));
    }

    /// Returns the search that starts from `given`, or why it cannot be watched.
    pub(super) fn watchable_subject(
        &self,
        problem: Problem,
        given: Board,
    ) -> Result<Subject, String> {
        let subject = self.subject(problem, given);
        match subject.refusal_reason() {
            Some(obstacle) => Err(obstacle),
            None => Ok(subject),
        }
    }

    /// Returns the search that starts from `given`. A walk takes only the size of that board.
    pub(super) fn subject(&self, problem: Problem, given: Board) -> Subject {
        let n = given.n();
        match problem.puzzle {
            Puzzle::Queens => Subject::Search(Strategy::Queens(self.method), given),
            Puzzle::Diagonals => {
                let Self { prunes, order, .. } = *self;
                let strategy = Strategy::Diagonals { target: self.target_on(n), prunes, order };
                Subject::Search(strategy, given)
            }
            Puzzle::Knights | Puzzle::QueenCover => {
                let stop = if self.stops_after_picks {
                    StoppingRule::Picks(self.picks)
                } else {
                    StoppingRule::Minimal
                };
                Subject::Walk(Walk { problem, n, seed: self.seed, stop })
            }
        }
    }
}
