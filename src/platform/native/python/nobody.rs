//! Lets the root user run a student's code as the user `nobody`, who may write almost nowhere.

use std::io;
use std::path::Path;
use std::process::Command;

#[cfg(unix)]
const NOBODY: u32 = 65_534;

#[cfg(unix)]
pub(super) fn is_available() -> bool {
    rustix::process::geteuid().is_root()
}

#[cfg(unix)]
pub(super) fn run_as_nobody(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    command.gid(NOBODY).uid(NOBODY);
}

/// Gives a folder and all that is in it to `nobody`.
#[cfg(unix)]
pub(super) fn hand_over(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        for entry in path.read_dir()? {
            hand_over(&entry?.path())?;
        }
    }
    std::os::unix::fs::lchown(path, Some(NOBODY), Some(NOBODY))
}

#[cfg(not(unix))]
pub(super) fn is_available() -> bool {
    false
}

#[cfg(not(unix))]
pub(super) fn run_as_nobody(_: &mut Command) {}

#[cfg(not(unix))]
pub(super) fn hand_over(_: &Path) -> io::Result<()> {
    Ok(())
}
