//! Finds the reasons to doubt that the code which was tested is the code to be marked.

use std::path::PathBuf;

use crate::files::name_of;
use crate::grade::examine::{Inventory, TestedFiles};
use crate::grade::find::{DownloadLayout, FoundHandIn};
use crate::student::{CodeFile, Rubric};
use crate::text::counted;

/// Returns why a person must give the mark, in words that can follow "because".
pub(super) fn doubt_about(
    hand_in: &FoundHandIn,
    inventory: &Inventory,
    tested: &TestedFiles,
    rubric: &Rubric,
) -> Option<String> {
    let points = rubric.points(&tested.best.report.score);
    if let Some(doubt) = doubt_about_attempt(inventory, tested) {
        return Some(doubt);
    }
    // The best file is the one that is marked, so nothing that went unread can raise a full mark.
    if points >= rubric.full_mark {
        return None;
    }
    let mut doubt = doubt_about_other_files(inventory, tested, rubric);
    if points == 0.0 {
        doubt = doubt.or_else(|| doubt_about_zero(hand_in, inventory, tested));
    }
    doubt
}

fn doubt_about_attempt(inventory: &Inventory, tested: &TestedFiles) -> Option<String> {
    if inventory.attempts.has_later_text {
        return Some("a later attempt is a text or a link".into());
    }
    let unused = unused_code_about_boards(inventory, tested);
    let later = unused.iter().find(|file| inventory.attempts.later_code.contains(&file.path))?;
    Some(format!(
        "{} is later than the file that was tested, and may be meant to replace it",
        inventory.short_name(&later.path)
    ))
}

/// Returns the files that mention a board, but were neither tested nor imported.
fn unused_code_about_boards<'a>(
    inventory: &'a Inventory,
    tested: &TestedFiles,
) -> Vec<&'a CodeFile> {
    let in_use = files_in_use(inventory, tested);
    let is_wanted = |file: &&CodeFile| {
        let Ok(code) = &file.code else { return false };
        let source = code.main_source();
        !file.definition.is_definition()
            && !in_use.iter().any(|(_, used)| used == source)
            && String::from_utf8_lossy(source).to_lowercase().contains("board")
    };
    inventory.project.files().iter().filter(is_wanted).collect()
}

/// Returns the file that is marked, and then the modules that it imports.
fn files_in_use(inventory: &Inventory, tested: &TestedFiles) -> Vec<(PathBuf, Vec<u8>)> {
    let code = inventory.project.submission_for(tested.best.file);
    code.map(|code| code.files_in_use()).unwrap_or_default()
}

fn doubt_about_other_files(
    inventory: &Inventory,
    tested: &TestedFiles,
    rubric: &Rubric,
) -> Option<String> {
    if let Some(sentence) = inventory.unopened.first() {
        return Some(sentence.clone());
    }
    if let Some(unread) = inventory.project.files().iter().find(|file| file.code.is_err()) {
        return Some(format!("{} could not be read", inventory.short_name(&unread.path)));
    }
    if let Some(name) = &inventory.checker_in_other_file {
        return Some(format!("{name} has a check_board too, but is not named as Python"));
    }
    if let Some(name) = &inventory.attempts.later_other_file {
        return Some(format!(
            "the work may be in {name}, which is later than the file that was tested"
        ));
    }
    if let Some(name) = other_version_of_a_helper(inventory, tested) {
        return Some(format!("{name} may be another version of a module that it imports"));
    }
    if tested.untested_count > 0 {
        let files = counted(tested.untested_count, "more file");
        return Some(format!("it has {files} with a check_board than can be tested"));
    }
    let held = tested.others.iter().find(|other| rubric.held(&other.report.score).is_some())?;
    let name = inventory.short_name(&held.file.path);
    Some(format!("{name} could not be marked, and may be the better file"))
}

/// Finds a file such as `helpers-1.py` beside an imported `helpers.py`, as Canvas would name it.
fn other_version_of_a_helper(inventory: &Inventory, tested: &TestedFiles) -> Option<String> {
    let in_use = files_in_use(inventory, tested);
    let is_version = |file: &&CodeFile| {
        let name = name_of(&file.path);
        let Some((stem, _)) = name.split_once('-') else { return false };
        in_use.iter().skip(1).any(|(helper, _)| name_of(helper) == format!("{stem}.py"))
    };
    Some(inventory.short_name(&inventory.project.files().iter().find(is_version)?.path))
}

fn doubt_about_zero(
    hand_in: &FoundHandIn,
    inventory: &Inventory,
    tested: &TestedFiles,
) -> Option<String> {
    // An untouched starter may lie beside work whose function has another name.
    if let Some(unused) = unused_code_about_boards(inventory, tested).first() {
        return Some(format!("the work may be in {}", inventory.short_name(&unused.path)));
    }
    if inventory.attempts.has_text {
        return Some("the work may be in the text or the link that came with the file".into());
    }
    // Brightspace gives each upload its own time, so the two may be parts of one hand-in.
    let earlier = inventory.attempts.earlier_checker.as_ref()?;
    let may_be_one_hand_in = hand_in.layout == DownloadLayout::Brightspace;
    may_be_one_hand_in.then(|| format!("the work may be in {earlier}, which was uploaded earlier"))
}
