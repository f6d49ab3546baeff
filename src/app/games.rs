//! A series of random-walk games, played in the background while the graph grows.

use std::thread;
use std::time::{Duration, Instant};

use crate::platform::native::job::Job;
use crate::rules::{Goal, Problem, targets};
use crate::search::walk::{Tally, Walk};

/// A thousand games take a fraction of a millisecond, so they are spread out to be seen.
const SLICES: u64 = 100;
const SLICE_TIME: Duration = Duration::from_millis(25);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aim {
    Games(u64),
    Until { goal: Goal, pieces: usize },
}

impl Aim {
    /// The classic challenge, or else the optimum, or else one better than the best game so far.
    pub(super) fn for_goal(walk: Walk, goal: Goal, so_far: Option<&Games>) -> Option<Self> {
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
    pub aim: Aim,
    pub tally: Tally,
    pub elapsed: Duration,
    /// Whether the board shows each latest game. It stops once the user takes over.
    pub(super) is_followed: bool,
    job: Option<Job<(Tally, Duration)>>,
}

impl Games {
    pub(super) fn start(mut walk: Walk, aim: Aim) -> Self {
        let (total, wanted) = match aim {
            Aim::Games(games) => (games, None),
            Aim::Until { goal, pieces } => {
                walk.problem.goal = goal;
                (u64::MAX, Some(pieces))
            }
        };
        let job = Job::streaming(move |progress, publish| {
            let started = Instant::now();
            let (mut tally, mut played) = (Tally::default(), 0);
            let mut slice = total.div_ceil(SLICES).min(256);
            while played < total && tally.goal_game.is_none() && progress.report(0.0).is_ok() {
                let mut more = walk.play(played..total.min(played + slice), wanted);
                if let Some(game) = more.goal_game {
                    more = walk.play(played..game + 1, wanted);
                }
                tally = tally.merged(more);
                played = tally.games();
                publish((tally.clone(), started.elapsed()));
                slice = (2 * slice).min(total.div_ceil(SLICES)).min(walk.batch());
                let due = SLICE_TIME * (played as f64 / total as f64 * SLICES as f64) as u32;
                thread::sleep(due.saturating_sub(started.elapsed()));
            }
        });
        Self {
            aim,
            tally: Tally::default(),
            elapsed: Duration::ZERO,
            is_followed: true,
            job: Some(job),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn stop(&mut self) {
        self.job = None;
    }

    /// Takes in the latest tally, and names its last game if the board should show that.
    pub(super) fn game_to_show(&mut self) -> Option<u64> {
        (self.tally, self.elapsed) = Job::poll(&mut self.job)?;
        self.is_followed.then(|| self.tally.games() - 1)
    }
}
