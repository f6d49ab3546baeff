//! What a screenshot says about itself, in the text of its PNG file. `docs/formats.md` lists the keys.

use sha2::{Digest, Sha256};

use super::outline::fingerprint;
use super::submission::Submission;
use crate::text::hexadecimal;

const PUZZLE_KEY: &str = "checkboard-puzzle";
const BOARD_KEY: &str = "checkboard-board";
const THE_END_KEY: &str = "checkboard-the-end";
const CODE_KEY: &str = "checkboard-code";
const HASH_PREFIX: &str = "sha256:";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ScreenshotNote {
    pub puzzle: String,
    /// The board as text, with one character for each square.
    pub rows: Vec<String>,
    pub shows_the_end: bool,
    pub judge: Judge,
}

/// The `check_board` that judged the board of a screenshot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Judge {
    /// No `check_board` did, as in Watch or in another puzzle.
    Nothing,
    BuiltIn,
    /// The student's code that has this hash.
    Code(String),
}

impl Judge {
    /// Hashes the main file and what it imports. Their names, comments and spacing do not count.
    pub fn of(code: &Submission) -> Self {
        let mut hasher = Sha256::new();
        for (_, source) in code.files_in_use() {
            hasher.update(fingerprint(&source));
        }
        Self::Code(hexadecimal(&hasher.finalize()))
    }

    pub fn to_text(&self) -> String {
        match self {
            Self::Nothing => "none".into(),
            Self::BuiltIn => "built-in".into(),
            Self::Code(hash) => format!("{HASH_PREFIX}{hash}"),
        }
    }

    pub fn from_text(text: &str) -> Option<Self> {
        match text {
            "none" => Some(Self::Nothing),
            "built-in" => Some(Self::BuiltIn),
            other => Some(Self::Code(other.strip_prefix(HASH_PREFIX)?.into())),
        }
    }
}

impl ScreenshotNote {
    /// Returns each key with its value.
    pub fn to_text(&self) -> Vec<(String, String)> {
        vec![
            (PUZZLE_KEY.into(), self.puzzle.clone()),
            (BOARD_KEY.into(), self.rows.join("\n")),
            (THE_END_KEY.into(), if self.shows_the_end { "yes" } else { "no" }.into()),
            (CODE_KEY.into(), self.judge.to_text()),
        ]
    }

    /// Reads a note, if the file has all of one. `value_of` returns the text under a key.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn from_text(value_of: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let judge = Judge::from_text(&value_of(CODE_KEY)?)?;
        let shows_the_end = match value_of(THE_END_KEY)?.as_str() {
            "yes" => true,
            "no" => false,
            _ => return None,
        };
        let rows = value_of(BOARD_KEY)?.lines().map(String::from).collect();
        Some(Self { puzzle: value_of(PUZZLE_KEY)?, rows, shows_the_end, judge })
    }
}
