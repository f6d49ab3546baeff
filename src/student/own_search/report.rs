//! What comes of running a student's search, for the window and for the command line.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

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
    pub run: Call,
    /// The variables that could be the board, with the likeliest first.
    pub boards: Vec<String>,
    /// What the file's comment states, and the line that it is on.
    pub comment: Option<(usize, StatedReading)>,
    pub outcome: Result<FoundSearch, NoBoard>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct FoundSearch {
    pub reading: SearchReading,
    /// Whether the student has stated or confirmed the reading. If not, give no verdict.
    pub is_stated: bool,
    pub replay: Arc<Replay>,
    pub verdict: SearchVerdict,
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

/// Why there is no board to show.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct NoBoard {
    pub headline: String,
    pub detail: String,
    /// The line of the main file that is at fault.
    pub line: Option<usize>,
    /// Whether the program is simply not written yet.
    pub is_unfinished: bool,
}

impl NoBoard {
    pub(super) fn new(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { headline: headline.into(), detail: detail.into(), line: None, is_unfinished: false }
    }
}

impl SearchReport {
    /// Returns the report on a program that could not be run, or whose trace was lost.
    pub fn of_failure(run: Call) -> Self {
        let detail = format!("It {}.", run.reply.failure_reason().unwrap_or_default());
        let outcome = Err(NoBoard::new("The search cannot be shown", detail));
        Self { run, boards: Vec::new(), comment: None, outcome }
    }
}
