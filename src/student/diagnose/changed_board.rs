//! Finds a checker that leaves the board changed.

use super::cause::{Cause, Consequence};
use super::example;
use crate::student::client::AnyClient;
use crate::student::experiments::Experiments;
use crate::student::finding::Finding;
use crate::student::reply::Reply;
use crate::student::score::Slip;
use crate::student::trial::Trial;

pub(super) fn find(client: &mut AnyClient, trials: &[Trial]) -> Option<Cause> {
    if client.experiments.allows_changes {
        return None;
    }
    let change = trials.iter().find(|trial| matches!(trial.reply, Reply::ChangedBoard(_)))?;
    let mut example = example::on(client, change.case);
    example.gave += ", and left the board changed";
    example.is_right_by_chance = false;
    let finding = Finding::of_text(&change.reply.failure_reason()?).with_example(example);
    let experiments = Experiments { allows_changes: true, ..client.experiments.clone() };
    Some(Cause::new(finding, Consequence::Slip(Slip::ChangedBoard), experiments))
}
