//! Hand-ins whose attempt or code is in doubt, and so are held.

use super::downloads::*;

/// Returns the mark of the only student, or why it is held.
#[track_caller]
fn outcome(files: Files) -> String {
    let folder = on_disk(files);
    let results = results_of(class_in(&[folder.path().into()]));
    let [row] = &results.rows[..] else { panic!("{:?}", rows(&results)) };
    row.held().map_or(row.mark_in_words(), String::from)
}

/// Returns the outcome of some uploads to Brightspace, each with its date and its name.
fn uploads(files: &[(&str, &str, &[u8])]) -> String {
    let names: Vec<String> = files
        .iter()
        .map(|(date, name, _)| format!("1-2 - Student One - {date} - {name}"))
        .collect();
    let contents = files.iter().map(|(_, _, bytes)| *bytes);
    outcome(&names.iter().map(String::as_str).zip(contents).collect::<Vec<_>>())
}

const EARLIER: &str = "Sep 24, 2026 926 PM";
const LATER: &str = "Sep 24, 2026 927 PM";

#[test]
fn an_unknown_order_matters_only_if_the_marks_differ() {
    let (september, october) = ("30 september 2026 2126", "1 oktober 2026 0910");
    assert_eq!(uploads(&[(september, "a.py", RIGHT), (october, "a.py", RIGHT)]), "10");
    for (first, second) in [(RIGHT, WRONG), (WRONG, RIGHT)] {
        let held = uploads(&[(september, "a.py", first), (october, "a.py", second)]);
        assert!(held.contains("not known which of its attempts is the latest"), "{held}");
    }
    let name = "Student One_31_assignsubmission_file/a.py";
    let two_downloads =
        outcome(&[(&format!("first/{name}"), RIGHT), (&format!("second/{name}"), WRONG)]);
    assert!(two_downloads.contains("not known which"), "{two_downloads}");
}

#[test]
fn uploads_of_one_file_at_a_time_are_one_hand_in() {
    assert_eq!(uploads(&[(EARLIER, "a.py", HELPED), (LATER, "helpers.py", HELPER)]), "10");
    assert_eq!(uploads(&[(EARLIER, "helpers.py", HELPER), (LATER, "a.py", HELPED)]), "10");
    let replaced =
        [(EARLIER, "helpers.py", HELPER), (EARLIER, "a.py", HELPED), (LATER, "helpers.py", b"")];
    assert_eq!(uploads(&replaced), "0");
    assert_eq!(uploads(&[(EARLIER, "a.py", RIGHT), (LATER, "a.py", WRONG)]), "0");
    assert!(
        uploads(&[(EARLIER, "a.py", RIGHT), (LATER, "b.py", BLANK)]).contains("may be in a.py")
    );
    let misnamed = b"def checkBoard(board): pass";
    assert!(
        uploads(&[(EARLIER, "a.py", RIGHT), (LATER, "b.py", misnamed)]).contains("b.py is later")
    );
}

#[test]
fn what_cannot_be_read_holds_any_mark_but_a_full_one() {
    let beside = |code, name: &str| {
        outcome(&[("one_1001_11_a.py", code), (&format!("one_1001_12_{name}"), b"not a zip")])
    };
    for name in ["work.rar", "work.zip", "work.ipynb"] {
        assert!(beside(WRONG, name).starts_with(name), "{name}");
        assert_eq!(beside(RIGHT, name), "10");
    }
    assert_eq!(beside(WRONG, "essay.docx"), "0");

    let as_text = outcome(&[("one_1001_11_a.py", BLANK), ("one_1001_12_mine.txt", RIGHT)]);
    assert!(as_text.starts_with("mine.txt has a check_board too"), "{as_text}");
    assert!(
        uploads(&[(EARLIER, "a.py", WRONG), (LATER, "a.docx", b"")]).contains("may be in a.docx")
    );
    let two_helpers: Files = &[
        ("o_1001_11_a.py", HELPED),
        ("o_1001_12_helpers.py", b""),
        ("o_1001_13_helpers-1.py", HELPER),
    ];
    assert!(outcome(two_helpers).starts_with("helpers-1.py may be another version"));
}

#[test]
fn a_starter_beside_other_work_is_no_zero() {
    let beside = |other| outcome(&[("o_1001_11_a.py", BLANK), ("o_1001_12_mine.py", other)]);
    assert_eq!(beside(b"def is_safe(board): return f(board)"), "the work may be in mine.py");
    assert_eq!(beside(b"def area(side): return side * side"), "0");
}

#[test]
fn a_text_or_a_link_is_for_a_person_to_read() {
    assert!(outcome(&[("one_1001_link.html", b"<a>")]).contains("a text or a link"));
    let receipt = ("Lab_sone_attempt_2026-10-06-08-00-00.txt", &b"Name: One (sone)"[..]);
    let earlier = ("Lab_sone_attempt_2026-10-05-08-00-00_a.py", RIGHT);
    assert_eq!(outcome(&[earlier, receipt]), "a later attempt is a text or a link");
    let text = ("One_31_assignsubmission_onlinetext/onlinetext.html", &b"See my site"[..]);
    assert!(outcome(&[text, ("One_31_assignsubmission_file/a.py", BLANK)]).contains("in the text"));
}
