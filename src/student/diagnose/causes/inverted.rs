//! Establishes that a checker says True where it means an attack.

use super::cause::{Cause, Consequence};
use crate::student::client::AnyClient;
use crate::student::credit::Credits;
use crate::student::experiments::Experiments;
use crate::student::finding::Finding;
use crate::student::reply::Reply;
use crate::student::trial::Trial;

/// Names the cause if the answers earn nothing, and their opposites earn something.
pub(super) fn find(client: &AnyClient, trials: &[Trial]) -> Option<Cause> {
    if client.experiments.inverts || !Credits::at_all_sizes(trials).is_empty() {
        return None;
    }
    let opposites: Vec<Trial> = trials.iter().map(opposite).collect();
    if Credits::at_all_sizes(&opposites).is_empty() {
        return None;
    }
    let finding = Finding::new("answers the wrong way round")
        .with_detail(": True must mean that no queens attack");
    let experiments = Experiments { inverts: true, ..client.experiments.clone() };
    Some(Cause::new(finding, Consequence::WrongAnswers, experiments))
}

fn opposite<'a>(trial: &Trial<'a>) -> Trial<'a> {
    match trial.reply.truth() {
        Some(answer) => Trial { case: trial.case, reply: Reply::Answer(!answer) },
        None => trial.clone(),
    }
}
