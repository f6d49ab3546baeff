//! Whole files of each kind that beginners hand in.

use rayon::prelude::*;

use super::*;

const FIND: &str = "def find(board):
    return [(r, c) for r in range(len(board)) for c in range(len(board)) if board[r][c]]";
const ATTACK: &str = "def attack(a, b):
    return a[0] == b[0] or a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])";

/// Returns each file's heading and text.
fn files(list: &str) -> Vec<(&str, String)> {
    let filled = |text: &str| {
        let text =
            text.replace("{PAIRS}", PAIRS).replace("{BY_N}", &PAIRS.replace("len(board)", "N"));
        text.replace("{FIND}", FIND).replace("{ATTACK}", ATTACK)
    };
    let files = list.split("\n=== ").skip(1).map(|file| file.split_once('\n').unwrap());
    files.map(|(heading, text)| (heading, filled(text))).collect()
}

/// Returns whether the text fits a pattern in which `*` stands for anything.
fn matches(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == text };
    text.strip_prefix(start).is_some_and(|text| {
        (0..=text.len()).filter_map(|at| text.get(at..)).any(|text| matches(rest, text))
    })
}

#[test]
fn a_right_checker_passes_whatever_else_its_file_does() {
    let files = files(include_str!("../../../tests/submissions/right.txt"));
    let rejected: Vec<String> = (files.par_iter().map(|(heading, text)| (heading, report(text))))
        .filter(|(_, report)| report.grade != ExamVerdict::Pass)
        .map(|(heading, report)| format!("{heading}: {}", report.diagnosis))
        .collect();
    assert!(files.len() > 25 && rejected.is_empty(), "{rejected:#?}");
}

#[test]
fn a_wrong_checker_is_told_what_is_true_of_it() {
    let files = files(include_str!("../../../tests/submissions/wrong.txt"));
    let surprise = |(heading, text): &(&str, String)| {
        let (expected, source) = text.split_once('\n').unwrap();
        let ExamReport { grade, diagnosis, score, .. } = report(source);
        let rubric = Rubric::out_of(10.0);
        let points = rubric.points(&score);
        let is_zero = points == 0.0 && rubric.held(&score).is_none();
        assert_eq!(is_zero, diagnosis.contains("not been written"), "{heading}");
        assert!(points <= 9.25, "{heading}");
        let is_expected = heading.starts_with(grade.name()) && matches(expected, &diagnosis);
        (!is_expected).then(|| format!("{heading} => {}: {diagnosis}", grade.name()))
    };
    let surprises: Vec<String> = files.par_iter().filter_map(surprise).collect();
    assert!(files.len() > 50 && surprises.is_empty(), "{surprises:#?}");
}

fn graded(name: &str, bytes: &[u8]) -> ExamReport {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    reports_on(folder.path()).remove(0)
}

#[test]
fn a_file_is_read_in_the_encoding_that_it_declares_or_marks() {
    let source = PAIRS.replace("queens", "größe");
    let latin1 = format!("# -*- coding: latin-1 -*-\n{source}");
    let latin1: Vec<u8> = latin1.chars().map(|c| c as u8).collect();
    let utf16: Vec<u8> =
        format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let stray = [b"# caf\xe9\n", PAIRS.as_bytes()].concat();
    for (name, bytes) in [("a.py", latin1), ("b.py.txt", utf16), ("c.PY", stray)] {
        assert_eq!(graded(name, &bytes).grade, ExamVerdict::Pass, "{name}");
    }
}

#[test]
fn a_notebook_runs_cell_by_cell_and_its_lines_are_counted_so() {
    let notebook = |checker: &str| {
        let cell = |kind, source| serde_json::json!({"cell_type": kind, "source": source});
        let cells = [
            cell("markdown", "My answer"),
            cell("code", "!pip install nothing\n%matplotlib inline\nprint(unknown)"),
            cell("code", "this is not Python"),
            cell("code", checker),
        ];
        graded("a.ipynb", serde_json::json!({"cells": cells}).to_string().as_bytes())
    };
    assert_eq!(notebook(&format!("%%time\n{PAIRS}")).grade, ExamVerdict::Pass);
    let raising = notebook("def check_board(board):\n    return board[9]");
    assert!(raising.findings[0].detail.ends_with("(line 2 of cell 3)"), "{raising:?}");
    assert!(graded("a.ipynb", b"{}").diagnosis.contains("not a readable notebook"));
}

#[test]
fn the_limit_on_a_notebook_counts_only_its_code() {
    let notebook = |kind: &str| {
        let filler = format!("# {}", "x".repeat(17 << 20));
        let cells = serde_json::json!([
            {"cell_type": kind, "source": filler},
            {"cell_type": "code", "source": PAIRS, "outputs": [{"data": {"image/png": filler}}]},
        ]);
        graded("a.ipynb", serde_json::json!({"cells": cells}).to_string().as_bytes())
    };
    assert_eq!(notebook("markdown").grade, ExamVerdict::Pass);
    assert!(notebook("code").diagnosis.ends_with("its code is larger than the limit of 4 MiB"));
}

#[test]
fn a_print_that_nobody_reads_still_fails_where_it_would() {
    let printing = |values: &str| {
        let print = format!("            print({values})\n            if r1 == r2");
        report(&edited(PAIRS, &[("            if r1 == r2", &print)]))
    };
    for (values, error) in [
        ("'at', (r1, board[r2][c2 + 1])", "IndexError"),
        ("f'{r1} {unknown}'", "NameError"),
        ("'row ' + r1", "TypeError"),
        ("'%d %d' % (r1, queens[0])", "TypeError"),
        ("'%s %s' % (r1,)", "TypeError"),
        ("'{} {}'.format(r1)", "IndexError"),
        ("f'{queens:3}'", "TypeError"),
        ("*r1", "TypeError"),
    ] {
        let report = printing(values);
        assert!(report.diagnosis.contains(error), "{values}: {report:?}");
    }
    let harmless = "f'{r1}', 'a' + str(c1), '%d %s' % (r2, queens), '{}'.format(c2), *queens";
    assert_eq!(printing(harmless).grade, ExamVerdict::Pass);
    assert_eq!(printing("board.pop()").grade, ExamVerdict::Fail);
}
