//! The colours on the board. Like a real board, it looks the same in the light and the dark theme.

use crate::view::colour::Colour;
use crate::view::theme::Theme;

/// Queens, numbers, rings and the keyboard's cursor.
pub(in crate::view) const NEUTRAL: Colour = Theme::LIGHT.text;
/// What a search has just left or passed over.
pub(in crate::view) const MUTED: Colour = Theme::LIGHT.muted_text;
/// The symbol on a piece, and the inside of a hollow one.
pub(in crate::view) const INVERSE: Colour = Colour::WHITE;
/// Diagonals, the pieces of a cover, and the marks that follow the mouse.
pub(in crate::view) const ACCENT: Colour = Theme::LIGHT.accent;
/// Red, which means a conflict and nothing else.
pub(in crate::view) const CONFLICT: Colour = Theme::LIGHT.conflict;
pub(in crate::view) const SUCCESS: Colour = Theme::LIGHT.success;
pub(in crate::view) const WARNING: Colour = Theme::LIGHT.warning;

/// The background of a square, on the light and on the dark squares of the chequered pattern.
#[derive(Clone, Copy)]
pub(in crate::view) struct SquareColours {
    pub light: Colour,
    pub dark: Colour,
}

impl SquareColours {
    const fn chequered(light: u32, dark: u32) -> Self {
        Self { light: Colour::hex(light), dark: Colour::hex(dark) }
    }

    const fn uniform(colour: Colour) -> Self {
        Self { light: colour, dark: colour }
    }
}

pub(in crate::view) const PLAIN: SquareColours = SquareColours::chequered(0xfaf7f0, 0xb9c1cc);
pub(in crate::view) const UNCOVERED: SquareColours = SquareColours::chequered(0xffe9ad, 0xf2cb72);
pub(super) const ATTACKED: SquareColours = SquareColours::chequered(0xf9ddd8, 0xdcb2b4);
pub(super) const IN_CONFLICT: SquareColours = SquareColours::uniform(Colour::hex(0xf3bdb8));
/// The square that a search is trying.
pub(super) const CURRENT: SquareColours = SquareColours::uniform(Theme::LIGHT.highlight);
/// A cell of the diagonals puzzle, whose board is not chequered.
pub(super) const CELL: SquareColours = SquareColours::uniform(PLAIN.light);
/// A cell that a search has not reached yet.
pub(super) const UNDECIDED: SquareColours = SquareColours::uniform(Colour::hex(0xe2e2df));
/// A board that is seen from so far away that its squares blend.
pub(super) const DISTANT: SquareColours = SquareColours::uniform(Colour::hex(0xe2e3e4));
