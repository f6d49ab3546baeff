//! `watch --program`, and the starter of its exercise.

use std::fs;

use serde_json::json;

use super::*;

/// This search for queens keeps them out of each other's columns, and looks at nothing else.
const COLUMNS_ONLY: &str = "\
def place(cols):
    if len(cols) == 4:
        print(cols)
    for col in range(4):
        if col not in cols:
            place(cols + [col])
place([])
";

fn watch(source: &str, flags: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.py"), source).unwrap();
    run_in(folder.path(), &format!("watch {flags} --program mine.py"), "")
}

#[test]
fn a_stated_reading_gets_a_verdict_and_a_guessed_one_does_not() {
    let stated = watch(COLUMNS_ONLY, "queens -n 4 --board cols --json");
    let text = "It went deeper from an illegal board. In call 3, the queens on (0, 0) and (1, 1) attack \
        each other. Line 6 calls again from that board.";
    // There are 1 + 4 + 12 + 24 + 24 ways to choose up to four different columns in order.
    let expected = json!({
        "n": 4, "calls": 65, "complete": true, "solutions": 2, "board": "cols", "symbols": null,
        "guessed": false, "fault": {"kind": "conflict", "call": 3, "line": 6, "text": text},
    });
    assert_eq!((stated.json(), stated.status), (expected.clone(), 1));
    let with_comment = format!("{COLUMNS_ONLY}# checkboard search: queens size=4 board=cols");
    assert_eq!(watch(&with_comment, "queens --json").json(), expected);

    for flags in ["queens --json", "queens --board cols --json", "queens -n 4 --json"] {
        let guessed = watch(COLUMNS_ONLY, flags);
        let report = guessed.json();
        assert!(
            report["guessed"] == true && report["fault"].is_null() && report["solutions"].is_null()
        );
        assert!(guessed.stderr.contains("add: -n 4 --board cols"), "{}", guessed.stderr);
    }
}

#[test]
fn a_program_with_no_board_to_show_is_refused_with_the_cause() {
    let starter = run("starter diagonals", "").stdout;
    for (source, flags, cause) in [
        (starter.as_str(), "diagonals", "No function calls itself yet"),
        ("def f(k): return k and f(k - 1)\nf(3)", "queens", "No variable is a board"),
        ("def f(k): f(k)", "queens", "without calling “f”"),
        ("def f(k) f(k)", "queens", "Python cannot read line 1"),
        (COLUMNS_ONLY, "queens -n 4 --board col", "The board could be cols"),
        (
            COLUMNS_ONLY,
            "queens -n 5 --board cols",
            "given as 5, but “cols” looks like a board of size 4",
        ),
        (COLUMNS_ONLY, "knights", "is for queens and diagonals"),
        (COLUMNS_ONLY, "queens --symbols=1,2", "--symbols is for diagonals"),
        (COLUMNS_ONLY, "queens --pruning", "cannot be used with"),
    ] {
        watch(source, flags).is_refused_with(cause);
    }
}
