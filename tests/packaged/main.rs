//! Tests of the Windows program, the wheels and the autograder.
//!
//! `tests/run.sh` builds them and sets up wine.

mod autograder;
mod wheel;
mod wine;
#[expect(dead_code, reason = "these tests need only part of the driver")]
#[path = "../program/xvfb.rs"]
mod xvfb;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

const STARTER: &str = include_str!("../submissions/starter.py");
const FOUR_SAFE: [(u32, u32); 4] = [(0, 1), (1, 3), (2, 0), (3, 2)];

/// Returns the file in `target/dist` whose name has this ending.
fn artefact(ending: &str) -> PathBuf {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/dist").read_dir().unwrap();
    let mut paths = files.map(|file| file.unwrap().path());
    paths.find(|path| path.to_string_lossy().ends_with(ending)).expect(ending)
}

#[track_caller]
fn assert_succeeds(command: &mut Command) {
    let (status, text) = outcome(command);
    assert_eq!(status, 0, "{text}");
}

/// Runs `command`, and returns its exit status and everything that it wrote.
fn outcome(command: &mut Command) -> (i32, String) {
    let output = command.stdin(Stdio::piped()).output().unwrap();
    let text = [output.stdout, output.stderr].concat();
    (output.status.code().unwrap(), String::from_utf8_lossy(&text).into())
}

/// Parses the first line of `text`.
#[track_caller]
fn json(text: &str) -> Value {
    serde_json::from_str(text.lines().next().unwrap_or_default()).expect(text)
}
