//! Splits Python into statements of tokens, so that a comment or a string is never taken for code.

pub(super) struct Statement<'a> {
    /// The number of white-space characters before the first token.
    pub indent: usize,
    pub tokens: Vec<&'a str>,
}

impl Statement<'_> {
    fn is_lone_string(&self) -> bool {
        matches!(self.tokens[..], [only] if only.starts_with(['"', '\'']))
    }
}

/// Decodes a source file roughly, and ends each line with `\n`.
pub(super) fn text_of(source: &[u8]) -> String {
    // Dropping zeros is enough to find ASCII keywords in UTF-16.
    let text = String::from_utf8_lossy(source).replace(['\0', '\u{feff}', '\u{fffd}'], "");
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Returns the statements of `text`, without its comments and docstrings.
pub(super) fn statements(text: &str) -> Vec<Statement<'_>> {
    let mut statements = Vec::new();
    let mut current = Statement { indent: 0, tokens: Vec::new() };
    let mut open_brackets = 0_usize;
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let token = &rest[..token_length(first, rest)];
        rest = &rest[token.len()..];
        match first {
            '\n' if current.tokens.is_empty() => current.indent = 0,
            '\n' if open_brackets == 0 => {
                statements.push(current);
                current = Statement { indent: 0, tokens: Vec::new() };
            }
            '#' | '\\' => {}
            '(' | '[' | '{' => {
                open_brackets += 1;
                current.tokens.push(token);
            }
            ')' | ']' | '}' => {
                open_brackets = open_brackets.saturating_sub(1);
                current.tokens.push(token);
            }
            _ if !first.is_whitespace() => current.tokens.push(token),
            _ if current.tokens.is_empty() => current.indent += 1,
            _ => {}
        }
    }
    statements.push(current);
    statements.retain(|statement| !statement.tokens.is_empty() && !statement.is_lone_string());
    statements
}

/// Returns the length in bytes of the token at the start of `text`, whose first character is given.
fn token_length(first: char, text: &str) -> usize {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let end = match first {
        '#' => text.find('\n'),
        '"' | '\'' => string_length(text.as_bytes()),
        '\\' if text.starts_with("\\\n") => Some(2),
        _ if is_in_word(first) => text.find(|c| !is_in_word(c)),
        _ => Some(first.len_utf8()),
    };
    end.unwrap_or(text.len())
}

/// Returns the length of the string at the start of `text`, or `None` if the text ends first.
///
/// A string in single quotation marks that is never closed ends with its line.
fn string_length(text: &[u8]) -> Option<usize> {
    let is_triple_quoted = text.starts_with(&[text[0]; 3]);
    let quotes = if is_triple_quoted { &text[..3] } else { &text[..1] };
    let mut at = quotes.len();
    while !text.get(at..)?.starts_with(quotes) {
        match text.get(at)? {
            b'\n' if !is_triple_quoted => return Some(at),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
    Some(at + quotes.len())
}
