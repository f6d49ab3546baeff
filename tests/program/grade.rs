use std::fs;

use serde_json::json;

use super::*;

const PAIRS: &str = include_str!("../submissions/pairs.py");

fn write_zip(path: &Path, files: &[(&str, &str)]) {
    let mut zip = zip::ZipWriter::new(fs::File::create(path).unwrap());
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
}

#[test]
fn each_submission_of_a_mixed_class_gets_its_own_row() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("a é.py"), PAIRS.replace(" or r1 + c1 == r2 + c2", "")).unwrap();
    fs::write(path("b.py"), "def check_board(board):\n    while True: pass\n").unwrap();
    fs::write(path("c.zip"), "not a zip").unwrap();
    write_zip(&path("d.zip"), &[("hw/mine.py", PAIRS), ("hw/1.png", "x"), ("hw/2.png", "x")]);
    write_zip(&path("e.zip"), &[("1.png", "x")]);
    let graded = run_in(folder.path(), "grade . --json", "");
    let rows = graded.json()["submissions"].as_array().unwrap().clone();
    let verdicts: Vec<_> = rows.iter().map(|row| row["verdict"].as_str().unwrap()).collect();
    assert_eq!((graded.status, verdicts), (1, vec!["fail", "timeout", "error", "pass", "error"]));
    assert_eq!(rows[0]["diagnosis"], "misses rising diagonals");
    assert_eq!(
        rows[0]["counterexample"],
        json!({"n": 4, "rows": [".Q..", "Q...", "....", "...."], "expected": false})
    );
    assert_eq!(rows[3]["zip"], json!({"has_py": true, "pictures": 2, "complete": true}));
    assert_eq!(rows[4]["zip"], json!({"has_py": false, "pictures": 1, "complete": false}));
    assert_eq!(run_in(folder.path(), "grade d.zip", "").status, 0);
}

#[test]
fn students_words_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("=1+1.py"), "raise ValueError('\\x1b[2J;=2+2')").unwrap();
    let table = run_in(folder.path(), "grade =1+1.py --csv out.csv", "").stdout;
    assert!(!table.contains('\x1b') && table.to_lowercase().contains("sandbox"), "{table}");
    let mut csv = csv::Reader::from_path(folder.path().join("out.csv")).unwrap();
    let row = csv.records().next().unwrap().unwrap();
    assert_eq!((&row[0], &row[1]), ("'=1+1.py", "error"));
    assert!(row[2].contains(";'=2+2"));
}
