//! Finds out which attacks a checker misses: first between two queens, and then among more.

use super::evidence::{Evidence, SuiteTrial};
use super::missed_among_many;
use super::missed_pairs::{self, MissedPlaces};
use super::pair::Pair;
use crate::rules::queens::{LineKind, attacks};
use crate::student::diagnose::wording::line_names;
use crate::student::finding::Finding;
use crate::student::suite::{EXHAUSTIVE_N, TestCase};
use crate::student::trial::{Trial, informative_groups};

pub(super) fn explain(evidence: &mut Evidence) {
    let mut attacked = telling_trials(&evidence.trials);
    let Some(first_miss) = evidence.first(Trial::is_missed_attack) else { return };
    let small = informative_groups(&evidence.trials)
        .flatten()
        .filter(|trial| trial.case.n <= EXHAUSTIVE_N && !trial.case.is_safe);
    let pairs: Vec<Pair> = small.filter_map(Pair::of).collect();
    if pairs.is_empty() {
        explain_by_line(evidence, &attacked);
        return;
    }
    if pairs.iter().all(|pair| pair.is_misjudged) {
        let finding = Finding::new("misses every attack when only two queens are on the board");
        evidence.report(finding, &first_miss);
        return;
    }
    let places = missed_pairs::explain(evidence, pairs);
    attacked.retain(|trial| !has_attack_in(trial.case, &places));

    let Some(miss) = attacked.iter().find(|trial| trial.is_missed_attack()) else { return };
    if evidence.shrink(miss).queens.len() > 2 {
        let finding = Finding::new(missed_among_many::explain(&attacked));
        evidence.report_with_sizes(finding, miss);
    } else {
        explain_by_line(evidence, &attacked);
    }
}

/// Returns the attacked boards whose answer says whether the attack was seen.
fn telling_trials(trials: &[SuiteTrial]) -> Vec<SuiteTrial> {
    let kind = |trial: &Trial| (trial.case.n, trial.case.queens.len());
    let informative: Vec<_> = informative_groups(trials).map(|group| kind(&group[0])).collect();
    let is_telling = |trial: &&SuiteTrial| {
        trial.is_missed_attack() || (!trial.case.is_safe && informative.contains(&kind(trial)))
    };
    trials.iter().filter(is_telling).cloned().collect()
}

fn has_attack_in(case: &TestCase, places: &MissedPlaces) -> bool {
    let is_on_edge = |queen| places.edges.iter().any(|edge| edge.contains(queen, case.n));
    let queens = case.squares();
    queens.iter().copied().any(is_on_edge)
        || attacks(case.n, &queens).any(|attack| places.lines.contains(&attack.line))
}

/// Reports by kind of line alone, where there are no pairs of queens to show a finer pattern.
fn explain_by_line(evidence: &mut Evidence, attacked: &[SuiteTrial]) {
    let mut sometimes_missed = Vec::new();
    let mut has_reported = false;
    // If it sees no kind of line in full, one mistake may lie behind all the misses.
    let sees_some_line = LineKind::ALL.into_iter().any(|line| {
        let mut on_line = attacked.iter().filter(|trial| trial.case.only_line == Some(line));
        on_line.clone().any(Trial::is_right) && on_line.all(Trial::is_right)
    });
    for line in LineKind::ALL {
        let is_on_line = |trial: &&SuiteTrial| trial.case.only_line == Some(line);
        let first = attacked.iter().filter(is_on_line).find(|trial| trial.is_missed_attack());
        let Some(first) = first else { continue };
        has_reported = true;
        if sees_some_line && evidence.trials.iter().filter(is_on_line).all(Trial::is_missed_attack)
        {
            evidence.report(Finding::new(format!("misses {}", line_names(&[line]))), first);
        } else {
            sometimes_missed.push(line);
        }
    }
    let mut misses = attacked.iter().filter(|trial| trial.is_missed_attack());
    let is_sometimes_missed = |trial: &&SuiteTrial| {
        trial.case.only_line.is_some_and(|line| sometimes_missed.contains(&line))
    };
    if let Some(first) = misses.clone().find(is_sometimes_missed) {
        let summary = format!("misses some attacks along {}", line_names(&sometimes_missed));
        evidence.report_with_sizes(Finding::new(summary), first);
    } else if !has_reported && let Some(first) = misses.next() {
        evidence.report_with_sizes(Finding::new("misses some attacks"), first);
    }
}
