//! Reading many boards.

use std::fs;

use super::watched;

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
