//! The trials that no finding explains yet, and the findings that explain the others.

use crate::student::client::AnyClient;
use crate::student::diagnose::{causes, example};
use crate::student::finding::Finding;
use crate::student::suite::{EXHAUSTIVE_N, TestCase};
use crate::student::trial::{Trial, by_size, try_alone};

/// A trial on a board of the suite.
pub(in crate::student) type SuiteTrial = Trial<'static>;

pub(in crate::student) struct Evidence<'a, 'channel> {
    pub client: &'a mut AnyClient<'channel>,
    /// These are in the suite's order, so the first of any kind is the smallest.
    pub trials: Vec<SuiteTrial>,
    pub findings: Vec<Finding>,
    /// Whether any finding is about the size of the board. Only such a finding costs "Any N".
    pub depends_on_size: bool,
    /// The sizes that a finding says the checker does not handle.
    pub unhandled_sizes: Vec<usize>,
    /// Why the suite could not be finished, in words that can follow "It".
    pub why_unfinished: Option<String>,
    /// Why only a person can give the mark.
    pub held: Option<String>,
}

impl<'a, 'channel> Evidence<'a, 'channel> {
    pub fn new(client: &'a mut AnyClient<'channel>, trials: Vec<SuiteTrial>) -> Self {
        Self {
            client,
            trials,
            findings: Vec::new(),
            depends_on_size: false,
            unhandled_sizes: Vec::new(),
            why_unfinished: None,
            held: None,
        }
    }

    /// Returns the smallest trial of some kind.
    pub fn first(&self, is_wanted: impl Fn(&SuiteTrial) -> bool) -> Option<SuiteTrial> {
        self.trials.iter().find(|trial| is_wanted(trial)).cloned()
    }

    /// Drops the trials that a finding accounts for, so that no later finding rests on them.
    pub fn set_aside(&mut self, is_explained: impl Fn(&SuiteTrial) -> bool) {
        self.trials.retain(|trial| !is_explained(trial));
    }

    /// Adds a finding that `failure` shows, once that failure has been repeated as a first call.
    pub fn report(&mut self, finding: Finding, failure: &Trial) {
        let again = try_alone(self.client, failure.case);
        if again.is_right() {
            let example = causes::two_answers(failure, &again.reply);
            self.findings.retain(|earlier| earlier.summary != causes::ANSWERS_VARY);
            self.findings.push(Finding::new(causes::ANSWERS_VARY).with_example(example));
            self.held = Some(causes::WHY_HELD.into());
        } else if again.reply.ends_process() {
            self.findings.push(finding.with_example(example::of_trial(failure)));
        } else {
            let example = example::ask_about(self.client, failure.case);
            self.findings.push(finding.with_example(example));
        }
    }

    /// Adds a finding about a mistake that may show at some sizes only, and says so if it does.
    pub fn report_with_sizes(&mut self, mut finding: Finding, failure: &Trial) {
        if let Some(sizes) = self.describe_sizes(failure) {
            finding = finding.with_detail(&sizes);
            self.depends_on_size = true;
        }
        let case = self.shrink(failure);
        self.report(finding, &Trial { case: &case, reply: failure.reply.clone() });
    }

    fn describe_sizes(&self, failure: &Trial) -> Option<String> {
        let n = failure.case.n;
        if self.trials.first().is_some_and(|trial| trial.case.n < n) {
            return Some(format!(", which first shows on {n}×{n}"));
        }
        // The suite has every pair of queens, but only a sample of the fuller boards. So a size that
        // seems free of a mistake on fuller boards may not be.
        if failure.case.queens.len() > 2 {
            return None;
        }
        let fails_alike =
            |trial: &Trial| trial.is_wrong() && trial.reply.truth() == failure.reply.truth();
        let mut small_sizes = by_size(&self.trials).filter(|size| size[0].case.n <= EXHAUSTIVE_N);
        let spared = small_sizes.find(|size| !size.iter().any(fails_alike))?[0].case.n;
        Some(format!(", on {n}×{n} though not on {spared}×{spared}"))
    }

    /// Takes queens off a large board for as long as the reply and the kind of attack stay.
    ///
    /// At the small sizes, the suite has the smallest boards already.
    pub fn shrink(&mut self, failure: &Trial) -> TestCase {
        let TestCase { n, queens, is_safe, only_line } = failure.case;
        let mut smallest = failure.case.clone();
        let handles_pairs = self.first(|trial| (trial.case.n, trial.case.queens.len()) == (*n, 2));
        if *n <= EXHAUSTIVE_N || handles_pairs.is_none() {
            return smallest;
        }
        for queen in queens {
            let others = smallest.queens.iter().filter(|&other| other != queen);
            let smaller = TestCase::new(*n, others.copied().collect());
            let is_of_same_kind = smaller.is_safe == *is_safe && smaller.only_line == *only_line;
            if is_of_same_kind
                && !smaller.queens.is_empty()
                && try_alone(self.client, &smaller).reply == failure.reply
            {
                smallest = smaller;
            }
        }
        smallest
    }
}
