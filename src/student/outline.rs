//! Python as statements of tokens, so that a comment or a string is never taken for code.

use std::hash::{DefaultHasher, Hash, Hasher};

/// What a file has to do with `check_board`, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum DefinitionStatus {
    Written,
    /// Its body is empty, or one constant.
    Blank,
    /// It uses or imports the name.
    Mentioned,
    None,
}

impl DefinitionStatus {
    pub fn of(source: &[u8]) -> Self {
        let text = text_of(source);
        let statements = statements(&text);
        let claim = |at: usize| match statements[at].tokens[..] {
            ["check_board", "=", next, ..] if next != "=" => Self::Written,
            // An unclosed bracket further up leaves the definition in the middle of a statement.
            ref tokens if tokens.windows(3).any(|three| three == ["def", "check_board", "("]) => {
                if is_blank(&statements[at..]) {
                    Self::Blank
                } else {
                    Self::Written
                }
            }
            ref tokens if tokens.contains(&"check_board") => Self::Mentioned,
            _ => Self::None,
        };
        (0..statements.len()).map(claim).min().unwrap_or(Self::None)
    }

    pub fn is_definition(self) -> bool {
        self <= Self::Blank
    }
}

pub(crate) fn defines_check_board(source: &[u8]) -> bool {
    DefinitionStatus::of(source).is_definition()
}

/// The same for two files that differ only in comments, docstrings and spacing.
pub(crate) fn fingerprint(source: &[u8]) -> u64 {
    let (mut hasher, mut indents) = (DefaultHasher::new(), Vec::new());
    for Statement { indent, tokens } in statements(&text_of(source)) {
        indents.truncate(indents.partition_point(|&outer| outer < indent));
        indents.push(indent);
        (indents.len(), tokens).hash(&mut hasher);
    }
    hasher.finish()
}

pub(super) fn text_of(source: &[u8]) -> String {
    // Dropping zeros is enough to find ASCII keywords in UTF-16.
    let text = String::from_utf8_lossy(source).replace(['\0', '\u{feff}', '\u{fffd}'], "");
    text.replace("\r\n", "\n").replace('\r', "\n")
}

struct Statement<'a> {
    indent: usize,
    tokens: Vec<&'a str>,
}

/// Whether the function that the first statement begins does nothing with its board.
fn is_blank(statements: &[Statement]) -> bool {
    let head = &statements[0];
    let inline = head.tokens.rsplit(|&token| token == ":").next().filter(|rest| !rest.is_empty());
    let below = statements[1..].iter().take_while(|statement| statement.indent > head.indent);
    inline.into_iter().chain(below.map(|statement| &statement.tokens[..])).all(|tokens| {
        matches!(
            tokens,
            ["pass" | "return"]
                | [".", ".", "."]
                | ["return", "True" | "False" | "None"]
                | ["raise", "NotImplementedError", ..]
        )
    })
}

/// All but those that are a lone string.
fn statements(text: &str) -> Vec<Statement<'_>> {
    let mut statements: Vec<Statement> = Vec::new();
    let (mut rest, mut brackets, mut indent) = (text, 0_usize, Some(0));
    while let Some(first) = rest.chars().next() {
        let token;
        (token, rest) = rest.split_at(token_length(first, rest));
        match first {
            '\n' if brackets == 0 => indent = Some(0),
            '#' | '\\' => {}
            _ if first.is_whitespace() => indent = indent.map(|spaces| spaces + 1),
            _ => {
                brackets += usize::from("([{".contains(first));
                brackets = brackets.saturating_sub(usize::from(")]}".contains(first)));
                statements.extend(indent.take().map(|indent| Statement { indent, tokens: vec![] }));
                if let Some(statement) = statements.last_mut() {
                    statement.tokens.push(token);
                }
            }
        }
    }
    statements.retain(|s| !matches!(s.tokens[..], [only] if only.starts_with(['"', '\''])));
    statements
}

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

/// A short string that is never closed ends with its line.
fn string_length(text: &[u8]) -> Option<usize> {
    let quotes = &text[..if text.starts_with(&[text[0]; 3]) { 3 } else { 1 }];
    let mut at = quotes.len();
    while !text.get(at..)?.starts_with(quotes) {
        match text.get(at)? {
            b'\n' if quotes.len() == 1 => return Some(at),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
    Some(at + quotes.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_makes_a_claim() {
        for (source, claim) in [
            ("# def check_board(b):\nx = 'def check_board(b):'", DefinitionStatus::None),
            (
                "\"\"\"Write\ndef check_board(b):\n  é \\\"\"\" \"\"\"\nx = 1",
                DefinitionStatus::None,
            ),
            ("def check_boards(b): return b", DefinitionStatus::None),
            ("from mine import check_board\ncheck_board == 1", DefinitionStatus::Mentioned),
            (
                "def check_board(b):\n    '''Yours'''\n    pass\ndef draw(): go()",
                DefinitionStatus::Blank,
            ),
            ("def check_board(b: list) -> bool: return True\n", DefinitionStatus::Blank),
            ("def  check_board (\nb):\r\n\treturn safe(b)", DefinitionStatus::Written),
            (
                "x = 'open\nprint((1)\ndef check_board(b):\n    return f(b)",
                DefinitionStatus::Written,
            ),
            ("check_board = lambda b: safe(b)\n'\\", DefinitionStatus::Written),
        ] {
            assert_eq!(DefinitionStatus::of(source.as_bytes()), claim, "{source}");
        }
    }

    #[test]
    fn a_fingerprint_sees_indentation_but_not_comments_or_spacing() {
        let of = |source: &str| fingerprint(source.as_bytes());
        let plain = of("def f(a, b):\n    if a:\n        g('#')\n    h()\n");
        let spaced = "# Mine\r\ndef f(a,\r\n b):\r\n\t'Doc'\r\n\tif \\\r\n a :  # so\r\n\t\tg( '#' )\r\n\r\n\th()";
        assert_eq!(plain, of(spaced));
        assert_ne!(plain, of("def f(a, b):\n    if a:\n        g('#')\n        h()\n"));
        assert_ne!(plain, of("def f(a, b):\n    if a:\n        g('# ')\n    h()\n"));
    }
}
