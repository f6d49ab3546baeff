//! The colours, text styles and spacing of the window. Lengths are in layout units.
//!
//! Code that has a canvas takes a colour by its role, as in `canvas.theme.card`. A block is built
//! before it has a canvas, so a text [`Style`] names its role with a [`TextColour`].

use super::colour::Colour;
use super::font::Font;

/// The colours of everything but the board, which looks the same in both themes.
pub(super) struct Theme {
    /// The background of the window, and of disabled controls.
    pub page: Colour,
    /// The background of cards, buttons and exported figures.
    pub card: Colour,
    pub border: Colour,
    /// The background of a button under the mouse.
    pub hovered: Colour,
    /// The background of a button that is held down.
    pub pressed: Colour,
    /// The background of the current line, call or node.
    pub highlight: Colour,
    /// The see-through layer that dims the window behind a dialog.
    pub dialog_backdrop: Colour,
    pub text: Colour,
    pub muted_text: Colour,
    /// Text and marks on a background of a strong colour, such as `accent` or `text`.
    pub inverse_text: Colour,
    /// Thin lines and outlines. This colour is too faint for text.
    pub line: Colour,
    /// Whatever is selected or can be acted on.
    pub accent: Colour,
    pub soft_accent: Colour,
    /// Red, which means a conflict and nothing else.
    pub conflict: Colour,
    pub success: Colour,
    pub warning: Colour,
    /// The inside of a shape that is outlined in `warning`.
    pub soft_warning: Colour,
}

impl Theme {
    pub const LIGHT: Self = Self {
        page: Colour::hex(0xf2f1ec),
        card: Colour::WHITE,
        border: Colour::hex(0xd6d4cc),
        hovered: Colour::hex(0xe9effa),
        pressed: Colour::hex(0xc9d8f4),
        highlight: Colour::hex(0xf3dcae),
        dialog_backdrop: Colour::BLACK.with_opacity(120),
        text: Colour::hex(0x181d2e),
        muted_text: Colour::hex(0x555d70),
        inverse_text: Colour::WHITE,
        line: Colour::hex(0x8a90a0),
        accent: Colour::hex(0x2457b3),
        soft_accent: Colour::hex(0x5b88d9),
        conflict: Colour::hex(0xcc2929),
        success: Colour::hex(0x19764d),
        warning: Colour::hex(0x854000),
        soft_warning: Colour::hex(0xf2cb72),
    };

    pub const DARK: Self = Self {
        page: Colour::hex(0x11141d),
        card: Colour::hex(0x1c2130),
        border: Colour::hex(0x3a4157),
        hovered: Colour::hex(0x26314d),
        pressed: Colour::hex(0x33456f),
        highlight: Colour::hex(0x4a3a17),
        dialog_backdrop: Colour::BLACK.with_opacity(120),
        text: Colour::hex(0xeef0f6),
        muted_text: Colour::hex(0xaab1c4),
        inverse_text: Colour::hex(0x1c2130),
        line: Colour::hex(0x788097),
        accent: Colour::hex(0x82aeff),
        soft_accent: Colour::hex(0x4a72c4),
        conflict: Colour::hex(0xff8a80),
        success: Colour::hex(0x5fd39a),
        warning: Colour::hex(0xffc163),
        soft_warning: Colour::hex(0x6b5420),
    };

    pub fn text_colour(&self, role: TextColour) -> Colour {
        match role {
            TextColour::Normal => self.text,
            TextColour::Muted => self.muted_text,
            TextColour::Inverse => self.inverse_text,
            TextColour::Accent => self.accent,
            TextColour::Conflict => self.conflict,
            TextColour::Success => self.success,
            TextColour::Warning => self.warning,
            TextColour::Fixed(colour) => colour,
        }
    }
}

/// The role of a text's colour. The canvas looks it up in its theme when the text is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TextColour {
    Normal,
    Muted,
    Inverse,
    Accent,
    Conflict,
    Success,
    Warning,
    /// A colour that is the same in both themes, for text on the board.
    Fixed(Colour),
}

/// How a text looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Style {
    pub font: Font,
    pub size: f32,
    pub colour: TextColour,
}

impl Style {
    pub const fn coloured(self, colour: TextColour) -> Self {
        Self { colour, ..self }
    }

    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }
}

pub(super) const BODY: Style =
    Style { font: Font::Regular, size: 18.0, colour: TextColour::Normal };
pub(super) const STRONG: Style = Style { font: Font::Bold, ..BODY };
pub(super) const HEADLINE: Style = STRONG.sized(27.0);
pub(super) const LARGE: Style = BODY.sized(21.0);
pub(super) const NOTE: Style = BODY.sized(17.0).coloured(TextColour::Muted);
pub(super) const CAPTION: Style = STRONG.sized(16.0).coloured(TextColour::Muted);
pub(super) const CODE: Style = Style { font: Font::Mono, size: 16.0, colour: TextColour::Normal };
/// Text that does not fit shrinks to this size, and is then cut short.
pub(super) const MIN_TEXT_SIZE: f32 = 15.0;

pub(super) const MARGIN: f32 = 16.0;
pub(super) const GAP: f32 = 9.0;
/// The radius of a button's corners.
pub(super) const RADIUS: f32 = 9.0;
pub(super) const BUTTON_HEIGHT: f32 = 38.0;
/// The height of a button inside a card.
pub(super) const SMALL_BUTTON_HEIGHT: f32 = 32.0;
/// The least width and height of a control in the scrolling layout, which suits a finger.
pub(super) const TOUCH_TARGET: f32 = 44.0;
pub(super) const BUTTON_GAP: f32 = 7.0;
/// The height of a switch or a caption.
pub(super) const ROW_HEIGHT: f32 = 28.0;
/// The height of a line of small text.
pub(super) const LINE_HEIGHT: f32 = 24.0;
