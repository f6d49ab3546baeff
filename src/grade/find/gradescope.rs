//! Gradescope's export: numbered folders, and one file that says whose each is.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use yaml_rust2::{Yaml, YamlLoader};

use super::DownloadLayout;
use super::lms_file_name::{LmsFileName, numbers};

pub(super) const METADATA: &str = "submission_metadata.yml";

/// A stamp for each submitter, by the name of the submission's folder.
pub(super) fn submitters(metadata: &str) -> Result<BTreeMap<String, Vec<LmsFileName>>> {
    let documents = YamlLoader::load_from_str(&without_results(metadata))?;
    let submissions =
        documents.first().and_then(Yaml::as_hash).context("it lists no submissions")?;
    let stamps = |(folder, submission): (&Yaml, &Yaml)| {
        let folder = text(folder)?;
        let attempt =
            [numbers(&text(&submission[":created_at"]).unwrap_or_default()), numbers(&folder)]
                .concat();
        let stamp = |submitter: &Yaml| {
            let [name, id, email] = [":name", ":sid", ":email"].map(|key| text(&submitter[key]));
            let name = name.or(email.clone()).or(id.clone())?;
            let mut stamp = LmsFileName::new(DownloadLayout::Gradescope, &name, "", "");
            // Two students may share a name, so without more to go by each folder stands alone.
            stamp.key = format!("{name} {}", id.clone().or(email).unwrap_or(folder.clone()));
            (stamp.student.id, stamp.attempt) = (id, attempt.clone());
            Some(stamp)
        };
        let stamps: Vec<LmsFileName> =
            submission[":submitters"].as_vec()?.iter().filter_map(stamp).collect();
        (!stamps.is_empty()).then_some((folder, stamps))
    };
    Ok(submissions.iter().filter_map(stamps).collect())
}

/// The output of every earlier autograder run is in the file too, and is nearly all of it.
fn without_results(metadata: &str) -> String {
    let mut skipped_from = None;
    let is_kept = |line: &&str| {
        let (text, indent) = (line.trim_start(), line.len() - line.trim_start().len());
        let is_inside =
            |key| text.is_empty() || indent > key || (indent == key && text.starts_with('-'));
        skipped_from.take_if(|&mut key| !is_inside(key));
        if skipped_from.is_none()
            && [":results:", ":history:"].iter().any(|key| text.starts_with(key))
        {
            skipped_from = Some(indent);
        }
        skipped_from.is_none()
    };
    metadata.trim_start_matches('\u{feff}').split_inclusive('\n').filter(is_kept).collect()
}

fn text(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()).filter(|text| !text.is_empty()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}
