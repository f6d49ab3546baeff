//! Reading many boards.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use serde_json::Value;

use super::{command, megabytes, timed};

/// Seconds, peak megabytes and the answer of a command run in `folder`.
pub fn watched(folder: &Path, args: &str) -> (f64, f64, Value) {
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
