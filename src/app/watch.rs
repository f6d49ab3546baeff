//! Plays a search like a recording: run, pause, step, rewind.

use std::time::Duration;

use super::watch_settings::Subject;
use super::{Games, Playback, Position, WatchSettings};
use crate::search::Aim;
use crate::search::watch::{Stage, Stepper, Timeline, diagonals, removal};

/// The steps between looks at the clock: well under a millisecond's worth.
const BURST: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Paused,
    /// At the chosen speed, with this many steps due.
    Running {
        due: f64,
    },
    /// At full speed to the next solution.
    Racing,
    Seeking(u64),
}

/// The tries that a diagonals search has been seen to need.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Cost {
    pub first_solution: Option<u64>,
    pub whole_search: Option<u64>,
}

pub(crate) struct Watch {
    subject: Subject,
    settings: WatchSettings,
    pub timeline: Timeline,
    motion: Motion,
    pub shown: Position,
    pub games: Option<Games>,
    /// Without pruning and with it, for this size and target.
    pub costs: [Cost; 2],
}

impl Watch {
    pub(super) fn new(subject: Subject, settings: WatchSettings) -> Self {
        let timeline = Timeline::new(subject.start());
        let shown = Position::new(subject.problem(), timeline.now().board());
        Self {
            subject,
            settings,
            timeline,
            motion: Motion::Paused,
            shown,
            games: None,
            costs: Default::default(),
        }
    }

    pub(super) fn turn_to(&mut self, subject: Subject, settings: WatchSettings) {
        self.settings = settings;
        if subject == self.subject {
            return;
        }
        let without_pruning = |subject| match subject {
            Subject::Diagonals { n, target, .. } => Some((n, target)),
            _ => None,
        };
        let is_same_question = without_pruning(subject) == without_pruning(self.subject);
        let costs = if is_same_question { self.costs } else { Default::default() };
        *self = Self { costs, ..Self::new(subject, settings) };
    }

    pub fn is_running(&self) -> bool {
        matches!(self.motion, Motion::Running { .. } | Motion::Racing)
    }

    pub(super) fn pause(&mut self) {
        self.motion = Motion::Paused;
        if let Some(games) = &mut self.games {
            games.stop();
        }
    }

    pub(super) fn control(&mut self, playback: Playback) {
        let step =
            if let Motion::Seeking(wanted) = self.motion { wanted } else { self.timeline.step() };
        let length = self.timeline.length() as f64;
        self.motion = match playback {
            Playback::Slower | Playback::Faster => return,
            Playback::PlayGames => return self.toggle_games(Some(Aim::Games(self.settings.games))),
            Playback::PlayUntil(goal) => return self.toggle_games(self.aim_for(goal)),
            Playback::RunOrPause if self.is_running() => Motion::Paused,
            Playback::ClearGames => {
                self.games = None;
                return self.go_to(0, 0);
            }
            Playback::NewGame | Playback::RunOrPause
                if let Some(game) = self.next_game(playback) =>
            {
                self.load_game(game, 0);
                Motion::Running { due: 0.0 }
            }
            Playback::NewGame => return,
            Playback::RunOrPause => {
                if self.timeline.now().stage() == Stage::Finished {
                    self.timeline.seek(0, 0);
                }
                Motion::Running { due: 1.0 }
            }
            Playback::Step => Motion::Seeking(step + 1),
            Playback::Back => Motion::Seeking(step.saturating_sub(1)),
            Playback::Seek(fraction) => Motion::Seeking((fraction * length).round() as u64),
            Playback::Skip(fraction) => {
                let steps = (fraction.abs() * length).ceil().copysign(fraction);
                Motion::Seeking((step as f64 + steps).min(length) as u64)
            }
            Playback::NextSolution => Motion::Racing,
            Playback::Replay(pieces) => {
                let bar = self.games.as_ref().and_then(|games| games.tally.bars.get(&pieces));
                let Some(game) = bar.map(|bar| bar.first_game) else { return };
                self.load_game(game, 0);
                Motion::Running { due: 0.0 }
            }
        };
        if let Some(games) = &mut self.games {
            games.is_followed = false;
        }
        self.work(|| false);
    }

    /// Run also goes on to a new game, once this one is over.
    fn next_game(&self, playback: Playback) -> Option<u64> {
        let Stepper::Removal(game) = self.timeline.now() else { return None };
        let played = self.games.as_ref().map_or(0, |games| games.tally.games());
        (playback == Playback::NewGame || game.is_over()).then(|| played.max(game.number + 1))
    }

    /// What "until the goal" would play for.
    pub fn aim_for(&self, goal: crate::rules::Goal) -> Option<Aim> {
        let Subject::Walk(walk) = self.subject else { return None };
        Aim::for_goal(walk, goal, self.games.as_ref())
    }

    fn toggle_games(&mut self, aim: Option<Aim>) {
        let (Subject::Walk(walk), Some(aim)) = (self.subject, aim) else { return };
        let was_playing =
            self.games.as_ref().is_some_and(|games| games.is_playing() && games.aim.is_like(aim));
        self.pause();
        if !was_playing {
            self.games = Some(Games::start(walk, aim, self.games.take()));
        }
    }

    /// Only a random walk has more than one game.
    pub(super) fn go_to(&mut self, game: u64, step: u64) {
        self.pause();
        self.load_game(game, 0);
        self.motion = Motion::Seeking(step);
        self.work(|| false);
    }

    fn load_game(&mut self, game: u64, step: u64) {
        if let Subject::Walk(walk) = self.subject {
            self.timeline = Timeline::new(Stepper::Removal(removal::Game::new(walk, game)));
            self.timeline.seek(step, u64::MAX);
            self.show();
        }
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        if let Motion::Running { due } = &mut self.motion {
            // Steps that could not be taken in time are not made up for later.
            *due = self.settings.speed.map_or(f64::INFINITY, |speed| {
                due.min(1.0) + f64::from(speed) * elapsed.as_secs_f64()
            });
        }
        if let Some(game) = self.games.as_mut().and_then(Games::game_to_show) {
            self.load_game(game, u64::MAX);
        }
    }

    /// Takes at least one burst of steps, if any are due.
    pub(super) fn work(&mut self, mut has_time: impl FnMut() -> bool) {
        if self.motion != Motion::Paused {
            while self.burst() && has_time() {}
            self.show();
        }
    }

    /// Returns whether more steps are due.
    fn burst(&mut self) -> bool {
        let before = self.timeline.step();
        let pauses_at_solution = match &mut self.motion {
            Motion::Paused => return false,
            Motion::Running { due } if *due < 1.0 => return false,
            &mut Motion::Seeking(wanted) => {
                if self.timeline.seek(wanted, BURST) {
                    self.motion = Motion::Paused;
                }
                false
            }
            Motion::Running { due } => {
                self.timeline.run(BURST.min(*due as u64));
                *due -= (self.timeline.step() - before) as f64;
                self.settings.pauses_at_solutions
            }
            Motion::Racing => {
                self.timeline.run(BURST);
                true
            }
        };
        let stage = self.timeline.now().stage();
        if stage == Stage::Finished || (stage == Stage::AtSolution && pauses_at_solution) {
            self.motion = Motion::Paused;
        }
        self.note_cost();
        self.motion != Motion::Paused
    }

    fn note_cost(&mut self) {
        let Stepper::Diagonals(search) = self.timeline.now() else { return };
        let cost = &mut self.costs[usize::from(search.prunes)];
        match search.event {
            diagonals::Event::Solved if search.solutions == 1 => {
                cost.first_solution = Some(search.tries)
            }
            diagonals::Event::Exhausted => cost.whole_search = Some(search.tries),
            _ => {}
        }
    }

    fn show(&mut self) {
        let board = self.timeline.now().board();
        if board != *self.shown.board {
            self.shown = Position::new(self.subject.problem(), board);
        }
    }
}
