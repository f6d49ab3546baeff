//! One student's code in its own process and scratch folder, with the harness on the other side.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::{Limits, Python};
use crate::student::Submission;

const PACKAGE: &str = "checkboard_harness";
/// Enough for the longest recording.
const MAX_REPLY_BYTES: usize = 24 << 20;

pub(super) struct Process {
    child: Child,
    output: Receiver<Vec<u8>>,
    /// What has come of the lines that have not been taken yet.
    unread: Vec<u8>,
    _scratch: TempDir,
}

impl Process {
    pub fn start(python: &Python, code: &Submission, limits: Limits) -> Result<Self> {
        let scratch = tempfile::Builder::new().prefix("checkboard-").tempdir();
        let scratch = scratch.context("cannot make a scratch folder")?;
        let work = Path::new("work");
        let harness = python.harness().map(|(name, bytes)| (Path::new(PACKAGE).join(name), bytes));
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
        let (sender, output) = mpsc::sync_channel(64);
        let stdout = child.stdout.take().context("cannot listen to Python")?;
        thread::spawn(move || forward(stdout, &sender));
        Ok(Self { child, output, unread: Vec::new(), _scratch: scratch })
    }

    /// One that is too long is cut short, and so cannot be read as a reply.
    pub fn next_line(&mut self, patience: Duration) -> Result<String, RecvTimeoutError> {
        let mut searched = 0;
        loop {
            let end = self.unread[searched..].iter().position(|&byte| byte == b'\n');
            let end = end.map(|end| searched + end + 1);
            searched = self.unread.len();
            if let Some(end) = end.or((searched > MAX_REPLY_BYTES).then_some(searched)) {
                let line: Vec<u8> = self.unread.drain(..end).collect();
                return Ok(String::from_utf8_lossy(&line).into());
            }
            self.unread.extend(self.output.recv_timeout(patience)?);
        }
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
            use std::time::Instant;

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

fn forward(mut stdout: ChildStdout, sender: &SyncSender<Vec<u8>>) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = stdout.read(&mut buffer)
        && sender.send(buffer[..length].into()).is_ok()
    {}
}
