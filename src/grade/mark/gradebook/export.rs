//! Recognises which course system exported a sheet, and reads the students in it.

use anyhow::{Result, bail, ensure};

use crate::grade::find::Student;
use crate::grade::mark::sheet::{SEPARATORS, Sheet};
use crate::text::printable;

/// The columns that hold a student's name or a part of it, in the order in which they are joined.
const NAME_COLUMNS: [&str; 6] =
    ["Student", "Full name", "First Name", "FirstName", "Last Name", "LastName"];

/// The columns with an id by which another system, or a plain folder's name, may know a student.
const SHARED_ID_COLUMNS: [&str; 7] = [
    "SIS User ID",
    "SIS Login ID",
    "Student ID",
    "Username",
    "OrgDefinedId",
    "ID number",
    "Email address",
];

const MAX_LABEL_LENGTH: usize = 200;

/// The course systems whose gradebooks can be filled in.
#[derive(Clone, Copy)]
pub(super) enum CourseSystem {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
}

impl CourseSystem {
    fn of(sheet: &Sheet) -> Option<Self> {
        let has = |name| sheet.column_named(name).is_some();
        if has("Identifier") && has("Grade") {
            Some(Self::Moodle)
        } else if has("ID") && (has("Student") || has("LastName")) {
            Some(Self::Canvas)
        } else if has("End-of-Line Indicator") || has("OrgDefinedId") {
            Some(Self::Brightspace)
        } else if has("Username") {
            Some(Self::Blackboard)
        } else {
            None
        }
    }
}

pub(super) struct GradebookExport {
    pub system: CourseSystem,
    pub sheet: Sheet,
}

impl GradebookExport {
    /// Tries each separator, until one gives the heading of a known system.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let mut is_translated = false;
        for separator in SEPARATORS {
            let sheet = Sheet::parse(bytes, separator)?;
            is_translated = is_translated || looks_translated(&sheet);
            if let Some(system) = CourseSystem::of(&sheet) {
                sheet.check_row_widths()?;
                return Ok(Self { system, sheet });
            }
        }
        ensure!(
            !is_translated,
            "its headings are translated, and only English ones can be read; switch your language \
             in the course system to English, and keep it so for both the export and the import"
        );
        bail!(
            "its first line is not the heading of a Canvas, Moodle, Blackboard or Brightspace export in English"
        )
    }

    /// Returns the rows that have an id. Other rows, such as Canvas's "Points Possible", have none.
    pub fn student_rows(&self) -> Vec<usize> {
        let has_id = |&row: &usize| self.own_id(row).is_some() || !self.shared_ids(row).is_empty();
        (1..self.sheet.height()).filter(has_id).collect()
    }

    pub fn name(&self, row: usize) -> String {
        self.values(row, &NAME_COLUMNS).join(" ")
    }

    pub fn student(&self, row: usize) -> Student {
        let id = self.own_id(row).map(|id| id.trim_start_matches('#').to_owned());
        // An anonymous worksheet has no names.
        let mut name = self.name(row);
        if name.is_empty() {
            name = self.sheet.value(row, "Identifier").or(id.as_deref()).unwrap_or_default().into();
        }
        Student { id, ..Student::named(&name) }
    }

    /// Returns the student's team. Moodle's worksheet has one where teams hand in.
    pub fn team(&self, row: usize) -> Option<&str> {
        match self.system {
            CourseSystem::Moodle => self.sheet.value(row, "Group"),
            CourseSystem::Canvas | CourseSystem::Blackboard | CourseSystem::Brightspace => None,
        }
    }

    /// Returns the id by which this system itself knows the student.
    pub fn own_id(&self, row: usize) -> Option<&str> {
        let value = |column_name| self.sheet.value(row, column_name);
        match self.system {
            CourseSystem::Canvas => value("ID"),
            // Moodle writes a word before the number, as in "Participant 31".
            CourseSystem::Moodle => {
                value("Identifier").map(|id| id.trim_start_matches(|c: char| !c.is_numeric()))
            }
            CourseSystem::Blackboard | CourseSystem::Brightspace => {
                value("Username").or(value("OrgDefinedId"))
            }
        }
    }

    pub fn shared_ids(&self, row: usize) -> Vec<&str> {
        self.values(row, &SHARED_ID_COLUMNS)
    }

    /// Returns the student's name and id, fit to be shown.
    pub fn label(&self, row: usize) -> String {
        let label = match self.own_id(row) {
            Some(id) => format!("{} ({id})", self.name(row)),
            None => self.name(row),
        };
        printable(label.trim(), MAX_LABEL_LENGTH)
    }

    fn values(&self, row: usize, column_names: &[&str]) -> Vec<&str> {
        column_names.iter().filter_map(|name| self.sheet.value(row, name)).collect()
    }
}

/// Recognises an export by what no language changes. Blackboard ends a heading with `|` and a
/// number. Moodle begins each row with one word and a number, and brackets its two dates.
fn looks_translated(sheet: &Sheet) -> bool {
    let headings = || (0..sheet.width()).map(|column| sheet.heading(column));
    let has_column_id = headings()
        .any(|heading| heading.rsplit_once('|').is_some_and(|(_, id)| id.parse::<u64>().is_ok()));
    let word = |row| sheet.cell(row, 0).trim_end_matches(char::is_numeric);
    let is_participant = |row| word(row) == word(1) && word(row) != sheet.cell(row, 0);
    let has_participants = !word(1).is_empty()
        && (1..sheet.height()).all(is_participant)
        && headings().any(|heading| heading.ends_with([')', '）']));
    has_column_id || has_participants
}
