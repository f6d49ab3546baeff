//! Measures the reading of many boards.

use std::fs;

use super::measure::{MemoryMeasurement, measure_memory};

const N: usize = 12;
const SOLUTIONS: usize = 14_200;

pub fn read() {
    let mut boards = Vec::new();
    find_solutions(&mut Vec::new(), &mut boards);
    assert_eq!(boards.len(), SOLUTIONS);
    let grids: String = boards.iter().map(|board| grid_of(board) + "\n").collect();
    let positions: String = boards.iter().map(|board| format!("{board:?}\n")).collect();
    for (format, text) in [("grids", grids), ("positions", positions)] {
        let once = check_copies(format, &text, 1);
        let tenfold = check_copies(format, &text, 10);
        println!("ten times the {format} take {:.1}× as long", tenfold / once);
    }
}

/// Adds to `found` every solution that begins with the columns in `placed`.
fn find_solutions(placed: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    let row = placed.len();
    if row == N {
        found.push(placed.clone());
        return;
    }
    for col in 0..N {
        let is_attacked = placed.iter().enumerate().any(|(other_row, &other_col)| {
            other_col == col || other_col.abs_diff(col) == row - other_row
        });
        if !is_attacked {
            placed.push(col);
            find_solutions(placed, found);
            placed.pop();
        }
    }
}

fn grid_of(columns: &[usize]) -> String {
    let row = |&col: &usize| format!("{}Q{}\n", ".".repeat(col), ".".repeat(N - 1 - col));
    columns.iter().map(row).collect()
}

/// Checks a file of so many copies of `text`, prints the figures, and returns the seconds.
fn check_copies(format: &str, text: &str, copies: usize) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("boards"), text.repeat(copies)).unwrap();
    let MemoryMeasurement { seconds, peak_megabytes, answer } =
        measure_memory(folder.path(), "check boards");

    let boards = answer["boards"].as_array().unwrap();
    let solved = boards.iter().filter(|board| board["solved"] == true).count();
    assert_eq!(solved, SOLUTIONS * copies);
    let file_megabytes = (text.len() * copies) as f64 / 1e6;
    println!("{solved} {format} in {file_megabytes:.1} MB: {seconds:.2} s, {peak_megabytes:.0} MB");
    seconds
}
