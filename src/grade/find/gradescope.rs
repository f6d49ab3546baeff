//! Reads Gradescope's export, which has numbered folders and one file that says whose each is.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use yaml_rust2::{Yaml, YamlLoader};

use super::attempt_time::{AttemptTime, numbers_in};
use super::hand_in::{DownloadLayout, Student};
use super::lms_file_name::LmsFileName;
use crate::grade::tree::TreeEntry;
use crate::text::decode;

const MAX_METADATA_BYTES: u64 = 1 << 30;

/// The partners who handed in each submission, by the name of its folder.
pub(super) type Submitters = BTreeMap<String, Vec<LmsFileName>>;

pub(super) fn is_metadata(entry: &TreeEntry) -> bool {
    entry.name == "submission_metadata.yml"
}

pub(super) fn read_submitters(metadata: &TreeEntry) -> Result<Submitters> {
    metadata
        .read(MAX_METADATA_BYTES, "it is larger than the limit of 1 GiB")
        .and_then(|bytes| parse_submitters(&decode(&bytes)))
        .with_context(|| format!("cannot read {}", metadata.path.display()))
}

fn parse_submitters(metadata: &str) -> Result<Submitters> {
    let documents = YamlLoader::load_from_str(&without_results(metadata))?;
    let submissions =
        documents.first().and_then(Yaml::as_hash).context("it lists no submissions")?;
    let mut submitters = Submitters::new();
    for (folder, submission) in submissions {
        let Some(folder) = text_of(folder) else { continue };
        let partners = partners_of(&folder, submission);
        if !partners.is_empty() {
            submitters.insert(folder, partners);
        }
    }
    Ok(submitters)
}

fn partners_of(folder: &str, submission: &Yaml) -> Vec<LmsFileName> {
    // Attempts are ordered by their time, and then by the number of their folder.
    let created_at = text_of(&submission[":created_at"]).unwrap_or_default();
    let mut attempt = numbers_in(&created_at);
    attempt.extend(numbers_in(folder));

    let Some(submitters) = submission[":submitters"].as_vec() else { return Vec::new() };
    submitters.iter().filter_map(|submitter| partner(submitter, folder, &attempt)).collect()
}

fn partner(submitter: &Yaml, folder: &str, attempt: &[u64]) -> Option<LmsFileName> {
    let id = text_of(&submitter[":sid"]);
    let email = text_of(&submitter[":email"]);
    let name = text_of(&submitter[":name"]).or(email.clone()).or(id.clone())?;
    // Two students may share a name, so without more to go by each folder stands alone.
    let distinction = id.as_deref().or(email.as_deref()).unwrap_or(folder);
    Some(LmsFileName {
        student_key: format!("{name} {distinction}"),
        student: Student { id, ..Student::named(&name) },
        time: AttemptTime::of_numbers(attempt.to_vec()),
        ..LmsFileName::new(DownloadLayout::Gradescope, "", "", "")
    })
}

/// Drops the output of the earlier autograder runs, which is nearly all of the file.
fn without_results(metadata: &str) -> String {
    let mut kept = String::new();
    let mut indent_of_skipped_key = None;
    for line in metadata.trim_start_matches('\u{feff}').split_inclusive('\n') {
        let text = line.trim_start();
        let indent = line.len() - text.len();
        // The items of a list may have the same indent as its key.
        let is_in_skipped_value = indent_of_skipped_key.is_some_and(|key_indent| {
            text.is_empty()
                || indent > key_indent
                || (indent == key_indent && text.starts_with('-'))
        });
        if is_in_skipped_value {
            continue;
        }
        if text.starts_with(":results:") || text.starts_with(":history:") {
            indent_of_skipped_key = Some(indent);
        } else {
            indent_of_skipped_key = None;
            kept.push_str(line);
        }
    }
    kept
}

/// Returns a string or a number as text, unless it is empty.
fn text_of(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) if !text.is_empty() => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}
