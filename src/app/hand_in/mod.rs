//! The hand-in: two screenshots, and the zip that holds them with the student's code.

mod state;

pub(crate) use state::{HandIn, ScreenshotInfo, ScreenshotKind, ZipWarning};
