//! The dialogs that open over the window.

use super::number_field::NumberField;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Help,
    Export,
    WalkOptions,
    Lessons,
    /// The menu of puzzles, in a narrow header.
    Puzzles,
    /// The menu of tools, in a narrow header.
    More,
    /// Asks for the caption of the stop that is being added.
    Caption,
    /// Says what is wrong with the zip, before it is saved.
    Zip,
    /// States the exercise.
    Task,
    /// Asks before edits that are in no file are lost.
    UnsavedEdits,
    /// Asks whose code to keep, when another tab has changed it too.
    OtherTab,
    /// Asks for a number. `typed` is `None` until the first digit.
    Number {
        field: NumberField,
        typed: Option<u64>,
    },
}

/// One keystroke in a dialog's box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keystroke {
    Character(char),
    Backspace,
}

impl Dialog {
    /// Whether the dialog has a box to type or paste into.
    pub fn has_box(self) -> bool {
        match self {
            Self::Caption | Self::Number { .. } => true,
            Self::Help
            | Self::Export
            | Self::WalkOptions
            | Self::Lessons
            | Self::Zip
            | Self::Task
            | Self::UnsavedEdits
            | Self::OtherTab
            | Self::Puzzles
            | Self::More => false,
        }
    }

    /// Whether the dialog only holds controls for which the header has no room.
    pub(super) fn is_menu(self) -> bool {
        matches!(self, Self::Puzzles | Self::More)
    }
}

impl Keystroke {
    /// Returns the number after this keystroke. A digit that would overflow it changes nothing.
    pub(super) fn applied_to(self, typed: Option<u64>) -> Option<u64> {
        match self {
            Self::Character(character) => {
                let Some(digit) = character.to_digit(10) else { return typed };
                let shifted = typed.unwrap_or(0).checked_mul(10);
                shifted.and_then(|shifted| shifted.checked_add(digit.into())).or(typed)
            }
            Self::Backspace => typed.filter(|&number| number > 9).map(|number| number / 10),
        }
    }
}
