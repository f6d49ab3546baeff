//! Measures how soon a student's own search is on screen, and how much memory that takes.

use std::cell::Cell;
use std::fs;

use crate::measure::{megabytes, timed};
use crate::xvfb::Display;

const SEARCHES: &str = include_str!("../../tests/submissions/searches.txt");
const ROUNDS: usize = 5;

/// Returns the search with this title, for a size and under a comment that states its reading.
fn search(title: &str, reading: &str, [old_size, new_size]: [&str; 2]) -> String {
    let program = SEARCHES.split("\n=== ").find(|program| program.contains(title)).unwrap();
    let (_, source) = program.split_once('\n').unwrap();
    format!("# checkboard search: {reading} size=N\n{}", source.replace(old_size, new_size))
}

fn diagonals(n: usize) -> String {
    search("the lecture's array", "diagonals board=cells", ["N = 3", &format!("N = {n}")])
}

fn queens(n: usize) -> String {
    search("a grid that is undone", "queens board=grid", ["N = 5", &format!("N = {n}")])
}

/// Returns the greatest peak of memory among the processes that a process has started.
fn peak_of_descendants(pid: u32) -> f64 {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let lists =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    let mut peak: f64 = 0.0;
    for list in lists {
        for child in list.split_whitespace().filter_map(|child| child.parse().ok()) {
            peak =
                peak.max(megabytes(child, "VmHWM").unwrap_or(0.0)).max(peak_of_descendants(child));
        }
    }
    peak
}

/// Times the window from the saving of a file to its board.
pub fn on_screen() {
    let display = Display::start();
    let path = display.folder.path().join("mine.py");
    for (name, n, source) in [
        ("diagonals on 3×3, whole", 3, diagonals(3)),
        ("diagonals on 5×5, 20,000 calls", 5, diagonals(5)),
        ("queens on a 10×10 grid, 20,000 calls", 10, queens(10)),
    ] {
        fs::write(&path, diagonals(2)).unwrap();
        let window = display.open("--fresh mine.py");
        let pid = window.shows("n", 2).process.0.id();
        let at_rest = megabytes(pid, "VmHWM").unwrap();
        let python = Cell::new(0.0_f64);
        let mut waits = Vec::new();
        for _ in 0..ROUNDS {
            let (wait, _) = timed(|| {
                fs::write(&path, &source).unwrap();
                window.until(|trace| {
                    python.set(python.get().max(peak_of_descendants(pid)));
                    trace["n"] == n
                })
            });
            waits.push(wait);
            fs::write(&path, diagonals(2)).unwrap();
            window.shows("n", 2);
        }
        waits.sort_by(f64::total_cmp);
        let peak = megabytes(pid, "VmHWM").unwrap();
        println!(
            "{name}: on screen in {:.2} s, at worst {:.2} s; the window peaks at {peak:.0} MB, \
             {:.0} MB above its rest, and Python at {:.0} MB",
            waits[ROUNDS / 2],
            waits[ROUNDS - 1],
            peak - at_rest,
            python.get()
        );
    }
}
