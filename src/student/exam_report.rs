//! The result of a checker's exam.

use serde::{Deserialize, Serialize};

use super::finding::Finding;
use super::reply::Reply;
use super::score::Score;
use super::suite::TestCase;

/// The verdict on a checker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ExamVerdict {
    Pass,
    /// The checker gives a wrong answer.
    Fail,
    /// The checker does not load, raises an exception or exits.
    Error,
    Timeout,
}

impl ExamVerdict {
    pub const ALL: [Self; 4] = [Self::Pass, Self::Fail, Self::Error, Self::Timeout];

    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::Error => "error",
            Self::Timeout => "timeout",
        }
    }

    pub(super) fn of_failure(reply: &Reply) -> Self {
        match reply {
            Reply::Answer(_) | Reply::Nothing | Reply::ChangedBoard(_) => Self::Fail,
            Reply::Raised(_) | Reply::Fatal(_) => Self::Error,
            Reply::TimedOut | Reply::OutOfTime => Self::Timeout,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ExamReport {
    /// The verdict is on the code as it is written, whatever was set aside to mark it.
    pub grade: ExamVerdict,
    /// All the findings in one line. For a pass, these are words that can follow "It is".
    pub diagnosis: String,
    /// A mistake that hides others comes before them. A pass has none.
    pub findings: Vec<Finding>,
    /// Sentences about the file that are no mistakes of `check_board`.
    pub notes: Vec<String>,
    pub score: Score,
}

impl ExamReport {
    pub(super) fn failed(grade: ExamVerdict, findings: Vec<Finding>, score: Score) -> Self {
        let texts: Vec<String> = findings.iter().map(Finding::text).collect();
        Self { grade, diagnosis: texts.join("; "), findings, notes: Vec::new(), score }
    }

    /// Makes the report on code that could not be tested. The `cause` can follow "It".
    pub fn error(cause: &str) -> Self {
        let score = Score { held: Some(format!("it {cause}")), ..Score::default() };
        Self::failed(ExamVerdict::Error, vec![Finding::of_text(cause)], score)
    }

    /// Makes the report on a hand-in that has no code to run. The `reason` is a whole clause.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn without_code(reason: &str) -> Self {
        let score = Score { held: Some(reason.into()), ..Score::default() };
        Self::failed(ExamVerdict::Error, vec![Finding::new(reason)], score)
    }

    /// Returns the smallest board that the checker is known to get wrong.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn counterexample(&self) -> Option<&TestCase> {
        let examples = self.findings.iter().filter_map(|finding| finding.example.as_ref());
        let wrong = examples.filter(|example| !example.is_right_by_chance);
        wrong.map(|example| &example.case).min_by_key(|case| (case.n, case.queens.len()))
    }

    /// Says how the test went, with only the first of the findings.
    pub fn in_words(&self) -> String {
        match &self.findings[..] {
            [] => format!("Test passed: it is {}.", self.diagnosis),
            [only] => format!("Test failed: it {}.", only.text()),
            [first, ..] => format!(
                "Test failed: it {}. That is the first of {} findings.",
                first.text(),
                self.findings.len()
            ),
        }
    }
}
