//! Measures the time and the memory that a closure or a command takes.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

/// Returns the seconds that `work` took, and its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let started = Instant::now();
    let result = work();
    (started.elapsed().as_secs_f64(), result)
}

/// Returns the least time for each candidate. They take turns, so that a slow spell hits them alike.
pub fn race<const N: usize>(rounds: usize, candidates: [&dyn Fn(); N]) -> [f64; N] {
    let mut best_times = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (best, candidate) in best_times.iter_mut().zip(candidates) {
            let (seconds, ()) = timed(candidate);
            *best = best.min(seconds);
        }
    }
    best_times
}

/// Returns the program with `args` and `--json`.
pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_checkboard"));
    command.args(args.split(' ')).arg("--json");
    command
}

/// Runs the program, and returns the JSON that it prints.
pub fn answer(args: &str) -> Value {
    let output = command(args).output().unwrap();
    serde_json::from_slice(&output.stdout).expect(args)
}

pub struct MemoryMeasurement {
    pub seconds: f64,
    pub peak_megabytes: f64,
    pub answer: Value,
}

/// Runs the program in `folder`, and polls its peak memory until it ends.
pub fn measure_memory(folder: &Path, args: &str) -> MemoryMeasurement {
    let output = folder.join("output.json");
    let (seconds, peak_megabytes) = timed(|| {
        let stdout = File::create(&output).unwrap();
        let mut child = command(args).current_dir(folder).stdout(stdout).spawn().unwrap();
        let mut peak = 0.0;
        while child.try_wait().unwrap().is_none() {
            peak = megabytes(child.id(), "VmHWM").unwrap_or(peak);
            thread::sleep(Duration::from_millis(2));
        }
        peak
    });
    let answer = serde_json::from_slice(&fs::read(output).unwrap()).unwrap();
    MemoryMeasurement { seconds, peak_megabytes, answer }
}

pub struct CpuMeasurement {
    pub wall_seconds: f64,
    /// The processor time is known only on Linux. Elsewhere this equals `wall_seconds`.
    pub cpu_seconds: f64,
    pub answer: Value,
}

impl CpuMeasurement {
    pub fn busy_cores(&self) -> f64 {
        self.cpu_seconds / self.wall_seconds
    }
}

/// Runs the program and measures its time. Returns `None` if it refuses the command.
pub fn measure_cpu(args: &str) -> Option<CpuMeasurement> {
    let mut child = command(args).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let stdout = child.stdout.take().unwrap();
    let (wall_seconds, answer) = timed(|| serde_json::from_reader(stdout).ok());
    // Until it is waited for, the ended process still has its totals.
    let cpu_seconds = cpu_seconds(child.id()).unwrap_or(wall_seconds);
    child.wait().unwrap();
    Some(CpuMeasurement { wall_seconds, cpu_seconds, answer: answer? })
}

/// Returns the user and system time of a process on Linux, which counts hundredths of a second.
fn cpu_seconds(pid: u32) -> Option<f64> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let fields: Vec<&str> = stat.split(' ').collect();
    let user_ticks: f64 = fields.get(13)?.parse().ok()?;
    let system_ticks: f64 = fields.get(14)?.parse().ok()?;
    Some((user_ticks + system_ticks) / 100.0)
}

/// Returns a memory figure of a running process on Linux, such as `VmRSS` or its peak, `VmHWM`.
pub fn megabytes(pid: u32, figure: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(figure))?;
    let kibibytes: f64 = line.split_whitespace().nth(1)?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
