//! The screenshots that have been taken, and the request for the zip.

use std::path::PathBuf;
use std::sync::Arc;

use super::screenshot::{NotCounted, ScreenshotInfo, ScreenshotKind, TakenScreenshot};
use crate::student::{Judge, Submission};

pub(crate) struct HandIn {
    /// The code that goes into the zip. It is `None` while the built-in `check_board` decides.
    code: Option<Arc<Submission>>,
    /// What identifies that code in a screenshot.
    judge: Judge,
    /// The latest screenshot of each kind. One that other code judged is kept, as an edit can be undone.
    screenshots: Vec<Arc<TakenScreenshot>>,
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
    pub fn new() -> Self {
        Self { code: None, judge: Judge::BuiltIn, screenshots: Vec::new(), zip_request: None }
    }

    pub fn has(&self, kind: ScreenshotKind) -> bool {
        self.screenshot(kind).is_some()
    }

    pub fn is_begun(&self) -> bool {
        ScreenshotKind::ALL.into_iter().any(|kind| self.has(kind))
    }

    pub fn is_complete(&self) -> bool {
        ScreenshotKind::ALL.into_iter().all(|kind| self.has(kind))
    }

    pub fn screenshots(&self) -> &[Arc<TakenScreenshot>] {
        &self.screenshots
    }

    pub fn replace_screenshots(&mut self, screenshots: Vec<Arc<TakenScreenshot>>) {
        self.screenshots = screenshots;
    }

    pub fn is_zip_requested(&self) -> bool {
        self.zip_request.is_some()
    }

    /// Returns whether the screenshots that have been taken no longer count.
    pub fn set_code(&mut self, code: Option<Arc<Submission>>) -> bool {
        let was_begun = self.is_begun();
        self.judge = code.as_deref().map_or(Judge::BuiltIn, Judge::of);
        self.code = code;
        was_begun && !self.is_begun()
    }

    /// Describes a screenshot that is being taken now.
    pub fn screenshot_info(&self, kind: Result<ScreenshotKind, NotCounted>) -> ScreenshotInfo {
        ScreenshotInfo { kind, judge: self.judge.clone() }
    }

    /// Ticks off a screenshot that has been saved, if it counts.
    pub fn record_screenshot(
        &mut self,
        info: &ScreenshotInfo,
        png: Vec<u8>,
    ) -> Result<(), NotCounted> {
        let kind = info.kind?;
        if info.judge != self.judge {
            return Err(NotCounted::CodeChanged);
        }
        self.screenshots.retain(|screenshot| screenshot.kind != kind);
        self.screenshots.push(Arc::new(TakenScreenshot { kind, judge: info.judge.clone(), png }));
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
            let Some(screenshot) = self.screenshot(kind) else {
                return Some(ZipStep::ReportMissing(kind));
            };
            screenshots.push((format!("{}.png", kind.file_stem()).into(), screenshot.png.clone()));
        }
        if has_warning && request == ZipRequest::IfSound {
            return Some(ZipStep::ShowWarning);
        }
        Some(ZipStep::Save(self.code.clone(), screenshots))
    }

    fn screenshot(&self, kind: ScreenshotKind) -> Option<&Arc<TakenScreenshot>> {
        self.screenshots.iter().find(|taken| taken.kind == kind && taken.judge == self.judge)
    }
}
