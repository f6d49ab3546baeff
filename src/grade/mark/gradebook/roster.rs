//! Finds the rows of a gradebook that a hand-in may belong to, by the gradebook's own ids and names.

use std::collections::{BTreeSet, HashMap};
use std::fmt::{self, Display};

use super::export::{CourseSystem, GradebookExport};
use crate::grade::find::{DownloadLayout, FoundHandIn, Student};
use crate::grade::mark::names::{
    letters_and_digits, may_be_same_person, normalised_id, sorted_words,
};

/// Something by which a student is known, in a form that is the same in a download and a gradebook.
#[derive(PartialEq, Eq, Hash)]
enum StudentKey {
    /// The id that the gradebook's own system puts in its download.
    OwnId(String),
    /// An id that other systems may know too, such as a username.
    SharedId(String),
    Name(Vec<String>),
    /// The name of a team in Moodle.
    Team(String),
}

/// Why a hand-in has no row. It is displayed in words that can follow the student's name.
#[derive(Clone)]
pub(crate) enum MismatchReason {
    NoRow,
    SharedRow,
    SeveralRows,
    Anonymous,
    /// The row with the hand-in's number has this other name.
    OtherName(String),
}

impl Display for MismatchReason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoRow => f.write_str("is not in the gradebook"),
            Self::SharedRow => f.write_str("fits the same row as another hand-in"),
            Self::SeveralRows => f.write_str("fits more than one row of the gradebook"),
            Self::Anonymous => f.write_str(
                "is anonymous, and Canvas takes no import until the assignment is posted",
            ),
            Self::OtherName(student) => {
                write!(f, "has the number of {student}, but not the name")
            }
        }
    }
}

pub(super) struct Roster {
    rows_by_key: HashMap<StudentKey, BTreeSet<usize>>,
}

impl Roster {
    pub fn of(export: &GradebookExport) -> Self {
        let mut rows_by_key: HashMap<StudentKey, BTreeSet<usize>> = HashMap::new();
        for row in export.student_rows() {
            let mut keys = vec![StudentKey::Name(sorted_words(&export.name(row)))];
            keys.extend(export.own_id(row).map(|id| StudentKey::OwnId(normalised_id(id))));
            keys.extend(export.shared_ids(row).into_iter().map(shared_id));
            keys.extend(export.team(row).map(|team| StudentKey::Team(letters_and_digits(team))));
            for key in keys {
                rows_by_key.entry(key).or_default().insert(row);
            }
        }
        rows_by_key.remove(&StudentKey::Name(Vec::new()));
        Self { rows_by_key }
    }

    fn rows_with(&self, key: &StudentKey) -> Vec<usize> {
        self.rows_by_key.get(key).into_iter().flatten().copied().collect()
    }

    /// Returns the rows that have this text as a shared id, or else as a name.
    pub fn rows_called(&self, text: &str) -> Vec<usize> {
        let by_id = self.rows_with(&shared_id(text));
        if by_id.is_empty() { self.rows_named(text) } else { by_id }
    }

    fn rows_named(&self, name: &str) -> Vec<usize> {
        self.rows_with(&StudentKey::Name(sorted_words(name)))
    }

    /// Returns the members of the Moodle team that a hand-in is named after, if it is.
    pub fn team_members(&self, export: &GradebookExport, hand_in: &FoundHandIn) -> Vec<usize> {
        if hand_in.layout != DownloadLayout::Moodle {
            return Vec::new();
        }
        let mut members = self.rows_with(&StudentKey::Team(letters_and_digits(hand_in.name())));
        // The names of two teams may differ only in their punctuation.
        if members.iter().any(|&row| export.team(row) != export.team(members[0])) {
            members.retain(|&row| export.team(row) == Some(hand_in.name()));
        }
        members
    }

    /// Returns every row that the hand-in fits, by the surest thing that is known of its student.
    pub fn rows_of(
        &self,
        export: &GradebookExport,
        hand_in: &FoundHandIn,
    ) -> Result<Vec<usize>, MismatchReason> {
        let Some(student @ Student { id: Some(id), .. }) = &hand_in.student else {
            return Ok(self.rows_called(hand_in.name()));
        };
        if student.is_anonymous {
            return Err(MismatchReason::Anonymous);
        }
        let by_own_id = || self.rows_with(&StudentKey::OwnId(normalised_id(id)));
        Ok(match (hand_in.layout, export.system) {
            // Where the ids are of one kind, a name proves nothing against them.
            (DownloadLayout::Canvas, CourseSystem::Canvas) => by_own_id(),
            (DownloadLayout::Moodle, CourseSystem::Moodle) => {
                confirm_participant(export, by_own_id(), student)?
            }
            (DownloadLayout::Canvas | DownloadLayout::Moodle, _) => self.rows_named(&student.name),
            // The number in a Brightspace download is in no gradebook, not even its own.
            (DownloadLayout::Brightspace, _) => {
                self.rows_of_brightspace_name(export, &student.name)
            }
            (DownloadLayout::Blackboard, CourseSystem::Blackboard) => {
                self.rows_of_username(student, id)
            }
            (
                DownloadLayout::Blackboard
                | DownloadLayout::Gradescope
                | DownloadLayout::GitHubClassroom
                | DownloadLayout::Plain,
                _,
            ) => {
                let by_id = self.rows_of_username(student, id);
                match by_id[..] {
                    [] => self.rows_named(&student.name),
                    // A student may have typed the id, and one wrong digit is a classmate's.
                    [row]
                        if student.name != *id
                            && !may_be_same_person(&export.name(row), &student.name) =>
                    {
                        return Err(MismatchReason::OtherName(export.label(row)));
                    }
                    _ => by_id,
                }
            }
        })
    }

    /// Of `Lab_s_one`, the username is `s_one` if the gradebook has that, and otherwise `one`.
    fn rows_of_username(&self, student: &Student, id: &str) -> Vec<usize> {
        let Some(text) = &student.text_ending_in_id else { return self.rows_with(&shared_id(id)) };
        let endings = text.match_indices('_').map(|(index, _)| &text[index + 1..]);
        let mut rows = endings.map(|ending| self.rows_with(&shared_id(ending)));
        rows.find(|rows| !rows.is_empty()).unwrap_or_default()
    }

    /// A username or a student's number may come before the name.
    fn rows_of_brightspace_name(&self, export: &GradebookExport, text: &str) -> Vec<usize> {
        let by_whole_text = self.rows_called(text);
        let Some((first_word, name)) = text.split_once(' ') else { return by_whole_text };
        if !by_whole_text.is_empty() {
            return by_whole_text;
        }
        let mut by_id = self.rows_with(&shared_id(first_word.trim_end_matches('-')));
        if !by_id.is_empty() {
            by_id.retain(|&row| may_be_same_person(&export.name(row), name));
            return by_id;
        }
        // A word with a capital is a first name, without which the rest may be somebody else's.
        let is_an_id = first_word.contains(char::is_numeric)
            || first_word.chars().all(|c| !c.is_uppercase() && c.is_ascii());
        if is_an_id { self.rows_named(name) } else { Vec::new() }
    }
}

fn shared_id(id: &str) -> StudentKey {
    StudentKey::SharedId(normalised_id(id))
}

/// A team's folder has the number of its group, which may also be that of an unrelated participant.
fn confirm_participant(
    export: &GradebookExport,
    rows: Vec<usize>,
    student: &Student,
) -> Result<Vec<usize>, MismatchReason> {
    let [row] = rows[..] else { return Ok(rows) };
    // Under anonymous grading, the folder and the row are both called "Participant".
    let identifier = export.sheet.value(row, "Identifier").unwrap_or_default();
    let name = export.name(row);
    let is_confirmed = may_be_same_person(identifier, &student.name)
        || (!name.is_empty() && may_be_same_person(&name, &student.name));
    let can_be_a_team = !name.is_empty() || export.sheet.column_named("Group").is_some();
    if is_confirmed || !can_be_a_team {
        Ok(rows)
    } else {
        Err(MismatchReason::OtherName(export.label(row)))
    }
}
