//! `check_board`, the exact engines and the random walk.

use std::hint::black_box;

use checkboard::{Board, Puzzle, Solver};
use serde_json::Value;

use super::{Cost, answer, baselines, costed, race, timed, watched};

pub fn check_board() {
    let solution = Solver::new(Puzzle::Queens).solve(&Board::new(1000), |_| true).unwrap();
    let board = solution.board.unwrap().to_bools();
    let read = || assert_eq!(baselines::read_cells(black_box(&board)), 1);
    let check = || assert_eq!(checkboard::check_board(black_box(&board)), Ok(true));
    let [read, check] = race(5000, [&read, &check]).map(|seconds| seconds * 1e6);
    println!("N = 1000, solved: {check:.1} µs, {:.2}× a plain read ({read:.1} µs)", check / read);
}

/// In processor time, which the neighbours on a shared core distort less than the clock's.
pub fn count() {
    for (n, solutions, rounds) in
        [(16, 14_772_512_u64, 5), (17, 95_815_104, 3), (18, 666_090_624, 2)]
    {
        let counted = |flags: &str| {
            let (cost, found) = costed(&format!("count queens -n {n} {flags}"))?;
            assert_eq!(found["count"], solutions.to_string());
            Some(cost)
        };
        let flags = ["--kernel avx512", "--kernel avx2", "--kernel portable"]
            .map(|kernel| format!("--threads 1 {kernel}"));
        let mut best = [f64::NAN; 3];
        let mut both = Cost { wall: f64::NAN, cpu: f64::NAN };
        for _ in 0..rounds {
            for (best, flags) in best.iter_mut().zip(&flags).take(if n < 18 { 3 } else { 2 }) {
                *best = counted(flags).map_or(*best, |cost| cost.cpu.min(*best));
            }
            let cost = counted("--threads 2").unwrap();
            both = if both.wall < cost.wall { both } else { cost };
        }
        let [avx512, avx2, portable] = best;
        let portable_took =
            if n < 18 { format!("portable {portable:.2} s; ") } else { String::new() };
        println!(
            "N = {n}: AVX-512 {avx512:.3} s, {:.2}× AVX2 ({avx2:.3} s); {portable_took}two threads {:.3} s by the clock, keeping {:.2} cores busy",
            avx2 / avx512,
            both.wall,
            both.cpu / both.wall
        );
        if n == 16 {
            let (plain, found) = timed(|| baselines::count_queens(black_box(n)));
            assert_eq!(found, solutions);
            println!(
                "the baseline takes {plain:.2} s, {:.0}× the fastest kernel",
                plain / avx512.min(avx2).min(portable)
            );
        }
    }
}

fn diagonals_of(n: usize, most: usize) {
    let folder = tempfile::tempdir().unwrap();
    let (seconds, peak, found) =
        watched(folder.path(), &format!("solve diagonals -n {n} --time-limit 900"));
    let rows = found["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
    let board: Board = Vec::from_iter(rows).join("\n").parse().unwrap();
    assert!(Solver::new(Puzzle::Diagonals).judge(&board).unwrap().is_valid());
    assert_eq!((board.pieces().count(), &found["proved"]), (most, &true.into()));
    println!(
        "{seconds:7.3} s  {:.0} MiB  N = {n}: {most} diagonals, proved",
        peak * 1e6 / 1_048_576.0
    );
}

pub fn diagonals() {
    for (n, most) in [(23, 280), (25, 329), (27, 382), (29, 440), (31, 501)] {
        diagonals_of(n, most);
    }
}

/// This takes 6 GiB.
pub fn diagonals_33() {
    diagonals_of(33, 566);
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
        assert_eq!(
            (&found["pieces"], &found["proved"]),
            (&pieces.into(), &true.into()),
            "{problem}"
        );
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
    const GAMES: u64 = 2_000_000;
    type Covers = fn(usize, usize) -> bool;
    let puzzles: [(&str, Covers); 2] = [
        ("knights", |rows, cols| rows * cols == 2),
        ("queen-cover", |rows, cols| rows == 0 || cols == 0 || rows == cols),
    ];
    for (puzzle, covers) in puzzles {
        let play = |threads| answer(&format!("walk {puzzle} --games {GAMES} --threads {threads}"));
        let tally = play(1);
        let bars = tally["histogram"].as_object().unwrap();
        let pieces = |(pieces, games): (&String, &Value)| {
            pieces.parse::<f64>().unwrap() * games.as_f64().unwrap()
        };
        let mean = bars.iter().map(pieces).sum::<f64>() / GAMES as f64;
        let [plain, one] = race(
            3,
            [&|| assert!((baselines::walk(GAMES, covers) - mean).abs() < 0.01), &|| {
                assert_eq!(play(1), tally)
            }],
        );
        let (both, found) = costed(&format!("walk {puzzle} --games {GAMES} --threads 2")).unwrap();
        assert_eq!(found, tally);
        let rate = GAMES as f64 / one / 1e6;
        println!(
            "{puzzle}: {rate:.1} million games a second, {:.1}× the baseline; two threads keep {:.2} cores busy",
            plain / one,
            both.cpu / both.wall
        );
        if let Some(fives) = bars.get("5").and_then(Value::as_f64) {
            println!(
                "one 5-queen solution every {:.1} µs on one thread (the essay: 150 ms)",
                one / fives * 1e6
            );
        }
    }
}
