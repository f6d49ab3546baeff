//! One line from the harness: a reply, and as much as was asked about how it came about.

use serde::{Deserialize, Deserializer, Serialize};

use super::{Recording, Reply};
use crate::text::printable;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Call {
    pub reply: Reply,
    /// What it returned, as Python writes it, and the name of its type.
    #[serde(deserialize_with = "one_line")]
    pub value: String,
    #[serde(deserialize_with = "one_line")]
    pub value_type: String,
    pub returned_at: Option<Place>,
    /// Whether the function ran off its end.
    pub has_no_return: bool,
    pub printed: String,
    /// Whether it printed more than was kept.
    pub printed_more: bool,
    /// Where it raised or got stuck: the calls under way, outermost first.
    pub chain: Vec<Place>,
    pub recording: Option<Recording>,
    /// In answer to a load that went well.
    pub(super) file: Option<FileFacts>,
}

/// A line of the student's code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Place {
    /// Such as "line 3", "line 3 of helpers.py" or "line 3 of cell 2".
    #[serde(deserialize_with = "one_line")]
    pub label: String,
    pub line: usize,
    /// Empty at the top level of a file.
    #[serde(deserialize_with = "one_line")]
    pub function: String,
    pub source: String,
    pub variables: Vec<(String, String)>,
    /// The calls of a deep recursion that came before this one, and are not listed.
    pub calls_left_out: usize,
}

/// What the text of the file says.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct FileFacts {
    pub definition: Option<Definition>,
    /// The number and the label of each line with a `return` inside a loop.
    pub loop_returns: Vec<(usize, String)>,
}

/// The `def check_board` that counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Definition {
    pub label: String,
    pub is_unwritten: bool,
    /// The label of an earlier one.
    pub replaces: Option<String>,
}

fn one_line<'de, D: Deserializer<'de>>(text: D) -> Result<String, D::Error> {
    Ok(printable(&String::deserialize(text)?, 200))
}

impl From<Reply> for Call {
    fn from(reply: Reply) -> Self {
        Self { reply, ..Self::default() }
    }
}

impl Call {
    /// The student's code shares a process with the harness, so nothing in `line` is trusted.
    pub(super) fn parse(line: &str) -> Self {
        let call = serde_json::from_str::<Self>(line).ok();
        let call = call.filter(|call| call.recording.as_ref().is_none_or(Recording::is_sound));
        let mut call =
            call.unwrap_or_else(|| Reply::Fatal("interferes with the test harness".into()).into());
        if let Reply::Raised(text) | Reply::Fatal(text) = &mut call.reply {
            *text = printable(text, 500);
        }
        call
    }
}
