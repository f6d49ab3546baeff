//! Partial credit, by the handout's parts. `docs/grading.md` states the same rules.

use serde::{Deserialize, Serialize};

use super::suite::{EXHAUSTIVE_N, SUITE};
use super::trial::Trial;
use crate::rules::queens::Line;

/// Each part's name and its share of the full mark in percent, in the order of a [`Score`].
const PARTS: [(&str, u32); 6] = [
    ("Rows", 15),
    ("Columns", 15),
    ("Falling diagonals", 15),
    ("Rising diagonals", 15),
    ("Safe boards", 20),
    ("Any N", 20),
];
const SAFE_BOARDS: usize = 4;
const ANY_N: usize = 5;
/// Fewer boards than this could be right by chance.
const ENOUGH_BOARDS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Credit {
    #[default]
    None,
    Half,
    Full,
}

impl Credit {
    fn of(is_full: bool, is_half: bool) -> Self {
        match (is_full, is_half) {
            (true, _) => Self::Full,
            (_, true) => Self::Half,
            _ => Self::None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score([Credit; 6]);

/// One line of a student's rubric.
pub(crate) struct RubricPart {
    pub name: &'static str,
    pub credit: Credit,
    pub points: f64,
    pub out_of: f64,
}

impl Score {
    pub const FULL: Self = Self([Credit::Full; 6]);

    /// For a checker that has not passed. It is judged at its best size, so that one mistake about
    /// N costs one part.
    pub(super) fn of(trials: &[Trial]) -> Self {
        let is_whole = |size: &&[Trial]| {
            size.len() == SUITE.iter().filter(|case| case.n == size[0].case.n).count()
        };
        let sizes: Vec<_> = trials.chunk_by(|a, b| a.case.n == b.case.n).filter(is_whole).collect();
        let is_small = |size: &&[Trial]| size[0].case.n <= EXHAUSTIVE_N;
        let small = || sizes.iter().copied().filter(is_small);
        let best = small().map(Self::at_one_size).max_by_key(|score| score.half_percents());
        let Self(mut credits) = best.unwrap_or_default();
        if !credits.contains(&Credit::Full) {
            return Self(credits);
        }
        let holds = |size: &&[Trial]| {
            let is_kept = |(line, credit): (Line, Credit)| {
                credit < Credit::Full || attacks_along(line, size).all(Trial::is_right)
            };
            let accepts = credits[SAFE_BOARDS] < Credit::Full || safe(size).all(Trial::is_right);
            let works = safe(size).any(Trial::is_right);
            works && accepts && Line::ALL.into_iter().zip(credits).all(is_kept)
        };
        let is_otherwise_full = credits[..ANY_N] == [Credit::Full; ANY_N];
        let always = sizes.iter().all(holds) && sizes.iter().any(|size| !is_small(size));
        credits[ANY_N] =
            Credit::of(always && !is_otherwise_full, small().filter(holds).count() >= 3);
        Self(credits)
    }

    fn at_one_size(trials: &[Trial]) -> Self {
        // Saying False to an attack shows nothing where safe boards of as many queens get False too.
        let groups = trials.chunk_by(|a, b| a.case.queens.len() == b.case.queens.len());
        let telling: Vec<&[Trial]> =
            groups.filter(|group| share(safe(group)) >= 2.0 / 3.0).collect();
        let condition = |line| {
            let all = telling.iter().flat_map(|group| attacks_along(line, group));
            let is_partly_right = |group: &&[Trial]| {
                let attacks = attacks_along(line, group);
                let are_pairs = group[0].case.queens.len() == 2;
                (are_pairs && share(attacks.clone()) >= 0.5) || are_surely_right(attacks)
            };
            Credit::of(are_surely_right(all), telling.iter().any(is_partly_right))
        };
        let [rows, columns, falling, rising] = Line::ALL.map(condition);
        let finds_attacks = [rows, columns, falling, rising] != [Credit::None; 4];
        let accepted = if finds_attacks { share(safe(trials)) } else { 0.0 };
        let safe = Credit::of(accepted == 1.0, accepted >= 0.5);
        Self([rows, columns, falling, rising, safe, Credit::None])
    }

    fn half_percents(self) -> u32 {
        PARTS.iter().zip(self.0).map(|((_, percent), credit)| percent * credit as u32).sum()
    }

    /// To two decimals.
    pub fn points(self, full_mark: f64) -> f64 {
        in_points(self.half_percents(), full_mark)
    }

    pub fn parts(self, full_mark: f64) -> impl Iterator<Item = RubricPart> {
        PARTS.into_iter().zip(self.0).map(move |((name, percent), credit)| RubricPart {
            name,
            credit,
            points: in_points(percent * credit as u32, full_mark),
            out_of: in_points(percent * 2, full_mark),
        })
    }
}

fn in_points(half_percents: u32, full_mark: f64) -> f64 {
    (f64::from(half_percents) * full_mark / 2.0).round() / 100.0
}

fn safe<'a>(trials: &'a [Trial]) -> impl Iterator<Item = &'a Trial<'a>> + Clone {
    trials.iter().filter(|trial| trial.case.is_safe)
}

/// The boards that no other condition can find fault with.
fn attacks_along<'a>(
    line: Line,
    trials: &'a [Trial],
) -> impl Iterator<Item = &'a Trial<'a>> + Clone {
    trials.iter().filter(move |trial| trial.case.only_line == Some(line))
}

/// How many of them are right, from 0 to 1.
fn share<'a>(trials: impl Iterator<Item = &'a Trial<'a>> + Clone) -> f64 {
    trials.clone().filter(|trial| trial.is_right()).count() as f64 / trials.count().max(1) as f64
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
        let trial = |case| Trial { case, reply: Reply::Answer(says_safe(case)) };
        Score::of(&Vec::from_iter(SUITE.iter().map(trial))).points(10.0)
    }

    /// A checker that rejects a board if `attack` says so of two of its queens.
    fn by_pairs(attack: impl Fn(Square, Square) -> bool) -> f64 {
        points(|case| {
            let queens = case.squares();
            !queens.iter().any(|&a| queens.iter().any(|&b| a != b && attack(a, b)))
        })
    }

    #[test]
    fn each_missing_condition_costs_its_own_part() {
        for kept in 0..15_u32 {
            let is_kept = |line: Line| kept >> line as u32 & 1 == 1;
            let expected = if kept == 0 { 0.0 } else { 4.0 + 1.5 * f64::from(kept.count_ones()) };
            assert_eq!(by_pairs(|a, b| Line::between(a, b).is_some_and(is_kept)), expected);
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
        assert_eq!(by_pairs(|a, b| Line::between(a, b).is_some() || mirrored(a, b)), 9.0);
    }

    #[test]
    fn a_checker_that_fails_anywhere_is_short_of_the_full_mark() {
        assert_eq!(points(|case| case.is_safe || case.queens == [0, 1, 4]), 9.0);
    }
}
