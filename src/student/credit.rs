//! Gives partial credit, by the parts of the handout. `docs/grading.md` states the same rules.

use serde::{Deserialize, Serialize};

use super::suite::{EXHAUSTIVE_N, SUITE};
use super::trial::{Trial, by_size};
use crate::rules::queens::LineKind;

/// The name of one part of the rubric, and its share of the full mark.
struct Criterion {
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    name: &'static str,
    percent: u32,
}

/// The parts of the rubric, in the order of a [`Score`]. The first four follow [`Line::ALL`].
const CRITERIA: [Criterion; 6] = [
    Criterion { name: "Rows", percent: 15 },
    Criterion { name: "Columns", percent: 15 },
    Criterion { name: "Falling diagonals", percent: 15 },
    Criterion { name: "Rising diagonals", percent: 15 },
    Criterion { name: "Safe boards", percent: 20 },
    Criterion { name: "Any N", percent: 20 },
];
const SAFE_BOARDS: usize = 4;
const ANY_N: usize = 5;

/// A checker could be right on fewer boards than this by chance.
const ENOUGH_BOARDS: usize = 4;
/// A checker that works at this many of the small sizes earns half of "Any N".
const ENOUGH_SIZES: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Credit {
    #[default]
    None,
    Half,
    Full,
}

impl Credit {
    fn halves(self) -> u32 {
        match self {
            Self::None => 0,
            Self::Half => 1,
            Self::Full => 2,
        }
    }
}

/// The credit for each part of the rubric.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score([Credit; CRITERIA.len()]);

/// One line of a student's rubric.
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
pub(crate) struct RubricPart {
    pub name: &'static str,
    pub credit: Credit,
    pub points: f64,
    pub out_of: f64,
}

impl Score {
    pub const FULL: Self = Self([Credit::Full; CRITERIA.len()]);

    /// Scores a checker that has not passed.
    ///
    /// It is judged at its best size, so that one mistake about N costs only one part.
    pub(super) fn of(trials: &[Trial]) -> Self {
        let sizes: Vec<&[Trial]> = by_size(trials).filter(|size| is_complete(size)).collect();
        let small_sizes = sizes.iter().copied().filter(|size| is_small(size));
        let best = small_sizes.map(Self::at_one_size).max_by_key(|score| score.half_percents());
        let mut score = best.unwrap_or_default();
        if score.0.contains(&Credit::Full) {
            score.0[ANY_N] = score.credit_for_any_n(&sizes);
        }
        score
    }

    /// Scores every part but "Any N" from the trials of one size.
    fn at_one_size(trials: &[Trial]) -> Self {
        // Saying False to an attack shows nothing where safe boards of as many queens get False too.
        let informative_groups: Vec<&[Trial]> = trials
            .chunk_by(|a, b| a.case.queens.len() == b.case.queens.len())
            .filter(|group| share_right(safe_boards(group)) >= 2.0 / 3.0)
            .collect();
        let mut credits = [Credit::None; CRITERIA.len()];
        for (index, line) in LineKind::ALL.into_iter().enumerate() {
            credits[index] = credit_for_line(line, &informative_groups);
        }
        let finds_attacks = credits.iter().any(|&credit| credit != Credit::None);
        if finds_attacks {
            credits[SAFE_BOARDS] = credit_for_safe_boards(trials);
        }
        Self(credits)
    }

    fn credit_for_any_n(self, sizes: &[&[Trial]]) -> Credit {
        let holds_everywhere = sizes.iter().all(|size| self.holds_at(size));
        let reached_a_large_size = sizes.iter().any(|size| !is_small(size));
        // A checker that has not passed must lose something.
        let is_otherwise_full = self.0[..ANY_N] == [Credit::Full; ANY_N];
        let small_sizes_held = sizes.iter().filter(|size| is_small(size) && self.holds_at(size));
        if holds_everywhere && reached_a_large_size && !is_otherwise_full {
            Credit::Full
        } else if small_sizes_held.count() >= ENOUGH_SIZES {
            Credit::Half
        } else {
            Credit::None
        }
    }

    /// Returns whether each part that has full credit is also right in the trials of this size.
    fn holds_at(self, size: &[Trial]) -> bool {
        let accepts_safe_boards = match self.0[SAFE_BOARDS] {
            Credit::Full => safe_boards(size).all(Trial::is_right),
            Credit::Half | Credit::None => true,
        };
        let finds_attacks = LineKind::ALL.into_iter().zip(self.0).all(|(line, credit)| {
            credit != Credit::Full || attacks_along(line, size).all(Trial::is_right)
        });
        safe_boards(size).any(Trial::is_right) && accepts_safe_boards && finds_attacks
    }

    /// Returns the total in halves of a percent, so that half credit is a whole number.
    fn half_percents(self) -> u32 {
        CRITERIA.iter().zip(self.0).map(|(part, credit)| part.percent * credit.halves()).sum()
    }

    /// Returns the mark, rounded to two decimals.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn points(self, full_mark: f64) -> f64 {
        in_points(self.half_percents(), full_mark)
    }

    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn parts(self, full_mark: f64) -> impl Iterator<Item = RubricPart> {
        CRITERIA.into_iter().zip(self.0).map(move |(part, credit)| RubricPart {
            name: part.name,
            credit,
            points: in_points(part.percent * credit.halves(), full_mark),
            out_of: in_points(part.percent * Credit::Full.halves(), full_mark),
        })
    }
}

#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
fn in_points(half_percents: u32, full_mark: f64) -> f64 {
    (f64::from(half_percents) * full_mark / 2.0).round() / 100.0
}

/// Returns whether every board of the suite at this size was tried.
fn is_complete(size: &[Trial]) -> bool {
    size.len() == SUITE.iter().filter(|case| case.n == size[0].case.n).count()
}

fn is_small(size: &[Trial]) -> bool {
    size[0].case.n <= EXHAUSTIVE_N
}

/// Credits one kind of line. The boards within each of the `groups` have equally many queens.
fn credit_for_line(line: LineKind, groups: &[&[Trial]]) -> Credit {
    let is_partly_right = |group: &&[Trial]| {
        let are_pairs = group[0].case.queens.len() == 2;
        let finds_most_pairs = are_pairs && share_right(attacks_along(line, group)) >= 0.5;
        finds_most_pairs || are_surely_right(attacks_along(line, group))
    };
    if are_surely_right(groups.iter().flat_map(|group| attacks_along(line, group))) {
        Credit::Full
    } else if groups.iter().any(is_partly_right) {
        Credit::Half
    } else {
        Credit::None
    }
}

fn credit_for_safe_boards(trials: &[Trial]) -> Credit {
    match share_right(safe_boards(trials)) {
        1.0.. => Credit::Full,
        0.5.. => Credit::Half,
        _ => Credit::None,
    }
}

fn safe_boards<'a>(trials: &'a [Trial]) -> impl Iterator<Item = &'a Trial<'a>> + Clone {
    trials.iter().filter(|trial| trial.case.is_safe)
}

/// Returns the boards whose only attacks run along this kind of line.
fn attacks_along<'a>(
    line: LineKind,
    trials: &'a [Trial],
) -> impl Iterator<Item = &'a Trial<'a>> + Clone {
    trials.iter().filter(move |trial| trial.case.only_line == Some(line))
}

/// Returns the share of the trials that are right, from 0 to 1. It is 0 if there are none.
fn share_right<'a>(trials: impl Iterator<Item = &'a Trial<'a>> + Clone) -> f64 {
    let right = trials.clone().filter(|trial| trial.is_right()).count();
    right as f64 / trials.count().max(1) as f64
}

fn are_surely_right<'a>(mut trials: impl Iterator<Item = &'a Trial<'a>> + Clone) -> bool {
    trials.clone().count() >= ENOUGH_BOARDS && trials.all(Trial::is_right)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Square;
    use crate::search::Rng;
    use crate::student::{Reply, TestCase};

    fn points(mut says_safe: impl FnMut(&TestCase) -> bool) -> f64 {
        let mut trials = Vec::new();
        for case in SUITE.iter() {
            let answer = says_safe(case);
            trials.push(Trial { case, reply: Reply::Answer(answer) });
        }
        Score::of(&trials).points(10.0)
    }

    /// Scores a checker that rejects a board if `attack` says so of two of its queens.
    fn by_pairs(attack: impl Fn(Square, Square) -> bool) -> f64 {
        points(|case| {
            let queens = case.squares();
            !queens.iter().any(|&a| queens.iter().any(|&b| a != b && attack(a, b)))
        })
    }

    #[test]
    fn each_missing_condition_costs_its_own_part() {
        for kept in 0..15_u32 {
            let is_kept = |line: LineKind| kept >> line as u32 & 1 == 1;
            let expected = if kept == 0 { 0.0 } else { 4.0 + 1.5 * f64::from(kept.count_ones()) };
            assert_eq!(by_pairs(|a, b| LineKind::between(a, b).is_some_and(is_kept)), expected);
        }
    }

    #[test]
    fn answers_that_do_not_look_for_attacks_earn_nothing() {
        let mut rng = Rng::new(1);
        assert_eq!(points(|_| true), 0.0);
        assert_eq!(points(|_| false), 0.0);
        assert_eq!(points(|case| !case.is_safe), 0.0);
        assert_eq!(points(|case| case.queens.len() < 2), 0.0);
        assert_eq!(points(|case| case.queens.len() == case.n), 0.0);
        assert_eq!(points(|case| case.n == 4), 0.0);
        assert_eq!(points(|_| rng.below(2) == 0), 0.0);
    }

    #[test]
    fn a_mistake_about_sizes_or_safe_boards_costs_that_part_alone() {
        assert_eq!(points(|case| case.is_safe || case.n != 4), 8.0);
        assert_eq!(points(|case| case.is_safe && case.n == 8), 8.0);
        assert_eq!(points(|case| case.is_safe || case.n > 8), 9.0);
        assert_eq!(points(|case| case.is_safe && case.queens.len() == case.n), 8.0);
        let mirrored = |a: Square, b: Square| a.row.abs_diff(a.col) == b.row.abs_diff(b.col);
        assert_eq!(by_pairs(|a, b| LineKind::between(a, b).is_some() || mirrored(a, b)), 9.0);
    }

    #[test]
    fn a_checker_that_fails_anywhere_is_short_of_the_full_mark() {
        assert_eq!(points(|case| case.is_safe || case.queens == [0, 1, 4]), 9.0);
    }
}
