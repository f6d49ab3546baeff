//! Finds the columns of a gradebook that take marks, and chooses one of them.

use anyhow::{Result, bail};

use super::export::{CourseSystem, GradebookExport};
use crate::grade::mark::sheet::{Sheet, parse_number};
use crate::text::printable;

const MAX_SCALE_LENGTH: usize = 80;

/// Returns the one column for marks that has the wanted name, or the only one. It never guesses.
pub(super) fn choose(export: &GradebookExport, wanted: Option<&str>) -> Result<usize> {
    let sheet = &export.sheet;
    let all: Vec<usize> =
        (0..sheet.width()).filter(|&column| takes_marks(export, column)).collect();
    let found = closest_by_name(sheet, &all, wanted.unwrap_or_default());
    match (&found[..], wanted) {
        (&[column], _) => match scale_of(export, column) {
            None => Ok(column),
            Some(scale) => bail!(
                "“{}” is graded on a scale ({scale}), and takes no points; change it to points in \
                 the course system, and export it again",
                sheet.heading(column)
            ),
        },
        ([], Some(wanted)) if !all.is_empty() => bail!(
            "it has no column for marks called “{wanted}”; it has {}",
            quoted_headings(sheet, &all)
        ),
        ([], _) => bail!("it has no column for marks; export it with the assignment’s column"),
        _ => bail!(
            "several columns could take the marks, so name one with --column: {}",
            quoted_headings(sheet, &found)
        ),
    }
}

/// Returns the columns whose heading is the wanted name, or else whose title is, or else whose
/// heading contains it. Every column fits the empty name.
fn closest_by_name(sheet: &Sheet, columns: &[usize], wanted: &str) -> Vec<usize> {
    let wanted = wanted.trim().to_lowercase();
    let matching = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
        columns
            .iter()
            .copied()
            .filter(|&column| test(&sheet.heading(column).to_lowercase()))
            .collect()
    };
    let mut found = matching(&|heading| heading == wanted);
    if found.is_empty() {
        found = matching(&|heading| title(heading) == wanted);
    }
    if found.is_empty() {
        found = matching(&|heading| wanted.is_empty() || has_whole_words(heading, &wanted));
    }
    found
}

/// "Lab 1" is in "Big Lab 1 (55)", but not in "Lab 10 (55)".
fn has_whole_words(heading: &str, wanted: &str) -> bool {
    heading.match_indices(wanted).any(|(start, _)| {
        !heading[..start].ends_with(char::is_alphanumeric)
            && !heading[start + wanted.len()..].starts_with(char::is_alphanumeric)
    })
}

fn quoted_headings(sheet: &Sheet, columns: &[usize]) -> String {
    let quoted: Vec<String> =
        columns.iter().map(|&column| format!("“{}”", sheet.heading(column))).collect();
    quoted.join(", ")
}

/// Returns a heading without what its system adds to the teacher's own title.
fn title(heading: &str) -> &str {
    let additions = [" [", " |", " points grade"];
    let first_addition = additions.iter().filter_map(|addition| heading.find(addition)).min();
    let end = first_addition.or(heading.rfind(" (")).unwrap_or(heading.len());
    &heading[..end]
}

fn takes_marks(export: &GradebookExport, column: usize) -> bool {
    let heading = export.sheet.heading(column);
    match export.system {
        CourseSystem::Canvas => {
            // An assignment's heading ends in its id, as in "N-queens (12)".
            let in_brackets = heading.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
            let has_id = in_brackets.is_some_and(|(_, id)| id.parse::<u64>().is_ok());
            let last_student_column = export.sheet.column_named("Section");
            let follows_students = last_student_column.is_some_and(|last| column > last);
            has_id || (follows_students && full_mark(export, column).is_some())
        }
        CourseSystem::Moodle => heading.eq_ignore_ascii_case("Grade"),
        CourseSystem::Blackboard => {
            // A total that Blackboard works out is of "up to" so many points.
            let is_total =
                heading.contains("up to") || matches!(title(heading), "Total" | "Weighted Total");
            heading.contains(['[', '|']) && !is_total
        }
        CourseSystem::Brightspace => {
            let has_points = |column| export.sheet.heading(column).contains("Points Grade");
            // A column of symbols is chosen only so that it can be refused with its cause.
            let has_any_points = (0..export.sheet.width()).any(has_points);
            has_points(column) || (!has_any_points && heading.contains("Scheme Symbol"))
        }
    }
}

/// Returns the name or the steps of the scale that a column takes in place of points, if it does.
fn scale_of(export: &GradebookExport, column: usize) -> Option<String> {
    let heading = export.sheet.heading(column);
    let kind_among = |kinds: &[&str], text: &str| {
        kinds.iter().find(|kind| text.contains(*kind)).map(|kind| kind.to_string())
    };
    match export.system {
        CourseSystem::Canvas => None,
        CourseSystem::Moodle => {
            export.sheet.column_named("Scale")?;
            let steps = export.sheet.value(1, "Scale").unwrap_or("Scale");
            Some(printable(&steps.lines().collect::<Vec<&str>>().join(", "), MAX_SCALE_LENGTH))
        }
        CourseSystem::Blackboard => {
            let (_, display) = heading.rsplit_once("Pts:")?;
            kind_among(&["Letter", "Complete/Incomplete", "Percentage", "Text"], display)
        }
        CourseSystem::Brightspace => kind_among(&["Scheme Symbol"], heading),
    }
}

/// Returns the number of points that a column is out of, if the gradebook says.
pub(super) fn full_mark(export: &GradebookExport, column: usize) -> Option<f64> {
    let sheet = &export.sheet;
    let heading_after = |label| sheet.heading(column).split_once(label).map(|(_, rest)| rest);
    let text = match export.system {
        CourseSystem::Canvas => {
            let row = (0..sheet.height()).find(|&row| sheet.cell(row, 0) == "Points Possible")?;
            sheet.cell(row, column)
        }
        CourseSystem::Moodle => sheet.value(1, "Maximum Grade")?,
        CourseSystem::Blackboard => heading_after("Pts:")?,
        CourseSystem::Brightspace => heading_after("MaxPoints:")?,
    };
    let number = text.trim().split([' ', ']', '>']).next()?;
    match export.system {
        // Blackboard's English headings put a comma between thousands.
        CourseSystem::Blackboard => number.replace(',', "").parse().ok(),
        CourseSystem::Canvas | CourseSystem::Moodle | CourseSystem::Brightspace => {
            parse_number(number)
        }
    }
}
