//! What the student's function made of the board, in words.

use crate::student::{Call, Reply};

pub(super) struct Answer {
    pub headline: String,
    /// Whether it is an answer, and the right one.
    pub is_right: bool,
    pub detail: String,
}

impl Answer {
    pub fn of(call: &Call, is_safe: bool) -> Self {
        let Some(truth) = call.reply.truth() else { return Self::trouble(&call.reply) };
        let is_short = (1..=8).contains(&call.value.chars().count());
        let value = if is_short { call.value.clone() } else { format!("a {} value", truth) };
        let headline = match (truth, is_safe) {
            (true, false) => format!("It returns {value}, but these queens attack"),
            (false, true) => format!("It returns {value}, but no queens attack"),
            _ => format!("It returns {value}, and the rules agree"),
        };
        let origin = call.returned_at.as_ref().map(|place| match call.has_no_return {
            true => format!("It ended after {} without a return. ", place.label),
            false => format!("The answer came from {}. ", place.label),
        });
        let is_plain = call.value_type == "bool" || !is_short;
        let meaning = (!is_plain).then(|| format!("{value} counts as {truth}."));
        let detail = [origin, meaning].map(Option::unwrap_or_default).concat().trim_end().into();
        Self { headline, is_right: truth == is_safe, detail }
    }

    fn trouble(reply: &Reply) -> Self {
        let in_full = format!("It {}.", reply.trouble().unwrap_or_default());
        let (headline, detail) = match reply {
            Reply::Raised(error) => {
                let kind = error.split([':', ' ']).next().unwrap_or_default();
                (format!("It raises {kind}"), error.clone())
            }
            Reply::ChangedBoard => (
                "It changes the board".into(),
                "The board that it is given must be the same when it returns.".into(),
            ),
            Reply::TimedOut | Reply::OutOfTime => (
                "It does not answer in time".into(),
                "It has an endless loop, or is far too slow.".into(),
            ),
            _ => ("It cannot run".into(), in_full),
        };
        Self { headline, is_right: false, detail }
    }
}
