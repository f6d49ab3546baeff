//! Version 3 of the saved state, which has the keys of version 2 and one more.

use serde::Serialize;

use super::snapshot::Snapshot;
use super::v2::{self, SavedStateV2};

pub(super) const VERSION: u64 = 3;

#[derive(Serialize)]
struct SavedStateV3 {
    #[serde(flatten)]
    version_2: SavedStateV2,
    letter_keys: bool,
}

impl Snapshot {
    /// Writes the file. It has version 2 if that can hold the state, since a browser may share its
    /// storage with an older copy of the page.
    pub fn to_bytes(&self) -> serde_json::Result<Vec<u8>> {
        let letter_keys = self.appearance.has_letter_keys;
        if letter_keys {
            return serde_json::to_vec(&SavedStateV2::of(self, v2::VERSION));
        }
        serde_json::to_vec(&SavedStateV3 {
            version_2: SavedStateV2::of(self, VERSION),
            letter_keys,
        })
    }
}
