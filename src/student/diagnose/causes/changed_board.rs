//! Finds a checker that leaves the board changed.

use super::cause::{Cause, Consequence};
use crate::student::client::AnyClient;
use crate::student::diagnose::example;
use crate::student::experiments::Experiments;
use crate::student::finding::Finding;
use crate::student::reply::Reply;
use crate::student::score::Slip;
use crate::student::trial::Trial;

pub(super) fn find(client: &mut AnyClient, trials: &[Trial]) -> Option<Cause> {
    if client.experiments.allows_changes {
        return None;
    }
    let (case, how) = trials.iter().find_map(|trial| match &trial.reply {
        Reply::ChangedBoard(how) => Some((trial.case, how)),
        _ => None,
    })?;
    let mut example = example::ask_about(client, case);
    example.gave += ", and left the board changed";
    example.is_right_by_chance = false;
    let finding = Finding::new("changes the board that it is given")
        .with_detail(&format!(", and {how}"))
        .with_example(example);
    let experiments = Experiments { allows_changes: true, ..client.experiments.clone() };
    Some(Cause::new(finding, Consequence::Slip(Slip::ChangedBoard), experiments))
}
