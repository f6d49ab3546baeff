//! Establishes by experiment that a checker compares squares with a text such as "Q".

use super::cause::{Cause, Consequence, reveals_an_attack, share_cured};
use crate::student::client::AnyClient;
use crate::student::experiments::Experiments;
use crate::student::finding::Finding;
use crate::student::trial::Trial;
use crate::text::printable;

const MAX_TEXT_LENGTH: usize = 20;

pub(super) fn find(client: &mut AnyClient, trials: &[Trial]) -> Option<Cause> {
    if client.experiments.matches_text {
        return None;
    }
    let experiments = Experiments { matches_text: true, ..client.experiments.clone() };
    let case = trials.iter().find(|trial| trial.is_answered() && trial.is_wrong())?.case;
    let call = client.under(&experiments, |client| client.explain(case.n, &case.queens));
    let text = printable(&call.compared_with?, MAX_TEXT_LENGTH);
    let is_cause = share_cured(client, &experiments, trials) > 0.0
        || reveals_an_attack(client, &experiments, trials);
    if !is_cause {
        return None;
    }
    let finding = Finding::new("compares squares with text")
        .with_detail(&format!(" such as \"{text}\", but each square is True or False"));
    Some(Cause::new(finding, Consequence::WrongAnswers, experiments))
}
