//! Finds the pattern in the attacks that a checker misses when only two queens are on the board.

use super::evidence::Evidence;
use super::pair::{Edge, Pair};
use crate::rules::queens::LineKind;
use crate::student::client::AnyClient;
use crate::student::diagnose::wording::{join_with_or, line_names};
use crate::student::finding::Finding;

/// A board for watching which squares are read. It is safe, so that nothing ends the call early.
const PROBE_QUEENS: [usize; 2] = [7, 16];
const PROBE_N: usize = 5;

/// Where a checker has been reported to miss attacks.
#[derive(Default)]
pub(super) struct MissedPlaces {
    pub edges: Vec<Edge>,
    pub lines: Vec<LineKind>,
}

/// Reports the misses among `pairs`, which all attack, and of which some are seen.
pub(super) fn explain(evidence: &mut Evidence, mut pairs: Vec<Pair>) -> MissedPlaces {
    let edges = ignored_edges(&pairs);
    let is_line_seen =
        |pair: &Pair| pairs.iter().any(|other| other.line() == pair.line() && !other.is_misjudged);
    if let Some(pair) = missed(&pairs).filter(|pair| pair.touches(&edges)).find(is_line_seen) {
        let finding = Finding::new(explain_ignored_edges(evidence.client, &edges));
        evidence.report_with_sizes(finding, &pair.as_miss());
    }
    pairs.retain(|pair| !pair.touches(&edges));

    let mut lines = Vec::new();
    let mut sometimes_missed = Vec::new();
    for line in LineKind::ALL {
        let on_line = pairs_along(&pairs, &[line]);
        let Some(first) = missed(&on_line).next() else { continue };
        lines.push(line);
        if on_line.iter().all(|pair| pair.is_misjudged) {
            evidence
                .report(Finding::new(format!("misses {}", line_names(&[line]))), &first.as_miss());
        } else {
            sometimes_missed.push(line);
        }
    }
    if let Some(first) = missed(&pairs_along(&pairs, &sometimes_missed)).next() {
        let finding = Finding::new(explain_sometimes_missed(&pairs, &sometimes_missed));
        evidence.report_with_sizes(finding, &first.as_miss());
    }
    MissedPlaces { edges, lines }
}

fn missed(pairs: &[Pair]) -> impl Iterator<Item = Pair> {
    pairs.iter().copied().filter(|pair| pair.is_misjudged)
}

/// Returns the edges on which no queen is ever seen.
fn ignored_edges(pairs: &[Pair]) -> Vec<Edge> {
    let is_ignored = |&edge: &Edge| {
        let mut on_edge = pairs.iter().filter(|pair| pair.touches(&[edge])).peekable();
        on_edge.peek().is_some() && on_edge.all(|pair| pair.is_misjudged)
    };
    Edge::ALL.into_iter().filter(is_ignored).collect()
}

fn explain_ignored_edges(client: &mut AnyClient, edges: &[Edge]) -> String {
    let call = client.record(PROBE_N, &PROBE_QUEENS);
    let has_finished = call.reply.truth() == Some(true);
    let is_on_an_edge = |square| edges.iter().any(|edge| edge.contains(square, PROBE_N));
    let never_reads_them = call.recording.is_some_and(|recording| {
        let has_every_read = has_finished && recording.knows_reads && !recording.is_cut_off;
        has_every_read && !recording.reads().any(|read| is_on_an_edge(read.square(PROBE_N)))
    });
    if never_reads_them {
        format!("never looks at {}", edge_names(edges))
    } else {
        format!("misses every attack by a queen in {}", edge_names(edges))
    }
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
