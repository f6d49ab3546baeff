//! A series of random-walk games, played in the background while the graph grows.

use std::time::Duration;

use crate::app::Job;
use crate::rules::{Goal, Problem, targets};
use crate::search::walk::{Stop, Tally, Walk};
use crate::search::{SeriesEnd, Task};

impl SeriesEnd {
    /// The classic challenge, or else the optimum, or else one better than the best game so far.
    pub fn for_goal(walk: Walk, goal: Goal, so_far: Option<&Games>) -> Option<Self> {
        if let Some(aim) = so_far.filter(|games| games.is_playing()).map(|games| games.aim)
            && aim.is_like(Self::Until { goal, pieces: 0 })
        {
            return Some(aim);
        }
        let problem = Problem { goal, ..walk.problem };
        let one_better = || match goal {
            Goal::Fewest => so_far?.tally.bars.keys().next().map(|fewest| fewest - 1),
            Goal::Most => so_far?.tally.bars.keys().last().map(|most| most + 1),
        };
        let known = targets::classic_challenge(problem, walk.n)
            .or(targets::optimum(problem, walk.n).pieces());
        Some(Self::Until { goal, pieces: known.or_else(one_better)? })
    }

    /// Whether both come from the same button.
    pub fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Until { goal, .. }, Self::Until { goal: other, .. }) => goal == other,
            (Self::Games(_), Self::Games(_)) => true,
            _ => false,
        }
    }
}

pub(crate) struct Games {
    /// That of the latest series, whose time `elapsed` is too.
    pub aim: SeriesEnd,
    /// Every game since the graph was cleared.
    pub tally: Tally,
    /// Those before the latest series.
    earlier: Tally,
    pub elapsed: Duration,
    /// Whether the board shows each latest game. It stops once the user takes over.
    pub is_followed: bool,
    is_new: bool,
    pub job: Option<Job>,
}

impl Games {
    /// Goes on from the games that have been played, if there are any.
    pub fn start(walk: Walk, aim: SeriesEnd, played: Option<Self>) -> Self {
        let earlier =
            Tally { goal_game: None, ..played.map(|games| games.tally).unwrap_or_default() };
        let task = Task::Games(walk, aim, earlier.games());
        Self {
            aim,
            tally: earlier.clone(),
            earlier,
            elapsed: Duration::ZERO,
            is_followed: true,
            is_new: false,
            job: Some(Job::search(task)),
        }
    }

    pub fn in_latest_series(&self) -> u64 {
        self.tally.games() - self.earlier.games()
    }

    /// The pieces and the number of the best game, if it beats the classic record, and that record.
    /// A game that is stopped early may have pieces to spare, and then its size proves nothing.
    pub fn record(&self, walk: Walk) -> Option<(usize, u64, usize)> {
        let classic =
            targets::classic_challenge(Problem { goal: Goal::Most, ..walk.problem }, walk.n)?;
        let (&pieces, bar) = self.tally.bars.last_key_value()?;
        (walk.stop == Stop::Minimal && pieces > classic).then_some((
            pieces,
            bar.first_game,
            classic,
        ))
    }

    pub fn is_playing(&self) -> bool {
        self.job.is_some()
    }

    pub fn stop(&mut self) {
        self.job = None;
    }

    pub fn take(&mut self, tally: Tally, elapsed: Duration) {
        (self.tally, self.elapsed, self.is_new) =
            (self.earlier.clone().merged(tally), elapsed, true);
    }

    /// The latest game, once, if the board should show it.
    pub fn game_to_show(&mut self) -> Option<u64> {
        (std::mem::take(&mut self.is_new) && self.is_followed).then(|| self.tally.games() - 1)
    }
}
