//! Decides what a screen reader is announced, and when. Each change is announced once.

use std::time::Duration;

use crate::app::{App, Position, Screen};
use crate::view::sentences;

/// Things must have stayed as they are for this long, so that a quick run of keys is announced only once.
const QUIET_TIME: Duration = Duration::from_millis(150);

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Announcement {
    /// The number of announcements so far, which tells one from another with the same words.
    pub count: u64,
    pub text: String,
}

/// How things stand at one moment.
#[derive(Clone, Default)]
struct Situation {
    sentences: Vec<String>,
    /// The board, if it is the user's to play on.
    position: Option<Position>,
}

impl Situation {
    fn of(app: &App) -> Self {
        let position = match app.screen() {
            Screen::Play(_) | Screen::Debug(_) => Some(app.scene().play.position().clone()),
            Screen::Watch(_) | Screen::OwnSearch(_) => None,
        };
        Self { sentences: sentences::of(app), position }
    }

    fn is_same_as(&self, other: &Self) -> bool {
        let has_same_board = match (&self.position, &other.position) {
            (Some(own), Some(other)) => own.is_of(&other.board),
            (own, other) => own.is_none() && other.is_none(),
        };
        has_same_board && self.sentences == other.sentences
    }

    /// Returns the squares that were played since `earlier`, and the sentences that are new.
    fn changes_since(&self, earlier: &Self) -> Vec<String> {
        let mut changes = Vec::new();
        if let (Some(before), Some(now)) = (&earlier.position, &self.position)
            && before.problem == now.problem
        {
            changes = sentences::squares_played(&before.board, &now.board);
        }
        let is_new = |sentence: &&String| !earlier.sentences.contains(sentence);
        changes.extend(self.sentences.iter().filter(is_new).cloned());
        changes
    }
}

#[derive(Default)]
pub(super) struct Announcer {
    pub latest: Announcement,
    /// How things stood at the latest announcement.
    last_announced: Situation,
    /// How things stood in the previous frame, and for how long they have.
    previous_frame: Situation,
    quiet_for: Duration,
}

impl Announcer {
    pub fn tick(&mut self, app: &App, elapsed: Duration) {
        // The answer decides about "The End", so a move is announced together with it.
        if app.workspace.awaits_answer() && !app.workspace.is_busy() {
            self.quiet_for = Duration::ZERO;
            return;
        }
        let now = Situation::of(app);
        if !now.is_same_as(&self.previous_frame) {
            self.previous_frame = now;
            self.quiet_for = Duration::ZERO;
            return;
        }
        self.quiet_for += elapsed;
        if self.quiet_for < QUIET_TIME || now.is_same_as(&self.last_announced) {
            return;
        }
        let changes = now.changes_since(&self.last_announced);
        if !changes.is_empty() {
            self.latest = Announcement { count: self.latest.count + 1, text: changes.join(" ") };
        }
        self.last_announced = now;
    }
}
