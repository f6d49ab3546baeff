//! Removes folders of students' code after Checkboard has gone, even if it was killed.

use std::path::Path;
use std::process::{Child, Stdio};

use anyhow::{Context, Result};

use super::interpreter::Python;

/// A script that waits until its input is closed, and then removes the folders that it is given.
/// It tries several times, because a student's process may still be ending.
const SCRIPT: &str = "import os, shutil, sys, time
sys.stdin.read()
for attempt in range(20):
    for folder in sys.argv[1:]:
        shutil.rmtree(folder, ignore_errors=True)
    if not any(map(os.path.exists, sys.argv[1:])):
        break
    time.sleep(0.1)";

/// A process that removes some folders when this is dropped, or when Checkboard dies.
pub(crate) struct Cleaner {
    child: Child,
}

impl Cleaner {
    pub fn start(python: &Python, folders: &[&Path]) -> Result<Self> {
        let mut command = python.trusted_command();
        command.args(["-c", SCRIPT]).args(folders);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // In a group of its own, it outlives a signal to Checkboard's whole group.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(Self { child: command.spawn().context("cannot start Python")? })
    }
}

impl Drop for Cleaner {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        _ = self.child.wait();
    }
}
