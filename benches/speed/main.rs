//! Every figure in `docs/performance.md`. `cargo bench -- NAME...` runs some of the sections.
//!
//! Each measurement checks its own answer. The baselines are built here, with the same flags.
//! What the library does not offer is timed through the binary, start-up included.

mod baselines;
mod engines;
#[cfg(target_os = "linux")]
mod files;
#[cfg(target_os = "linux")]
mod grading;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
#[allow(dead_code)]
#[path = "../../tests/program/xvfb.rs"]
mod xvfb;

use std::process::Command;
use std::time::Instant;

use serde_json::Value;

const SECTIONS: &[(&str, fn())] = &[
    ("check-board", engines::check_board),
    ("count", engines::count),
    ("proofs", engines::proofs),
    ("walk", engines::walk),
    #[cfg(target_os = "linux")]
    ("read", files::read),
    #[cfg(target_os = "linux")]
    ("grade", grading::class),
    #[cfg(target_os = "linux")]
    ("grade-tenfold", grading::tenfold),
    #[cfg(target_os = "linux")]
    ("idle", window::idle),
    #[cfg(target_os = "linux")]
    ("frames", window::frames),
    #[cfg(target_os = "linux")]
    ("full-speed", window::full_speed),
    #[cfg(target_os = "linux")]
    ("repaint", window::repaint),
    #[cfg(target_os = "linux")]
    ("step-through", window::step_through),
    #[cfg(target_os = "linux")]
    ("memory", window::memory),
];

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    if args == ["--bare-loop"] {
        return baselines::bare_loop();
    }
    // `cargo test --all-targets` runs this too, but without `--bench`.
    let is_benchmark = args.iter().any(|arg| arg == "--bench");
    for &(name, section) in SECTIONS.iter().filter(|_| is_benchmark) {
        if args.len() == 1 || args.iter().any(|arg| arg == name) {
            println!("\n== {name}");
            section();
        }
    }
}

/// The seconds that `work` took, and its result.
fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let started = Instant::now();
    let result = work();
    (started.elapsed().as_secs_f64(), result)
}

/// The least time for each contestant. They take turns, so that a slow spell hits them alike.
fn race<const N: usize>(rounds: usize, contestants: [&dyn Fn(); N]) -> [f64; N] {
    (0..rounds).fold([f64::INFINITY; N], |best, _| {
        std::array::from_fn(|i| best[i].min(timed(contestants[i]).0))
    })
}

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_checkboard"));
    command.args(args.split(' ')).arg("--json");
    command
}

fn answer(args: &str) -> Value {
    serde_json::from_slice(&command(args).output().unwrap().stdout).expect(args)
}

/// A memory figure of a running process, such as `VmRSS` or its peak, `VmHWM`.
#[cfg(target_os = "linux")]
fn megabytes(pid: u32, figure: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(figure))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? * 1024.0 / 1e6)
}
