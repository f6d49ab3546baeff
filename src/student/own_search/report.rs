//! What comes of running a student's search, for the window and for the command line.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::no_board::NoBoard;
use super::stated::StatedReading;
use super::verdict::SearchVerdict;
use crate::rules::Puzzle;
use crate::search::watch::replay::Replay;
use crate::student::call::Call;

/// What the student has said about the reading, beside any comment in the file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SearchRequest {
    pub reading: StatedReading,
    pub source: ReadingSource,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ReadingSource {
    /// The student is still trying readings in the window. The comment overrules them.
    #[default]
    Tried,
    /// The student has confirmed the reading. If an edit has outdated it, a new one is proposed.
    Confirmed,
    /// The reading is given by flags, which overrule the comment.
    Flags,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct SearchReport {
    /// How the program ended, and what it printed.
    pub exit: Call,
    /// The variables that could be the board, with the likeliest first.
    pub boards: Vec<String>,
    /// What the file's comment states, and the line that it is on.
    pub comment: Option<(usize, StatedReading)>,
    pub outcome: Result<FoundSearch, NoBoard>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct FoundSearch {
    pub reading: SearchReading,
    /// Whether the student has stated all of the reading that its variable leaves open.
    pub is_stated: bool,
    pub replay: Arc<Replay>,
    pub(super) verdict: SearchVerdict,
    /// A crash is a fact, however the board is read.
    pub(super) crash: Option<SearchVerdict>,
}

/// How a program is read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SearchReading {
    pub puzzle: Puzzle,
    pub n: usize,
    /// The size that the calls suggest, whatever the student has stated.
    pub proposed_size: usize,
    pub board: String,
    /// The values that mean `\` and `/`. Queens have none.
    pub symbols: Option<[String; 2]>,
    /// Every pair of values that could mean them.
    pub possible_symbols: Vec<[String; 2]>,
}

impl SearchReport {
    /// Returns the report on a program that could not be run, or whose trace was lost.
    pub fn of_failure(exit: Call) -> Self {
        let outcome = Err(NoBoard::lost_trace(&exit));
        Self { exit, boards: Vec::new(), comment: None, outcome }
    }
}

impl FoundSearch {
    /// Returns what may be said of the search. Until its reading is confirmed, that is only a crash.
    pub fn verdict_if(&self, is_confirmed: bool) -> Option<&SearchVerdict> {
        if is_confirmed { Some(&self.verdict) } else { self.crash.as_ref() }
    }
}
