//! What a link, a lesson's stop or the flags of `checkboard watch` ask Watch to show.
//!
//! Each of them fills in a [`WatchRequest`]. Validating it gives a [`WatchDescription`], which can
//! always be shown.

use std::ops::RangeInclusive;

use super::settings::{PICKS_RANGE, WatchSettings, target_range};
use crate::rules::{Board, Goal, Problem, Puzzle};
use crate::search::watch::{Method, Order, Stepper, Subject, Until};
use crate::text::grouped;

/// The highest number of a game that the window opens. It leaves room for the games that follow.
pub(crate) const MAX_GAME: u64 = u64::MAX / 2;

/// A setting that only some puzzles have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Method,
    Order,
    Target,
    Pruning,
    Seed,
    Game,
    Picks,
}

impl Setting {
    pub const ALL: [Self; 7] = [
        Self::Method,
        Self::Order,
        Self::Target,
        Self::Pruning,
        Self::Seed,
        Self::Game,
        Self::Picks,
    ];

    /// The setting's key in a link and in a lesson, and its flag on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Method => "method",
            Self::Order => "order",
            Self::Target => "target",
            Self::Pruning => "pruning",
            Self::Seed => "seed",
            Self::Game => "game",
            Self::Picks => "picks",
        }
    }

    pub fn applies_to(self, puzzle: Puzzle) -> bool {
        let settings: &[Self] = match puzzle {
            Puzzle::Queens => &[Self::Method],
            Puzzle::Diagonals => &[Self::Order, Self::Target, Self::Pruning],
            Puzzle::Knights | Puzzle::QueenCover => &[Self::Seed, Self::Game, Self::Picks],
        };
        settings.contains(&self)
    }
}

/// The settings as somebody wrote them. `None` means that a setting was not given.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct WatchRequest {
    pub method: Option<Method>,
    pub order: Option<Order>,
    pub target: Option<u64>,
    pub prunes: Option<bool>,
    pub seed: Option<u64>,
    /// The walk's game, counted from 0.
    pub game: Option<u64>,
    pub picks: Option<u64>,
}

/// Why a [`WatchRequest`] cannot be shown.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum WatchError {
    #[error("{} does not apply to {}", .0.name(), .1.name())]
    NotApplicable(Setting, Puzzle),
    #[error("{} must be from {} to {} here", .0.name(), .1.start(), grouped(.1.end()))]
    OutOfRange(Setting, RangeInclusive<u64>),
    /// The board is too large, or gives the search nothing to do.
    #[error("{0}")]
    BadBoard(String),
}

impl WatchRequest {
    /// Checks the request for a search that starts from the pieces on `given`. A setting that was
    /// not given takes its value from `defaults`.
    pub fn validate(
        self,
        problem: Problem,
        given: Board,
        defaults: WatchSettings,
    ) -> Result<WatchDescription, WatchError> {
        self.check_that_all_apply_to(problem.puzzle)?;
        let mut settings = WatchSettings {
            method: self.method.unwrap_or(defaults.method),
            order: self.order.unwrap_or(defaults.order),
            prunes: self.prunes.unwrap_or(defaults.prunes),
            seed: self.seed.unwrap_or(defaults.seed),
            stops_after_picks: self.picks.is_some(),
            ..defaults
        };
        if let Some(target) = self.target {
            check_range(Setting::Target, target, target_range(given.n()))?;
            settings.target = Some((given.n(), target as usize));
        }
        if let Some(picks) = self.picks {
            check_range(Setting::Picks, picks, PICKS_RANGE)?;
            settings.picks = picks as u32;
        }
        let subject = settings.watchable_subject(problem, given).map_err(WatchError::BadBoard)?;
        let game = self.game.unwrap_or(0);
        Ok(WatchDescription { subject, settings, game, start: Start::At(Until::Step(0)) })
    }

    fn check_that_all_apply_to(self, puzzle: Puzzle) -> Result<(), WatchError> {
        let settings = [
            (Setting::Method, self.method.is_some()),
            (Setting::Order, self.order.is_some()),
            (Setting::Target, self.target.is_some()),
            (Setting::Pruning, self.prunes.is_some()),
            (Setting::Seed, self.seed.is_some()),
            (Setting::Game, self.game.is_some()),
            (Setting::Picks, self.picks.is_some()),
        ];
        for (setting, is_given) in settings {
            if is_given && !setting.applies_to(puzzle) {
                return Err(WatchError::NotApplicable(setting, puzzle));
            }
        }
        Ok(())
    }
}

fn check_range(setting: Setting, value: u64, range: RangeInclusive<u64>) -> Result<(), WatchError> {
    if range.contains(&value) { Ok(()) } else { Err(WatchError::OutOfRange(setting, range)) }
}

/// A search or a random walk that can be shown, and the place at which it first appears.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WatchDescription {
    pub(super) subject: Subject,
    pub settings: WatchSettings,
    /// The walk's game, counted from 0. It is 0 for a search.
    pub game: u64,
    pub start: Start,
}

/// Where a search or a walk is when it first appears.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Start {
    /// It is paused at this place.
    At(Until),
    /// It plays by itself, from the first step to the last.
    Playing { first: u64, last: u64 },
    /// The walk plays this many games.
    Games(u64),
    /// The walk plays until a game meets this goal.
    GamesUntil(Goal),
}

impl WatchDescription {
    pub fn problem(&self) -> Problem {
        match &self.subject {
            Subject::Search(strategy, _) => strategy.puzzle().into(),
            Subject::Walk(walk) => walk.problem,
        }
    }

    /// The pieces that a search starts from. For a walk, this is an empty board of its size.
    pub fn given(&self) -> Board {
        match &self.subject {
            Subject::Search(_, given) => given.clone(),
            Subject::Walk(walk) => Board::new(walk.n),
        }
    }

    /// The search or the game at step 0.
    pub fn first_step(&self) -> Stepper {
        self.subject.start(self.game)
    }
}
