//! Plain folders and zips: whose each file is, and which one is run.

use std::cell::RefCell;

use super::downloads::*;
use super::*;
use crate::platform::native::files::read_code;
use crate::student::unpack;

/// Returns the one row of a student's zip.
fn alone(files: Files) -> ClassResults {
    let folder = on_disk(&[("one.zip", &zipped(files))]);
    let results = results_of(class_in(&[folder.path().join("one.zip")]));
    assert_eq!(results.rows.len(), 1, "{:?}", rows(&results));
    results
}

#[test]
fn students_folders_zips_and_files_side_by_side() {
    let one = picture(1);
    let two = picture(2);
    let notebook = serde_json::json!({"cells": [{"cell_type": "code", "source": str::from_utf8(RIGHT).unwrap()}]});
    let nested = zipped(&[("inner.zip", &zipped(&[("a.py", RIGHT)])), ("1.png", &one)]);
    let files: Files = &[
        ("five.rar", b"Rar!"),
        ("four/1.png", &one),
        ("notes.docx", b"PK"),
        ("one/n_queens_sa.py", BLANK),
        ("one/queens_final.py", RIGHT),
        ("one/shots/1.png", &one),
        ("one/shots/2.png", &two),
        ("seven.py", WRONG),
        ("seven_1.png", &one),
        ("six.ipynb", &notebook.to_string().into_bytes()),
        ("three.zip", &nested),
        ("two.zip", &zipped(&[("a.py", WRONG)])),
        ("two/a.py", WRONG),
    ];
    let expected = [
        "five||||0|five.rar cannot be opened: only a .zip can, so unpack it first",
        "four||||1|the hand-in has no .py file, only 1 picture",
        "one|||queens_final.py|2|right",
        "seven|||seven.py|1|wrong",
        "six|||six.ipynb|-|right",
        "three|||a.py|1|right",
        "two|||two/a.py|0|wrong",
    ];
    assert_eq!(ignored(&reads_as(files, DownloadLayout::Plain, &expected)), ["notes.docx"]);
}

#[test]
fn sections_of_loose_files_keep_a_row_for_each() {
    let files: Files = &[
        ("section1/s01.py", RIGHT),
        ("section1/s02.py", WRONG),
        ("section2/s03.py", RIGHT),
        ("section2/s04.py", BLANK),
    ];
    let expected = [
        "s01|||s01.py|-|right",
        "s02|||s02.py|-|wrong",
        "s03|||s03.py|-|right",
        "s04|||s04.py|-|wrong",
    ];
    let results = reads_as(files, DownloadLayout::Plain, &expected);
    assert!(results.rows.iter().all(|row| row.student.is_none()));
    assert_eq!(results.identical(), [[0, 2]]);
}

#[test]
fn a_few_named_files_are_one_students_only_beside_other_students() {
    let versions = ["one/naive.py", "one/fast.py", "one/clever.py"].map(|name| (name, RIGHT));
    let count = |files: Files| class_in(&[on_disk(files).path().into()]).hand_ins.len();
    assert_eq!(count(&versions), 3);
    assert_eq!(count(&[&versions[..], &[("two/a.py", WRONG)]].concat()), 2);
}

#[test]
fn no_word_in_a_students_name_has_a_meaning() {
    for names in [["summer", "ann"], ["final", "may"], ["section 1", "copy"]] {
        let [first, second] = names;
        let with_versions = |name| ["naive.py", "fast.py"].map(|file| format!("{name}/{file}"));
        let beside_one_file = [&with_versions(first)[..], &[format!("{second}/a.py")]].concat();
        let both_with_versions = [with_versions(first), with_versions(second)].concat();
        for files in [beside_one_file, both_with_versions] {
            let folder = on_disk(&each_holding(&files, RIGHT));
            let each_named = names.map(|name| folder.path().join(name));
            for paths in [&[folder.path().into()], &each_named[..]] {
                let class = class_in(paths);
                let mut found: Vec<&str> = class.hand_ins.iter().map(FoundHandIn::name).collect();
                found.sort_by_key(|&name| name != first);
                assert_eq!(found, names);
            }
        }
    }
}

#[test]
fn a_loose_picture_goes_to_the_file_that_it_is_named_after() {
    let image = picture(1);
    let files: Files = &[
        ("queens_ann.py", RIGHT),
        ("queens_bo.py", RIGHT),
        ("queens_bo_2.py", RIGHT),
        ("ann-1.png", &image),
        ("queens_bo_2.png", &image),
        ("queens.png", &image),
    ];
    let folder = on_disk(files);
    let results = results_of(class_in(&[folder.path().into()]));
    let pictures = results.rows.iter().map(|row| row.deliverables.map(|found| found.pictures));
    assert_eq!(pictures.collect::<Vec<_>>(), [Some(1), None, Some(1)]);
    assert_eq!(ignored(&results), ["queens.png"]);
}

#[test]
fn a_classmates_file_is_never_a_helper() {
    let folder = on_disk(&[
        ("a.py", b"import copy, b\ndef check_board(board): return 1"),
        ("b.py", RIGHT),
        ("c.py", HELPED),
        ("copy.py", HELPER),
        ("cs1lib.py", b""),
        ("d.py", b"import e"),
        ("e.py", b"import d"),
        ("helpers.py", HELPER),
    ]);
    let results = results_of(class_in(&[folder.path().into()]));
    let verdicts = results.rows.iter().map(|row| format!("{} {}", row.name, row.report.diagnosis));
    assert_eq!(
        verdicts.collect::<Vec<_>>(),
        ["a wrong", "b right", "c right", "copy right", "d wrong", "e wrong"]
    );
    assert_eq!(ignored(&results), ["cs1lib.py", "helpers.py"]);
    assert_eq!(rows(&results_of(class_in(&[folder.path().join("c.py")]))), ["c|||c.py|-|right"]);
}

/// Returns the sorted paths of the code that the grader gives to the exam of the only hand-in.
fn paths_given_to_the_exam(path: &Path) -> Vec<PathBuf> {
    let given = RefCell::new(Vec::new());
    let run_exam = |code: Submission| {
        given.replace(sorted_paths(code));
        Ok(ExamReport::error("untested"))
    };
    assert_eq!(grade_class(&class_in(&[path.into()]), &run_exam).len(), 1);
    given.into_inner()
}

fn sorted_paths(code: Submission) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = code.files.into_iter().map(|(path, _)| path).collect();
    paths.sort();
    paths
}

#[test]
fn the_window_and_the_grader_follow_imports_to_the_same_files() {
    let folder = on_disk(&[
        ("ann.py", b"import cs1lib, first\nfrom tools.lines import f\ndef check_board(b): f(b)"),
        ("cs1lib.py", b"import unused"),
        ("first.py", b"import ann; import second"),
        ("second.py", b"import first, missing"),
        ("third.py", b""),
        ("tools/__init__.py", b""),
        ("tools/lines.py", b"from . import rows"),
        ("tools/rows.py", b"import third"),
        ("unused.py", b""),
    ]);
    let main = folder.path().join("ann.py");
    let in_window = sorted_paths(read_code(&main).unwrap());
    let expected = [
        "ann.py",
        "first.py",
        "second.py",
        "third.py",
        "tools/__init__.py",
        "tools/lines.py",
        "tools/rows.py",
    ];
    assert_eq!(in_window, expected.map(PathBuf::from));
    assert_eq!(paths_given_to_the_exam(&main), in_window);
}

#[test]
fn the_window_and_the_grader_leave_out_the_same_virtual_environments() {
    let zip = zipped(&[
        ("hw/env/bin/tool.py", HELPER),
        ("hw/env/pyvenv.cfg", b""),
        ("hw/own/helpers.py", HELPER),
        ("hw/own/lib/installed.py", HELPER),
        ("hw/own/pyvenv.cfg", b""),
        ("hw/queens.py", RIGHT),
    ]);
    let folder = on_disk(&[("ann.zip", &zip)]);
    let path = folder.path().join("ann.zip");
    let expected = ["hw/own/helpers.py", "hw/queens.py"];
    assert_eq!(sorted_paths(read_code(&path).unwrap()), expected.map(PathBuf::from));
    assert_eq!(
        paths_given_to_the_exam(&path),
        expected.map(|file| Path::new("ann.zip").join(file))
    );
}

#[test]
fn the_best_of_several_definitions_is_graded_and_the_window_opens_a_written_one() {
    let files: Files = &[
        ("a.py", b"# def check_board(board): is in queens.py"),
        ("n_queens_sa.py", BLANK),
        ("old/queens.py", RIGHT),
        ("queens - Copy.py", WRONG),
        ("queens.py", WRONG),
    ];
    let results = alone(files);
    assert_eq!(rows(&results), ["one|||old/queens.py|0|right"]);
    let note = "4 files define check_board. Each was tested, and the best was graded: \
                old/queens.py (pass), over queens.py (fail), queens - Copy.py (fail), n_queens_sa.py (fail).";
    assert_eq!(results.rows[0].notes, [note]);
    assert_eq!(unpack(std::io::Cursor::new(zipped(files))).unwrap().name(), "queens.py");
}

#[test]
fn limits_count_only_what_is_used() {
    let names: Vec<String> = (0..3000)
        .flat_map(|i| [format!("hw/.venv/{i}.py"), format!("hw/tools/bin/{i}.py")])
        .collect();
    let gif = vec![0; 101 << 20];
    let mut files = each_holding(&names, WRONG);
    files.extend([
        ("hw/tools/pyvenv.cfg", &b""[..]),
        ("hw/queens.py", RIGHT),
        ("hw/film.mov", &gif),
    ]);
    assert_eq!(rows(&alone(&files)), ["one|||queens.py|0|right"]);
    assert_eq!(unpack(std::io::Cursor::new(zipped(&files))).unwrap().files.len(), 1);
}

#[test]
fn what_passes_a_limit_is_one_row_that_names_it() {
    let refusal = |files: Files| alone(files).rows.remove(0).report.diagnosis;
    let spaces = vec![b' '; 4 << 20];
    assert!(refusal(&[("../escape.py", RIGHT), ("a.py", RIGHT)]).contains("leads outside"));
    assert!(refusal(&[("big.py", &[&spaces, RIGHT].concat())]).contains("4 MiB"));
    assert!(
        refusal(&["a.py", "b.py", "c.py", "d.py", "e.py"].map(|name| (name, &spaces[..])))
            .contains("16 MiB")
    );
    let deep = (0..9).fold(zipped(&[("a.py", RIGHT)]), |inner, _| zipped(&[("a.zip", &inner)]));
    assert!(refusal(&[("a.zip", &deep)]).contains("nested more than 5 deep"));
    let names: Vec<String> = (0..16).map(|number| format!("{number}.zip")).collect();
    let wider = |inner: Vec<u8>, _| zipped(&each_holding(&names, &inner));
    assert!(refusal(&[("a.zip", &(0..3).fold(zipped(&[]), wider))]).contains("40 zips"));
    assert!(refusal(&[(&("a/".repeat(5000) + "a.py"), RIGHT)]).contains("40 folders deep"));
}

#[test]
fn pictures_must_be_images_and_differ() {
    let image = picture(1);
    let files: Files = &[
        ("a.py", RIGHT),
        ("1.jpg", &image),
        ("2.png", &image),
        ("3.png", b"not one"),
        ("4.png", &image[..30]),
        ("5.bmp", &[b"BM", &[b'x'; 60][..]].concat()),
    ];
    let results = alone(files);
    assert_eq!(rows(&results), ["one|||a.py|1|right"]);
    assert_eq!(ignored(&results), ["2.png", "3.png", "4.png", "5.bmp"]);
}

#[test]
fn names_in_cp437_are_decoded() {
    let mut zip = zipped(&[("St#dent One_31_assignsubmission_file/a.py", RIGHT)]);
    for at in 0..zip.len() - 4 {
        if zip[at..].starts_with(b"St#d") {
            zip[at + 2] = 0x81;
        }
    }
    let folder = on_disk(&[("download.zip", &zip)]);
    assert_eq!(
        rows(&results_of(class_in(&[folder.path().into()]))),
        ["Stüdent One|31||a.py|0|right"]
    );
}

#[test]
#[cfg(unix)]
fn links_are_followed_or_reported() {
    let folder = on_disk(&[("elsewhere/a.py", RIGHT), ("class/three/a.py", WRONG)]);
    for (link, target) in
        [("one", "../elsewhere"), ("two.py", "gone.py"), ("three/up", ".."), ("three/root", "/")]
    {
        std::os::unix::fs::symlink(target, folder.path().join("class").join(link)).unwrap();
    }
    let results = results_of(class_in(&[folder.path().join("class")]));
    let expected = [
        "one|||a.py|0|right",
        "three|||a.py|0|wrong",
        "two||||0|two.py is a link that leads nowhere",
    ];
    assert_eq!(rows(&results), expected);
    assert_eq!(results.rows[1].notes[1], "up is a link back to a folder that holds it.");
}

#[test]
fn naming_each_students_folder_gives_the_rows_of_the_class() {
    let folder = on_disk(&[
        ("one/a.py", WRONG),
        ("one/b.py", RIGHT),
        ("two/queens.py", RIGHT),
        ("two/screenshots/1.png", &picture(1)),
    ]);
    let named = |names: &[&str]| {
        let paths: Vec<PathBuf> = names.iter().map(|name| folder.path().join(name)).collect();
        rows(&results_of(class_in(&paths)))
    };
    assert_eq!(named(&["one", "two"]), named(&[""]));
    assert_eq!(named(&["two"]), ["queens|||queens.py|1|right"]);
}
