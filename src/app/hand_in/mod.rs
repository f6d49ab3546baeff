//! The hand-in: two screenshots, and the zip that holds them with the student's code.

mod screenshot;
mod state;
mod warning;

pub(crate) use screenshot::{
    HAND_IN_N, NotCounted, ScreenshotInfo, ScreenshotKind, TakenScreenshot,
};
pub(crate) use state::{HandIn, ZipStep};
pub(crate) use warning::ZipWarning;
