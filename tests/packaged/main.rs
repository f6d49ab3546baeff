//! The Windows program under wine, and the wheels. `tests/run.sh` builds them and sets up wine.

mod wheel;
mod wine;
#[allow(dead_code)]
#[path = "../program/xvfb.rs"]
mod xvfb;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

const STARTER: &str = include_str!("../submissions/starter.py");
const FOUR_SAFE: [(u32, u32); 4] = [(0, 1), (1, 3), (2, 0), (3, 2)];

/// The file in `target/dist` whose name ends so.
fn artefact(ending: &str) -> PathBuf {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/dist").read_dir().unwrap();
    let mut paths = files.map(|file| file.unwrap().path());
    paths.find(|path| path.to_string_lossy().ends_with(ending)).expect(ending)
}

/// Its exit status, and all that it wrote.
fn outcome(command: &mut Command) -> (i32, String) {
    let output = command.stdin(Stdio::piped()).output().unwrap();
    let text = [output.stdout, output.stderr].concat();
    (output.status.code().unwrap(), String::from_utf8_lossy(&text).into())
}

#[track_caller]
fn json(text: &str) -> Value {
    serde_json::from_str(text.lines().next().unwrap_or_default()).expect(text)
}
