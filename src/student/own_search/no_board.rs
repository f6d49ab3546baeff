//! The reasons why a program gives no board to show, in words for the student.

use serde::{Deserialize, Serialize};

use super::stated::EXAMPLE_COMMENT;
use crate::rules::Puzzle;
use crate::student::call::Call;
use crate::student::reply::Reply;
use crate::text::printable;

/// A crash is told with at most so many variables.
const MAX_VARIABLES: usize = 5;
const WHAT_IS_NEEDED: &str = "As each call begins, one variable has to hold the board so far: as a \
    grid, a list of cells, a list of the queens’ columns, or a list of squares.";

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
    fn new(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { headline: headline.into(), detail: detail.into(), line: None, is_unfinished: false }
    }

    fn unfinished(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { is_unfinished: true, ..Self::new(headline, detail) }
    }

    pub(super) fn lost_trace(exit: &Call) -> Self {
        let reason = exit.reply.failure_reason().unwrap_or("interferes with the harness".into());
        Self::new("The search cannot be shown", format!("It {reason}."))
    }

    pub(super) fn faulty_comment(line: usize, cause: &str) -> Self {
        let headline = format!("The comment on line {line} cannot be read");
        let detail = format!("In it, {cause}. Write it like this: {EXAMPLE_COMMENT}");
        Self { line: Some(line), ..Self::new(headline, detail) }
    }

    /// `function` is one that calls itself, if the file has any.
    pub(super) fn without_calls(function: Option<&String>) -> Self {
        match function.map(|name| printable(name, 40)) {
            Some(name) => Self::unfinished(
                "The search is never started",
                format!("The program ends without calling “{name}”."),
            ),
            None => Self::unfinished(
                "Write the search",
                "No function calls itself yet. Once one does, its calls will show here.",
            ),
        }
    }

    pub(super) fn no_variable(puzzle: Option<Puzzle>, calls: usize) -> Self {
        if calls == 1 {
            return Self::new(
                "The search makes only one call",
                "It never calls itself, so no move can be seen.",
            );
        }
        let kind = puzzle.map(|puzzle| format!(" of {}s", puzzle.noun())).unwrap_or_default();
        Self::new(format!("No variable is a board{kind}"), WHAT_IS_NEEDED)
    }

    pub(super) fn misfit(cause: String) -> Self {
        Self::new("The program cannot be read that way", cause)
    }

    /// Returns what went wrong, unless the program ran to its end or was cut off.
    pub(super) fn failure(exit: &Call) -> Option<Self> {
        exit.reply.failure_reason()?;
        let no_board = match exit.chain.last() {
            Some(place) if !exit.syntax_error.is_empty() => Self::unfinished(
                format!("Python cannot read {} yet", place.label),
                &exit.syntax_error,
            ),
            _ if matches!(exit.reply, Reply::TimedOut | Reply::OutOfTime) => {
                Self::new("It ran out of time", describe_timeout(exit))
            }
            Some(_) | None => Self::new("It crashed before a board was seen", describe_crash(exit)),
        };
        Some(Self { line: last_line(exit), ..no_board })
    }
}

/// Returns the line of the main file that the program crashed or was stuck on.
pub(super) fn last_line(exit: &Call) -> Option<usize> {
    exit.chain.iter().rfind(|place| place.is_in_main_file).map(|place| place.line)
}

pub(super) fn describe_timeout(exit: &Call) -> String {
    let place = exit.chain.last().map(|it| format!(" at {}", it.label)).unwrap_or_default();
    format!("It was stopped{place}, perhaps in an endless loop.")
}

/// Says what the program raised, on which line, and what its variables held there.
pub(super) fn describe_crash(exit: &Call) -> String {
    let mut text = match &exit.reply {
        Reply::Raised(error) => format!("{error}."),
        reply => format!("It {}.", reply.failure_reason().unwrap_or_default()),
    };
    let variables = exit.chain.last().map(|place| place.variables.as_slice()).unwrap_or_default();
    // Numbers explain a crash more often than long lists do.
    let mut variables: Vec<&(String, String)> = variables.iter().collect();
    variables.sort_by_key(|(_, value)| value.starts_with(['[', '(', '{']));
    let values: Vec<String> = variables
        .into_iter()
        .take(MAX_VARIABLES)
        .map(|(name, value)| {
            format!("{}\u{a0}=\u{a0}{}", printable(name, 30), printable(value, 45))
        })
        .collect();
    if !values.is_empty() {
        text += &format!(" At that line, {}", values.join(", "));
        if !text.ends_with('…') {
            text += ".";
        }
    }
    text
}
