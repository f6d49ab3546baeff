//! The state of one scene's Watch. It is kept in Play too, so that a class can come back to it.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::costs::Costs;
use super::description::{Start, WatchDescription};
use super::gif::{Gif, GifRange, GifSteps};
use super::graph::{WalkGraph, have_same_games, series_end_for};
use super::panes::PaneKind;
use super::search_run::SearchRun;
use super::settings::WatchSettings;
use crate::app::figure::Figure;
use crate::app::job::JobSlot;
use crate::app::notice::Notices;
use crate::app::player::{Playback, Player, Playhead, Run};
use crate::app::position::{Position, Setup};
use crate::rules::{Board, Goal, Problem, Verdict, words};
use crate::search::SeriesEnd;
use crate::search::watch::{StepRange, Stepper, Subject, Until};
use crate::text::{counted, grouped};

/// The search is brought up to date only while Watch is on screen. Reach it through `Screen::Watch`,
/// since in Play it may still be about an earlier size or an earlier board.
pub(crate) struct Watch {
    pub settings: WatchSettings,
    /// Whether the search keeps the pieces that are in Play.
    pub starts_from_play: bool,
    /// The panes that were asked for. A screen shows those of them that it has room for.
    pub panes: Vec<PaneKind>,
    /// The rules and the size in Watch. Changing them leaves the board in Play alone.
    pub(super) setup: Setup,
    /// The rules and the size in Play. Watch takes them on whenever they change.
    setup_in_play: Setup,
    pub(super) subject: Subject,
    pub(super) player: Player<SearchRun>,
    /// The graph of the walk on screen, once it has played a series.
    pub(super) graph: Option<WalkGraph>,
    /// The graphs of other walks. Each comes back when its walk does.
    other_graphs: Vec<WalkGraph>,
    pub(super) gif_steps: GifSteps,
    /// A step that was asked for by its number, until it is known whether it exists.
    pub(super) requested_step: Option<u64>,
}

impl Watch {
    pub fn new(setup_in_play: Setup, settings: WatchSettings) -> Self {
        // The size in Play may be one that cannot be watched, so this stands in until `sync_with`.
        let problem = setup_in_play.problem;
        let subject = settings.subject(problem, Board::new(problem.puzzle.classic_n()));
        Self {
            settings,
            starts_from_play: false,
            panes: Vec::new(),
            setup: setup_in_play,
            setup_in_play,
            player: Player::new(SearchRun::new(subject.start(0)), settings.pace()),
            subject,
            graph: None,
            other_graphs: Vec::new(),
            gif_steps: GifSteps::default(),
            requested_step: None,
        }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The search or the game, at the step on screen.
    pub fn stepper(&self) -> &Stepper {
        self.player.run.timeline.current()
    }

    /// The board at the step on screen.
    pub fn position(&self) -> &Position {
        &self.player.run.position
    }

    pub fn playhead(&self) -> Playhead {
        self.player.playhead()
    }

    pub fn costs(&self) -> &Costs {
        &self.player.run.costs
    }

    pub fn graph(&self) -> Option<&WalkGraph> {
        self.graph.as_ref()
    }

    /// Whether the search is running, or the walk is playing a series of games.
    pub fn is_busy(&self) -> bool {
        self.player.is_running() || self.graph().is_some_and(WalkGraph::is_playing)
    }

    /// Returns the one of `choices` that was asked for, or else the first.
    pub fn chosen_pane(&self, choices: &[PaneKind]) -> PaneKind {
        self.panes.iter().copied().find(|pane| choices.contains(pane)).unwrap_or(choices[0])
    }

    /// Returns what "Until" would play for, if there is anything to aim at.
    pub fn series_end_for(&self, goal: Goal) -> Option<SeriesEnd> {
        let Subject::Walk(walk) = self.subject else { return None };
        series_end_for(goal, walk, self.graph())
    }

    pub fn gif_steps(&self) -> RangeInclusive<u64> {
        self.gif_steps.range(&self.player.run)
    }

    pub fn gif(&self, figure: Figure) -> Gif {
        let steps = self.gif_steps();
        let from = self.player.run.timeline.nearest_before(*steps.start()).clone();
        let speed = self.settings.speed.unwrap_or(u32::MAX);
        Gif { range: GifRange::Watch(StepRange { from, steps }), figure, speed }
    }

    /// The rules under which the board on screen goes into Play. A cover that has reached a goal is
    /// judged by that goal.
    pub fn rules_for_play(&self) -> Problem {
        let Position { problem, board, verdict } = self.position();
        let Stepper::Removal(game) = self.stepper() else { return *problem };
        if verdict.solved {
            return *problem;
        }
        let is_best_for = |&goal: &Goal| Verdict::of(Problem { goal, ..*problem }, board).solved;
        let goal = words::classic_reached(*problem, board.n(), verdict)
            .or_else(|| Goal::ALL.into_iter().find(is_best_for))
            .or_else(|| self.graph()?.goal_reached_by(game.number));
        Problem { goal: goal.unwrap_or(problem.goal), ..*problem }
    }

    /// Describes what is being watched, at the step on screen.
    pub fn describe(&self) -> WatchDescription {
        WatchDescription {
            subject: self.subject.clone(),
            settings: self.settings,
            game: self.game_number(),
            start: Start::At(Until::Step(self.player.run.step())),
        }
    }

    pub fn job_slots(&mut self) -> Vec<JobSlot<'_>> {
        let mut slots = self.player.run.job_slots();
        if let Some(graph) = &mut self.graph {
            slots.push(&mut graph.job);
        }
        slots
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if let Some(game) = self.graph.as_mut().and_then(WalkGraph::take_game_to_show) {
            self.go_to(game, Until::END);
        }
        self.player.tick(elapsed);
    }

    /// Takes on the rules and the size in Play, if they have changed.
    pub fn follow_play(&mut self, setup_in_play: Setup) {
        if setup_in_play != self.setup_in_play {
            self.setup_in_play = setup_in_play;
            self.setup = setup_in_play;
        }
    }

    /// Makes the search match the settings and the board in Play. The error says why there is
    /// nothing to watch.
    pub fn sync_with(&mut self, play: &Position, notices: &mut Notices) -> Result<(), String> {
        let mut subject = self.subject_from_empty(self.setup)?;
        if self.starts_from_play {
            match self.subject_from(play) {
                Ok(from_play) => subject = from_play,
                Err(refusal) => {
                    self.starts_from_play = false;
                    notices.show_error(refusal);
                }
            }
        }
        self.set_subject(subject, notices);
        let SearchRun { timeline, costs, .. } = &mut self.player.run;
        if let Stepper::Search(search) = timeline.current() {
            costs.sync_with(search, self.panes.contains(&PaneKind::Costs));
        }
        self.report_missing_step(notices);
        Ok(())
    }

    pub(super) fn subject_from_empty(&self, setup: Setup) -> Result<Subject, String> {
        let subject = self.settings.watchable_subject(setup.problem, Board::new(setup.n));
        subject.map_err(|obstacle| format!("Nothing to watch: {obstacle}."))
    }

    pub(super) fn subject_from(&self, play: &Position) -> Result<Subject, String> {
        let subject = self.settings.watchable_subject(play.problem, (*play.board).clone());
        subject.map_err(|obstacle| format!("The search cannot start from Play: {obstacle}."))
    }

    /// Starts again with `subject`, unless that is on screen already.
    pub(super) fn set_subject(&mut self, subject: Subject, notices: &mut Notices) {
        self.player.set_pace(self.settings.pace());
        if subject == self.subject {
            return;
        }
        let previous = std::mem::replace(&mut self.subject, subject);
        if let Subject::Walk(old) = previous
            && let Subject::Walk(new) = self.subject
            && have_same_games(old, new)
        {
            self.go_to(self.game_number(), Until::Step(self.player.run.step()));
            return;
        }
        self.player.pause();
        self.player.run.restart_with(self.subject.start(0));
        self.gif_steps = GifSteps::default();
        self.requested_step = None;
        self.swap_graph(notices);
    }

    /// Puts the graph aside, and brings back that of the walk which is now on screen.
    fn swap_graph(&mut self, notices: &mut Notices) {
        let Subject::Walk(walk) = self.subject else { return };
        if let Some(mut graph) = self.graph.take() {
            graph.stop();
            notices.show_message(format!(
                "The graph of {} is kept, and returns if you go back to its rules, size and seed.",
                counted(graph.histogram.games(), "game")
            ));
            self.other_graphs.push(graph);
        }
        if let Some(index) = self.other_graphs.iter().position(|graph| graph.is_of(walk)) {
            self.graph = Some(self.other_graphs.swap_remove(index));
            notices.clear_unless_error();
        }
    }

    fn report_missing_step(&mut self, notices: &mut Notices) {
        let Some(requested) = self.requested_step else { return };
        let step = self.player.run.step();
        if self.player.run.is_over() && step < requested {
            let requested = grouped(requested);
            notices.show_error(format!(
                "There is no step {requested}. The last is {}.",
                grouped(step)
            ));
        }
        if !self.player.is_running() {
            self.requested_step = None;
        }
    }

    /// The number of the walk's game on screen. A search has only game 0.
    pub(super) fn game_number(&self) -> u64 {
        match self.stepper() {
            Stepper::Removal(game) => game.number,
            Stepper::Search(_) => 0,
        }
    }

    /// Shows step 0 of a game of the walk. A search stays where it is.
    pub(super) fn load_game(&mut self, game: u64) {
        if let Subject::Walk(_) = self.subject {
            self.player.run.restart_with(self.subject.start(game));
        }
    }

    pub(super) fn go_to(&mut self, game: u64, until: Until) {
        self.load_game(game);
        self.player.control(Playback::Jump(until));
    }
}
