//! The ways to run a student's code with one mistake set aside.
//!
//! An experiment establishes a cause, and lets the logic behind that cause be tested. The harness
//! carries them out, in `experiments.py` and `corrections.py`. No student is shown changed code.

use serde::{Deserialize, Serialize};

/// The experiments that apply to a call. The default runs the code as it is written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(super) struct Experiments {
    /// A function with nearly the right name is taken for `check_board`.
    pub corrects_name: bool,
    /// A function that reaches its end returns True there, or the answer of its last call.
    pub adds_last_return: bool,
    pub delayed_returns: Vec<DelayedReturn>,
    /// The answer counts even if the board is left changed.
    pub allows_changes: bool,
    /// The file is loaded afresh before every call.
    pub reloads: bool,
    /// The board is put in the file's globals too.
    pub shares_board: bool,
    /// A square with a queen also equals a text such as "Q", and an empty one a text such as ".".
    pub matches_text: bool,
    /// The answer is taken from the words that the call returns or prints.
    pub safe_words: Option<SafeWords>,
    /// The opposite of the answer counts.
    pub inverts: bool,
}

/// A `return` of this answer on this line waits until its loops have ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct DelayedReturn {
    pub line: usize,
    pub answer: bool,
}

/// The texts by which a function says that a board is safe. Any other text means an attack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct SafeWords {
    pub source: WordSource,
    pub texts: Vec<String>,
}

/// Where a function may put an answer in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum WordSource {
    Returned,
    /// The last line that the call printed.
    LastLine,
    /// All the different lines that the call printed.
    AllLines,
}
