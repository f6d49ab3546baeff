//! Establishes by experiment that a checker reads a global board instead of its parameter.

use super::cause::{Cause, Consequence, reveals_an_attack, share_cured, share_kept};
use crate::student::client::AnyClient;
use crate::student::experiments::Experiments;
use crate::student::finding::Finding;
use crate::student::trial::{Trial, only_answer};

/// Names the cause if failures go away once the global board is the board being asked about.
pub(super) fn find(client: &mut AnyClient, trials: &[Trial]) -> Option<Cause> {
    if client.experiments.shares_board {
        return None;
    }
    let experiments = Experiments { shares_board: true, ..client.experiments.clone() };
    let cured = share_cured(client, &experiments, trials);
    // The checker may have a second mistake, so fewer cures are enough if little breaks.
    let has_one_answer = only_answer(trials).is_some();
    let cures_enough = cured > 0.3 || (cured > 0.0 && has_one_answer);
    let is_cause = cured > 0.9
        || (cures_enough && share_kept(client, &experiments, trials) > 0.6)
        || (has_one_answer && reveals_an_attack(client, &experiments, trials));
    let finding = Finding::new("reads the global board instead of its parameter");
    is_cause.then(|| Cause::new(finding, Consequence::WrongAnswers, experiments))
}
