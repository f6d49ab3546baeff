//! One mistake of a checker, with the smallest board that shows it.

use serde::{Deserialize, Serialize};

use super::suite::TestCase;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Finding {
    /// Words that can follow "It". They are the same for every student who made this mistake.
    /// For a hand-in that has no code to run, they are a whole clause instead.
    pub summary: String,
    /// The rest of the sentence, such as the line that the mistake is on.
    pub detail: String,
    /// A mistake that shows in the text of the file, such as a syntax error, has no example.
    pub example: Option<Example>,
}

/// A board that shows a mistake, and what the function gave for it as it is written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Example {
    pub case: TestCase,
    /// Words that can follow "It gave".
    pub gave: String,
    /// An earlier mistake can hide this one, so that the answer on this board is right by chance.
    pub is_right_by_chance: bool,
}

impl Finding {
    pub(super) fn new(summary: impl Into<String>) -> Self {
        Self { summary: summary.into(), detail: String::new(), example: None }
    }

    /// Makes a finding of a text from the harness, whose details begin at a colon or a bracket.
    pub(super) fn of_text(text: &str) -> Self {
        let details_start = [": ", " ("].iter().filter_map(|start| text.find(start)).min();
        let (summary, detail) = text.split_at(details_start.unwrap_or(text.len()));
        Self::new(summary).with_detail(detail)
    }

    /// Adds to the end of the sentence.
    pub(super) fn with_detail(mut self, detail: &str) -> Self {
        self.detail += detail;
        self
    }

    pub(super) fn with_example(self, example: Example) -> Self {
        Self { example: Some(example), ..self }
    }

    /// Returns the whole finding, in words that can follow "It".
    pub fn text(&self) -> String {
        format!("{}{}", self.summary, self.detail)
    }
}

impl Example {
    /// Gives two sentences, as in "4 × 4 with no queens should give True. It gave None."
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn in_words(&self) -> String {
        format!("{}. {}", self.case.in_words(), self.gave_in_words())
    }

    pub fn gave_in_words(&self) -> String {
        let by_chance =
            if self.is_right_by_chance { ", which is right only by chance" } else { "" };
        format!("It gave {}{by_chance}.", self.gave)
    }
}
