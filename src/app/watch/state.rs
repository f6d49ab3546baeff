//! Plays a search like a recording: run, pause, step, rewind.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::{Start, WatchDescription};
use crate::app::{Costs, Games, Job, Playback, Position, WatchSettings};
use crate::rules::{Board, Goal};
use crate::search::watch::{Search, State, Stepper, Subject, Timeline, Until};
use crate::search::{SeriesEnd, Task};

/// The most steps that a frame takes itself, in about a millisecond. A job takes any more.
const IN_A_FRAME: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Paused,
    /// At the chosen speed, with this many steps due.
    Running {
        due: f64,
        last_step: u64,
    },
    /// At full speed.
    Jumping(Until),
}

pub(crate) struct Watch {
    subject: Subject,
    settings: WatchSettings,
    pub timeline: Timeline,
    motion: Motion,
    race: Option<Job>,
    /// The step to run on to, once the jump has arrived.
    sequel: Option<u64>,
    /// Where the race is heading, and whether it has been heard from.
    lap: Option<(Until, bool)>,
    pub shown: Position,
    pub games: Option<Games>,
    pub costs: Costs,
    /// Those of a GIF.
    pub chosen_steps: Option<RangeInclusive<u64>>,
}

impl Watch {
    pub fn new(subject: Subject, settings: WatchSettings) -> Self {
        let start = subject.start(0);
        Self {
            subject,
            settings,
            shown: Position::of(&start),
            timeline: Timeline::new(start),
            motion: Motion::Paused,
            race: None,
            sequel: None,
            lap: None,
            games: None,
            chosen_steps: None,
            costs: Costs::new(Board::new(0)),
        }
    }

    /// Describes what is being watched, at the step on screen.
    pub fn describe(&self) -> WatchDescription {
        let game = match self.timeline.now() {
            Stepper::Removal(game) => game.number,
            Stepper::Search(_) => 0,
        };
        let start = Start::At(Until::Step(self.timeline.step()));
        WatchDescription { subject: self.subject.clone(), settings: self.settings, game, start }
    }

    pub fn turn_to(&mut self, subject: Subject, settings: WatchSettings) {
        if subject != self.subject {
            let old = std::mem::replace(self, Self::new(subject, settings));
            self.costs = old.costs;
        } else if settings != self.settings {
            self.settings = settings;
            self.set_motion(self.motion);
        }
    }

    pub fn job_slots(&mut self) -> impl Iterator<Item = &mut Option<Job>> {
        let games = self.games.as_mut().map(|games| &mut games.job);
        [&mut self.race, &mut self.costs.job].into_iter().chain(games)
    }

    pub fn count_costs(&mut self, is_compared: bool) {
        match self.timeline.now() {
            Stepper::Search(search) => self.costs.sync_with(search, is_compared),
            Stepper::Removal(_) => {}
        }
    }

    pub fn is_running(&self) -> bool {
        self.motion != Motion::Paused
    }

    /// In steps a second, as it is going now. `None` is full speed.
    pub fn speed(&self) -> Option<u32> {
        self.settings.speed.filter(|_| !matches!(self.motion, Motion::Jumping(_)))
    }

    /// The last step, if it is known.
    pub fn length(&self) -> Option<u64> {
        match self.timeline.now() {
            Stepper::Removal(game) => Some(game.length()),
            Stepper::Search(search) => {
                let cost = self.costs.of(search.plan.strategy).filter(|cost| cost.is_whole);
                cost.map(|cost| cost.counts.steps)
            }
        }
    }

    /// The steps that the timeline stands for. If the end is not known, they reach well past any
    /// that has been seen.
    pub fn span(&self) -> u64 {
        let beyond = || 10_u64.saturating_pow((2 * self.timeline.furthest()).max(10).ilog10() + 1);
        self.length().unwrap_or_else(beyond)
    }

    pub fn pause(&mut self) {
        self.set_motion(Motion::Paused);
        if let Some(games) = &mut self.games {
            games.stop();
        }
    }

    fn set_motion(&mut self, motion: Motion) {
        (self.motion, self.race, self.lap, self.sequel) = (motion, None, None, None);
    }

    pub fn then_run_to(&mut self, last_step: u64) {
        match self.motion {
            Motion::Paused => self.motion = Motion::Running { due: 0.0, last_step },
            _ => self.sequel = Some(last_step),
        }
    }

    pub fn control(&mut self, playback: Playback) {
        let step = match self.motion {
            Motion::Jumping(Until::Step(wanted)) => wanted,
            _ => self.timeline.step(),
        };
        let run = |due| Motion::Running { due, last_step: u64::MAX };
        let motion = match playback {
            Playback::Slower | Playback::Faster => return,
            Playback::PlayGames => {
                return self.toggle_games(Some(SeriesEnd::Games(self.settings.games)));
            }
            Playback::PlayUntil(goal) => return self.toggle_games(self.aim_for(goal)),
            Playback::RunOrPause if self.is_running() => Motion::Paused,
            Playback::ClearGames => {
                self.games = None;
                return self.go_to(0, Until::Step(0));
            }
            Playback::NewGame | Playback::RunOrPause
                if let Some(game) = self.next_game(playback) =>
            {
                self.load_game(game, 0);
                run(0.0)
            }
            Playback::NewGame => return,
            Playback::RunOrPause => {
                if self.timeline.now().is_over() {
                    self.timeline.move_to(self.timeline.before(0).clone());
                }
                run(1.0)
            }
            Playback::Step => Motion::Jumping(Until::Step(step + 1)),
            Playback::Back => Motion::Jumping(Until::Step(step.saturating_sub(1))),
            Playback::Seek(fraction) => {
                let last = self.length().unwrap_or(self.timeline.furthest());
                let wanted = (fraction * self.span() as f64).round() as u64;
                Motion::Jumping(Until::Step(wanted.min(last)))
            }
            Playback::Jump(until) => Motion::Jumping(until),
            Playback::Replay(pieces) => {
                let bar = self.games.as_ref().and_then(|games| games.tally.bars.get(&pieces));
                let Some(game) = bar.map(|bar| bar.first_game) else { return };
                self.load_game(game, 0);
                run(0.0)
            }
        };
        if let Some(games) = &mut self.games {
            games.is_followed = false;
        }
        self.set_motion(motion);
        self.advance();
    }

    /// Run also goes on to a new game, once this one is over.
    fn next_game(&self, playback: Playback) -> Option<u64> {
        let Stepper::Removal(game) = self.timeline.now() else { return None };
        let played = self.games.as_ref().map_or(0, |games| games.tally.games());
        (playback == Playback::NewGame || game.is_over()).then(|| played.max(game.number + 1))
    }

    /// What "until the goal" would play for.
    pub fn aim_for(&self, goal: Goal) -> Option<SeriesEnd> {
        let Subject::Walk(walk) = self.subject else { return None };
        SeriesEnd::for_goal(walk, goal, self.games.as_ref())
    }

    fn toggle_games(&mut self, aim: Option<SeriesEnd>) {
        let (&Subject::Walk(walk), Some(aim)) = (&self.subject, aim) else { return };
        let was_playing =
            self.games.as_ref().is_some_and(|games| games.is_playing() && games.aim.is_like(aim));
        self.pause();
        if !was_playing {
            self.games = Some(Games::start(walk, aim, self.games.take()));
        }
    }

    pub fn go_to(&mut self, game: u64, until: Until) {
        self.pause();
        self.load_game(game, 0);
        self.set_motion(Motion::Jumping(until));
        self.advance();
    }

    /// Only a random walk has more than one game.
    fn load_game(&mut self, game: u64, step: u64) {
        if let Subject::Walk(_) = self.subject {
            let mut start = self.subject.start(game);
            self.timeline = Timeline::new(start.clone());
            start.run_until(Until::Step(step), u64::MAX);
            self.show(start);
        }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if let (Motion::Running { due, .. }, Some(speed)) = (&mut self.motion, self.settings.speed)
        {
            // Steps that could not be taken in time are not made up for later.
            *due = due.min(1.0) + f64::from(speed) * elapsed.as_secs_f64();
        }
        if let Some(game) = self.games.as_mut().and_then(Games::game_to_show) {
            self.load_game(game, u64::MAX);
        }
        self.advance();
    }

    /// Takes the steps that are due, and leaves them to a race if they are too many.
    fn advance(&mut self) {
        let (until, limit) = match &mut self.motion {
            Motion::Paused => return,
            _ if self.race.is_some() => return,
            // A race that has ended without a word would only fail again.
            _ if matches!(self.lap, Some((_, false))) => return self.set_motion(Motion::Paused),
            Motion::Jumping(until) => (*until, None),
            Motion::Running { due, last_step } => {
                let until = match *last_step {
                    u64::MAX if self.settings.pauses_at_solutions => Until::Solution,
                    last_step => Until::Step(last_step),
                };
                let limit = self.settings.speed.map(|_| (*due as u64).min(IN_A_FRAME));
                *due -= limit.unwrap_or(0) as f64;
                (until, limit)
            }
        };
        if limit == Some(0) {
            return;
        }
        let from = match (until, limit) {
            (Until::Step(step), None) => self.timeline.before(step),
            _ => self.timeline.now(),
        };
        let mut stepper = from.clone();
        let has_arrived = stepper.run_until(until, limit.unwrap_or(IN_A_FRAME));
        if let (Stepper::Search(search), None, false) = (&stepper, limit, has_arrived) {
            self.race = Some(Job::search(Task::FastForward(search.clone(), until)));
            self.lap = Some((until, false));
        }
        self.reach(stepper, has_arrived);
    }

    /// Hears from the race.
    pub fn take_state(&mut self, state: State) {
        let (Some((until, is_heard)), Some(search)) =
            (&mut self.lap, self.timeline.now().as_search())
        else {
            return;
        };
        *is_heard = true;
        let (has_arrived, plan) = (state.is_at(*until), search.plan.clone());
        self.reach(Stepper::Search(Search { plan, state }), has_arrived);
    }

    /// A replay towards an earlier step is not shown until it gets there.
    fn reach(&mut self, stepper: Stepper, has_arrived: bool) {
        if has_arrived {
            self.set_motion(
                self.sequel
                    .map_or(Motion::Paused, |last_step| Motion::Running { due: 0.0, last_step }),
            );
        }
        if has_arrived || stepper.step() > self.timeline.step() {
            self.show(stepper);
        } else {
            self.timeline.remember(&stepper);
        }
    }

    fn show(&mut self, stepper: Stepper) {
        let board = stepper.board();
        if board != *self.shown.board {
            self.shown = Position::new(stepper.problem(), board);
        }
        self.timeline.move_to(stepper);
    }
}
