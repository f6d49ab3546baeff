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
    let gradebook = Gradebook::parse(export, column).unwrap();
    let is_student = |name: &str| gradebook.has_student(name);
    let mut class = find_hand_ins(&[folder.path().into()], &HashSet::new(), &is_student).unwrap();
    let matching = gradebook.match_up(&mut class.hand_ins).unwrap();
    let mut results = results_of(class);
    let filled = results.gradebook.insert(gradebook.fill(matching, &results.rows).unwrap());
    (String::from_utf8(filled.csv.clone()).unwrap(), results)
}

fn left_over(results: &ClassResults) -> (Vec<String>, Vec<&str>) {
    let matching = &results.gradebook.as_ref().unwrap().matching;
    let unmatched = matching
        .unmatched
        .iter()
        .map(|mismatch| format!("{} {}", results.rows[mismatch.hand_in].name, mismatch.reason));
    (unmatched.collect(), matching.absent())
}

fn to_dos(results: &ClassResults) -> Vec<String> {
    let to_dos = results.to_dos();
    to_dos.iter().map(|to_do| format!("{}: {}", results.rows[to_do.row].name, to_do.text)).collect()
}

#[test]
fn canvas_is_matched_by_id_however_excel_saved_it() {
    let expected = CANVAS.replace("=4,,80", "=4,10,80").replace("3,9,60", "3,0,60");
    let (text, results) = filled(CANVAS_FILES, CANVAS.as_bytes(), Some("n-queens"));
    assert_eq!(text, expected);
    assert_eq!(results.rows[0].name, "Ône, Stüdent");
    assert_eq!(
        left_over(&results),
        (vec!["sixstudent is not in the gradebook".into()], vec!["Šix, Student (1006)"])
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
    assert!(
        refusal("Student,ID,Lab 10 (55)\nOne,1,", Some("Lab 1")).contains("no column for marks")
    );
    assert!(refusal(CANVAS, Some("ID")).contains("no column for marks called “ID”"));
    assert!(refusal(&CANVAS.replace("\"Two, Student\"", "Two, Student"), None).contains("line 5"));
    assert!(refusal("name,mark\nStudent One,", None).contains("not the heading"));
    assert!(refusal("PK\x03\x04", None).contains("Excel workbook"));
    assert!(
        refusal("Student,ID,Current Score (Fall 2026)\nOne,1,", None)
            .contains("no column for marks")
    );
    for scale in [
        "Identifier,Grade,Scale\nParticipant 31,,\"Fail\nPass\"",
        "Username,Lab [Total Pts: 10 Letter] |7\nsone,",
        "OrgDefinedId,Lab Scheme Symbol\n#1,",
    ] {
        assert!(refusal(scale, None).contains("graded on a scale"), "{scale}");
    }
    for translated in [
        "ID;Bewertung;Zuletzt geändert (Bewertung)\nTeilnehmer/in31;;-",
        "Gebruikersnaam,Lab [Totaal aantal punten: 10] |77\nsone,",
    ] {
        assert!(refusal(translated, None).contains("headings are translated"), "{translated}");
    }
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
    assert!(text.ends_with("\n\"One\",\"Student\",\"SOne\",\"\",\"10\"\n"), "{text}");

    let export = "Username,Lab [Total Pts: 1,000 Score] |7\none,\ns_one,\n"
        .replace("Lab [", "\"Lab [")
        .replace("|7", "|7\"");
    let text =
        filled(&[("Lab_s_one_poging_2026-10-05-21-14-00_a.py", RIGHT)], export.as_bytes(), None).0;
    assert!(text.ends_with("\"one\",\"\"\n\"s_one\",\"10\"\n"), "{text}");
    assert_eq!(Gradebook::parse(export.as_bytes(), None).unwrap().full_mark(), Some(1000.0));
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

#[test]
fn only_a_certain_mark_changes_a_cell_and_only_if_it_is_empty_or_a_number() {
    let export = "Student,ID,Lab (12)\nOne,1001,EX\nTwo,1002,9.00\nThree,1003,7.5\nFour,1004,10.00\nFive,1005,\n";
    let files: Files = &[
        ("one_1001_11_a.py", BLANK),
        ("two_1002_text.html", RIGHT),
        ("three_1003_13_a.py", RIGHT),
        ("four_1004_14_a.py", RIGHT),
        ("group1_1005_15_a.py", RIGHT),
    ];
    let (text, results) = filled(files, export.as_bytes(), None);
    assert_eq!(text, export.replace("7.5", "10").replace("1005,", "1005,10"));
    let expected = [
        "Two: give a mark. It is held because the hand-in is a text or a link, and has no .py file.",
        "One: decide on the mark of 0. The gradebook has “EX”, which was kept.",
        "Five: if “group1” is a group, give its other members the mark of 10. The download names only this one.",
    ];
    assert_eq!(to_dos(&results), expected);
    let [(row, change)] = &results.replacements()[..] else { panic!() };
    assert_eq!((&results.rows[*row].name[..], &change[..]), ("Three", "was 7.5, and is now 10"));
}

#[test]
fn a_moodle_teams_mark_goes_to_its_members_and_never_by_its_number() {
    let files: Files = &[
        ("Team Red_31_assignsubmission_file/a.py", BLANK),
        ("Team Blue_30_assignsubmission_file/a.py", RIGHT),
    ];
    let export = "Identifier,Full name,Group,Grade\nParticipant 30,One,Team Red,\n\
                  Participant 31,Two,Team: Blue,\nParticipant 32,Three,Team: Blue,\n";
    let (text, results) = filled(files, export.as_bytes(), None);
    assert_eq!(text, export.replace("Red,", "Red,0").replace("Blue,", "Blue,10"));
    assert_eq!(results.rows[0].notes, ["This is the work of the team Team Blue."]);

    let without_teams = "Identifier,Full name,Grade\nParticipant 30,One,\nParticipant 31,Two,\n";
    let (text, results) = filled(files, without_teams.as_bytes(), None);
    assert_eq!(text, without_teams);
    assert!(left_over(&results).0[0].starts_with("Team Blue has the number of One (30)"));
}

#[test]
fn anonymous_work_is_matched_in_moodle_and_never_in_canvas() {
    let export = "Identifier,Grade\nParticipant 31,\n";
    let text =
        filled(&[("Participant_31_assignsubmission_file/a.py", RIGHT)], export.as_bytes(), None).0;
    assert_eq!(text, export.replace("31,", "31,10"));

    let export = "Student,ID,Lab (12)\nOne,12345,\n";
    let (text, results) = filled(&[("anon_12345_501_a.py", RIGHT)], export.as_bytes(), None);
    assert_eq!(text, export);
    assert!(to_dos(&results)[0].contains("is anonymous") && left_over(&results).1.is_empty());
}

#[test]
fn a_brightspace_name_may_follow_an_id_but_never_loses_a_first_name() {
    let export = "OrgDefinedId,Username,Last Name,First Name,Lab Points Grade\n\
                  #9001,#sone,One,Student,\n#9002,#stwo,One,Student,\n#9003,#ann,Three,Ann,\n";
    let names = ["stwo Student One", "9001 - Student One", "Mary Ann Three"];
    let names = names.map(|name| format!("{}-9 - {name} - Sep 24, 2026 926 PM/a.py", name.len()));
    let files: Files = &[(&names[0], WRONG), (&names[1], RIGHT), (&names[2], RIGHT)];
    let expected = export
        .replace("sone,One,Student,", "sone,One,Student,10")
        .replace("stwo,One,Student,", "stwo,One,Student,0");
    assert_eq!(filled(files, export.as_bytes(), None).0, expected);
}

#[test]
fn the_gradebooks_names_tell_a_section_from_a_student() {
    let files: Files = &[("monday/a1.py", RIGHT), ("a2/one.py", RIGHT), ("a2/other.py", WRONG)];
    let text = filled(files, CANVAS.as_bytes(), Some("queens")).0;
    assert_eq!(text, CANVAS.replace("=4,,80", "=4,10,80").replace("3,9,60", "3,10,60"));
}
