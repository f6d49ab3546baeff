//! Makes text from outside safe to show.

/// Text from a user or a file, made safe for one line of a terminal and cut to `limit` characters.
pub(crate) fn printable(text: &str, limit: usize) -> String {
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut chars = text.chars().map(|c| if c.is_control() || reorders(c) { ' ' } else { c });
    let mut line: String = chars.by_ref().take(limit).collect();
    line.extend(chars.next().map(|_| '…'));
    line
}
