//! Makes text from outside safe to show.

/// Makes text from a user or a file safe for one line of a terminal, and cuts it to `limit`
/// characters. An ellipsis is added where something was cut.
pub(crate) fn printable(text: &str, limit: usize) -> String {
    let safe = |c| if disturbs_layout(c) { ' ' } else { c };
    let mut line: String = text.chars().take(limit).map(safe).collect();
    let is_cut = text.chars().nth(limit).is_some();
    if is_cut {
        line.push('…');
    }
    line
}

/// Returns whether a character controls the terminal, ends the line or changes its direction.
fn disturbs_layout(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
