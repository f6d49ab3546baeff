//! Each system's export, filled in.

use super::downloads::*;
use super::*;

const CANVAS: &str = "\
Student,ID,SIS User ID,Section,Essay (11),N-queens (12),Current Score
,,,,,Manual Posting,
    Points Possible,,,,5.00,10.00,(read only)
\"Ône, Stüdent\",1001,A1,Lab,=4,,80
\"Two, Student\",1002,A2,Lab,3,9,60
\"Šix, Student\",1006,A6,Lab,5,7.5,90
";
const CANVAS_FILES: Files = &[
    ("onestudent_1001_1_a.py", RIGHT),
    ("twostudent_1002_2_a.py", WRONG),
    ("sixstudent_9999_3_a.py", RIGHT),
];

fn filled(files: Files, export: &[u8], column: Option<&str>) -> (String, ClassResults) {
    let folder = on_disk(files);
    let mut class = class_in(&[folder.path().into()]);
    let gradebook = Gradebook::parse(export, column).unwrap();
    let matching = gradebook.match_up(&mut class.hand_ins).unwrap();
    let mut results = results_of(class);
    let csv = gradebook.with_marks(&matching, |row| results.rows[row].mark()).unwrap();
    results.matching = Some(matching);
    (String::from_utf8(csv).unwrap(), results)
}

fn left_over(results: &ClassResults) -> (Vec<String>, &[String]) {
    let matching = results.matching.as_ref().unwrap();
    let unmatched = matching
        .unmatched
        .iter()
        .map(|mismatch| format!("{} {}", results.rows[mismatch.hand_in].name, mismatch.reason));
    (unmatched.collect(), &matching.absent)
}

#[test]
fn canvas_is_matched_by_id_however_excel_saved_it() {
    let expected = CANVAS.replace("=4,,80", "=4,10,80").replace("3,9,60", "3,0,60");
    let (text, results) = filled(CANVAS_FILES, CANVAS.as_bytes(), Some("n-queens"));
    assert_eq!(text, expected);
    assert_eq!(results.rows[0].name, "Ône, Stüdent");
    assert_eq!(
        left_over(&results),
        (vec!["sixstudent is not in the gradebook".into()], &["Šix, Student (1006)".into()][..])
    );

    let as_number = |text: &str| text.replace("1001", "1001.0");
    assert_eq!(
        filled(CANVAS_FILES, as_number(CANVAS).as_bytes(), Some("queens")).0,
        as_number(&expected)
    );
    let with = |separator: &str| {
        CANVAS.replace(", ", "\0").replace(',', separator).replace('\0', ", ").replace('\n', "\r\n")
    };
    let utf16 =
        format!("\u{feff}{}", with("\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1252 = with(";").chars().map(|c| if c == 'Š' { 0x8a } else { c as u8 }).collect();
    for export in [utf16, windows_1252, format!("\u{feff}sep=;\r\n{}", with(";")).into_bytes()] {
        let text = filled(CANVAS_FILES, &export, Some("N-queens (12)")).0;
        assert_eq!(text, format!("\u{feff}{}", expected.replace('\n', "\r\n")));
    }
}

#[test]
fn a_column_is_never_guessed() {
    let refusal = |export: &str, column| {
        format!("{:#}", Gradebook::parse(export.as_bytes(), column).err().unwrap())
    };
    assert!(refusal(CANVAS, None).ends_with("--column: “Essay (11)”, “N-queens (12)”"));
    assert!(refusal(CANVAS, Some("ID")).contains("no column for marks called “ID”"));
    assert!(refusal(&CANVAS.replace("\"Two, Student\"", "Two, Student"), None).contains("row 5"));
    assert!(refusal("name,mark\nStudent One,", None).contains("not the heading"));
    assert!(refusal("PK\x03\x04", None).contains("Excel workbook"));
}

#[test]
fn moodle_gets_a_date_with_each_mark_and_the_others_stay() {
    let export = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\n\
                  Participant 31,Student One,4.00,100.00,-,Good\n\
                  Participant 32,Student One,,100.00,-,\n";
    let text =
        filled(&[("Student One_32_assignsubmission_file/a.py", RIGHT)], export.as_bytes(), None).0;
    let (before, date) = text.split_once("Participant 32,Student One,10,100.00,\"").unwrap();
    assert!(export.starts_with(before) && before.ends_with("Good\n"));
    assert!(httpdate::parse_http_date(date.strip_suffix("\",\n").unwrap()).is_ok(), "{date}");
    assert_eq!(Gradebook::parse(export.as_bytes(), None).unwrap().full_mark(), Some(100.0));
}

#[test]
fn blackboard_is_matched_by_username() {
    let export = "Last Name,First Name,Username,Total [Total Pts: up to 10 Score] |1,N-queens [Total Pts: 10] |664617\n\
                  One,Student,SOne,,Needs Grading\n";
    let text =
        filled(&[("Lab_sone_attempt_2026-10-05-21-14-00_a.py", RIGHT)], export.as_bytes(), None).0;
    assert_eq!(text, export.replace("Needs Grading", "10"));
}

#[test]
fn brightspace_is_matched_by_name_and_never_between_namesakes() {
    let export = "OrgDefinedId,Last Name,First Name,Lab Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n\
                  #2,Öne,Student,,#\n#1,Two,Student,,#\n#3,Two,Student,,#\n#4,Three,Student,,#\n#5,Four,Student,6,#\n";
    let names = [
        "1-9 - Student O\u{308}ne",
        "2-9 - Student Two",
        "3-9 - Student Three",
        "4-9 - Student Three",
    ];
    let names = names.map(|name| format!("{name} - Sep 24, 2024 926 PM/a.py"));
    let files = names.each_ref().map(|name| (&name[..], RIGHT));
    let (text, results) = filled(&files, export.as_bytes(), None);
    assert_eq!(text, export.replace("Öne,Student,", "Öne,Student,10"));
    let (unmatched, absent) = left_over(&results);
    let shared = "Student Three fits the same row as another hand-in";
    assert_eq!(unmatched, ["Student Two fits more than one row of the gradebook", shared, shared]);
    assert_eq!(absent, ["Student Four (#5)"]);
}

#[test]
fn a_plain_folder_is_matched_by_name_or_a_shared_id() {
    let files: Files = &[("Student_Two/a.py", RIGHT), ("a6.py", WRONG), ("1001.py", RIGHT)];
    let text = filled(files, CANVAS.as_bytes(), Some("queens")).0;
    assert_eq!(text, CANVAS.replace("3,9,60", "3,10,60").replace("5,7.5,90", "5,0,90"));
}
