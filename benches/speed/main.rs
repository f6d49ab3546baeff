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

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

const SECTIONS: &[(&str, fn())] = &[
    ("check-board", engines::check_board),
    ("count", engines::count),
    ("proofs", engines::proofs),
    ("diagonals", engines::diagonals),
    ("diagonals-33", engines::diagonals_33),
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

/// Seconds, peak megabytes and the answer of a command run in `folder`.
fn watched(folder: &Path, args: &str) -> (f64, f64, Value) {
    let output = folder.join("output.json");
    let (seconds, peak) = timed(|| {
        let mut child = command(args)
            .current_dir(folder)
            .stdout(File::create(&output).unwrap())
            .spawn()
            .unwrap();
        let mut peak = 0.0;
        while child.try_wait().unwrap().is_none() {
            peak = megabytes(child.id(), "VmHWM").unwrap_or(peak);
            std::thread::sleep(Duration::from_millis(2));
        }
        peak
    });
    (seconds, peak, serde_json::from_slice(&fs::read(output).unwrap()).unwrap())
}

#[derive(Clone, Copy)]
struct Cost {
    wall: f64,
    cpu: f64,
}

/// The seconds that a command takes, and its answer, unless it is refused. The processor's time is
/// known on Linux only; elsewhere it is the clock's.
fn costed(args: &str) -> Option<(Cost, Value)> {
    let mut child = command(args).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (wall, found) = timed(|| serde_json::from_reader(child.stdout.take().unwrap()).ok());
    // Until it is waited for, the ended process still has its totals, in hundredths of a second.
    let stat = fs::read_to_string(format!("/proc/{}/stat", child.id()));
    let ticks =
        |stat: String| stat.split(' ').skip(13).take(2).flat_map(str::parse::<f64>).sum::<f64>();
    child.wait().unwrap();
    Some((Cost { wall, cpu: stat.map_or(wall, |stat| ticks(stat) / 100.0) }, found?))
}

/// A memory figure of a running process on Linux, such as `VmRSS` or its peak, `VmHWM`.
fn megabytes(pid: u32, figure: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(figure))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? * 1024.0 / 1e6)
}
