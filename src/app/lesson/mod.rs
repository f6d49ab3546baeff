//! A lesson is a list of stops, each a caption with a scene. `docs/lessons.md` describes its file.

mod editor;
mod file;
mod session;

pub(crate) use session::LessonSession;

use super::{PaneKind, Switches, WatchSettings};
use crate::rules::{Board, Goal, Problem, Rules, Verdict};
use crate::search::watch::Until;

/// The first line of a file begins with this, and ends with the version.
const STAMP: &str = "checkboard lesson:";
const VERSION: u64 = 1;
const MAX_STOPS: usize = 200;
const MAX_N: usize = 100;
/// In characters. More would not fit under the board.
pub(crate) const MAX_CAPTION: usize = 100;
const MAX_NOTE: usize = 200;

/// Each one's name for `--lesson`, its title, and its file.
pub(crate) const SHIPPED: [(&str, &str, &str); 3] = [
    ("queens", "The four conditions", include_str!("../../../assets/lessons/queens.txt")),
    ("backtracking", "Backtracking", include_str!("../../../assets/lessons/backtracking.txt")),
    ("walk", "The random walk", include_str!("../../../assets/lessons/walk.txt")),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lesson {
    pub stops: Vec<Stop>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stop {
    pub caption: String,
    pub note: String,
    pub problem: Problem,
    /// A challenge and a search keep its pieces locked.
    pub board: Board,
    pub activity: Activity,
    pub exhibits: Vec<PaneKind>,
    pub switches: Switches,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Activity {
    Play,
    /// With no `target`, the board has to be solved.
    Challenge {
        target: Option<usize>,
    },
    Watch {
        settings: WatchSettings,
        start: Start,
    },
}

/// Where a search or a walk is when its stop appears.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Start {
    /// With the walk's game, counted from 0.
    At(u64, Until),
    /// Plays by itself, from the first step to the last.
    Running {
        game: u64,
        first: u64,
        last: u64,
    },
    Games(u64),
    GamesUntil(Goal),
}

impl Lesson {
    /// As many as a file may have.
    pub fn append(&mut self, stops: Vec<Stop>) {
        self.stops.extend(stops.into_iter().take(MAX_STOPS - self.stops.len()));
    }
}

impl Stop {
    /// Whether a board meets this stop's challenge, if it has one.
    pub fn is_met_by(&self, verdict: &Verdict) -> Option<bool> {
        let Activity::Challenge { target } = self.activity else { return None };
        let (Some(target), pieces) = (target, verdict.pieces.len()) else {
            return Some(verdict.solved);
        };
        Some(match self.problem.rules() {
            Rules::Queens | Rules::Diagonals => verdict.valid && pieces >= target,
            Rules::Cover(Goal::Fewest) => verdict.valid && pieces <= target,
            Rules::Cover(Goal::Most) => verdict.is_minimal_cover() && pieces >= target,
        })
    }
}

/// The names in a stop's `show`, and their switches.
type Shown = (&'static str, fn(&mut Switches) -> &mut bool);

const SHOWN: [Shown; 2] = [
    ("attacked squares", |switches| &mut switches.attacked_squares),
    ("solutions left", |switches| &mut switches.solutions_left),
];

const LANDMARKS: [(&str, Until); 4] = [
    ("first rejection", Until::Rejection),
    ("first back-up", Until::BackUp),
    ("first solution", Until::Solution),
    ("end", Until::END),
];
