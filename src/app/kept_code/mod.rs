//! What a browser keeps of the student's work: the code with its test, and the screenshots.

mod keeper;
mod records;
#[cfg(any(test, target_family = "wasm"))]
mod v1;

pub(crate) use keeper::{CodeKeeper, KeepingEvent, KeepingStatus};
pub(crate) use records::{KeptCode, KeptScreenshots};
