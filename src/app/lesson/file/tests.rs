use proptest::prelude::*;

use crate::app::lesson::{Lesson, SHIPPED};
use crate::rules::naive;

const FORMAT_1: &str = include_str!("../../../../tests/fixtures/lesson-1.txt");

#[test]
fn a_lesson_reads_back_from_its_own_text() {
    for text in SHIPPED.map(|lesson| lesson.text).into_iter().chain([FORMAT_1]) {
        let lesson = Lesson::read(text.as_bytes()).unwrap();
        assert_eq!(Lesson::read(lesson.text().as_bytes()), Ok(lesson));
    }
}

#[test]
fn every_key_of_version_1_is_kept() {
    assert_eq!(Lesson::read(FORMAT_1.as_bytes()).unwrap().text(), FORMAT_1.replace('\r', ""));
}

/// Changes every line but the captions and the notes, which are kept as they are typed.
fn with_keys_and_values(text: &str, change: fn(&str) -> String) -> String {
    let is_prose = |line: &str| line.starts_with("stop:") || line.starts_with("note:");
    let lines = text.lines().map(|line| if is_prose(line) { line.into() } else { change(line) });
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn what_editors_do_to_a_file_changes_nothing() {
    for shipped in SHIPPED {
        reads_the_same_from_any_editor(shipped.text);
    }
}

fn reads_the_same_from_any_editor(text: &str) {
    let lesson = Lesson::read(text.as_bytes());
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace("\nstop:", "\n\tStop :").replace("checkboard", "Checkboard"),
        with_keys_and_values(text, |line| line.replace(' ', "\u{a0}")),
        with_keys_and_values(text, |line| line.replace(' ', "\u{202f} ").replace('-', "‑")),
        with_keys_and_values(text, |line| format!("\u{200b}{line}\u{200b}")),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert!(Lesson::is_in(&bytes) && Lesson::read(&bytes) == lesson);
    }
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    for (stop, line, cause) in [
        ("puzle: queens", 4, "“puzle” is not a key"),
        ("and its second line", 4, "no colon"),
        ("size: 4\nsize: 5", 5, "twice"),
        ("size: 3", 4, "a number from 4 to 100"),
        ("puzzle: rooks", 4, "queens or diagonals or knights or queen-cover"),
        ("board:\nQ...\n....\n...\n....", 7, "this row has 3 squares"),
        ("board:\nQ...\n..N.\n....\n....", 6, "written with . Q and nothing else"),
        ("size: 5\nboard:\nQ...\n....\n....\n....", 5, "has 4 rows, and needs 5"),
        ("board:\nQ...\n....\n....\n....\nmode challenge", 9, "no colon after “mode”"),
        ("board:\nQ...\n....\n....\n....\nmode = challenge", 9, "no colon after “mode”"),
        ("board:\nQ...\n....\n....\n....\nchallenge", 9, "“challenge” is neither a key"),
        ("board:\nQ...\n....\n....\n....\n....", 4, "5 rows of 4 squares"),
        ("board:\nQ..\n....\n....\n....", 5, "this row has 3 squares"),
        ("step: 3", 4, "no use in this stop, which is queens with “mode: play”"),
        ("mode: watch\npruning: yes", 5, "no use"),
        ("mode: watch\nsize: 4\nstep: 76", 6, "from 0 to 75"),
        ("mode: watch\nstep: 9 to 3", 5, "from 10 to"),
        ("mode: watch\npanes: graph", 5, "tree or array or costs or method"),
        ("mode: watch\nsize: 33", 3, "up to 32 × 32"),
        ("mode: challenge\nboard:\nQQ..\n....\n....\n....", 3, "in conflict"),
        ("mode: challenge\npuzzle: diagonals\ntarget: 17", 6, "from 1 to 16"),
        ("mode: challenge\npuzzle: knights\nsize: 60", 3, "needs a “target:”"),
        (&format!("note: {}", "a".repeat(201)), 4, "room for 200 characters"),
    ] {
        let mistake = Lesson::read(format!("checkboard lesson: 1\n\nstop: A\n{stop}").as_bytes())
            .unwrap_err();
        assert!(mistake.line == line && mistake.cause.contains(cause), "{stop}: {mistake}");
    }
    for (text, cause) in [
        ("stop: A", "begins with"),
        ("checkboard lesson: 2", "newer"),
        ("checkboard lesson: 1", "no “stop:”"),
    ] {
        assert!(Lesson::is_in(text.as_bytes()));
        assert!(Lesson::read(text.as_bytes()).unwrap_err().cause.contains(cause));
    }
}

#[test]
fn a_slip_in_the_first_line_still_leaves_a_lesson() {
    let stops = "stop: One\nboard:\n.Q..\n....\n....\n....\n";
    let slips = [
        "chekboard lesson: 1",
        "checkboard leson 1",
        "lesson: 1",
        "Week 3\ncheckboard lesson: 1",
        "{\\rtf1 checkboard lesson: 1",
    ];
    for first_line in slips {
        let text = format!("{first_line}\n{stops}");
        assert!(Lesson::is_in(text.as_bytes()), "{first_line}");
        let mistake = Lesson::read(text.as_bytes()).unwrap_err();
        assert!(mistake.line == 1 && mistake.cause.contains("begins with"), "{mistake}");
    }
    for output in
        ["start: 0.1\nstop: 0.3\n.Q..\n...Q\nQ...\n..Q.", "board:\n.Q..\n...Q\nQ...\n..Q."]
    {
        assert!(!Lesson::is_in(output.as_bytes()), "{output}");
    }
}

#[test]
fn what_format_1_accepts_but_was_not_meant_gets_a_warning() {
    let read = |keys: &str| {
        Lesson::read(format!("checkboard lesson: 1\nstop: A\nmode: watch\n{keys}").as_bytes())
            .unwrap()
    };
    for (keys, warning) in [
        ("speed: 0,5", "line 4: “speed” takes a whole number, so “0,5” is read as 1"),
        ("speed: 2,25", "“2,25” is read as 2"),
        ("step: 1,5", "“1,5” is read as 15"),
        ("puzzle: diagonals\nsize: 4\nstep: 600,000", "line 6: there is no step 600,000"),
        ("puzzle: diagonals\nsize: 4\nstep: 9 to 600,000", "the last step, which is 522,208"),
        ("puzzle: diagonals\nsize: 3\ntarget: 7\nstep: first solution", "there is no solution"),
    ] {
        let warnings = read(keys).warnings;
        assert!(warnings.len() == 1 && warnings[0].to_string().contains(warning), "{warnings:?}");
    }
    for keys in ["speed: 1,000", "speed: 1\u{a0}000", "puzzle: diagonals\nsize: 4\nstep: 522,208"] {
        assert_eq!(read(keys).warnings, []);
    }
    assert!(read("speed: 0,5").text().contains("speed: 1\n"));
}

proptest! {
    #![proptest_config(naive::seeded(500))]

    #[test]
    fn shuffled_lines_give_a_mistake_or_a_lesson_that_reads_back(
        lines in prop::collection::vec(prop::sample::select(FORMAT_1.lines().collect::<Vec<_>>()), 0..5),
    ) {
        let text = format!("checkboard lesson: 1\nstop:\n{}", lines.join("\n"));
        match Lesson::read(text.as_bytes()) {
            Ok(lesson) => { let again = Lesson::read(lesson.text().as_bytes()).unwrap(); prop_assert_eq!(again.stops, lesson.stops); },
            Err(mistake) => prop_assert!((2..=lines.len() + 2).contains(&mistake.line)),
        }
    }
}
