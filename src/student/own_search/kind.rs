//! Tells a file with a search from one with a `check_board`, by its text.

use super::recursion::Recursion;
use super::stated::ReadingComment;
use crate::student::outline::DefinitionStatus;
use crate::student::tokens::text_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CodeKind {
    Search,
    Checker,
    /// The file is neither yet, as happens while it is being written.
    Unknown,
}

impl CodeKind {
    pub fn of(source: &[u8]) -> Self {
        let text = text_of(source);
        // A checker whose name is slightly wrong has to be told so, even if it is recursive.
        let has_near_name = text.to_lowercase().replace('_', "").contains("def checkboard(");
        if ReadingComment::in_text(&text).is_some() {
            Self::Search
        } else if has_near_name || DefinitionStatus::of(source) != DefinitionStatus::None {
            Self::Checker
        } else if Recursion::in_source(source).all.is_empty() {
            Self::Unknown
        } else {
            Self::Search
        }
    }
}

pub(crate) fn mentions_queens(source: &[u8]) -> bool {
    text_of(source).to_lowercase().contains("queen")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_check_board_outranks_a_search_unless_the_comment_says_otherwise() {
        let search = "def go(r):\n    go(r + 1)\n";
        for (rest, kind) in [
            ("", CodeKind::Search),
            ("# check_board is next week", CodeKind::Search),
            ("def check_board(b): pass", CodeKind::Checker),
            ("def checkBoard(b): pass", CodeKind::Checker),
            ("from mine import check_board", CodeKind::Checker),
            ("def check_board(b): pass\n# checkboard search: queens", CodeKind::Search),
        ] {
            assert_eq!(CodeKind::of(format!("{search}{rest}").as_bytes()), kind, "{rest}");
        }
        assert_eq!(CodeKind::of(b"def go(r): pass"), CodeKind::Unknown);
    }
}
