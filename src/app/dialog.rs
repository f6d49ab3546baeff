//! The dialogs that open over the window.

use super::number_field::NumberField;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Help,
    Export,
    WalkOptions,
    Lessons,
    /// Asks for the caption of the stop that is being added.
    Caption,
    /// Says what is wrong with the zip, before it is saved.
    Zip,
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
            Self::Help | Self::Export | Self::WalkOptions | Self::Lessons | Self::Zip => false,
        }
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
