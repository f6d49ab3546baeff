//! Finds out which attacks a checker misses.

use super::missed_among_many::{self, misses_exactly};
use super::pair::{Edge, Pair};
use super::wording::{join_with_and, join_with_or};
use crate::rules::queens::LineKind;
use crate::student::client::AnyClient;
use crate::student::trial::Trial;

/// A board for watching which squares are read. It is safe, so that nothing ends the call early.
const PROBE_QUEENS: [usize; 2] = [7, 16];
const PROBE_N: usize = 5;

pub(super) fn explain(client: &mut AnyClient, trials: &[Trial]) -> Vec<String> {
    let attacked: Vec<&Trial> = trials.iter().filter(|trial| !trial.case.is_safe).collect();
    if misses_exactly(&attacked, |_| true) {
        return vec!["never finds an attack".into()];
    }
    if misses_exactly(&attacked, |case| case.queens.len() < case.n)
        || misses_exactly(&attacked, |case| case.queens.len() != case.n)
    {
        return vec!["looks for attacks only once N queens stand on the board".into()];
    }

    let mut pairs: Vec<Pair> = attacked.iter().copied().filter_map(Pair::of).collect();
    if missed(&pairs).count() == 0 {
        return vec![missed_among_many::explain(&attacked).into()];
    }
    if missed(&pairs).count() == pairs.len() {
        return vec!["misses every attack when only two queens are on the board".into()];
    }
    let mut findings = Vec::new();
    let edges = ignored_edges(&pairs);
    if !edges.is_empty() {
        findings.push(explain_ignored_edges(client, &edges));
        pairs.retain(|pair| !pair.touches(&edges));
    }
    findings.extend(explain_by_line(&pairs));
    findings
}

fn missed(pairs: &[Pair]) -> impl Iterator<Item = Pair> {
    pairs.iter().copied().filter(|pair| pair.is_misjudged)
}

/// Returns the edges on which no queen is ever seen, if some kind of line works away from them.
fn ignored_edges(pairs: &[Pair]) -> Vec<Edge> {
    let is_ignored = |&edge: &Edge| {
        pairs.iter().filter(|pair| pair.touches(&[edge])).all(|pair| pair.is_misjudged)
    };
    let edges: Vec<Edge> = Edge::ALL.into_iter().filter(is_ignored).collect();
    let works_elsewhere = |line| {
        missed(pairs).filter(|pair| pair.line() == Some(line)).all(|pair| pair.touches(&edges))
    };
    if LineKind::ALL.into_iter().any(works_elsewhere) { edges } else { Vec::new() }
}

fn explain_ignored_edges(client: &mut AnyClient, edges: &[Edge]) -> String {
    let recording = client.record(PROBE_N, &PROBE_QUEENS).recording;
    let is_on_an_edge = |square| edges.iter().any(|edge| edge.contains(square, PROBE_N));
    let never_reads_them = recording.is_some_and(|recording| {
        let has_every_read = recording.knows_reads && !recording.is_cut_off;
        has_every_read && !recording.reads().any(|read| is_on_an_edge(read.square(PROBE_N)))
    });
    if never_reads_them {
        format!("never looks at {}", edge_names(edges))
    } else {
        format!("misses every attack by a queen in {}", edge_names(edges))
    }
}

/// Returns one finding for the kinds of line that are always missed, and one for those that are
/// sometimes missed.
fn explain_by_line(pairs: &[Pair]) -> Vec<String> {
    let mut always_missed = Vec::new();
    let mut sometimes_missed = Vec::new();
    for line in LineKind::ALL {
        let on_line = pairs_along(pairs, &[line]);
        match missed(&on_line).count() {
            0 => {}
            count if count == on_line.len() => always_missed.push(line),
            _ => sometimes_missed.push(line),
        }
    }
    let mut findings = Vec::new();
    if !always_missed.is_empty() {
        findings.push(format!("misses {}", line_names(&always_missed)));
    }
    if !sometimes_missed.is_empty() {
        findings.push(explain_sometimes_missed(pairs, &sometimes_missed));
    }
    findings
}

fn pairs_along(pairs: &[Pair], lines: &[LineKind]) -> Vec<Pair> {
    let is_along = |pair: &Pair| pair.line().is_some_and(|line| lines.contains(&line));
    pairs.iter().copied().filter(is_along).collect()
}

fn explain_sometimes_missed(pairs: &[Pair], lines: &[LineKind]) -> String {
    let pairs = pairs_along(pairs, lines);
    let lines = line_names(lines);
    let misses_only =
        |test: &dyn Fn(Pair) -> bool| pairs.iter().all(|&pair| pair.is_misjudged == test(pair));
    let reach = missed(&pairs).map(Pair::distance).min().unwrap_or(1) - 1;

    if misses_only(&|pair| pair.distance() > 1) {
        format!("looks only at adjacent squares along {lines}")
    } else if misses_only(&|pair| pair.distance() > reach) {
        format!("sees no further than {reach} squares along {lines}")
    } else if misses_only(&|pair| pair.distance() == 1) {
        format!("misses queens on adjacent squares along {lines}")
    } else if misses_only(&Pair::is_on_opposite_edges) {
        format!("misses queens on opposite edges of the board along {lines}")
    } else if misses_only(&|pair| pair.diagonal_offset() != Some(0)) {
        format!("checks only the longest of the {lines}")
    } else if misses_only(&|pair| pair.diagonal_offset().is_some_and(isize::is_positive)) {
        format!("misses the {lines} that lie below the longest one")
    } else if misses_only(&|pair| pair.diagonal_offset().is_some_and(isize::is_negative)) {
        format!("misses the {lines} that lie above the longest one")
    } else if let Some(edges) = fewest_edges_touched_by_every_miss(&pairs) {
        format!("misses some attacks along {lines}, always with a queen in {}", edge_names(&edges))
    } else {
        format!("misses some attacks along {lines}")
    }
}

fn fewest_edges_touched_by_every_miss(pairs: &[Pair]) -> Option<Vec<Edge>> {
    // Each bit of a number stands for one edge.
    let subset = |bits: usize| -> Vec<Edge> {
        Edge::ALL.into_iter().filter(|&edge| bits & (1 << edge as usize) != 0).collect()
    };
    (1..1 << Edge::ALL.len())
        .map(subset)
        .filter(|edges| missed(pairs).all(|pair| pair.touches(edges)))
        .min_by_key(Vec::len)
}

fn edge_names(edges: &[Edge]) -> String {
    let names: Vec<String> = edges.iter().map(|edge| edge.name().into()).collect();
    join_with_or(&names)
}

fn line_names(lines: &[LineKind]) -> String {
    let names: Vec<String> = lines.iter().map(|line| format!("{}s", line.name())).collect();
    join_with_and(&names)
}
