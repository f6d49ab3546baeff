//! What the user's actions and the results of jobs do to Watch.

use std::time::Duration;

use super::description::{Start, WatchDescription};
use super::graph::WalkGraph;
use super::panes::PaneKind;
use super::state::Watch;
use crate::app::notice::Notices;
use crate::app::player::{Playback, Run};
use crate::app::position::{Position, Setup};
use crate::rules::Goal;
use crate::search::SeriesEnd;
use crate::search::walk::Histogram;
use crate::search::watch::{Cost, Method, Order, SearchState, Subject, Until};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WatchAction {
    ShowPane(PaneKind),
    SetMethod(Method),
    TogglePruning,
    ToggleEmptyFirst,
    ToggleStartFromPlay,
    TogglePauseAtSolutions,
    TogglePublishedRow,
    /// Chooses whether a game stops after a number of picks, or when its board is minimal.
    StopAfterPicks(bool),
    /// Plays a game that has not been played yet.
    NewGame,
    /// Empties the graph and goes back to the first game, so that the seed gives the same again.
    ClearGames,
    /// Starts a series with the chosen number of games, or stops it.
    PlayGames,
    /// Starts a series that ends when a game meets the goal, or stops it.
    PlayUntil(Goal),
    /// Replays a game that left this many pieces.
    Replay(usize),
}

impl Watch {
    pub fn update(&mut self, action: WatchAction, play: &Position, notices: &mut Notices) {
        let settings = &mut self.settings;
        match action {
            WatchAction::ShowPane(pane) => self.panes = vec![pane],
            WatchAction::SetMethod(method) => settings.method = method,
            WatchAction::TogglePruning => settings.prunes = !settings.prunes,
            WatchAction::ToggleEmptyFirst => {
                settings.order = match settings.order {
                    Order::DiagonalsFirst => Order::EmptyFirst,
                    Order::EmptyFirst => Order::DiagonalsFirst,
                };
            }
            WatchAction::ToggleStartFromPlay => self.toggle_start_from_play(play, notices),
            WatchAction::TogglePauseAtSolutions => {
                settings.pauses_at_solutions = !settings.pauses_at_solutions;
            }
            WatchAction::TogglePublishedRow => {
                settings.shows_published_row = !settings.shows_published_row;
                self.panes = vec![PaneKind::Graph];
            }
            WatchAction::StopAfterPicks(stops) => settings.stops_after_picks = stops,
            WatchAction::NewGame => self.play_game(self.next_new_game()),
            WatchAction::ClearGames => {
                self.graph = None;
                self.go_to(0, Until::Step(0));
            }
            WatchAction::PlayGames => {
                self.panes = vec![PaneKind::Graph];
                self.toggle_series(SeriesEnd::Games(self.settings.games));
            }
            WatchAction::PlayUntil(goal) => {
                self.panes = vec![PaneKind::Graph];
                self.toggle_series_until(goal);
            }
            WatchAction::Replay(pieces) => {
                if let Some(bar) = self.graph().and_then(|graph| graph.histogram.bars.get(&pieces))
                {
                    self.play_game(bar.first_game);
                }
            }
        }
    }

    pub fn control(&mut self, playback: Playback) {
        let is_finished_game =
            matches!(self.subject, Subject::Walk(_)) && self.player.run.is_over();
        if playback == Playback::RunOrPause && is_finished_game {
            self.play_game(self.next_new_game());
            return;
        }
        self.hand_over_to_user();
        self.player.control(playback);
    }

    /// Pauses the search, and stops any series of games.
    pub fn pause(&mut self) {
        self.player.pause();
        if let Some(graph) = &mut self.graph {
            graph.stop();
        }
    }

    /// Pauses, and also ends the count of costs, so that nothing goes on out of sight.
    pub fn cancel_jobs(&mut self) {
        self.pause();
        self.player.run.costs.cancel();
    }

    /// Changes the rules or the size, unless there would be nothing to watch.
    pub fn set_up(&mut self, setup: Setup) -> Result<(), String> {
        self.subject_from_empty(setup)?;
        if setup.n != self.setup.n {
            self.starts_from_play = false;
        }
        self.setup = setup;
        Ok(())
    }

    /// Shows what a link or a lesson's stop describes.
    pub fn open(&mut self, description: &WatchDescription, notices: &mut Notices) {
        let given = description.given();
        self.settings = description.settings;
        self.setup = Setup { problem: description.problem(), n: given.n() };
        self.starts_from_play = given.piece_count() > 0;
        self.set_subject(description.subject.clone(), notices);
        self.pause();
        self.load_game(description.game);
        match description.start {
            Start::At(Until::END) => self.player.control(Playback::Jump(Until::END)),
            Start::At(Until::Step(step)) => self.go_to_step(step),
            Start::At(until) => self.player.control(Playback::Jump(until)),
            Start::Playing { first, last } => {
                self.player.play_range(first, last);
                self.requested_step = Some(last);
            }
            Start::Games(games) => {
                self.settings.games = games;
                self.toggle_series(SeriesEnd::Games(games));
            }
            Start::GamesUntil(goal) => self.toggle_series_until(goal),
        }
    }

    /// Goes to a step that was asked for by its number. If there is no such step, a notice says so.
    pub fn go_to_step(&mut self, step: u64) {
        self.control(Playback::Jump(Until::Step(step)));
        self.requested_step = Some(step);
    }

    pub fn set_first_gif_step(&mut self, step: u64) {
        self.gif_steps.set_first(step, &self.player.run);
    }

    pub fn set_last_gif_step(&mut self, step: u64) {
        self.gif_steps.set_last(step, &self.player.run);
    }

    pub fn show_next_pane(&mut self, choices: &[PaneKind]) {
        let shown = self.chosen_pane(choices);
        let index = choices.iter().position(|&pane| pane == shown).unwrap_or(0);
        self.panes = vec![choices[(index + 1) % choices.len()]];
    }

    /// Shows how far a long jump has got.
    pub fn record_progress(&mut self, state: SearchState) {
        self.player.run.record_progress(state);
        self.player.take_due_steps();
    }

    pub fn record_cost(&mut self, cost: Cost) {
        self.player.run.costs.record(cost);
    }

    pub fn record_games(&mut self, series: Histogram, elapsed: Duration) {
        if let Some(graph) = &mut self.graph {
            graph.record(series, elapsed);
        }
    }

    /// A search that starts from Play takes on the size in Play too.
    fn toggle_start_from_play(&mut self, play: &Position, notices: &mut Notices) {
        if self.starts_from_play {
            self.starts_from_play = false;
        } else if let Err(refusal) = self.subject_from(play) {
            notices.show_error(refusal);
        } else {
            self.starts_from_play = true;
            self.setup = play.setup();
        }
    }

    /// The number of the first game that neither the graph nor the board has had.
    fn next_new_game(&self) -> u64 {
        let in_graph = self.graph().map_or(0, |graph| graph.histogram.games());
        in_graph.max(self.game_number() + 1)
    }

    fn play_game(&mut self, game: u64) {
        self.hand_over_to_user();
        self.load_game(game);
        self.player.run_after_this_step();
    }

    /// From now on the board follows neither the games of a series nor a step that was asked for.
    fn hand_over_to_user(&mut self) {
        self.requested_step = None;
        if let Some(graph) = &mut self.graph {
            graph.is_followed = false;
        }
    }

    fn toggle_series_until(&mut self, goal: Goal) {
        if let Some(series_end) = self.series_end_for(goal) {
            self.toggle_series(series_end);
        }
    }

    fn toggle_series(&mut self, series_end: SeriesEnd) {
        let Subject::Walk(walk) = self.subject else { return };
        let was_playing = self.graph().is_some_and(|graph| graph.is_playing_like(series_end));
        self.pause();
        if !was_playing {
            let so_far = self.graph.take();
            self.graph = Some(WalkGraph::with_new_series(so_far, walk, series_end));
        }
    }
}
