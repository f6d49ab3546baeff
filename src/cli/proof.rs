//! Decides whether a large proof for diagonals may begin, by the memory and the time that it needs.

use std::time::{Duration, Instant};

use crate::platform::native::memory;
use crate::rules::{Board, Puzzle};
use crate::search::Solver;
use crate::search::exact::parity::{bytes_needed, work_needed};

/// The proof for this size takes some hundredths of a second, and the others are estimated from it.
const TRIAL_N: usize = 23;
const MEBIBYTE: u64 = 1 << 20;
const GIBIBYTE: u64 = 1 << 30;

/// Returns a sentence that says why the proof for an empty board of size `n` should not begin, or
/// `None` if it may.
pub(super) fn obstacle(n: usize, time_limit: Duration) -> Option<String> {
    if n <= TRIAL_N {
        return None;
    }
    let free_bytes = memory::free_bytes();
    let cost = ProofCost { bytes: bytes_needed(n), time: estimate_time(n) };
    cost.obstacle(free_bytes, time_limit)
}

fn estimate_time(n: usize) -> Duration {
    // So short a time is easily disturbed, and a disturbance only ever lengthens it.
    let fastest_trial = (0..3).map(|_| time_one_trial()).min().unwrap_or_default();
    fastest_trial.mul_f64(work_needed(n) / work_needed(TRIAL_N))
}

fn time_one_trial() -> Duration {
    let started = Instant::now();
    _ = Solver::new(Puzzle::Diagonals).solve(&Board::new(TRIAL_N), |_| true);
    started.elapsed()
}

struct ProofCost {
    bytes: u64,
    time: Duration,
}

impl ProofCost {
    fn obstacle(&self, free_bytes: Option<u64>, time_limit: Duration) -> Option<String> {
        // The rest of the program, and the system, need a little memory too.
        let bytes_with_margin = self.bytes + self.bytes / 16;
        let seconds = self.time.as_secs() + 1;
        let reason = match free_bytes {
            Some(free) if free < bytes_with_margin => {
                format!("only {} is free", format_bytes(free))
            }
            None if self.bytes > GIBIBYTE => "this system does not say how much is free".into(),
            _ if self.time > time_limit => format!("--time-limit {} allows it", 2 * seconds),
            _ => return None,
        };
        let memory = format_bytes(self.bytes);
        Some(format!("A proof would need {memory} of memory and about {seconds} s; {reason}."))
    }
}

fn format_bytes(bytes: u64) -> String {
    let mebibytes = bytes / MEBIBYTE;
    if bytes < GIBIBYTE {
        format!("{mebibytes} MiB")
    } else {
        format!("{:.1} GiB", mebibytes as f64 / 1024.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proof_begins_only_with_the_memory_and_the_time() {
        let cost = ProofCost { bytes: bytes_needed(33), time: Duration::from_millis(59_500) };
        let obstacle = |free_gibibytes: u64, seconds| {
            cost.obstacle(Some(free_gibibytes * GIBIBYTE), Duration::from_secs(seconds))
        };
        assert_eq!(obstacle(7, 60), None);
        assert_eq!(
            obstacle(6, 600).unwrap(),
            "A proof would need 6.0 GiB of memory and about 60 s; only 6.0 GiB is free."
        );
        assert!(obstacle(7, 10).unwrap().ends_with("--time-limit 120 allows it."));
    }
}
