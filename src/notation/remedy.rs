//! The ways to settle what a text leaves open, in words for the command line and for the window.

use crate::rules::Puzzle;

/// What the user can do about a guess or an error of the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Remedy {
    /// Say whether the numbers count from 0 or from 1.
    SettleBase,
    /// Give the size and the base, where the verdict depends on them.
    SettleSizeAndBase,
    /// Count from the other base, so that a position is on the board.
    ChangeBase,
    /// Give the size of a list whose neighbours have another length.
    SetListSize,
    /// Give the size of a flat array of diagonals that stops early.
    SetArraySize,
    /// Replace a size that was assumed.
    ReplaceAssumedSize,
    /// Replace a size that was taken from the text's words.
    ReplaceStatedSize,
    /// Confirm that one line is a whole board.
    ConfirmSize,
    /// Give a size at which a piece is on the board.
    EnlargeBoard,
    /// Correct this size, which was asked for and which the board does not have.
    CorrectSize(usize),
    /// Split a list that has too many queens, or confirm that it is one board.
    SeparateBoards,
    /// Read pairs with the column first.
    TransposePairs,
    /// Read a flat array of diagonals column by column.
    TransposeArray,
    /// Confirm that digits were rightly read as diagonals.
    ConfirmDiagonals,
    /// Read digits as diagonals. The cause must end with the condition, as in "if they are diagonals".
    ReadAsDiagonals,
    /// Let the digit 1 stand for the other diagonal.
    SwapDiagonals,
    /// Ask for the puzzle that the pieces belong to.
    ChoosePuzzle(Puzzle),
    /// Use the rule that only the empty squares must be attacked.
    CoverEmptySquares,
    /// Name the piece, where a symbol was taken as the piece or as an empty square.
    SettlePiece,
    /// Name the piece, where the reader could not choose one or does not know a symbol.
    NamePiece,
}

impl Remedy {
    /// Returns the punctuation that joins a cause to this remedy.
    pub fn separator(self) -> &'static str {
        let continues_the_clause = matches!(self, Self::CorrectSize(_) | Self::ReadAsDiagonals);
        if continues_the_clause { ", " } else { "; " }
    }

    /// Words the remedy as the flag that applies it.
    pub fn on_command_line(self) -> String {
        match self {
            Self::SettleBase => "--base settles it".into(),
            Self::SettleSizeAndBase => "-n and --base settle it".into(),
            Self::ChangeBase => "--base sets the first column".into(),
            Self::SetListSize | Self::SetArraySize => "-n sets the size".into(),
            Self::EnlargeBoard => "-n sets the size, which may be larger".into(),
            Self::ReplaceAssumedSize | Self::ReplaceStatedSize => "-n sets it".into(),
            Self::ConfirmSize => "-n confirms the size".into(),
            Self::CorrectSize(asked) => format!("but -n is {asked}"),
            Self::SeparateBoards => "put each board on a line of its own, or confirm it with -n, \
                                     or with --puzzle if they are not queens"
                .into(),
            Self::TransposePairs => {
                "if they are x, y with the column first, pass --transpose".into()
            }
            Self::TransposeArray => "--transpose reads it column by column".into(),
            Self::ConfirmDiagonals => "--puzzle diagonals confirms it".into(),
            Self::ReadAsDiagonals => "pass --puzzle diagonals".into(),
            Self::SwapDiagonals => "pass --one slash to read it so".into(),
            Self::ChoosePuzzle(puzzle) => format!("pass --puzzle {}", puzzle.name()),
            Self::CoverEmptySquares => "pass --cover empty for that rule".into(),
            Self::SettlePiece => "--piece names the piece".into(),
            Self::NamePiece => "write . and Q, or pass --piece to empty all but one symbol".into(),
        }
    }

    /// Returns what a user of the window can do instead of passing the flag.
    pub fn in_window(self) -> Option<String> {
        let words = match self {
            Self::SettleBase
            | Self::SetListSize
            | Self::ConfirmSize
            | Self::TransposePairs
            | Self::SettlePiece => {
                "if the board looks wrong, write it as a grid of . and Q (N for knights)"
            }
            Self::SetArraySize | Self::TransposeArray => {
                r"if the board looks wrong, write it as a grid of / and \ with . for an empty cell"
            }
            Self::ChangeBase | Self::EnlargeBoard => {
                "correct it, or write the board as a grid of . and Q (N for knights)"
            }
            Self::NamePiece => r"write . for an empty square, and one of Q, N, / and \ for a piece",
            Self::ReplaceAssumedSize => "for another size, put a line such as “n = 10” above it",
            Self::CorrectSize(n) => {
                &format!("but the “# checkboard” line above it says n={n}; correct that line")
            }
            Self::SeparateBoards => {
                "put each board on a line of its own or, if this is a cover, choose the Knights or \
                 Queen cover tab and try again"
            }
            Self::ReadAsDiagonals => "choose the Diagonals tab and try again",
            Self::SwapDiagonals => "to read it so, swap the digits of the two diagonals",
            Self::CoverEmptySquares => "choose “Only the empty squares” for that rule",
            // The cause already says which words to change, or the error says how to write a board.
            Self::ReplaceStatedSize | Self::SettleSizeAndBase => return None,
            // The window goes to the board's puzzle by itself.
            Self::ConfirmDiagonals | Self::ChoosePuzzle(_) => return None,
        };
        Some(words.into())
    }
}
