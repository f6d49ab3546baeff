//! Establishes that a checker, or one of its helpers, lacks its last `return True`.

use super::cause::{Cause, Consequence, share_cured};
use crate::student::call::FileFacts;
use crate::student::client::AnyClient;
use crate::student::experiments::Experiments;
use crate::student::finding::Finding;
use crate::student::score::Slip;
use crate::student::trial::Trial;

pub(super) fn find(client: &mut AnyClient, facts: &FileFacts, trials: &[Trial]) -> Option<Cause> {
    if client.experiments.adds_last_return || facts.without_last_return.is_empty() {
        return None;
    }
    let experiments = Experiments { adds_last_return: true, ..client.experiments.clone() };
    // The empty board and the solutions may be the only ones that reach the end.
    let is_telling = |trial: &&Trial| trial.case.queens.len() < 2 || !trial.case.is_partial();
    let safe: Vec<Trial> =
        trials.iter().filter(|trial| trial.case.is_safe).filter(is_telling).cloned().collect();
    if share_cured(client, &experiments, &safe) == 0.0 {
        return None;
    }

    let finding = match &facts.without_last_return[..] {
        [helper] if helper != "check_board" => Finding::new("has a helper that returns None")
            .with_detail(&format!(": {helper}() can reach its end without a return")),
        names if names.iter().any(|name| name == "check_board") => {
            Finding::new("returns None on a safe board")
                .with_detail(": it reaches its end without a return")
        }
        _ => Finding::new("has a helper that returns None")
            .with_detail(": it can reach its end without a return"),
    };
    // Where only a few boards reach the end, the logic is in plain view and those boards are wrong.
    let hides_logic = !trials
        .iter()
        .any(|trial| trial.case.queens.len() >= 2 && trial.reply.truth() == Some(true));
    let consequence =
        if hides_logic { Consequence::Slip(Slip::NoLastReturn) } else { Consequence::WrongAnswers };
    Some(Cause::new(finding, consequence, experiments))
}
