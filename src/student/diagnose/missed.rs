//! Which attacks go unseen.

use super::listed;
use super::pair::{Edge, Pair};
use crate::rules::Square;
use crate::rules::queens::{Line, LineCounts};
use crate::student::trial::Trial;
use crate::student::{AnyClient, TestCase};

/// An attacking pair, and whether it was missed.
type Sighting = (Pair, bool);

pub(super) fn explain(checker: &mut AnyClient, trials: &[Trial]) -> Vec<String> {
    let attacked: Vec<&Trial> = trials.iter().filter(|trial| !trial.case.is_safe).collect();
    let misses_just = |test: &dyn Fn(&TestCase) -> bool| are_missed_just_if(&attacked, test);
    if misses_just(&|_| true) {
        return vec!["never finds an attack".into()];
    }
    if misses_just(&|case| case.queens.len() < case.n)
        || misses_just(&|case| case.queens.len() != case.n)
    {
        return vec!["looks for attacks only once N queens stand on the board".into()];
    }

    let sighting = |trial: &&Trial| Some((Pair::of(trial)?, trial.is_missed_attack()));
    let mut pairs: Vec<Sighting> = attacked.iter().filter_map(sighting).collect();
    if pairs.iter().all(|&(_, is_missed)| !is_missed) {
        return vec![in_company(&attacked).into()];
    }
    if pairs.iter().all(|&(_, is_missed)| is_missed) {
        return vec!["misses every attack when only two queens are on the board".into()];
    }
    let edges = ignored_edges(&pairs);
    pairs.retain(|&(pair, _)| !edges.iter().any(|edge| edge.holds_one_of(pair)));
    let ignoring = (!edges.is_empty()).then(|| ignoring(checker, &edges));
    ignoring.into_iter().chain(by_line(&pairs)).collect()
}

fn are_missed_just_if(attacked: &[&Trial], test: &dyn Fn(&TestCase) -> bool) -> bool {
    attacked.iter().all(|trial| trial.is_missed_attack() == test(trial.case))
}

/// The edges on which no queen is ever seen, provided that some kind of line works without them.
fn ignored_edges(pairs: &[Sighting]) -> Vec<Edge> {
    let is_ignored =
        |edge: &Edge| pairs.iter().all(|&(pair, is_missed)| is_missed || !edge.holds_one_of(pair));
    let edges: Vec<Edge> = Edge::ALL.into_iter().filter(is_ignored).collect();
    let is_elsewhere = |pair: Pair| !edges.iter().any(|edge| edge.holds_one_of(pair));
    let works = |line| {
        !pairs
            .iter()
            .any(|&(pair, is_missed)| is_missed && is_elsewhere(pair) && pair.line() == Some(line))
    };
    if Line::ALL.into_iter().any(works) { edges } else { Vec::new() }
}

fn ignoring(checker: &mut AnyClient, edges: &[Edge]) -> String {
    // A safe board, so that nothing ends the call early.
    let recording =
        checker.record(5, &[7, 16]).recording.filter(|r| r.knows_reads && !r.is_cut_off);
    let never_reads = recording.is_some_and(|recording| {
        recording.reads().all(|read| !edges.iter().any(|edge| edge.holds(read.square(5), 5)))
    });
    if never_reads {
        format!("never looks at {}", listed(&Edge::names(edges), "or"))
    } else {
        format!("misses every attack by a queen in {}", listed(&Edge::names(edges), "or"))
    }
}

fn by_line(pairs: &[Sighting]) -> Vec<String> {
    let along = |lines: &[Line]| -> Vec<Sighting> {
        let is_along = |(pair, _): &Sighting| pair.line().is_some_and(|line| lines.contains(&line));
        pairs.iter().copied().filter(is_along).collect()
    };
    let troubled = Line::ALL.into_iter().filter(|&line| along(&[line]).iter().any(|pair| pair.1));
    let (never, partly): (Vec<Line>, Vec<Line>) =
        troubled.partition(|&line| along(&[line]).iter().all(|pair| pair.1));
    let never = (!never.is_empty()).then(|| format!("misses {}", names(&never)));
    let partly = (!partly.is_empty()).then(|| in_part(&names(&partly), &along(&partly)));
    never.into_iter().chain(partly).collect()
}

fn in_part(lines: &str, pairs: &[Sighting]) -> String {
    let misses_just = |test: &dyn Fn(Pair) -> bool| {
        pairs.iter().all(|&(pair, is_missed)| is_missed == test(pair))
    };
    let missed = || pairs.iter().filter(|pair| pair.1).map(|&(pair, _)| pair);
    let reach = missed().map(Pair::distance).min().unwrap_or(1) - 1;
    // The fewest edges that have a queen of every missed pair.
    let subsets = (1..16).map(|bits: usize| {
        Edge::ALL.into_iter().filter(|&edge| bits >> edge as usize & 1 == 1).collect::<Vec<_>>()
    });
    let edges = subsets
        .filter(|edges| missed().all(|pair| edges.iter().any(|edge| edge.holds_one_of(pair))))
        .min_by_key(Vec::len);

    if misses_just(&|pair| pair.distance() > 1) {
        format!("looks only at adjacent squares along {lines}")
    } else if misses_just(&|pair| pair.distance() > reach) {
        format!("sees no further than {reach} squares along {lines}")
    } else if misses_just(&|pair| pair.distance() == 1) {
        format!("misses queens on adjacent squares along {lines}")
    } else if misses_just(&|pair| pair.distance() == pair.n - 1) {
        format!("misses queens on opposite edges of the board along {lines}")
    } else if misses_just(&|pair| pair.depth() != Some(0)) {
        format!("checks only the longest of the {lines}")
    } else if misses_just(&|pair| pair.depth().is_some_and(|depth| depth > 0)) {
        format!("misses the {lines} that lie below the longest one")
    } else if misses_just(&|pair| pair.depth().is_some_and(|depth| depth < 0)) {
        format!("misses the {lines} that lie above the longest one")
    } else if let Some(edges) = edges {
        let edges = listed(&Edge::names(&edges), "or");
        format!("misses some attacks along {lines}, always with a queen in {edges}")
    } else {
        format!("misses some attacks along {lines}")
    }
}

/// Every lone pair is seen, so it is the other queens that hide an attack.
fn in_company(attacked: &[&Trial]) -> &'static str {
    let misses_just = |test: &dyn Fn(&TestCase) -> bool| are_missed_just_if(attacked, test);
    let attack = |a: Square, b: Square| Line::between(a, b).is_some();
    // It may list the queens by rows or by columns.
    let sees_just = |sees: &dyn Fn(&[Square]) -> bool| {
        let by_column = |case: &TestCase| {
            let mut queens = case.squares();
            queens.sort_by_key(|queen| (queen.col, queen.row));
            queens
        };
        misses_just(&|case| !sees(&case.squares())) || misses_just(&|case| !sees(&by_column(case)))
    };
    let has_three_in_a_line = |case: &TestCase| {
        let counts = LineCounts::of(case.n, case.squares());
        case.squares().iter().any(|&queen| Line::ALL.iter().any(|&line| counts.on(line, queen) > 2))
    };
    if sees_just(&|queens| queens.windows(2).any(|pair| attack(pair[0], pair[1]))) {
        "compares only consecutive queens"
    } else if sees_just(&|queens| attack(queens[0], queens[1])) {
        "goes by the first two queens alone"
    } else if sees_just(&|queens| attack(queens[queens.len() - 2], queens[queens.len() - 1])) {
        "goes by the last two queens alone"
    } else if sees_just(&|queens| queens[1..].iter().any(|&other| attack(queens[0], other))) {
        "sees only the attacks on the first queen"
    } else if sees_just(&|queens| {
        queens.split_last().is_some_and(|(&last, others)| others.iter().any(|&q| attack(q, last)))
    }) {
        "sees only the attacks on the last queen"
    } else if attacked.iter().all(|t| !t.is_missed_attack() || has_three_in_a_line(t.case)) {
        "sees two queens on a line, but misses three or more"
    } else {
        "sees the attack of every lone pair, but misses some once there are more queens"
    }
}

fn names(lines: &[Line]) -> String {
    listed(&lines.iter().map(|line| format!("{}s", line.name())).collect::<Vec<_>>(), "and")
}
