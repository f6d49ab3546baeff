//! Colours, type and spacing. Lengths are in layout units.

use serde::{Deserialize, Serialize};

use super::Font;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Colour(pub [u8; 4]);

impl Colour {
    pub(super) const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    pub(super) const fn faded(self, opacity: u8) -> Self {
        let [r, g, b, _] = self.0;
        Self([r, g, b, opacity])
    }
}

pub(super) const WHITE: Colour = Colour::hex(0xffffff);
pub(super) const PAGE: Colour = Colour::hex(0xf2f1ec);
pub(super) const BORDER: Colour = Colour::hex(0xd6d4cc);
pub(super) const HOVER: Colour = Colour::hex(0xe9effa);
pub(super) const PRESSED: Colour = Colour::hex(0xc9d8f4);
pub(super) const BLACK: Colour = Colour::hex(0x000000);
pub(super) const INK: Colour = Colour::hex(0x181d2e);
pub(super) const MUTED: Colour = Colour::hex(0x555d70);
/// For lines, and too pale for text.
pub(super) const FAINT: Colour = Colour::hex(0x8a90a0);
pub(super) const BLUE: Colour = Colour::hex(0x2457b3);
pub(super) const LIGHT_BLUE: Colour = Colour::hex(0x5b88d9);
/// On the board it means a conflict, and nothing else.
pub(super) const RED: Colour = Colour::hex(0xcc2929);
pub(super) const GREEN: Colour = Colour::hex(0x19764d);
pub(super) const AMBER: Colour = Colour::hex(0x854000);

/// A light square and a dark one.
pub(super) type Tones = [Colour; 2];

pub(super) const PLAIN: Tones = [Colour::hex(0xfaf7f0), Colour::hex(0xb9c1cc)];
pub(super) const ATTACKED: Tones = [Colour::hex(0xf9ddd8), Colour::hex(0xdcb2b4)];
pub(super) const IN_CONFLICT: Tones = [Colour::hex(0xf3bdb8); 2];
pub(super) const UNCOVERED: Tones = [Colour::hex(0xffe9ad), Colour::hex(0xf2cb72)];
pub(super) const CURRENT: Tones = [Colour::hex(0xf3dcae); 2];
pub(super) const UNDECIDED: Tones = [Colour::hex(0xe2e2df); 2];
/// A whole board seen from so far that its squares blend.
pub(super) const DISTANT: Tones = [Colour::hex(0xe2e3e4); 2];

/// What each colour becomes in the dark theme. The board keeps its own, as a real one would.
const AFTER_DARK: [(Colour, u32); 15] = [
    (WHITE, 0x1c2130),
    (PAGE, 0x11141d),
    (BORDER, 0x3a4157),
    (HOVER, 0x26314d),
    (PRESSED, 0x33456f),
    (INK, 0xeef0f6),
    (MUTED, 0xaab1c4),
    (FAINT, 0x788097),
    (BLUE, 0x82aeff),
    (LIGHT_BLUE, 0x4a72c4),
    (RED, 0xff8a80),
    (GREEN, 0x5fd39a),
    (AMBER, 0xffc163),
    (CURRENT[0], 0x4a3a17),
    (UNCOVERED[1], 0x6b5420),
];

impl Colour {
    pub(super) fn after_dark(self) -> Self {
        let dark = AFTER_DARK.iter().find(|(light, _)| *light == self.faded(255));
        dark.map_or(self, |&(_, dark)| Self::hex(dark).faded(self.0[3]))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Style {
    pub font: Font,
    pub size: f32,
    pub colour: Colour,
}

impl Style {
    pub(super) const fn tinted(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(super) const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }
}

pub(super) const BODY: Style = Style { font: Font::Regular, size: 18.0, colour: INK };
pub(super) const STRONG: Style = Style { font: Font::Bold, ..BODY };
pub(super) const HEADLINE: Style = STRONG.sized(27.0);
pub(super) const LARGE: Style = BODY.sized(21.0);
pub(super) const NOTE: Style = BODY.sized(17.0).tinted(MUTED);
pub(super) const CAPTION: Style = STRONG.sized(16.0).tinted(MUTED);
pub(super) const CODE: Style = Style { font: Font::Mono, size: 16.0, colour: INK };
/// Text that does not fit shrinks to this size, and is then cut short.
pub(super) const MIN_TEXT: f32 = 15.0;

pub(super) const MARGIN: f32 = 16.0;
pub(super) const GAP: f32 = 9.0;
pub(super) const RADIUS: f32 = 9.0;
pub(super) const BUTTON: f32 = 38.0;
/// The height of a button inside a card.
pub(super) const SMALL_BUTTON: f32 = 32.0;
pub(super) const BUTTON_GAP: f32 = 7.0;
/// The height of a switch or a caption.
pub(super) const ROW: f32 = 28.0;
/// The height of a line of small text.
pub(super) const LINE: f32 = 24.0;
