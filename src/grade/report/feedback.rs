//! The page that goes back to one student, and the name of its file.

use std::collections::HashSet;

use maud::{Markup, html};
use unicode_normalization::UnicodeNormalization;

use super::for_student::without_paths;
use super::head::head;
use super::student;
use super::work::{self, Work};
use crate::grade::mark::MarkedHandIn;
use crate::student::Rubric;

const MAX_NAME_LENGTH: usize = 40;
const MAX_ID_LENGTH: usize = 16;
/// Windows keeps these names for devices, some of them with a number, as in `com1`.
const DEVICE_NAMES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

pub(super) fn page(row: &MarkedHandIn, work: &Work, rubric: &Rubric) -> Markup {
    let row = &without_paths(row);
    html! {
        (head(&format!("Feedback for {}", row.name)))
        main {
            section.feedback {
                h1 { (student::heading(row, rubric)) }
                (student::findings(row, rubric))
                (work::listings(work))
            }
            @if let Some(advice) = student::advice(row) {
                p.muted { (advice) }
            }
        }
    }
}

/// Names a file for each row. The names differ even where upper and lower case do not.
pub(super) fn file_names(rows: &[MarkedHandIn]) -> Vec<String> {
    let mut names = Vec::new();
    let mut taken = HashSet::new();
    for row in rows {
        let stem = file_stem(row);
        let mut name = format!("{stem}.html");
        let mut copy = 1;
        while taken.contains(&name.to_lowercase()) {
            copy += 1;
            name = format!("{stem}_{copy}.html");
        }
        taken.insert(name.to_lowercase());
        names.push(name);
    }
    names
}

/// Uses only letters, digits, `-` and `_`, which no system, shell or link takes for anything else.
fn file_stem(row: &MarkedHandIn) -> String {
    let name = hyphenated_words(&row.name, MAX_NAME_LENGTH);
    let id = hyphenated_words(row.id().unwrap_or_default(), MAX_ID_LENGTH);
    let separator = if name.is_empty() || id.is_empty() { "" } else { "_" };
    let stem = format!("{name}{separator}{id}");

    let lower_case = stem.to_lowercase();
    let without_number = lower_case.trim_end_matches(char::is_numeric);
    if without_number.is_empty() || DEVICE_NAMES.contains(&without_number) {
        format!("student_{stem}")
    } else {
        stem
    }
}

fn hyphenated_words(text: &str, max_length: usize) -> String {
    let text: String = text.nfc().take(max_length).collect();
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.join("-")
}
