//! A Python process that runs the harness on one student's code, in a scratch folder of its own.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::interpreter::Python;
use super::limits::TimeLimits;
use super::nobody;
use crate::files::name_of;
use crate::student::Submission;

/// The harness's package, which is a folder within the scratch folder.
const HARNESS_PACKAGE: &str = "checkboard_harness";
/// The folder within the scratch folder that holds the student's files.
const STUDENT_FOLDER: &str = "work";
/// This is enough for the longest recording.
const MAX_REPLY_BYTES: usize = 24 << 20;
const CHUNK_BYTES: usize = 1 << 16;
const MAX_QUEUED_CHUNKS: usize = 64;
/// Replies gather in the pipe for this long, since waking for each costs more than a call does.
const GATHERING_TIME: Duration = Duration::from_micros(500);

/// The ways in which writing a file fails because of its name, whatever the state of the disk.
const NAME_ERRORS: [ErrorKind; 5] = [
    ErrorKind::InvalidFilename,
    ErrorKind::InvalidInput,
    ErrorKind::AlreadyExists,
    ErrorKind::IsADirectory,
    ErrorKind::NotADirectory,
];

/// The only failure to start that the student's files are to blame for, and not this computer.
#[derive(Debug, thiserror::Error)]
#[error("no file can have the name {0} here")]
pub(super) struct UnusableName(String);

pub(super) struct Process {
    child: Child,
    /// The child's standard output, which a thread reads so that waiting for it can time out.
    chunks: Receiver<Vec<u8>>,
    /// The output that has arrived, and has not been returned as a line yet.
    unread: Vec<u8>,
    /// The folder is deleted when this is dropped.
    _scratch: TempDir,
}

impl Process {
    pub fn start(python: &Python, code: &Submission, limits: TimeLimits) -> Result<Self> {
        let scratch = python.new_scratch_folder().context("cannot make a scratch folder")?;
        fill_scratch(scratch.path(), python, code).context("cannot fill the scratch folder")?;

        let mut command = python.command(scratch.path());
        command
            .args(["-m", HARNESS_PACKAGE])
            .arg(Path::new(STUDENT_FOLDER).join(code.main_path()))
            .arg(limits.per_call.as_secs_f64().to_string())
            .arg(limits.total.as_secs_f64().to_string())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().context("cannot start Python")?;

        let stdout = child.stdout.take().context("cannot listen to Python")?;
        let (sender, chunks) = mpsc::sync_channel(MAX_QUEUED_CHUNKS);
        thread::spawn(move || forward_chunks(stdout, &sender));
        Ok(Self { child, chunks, unread: Vec::new(), _scratch: scratch })
    }

    pub fn send(&mut self, requests: &str) {
        // A process that has ended is noticed when its reply is awaited.
        if let Some(stdin) = &mut self.child.stdin {
            _ = stdin.write_all(requests.as_bytes());
        }
    }

    /// Returns the next line of output, unless nothing arrives for as long as `timeout`.
    ///
    /// A line that is too long is cut short, and so cannot be read as a reply.
    pub fn next_line(&mut self, timeout: Duration) -> Result<String, RecvTimeoutError> {
        let mut searched = 0;
        loop {
            if let Some(offset) = self.unread[searched..].iter().position(|&byte| byte == b'\n') {
                return Ok(self.take_text(searched + offset + 1));
            }
            searched = self.unread.len();
            if searched > MAX_REPLY_BYTES {
                return Ok(self.take_text(searched));
            }
            let chunk = self.chunks.recv_timeout(timeout)?;
            self.unread.extend(chunk);
        }
    }

    fn take_text(&mut self, length: usize) -> String {
        let text = String::from_utf8_lossy(&self.unread[..length]).into_owned();
        self.unread.drain(..length);
        text
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Closing stdin tells the harness to end everything that the student's code started.
        drop(self.child.stdin.take());
        #[cfg(unix)]
        kill_group_after_grace_period(&self.child);
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn fill_scratch(scratch: &Path, python: &Python, code: &Submission) -> Result<()> {
    for (name, bytes) in python.harness_files() {
        write_with_parents(&scratch.join(HARNESS_PACKAGE).join(name), bytes)?;
    }
    for (path, bytes) in &code.files {
        match write_with_parents(&scratch.join(STUDENT_FOLDER).join(path), bytes) {
            Err(error) if NAME_ERRORS.contains(&error.kind()) => bail!(UnusableName(name_of(path))),
            written => written?,
        }
    }
    if python.runs_as_nobody {
        nobody::hand_over(scratch)?;
    }
    Ok(())
}

fn write_with_parents(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(path, bytes)
}

/// Passes on what the child writes, until it stops or nobody listens.
fn forward_chunks(mut stdout: ChildStdout, sender: &SyncSender<Vec<u8>>) {
    let mut buffer = vec![0; CHUNK_BYTES];
    while let Ok(length @ 1..) = stdout.read(&mut buffer) {
        let sent = sender.send(buffer[..length].to_vec());
        if sent.is_err() {
            break;
        }
        if length < CHUNK_BYTES {
            thread::sleep(GATHERING_TIME);
        }
    }
}

/// Gives `child` a second to exit by itself, and then kills whatever is left of its process group.
#[cfg(unix)]
fn kill_group_after_grace_period(child: &Child) {
    use std::time::Instant;

    use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

    let pid = Pid::from_child(child);
    // The child is not reaped here, so that its group's number cannot pass to another process.
    let without_reaping = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    let is_running = || matches!(waitid(WaitId::Pid(pid), without_reaping), Ok(None));
    let deadline = Instant::now() + Duration::from_secs(1);
    while is_running() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(1));
    }
    _ = kill_process_group(pid, Signal::KILL);
}
