//! Grading a course system's download, report included.

use std::fs::{self, File};
use std::io::{Cursor, Seek, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{command, watched};

const STARTER: &str = include_str!("../../tests/submissions/starter.py");
const PAIRS: &str = include_str!("../../tests/submissions/pairs.py");

/// Of every 50: 24 right, 22 wrong, 3 broken and 1 endless.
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

fn add(zip: &mut ZipWriter<impl Write + Seek>, name: &str, bytes: &[u8]) {
    zip.start_file(name, SimpleFileOptions::default()).unwrap();
    zip.write_all(bytes).unwrap();
}

/// Canvas's layout. Every other student hands in a zip, and the rest three loose files.
fn write_download(file: File, size: usize, pictures: &[Vec<u8>; 2]) {
    let mut download = ZipWriter::new(file);
    for index in 0..size {
        let prefix = format!("student{index:04}_{}_{}_", 1000 + index, 70_000 + index);
        let own = |picture: &[u8]| [picture, prefix.as_bytes()].concat();
        let code = submission(index).0.into_bytes();
        let files =
            [("queens.py", code), ("safe.png", own(&pictures[0])), ("end.png", own(&pictures[1]))];
        if index % 2 == 0 {
            files
                .iter()
                .for_each(|(name, bytes)| add(&mut download, &(prefix.clone() + name), bytes));
        } else {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            files.iter().for_each(|(name, bytes)| add(&mut zip, name, bytes));
            add(&mut download, &(prefix + "hw.zip"), zip.finish().unwrap().get_ref());
        }
    }
    download.finish().unwrap();
}

fn graded(size: usize) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let pictures = ["[1, 3, 0, 2]", "[0, 1, 3, 2]"].map(|board| {
        fs::write(folder.path().join("board"), board).unwrap();
        command("render board -o board.png --size 1600").current_dir(&folder).output().unwrap();
        fs::read(folder.path().join("board.png")).unwrap()
    });
    let download = folder.path().join("download.zip");
    write_download(File::create(&download).unwrap(), size, &pictures);
    let (seconds, peak, answer) = watched(folder.path(), "grade download.zip --report marks");
    for index in 0..size {
        let row = &answer["submissions"][index];
        assert!(row["verdict"] == submission(index).1 && row["zip"]["complete"] == true, "{row}");
    }
    assert_eq!(fs::read_dir(folder.path().join("marks/feedback")).unwrap().count(), size);
    println!(
        "{size} students in {:.0} MB: {seconds:.1} s, {peak:.1} MB in Checkboard; sandboxed: {}",
        download.metadata().unwrap().len() as f64 / 1e6,
        answer["sandboxed"]
    );
    seconds
}

pub fn class() {
    graded(200);
}

pub fn tenfold() {
    println!("ten times the students take {:.1}× as long", graded(2000) / graded(200));
}
