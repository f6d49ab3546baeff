//! Tests that `checkboard grade` does no harm: not to files, and not when it fails or is killed.

use std::fs;
use std::time::{Duration, Instant};

use super::*;

const PAIRS: &str = include_str!("../submissions/pairs.py");

/// Returns the contents of every file under a folder, by its path within it.
fn snapshot(folder: &Path) -> std::collections::BTreeMap<String, Vec<u8>> {
    let mut files = std::collections::BTreeMap::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inner = snapshot(&entry.path());
            files.extend(inner.into_iter().map(|(path, bytes)| (format!("{name}/{path}"), bytes)));
        } else {
            files.insert(name, fs::read(entry.path()).unwrap_or_default());
        }
    }
    files
}

#[test]
#[cfg(unix)]
fn a_fault_of_the_computer_gives_no_marks_and_keeps_the_report() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), PAIRS).unwrap();
    assert_eq!(run_in(folder.path(), "grade a.py --report out", "").status, 0);
    let earlier = snapshot(&folder.path().join("out"));

    let mut without_folder = command(folder.path(), "grade a.py --report out");
    without_folder.env("TMPDIR", folder.path().join("missing"));
    // A limit on the size of files stands in for a disk that fills once the run has begun.
    let mut without_room = Command::new("sh");
    let script = "trap '' XFSZ; ulimit -f 2; exec \"$0\" grade a.py --report out";
    without_room.args(["-c", script, env!("CARGO_BIN_EXE_checkboard")]).current_dir(&folder);
    for mut faulty in [without_folder, without_room] {
        let output = faulty.output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{stderr}");
        assert!(stderr.contains("fault of this computer") && output.stdout.is_empty(), "{stderr}");
        assert!(snapshot(&folder.path().join("out")) == earlier);
    }
}

#[test]
#[cfg(unix)]
fn a_killed_run_leaves_no_code_behind() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("temporary")).unwrap();
    fs::write(path("a.py"), "x = 'mine'").unwrap();
    fs::write(path("b.py"), "import signal\ndef check_board(b): signal.pause()").unwrap();
    let mut run = command(folder.path(), "grade a.py b.py --report out");
    let mut child = run.env("TMPDIR", path("temporary")).spawn().unwrap();
    let holds = |name: &str, text: &str| {
        snapshot(&path(name)).values().any(|bytes| String::from_utf8_lossy(bytes).contains(text))
    };
    let wait_until = |is_done: &dyn Fn() -> bool| {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !is_done() {
            assert!(Instant::now() < deadline);
            std::thread::sleep(Duration::from_millis(20));
        }
    };
    wait_until(&|| holds("temporary", "signal.pause") && holds("out", "mine"));
    child.kill().unwrap();
    child.wait().unwrap();
    wait_until(&|| snapshot(&path("temporary")).is_empty() && snapshot(&path("out")).is_empty());
}

fn class_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

const EXPORT: &str = "Student,ID,Lab (12)\nOne,1001,\nTwo,1002,\n";
const TWO_STUDENTS: [(&str, &str); 3] =
    [("one_1001_11_a.py", "x = 1"), ("two_1002_12_a.py", "x = 2"), ("export.csv", EXPORT)];

#[test]
fn a_report_replaces_no_file_of_the_teachers() {
    for name in ["grades.csv", "index.html", "gradebook.csv", "feedback/One_1001.html"] {
        let folder = class_of(&[TWO_STUDENTS[0], TWO_STUDENTS[2], (name, "mine")]);
        let before = snapshot(folder.path());
        let refused =
            run_in(folder.path(), "grade one_1001_11_a.py --report . --gradebook export.csv", "");
        assert!(
            refused.status == 2 && refused.stderr.contains("Checkboard did not write"),
            "{name}"
        );
        assert!(snapshot(folder.path()) == before, "{name}");
    }
}

#[test]
fn a_regrade_leaves_one_run_and_the_teachers_files() {
    for has_manifest in [true, false] {
        let folder = class_of(&TWO_STUDENTS);
        let out = folder.path().join("out");
        run_in(folder.path(), "grade . --report out --gradebook export.csv", "");
        if !has_manifest {
            fs::remove_file(out.join(".checkboard-report.json")).unwrap();
        }
        fs::write(out.join("feedback/notes.html"), "mine").unwrap();
        assert_eq!(run_in(folder.path(), "grade one_1001_11_a.py --report out", "").status, 1);
        let names: Vec<String> = snapshot(&out).into_keys().collect();
        let pages: Vec<&String> =
            names.iter().filter(|name| name.starts_with("feedback/")).collect();
        assert_eq!(pages, ["feedback/notes.html", "feedback/one_1001.html"]);
        assert!(!names.contains(&"gradebook.csv".into()), "{names:?}");
    }
}

#[test]
fn a_regrade_erases_no_change_to_its_own_files() {
    let folder = class_of(&TWO_STUDENTS);
    run_in(folder.path(), "grade . --report out", "");
    let grades = folder.path().join("out/grades.csv");
    let edited = fs::read_to_string(&grades).unwrap().replace("no,,10", "no,7,10");
    fs::write(&grades, &edited).unwrap();
    run_in(folder.path(), "grade . --report out", "")
        .is_refused_with("grades.csv has been changed");
    assert_eq!(fs::read_to_string(&grades).unwrap(), edited);
}
