//! A lesson is a list of stops, each of which is a caption with a scene.

use crate::app::scene::{Activity, SceneDescription};
use crate::app::switches::Switches;
use crate::app::watch::PaneKind;

pub(crate) const MAX_STOPS: usize = 200;
/// The most characters in a caption. More would not fit under the board.
pub(crate) const MAX_CAPTION: usize = 100;
/// The most characters in a note.
pub(super) const MAX_NOTE: usize = 200;
/// The number of warnings that a message has room to give in full.
const WARNINGS_SHOWN: usize = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lesson {
    pub stops: Vec<Stop>,
    /// What its file says that may not be what the author meant.
    pub warnings: Vec<Mistake>,
}

impl Lesson {
    pub fn new(stops: Vec<Stop>) -> Self {
        Self { stops, warnings: Vec::new() }
    }

    pub fn uses_watch(&self) -> bool {
        self.stops.iter().any(|stop| matches!(stop.scene.activity, Activity::Watch(_)))
    }

    /// The message for the first few warnings, if there are any.
    pub(super) fn warnings_in_words(&self) -> Option<String> {
        if self.warnings.is_empty() {
            return None;
        }
        let mut words = String::from("The lesson is open, but check its file.");
        for Mistake { line, cause } in self.warnings.iter().take(WARNINGS_SHOWN) {
            words += &format!(" Line {line}: {cause}.");
        }
        let others = self.warnings.iter().skip(WARNINGS_SHOWN);
        let lines: Vec<String> = others.map(|warning| warning.line.to_string()).collect();
        if !lines.is_empty() {
            words += &format!(" Other lines to check: {}.", lines.join(", "));
        }
        Some(words)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stop {
    pub caption: String,
    /// A smaller sentence under the caption.
    pub note: String,
    pub scene: SceneDescription,
    /// The panes beside the board.
    pub panes: Vec<PaneKind>,
    pub switches: Switches,
}

/// Something that is wrong with one line of a lesson's file.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(crate) struct Mistake {
    pub line: usize,
    pub cause: String,
}

impl Mistake {
    pub(super) fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
    }
}
