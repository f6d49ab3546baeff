//! `check_board`, the exact engines and the random walk.

use std::hint::black_box;

use checkboard::{Board, Puzzle, Solver};
use serde_json::Value;

use super::{answer, baselines, race, timed};

pub fn check_board() {
    let solution = Solver::new(Puzzle::Queens).solve(&Board::new(1000), |_| true).unwrap();
    let board = solution.board.unwrap().to_bools();
    let read = || assert_eq!(baselines::read_cells(black_box(&board)), 1);
    let check = || assert_eq!(checkboard::check_board(black_box(&board)), Ok(true));
    let [read, check] = race(5000, [&read, &check]).map(|seconds| seconds * 1e6);
    println!("N = 1000, solved: {check:.1} µs, {:.2}× a plain read ({read:.1} µs)", check / read);
}

pub fn count() {
    let pools =
        [1, 2].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    for (n, solutions, rounds) in
        [(15, 2_279_184_u64, 12), (16, 14_772_512, 6), (17, 95_815_104, 3)]
    {
        let ours = |pool: &rayon::ThreadPool| {
            let count = pool
                .install(|| Solver::new(Puzzle::Queens).count(&Board::new(n as usize), |_| true));
            assert_eq!(count, Ok(solutions.into()));
        };
        // The library has no switch for the portable path.
        let portable = format!("count queens -n {n} --threads 1 --portable");
        let [plain, one, two, portable] = race(
            rounds,
            [
                &|| assert_eq!(baselines::count_queens(black_box(n)), solutions),
                &|| ours(&pools[0]),
                &|| ours(&pools[1]),
                &|| assert_eq!(answer(&portable)["count"], solutions.to_string()),
            ],
        );
        println!(
            "N = {n}: baseline {plain:.2} s; one thread {one:.3} s, {:.1}×; two threads {:.2}× again; portable {:.1}×",
            plain / one,
            one / two,
            plain / portable
        );
    }
}

pub fn proofs() {
    let solved = [
        ("queens", 8),
        ("queens -n 1000", 1000),
        ("diagonals", 16),
        ("diagonals -n 15", 122),
        ("diagonals -n 23", 280),
        ("knights", 14),
        ("knights --cover empty", 12),
        ("knights --goal most", 32),
        ("knights --goal most --cover empty", 32),
        ("knights -n 12", 28),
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
        let [plain, one, two] = race(
            3,
            [
                &|| assert!((baselines::walk(GAMES, covers) - mean).abs() < 0.01),
                &|| assert_eq!(play(1), tally),
                &|| assert_eq!(play(2), tally),
            ],
        );
        let rate = GAMES as f64 / one / 1e6;
        println!(
            "{puzzle}: {rate:.1} million games a second, {:.1}× the baseline; two threads {:.2}× again",
            plain / one,
            one / two
        );
        if let Some(fives) = bars.get("5").and_then(Value::as_f64) {
            println!(
                "one 5-queen solution every {:.1} µs on one thread (the essay: 150 ms)",
                one / fives * 1e6
            );
        }
    }
}
