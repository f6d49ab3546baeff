//! Joins the names in a finding as a sentence does.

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
