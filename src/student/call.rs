//! One line from the harness: a reply, and as much as was asked about how it came about.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};

use super::experiments::WordSource;
use super::recording::Recording;
use super::reply::Reply;
use super::search_trace::SearchTrace;
use crate::text::printable;

const MAX_LABEL_LENGTH: usize = 200;
const MAX_ERROR_LENGTH: usize = 500;

/// The outcome of one request to the harness.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Call {
    pub reply: Reply,
    /// The value that was returned, as Python writes it.
    #[serde(deserialize_with = "one_line")]
    pub value: String,
    /// Python's name for the type of that value.
    #[serde(deserialize_with = "one_line")]
    pub value_type: String,
    pub returned_at: Option<CodeLocation>,
    /// Whether the function ran off its end.
    pub has_no_return: bool,
    pub printed: String,
    /// Whether the function printed more than was kept.
    pub printed_more: bool,
    /// The calls that were under way when the code raised or got stuck, outermost first.
    pub chain: Vec<CodeLocation>,
    /// Python's own words, if the code has a syntax error. The chain then ends at its line.
    #[serde(deserialize_with = "one_line")]
    pub syntax_error: String,
    pub recording: Option<Recording>,
    /// Only the answer to `trace` has this.
    pub(super) trace: Option<SearchTrace>,
    /// The texts that may be the answer, without their numbers. Only `listen` asks for them.
    pub(super) said: BTreeMap<WordSource, String>,
    /// A text that a square was compared with, under the experiment `matches_text`.
    pub(super) compared_with: Option<String>,
    /// Whether a load failed only because the function's name is not quite right.
    pub(super) is_misnamed: bool,
    /// Only the answer to a load that went well has these facts.
    pub(super) file: Option<FileFacts>,
}

/// A line of the student's code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct CodeLocation {
    /// The place in words, such as "line 3", "line 3 of helpers.py" or "line 3 of cell 2".
    #[serde(deserialize_with = "one_line")]
    pub label: String,
    pub line: usize,
    pub is_in_main_file: bool,
    /// The name of the function. It is empty at the top level of a file.
    #[serde(deserialize_with = "one_line")]
    pub function: String,
    pub source: String,
    /// The name and the value of each variable.
    pub variables: Vec<(String, String)>,
    /// The number of calls of a deep recursion that came before this one, and are not listed.
    pub calls_left_out: usize,
}

/// The facts that the harness reads from the text of the main file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct FileFacts {
    pub definition: Option<Definition>,
    pub loop_returns: Vec<LoopReturn>,
    /// The names of the functions that the experiment `adds_last_return` would change.
    pub without_last_return: Vec<String>,
    pub absent_modules: Vec<AbsentModule>,
}

/// A module that the file imports, and that this Python does not have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct AbsentModule {
    #[serde(deserialize_with = "one_line")]
    pub name: String,
    /// Whether `check_board` or one of its helpers names something that the import would give.
    pub is_needed: bool,
}

/// A line that has a `return` inside a loop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct LoopReturn {
    pub line: usize,
    pub label: String,
}

/// The `def check_board` that is in force once the file has loaded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Definition {
    pub label: String,
    pub is_unwritten: bool,
    /// Whether its text proves that no square of any board can affect its answer.
    pub reads_no_board: bool,
    /// The label of an earlier definition that this one replaces.
    pub replaces: Option<String>,
}

fn one_line<'de, D: Deserializer<'de>>(text: D) -> Result<String, D::Error> {
    Ok(printable(&String::deserialize(text)?, MAX_LABEL_LENGTH))
}

impl From<Reply> for Call {
    fn from(reply: Reply) -> Self {
        Self { reply, ..Self::default() }
    }
}

impl Call {
    /// Reads a line from the harness.
    ///
    /// The student's code shares a process with the harness, so nothing in the line is trusted.
    pub(super) fn parse(line: &str) -> Self {
        let mut call = match serde_json::from_str::<Self>(line) {
            Ok(call) if call.is_valid() => call,
            _ => Self::from(Reply::Fatal("interferes with the test harness".into())),
        };
        if let Reply::ChangedBoard(text) | Reply::Raised(text) | Reply::Fatal(text) =
            &mut call.reply
        {
            *text = printable(text, MAX_ERROR_LENGTH);
        }
        call
    }

    fn is_valid(&self) -> bool {
        self.recording.as_ref().is_none_or(Recording::is_valid)
            && self.trace.as_ref().is_none_or(SearchTrace::is_valid)
    }
}
