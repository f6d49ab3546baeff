use proptest::prelude::*;

use crate::app::lesson::*;
use crate::rules::naive;

const FORMAT_1: &str = include_str!("../../../../tests/fixtures/lesson-1.txt");

#[test]
fn a_lesson_reads_back_from_its_own_text() {
    for text in SHIPPED.map(|(_, _, text)| text).into_iter().chain([FORMAT_1]) {
        let lesson = Lesson::read(text.as_bytes()).unwrap();
        assert_eq!(Lesson::read(lesson.text().as_bytes()), Ok(lesson));
    }
}

#[test]
fn every_key_of_version_1_is_kept() {
    assert_eq!(Lesson::read(FORMAT_1.as_bytes()).unwrap().text(), FORMAT_1.replace('\r', ""));
}

#[test]
fn what_editors_do_to_a_file_changes_nothing() {
    let (text, lesson) = (SHIPPED[0].2, Lesson::read(SHIPPED[0].2.as_bytes()));
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace("\nstop:", "\n\tStop :").replace("checkboard", "Checkboard"),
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

proptest! {
    #![proptest_config(naive::seeded(500))]

    #[test]
    fn shuffled_lines_give_a_mistake_or_a_lesson_that_reads_back(
        lines in prop::collection::vec(prop::sample::select(Vec::from_iter(FORMAT_1.lines())), 0..5),
    ) {
        let text = format!("checkboard lesson: 1\nstop:\n{}", lines.join("\n"));
        match Lesson::read(text.as_bytes()) {
            Ok(lesson) => prop_assert_eq!(Lesson::read(lesson.text().as_bytes()), Ok(lesson)),
            Err(mistake) => prop_assert!((2..=lines.len() + 2).contains(&mistake.line)),
        }
    }
}
