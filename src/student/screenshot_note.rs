//! What a screenshot says about itself, in the text of its PNG file. `docs/formats.md` lists the keys.

use sha2::{Digest, Sha256};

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
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Judge {
    /// No `check_board` did, as in Watch or in another puzzle.
    Nothing,
    BuiltIn,
    /// The student's code that has this hash.
    Code(String),
}

impl Judge {
    /// Hashes the main file and what it imports. A course system may rename a file, and Git may
    /// change its line endings, so neither counts.
    pub fn of(code: &Submission) -> Self {
        let mut hasher = Sha256::new();
        for (_, mut source) in code.files_in_use() {
            source.retain(|&byte| byte != b'\r');
            hasher.update(source);
        }
        Self::Code(hexadecimal(&hasher.finalize()))
    }
}

impl ScreenshotNote {
    /// Returns each key with its value.
    pub fn to_text(&self) -> Vec<(String, String)> {
        let judge = match &self.judge {
            Judge::Nothing => "none".into(),
            Judge::BuiltIn => "built-in".into(),
            Judge::Code(hash) => format!("{HASH_PREFIX}{hash}"),
        };
        vec![
            (PUZZLE_KEY.into(), self.puzzle.clone()),
            (BOARD_KEY.into(), self.rows.join("\n")),
            (THE_END_KEY.into(), if self.shows_the_end { "yes" } else { "no" }.into()),
            (CODE_KEY.into(), judge),
        ]
    }

    /// Reads a note, if the file has all of one. `value_of` returns the text under a key.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn from_text(value_of: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let judge = match value_of(CODE_KEY)?.as_str() {
            "none" => Judge::Nothing,
            "built-in" => Judge::BuiltIn,
            other => Judge::Code(other.strip_prefix(HASH_PREFIX)?.into()),
        };
        let shows_the_end = match value_of(THE_END_KEY)?.as_str() {
            "yes" => true,
            "no" => false,
            _ => return None,
        };
        let rows = value_of(BOARD_KEY)?.lines().map(String::from).collect();
        Some(Self { puzzle: value_of(PUZZLE_KEY)?, rows, shows_the_end, judge })
    }
}
