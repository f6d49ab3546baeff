//! Says what is wrong with a checker, as a list of findings, and credits it from the same trials.
//!
//! It goes in two stages.
//!
//! 1. A cause, such as a missing last return, spoils so many answers that it hides the others. An
//!    experiment establishes it and sets it aside, and the suite is run again.
//! 2. A pattern, such as "misses columns", describes some of the wrong answers that are left. Those
//!    are then set aside, until every wrong answer has a finding.

mod causes;
mod example;
mod patterns;
mod wording;

use causes::{Cause, Consequence};

use super::call::{Definition, FileFacts};
use super::client::AnyClient;
use super::credit::Credits;
use super::finding::Finding;
use super::score::Score;
use super::trial::{Trial, finish_suite, run_suite};

/// The findings and the score, as far as the diagnosis has come.
struct Diagnosis {
    findings: Vec<Finding>,
    score: Score,
    /// The trials of the suite, with every cause so far set aside.
    trials: Vec<Trial<'static>>,
    /// The trials from before the first cause that is no slip. Such a cause is not forgiven.
    trials_to_credit: Option<Vec<Trial<'static>>>,
}

/// Returns the findings and the score of a checker that is not right in all of its `trials`.
pub(super) fn diagnose(
    client: &mut AnyClient,
    facts: &FileFacts,
    trials: Vec<Trial<'static>>,
) -> (Vec<Finding>, Score) {
    let definition = facts.definition.as_ref();
    let ignores_board =
        definition.is_some_and(|function| function.reads_no_board && function.replaces.is_none());
    let score = Score { ignores_board, ..Score::default() };
    if let Some(definition) = definition
        && definition.is_unwritten
    {
        let finding = explain_unwritten(definition);
        return (vec![example::add_first_failure(client, finding, &trials)], score);
    }

    let mut diagnosis = Diagnosis { findings: Vec::new(), score, trials, trials_to_credit: None };
    let is_repeatable = diagnosis.set_causes_aside(client, facts);
    if is_repeatable {
        diagnosis.find_patterns(client, facts);
    }
    if let Some(Definition { label, replaces: Some(earlier), .. }) = definition {
        let detail = format!(": the check_board on {label} replaces the one on {earlier}");
        diagnosis.findings.push(Finding::new("is defined twice").with_detail(&detail));
    }
    (diagnosis.findings, diagnosis.score)
}

impl Diagnosis {
    /// Returns whether the answers that are left can be repeated, and so may form a pattern.
    fn set_causes_aside(&mut self, client: &mut AnyClient, facts: &FileFacts) -> bool {
        while let Some(cause) = causes::find(client, facts, &self.trials) {
            let Cause { finding, consequence, experiments } = cause;
            self.record_consequence(consequence);
            let Some(experiments) = experiments else {
                self.findings.push(finding);
                return false;
            };
            client.experiments = experiments;
            let after = run_suite(client);
            self.findings.push(example::add_first_cure(client, finding, &self.trials, &after));
            self.trials = after;
        }
        true
    }

    fn record_consequence(&mut self, consequence: Consequence) {
        if let Consequence::Held(reason) = consequence {
            self.score.held = Some(reason.into());
        }
        // Once the trials to credit are fixed, a later slip gains nothing, and so costs nothing.
        if self.trials_to_credit.is_some() {
            return;
        }
        match consequence {
            Consequence::Slip(slip) => self.score.slips.push(slip),
            Consequence::WrongAnswers | Consequence::Held(_) => {
                self.trials_to_credit = Some(self.trials.clone());
            }
        }
    }

    fn find_patterns(&mut self, client: &mut AnyClient, facts: &FileFacts) {
        finish_suite(client, &mut self.trials);
        let mut evidence = patterns::find(client, facts, self.trials.clone());

        let marked = self.trials_to_credit.as_ref().unwrap_or(&self.trials);
        self.score.credits = if marked.iter().all(Trial::is_right) {
            Credits::FULL
        } else if evidence.depends_on_size {
            Credits::at_best_size(marked, &evidence.unhandled_sizes)
        } else {
            Credits::at_all_sizes(marked)
        };
        if let Some(ending) = &evidence.why_unfinished
            && self.score.credits.is_empty()
        {
            evidence.held = Some(format!("it {ending}"));
        }
        self.score.held = self.score.held.take().or(evidence.held);
        self.findings.extend(evidence.findings);
    }
}

fn explain_unwritten(Definition { label, replaces, .. }: &Definition) -> Finding {
    match replaces {
        Some(earlier) => Finding::new("is defined twice").with_detail(&format!(
            ": the empty check_board on {label} replaces the one on {earlier}"
        )),
        None => Finding::new("has not been written yet")
            .with_detail(&format!(": the body of check_board on {label} is empty")),
    }
}
