//! Tests of the whole grader. Those in this file run real checkers in Python.

mod doubts;
mod downloads;
mod folders;
mod gradebooks;
mod kinds;
mod machines;
mod planted;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::find::DownloadLayout;
use super::*;
use crate::platform::native::python::{Python, examine};
use crate::rules::{Puzzle, naive};
use crate::search::Progress;
use crate::student::{ExamReport, ExamVerdict, Rubric, SUITE, Submission};

const STARTER: &str = include_str!("../../../tests/submissions/starter.py");
const PAIRS: &str = include_str!("../../../tests/submissions/pairs.py");

/// Replaces each old text, which must be there, by its new one.
fn edited(source: &str, edits: &[(&str, &str)]) -> String {
    let mut source = source.to_owned();
    for (old, new) in edits {
        assert!(source.contains(old), "{old}");
        source = source.replace(old, new);
    }
    source
}

fn report_with(python: &Python, source: &str, timeout: u64) -> ExamReport {
    let submission = Submission::of_file("é x.py".into(), source.into()).unwrap();
    examine(python, submission.into(), Duration::from_secs(timeout), Progress::NEVER_STOPS).unwrap()
}

fn report(source: &str) -> ExamReport {
    report_with(&Python::find(None).unwrap(), source, 300)
}

/// Returns the report on each submission at `path`.
pub(crate) fn reports_on(path: &Path) -> Vec<ExamReport> {
    let python = Python::find(None).unwrap();
    let test = |code: Submission| {
        examine(&python, code.into(), Duration::from_secs(300), Progress::NEVER_STOPS)
    };
    let class = find_hand_ins(&[path.into()], &HashSet::new(), &|_| false).unwrap();
    grade_class(&class, &test).into_iter().map(|row| row.report).collect()
}

/// Returns the page of a report on the one submission at `path`, whose code is not run.
pub(crate) fn report_page_on(path: &Path) -> String {
    let folder = tempfile::tempdir().unwrap();
    let class = downloads::class_in(&[path.into()]);
    let report = ReportFolder::begin(folder.path(), 1, false).unwrap();
    let run_exam = |_| Ok(ExamReport::error("was not run"));
    grade_hand_in(0, &class.hand_ins[0], &run_exam, &Rubric::out_of(10.0), Some(&report)).unwrap();
    report.finish(&downloads::results_of(class), None).unwrap();
    fs::read_to_string(folder.path().join(report_files::CLASS_PAGE)).unwrap()
}

fn grade_class(class: &Class, run_exam: &RunExam) -> Vec<MarkedHandIn> {
    let hand_ins = class.hand_ins.iter().enumerate();
    hand_ins
        .map(|(index, hand_in)| {
            grade_hand_in(index, hand_in, run_exam, &Rubric::out_of(10.0), None).unwrap()
        })
        .collect()
}

#[test]
fn the_suite_has_right_answers_and_every_small_board() {
    let suite = &*SUITE;
    for case in suite {
        assert_eq!(case.is_safe, naive::faults(Puzzle::Queens.into(), &case.board()) == 0);
    }
    let count =
        |n, queens| suite.iter().filter(|case| (case.n, case.queens.len()) == (n, queens)).count();
    assert_eq!([0, 1, 2, 3].map(|queens| count(4, queens)), [1, 16, 120, 560]);
    assert_eq!([5, 6, 7, 8].map(|n| count(n, 2)), [300, 630, 1176, 2016]);
    assert!(
        [4, 8, 15, 20]
            .iter()
            .all(|&n| suite.iter().any(|c| c.is_safe && c.queens.len() == n && c.n == n))
    );
}

#[test]
fn correct_checkers_pass_in_any_style() {
    let own_test = "assert check_board([[False] * 4 for _ in range(4)])\nset_clear_color";
    for source in [
        STARTER.into(),
        PAIRS.into(),
        format!("\u{feff}{}", STARTER.replace('\n', "\r\n")),
        edited(
            STARTER,
            &[
                ("N = 4", "N = int(input('Size? '))"),
                ("    for row in range(N):", "    print('true', board)\n    for row in range(N):"),
            ],
        ),
        edited(STARTER, &[("N = 4", "N = SIZE = 8"), ("range(N):", "range(SIZE):")]),
        edited(STARTER, &[("N = 4", "N, SPARE = 4, 0"), ("set_clear_color", own_test)])
            + "raise SystemExit\n",
        edited(
            PAIRS,
            &[
                ("return False", "return None"),
                ("return True", "return 'yes'"),
                ("len(board)", "N"),
            ],
        ),
        edited(
            STARTER,
            &[(
                "            if board[row][col] and is_attacked(board, row, col):\n                return False",
                "            was, board[row][col] = board[row][col], False\n            hit = was and is_attacked(board, row, col)\n            board[row][col] = was\n            if hit:\n                return 0",
            )],
        ),
    ] {
        let report = report(&source);
        assert_eq!(report.grade, ExamVerdict::Pass, "{}\n{source}", report.diagnosis);
    }
}

/// Checks that the edited source fails with only the expected findings, and that its smallest wrong
/// board has this size and this many queens.
#[track_caller]
fn assert_diagnosed(
    source: &str,
    (old, new): (&str, &str),
    expected: &str,
    n: usize,
    queens: usize,
) {
    let report = report(&edited(source, &[(old, new)]));
    let ExamReport { grade, diagnosis, .. } = &report;
    assert!(diagnosis.contains(expected), "{diagnosis}");
    assert_eq!(diagnosis.matches("; ").count(), expected.matches("; ").count(), "{diagnosis}");
    let case = report.counterexample().expect(diagnosis);
    assert_eq!((*grade, case.n, case.queens.len()), (ExamVerdict::Fail, n, queens), "{diagnosis}");
}

#[test]
fn a_missing_or_short_line_is_named_with_its_smallest_board() {
    assert_diagnosed(PAIRS, ("r1 == r2 or ", ""), "misses rows", 4, 2);
    assert_diagnosed(PAIRS, ("c1 == c2 or ", ""), "misses columns", 4, 2);
    assert_diagnosed(PAIRS, ("r1 - c1 == r2 - c2 or ", ""), "misses falling diagonals", 4, 2);
    assert_diagnosed(PAIRS, (" or r1 + c1 == r2 + c2", ""), "misses rising diagonals", 4, 2);
    assert_diagnosed(STARTER, ("while 0", "if 0"), "only at adjacent squares", 4, 2);

    let diagonals = "r1 - c1 == r2 - c2 or r1 + c1 == r2 + c2";
    let adjacent = "abs(r1 - r2) == abs(c1 - c2) == 1";
    let longest = "(r1 == c1 and r2 == c2) or r1 + c1 == r2 + c2 == n - 1";
    assert_diagnosed(PAIRS, (diagonals, adjacent), "only at adjacent squares", 4, 2);
    assert_diagnosed(PAIRS, (diagonals, longest), "checks only the longest of the", 4, 2);
    let mirrored = ("r1 - c1 == r2 - c2", "abs(r1 - c1) == abs(r2 - c2)");
    assert_diagnosed(PAIRS, mirrored, "abs(r - c)", 4, 2);
}

#[test]
fn a_wrong_bound_is_named_with_its_smallest_board() {
    let bounds = "0 <= r <= LAST and 0 <= c <= LAST";
    for (wrong_bounds, expected) in [
        ("0 <= r < LAST and 0 <= c < LAST", "by a queen in the last row; misses some"),
        ("0 <= r <= LAST and 0 < c <= LAST", "always with a queen in column 0"),
        ("r <= LAST and c <= LAST", "negative indices wrap"),
    ] {
        assert_diagnosed(STARTER, (bounds, wrong_bounds), expected, 4, 2);
    }
    assert_diagnosed(PAIRS, ("i + 1 :", "i:"), "a queen with itself", 4, 1);
    assert_diagnosed(PAIRS, ("i + 1 :", "i + 1 : i + 2"), "only consecutive queens", 4, 3);
    assert_diagnosed(PAIRS, ("len(board)", "4"), "4 were hard-coded", 5, 2);
    assert_diagnosed(PAIRS, ("len(board)", "min(8, len(board))"), "8 were hard-coded", 9, 2);
}

#[test]
fn a_wrong_return_is_named_with_its_smallest_board() {
    let repeated = ("    return True", "        return True\n    return True");
    assert_diagnosed(PAIRS, repeated, "return inside the loop", 4, 3);
    let indented = ("False\n    return True", "False\n        return True");
    assert_diagnosed(STARTER, indented, "return inside the loop", 4, 2);
    assert_diagnosed(PAIRS, ("return True", "return len(queens) == n"), "requires N queens", 4, 0);
    assert_diagnosed(PAIRS, ("    return True\n", ""), "returns None", 4, 0);
}

#[test]
fn a_misused_board_is_named_with_its_smallest_board() {
    let changed = ("    for i,", "    board[0][0] = False\n    for i,");
    assert_diagnosed(PAIRS, changed, "changes the board", 4, 1);
    let global = ("def check_board(board):", "def check_board(unused):\n    board = board_lol");
    assert_diagnosed(STARTER, global, "global board", 4, 2);
}

#[test]
fn a_broken_submission_becomes_a_report() {
    let in_body = |code: &str| format!("import os, sys\ndef check_board(board):\n    {code}\n");
    for (source, diagnosis) in [
        ("def check_board(board)\n    pass".into(), "SyntaxError"),
        ("x = 1".into(), "no function check_board"),
        ("import sys\nsys.exit(0)".into(), "calls exit (line 2)"),
        (in_body("return 1 // 0"), "(line 3)"),
        (in_body("sys.exit()"), "calls exit"),
        (in_body("os._exit(0)"), "exits"),
        (in_body("while True: print('x' * 1000)"), "prints without end"),
        (in_body("raise ValueError('\\x1b[2J')"), "ValueError:  [2J"),
        (edited(PAIRS, &[("len(board)", "8")]), "8 were hard-coded: on 4×4 it raises IndexError"),
    ] {
        let report = report(&source);
        assert!(
            report.grade == ExamVerdict::Error && report.diagnosis.contains(diagnosis),
            "{source}: {report:?}"
        );
    }
    if cfg!(target_os = "linux") {
        assert!(report(&in_body("return bytearray(2 << 30)")).diagnosis.contains("out of memory"));
    }
    let python = Python::find(None).unwrap();
    for source in ["while True: pass".into(), in_body("while True: pass")] {
        assert_eq!(report_with(&python, &source, 1).grade, ExamVerdict::Timeout);
    }
}

#[test]
fn a_slow_checker_is_told_from_an_endless_one() {
    let slow = edited(
        PAIRS,
        &[(
            "    n = ",
            "    import time; end = time.process_time() + 0.002\n    while time.process_time() < end: pass\n    n = ",
        )],
    );
    let report = report_with(&Python::find(None).unwrap(), &slow, 5);
    assert!(
        report.grade == ExamVerdict::Timeout && report.diagnosis.contains("right on the first"),
        "{report:?}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_is_left_behind() {
    let folder = tempfile::tempdir().unwrap();
    let pid_file = folder.path().join("pid");
    let daemon = format!(
        "import os, signal\nif os.fork() == 0:\n    os.setsid()\n    open({pid_file:?}, 'w').write(str(os.getpid()))\n    signal.pause()\nwhile not os.path.exists({pid_file:?}) or not open({pid_file:?}).read(): pass\n"
    );
    assert_eq!(report(&daemon).grade, ExamVerdict::Error);
    assert!(!Path::new("/proc").join(fs::read_to_string(pid_file).unwrap()).exists());
}

#[test]
#[ignore = "needs a working bubblewrap; tests/run.sh runs it"]
fn the_sandbox_hides_files_and_the_network() {
    let folder = tempfile::tempdir().unwrap();
    let secret = folder.path().join("other_student.py");
    fs::write(&secret, PAIRS).unwrap();
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = server.local_addr().unwrap().port();
    let open = Python::find(None).unwrap();
    let sandboxed = open.sandboxed().expect("bubblewrap should work");
    // A file that cannot be opened at the top level is forgiven, so the function does it.
    let attempting = |attempt: &str| {
        edited(
            PAIRS,
            &[(
                "    n = ",
                &format!("    if len(board) == 20 and not any(board[0]): {attempt}\n    n = "),
            )],
        )
    };
    for attempt in [
        format!("open({secret:?}).read()"),
        format!("open({:?}, 'w')", folder.path().join("new")),
        format!("import socket; socket.create_connection(('127.0.0.1', {port}))"),
    ] {
        let source = attempting(&attempt);
        assert_eq!(report_with(&open, &source, 300).grade, ExamVerdict::Pass, "{attempt}");
        assert_eq!(report_with(&sandboxed, &source, 300).grade, ExamVerdict::Error, "{attempt}");
    }
    let only_scratch = "import os; open('notes', 'w'); open(__file__ + '.log', 'w'); assert not any(os.access(p, os.W_OK) for p in ['/', '/given', '/dev/shm', '/usr/lib'])";
    assert_eq!(report_with(&sandboxed, &attempting(only_scratch), 300).grade, ExamVerdict::Pass);
}

#[test]
#[ignore = "needs a working bubblewrap; tests/run.sh runs it"]
fn the_sandbox_caps_processes_and_space() {
    let sandboxed = Python::find(None).unwrap().sandboxed().unwrap();
    for (greed, causes) in [
        (
            "for i in range(300): os.fork() or pause(60); pause(0.005)",
            ["32 processes", "ValueError: 2"],
        ),
        (
            "for i in range(50): open(str(i), 'wb').write(bytes(8 << 20)); pause(0.02)",
            ["64 MiB", "ValueError: 8 "],
        ),
        ("for i in range(30000): open(str(i), 'w'); i % 100 or pause(0.005)", ["10,000 files"; 2]),
    ] {
        let source = format!(
            "import os, threading\npause = threading.Event().wait\n{greed}\ndef check_board(board): raise ValueError(i)\n"
        );
        let diagnosis = report_with(&sandboxed, &source, 300).diagnosis;
        assert!(causes.iter().any(|cause| diagnosis.contains(cause)), "{greed}: {diagnosis}");
    }
}

#[test]
#[ignore = "needs a working bubblewrap; tests/run.sh runs it"]
fn the_sandbox_does_not_turn_a_crash_into_a_timeout() {
    let sandboxed = Python::find(None).unwrap().sandboxed().unwrap();
    for crash in ["os._exit(3)", "os.abort()", "os.fork() and os._exit(0); Event().wait()"] {
        let source =
            format!("import os\nfrom threading import Event\ndef check_board(board): {crash}\n");
        let report = report_with(&sandboxed, &source, 60);
        assert_eq!(report.diagnosis, "exits or crashes Python", "{crash}");
    }
}

#[test]
fn helpers_come_along_and_get_the_same_n() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("ann.py", &format!("import config\n{}", edited(PAIRS, &[("len(board)", "config.SIDE")])));
    write("config.py", "N = 4\nSIDE = N\n");
    write("bob.py", PAIRS);
    write("copycat.py", "from bob import check_board\n");
    write("cs1lib.py", "raise ImportError\n");
    let grades = reports_on(folder.path()).into_iter().map(|report| report.grade);
    assert_eq!(
        grades.collect::<Vec<_>>(),
        [ExamVerdict::Pass, ExamVerdict::Pass, ExamVerdict::Error]
    );
}

#[test]
fn a_helper_may_have_the_name_of_one_of_pythons_modules() {
    let python = Python::find(None).unwrap();
    let (python, python_modules) = python.prepare_for_class().unwrap();
    let run_exam = |code: Submission| {
        examine(&python, code.into(), Duration::from_secs(300), Progress::NEVER_STOPS)
    };
    for name in ["queue", "json"] {
        let folder = tempfile::tempdir().unwrap();
        let main = folder.path().join("ann.py");
        let source = format!("import {name}\ndef check_board(b): return {name}.is_safe(b)");
        fs::write(&main, source).unwrap();
        let helper = edited(PAIRS, &[("check_board", "is_safe")]);
        fs::write(folder.path().join(format!("{name}.py")), helper).unwrap();
        for path in [main, folder.path().into()] {
            let rows = grade_class(
                &find_hand_ins(&[path], &python_modules, &|_| false).unwrap(),
                &run_exam,
            );
            assert!(rows.len() == 1 && rows[0].report.grade == ExamVerdict::Pass, "{name}");
        }
    }
}
