//! Measures `check_board`, the exact engines and the random walk.

use std::hint::black_box;

use checkboard::{Board, Puzzle, Solver};
use serde_json::Value;

use super::baselines::{self, Covers};
use super::measure::{MemoryMeasurement, answer, measure_cpu, measure_memory, race, timed};

pub fn check_board() {
    let solution = Solver::new(Puzzle::Queens).solve(&Board::new(1000), |_| true).unwrap();
    let board = solution.board.unwrap().to_bools();
    let read = || assert_eq!(baselines::read_cells(black_box(&board)), 1);
    let check = || assert_eq!(checkboard::check_board(black_box(&board)), Ok(true));
    let [read, check] = race(5000, [&read, &check]).map(|seconds| seconds * 1e6);
    println!("N = 1000, solved: {check:.1} µs, {:.2}× a plain read ({read:.1} µs)", check / read);
}

pub fn count() {
    let fastest_kernel = count_queens(16, 14_772_512, 5);
    let (baseline, found) = timed(|| baselines::count_queens(black_box(16)));
    assert_eq!(found, 14_772_512);
    let ratio = baseline / fastest_kernel;
    println!("the baseline takes {baseline:.2} s, {ratio:.0}× the fastest kernel");

    count_queens(17, 95_815_104, 3);
    count_queens(18, 666_090_624, 2);
}

/// Prints the best time of each kernel, and returns the least of them.
///
/// One thread is measured in processor time, which the neighbours on a shared core distort less than
/// they do the clock's. A kernel that this processor lacks shows as NaN.
fn count_queens(n: u32, solutions: u64, rounds: usize) -> f64 {
    let count_with = |flags: &str| {
        let measurement = measure_cpu(&format!("count queens -n {n} {flags}"))?;
        assert_eq!(measurement.answer["count"], solutions.to_string());
        Some(measurement)
    };
    let kernel_seconds = |kernel: &str| {
        let measurement = count_with(&format!("--threads 1 --kernel {kernel}"));
        measurement.map_or(f64::NAN, |measurement| measurement.cpu_seconds)
    };
    let includes_portable = n < 18;

    // `f64::min` ignores a NaN.
    let mut avx512 = f64::NAN;
    let mut avx2 = f64::NAN;
    let mut portable = f64::NAN;
    let mut two_thread_runs = Vec::new();
    for _ in 0..rounds {
        avx512 = avx512.min(kernel_seconds("avx512"));
        avx2 = avx2.min(kernel_seconds("avx2"));
        if includes_portable {
            portable = portable.min(kernel_seconds("portable"));
        }
        two_thread_runs.push(count_with("--threads 2").unwrap());
    }
    let two_threads =
        two_thread_runs.iter().min_by(|a, b| a.wall_seconds.total_cmp(&b.wall_seconds)).unwrap();

    print!("N = {n}: AVX-512 {avx512:.3} s, {:.2}× AVX2 ({avx2:.3} s); ", avx2 / avx512);
    if includes_portable {
        print!("portable {portable:.2} s; ");
    }
    println!(
        "two threads {:.3} s by the clock, keeping {:.2} cores busy",
        two_threads.wall_seconds,
        two_threads.busy_cores()
    );
    avx512.min(avx2).min(portable)
}

fn prove_diagonals(n: usize, most: usize) {
    let folder = tempfile::tempdir().unwrap();
    let MemoryMeasurement { seconds, peak_megabytes, answer } =
        measure_memory(folder.path(), &format!("solve diagonals -n {n} --time-limit 900"));

    let rows: Vec<String> = serde_json::from_value(answer["rows"].clone()).unwrap();
    let board: Board = rows.join("\n").parse().unwrap();
    assert!(Solver::new(Puzzle::Diagonals).judge(&board).unwrap().is_valid());
    assert_eq!(board.pieces().count(), most);
    assert_eq!(answer["proved"], true);
    let peak_mebibytes = peak_megabytes * 1e6 / 1_048_576.0;
    println!("{seconds:7.3} s  {peak_mebibytes:.0} MiB  N = {n}: {most} diagonals, proved");
}

pub fn diagonals() {
    for (n, most) in [(23, 280), (25, 329), (27, 382), (29, 440), (31, 501)] {
        prove_diagonals(n, most);
    }
}

/// This proof needs 6 GiB of memory.
pub fn diagonals_33() {
    prove_diagonals(33, 566);
}

pub fn proofs() {
    let solved = [
        ("queens", 8),
        ("queens -n 1000", 1000),
        ("diagonals", 16),
        ("diagonals -n 15", 122),
        ("knights", 14),
        ("knights --cover empty", 12),
        ("knights --goal most", 32),
        ("knights --goal most --cover empty", 32),
        ("knights -n 12", 28),
        ("knights -n 15", 43),
        ("knights -n 16", 48),
        ("knights -n 10 --cover empty", 16),
        ("queen-cover", 5),
        ("queen-cover --cover all", 5),
        ("queen-cover --goal most", 11),
        ("queen-cover --goal most --cover all", 11),
        ("queen-cover -n 11", 5),
        ("queen-cover -n 10 --cover all", 6),
    ];
    for (problem, pieces) in solved {
        let (seconds, found) = timed(|| answer(&format!("solve {problem}")));
        assert_eq!(found["pieces"], pieces, "{problem}");
        assert_eq!(found["proved"], true, "{problem}");
        println!("{seconds:7.3} s  solve {problem}");
    }
    let counted = [
        ("queens", "92"),
        ("diagonals", "2"),
        ("diagonals -n 14", "6631290958957860856"),
        ("knights", "16"),
        ("knights --cover empty", "2"),
        ("knights --goal most", "4"),
        ("queen-cover", "4860"),
        ("queen-cover --goal most", "36"),
    ];
    for (problem, count) in counted {
        let (seconds, found) = timed(|| answer(&format!("count {problem}")));
        assert_eq!(found["count"], count, "{problem}");
        println!("{seconds:7.3} s  count {problem}");
    }
}

pub fn walk() {
    walk_puzzle("knights", |rows, cols| rows * cols == 2);
    walk_puzzle("queen-cover", |rows, cols| rows == 0 || cols == 0 || rows == cols);
}

fn walk_puzzle(puzzle: &str, covers: Covers) {
    const GAMES: u64 = 2_000_000;
    let args = |threads: u32| format!("walk {puzzle} --games {GAMES} --threads {threads}");
    let tally = answer(&args(1));
    let mean = total_pieces(&tally["histogram"]) / GAMES as f64;

    let run_baseline = || assert!((baselines::walk(GAMES, covers) - mean).abs() < 0.01);
    let run_one_thread = || assert_eq!(answer(&args(1)), tally);
    let [baseline, one_thread] = race(3, [&run_baseline, &run_one_thread]);
    let two_threads = measure_cpu(&args(2)).unwrap();
    assert_eq!(two_threads.answer, tally);

    println!(
        "{puzzle}: {:.1} million games a second, {:.1}× the baseline; \
         two threads keep {:.2} cores busy",
        GAMES as f64 / one_thread / 1e6,
        baseline / one_thread,
        two_threads.busy_cores()
    );
    if let Some(games_with_five) = tally["histogram"]["5"].as_f64() {
        let interval = one_thread / games_with_five * 1e6;
        println!("one 5-queen solution every {interval:.1} µs on one thread (the essay: 150 ms)");
    }
}

/// Adds up the pieces that were left in all the games of a histogram.
fn total_pieces(histogram: &Value) -> f64 {
    let mut total = 0.0;
    for (pieces, games) in histogram.as_object().unwrap() {
        total += pieces.parse::<f64>().unwrap() * games.as_f64().unwrap();
    }
    total
}
