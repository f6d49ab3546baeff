//! Measures the grading of a course system's download, with its report.

use std::fs::{self, File};
use std::io::{Cursor, Seek, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::measure::{MemoryMeasurement, command, measure_memory, race};

const STARTER: &str = include_str!("../../tests/submissions/starter.py");
const PAIRS: &str = include_str!("../../tests/submissions/pairs.py");
/// A right checker that compares every square with every other, and has room for a print.
const FOUR_LOOPS: &str = "def check_board(board):
    n = len(board)
    for a in range(n):
        for b in range(n):
            for c in range(n):
                for d in range(n):
                    PRINT
                    if board[a][b] and board[c][d] and (a, b) != (c, d):
                        if a == c or b == d or abs(a - c) == abs(b - d):
                            return False
    return True
";

/// Returns a student's code and its verdict. Of every 50, 24 are right, 22 are wrong, 3 are broken
/// and 1 is endless.
fn submission(index: usize) -> (String, &'static str) {
    match index % 50 {
        0..12 => (STARTER.into(), "pass"),
        12..24 => (PAIRS.into(), "pass"),
        24..32 => (STARTER.replace("(1, -1), ", ""), "fail"),
        32..39 => (STARTER.replace("while 0", "if 0"), "fail"),
        39..46 => (PAIRS.replace("len(board)", "4"), "fail"),
        46..49 => (PAIRS.replace("):", ")"), "error"),
        _ => (STARTER.replace("r + down, c + right", "r, c"), "timeout"),
    }
}

fn add_file(zip: &mut ZipWriter<impl Write + Seek>, name: &str, bytes: &[u8]) {
    zip.start_file(name, SimpleFileOptions::default()).unwrap();
    zip.write_all(bytes).unwrap();
}

/// Returns the two screenshots of a hand-in.
fn render_pictures(folder: &Path) -> [Vec<u8>; 2] {
    let render = |board: &str| {
        fs::write(folder.join("board"), board).unwrap();
        command("render board -o board.png --size 1600").current_dir(folder).output().unwrap();
        fs::read(folder.join("board.png")).unwrap()
    };
    [render("[1, 3, 0, 2]"), render("[0, 1, 3, 2]")]
}

/// Writes a download in Canvas's layout. Every other student hands in a zip, and the rest hand in
/// three loose files.
fn write_download(file: File, students: usize, [safe, end]: &[Vec<u8>; 2]) {
    let mut download = ZipWriter::new(file);
    for index in 0..students {
        let prefix = format!("student{index:04}_{}_{}_", 1000 + index, 70_000 + index);
        let made_unique = |picture: &[u8]| [picture, prefix.as_bytes()].concat();
        let (code, _) = submission(index);
        let files = [
            ("queens.py", code.into_bytes()),
            ("safe.png", made_unique(safe)),
            ("end.png", made_unique(end)),
        ];
        if index % 2 == 0 {
            for (name, bytes) in &files {
                add_file(&mut download, &format!("{prefix}{name}"), bytes);
            }
        } else {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for (name, bytes) in &files {
                add_file(&mut zip, name, bytes);
            }
            let bytes = zip.finish().unwrap().into_inner();
            add_file(&mut download, &format!("{prefix}hw.zip"), &bytes);
        }
    }
    download.finish().unwrap();
}

/// Grades a class of this size, prints the figures, and returns the seconds.
fn grade_class(students: usize) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let pictures = render_pictures(folder.path());
    let download = folder.path().join("download.zip");
    write_download(File::create(&download).unwrap(), students, &pictures);

    let MemoryMeasurement { seconds, peak_megabytes, answer } =
        measure_memory(folder.path(), "grade download.zip --report marks");
    for index in 0..students {
        let row = &answer["submissions"][index];
        let (_, verdict) = submission(index);
        assert!(row["verdict"] == verdict && row["zip"]["complete"] == true, "{row}");
    }
    assert_eq!(fs::read_dir(folder.path().join("marks/feedback")).unwrap().count(), students);

    let download_megabytes = download.metadata().unwrap().len() as f64 / 1e6;
    println!(
        "{students} students in {download_megabytes:.0} MB: {seconds:.1} s, \
         {peak_megabytes:.1} MB in Checkboard; sandboxed: {}",
        answer["sandboxed"]
    );
    seconds
}

pub fn class() {
    grade_class(200);
}

pub fn tenfold() {
    let large = grade_class(2000);
    let small = grade_class(200);
    println!("ten times the students take {:.1}× as long", large / small);
}

/// Compares the test of a checker that prints in its innermost loop with that of a silent one.
pub fn prints() {
    let folder = tempfile::tempdir().unwrap();
    let test = |statement: &str| {
        fs::write(folder.path().join("a.py"), FOUR_LOOPS.replace("PRINT", statement)).unwrap();
        let output = command("grade a.py").current_dir(folder.path()).output().unwrap();
        assert!(output.status.success(), "{statement}");
    };
    for statement in [
        "print('pair', (a, b), (c, d))",
        "print(f'({a}, {b}) against ({c}, {d}): {board[c][d]}')",
        "print('row ' + str(c) + ', column ' + str(d))",
    ] {
        let [silent, printing] = race(3, [&|| test(""), &|| test(statement)]);
        println!(
            "{statement}: {printing:.1} s, {:.2}× the {silent:.1} s without",
            printing / silent
        );
    }
}
