//! The screenshots that have been taken, and the request for the zip.

use std::path::PathBuf;
use std::sync::Arc;

use super::screenshot::{NotCounted, ScreenshotInfo, ScreenshotKind};
use crate::student::Submission;

#[derive(Default)]
pub(crate) struct HandIn {
    /// The code that the screenshots were judged by. It is `None` for the built-in `check_board`.
    code: Option<Arc<Submission>>,
    /// The bytes of each screenshot, in the order of [`ScreenshotKind::ALL`].
    pngs: [Option<Vec<u8>>; 2],
    /// The request waits here for any screenshot that is still being saved.
    zip_request: Option<ZipRequest>,
}

#[derive(Clone, Copy, PartialEq)]
enum ZipRequest {
    /// The zip is saved only if there is nothing to warn of.
    IfSound,
    Anyway,
}

/// What has to happen now that the zip has been asked for.
pub(crate) enum ZipStep {
    ReportMissing(ScreenshotKind),
    ShowWarning,
    /// The zip is saved with this code, and with these screenshots by name.
    Save(Option<Arc<Submission>>, Vec<(PathBuf, Vec<u8>)>),
}

impl HandIn {
    pub fn has(&self, kind: ScreenshotKind) -> bool {
        self.pngs[kind as usize].is_some()
    }

    pub fn is_begun(&self) -> bool {
        self.pngs.iter().any(Option::is_some)
    }

    pub fn is_complete(&self) -> bool {
        self.pngs.iter().all(Option::is_some)
    }

    pub fn is_zip_requested(&self) -> bool {
        self.zip_request.is_some()
    }

    /// Screenshots count only for the code that judged them, so other code drops them. Returns
    /// whether any were dropped.
    pub fn set_code(&mut self, code: Option<Arc<Submission>>) -> bool {
        let drops_screenshots = self.is_begun() && !self.has_code(code.as_deref());
        if drops_screenshots {
            self.pngs = [None, None];
        }
        self.code = code;
        drops_screenshots
    }

    /// Describes a screenshot that is being taken now.
    pub fn screenshot_info(&self, kind: Result<ScreenshotKind, NotCounted>) -> ScreenshotInfo {
        ScreenshotInfo { kind, code: self.code.clone() }
    }

    /// Ticks off a screenshot that has been saved, if it counts.
    pub fn record_screenshot(
        &mut self,
        info: &ScreenshotInfo,
        png: Vec<u8>,
    ) -> Result<(), NotCounted> {
        let kind = info.kind?;
        if !self.has_code(info.code.as_deref()) {
            return Err(NotCounted::CodeChanged);
        }
        self.pngs[kind as usize] = Some(png);
        Ok(())
    }

    /// Asking twice overrides a warning, even one that there has been no time to show.
    pub fn request_zip(&mut self) {
        let request =
            if self.is_zip_requested() { ZipRequest::Anyway } else { ZipRequest::IfSound };
        self.zip_request = Some(request);
    }

    pub fn request_zip_anyway(&mut self) {
        self.zip_request = Some(ZipRequest::Anyway);
    }

    /// Takes the request for the zip, if there is one, and says what follows from it.
    pub fn take_zip_step(&mut self, has_warning: bool) -> Option<ZipStep> {
        let request = self.zip_request.take()?;
        let mut screenshots = Vec::new();
        for kind in ScreenshotKind::ALL {
            let Some(png) = &self.pngs[kind as usize] else {
                return Some(ZipStep::ReportMissing(kind));
            };
            screenshots.push((format!("{}.png", kind.file_stem()).into(), png.clone()));
        }
        if has_warning && request == ZipRequest::IfSound {
            return Some(ZipStep::ShowWarning);
        }
        Some(ZipStep::Save(self.code.clone(), screenshots))
    }

    fn has_code(&self, other: Option<&Submission>) -> bool {
        self.code.as_ref().map(|code| &code.files) == other.map(|code| &code.files)
    }
}
