//! Puts points on a score, or says that a person must. `docs/grading.md` states the same rules.

use super::credit::Credit;
use super::score::{Score, Slip};

/// The names of the parts, in the order of [`Rubric::weights`].
pub(crate) const PART_NAMES: [&str; 6] =
    ["Rows", "Columns", "Falling diagonals", "Rising diagonals", "Safe boards", "Any N"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rubric {
    pub full_mark: f64,
    /// The percentage of the full mark that each part is worth.
    pub weights: [f64; PART_NAMES.len()],
    /// The percentage of the full mark that each slip costs.
    pub slip: f64,
}

/// One line of a student's rubric.
pub(crate) struct RubricPart {
    pub name: &'static str,
    pub credit: Credit,
    pub points: f64,
    pub out_of: f64,
}

/// The points that one slip costs.
pub(crate) struct Deduction {
    pub why: &'static str,
    pub points: f64,
}

impl Rubric {
    /// Makes the default rubric.
    pub const fn out_of(full_mark: f64) -> Self {
        Self { full_mark, weights: [15.0, 15.0, 15.0, 15.0, 20.0, 20.0], slip: 15.0 }
    }

    /// Returns the mark, rounded to two decimals. For held work it is only what was established.
    pub fn points(&self, score: &Score) -> f64 {
        let lost = self.slip * score.slips.len() as f64;
        self.in_points((self.percent_earned(score) - lost).max(0.0))
    }

    /// Returns why a person must give the mark, if one must.
    pub fn held(&self, score: &Score) -> Option<String> {
        if score.held.is_some() {
            return score.held.clone();
        }
        let would_be_zero = self.points(score) == 0.0 && !score.ignores_board;
        would_be_zero.then(|| "the test would give it 0, and one mistake may hide the rest".into())
    }

    pub fn parts(&self, score: &Score) -> Vec<RubricPart> {
        let mut parts = Vec::new();
        for (index, credit) in credits_in_order(score).into_iter().enumerate() {
            parts.push(RubricPart {
                name: PART_NAMES[index],
                credit,
                points: self.in_points(self.weights[index] * share(credit)),
                out_of: self.in_points(self.weights[index]),
            });
        }
        parts
    }

    /// A slip costs at most what is left, so the parts less the deductions always give the mark.
    pub fn deductions(&self, score: &Score) -> Vec<Deduction> {
        let mut left = self.percent_earned(score);
        let mut deductions = Vec::new();
        for &slip in &score.slips {
            let cost = self.slip.min(left);
            left -= cost;
            if cost > 0.0 {
                deductions.push(Deduction { why: describe(slip), points: self.in_points(cost) });
            }
        }
        deductions
    }

    fn percent_earned(&self, score: &Score) -> f64 {
        let credits = credits_in_order(score);
        self.weights.iter().zip(credits).map(|(weight, credit)| weight * share(credit)).sum()
    }

    fn in_points(&self, percent: f64) -> f64 {
        (percent * self.full_mark).round() / 100.0
    }
}

fn credits_in_order(score: &Score) -> [Credit; PART_NAMES.len()] {
    let [rows, columns, falling, rising] = score.credits.lines;
    [rows, columns, falling, rising, score.credits.safe_boards, score.credits.any_n]
}

fn share(credit: Credit) -> f64 {
    match credit {
        Credit::None => 0.0,
        Credit::Half => 0.5,
        Credit::Full => 1.0,
    }
}

fn describe(slip: Slip) -> &'static str {
    match slip {
        Slip::Misnamed => "its name is not quite check_board",
        Slip::ChangedBoard => "it changes the board",
        Slip::NoLastReturn => "a last return is missing",
        Slip::PrintedAnswer => "it prints its answer",
        Slip::TextAnswer => "it gives its answer as text",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::student::credit::Credits;

    #[test]
    fn the_parts_less_the_deductions_give_the_mark() {
        let rubric = Rubric::out_of(20.0);
        let rows_only = Credits {
            lines: [Credit::Full, Credit::Half, Credit::None, Credit::None],
            ..Credits::default()
        };
        for (credits, slips, expected) in [
            (Credits::FULL, 0, 20.0),
            (Credits::FULL, 2, 14.0),
            (rows_only, 1, 1.5),
            (rows_only, 3, 0.0),
        ] {
            let score = Score { credits, slips: vec![Slip::Misnamed; slips], ..Score::default() };
            let earned: f64 = rubric.parts(&score).iter().map(|part| part.points).sum();
            let lost: f64 = rubric.deductions(&score).iter().map(|slip| slip.points).sum();
            assert_eq!((rubric.points(&score), earned - lost), (expected, expected));
            assert_eq!(rubric.held(&score).is_some(), expected == 0.0);
        }
    }

    #[test]
    fn only_a_function_that_ignores_the_board_gets_zero() {
        let ignoring = Score { ignores_board: true, ..Score::default() };
        assert_eq!(Rubric::out_of(10.0).held(&ignoring), None);
        assert!(Rubric::out_of(10.0).held(&Score::default()).is_some());
    }
}
