//! Looks at the student's file again and again, for a save, a rename or a deletion.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use super::files::{cause_of, read_code};
use crate::search::Progress;
use crate::student::{Submission, has_extension};

const POLL: Duration = Duration::from_millis(200);
/// An editor may remove the file, or leave half of it, for a moment while it saves.
const FAILURES_FORGIVEN: usize = 2;

/// Tells of each new version of the code, and of why there is none, until `progress` says stop.
pub(super) fn follow(
    path: &Path,
    mut known: Arc<Submission>,
    progress: Progress,
    tell: impl Fn(Result<Arc<Submission>, String>),
) {
    let (mut failures, mut last_stamp) = (0, None);
    while progress.report(0.0).is_ok() {
        thread::sleep(POLL);
        // A zip may be too large to read five times a second.
        let stamp = fs::metadata(path).ok().map(|file| (file.len(), file.modified().ok()));
        if has_extension(path, "zip") && failures == 0 && stamp.is_some() && stamp == last_stamp {
            continue;
        }
        last_stamp = stamp;
        match read_code(path) {
            Ok(code) => {
                // A notebook also saves its outputs, which are no change to its code.
                if code.files != known.files || failures > FAILURES_FORGIVEN {
                    known = Arc::new(code);
                    tell(Ok(known.clone()));
                }
                failures = 0;
            }
            Err(error) => {
                if failures == FAILURES_FORGIVEN {
                    tell(Err(cause_of(&error)));
                }
                failures += 1;
            }
        }
    }
}
