//! The graph of a random walk. Its games are played in the background, a series at a time.

use std::time::Duration;

use crate::app::job::Job;
use crate::rules::{Goal, Problem, targets};
use crate::search::walk::{Histogram, StoppingRule, Walk};
use crate::search::{SeriesEnd, Task};

pub(crate) struct WalkGraph {
    walk: Walk,
    /// Every game since the graph was cleared.
    pub histogram: Histogram,
    /// The games that came before the latest series.
    earlier: Histogram,
    /// When the latest series ends.
    pub series_end: SeriesEnd,
    /// The time that the latest series has taken.
    pub elapsed: Duration,
    /// Whether the board shows each latest game, as it does until the user takes over.
    pub(super) is_followed: bool,
    has_new_games: bool,
    pub(super) job: Option<Job>,
}

/// A game that left more pieces than the classic record.
pub(crate) struct RecordGame {
    /// The game's number, counted from 0.
    pub number: u64,
    pub pieces: usize,
    pub classic_record: usize,
}

impl WalkGraph {
    /// Starts a series of games, which follows on from those in `graph`.
    pub(super) fn with_new_series(graph: Option<Self>, walk: Walk, series_end: SeriesEnd) -> Self {
        let mut earlier = graph.map(|graph| graph.histogram).unwrap_or_default();
        earlier.goal_game = None;
        let task = Task::Games(walk, series_end, earlier.games());
        Self {
            walk,
            histogram: earlier.clone(),
            earlier,
            series_end,
            elapsed: Duration::ZERO,
            is_followed: true,
            has_new_games: false,
            job: Some(Job::search(task)),
        }
    }

    pub(super) fn is_of(&self, walk: Walk) -> bool {
        have_same_games(self.walk, walk)
    }

    pub fn games_in_latest_series(&self) -> u64 {
        self.histogram.games() - self.earlier.games()
    }

    /// Returns the best game, if it beats the classic record for the most pieces.
    pub fn record_breaking_game(&self) -> Option<RecordGame> {
        // A game that is stopped early may have pieces to spare, so its size proves nothing.
        if self.walk.stop != StoppingRule::Minimal {
            return None;
        }
        let problem = Problem { goal: Goal::Most, ..self.walk.problem };
        let classic_record = targets::classic_challenge(problem, self.walk.n)?;
        let (&pieces, bar) = self.histogram.bars.last_key_value()?;
        let best = RecordGame { number: bar.first_game, pieces, classic_record };
        (pieces > classic_record).then_some(best)
    }

    pub fn is_playing(&self) -> bool {
        self.job.is_some()
    }

    /// Whether the series that is being played was started by the same button as `series_end`.
    pub fn is_playing_like(&self, series_end: SeriesEnd) -> bool {
        self.is_playing() && goal_of(self.series_end) == goal_of(series_end)
    }

    /// Returns the goal of the latest series, if `game` is the one that reached it.
    pub(super) fn goal_reached_by(&self, game: u64) -> Option<Goal> {
        if self.histogram.goal_game == Some(game) { goal_of(self.series_end) } else { None }
    }

    pub(super) fn stop(&mut self) {
        self.job = None;
    }

    /// Takes the games of the latest series so far.
    pub(super) fn record(&mut self, series: Histogram, elapsed: Duration) {
        self.histogram = self.earlier.clone().merged(series);
        self.elapsed = elapsed;
        self.has_new_games = true;
    }

    /// Returns the number of the latest game, once, if the board should show it.
    pub(super) fn take_game_to_show(&mut self) -> Option<u64> {
        let is_wanted = self.has_new_games && self.is_followed;
        self.has_new_games = false;
        if is_wanted { self.histogram.games().checked_sub(1) } else { None }
    }
}

/// The goal only says how a board is judged, so it changes no game.
pub(super) fn have_same_games(first: Walk, second: Walk) -> bool {
    let problem = Problem { goal: second.problem.goal, ..first.problem };
    Walk { problem, ..first } == second
}

/// What "Until" plays for: the classic challenge, or else the optimum, or else one better than the
/// best game so far.
pub(super) fn series_end_for(
    goal: Goal,
    walk: Walk,
    graph: Option<&WalkGraph>,
) -> Option<SeriesEnd> {
    if let Some(graph) = graph
        && graph.is_playing()
        && goal_of(graph.series_end) == Some(goal)
    {
        return Some(graph.series_end);
    }
    let problem = Problem { goal, ..walk.problem };
    let classic = targets::classic_challenge(problem, walk.n);
    let pieces = match classic.or(targets::optimum(problem, walk.n).pieces()) {
        Some(pieces) => pieces,
        None => {
            let mut sizes = graph?.histogram.bars.keys();
            match goal {
                Goal::Fewest => sizes.next()? - 1,
                Goal::Most => sizes.next_back()? + 1,
            }
        }
    };
    Some(SeriesEnd::Until { goal, pieces })
}

fn goal_of(series_end: SeriesEnd) -> Option<Goal> {
    match series_end {
        SeriesEnd::Games(_) => None,
        SeriesEnd::Until { goal, .. } => Some(goal),
    }
}
