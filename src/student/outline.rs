//! What the text of a Python file shows without being run: its `check_board`, and its fingerprint.

use sha2::{Digest, Sha256};

use super::tokens::{Statement, statements, text_of};

/// How much a file has to do with `check_board`. The variants run from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum DefinitionStatus {
    /// The file defines the function, and its body does some work.
    Written,
    /// The file defines the function, but its body is empty or returns one constant.
    Blank,
    /// The file only uses or imports the name.
    Mentioned,
    None,
}

impl DefinitionStatus {
    pub fn of(source: &[u8]) -> Self {
        let text = text_of(source);
        let statements = statements(&text);
        let statuses = (0..statements.len())
            .map(|at| Self::of_statement(&statements[at], &statements[at + 1..]));
        statuses.min().unwrap_or(Self::None)
    }

    fn of_statement(statement: &Statement, following: &[Statement]) -> Self {
        let tokens = &statement.tokens[..];
        let is_assignment = matches!(tokens, ["check_board", "=", next, ..] if *next != "=");
        // An unclosed bracket further up leaves the `def` in the middle of a statement.
        let has_def = tokens.windows(3).any(|three| three == ["def", "check_board", "("]);
        if is_assignment {
            Self::Written
        } else if has_def {
            if has_blank_body(statement, following) { Self::Blank } else { Self::Written }
        } else if tokens.contains(&"check_board") {
            Self::Mentioned
        } else {
            Self::None
        }
    }

    pub fn is_definition(self) -> bool {
        match self {
            Self::Written | Self::Blank => true,
            Self::Mentioned | Self::None => false,
        }
    }
}

pub(crate) fn defines_check_board(source: &[u8]) -> bool {
    DefinitionStatus::of(source).is_definition()
}

pub(crate) type Fingerprint = [u8; 32];

/// Returns a hash that is the same for files that differ only in comments, docstrings and spacing.
/// Screenshots carry it, so the way in which it is made must not change.
pub(crate) fn fingerprint(source: &[u8]) -> Fingerprint {
    let mut hasher = Sha256::new();
    let mut open_indents = Vec::new();
    for Statement { indent, tokens } in statements(&text_of(source)) {
        let depth = open_indents.partition_point(|&outer| outer < indent);
        open_indents.truncate(depth);
        open_indents.push(indent);
        hasher.update(format!("{depth} {}\n", tokens.join(" ")));
    }
    hasher.finalize().into()
}

/// Returns whether the function that begins with `header` does nothing with its board.
fn has_blank_body(header: &Statement, following: &[Statement]) -> bool {
    let after_colon = header.tokens.rsplit(|&token| token == ":").next().unwrap_or_default();
    let mut body = following.iter().take_while(|statement| statement.indent > header.indent);
    is_placeholder(after_colon) && body.all(|statement| is_placeholder(&statement.tokens))
}

fn is_placeholder(tokens: &[&str]) -> bool {
    matches!(
        tokens,
        [] | ["pass" | "return"]
            | [".", ".", "."]
            | ["return", "True" | "False" | "None"]
            | ["raise", "NotImplementedError", ..]
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_counts_as_a_definition() {
        for (source, status) in [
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
            assert_eq!(DefinitionStatus::of(source.as_bytes()), status, "{source}");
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
