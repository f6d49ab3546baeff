//! Works out from a checker's trials how much of each part of the handout it has done.
//!
//! `docs/grading.md` states the same rules. `rubric` turns the credits into points.

use serde::{Deserialize, Serialize};

use super::suite::{EXHAUSTIVE_N, SUITE};
use super::trial::{Trial, by_size, informative_groups};
use crate::rules::queens::{LineKind, attacks};

/// A checker could be right on fewer boards than this by chance.
const ENOUGH_BOARDS: usize = 4;
/// A checker that works at this many of the small sizes earns half of "Any N".
const ENOUGH_SIZES: usize = 3;

/// The value of each variant is its number of halves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Credit {
    #[default]
    None = 0,
    Half = 1,
    Full = 2,
}

/// The credit for each part of the handout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Credits {
    /// These follow [`LineKind::ALL`].
    pub lines: [Credit; 4],
    pub safe_boards: Credit,
    pub any_n: Credit,
}

impl Credits {
    pub const FULL: Self =
        Self { lines: [Credit::Full; 4], safe_boards: Credit::Full, any_n: Credit::Full };

    /// Credits a checker that has a mistake about sizes, and does not handle `unhandled_sizes`.
    ///
    /// It is judged at its best size, so that the mistake costs only "Any N".
    pub(super) fn at_best_size(trials: &[Trial], unhandled_sizes: &[usize]) -> Self {
        let sizes = complete_sizes(trials);
        let Some(best) = SizeResult::best_of(&sizes) else { return Self::default() };
        Self { any_n: best.credit_for_any_n(&sizes, unhandled_sizes), ..best.credits }
    }

    /// Credits a checker that has no mistake about sizes. A part gets full credit only if it is
    /// right at every size.
    pub(super) fn at_all_sizes(trials: &[Trial]) -> Self {
        let Some(best) = SizeResult::best_of(&complete_sizes(trials)) else {
            return Self::default();
        };
        let mut credits = Self { any_n: Credit::Full, ..best.credits };
        if !safe_boards(trials).all(Trial::is_right) {
            credits.safe_boards = credits.safe_boards.min(Credit::Half);
        }
        for line in LineKind::ALL {
            if !best.sees_every_attack(line, trials) {
                credits.lower_to_half(line);
            }
        }
        // The only boards that it gets wrong may be those with attacks of several kinds.
        if credits == Self::FULL
            && let Some(Trial { case, .. }) = trials.iter().find(|trial| trial.is_wrong())
            && let Some(attack) = attacks(case.n, &case.squares()).next()
        {
            credits.lower_to_half(attack.line);
        }
        credits
    }

    fn lower_to_half(&mut self, line: LineKind) {
        let credit = &mut self.lines[line as usize];
        *credit = Credit::Half.min(*credit);
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Adds up the halves of all the parts, as if they had equal weights.
    pub(super) fn halves(self) -> u32 {
        let lines: u32 = self.lines.iter().map(|&credit| credit as u32).sum();
        lines + self.safe_boards as u32 + self.any_n as u32
    }
}

/// How a checker did at one size.
struct SizeResult {
    /// Every part but "Any N" is filled in.
    credits: Credits,
    /// If it raises on safe boards too, then an error on an attacked board says nothing of a line.
    raises_on_safe_boards: bool,
}

impl SizeResult {
    fn best_of(sizes: &[&[Trial]]) -> Option<Self> {
        let small_sizes = sizes.iter().copied().filter(|size| is_small(size));
        let rank = |result: &Self| (result.credits.halves(), result.credits.safe_boards);
        small_sizes.filter_map(Self::of).max_by_key(rank)
    }

    /// Returns `None` if the checker is not shown to find any attack, or if too few of its answers
    /// say anything about one kind of line.
    fn of(trials: &[Trial]) -> Option<Self> {
        let raises_on_safe_boards = safe_boards(trials).any(|trial| !trial.is_answered());
        let groups: Vec<&[Trial]> = informative_groups(trials).collect();
        let is_seen_pair =
            |trial: &Trial| trial.case.queens.len() == 2 && !trial.case.is_safe && trial.is_right();
        let sees_pairs = groups.iter().copied().flatten().any(is_seen_pair);
        let mut credits = Credits::default();
        for line in LineKind::ALL {
            let mut boards: Vec<Vec<&Trial>> =
                groups.iter().map(|group| attacks_along(line, group).collect()).collect();
            if boards.iter().flatten().count() < ENOUGH_BOARDS {
                return None;
            }
            let answered = boards.iter().flatten().filter(|trial| trial.is_answered()).count();
            if raises_on_safe_boards && answered >= ENOUGH_BOARDS {
                boards.iter_mut().for_each(|group| group.retain(|trial| trial.is_answered()));
            }
            let misses_any = attacks_along(line, trials).any(Trial::is_missed_attack);
            credits.lines[line as usize] = credit_for_line(&boards, misses_any, sees_pairs);
        }
        if credits.is_empty() {
            return None;
        }
        credits.safe_boards = credit_for_safe_boards(trials);
        Some(Self { credits, raises_on_safe_boards })
    }

    fn credit_for_any_n(&self, sizes: &[&[Trial]], unhandled_sizes: &[usize]) -> Credit {
        let holds =
            |size: &[Trial]| !unhandled_sizes.contains(&size[0].case.n) && self.holds_at(size);
        let holds_everywhere = sizes.iter().all(|size| holds(size));
        let reached_a_large_size = sizes.iter().any(|size| !is_small(size));
        // A checker that has not passed must lose something.
        let is_otherwise_full = Credits { any_n: Credit::Full, ..self.credits } == Credits::FULL;
        let small_sizes_held = sizes.iter().filter(|size| is_small(size) && holds(size));
        if holds_everywhere && reached_a_large_size && !is_otherwise_full {
            Credit::Full
        } else if small_sizes_held.count() >= ENOUGH_SIZES {
            Credit::Half
        } else {
            Credit::None
        }
    }

    /// Returns whether each part that has full credit here is also right at another size.
    fn holds_at(&self, size: &[Trial]) -> bool {
        let accepts_safe_boards = match self.credits.safe_boards {
            Credit::Full => safe_boards(size).all(Trial::is_right),
            Credit::Half | Credit::None => safe_boards(size).any(Trial::is_right),
        };
        let finds_attacks = LineKind::ALL.into_iter().all(|line| {
            self.credits.lines[line as usize] != Credit::Full || self.sees_every_attack(line, size)
        });
        accepts_safe_boards && finds_attacks
    }

    fn sees_every_attack(&self, line: LineKind, trials: &[Trial]) -> bool {
        let is_forgiven = |trial: &Trial| self.raises_on_safe_boards && !trial.is_answered();
        attacks_along(line, trials).all(|trial| trial.is_right() || is_forgiven(trial))
    }
}

fn complete_sizes<'a, 'b>(trials: &'b [Trial<'a>]) -> Vec<&'b [Trial<'a>]> {
    by_size(trials).filter(|size| is_complete(size)).collect()
}

/// Returns whether every board of the suite at this size was tried.
fn is_complete(size: &[Trial]) -> bool {
    let finished = size.iter().filter(|trial| !trial.reply.ends_process());
    finished.count() == SUITE.iter().filter(|case| case.n == size[0].case.n).count()
}

fn is_small(size: &[Trial]) -> bool {
    size[0].case.n <= EXHAUSTIVE_N
}

/// Credits one kind of line. The boards within each of the `groups` have equally many queens.
fn credit_for_line(groups: &[Vec<&Trial>], misses_any: bool, sees_pairs: bool) -> Credit {
    let boards = groups.iter().flatten().copied();
    let pairs = boards.clone().filter(|trial| trial.case.queens.len() == 2);
    let is_all_right = |group: &Vec<&Trial>| {
        group.len() >= ENOUGH_BOARDS && group.iter().all(|trial| trial.is_right())
    };
    // A fuller board may be rejected for a false alarm, so it decides only where pairs cannot.
    let is_partly_right = if sees_pairs {
        share_right(pairs) >= 0.5
    } else {
        groups.iter().any(is_all_right) || share_right(boards.clone()) >= 0.5
    };
    if share_right(boards) >= 1.0 && !misses_any {
        Credit::Full
    } else if is_partly_right {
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
fn attacks_along<'a>(line: LineKind, trials: &'a [Trial]) -> impl Iterator<Item = &'a Trial<'a>> {
    trials.iter().filter(move |trial| trial.case.only_line == Some(line))
}

/// Returns the share of the trials that are right, from 0 to 1. It is 0 if there are none.
fn share_right<'a>(trials: impl Iterator<Item = &'a Trial<'a>> + Clone) -> f64 {
    let right = trials.clone().filter(|trial| trial.is_right()).count();
    right as f64 / trials.count().max(1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Square;
    use crate::search::Rng;
    use crate::student::{Reply, Rubric, Score, TestCase};

    fn points(says_safe: impl FnMut(&TestCase) -> bool) -> f64 {
        points_by(Credits::at_all_sizes, says_safe)
    }

    fn points_at_best_size(says_safe: impl FnMut(&TestCase) -> bool) -> f64 {
        points_by(|trials| Credits::at_best_size(trials, &[]), says_safe)
    }

    fn points_by(
        credit: fn(&[Trial]) -> Credits,
        mut says_safe: impl FnMut(&TestCase) -> bool,
    ) -> f64 {
        let mut trials = Vec::new();
        for case in SUITE.iter() {
            let answer = says_safe(case);
            trials.push(Trial { case, reply: Reply::Answer(answer) });
        }
        let score = Score { credits: credit(&trials), ..Score::default() };
        Rubric::out_of(10.0).points(&score)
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
        assert_eq!(points_at_best_size(|case| case.is_safe || case.n != 4), 8.0);
        assert_eq!(points_at_best_size(|case| case.is_safe && case.n == 8), 8.0);
        assert_eq!(points_at_best_size(|case| case.is_safe || case.n > 8), 9.0);
        assert_eq!(points(|case| case.is_safe && case.queens.len() == case.n), 8.0);
        let mirrored = |a: Square, b: Square| a.row.abs_diff(a.col) == b.row.abs_diff(b.col);
        assert_eq!(by_pairs(|a, b| LineKind::between(a, b).is_some() || mirrored(a, b)), 9.0);
    }

    #[test]
    fn a_checker_that_needs_one_size_and_n_queens_is_credited_for_each_line() {
        for kept in 1..16_u32 {
            let is_kept = |line: LineKind| kept >> line as u32 & 1 == 1;
            let says_safe = |case: &TestCase| {
                let mut attacks = attacks(case.n, &case.squares()).collect::<Vec<_>>().into_iter();
                (case.n, case.queens.len()) == (8, 8) && !attacks.any(|attack| is_kept(attack.line))
            };
            assert_eq!(points_at_best_size(says_safe), 1.5 * f64::from(kept.count_ones()));
        }
    }

    #[test]
    fn a_checker_that_fails_anywhere_is_short_of_the_full_mark() {
        assert_eq!(points(|case| case.is_safe || case.queens == [0, 1, 4]), 9.25);
        assert_eq!(points_at_best_size(|case| case.is_safe || case.queens == [0, 1, 4]), 9.0);
    }
}
