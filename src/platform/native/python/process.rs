//! One student's code in its own process and scratch folder, with the harness on the other side.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::{Limits, Python};
use crate::student::{HARNESS, Submission};

const PACKAGE: &str = "checkboard_harness";
/// Enough for the longest recording.
const MAX_REPLY_BYTES: u64 = 24 << 20;

pub(super) struct Process {
    child: Child,
    pub replies: Receiver<String>,
    _scratch: TempDir,
}

impl Process {
    pub fn start(python: &Python, code: &Submission, limits: Limits) -> Result<Self> {
        let scratch = tempfile::Builder::new().prefix("checkboard-").tempdir();
        let scratch = scratch.context("cannot make a scratch folder")?;
        let work = Path::new("work");
        let harness = HARNESS.iter().map(|(name, text)| {
            (Path::new(PACKAGE).join(name).with_extension("py"), text.as_bytes())
        });
        let own = code.files.iter().map(|(path, bytes)| (work.join(path), &bytes[..]));
        for (path, bytes) in harness.chain(own) {
            write(&scratch.path().join(path), bytes).context("cannot fill the scratch folder")?;
        }
        let mut command = python.command(scratch.path());
        command.args(["-m", PACKAGE]).arg(work.join(code.main_path()));
        command.args([limits.call, limits.total].map(|limit| limit.as_secs_f64().to_string()));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().context("cannot start Python")?;
        let (sender, replies) = mpsc::sync_channel(4);
        let stdout = child.stdout.take().context("cannot listen to Python")?;
        thread::spawn(move || forward_lines(stdout, &sender));
        Ok(Self { child, replies, _scratch: scratch })
    }

    pub fn send(&mut self, requests: &str) {
        // A process that has ended shows as such when its reply is awaited.
        if let Some(stdin) = &mut self.child.stdin {
            _ = stdin.write_all(requests.as_bytes());
        }
    }
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes)
}

impl Drop for Process {
    fn drop(&mut self) {
        // Closing stdin tells the harness to end everything that the student's code started.
        drop(self.child.stdin.take());
        #[cfg(unix)]
        {
            use std::time::{Duration, Instant};

            use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
            let pid = Pid::from_child(&self.child);
            // It is not reaped yet, so that its group's number cannot pass to another process.
            let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            let deadline = Instant::now() + Duration::from_secs(1);
            while matches!(waitid(WaitId::Pid(pid), peek), Ok(None)) && Instant::now() < deadline {
                thread::sleep(Duration::from_millis(1));
            }
            _ = kill_process_group(pid, Signal::KILL);
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn forward_lines(stdout: ChildStdout, sender: &SyncSender<String>) {
    let mut stdout = BufReader::new(stdout);
    let mut line = Vec::new();
    while (&mut stdout).take(MAX_REPLY_BYTES).read_until(b'\n', &mut line).is_ok_and(|len| len > 0)
    {
        if sender.send(String::from_utf8_lossy(&line).trim_end().into()).is_err() {
            return;
        }
        line.clear();
    }
}
