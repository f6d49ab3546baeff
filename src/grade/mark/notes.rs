//! Writes the notes that say which attempt and which file were marked, and what could not be read.

use crate::grade::examine::{Inventory, TestedFile, TestedFiles};
use crate::grade::find::FoundHandIn;
use crate::text::printable;

const MAX_NOTE_LENGTH: usize = 1000;
const MAX_UNREAD_FILES_NOTED: usize = 8;

pub(super) fn notes_on(
    hand_in: &FoundHandIn,
    inventory: &Inventory,
    tested: &TestedFiles,
) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(team) = hand_in.student.as_ref().and_then(|student| student.team.as_ref()) {
        notes.push(format!("This is the work of the team {team}."));
    }
    if hand_in.attempts.len() > 1 {
        notes.push(which_attempt(hand_in, inventory));
    }
    for sentence in &inventory.unopened {
        notes.push(format!("{sentence}."));
    }
    if !tested.others.is_empty() {
        notes.push(which_file(inventory, tested));
    }
    notes.extend(unread_files(inventory, &tested.best).take(MAX_UNREAD_FILES_NOTED));
    notes.extend_from_slice(&tested.best.report.notes);
    notes.iter().map(|note| printable(note, MAX_NOTE_LENGTH)).collect()
}

fn which_attempt(hand_in: &FoundHandIn, inventory: &Inventory) -> String {
    if !hand_in.is_order_known {
        format!(
            "There are {} attempts, and their names do not say which is the latest.",
            hand_in.attempts.len()
        )
    } else if inventory.attempts.opened == 1 {
        format!("This is the latest of {} attempts.", hand_in.attempts.len())
    } else {
        "No .py file of the latest attempt has a check_board, so an earlier one was graded with it."
            .into()
    }
}

fn which_file(inventory: &Inventory, tested: &TestedFiles) -> String {
    let with_verdict = |TestedFile { file, report }: &TestedFile| {
        format!("{} ({})", inventory.short_name(&file.path), report.grade.name())
    };
    let best = with_verdict(&tested.best);
    let others: Vec<String> = tested.others.iter().map(with_verdict).collect();
    let tested_count = 1 + others.len();
    let total = tested_count + tested.untested_count;
    let which_were = if tested.untested_count == 0 {
        "Each was".into()
    } else {
        format!("The likeliest {tested_count} were")
    };
    format!(
        "{total} files define check_board. {which_were} tested, and the best was graded: {best}, over {}.",
        others.join(", ")
    )
}

/// Notes each file of code that could not be read. The diagnosis says so of the marked file itself.
fn unread_files(inventory: &Inventory, marked: &TestedFile) -> impl Iterator<Item = String> {
    let others = inventory.project.files().iter().filter(|file| file.path != marked.file.path);
    others.filter_map(|file| {
        let reason = file.code.as_ref().err()?;
        Some(format!("{} was not read: {reason}.", inventory.short_name(&file.path)))
    })
}
