//! Establishes by experiment that a checker reads a global board instead of its parameter.

use crate::student::client::{AnyClient, CallKind};
use crate::student::experiments::Experiments;
use crate::student::trial::{Trial, cases_of, sample, try_cases};

const SAMPLE_SIZE: usize = 200;

/// Returns whether the failures go away once the global board is the board being asked about.
pub(super) fn is_read(client: &mut AnyClient, trials: &[Trial]) -> bool {
    let failures =
        sample(trials, |trial| trial.is_wrong() && !trial.reply.ends_process(), SAMPLE_SIZE);
    let successes = sample(trials, Trial::is_right, SAMPLE_SIZE);
    let cured = share_right_with_global_board(client, &failures);
    // The checker may have a second mistake, so a third of the failures is enough if little breaks.
    let is_cause =
        cured > 0.9 || (cured > 0.3 && share_right_with_global_board(client, &successes) > 0.6);
    client.forget_globals();
    is_cause
}

fn share_right_with_global_board(client: &mut AnyClient, trials: &[&Trial]) -> f64 {
    let sharing = Experiments { shares_board: true, ..Experiments::default() };
    let repeated =
        client.under(&sharing, |client| try_cases(client, CallKind::Ask, &cases_of(trials)));
    let right = repeated.iter().filter(|trial| trial.is_right()).count();
    right as f64 / trials.len().max(1) as f64
}
