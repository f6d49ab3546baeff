//! Recognises which course system exported a sheet, and reads the students in it.

use anyhow::{Result, bail};

use crate::grade::find::DownloadLayout;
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

    pub fn download_layout(self) -> DownloadLayout {
        match self {
            Self::Canvas => DownloadLayout::Canvas,
            Self::Moodle => DownloadLayout::Moodle,
            Self::Blackboard => DownloadLayout::Blackboard,
            Self::Brightspace => DownloadLayout::Brightspace,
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
        for separator in SEPARATORS {
            let sheet = Sheet::parse(bytes, separator)?;
            if let Some(system) = CourseSystem::of(&sheet) {
                sheet.check_row_widths()?;
                return Ok(Self { system, sheet });
            }
        }
        bail!(
            "its first line is not the heading of a Canvas, Moodle, Blackboard or Brightspace export"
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
