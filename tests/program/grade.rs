//! Tests of `checkboard grade`, as a teacher runs it.

use std::fs;

use serde_json::json;

use super::*;

const PAIRS: &str = include_str!("../submissions/pairs.py");

fn write_zip(path: &Path, files: &[(&str, &[u8])]) {
    let mut zip = zip::ZipWriter::new(fs::File::create(path).unwrap());
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
}

fn picture(shade: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    png::Encoder::new(&mut bytes, 1, 1).write_header().unwrap().write_image_data(&[shade]).unwrap();
    bytes
}

fn without_rising_diagonals() -> String {
    PAIRS.replace(" or r1 + c1 == r2 + c2", "")
}

#[test]
fn each_submission_of_a_mixed_class_gets_its_own_row() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(
        path("a é.py"),
        format!("import copy\nf = copy.copy\n{}", without_rising_diagonals()),
    )
    .unwrap();
    fs::write(path("b.py"), "def check_board(board):\n    while True: pass\n").unwrap();
    fs::write(path("c.zip"), "not a zip").unwrap();
    fs::write(path("copy.py"), "raise SystemExit").unwrap();
    write_zip(
        &path("d.zip"),
        &[("hw/mine.py", PAIRS.as_bytes()), ("hw/1.png", &picture(1)), ("hw/2.png", &picture(2))],
    );
    write_zip(&path("e.zip"), &[("1.png", &picture(1))]);
    let graded = run_in(folder.path(), "grade . --json", "");
    let rows = graded.json()["submissions"].as_array().unwrap().clone();
    let verdicts: Vec<_> = rows.iter().map(|row| row["verdict"].as_str().unwrap()).collect();
    assert_eq!(
        (graded.status, verdicts),
        (1, vec!["fail", "timeout", "error", "error", "pass", "error"])
    );
    assert_eq!(
        (&rows[0]["diagnosis"], &rows[0]["points"]),
        (&json!("misses rising diagonals"), &json!(8.5))
    );
    assert_eq!(
        rows[0]["counterexample"],
        json!({"n": 4, "rows": [".Q..", "Q...", "....", "...."], "expected": false})
    );
    assert!(rows[0]["zip"].is_null() && rows[0]["student"].is_null());
    assert_eq!(rows[4]["zip"], json!({"has_py": true, "pictures": 2, "complete": true}));
    assert_eq!(rows[5]["zip"], json!({"has_py": false, "pictures": 1, "complete": false}));
    assert_eq!(run_in(folder.path(), "grade d.zip", "").status, 0);
}

#[test]
fn a_download_becomes_a_report_and_a_gradebook() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let wrong = without_rising_diagonals();
    let spaced = format!("# <b>Mine</b>\n\n{wrong}");
    let files: &[(&str, &[u8])] = &[
        ("=Stüdent <i>One_31_assignsubmission_file/<u>.py", wrong.as_bytes()),
        ("=Stüdent <i>One_31_assignsubmission_file/1.png", &picture(1)),
        ("Student Two_32_assignsubmission_file/a.py", spaced.as_bytes()),
        ("Student Three_33_assignsubmission_file/a.py", b"raise ValueError('<s>')"),
        ("notes.docx", b""),
    ];
    write_zip(&folder.path().join("class.zip"), files);
    let export = "Identifier,Full name,Grade,Maximum Grade\nParticipant 31,One,,20\nParticipant 34,Student Four,3,20\n";
    fs::write(folder.path().join("export.csv"), export).unwrap();
    let graded = run_in(
        folder.path(),
        "grade class.zip --report out --points 20 --gradebook export.csv --json",
        "",
    );
    let answer = graded.json();
    let first = &answer["submissions"][0];
    assert_eq!(first["student"], json!({"name": "=Stüdent <i>One", "id": "31", "late": false}));
    assert_eq!((&first["file"], &first["points"]), (&json!("<u>.py"), &json!(17.0)));
    assert_eq!(
        answer["ignored"],
        json!([{"path": Path::new("class.zip").join("notes.docx"), "why": "not a submission"}])
    );
    assert_eq!(answer["gradebook"]["absent"], json!(["Student Four (34)"]));
    assert_eq!(answer["gradebook"]["unmatched"].as_array().unwrap().len(), 2);
    assert_eq!(read("out/gradebook.csv"), export.replace("One,,", "One,17,"));
    assert!(read("out/grades.csv").starts_with("\u{feff}name,id,late,points,"));
    assert!(read("out/grades.csv").contains("\n'=Stüdent <i>One,31,no,17,20,fail,"));

    let page = read("out/index.html");
    let feedback = read("out/feedback/Stüdent-i-One_31.html");
    for text in [
        "The same code as 1 other",
        "# &lt;b&gt;Mine",
        "data:image/png",
        "&lt;s&gt;",
        "Student Four",
    ] {
        assert!(page.contains(text), "{text}");
    }
    assert!(
        ["<b>", "<i>", "<u>", "<s>"]
            .iter()
            .all(|tag| !page.contains(tag) && !feedback.contains(tag))
    );
    assert!(feedback.contains("misses rising diagonals") && feedback.contains("17 of 20"));
    assert!(["Student T", "same code", "class.zip"].iter().all(|text| !feedback.contains(text)));
    assert_eq!(fs::read_dir(folder.path().join("out")).unwrap().count(), 8);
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

#[test]
fn no_command_writes_over_an_input_or_a_submission() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("a.py", PAIRS),
        ("b.py", PAIRS),
        ("a.rar", "Rar!"),
        ("board.svg", "[1, 3, 0, 2]"),
        ("class/one/a.py", PAIRS),
        ("class/one/grades.csv", "mine"),
        ("class/feedback/a.py", PAIRS),
        ("out/gradebook.csv", "Identifier,Grade\nParticipant 1,"),
    ];
    for (name, text) in files {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), text).unwrap();
    }
    fs::hard_link(folder.path().join("b.py"), folder.path().join("link.csv")).unwrap();
    for (args, cause) in [
        ("grade --csv a.py b.py", "may be a submission"),
        ("grade --csv a.rar b.py", "may be a submission"),
        ("grade --report a.py b.py", "name of a folder"),
        ("grade b.py --csv link.csv", "which this command reads"),
        ("grade class --csv class/one/grades.csv", "part of a submission"),
        ("grade class --report class/one", "part of a submission"),
        ("grade class --report class/.", "part of a submission"),
        ("grade --report class/one class/feedback", "holds code"),
        ("grade b.py --report out --gradebook out/gradebook.csv", "which this command reads"),
        ("grade b.py --csv out/adjustments.csv", "marks by hand"),
        ("grade b.py --gradescope board.svg", "somebody’s work"),
        ("grade b.py --csv nowhere/grades.csv", "cannot write"),
        ("render board.svg -o ./board.svg", "which this command reads"),
        ("watch queens --from board.svg -o board.svg", "which this command reads"),
    ] {
        let refused = run_in(folder.path(), args, "");
        assert!(
            refused.status == 2 && refused.stderr.contains(cause),
            "{args}: {}",
            refused.stderr
        );
    }
    for (name, text) in files {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn a_report_among_the_submissions_is_not_graded_the_next_time() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), "x = 1").unwrap();
    for _ in 0..2 {
        let graded = run_in(folder.path(), "grade . --report marks --csv table.csv --json", "");
        assert_eq!((graded.status, graded.json()["submissions"].as_array().unwrap().len()), (1, 1));
    }
}

/// Makes a command whose `PATH` begins with a `bwrap` that fails as it does where it is blocked.
#[cfg(target_os = "linux")]
fn with_blocked_bubblewrap(folder: &Path, args: &str) -> Command {
    // Another process writes it, so that no thread here can hold it open while it is run.
    let script = "printf '#!/bin/sh\\necho \"bwrap: setting up uid map: Permission denied\" >&2; exit 1' >bwrap; chmod +x bwrap";
    assert!(
        Command::new("sh").args(["-c", script]).current_dir(folder).status().unwrap().success()
    );
    let mut command = command(folder, args);
    command.env("PATH", format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()));
    command
}

#[test]
#[cfg(target_os = "linux")]
fn a_lost_sandbox_is_explained_first_and_an_interrupted_run_changes_nothing() {
    use std::io::BufRead;

    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("a.py"), "x = 1").unwrap();
    run_in(folder.path(), "grade a.py --report out --csv table.csv", "");
    let outputs = || {
        ["out/index.html", "out/grades.csv", "table.csv"].map(|name| fs::read(path(name)).unwrap())
    };
    let earlier = outputs();

    let endless =
        format!("import signal\nopen({:?}, 'w')\ndef check_board(b): signal.pause()", path("ran"));
    fs::write(path("b.py"), endless).unwrap();
    let refused = finish(
        &mut with_blocked_bubblewrap(folder.path(), "grade b.py --report new --require-sandbox"),
        "",
    );
    refused.is_refused_with("setting up uid map: Permission denied");
    assert!(!path("ran").exists() && !path("new").exists() && !refused.stderr.contains("install"));

    let mut child =
        with_blocked_bubblewrap(folder.path(), "grade b.py --report out --csv table.csv")
            .spawn()
            .unwrap();
    let warning =
        std::io::BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert!(warning.contains("no sandbox") && warning.contains("uid map"), "{warning}");
    while !path("ran").exists() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    rustix::process::kill_process(
        rustix::process::Pid::from_child(&child),
        rustix::process::Signal::INT,
    )
    .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(2));
    assert!(outputs() == earlier && fs::read_dir(path("out")).unwrap().count() == 5);
}

#[test]
#[ignore = "needs a working bubblewrap; tests/run.sh runs it"]
fn the_sandbox_takes_a_python_by_a_relative_path() {
    let folder = tempfile::tempdir().unwrap();
    let made = Command::new("python3")
        .args(["-m", "venv", "--without-pip", "env"])
        .current_dir(&folder)
        .status();
    assert!(made.unwrap().success());
    fs::create_dir(folder.path().join("class")).unwrap();
    fs::write(folder.path().join("class/a.py"), PAIRS).unwrap();
    let graded = run_in(
        &folder.path().join("class"),
        "grade a.py --python ../env/bin/python --require-sandbox",
        "",
    );
    assert_eq!((graded.status, &graded.stderr[..]), (0, ""));
}

fn zipped_files(path: &Path) -> Vec<(String, String)> {
    let mut zip = zip::ZipArchive::new(fs::File::open(path).unwrap()).unwrap();
    let count = zip.len();
    let read = |index| {
        let file = zip.by_index(index).unwrap();
        let name = file.name().unwrap().to_string();
        (name, std::io::read_to_string(file).unwrap())
    };
    (0..count).map(read).collect()
}

#[test]
fn feedback_has_the_code_and_every_finding_but_no_path_and_goes_back_as_one_zip() {
    let folder = tempfile::tempdir().unwrap();
    let two_mistakes = without_rising_diagonals().replace("r1 == r2 or ", "");
    let files: &[(&str, &[u8])] = &[
        ("one_LATE_1001_11_a.py", two_mistakes.as_bytes()),
        ("Student_Two_32_assignsubmission_file/a.py", b"import nunpy\ncheck_board = nunpy.all"),
        ("397-255 - Student Three - Sep 24, 2026 926 PM/a.py", PAIRS.as_bytes()),
        ("397-255 - Student Three - Sep 24, 2026 926 PM/1.png", &picture(1)),
    ];
    write_zip(&folder.path().join("class.zip"), files);
    run_in(folder.path(), "grade class.zip --report out", "");
    let zipped = zipped_files(&folder.path().join("out/feedback.zip"));
    let [(third, right), (second, absent), (first, wrong)] = &zipped[..] else { panic!() };
    assert_eq!(first, "one_LATE_1001_11_feedback.txt");
    assert_eq!(second, "Student Two_32_assignsubmission_file_feedback.html");
    assert_eq!(third, "397-255 - Student Three - Sep 24, 2026 926 PM - feedback.html");

    let read = |name: &str| fs::read_to_string(folder.path().join("out").join(name)).unwrap();
    for feedback in [wrong, &read("feedback/one_1001.html")] {
        for text in ["misses rows", "misses rising diagonals", "def check_board", "Step through"] {
            assert!(feedback.contains(text), "{text}");
        }
    }
    assert!(absent.contains("the Python that ran it is python") && !absent.contains("bin/"));
    assert!([right, absent].iter().all(|page| !page.contains("Step through")));
    assert!(
        read("pictures.html").contains("Student Three")
            && read("index.html").contains("contact sheet")
    );
}

#[test]
fn gradescope_gets_a_test_for_each_part_and_only_plain_text() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("submission")).unwrap();
    let results_for = |files: &[(&str, &str)]| -> serde_json::Value {
        for (name, code) in files {
            fs::write(folder.path().join("submission").join(name), code).unwrap();
        }
        let run =
            run_in(folder.path(), "grade submission --gradescope results.json --points 20", "");
        assert_eq!(run.status, 1, "{}", run.stderr);
        serde_json::from_slice(&fs::read(folder.path().join("results.json")).unwrap()).unwrap()
    };
    let empty = results_for(&[]);
    assert!(
        empty["output"].as_str().unwrap().contains("held") && empty["extra_data"]["held"] == true
    );

    let with_slip = without_rising_diagonals().replace("    return True\n", "");
    let results = results_for(&[("a.py", &with_slip), ("old.py", "def check_board(b): pass")]);
    let tests = results["tests"].as_array().unwrap();
    let scores: Vec<f64> = tests.iter().map(|test| test["score"].as_f64().unwrap()).collect();
    assert_eq!(
        (&results["score"], scores),
        (&json!(14.0), vec![3.0, 3.0, 3.0, 0.0, 4.0, 4.0, -3.0])
    );
    assert!(results["output"].as_str().unwrap().contains("2. It misses rising diagonals."));
    assert!(tests.iter().chain([&results]).all(|part| part["output_format"] == "text"));

    let two = "grade submission/a.py submission/old.py --gradescope results.json";
    run_in(folder.path(), two, "").is_refused_with("for one submission");
}
