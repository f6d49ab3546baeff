//! Lists what a person has to do before the marks are complete.

use super::gradebook::OldCell;
use super::results::ClassResults;
use crate::text::printable;

const MAX_CELL_SHOWN: usize = 40;
const MAX_COMMENT_SHOWN: usize = 1000;

/// One thing to do about one hand-in.
pub(crate) struct ToDo {
    /// The index of the hand-in in its class.
    pub row: usize,
    /// A sentence that can follow the student's name and a colon.
    pub text: String,
}

impl ClassResults {
    /// Returns a sentence if the gradebook's column is out of another number than the marks are.
    pub fn full_mark_warning(&self) -> Option<String> {
        let ours = self.rubric.full_mark;
        let theirs = self.gradebook.as_ref()?.full_mark?;
        (theirs > 0.0 && theirs != ours).then(|| {
            format!(
                "The marks are out of {ours}, but the gradebook’s column is out of {theirs}. To \
                 match it, grade again with --points {theirs}."
            )
        })
    }

    /// The held work comes first, and then the marks that are not in the gradebook.
    pub fn to_dos(&self) -> Vec<ToDo> {
        let mut to_dos = Vec::new();
        let mut add = |row, text| to_dos.push(ToDo { row, text });
        for (index, row) in self.rows.iter().enumerate() {
            if let Some(reason) = row.held() {
                add(index, format!("give a mark. It is held because {reason}."));
            }
        }
        let Some(gradebook) = &self.gradebook else { return to_dos };
        let the_mark = |row: usize| match self.rows[row].mark() {
            Some(points) => format!("the mark of {points}"),
            None => "the mark".into(),
        };
        for mismatch in &gradebook.matching.unmatched {
            let mark = the_mark(mismatch.hand_in);
            add(
                mismatch.hand_in,
                format!("enter {mark} by hand. The hand-in {}.", mismatch.reason),
            );
        }
        for cell in &gradebook.kept {
            let old = printable(&cell.text, MAX_CELL_SHOWN);
            let mark = the_mark(cell.hand_in);
            add(
                cell.hand_in,
                format!("decide on {mark}. The gradebook has “{old}”, which was kept."),
            );
        }
        for (row, name) in &gradebook.matching.possible_groups {
            let name = printable(name, MAX_CELL_SHOWN);
            add(
                *row,
                format!(
                    "if “{name}” is a group, give its other members {}. The download names only this one.",
                    the_mark(*row)
                ),
            );
        }
        to_dos
    }

    /// Returns each row whose cell in the gradebook was replaced, as in "was 9.00, and is now 10".
    pub fn replacements(&self) -> Vec<(usize, String)> {
        let mut replacements = Vec::new();
        let Some(gradebook) = &self.gradebook else { return replacements };
        for OldCell { hand_in, text } in &gradebook.replaced {
            let old = printable(text, MAX_CELL_SHOWN);
            let new = self.rows[*hand_in].mark_in_words();
            replacements.push((*hand_in, format!("was {old}, and is now {new}")));
        }
        for OldCell { hand_in, text } in &gradebook.replaced_comments {
            let old = printable(text, MAX_COMMENT_SHOWN);
            replacements.push((*hand_in, format!("had the comment “{old}”")));
        }
        replacements
    }
}
