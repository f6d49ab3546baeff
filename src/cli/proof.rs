//! Whether a large proof for diagonals may begin: its memory must be free, and its time must fit.

use std::time::{Duration, Instant};

use crate::platform::native::memory;
use crate::rules::{Board, Puzzle};
use crate::search::Solver;
use crate::search::exact::parity::{bytes_needed, work_needed};

/// A proof that takes some hundredths of a second, by which the others are estimated.
const TRIAL_N: usize = 23;

/// What the proof for an empty board would need, in a sentence, unless it can have that.
pub(super) fn obstacle(n: usize, time_limit: Duration) -> Option<String> {
    (n > TRIAL_N)
        .then(|| in_words(bytes_needed(n), memory::free_bytes(), estimate(n), time_limit))?
}

fn estimate(n: usize) -> Duration {
    let trial = |_| {
        let started = Instant::now();
        _ = Solver::new(Puzzle::Diagonals).solve(&Board::new(TRIAL_N), |_| true);
        started.elapsed()
    };
    // So short a time is easily disturbed, and only ever lengthened.
    (0..3).map(trial).min().unwrap_or_default().mul_f64(work_needed(n) / work_needed(TRIAL_N))
}

fn in_words(bytes: u64, free: Option<u64>, time: Duration, time_limit: Duration) -> Option<String> {
    let size = |bytes: u64| match bytes >> 20 {
        mebibytes @ ..1024 => format!("{mebibytes} MiB"),
        mebibytes => format!("{:.1} GiB", mebibytes as f64 / 1024.0),
    };
    let seconds = time.as_secs() + 1;
    let remedy = match free {
        // The rest of the program, and the system, need a little too.
        Some(free) if free < bytes + bytes / 16 => format!("only {} is free", size(free)),
        None if bytes > 1 << 30 => "this system does not say how much is free".into(),
        _ if time > time_limit => format!("--time-limit {} allows it", 2 * seconds),
        _ => return None,
    };
    Some(format!("A proof would need {} of memory and about {seconds} s; {remedy}.", size(bytes)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proof_begins_only_with_the_memory_and_the_time() {
        let says = |free: u64, limit| {
            in_words(
                bytes_needed(33),
                Some(free << 30),
                Duration::from_millis(59_500),
                Duration::from_secs(limit),
            )
        };
        assert_eq!(says(7, 60), None);
        assert_eq!(
            says(6, 600).unwrap(),
            "A proof would need 6.0 GiB of memory and about 60 s; only 6.0 GiB is free."
        );
        assert!(says(7, 10).unwrap().ends_with("--time-limit 120 allows it."));
    }
}
