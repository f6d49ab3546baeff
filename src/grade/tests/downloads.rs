//! Classes built in code, and graded by a stand-in that needs no Python.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use super::*;
use crate::student::{Credits, Score};

pub(super) const RIGHT: &[u8] = b"def check_board(board):\n    return right(board)\n";
pub(super) const WRONG: &[u8] = b"def check_board(board):\n    return wrong(board)\n";
pub(super) const BLANK: &[u8] = b"def check_board(board):\n    pass\n";
/// This checker is right only if its helper has come along.
pub(super) const HELPED: &[u8] =
    b"import helpers\ndef check_board(board):\n    return helpers.f(board)\n";
pub(super) const HELPER: &[u8] = b"def f(board):\n    return right(board)\n";

pub(super) type Files<'a> = &'a [(&'a str, &'a [u8])];

/// Gives each name the same contents.
pub(super) fn each_holding<'a>(names: &'a [String], bytes: &'a [u8]) -> Vec<(&'a str, &'a [u8])> {
    names.iter().map(|name| (name.as_str(), bytes)).collect()
}

pub(super) fn picture(shade: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    png::Encoder::new(&mut bytes, 1, 1).write_header().unwrap().write_image_data(&[shade]).unwrap();
    bytes
}

pub(super) fn zipped(files: Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub(super) fn on_disk(files: Files) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

pub(super) fn class_in(paths: &[PathBuf]) -> Class {
    find_hand_ins(paths, &HashSet::from(["copy".into()]), &|_| false).unwrap()
}

pub(super) fn results_of(class: Class) -> ClassResults {
    let stand_in = |code: Submission| {
        let is_right = |(_, source): &(_, Vec<u8>)| source.windows(6).any(|text| text == b"right(");
        if code.files_in_use().iter().any(is_right) {
            let score = Score { credits: Credits::FULL, ..Score::default() };
            let grade = ExamVerdict::Pass;
            Ok(ExamReport { grade, score, findings: Vec::new(), ..ExamReport::error("right") })
        } else {
            let score = Score { ignores_board: true, ..Score::default() };
            Ok(ExamReport { grade: ExamVerdict::Fail, score, ..ExamReport::error("wrong") })
        }
    };
    ClassResults {
        rows: grade_class(&class, &stand_in),
        layouts: class.hand_ins.iter().map(|hand_in| hand_in.layout).collect(),
        stray_files: class.ignored,
        rubric: Rubric::out_of(10.0),
        is_sandboxed: false,
        gradebook: None,
    }
}

/// Writes each row as `name|id|late|file|pictures|diagnosis`.
pub(super) fn rows(results: &ClassResults) -> Vec<String> {
    let line = |row: &MarkedHandIn| {
        let id = row.id().unwrap_or("");
        let file = row.file.as_deref().unwrap_or("");
        let late = if row.is_late() { "late" } else { "" };
        let pictures = row.deliverables.map_or("-".into(), |found| found.pictures.to_string());
        format!("{}|{id}|{late}|{file}|{pictures}|{}", row.name, row.report.diagnosis)
    };
    results.rows.iter().map(line).collect()
}

pub(super) fn ignored(results: &ClassResults) -> Vec<&str> {
    let mut names: Vec<&str> = results.ignored().map(|file| file.name.as_str()).collect();
    names.sort_unstable();
    names
}

/// Checks that a class reads alike unpacked, zipped, and zipped in a folder inside another zip.
#[track_caller]
pub(super) fn reads_as(files: Files, layout: DownloadLayout, expected: &[&str]) -> ClassResults {
    let download = zipped(files);
    let outer = zipped(&[("Downloads/download.zip", &download)]);
    let zips = on_disk(&[("download.zip", &download), ("all.zip", &outer)]);
    let unpacked = on_disk(files);
    let paths =
        [unpacked.path().into(), zips.path().join("all.zip"), zips.path().join("download.zip")];
    let [first, others @ ..] = paths.map(|path| results_of(class_in(&[path])));
    assert_eq!(rows(&first), expected);
    assert!(first.layouts.iter().all(|&found| found == layout), "{:?}", first.layouts);
    for other in others {
        assert_eq!((rows(&other), ignored(&other)), (rows(&first), ignored(&first)));
    }
    first
}

#[test]
fn canvas() {
    let one = picture(1);
    let two = picture(2);
    let inner =
        zipped(&[("hw/queens.py", WRONG), ("hw/1.png", &one), ("__MACOSX/hw/._1.png", b"x")]);
    let files: Files = &[
        ("fourstudent_1004_41_work.rar", b"Rar!"),
        ("onestudent_1001_11_queens-1.py", HELPED),
        ("onestudent_1001_12_helpers-00000000-1111-4222-8333-abcdefabcdef.py", HELPER),
        ("onestudent_1001_13_shot-1.png", &one),
        ("onestudent_1001_14_shot-2.png", &two),
        ("onestudent_2001_51_queens.py", RIGHT),
        ("onestudent_2001_52_queens-1.py", WRONG),
        ("sixstudent_1006_text.html", b"<p>Sorry</p>"),
        ("threestudent_1003_31_1.png", &one),
        ("twostudent_LATE_1002_21_hw.zip", &inner),
        ("twostudent_LATE_1002_22_2.png", &two),
    ];
    let expected = [
        "fourstudent|1004|||0|work.rar cannot be opened: only a .zip can, so unpack it first",
        "onestudent|1001||queens.py|2|right",
        "onestudent|2001||queens.py|0|right",
        "sixstudent|1006|||0|the hand-in is a text or a link, and has no .py file",
        "threestudent|1003|||1|the hand-in has no .py file, only 1 picture",
        "twostudent|1002|late|queens.py|2|wrong",
    ];
    assert_eq!(
        ignored(&reads_as(files, DownloadLayout::Canvas, &expected)),
        ["__MACOSX", "text.html"]
    );
}

#[test]
fn moodle_in_folders_and_flat() {
    let files: Files = &[
        ("Student One_31_assignsubmission_file/queens.py", HELPED),
        ("Student One_31_assignsubmission_file/helpers.py", HELPER),
        ("Student One_31_assignsubmission_onlinetext/onlinetext.html", b"Hello"),
        ("Student One_32_assignsubmission_file_/a.py.txt", WRONG),
        ("Stüdent Two_33_assignsubmission_file_helpers.py", HELPER),
        ("Stüdent Two_33_assignsubmission_file_queens.py", HELPED),
        ("Stüdent Two_33_assignsubmission_file_1.png", &picture(1)),
    ];
    let expected = [
        "Student One|31||queens.py|0|right",
        "Student One|32||a.py.txt|0|wrong",
        "Stüdent Two|33||queens.py|1|right",
    ];
    assert_eq!(ignored(&reads_as(files, DownloadLayout::Moodle, &expected)), ["onlinetext.html"]);
}

#[test]
fn blackboard_with_its_receipts_and_attempts() {
    let files: Files = &[
        (
            "Lab_3_s_one_attempt_2026-10-05-21-14-00.txt",
            b"Name: Student One (s_one)\r\nAssignment: Lab_3",
        ),
        ("Lab_3_s_one_attempt_2026-10-05-21-14-00_first.py", RIGHT),
        ("Lab_3_s_one_attempt_2026-10-06-08-00-00_second.py", WRONG),
        ("Lab_3_sthree_attempt_2026-10-05-21-14-00.txt", b"Name: Student Three (sthree)\n"),
        ("Lab_3_stwo_attempt_2026-10-05-21-14-00_queens.py", RIGHT),
        ("Lab_3_stwo_attempt_2026-10-05-21-15-00_1.png", &picture(1)),
    ];
    let expected = [
        "Student One|s_one||second.py|0|wrong",
        "Student Three|sthree|||0|the hand-in is a text or a link, and has no .py file",
        "stwo|stwo||queens.py|1|right",
    ];
    let results = reads_as(files, DownloadLayout::Blackboard, &expected);
    assert_eq!(ignored(&results), ["first.py"]);
    assert_eq!(results.rows[0].notes, ["This is the latest of 2 attempts."]);
    assert!(results.rows[2].notes[0].contains("an earlier one was graded"));
}

#[test]
fn brightspace_in_folders_and_flat() {
    let files: Files = &[
        ("397-255 - Student One - Oct 1, 2024 105 PM/queens.py", WRONG),
        ("397-255 - Student One - Sep 24, 2024 926 PM/queens.py", RIGHT),
        ("398-255 - Student Two - Sep 24, 2024 926 PM - helpers.py", HELPER),
        ("398-255 - Student Two - Sep 24, 2024 926 PM - queens - Copy.py", HELPED),
        ("index.html", b"<html>"),
    ];
    let expected =
        ["Student One|397||queens.py|0|wrong", "Student Two|398||queens - Copy.py|0|right"];
    assert_eq!(
        ignored(&reads_as(files, DownloadLayout::Brightspace, &expected)),
        ["index.html", "queens.py"]
    );
}

#[test]
fn gradescope_with_partners() {
    let metadata = "---
submission_71:
  :submitters:
  - :name: 'Student O''Ne'
    :sid: '01001'
  - :name: \"St\\u00FCdent Two\"
    :sid: 1002
  :results:
    output: |
      :name: Nobody
  :history:
  - :id: 5
  :created_at: 2026-10-05 21:14:00.000000000 Z
submission_72:
  :submitters:
  - :name: Student Three
    :sid:
";
    let files: Files = &[
        ("export/submission_71/queens.py", RIGHT),
        ("export/submission_metadata.yml", metadata.as_bytes()),
    ];
    let expected = [
        "Student O'Ne|01001||queens.py|0|right",
        "Stüdent Two|1002||queens.py|0|right",
        "Student Three||||0|the hand-in has no .py file, and is empty",
    ];
    assert!(reads_as(files, DownloadLayout::Gradescope, &expected).identical().is_empty());
}

#[test]
fn github_classroom_by_username() {
    let files: Files = &[
        ("n-queens-submissions/n-queens-s-one/n_queens_sa.py", RIGHT),
        ("n-queens-submissions/n-queens-summer/README.md", b""),
    ];
    let expected = [
        "s-one|s-one||n_queens_sa.py|0|right",
        "summer|summer|||0|the hand-in has no .py file, only 1 other file",
    ];
    reads_as(files, DownloadLayout::GitHubClassroom, &expected);
}

#[test]
fn a_late_download_adds_to_the_first() {
    let first = zipped(&[("onestudent_1001_11_a.py", WRONG), ("twostudent_1002_12_a.py", WRONG)]);
    let folder = on_disk(&[("first.zip", &first), ("onestudent_LATE_1001_19_a-1.py", RIGHT)]);
    let paths =
        ["first.zip", "onestudent_LATE_1001_19_a-1.py"].map(|name| folder.path().join(name));
    let expected = ["twostudent|1002||a.py|0|wrong", "onestudent|1001|late|a.py|0|right"];
    assert_eq!(rows(&results_of(class_in(&paths))), expected);
}

#[test]
fn a_download_may_have_thousands_of_students() {
    let names: Vec<String> =
        (1000..4000).map(|id| format!("student_{id}_7{id}_queens.py")).collect();
    let files = each_holding(&names, RIGHT);
    let folder = on_disk(&[("download.zip", &zipped(&files))]);
    assert_eq!(class_in(&[folder.path().join("download.zip")]).hand_ins.len(), 3000);
}
