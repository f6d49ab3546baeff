//! Polls the student's file, to notice when it is saved, renamed or deleted.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use super::files::{read_code, read_failure_reason};
use crate::files::has_extension;
use crate::search::Progress;
use crate::student::Submission;

const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// An editor may remove the file, or leave half of it, for a moment while it saves.
const TOLERATED_FAILURES: usize = 2;
/// A larger file is read again only when its own length or date has changed.
const MAX_REREAD_BYTES: u64 = 4 << 20;

/// Enough of a file's metadata to tell that it has not changed.
#[derive(PartialEq)]
struct FileVersion {
    length: u64,
    modified: Option<SystemTime>,
}

impl FileVersion {
    fn of(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok()?;
        Some(Self { length: metadata.len(), modified: metadata.modified().ok() })
    }
}

/// Calls `on_change` with each new version of the code, or with the reason why there is none, until
/// `progress` says to stop.
pub(super) fn follow(
    path: &Path,
    mut known_code: Arc<Submission>,
    progress: Progress,
    on_change: impl Fn(Result<Arc<Submission>, String>),
) {
    let mut failures = 0;
    let mut last_version = None;
    while progress.report(0.0).is_ok() {
        thread::sleep(POLL_INTERVAL);
        let version = FileVersion::of(path);
        let looks_unchanged = failures == 0 && version.is_some() && version == last_version;
        // A zip or a notebook may be too large to read five times a second.
        let is_large = version.as_ref().is_some_and(|version| version.length > MAX_REREAD_BYTES);
        if looks_unchanged && (is_large || has_extension(path, "zip")) {
            continue;
        }
        last_version = version;
        match read_code(path) {
            Ok(code) => {
                let has_reported_failure = failures > TOLERATED_FAILURES;
                // Only the code is compared, because a notebook also saves its outputs.
                if code.files != known_code.files || has_reported_failure {
                    known_code = Arc::new(code);
                    on_change(Ok(known_code.clone()));
                }
                failures = 0;
            }
            Err(error) => {
                if failures == TOLERATED_FAILURES {
                    on_change(Err(read_failure_reason(&error)));
                }
                failures += 1;
            }
        }
    }
}
