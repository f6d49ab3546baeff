//! A colour as a value. `theme` and `board::palette` say which colour is used for what.

use serde::{Deserialize, Serialize};

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Colour(pub [u8; 4]);

impl Colour {
    pub(super) const BLACK: Self = Self::hex(0x000000);
    pub(super) const WHITE: Self = Self::hex(0xffffff);

    /// Returns the opaque colour that CSS writes as `#rrggbb`.
    pub(super) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    pub fn is_opaque(self) -> bool {
        self.0[3] == u8::MAX
    }

    pub(super) const fn with_opacity(self, opacity: u8) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, opacity])
    }
}
