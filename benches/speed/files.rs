//! Reading many boards, and grading a class.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use serde_json::Value;

use super::{command, megabytes, timed};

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

fn solutions(n: usize, placed: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    if placed.len() == n {
        return found.push(placed.clone());
    }
    for col in 0..n {
        if placed
            .iter()
            .rev()
            .zip(1..)
            .all(|(&other, up)| other != col && other.abs_diff(col) != up)
        {
            placed.push(col);
            solutions(n, placed, found);
            placed.pop();
        }
    }
}

pub fn read() {
    let mut boards = Vec::new();
    solutions(12, &mut Vec::new(), &mut boards);
    assert_eq!(boards.len(), 14_200);
    let row = |&col: &usize| format!("{}Q{}\n", ".".repeat(col), ".".repeat(11 - col));
    let grids: String =
        boards.iter().map(|board| board.iter().map(row).collect::<String>() + "\n").collect();
    let positions: String = boards.iter().map(|board| format!("{board:?}\n")).collect();
    let folder = tempfile::tempdir().unwrap();
    for (format, text) in [("grids", grids), ("positions", positions)] {
        let [once, tenfold] = [1, 10].map(|copies| {
            fs::write(folder.path().join("boards"), text.repeat(copies)).unwrap();
            let (seconds, peak, answer) = watched(folder.path(), "check boards");
            let solved = answer["boards"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|board| board["solved"] == true)
                .count();
            assert_eq!(solved, 14_200 * copies);
            println!(
                "{solved} {format} in {:.1} MB: {seconds:.2} s, {peak:.0} MB",
                (text.len() * copies) as f64 / 1e6
            );
            seconds
        });
        println!("ten times the {format} take {:.1}× as long", tenfold / once);
    }
}

pub fn grade() {
    const STARTER: &str = include_str!("../../tests/submissions/starter.py");
    const PAIRS: &str = include_str!("../../tests/submissions/pairs.py");
    // Of every 50: 24 right, 22 wrong, 3 broken and 1 endless.
    let submission = |index: usize| match index % 50 {
        0..12 => (STARTER.into(), "pass"),
        12..24 => (PAIRS.into(), "pass"),
        24..32 => (STARTER.replace("(1, -1), ", ""), "fail"),
        32..39 => (STARTER.replace("while 0", "if 0"), "fail"),
        39..46 => (PAIRS.replace("len(board)", "4"), "fail"),
        46..49 => (PAIRS.replace("):", ")"), "error"),
        _ => (STARTER.replace("r + down, c + right", "r, c"), "timeout"),
    };
    for size in [50, 200] {
        let folder = tempfile::tempdir().unwrap();
        (0..size).for_each(|index| {
            fs::write(folder.path().join(format!("{index:03}.py")), submission(index).0).unwrap()
        });
        let (seconds, peak, answer) = watched(folder.path(), "grade .");
        (0..size).for_each(|index| {
            assert_eq!(answer["submissions"][index]["verdict"], submission(index).1)
        });
        println!(
            "{size} submissions: {seconds:.1} s, {peak:.1} MB in Checkboard; sandboxed: {}",
            answer["sandboxed"]
        );
    }
}
