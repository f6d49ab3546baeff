//! Which system a gradebook is from, and which of its columns take marks.

use anyhow::{Result, bail};

use super::{DownloadLayout, Gradebook};

pub(super) fn position(heading: &[String], name: &str) -> Option<usize> {
    heading.iter().position(|cell| cell.trim().eq_ignore_ascii_case(name))
}

pub(super) fn system_of(heading: &[String]) -> Option<DownloadLayout> {
    let has = |name| position(heading, name).is_some();
    if has("Identifier") && has("Grade") {
        Some(DownloadLayout::Moodle)
    } else if has("ID") && (has("Student") || has("LastName")) {
        Some(DownloadLayout::Canvas)
    } else if has("End-of-Line Indicator") || has("OrgDefinedId") {
        Some(DownloadLayout::Brightspace)
    } else {
        has("Username").then_some(DownloadLayout::Blackboard)
    }
}

impl Gradebook {
    pub(super) fn choose_column(&self, wanted: Option<&str>) -> Result<usize> {
        let all: Vec<usize> = (0..self.rows[0].len()).filter(|&c| self.takes_marks(c)).collect();
        let wanted_in_lower_case = wanted.unwrap_or_default().trim().to_lowercase();
        let tests: [fn(&str, &str) -> bool; 3] = [
            |name, wanted| name == wanted,
            |name, wanted| title(name) == wanted,
            |name, wanted| name.contains(wanted),
        ];
        let passing = |test: fn(&str, &str) -> bool| -> Vec<usize> {
            let passes =
                |&column: &usize| test(&self.cell(0, column).to_lowercase(), &wanted_in_lower_case);
            all.iter().copied().filter(passes).collect()
        };
        let found =
            tests.into_iter().map(passing).find(|found| !found.is_empty()).unwrap_or_default();
        let listed = |columns: &[usize]| {
            Vec::from_iter(columns.iter().map(|&column| format!("“{}”", self.cell(0, column))))
                .join(", ")
        };
        match (&found[..], wanted) {
            (&[column], _) => Ok(column),
            ([], Some(wanted)) if !all.is_empty() => {
                bail!("it has no column for marks called “{wanted}”; it has {}", listed(&all))
            }
            ([], _) => bail!("it has no column for marks; export it with the assignment’s column"),
            _ => bail!(
                "several columns could take the marks, so name one with --column: {}",
                listed(&found)
            ),
        }
    }

    fn takes_marks(&self, column: usize) -> bool {
        let name = self.cell(0, column);
        match self.system {
            DownloadLayout::Moodle => name.eq_ignore_ascii_case("Grade"),
            DownloadLayout::Brightspace => name.contains("Points Grade"),
            // A total that Blackboard works out is of "up to" so many points.
            DownloadLayout::Blackboard => {
                name.contains(['[', '|'])
                    && !name.contains("up to")
                    && !["Total", "Weighted Total"].contains(&title(name))
            }
            _ => {
                let is_after_students =
                    self.column_named("Section").is_some_and(|last| column > last);
                let has_id =
                    name.strip_suffix(')').is_some_and(|name| name.ends_with(char::is_numeric));
                has_id || (is_after_students && self.most_points_in(column).is_some())
            }
        }
    }

    /// What the gradebook takes the full mark to be.
    pub fn most_points(&self) -> Option<f64> {
        self.most_points_in(self.column)
    }

    fn most_points_in(&self, column: usize) -> Option<f64> {
        let after = |mark| self.cell(0, column).split_once(mark).map(|(_, rest)| rest);
        let text = match self.system {
            DownloadLayout::Moodle => self.rows.get(1)?.get(self.column_named("Maximum Grade")?)?,
            DownloadLayout::Blackboard => after("Pts:")?,
            DownloadLayout::Brightspace => after("MaxPoints:")?,
            _ => self.cell(
                (0..self.rows.len()).find(|&row| self.cell(row, 0) == "Points Possible")?,
                column,
            ),
        };
        text.trim().split([' ', ']', '>']).next()?.replace(',', ".").parse().ok()
    }
}

/// A column's name without what its system adds to it.
fn title(name: &str) -> &str {
    let ends = [" [", " |", " points grade"].iter().filter_map(|addition| name.find(addition));
    &name[..ends.min().or(name.rfind(" (")).unwrap_or(name.len())]
}
