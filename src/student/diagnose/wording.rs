//! The pieces of wording that several findings share.

use crate::rules::queens::LineKind;
use crate::student::call::Call;

/// Returns a suffix such as " (line 7)", or nothing if the line is unknown.
pub(super) fn return_line(call: &Call) -> String {
    call.returned_at.as_ref().map(|place| format!(" ({})", place.label)).unwrap_or_default()
}

/// Gives a list such as "rows and rising diagonals".
pub(super) fn line_names(lines: &[LineKind]) -> String {
    let names: Vec<String> = lines.iter().map(|line| format!("{}s", line.name())).collect();
    join_with_and(&names)
}

/// Gives `a`, `a and b`, or `a, b and c`.
pub(super) fn join_with_and(names: &[String]) -> String {
    join(names, "and")
}

/// Gives `a`, `a or b`, or `a, b or c`.
pub(super) fn join_with_or(names: &[String]) -> String {
    join(names, "or")
}

fn join(names: &[String], conjunction: &str) -> String {
    match names {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
    }
}
