//! The settings of a scene's Watch mode, and the search that they describe.

use crate::rules::{Board, Problem, Puzzle, targets};
use crate::search::walk::{self, Stop, Walk};
use crate::search::watch::{Method, Order, Strategy, Subject};

pub(crate) const MAX_GAMES: u64 = 1_000_000_000;
/// Steps a second.
const SPEEDS: [u32; 10] = [1, 2, 5, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WatchSettings {
    /// Steps a second; `None` is as fast as possible.
    pub speed: Option<u32>,
    pub pauses_at_solutions: bool,
    pub method: Method,
    pub order: Order,
    pub prunes: bool,
    /// A size, and the diagonals to look for on it. Other sizes aim for their optimum.
    pub target: Option<(usize, usize)>,
    pub seed: u64,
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
            picks: walk::ESSAY_PICKS,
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

    pub fn change_speed(&mut self, faster: bool) {
        let now = self.speed.unwrap_or(u32::MAX);
        self.speed = if faster {
            SPEEDS.into_iter().find(|&speed| speed > now)
        } else {
            SPEEDS.into_iter().rfind(|&speed| speed < now).or(Some(1))
        };
    }

    pub fn is_sound(&self) -> bool {
        self.speed != Some(0)
            && self.target.is_none_or(|(n, target)| (1..=n.saturating_mul(n)).contains(&target))
            && (1..=MAX_GAMES).contains(&self.games)
            && (1..=walk::MAX_PICKS).contains(&self.picks)
    }

    /// The search that starts from `given`, or why there is none. A walk takes only its size.
    pub fn subject(&self, problem: Problem, given: Board) -> Result<Subject, String> {
        let (n, Self { prunes, order, seed, .. }) = (given.n(), *self);
        let subject = match problem.puzzle {
            Puzzle::Queens => Subject::Search(Strategy::Queens(self.method), given),
            Puzzle::Diagonals => Subject::Search(
                Strategy::Diagonals { target: self.target_on(n), prunes, order },
                given,
            ),
            Puzzle::Knights | Puzzle::QueenCover => {
                let stop =
                    if self.stops_after_picks { Stop::Picks(self.picks) } else { Stop::Minimal };
                Subject::Walk(Walk { problem, n, seed, stop })
            }
        };
        subject.obstacle().map_or(Ok(subject), Err)
    }
}
