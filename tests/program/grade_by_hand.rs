//! Tests of `adjustments.csv`, in which the teacher has the last word.

use std::fs;

use super::*;

const EXPORT: &str = "Identifier,Full name,Grade,Feedback comments\n\
                      Participant 31,Ève One,,\nParticipant 32,Student Two,,\nParticipant 33,Student Three,,\n";
const HEADING: &str = "name,id,points,comment\r\n";

/// A class in which the first student is held, the second gets 0, and the third has not handed in.
struct Course(tempfile::TempDir);

impl Course {
    fn new() -> Self {
        let course = Self(tempfile::tempdir().unwrap());
        for (student, code) in
            [("Ève One_31", "def check_board(b)"), ("Student Two_32", "def check_board(b): pass")]
        {
            course.write(&format!("class/{student}_assignsubmission_file/a.py"), code.as_bytes());
        }
        course.write("export.csv", EXPORT.as_bytes());
        course
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join("out").join(name)).unwrap()
    }

    fn grade(&self) -> Run {
        run_in(self.0.path(), "grade class --report out --gradebook export.csv", "")
    }
}

#[test]
fn held_work_is_listed_first_and_waits_for_a_mark_that_then_lasts() {
    let course = Course::new();
    let first = course.grade().stdout;
    assert!(first.starts_with("What a person has to do:\n  Ève One (31): give a mark."), "{first}");
    assert_eq!(course.read("adjustments.csv"), format!("\u{feff}{HEADING}Ève One,31,,\r\n"));
    assert_eq!(course.read("gradebook.csv"), EXPORT.replace("Two,", "Two,0"));
    assert!(course.read("grades.csv").contains("\nÈve One,31,no,,10,error,"));

    let by_hand =
        format!("{HEADING}Ève One,31,7.5,A <b> colon\r\nstudent two,,,See me\r\n,33,9,\r\n");
    course.write("out/adjustments.csv", by_hand.as_bytes());
    for _ in 0..2 {
        assert!(!course.grade().stdout.contains("has to do"));
        assert_eq!(course.read("adjustments.csv"), by_hand);
        let filled =
            EXPORT.replace("One,,", "One,7.5,A &lt;b&gt; colon").replace("Two,,", "Two,0,See me");
        assert_eq!(course.read("gradebook.csv"), filled.replace("Three,", "Three,9"));
        assert!(course.read("grades.csv").contains("\nStudent Three,33,no,9,10,"));
        for page in ["index.html", "feedback/Ève-One_31.html"] {
            assert!(
                ["7.5 of 10", "A &lt;b&gt; colon"]
                    .iter()
                    .all(|text| course.read(page).contains(text))
            );
        }
    }
}

#[test]
fn the_file_is_read_as_excel_saves_it_and_a_teachers_rows_stay() {
    let course = Course::new();
    let text = "Name;ID;Points;Comment;seen\r\nStudent Two;32;7,5;Très bien;x\r\n;;;;\r\n";
    let windows_1252: Vec<u8> = text.chars().map(|c| c as u8).collect();
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows_1252, utf16] {
        course.write("out/adjustments.csv", &bytes);
        course.grade();
        assert!(course.read("gradebook.csv").contains("Student Two,7.5,Très bien"));
        let with_held = text.replace(";;;;\r\n", "Ève One;31;;;\r\n");
        assert_eq!(course.read("adjustments.csv"), format!("\u{feff}{with_held}"));
    }
}

#[test]
fn a_row_that_cannot_be_used_is_an_error_with_its_line() {
    let course = Course::new();
    for (row, cause) in [
        ("Nobody,,5,", "line 5: “Nobody” matches nobody"),
        ("Student Two,31,5,", "line 5: 31 is the id of Ève One, and not of Student Two"),
        (",32,85,", "line 5: “85” is not a mark from 0 to 10"),
        (",32,7,\"Good\r\n,31,3,", "line 5 has a quotation mark that is never closed"),
        (",32,7,5", "write 7.5"),
        ("Student Three,,1,", "line 5: an earlier line is for the same student"),
    ] {
        course.write(
            "out/adjustments.csv",
            format!("{HEADING},33,9,\"two\nlines\"\r\n\r\n{row}").as_bytes(),
        );
        course.grade().is_refused_with(cause);
    }
}

#[test]
fn a_name_that_two_students_have_needs_an_id() {
    let course = Course::new();
    course.write("export.csv", EXPORT.replace("Three", "Two").as_bytes());
    course.write("out/adjustments.csv", format!("{HEADING}Student Two,,5,").as_bytes());
    course.grade().is_refused_with("matches several students");
}
