//! One student's code in its own process and scratch folder. `harness.py` is the other side.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::Python;
use crate::student::{HARNESS, Reply, Submission};

const MAX_REPLY_BYTES: u64 = 4096;
const POLL: Duration = Duration::from_millis(10);

/// Hears how long a reply has been awaited, and returns `false` to give up on it.
pub(super) type Patience<'a> = &'a mut dyn FnMut(Duration) -> bool;

pub(super) struct Process {
    child: Child,
    replies: Receiver<String>,
    /// The N that the file was last loaded with.
    n: Option<usize>,
    _scratch: TempDir,
}

impl Process {
    pub fn start(python: &Python, submission: &Submission) -> Result<Self> {
        let scratch = tempfile::Builder::new().prefix("checkboard-").tempdir();
        let scratch = scratch.context("cannot make a scratch folder")?;
        fs::write(scratch.path().join("harness.py"), HARNESS)
            .context("cannot fill the scratch folder")?;
        let work = Path::new("work");
        for (path, bytes) in &submission.files {
            let path = scratch.path().join(work).join(path);
            let write = || {
                fs::create_dir_all(path.parent().unwrap_or(&path))
                    .and_then(|()| fs::write(&path, bytes))
            };
            write().context("cannot fill the scratch folder")?;
        }
        let mut command = python.command(scratch.path());
        command.arg("harness.py").arg(work.join(submission.main_path()));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().context("cannot start Python")?;
        let (sender, replies) = mpsc::sync_channel(1024);
        let stdout = child.stdout.take().context("cannot listen to Python")?;
        thread::spawn(move || forward_lines(stdout, &sender));
        Ok(Self { child, replies, n: None, _scratch: scratch })
    }

    /// Loads the file with this N, unless it is so loaded. N = 0 leaves the file as written.
    pub fn load(&mut self, n: usize, patience: Patience) -> Result<(), Reply> {
        if self.n != Some(n) {
            self.send(&format!("load {n}\n"));
            match self.next_line(patience)?.as_str() {
                "ready" => self.n = Some(n),
                other => return Err(Reply::parse(other)),
            }
        }
        Ok(())
    }

    /// Calls `check_board` on each board, given as its queens' squares. The replies end early at one
    /// that is the last. With `is_shared`, the board is the file's global board as well.
    pub fn ask(
        &mut self,
        n: usize,
        boards: &[&[usize]],
        is_shared: bool,
        patience: Patience,
    ) -> Vec<Reply> {
        if let Err(reply) = self.load(n, patience) {
            return vec![reply];
        }
        let command = if is_shared { "share" } else { "ask" };
        let mut replies = Vec::new();
        // So few requests fit any pipe, and writing them cannot block on a stuck checker.
        for batch in boards.chunks(40) {
            let request = |queens: &&[usize]| {
                queens
                    .iter()
                    .fold(command.to_owned(), |line, queen| line + " " + &queen.to_string())
                    + "\n"
            };
            self.send(&batch.iter().map(request).collect::<String>());
            for _ in batch {
                let reply =
                    self.next_line(patience).map_or_else(|reply| reply, |line| Reply::parse(&line));
                let is_last = reply.is_last();
                replies.push(reply);
                if is_last {
                    return replies;
                }
            }
        }
        replies
    }

    fn send(&mut self, requests: &str) {
        // A process that has ended shows as such when its reply is awaited.
        if let Some(stdin) = &mut self.child.stdin {
            _ = stdin.write_all(requests.as_bytes());
        }
    }

    fn next_line(&self, patience: Patience) -> Result<String, Reply> {
        let started = Instant::now();
        while patience(started.elapsed()) {
            match self.replies.recv_timeout(POLL) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Reply::Fatal("exits or crashes Python".into()));
                }
            }
        }
        Err(Reply::TimedOut)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Closing stdin tells the harness to end everything that the student's code started.
        drop(self.child.stdin.take());
        #[cfg(unix)]
        {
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
