//! Puts what the student's function made of the board into words.

use crate::rules::Verdict;
use crate::student::{Call, Reply};

/// A returned value that is longer than this is described, and not quoted.
const MAX_QUOTED_LENGTH: usize = 8;

pub(in crate::view) struct AnswerInWords {
    /// What the function does, with no subject, such as "returns True, and the rules agree".
    behaviour: String,
    /// Whether the function gave an answer, and the right one.
    pub is_right: bool,
    pub detail: String,
}

impl AnswerInWords {
    pub fn of(call: &Call, verdict: &Verdict) -> Self {
        let Some(truth) = call.reply.truth() else { return Self::of_failure(&call.reply) };
        let is_quoted = (1..=MAX_QUOTED_LENGTH).contains(&call.value.chars().count());
        let value = if is_quoted { call.value.clone() } else { format!("a {truth} value") };
        let comparison = match (truth, verdict.valid) {
            (true, false) => "but these queens attack",
            (false, true) => "but no queens attack",
            (true, true) | (false, false) => "and the rules agree",
        };

        let mut sentences = Vec::new();
        if let Some(place) = &call.returned_at {
            sentences.push(if call.has_no_return {
                format!("It ended after {} without a return.", place.label)
            } else {
                format!("The answer came from {}.", place.label)
            });
        }
        if is_quoted && call.value_type != "bool" {
            sentences.push(format!("{value} counts as {truth}."));
        }
        Self {
            behaviour: format!("returns {value}, {comparison}"),
            is_right: truth == verdict.valid,
            detail: sentences.join(" "),
        }
    }

    pub fn headline(&self) -> String {
        format!("It {}", self.behaviour)
    }

    /// Returns the answer as a sentence that can stand under another headline.
    pub fn sentence(&self) -> String {
        format!("Your function {}.", self.behaviour)
    }

    fn of_failure(reply: &Reply) -> Self {
        let failure = |behaviour: &str, detail: &str| Self {
            behaviour: behaviour.into(),
            is_right: false,
            detail: detail.into(),
        };
        match reply {
            Reply::Raised(error) => {
                let exception = error.split([':', ' ']).next().unwrap_or_default();
                failure(&format!("raises {exception}"), error)
            }
            Reply::ChangedBoard(how) => failure(
                "changes the board",
                &format!("It {how}. The board must be the same when it returns."),
            ),
            Reply::TimedOut | Reply::OutOfTime => {
                failure("does not answer in time", "It has an endless loop, or is far too slow.")
            }
            Reply::Fatal(cause) => failure("cannot run", &format!("It {cause}.")),
            Reply::Answer(_) | Reply::Nothing => unreachable!("these replies are answers"),
        }
    }
}
