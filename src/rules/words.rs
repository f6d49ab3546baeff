//! Verdicts in words, the same in the window and on the terminal.

use super::queens::Attack;
use super::targets::{self, Target};
use super::{Findings, Goal, Problem, Rules, Square, Verdict};
use crate::text::counted;

/// The verdict in a few words.
pub(crate) fn headline(problem: Problem, n: usize, verdict: &Verdict) -> String {
    let faults = verdict.findings.faults();
    let pieces = counted(verdict.pieces.len(), problem.puzzle.noun());
    if verdict.solved {
        return "Solved".into();
    }
    match (&verdict.findings, faults) {
        (Findings::Queens { .. }, 0) => "No attack yet".into(),
        (Findings::Queens { .. }, 1) => "Two queens attack each other".into(),
        (Findings::Queens { .. }, _) => format!("{} of queens attack", counted(faults, "pair")),
        (Findings::Diagonals { .. }, 0) => "Nothing touches yet".into(),
        (Findings::Diagonals { .. }, 1) => "Two diagonals touch".into(),
        (Findings::Diagonals { .. }, _) => {
            format!("{} of diagonals touch", counted(faults, "pair"))
        }
        (Findings::Cover(_), _) if verdict.target == Target::Impossible => {
            format!("No solution on {n} × {n}")
        }
        (Findings::Cover(_), _) if beaten_record(problem, n, verdict).is_some() => {
            "Classic record beaten".into()
        }
        (Findings::Cover(_), _) if classic_reached(problem, n, verdict).is_some() => {
            "Classic challenge reached".into()
        }
        (Findings::Cover(_), _) if verdict.is_minimal_cover() => {
            format!("{pieces}: none can be removed")
        }
        (Findings::Cover(_), 0) => format!("Covered with {pieces}"),
        (Findings::Cover(_), _) => format!("{} not covered", counted(faults, "square")),
    }
}

/// The goal of the classic challenge that the board meets, whichever goal is being played.
pub(crate) fn classic_reached(problem: Problem, n: usize, verdict: &Verdict) -> Option<Goal> {
    Goal::ALL.into_iter().filter(|_| verdict.is_minimal_cover()).find(|&goal| {
        let pieces = verdict.pieces.len();
        targets::classic_challenge(Problem { goal, ..problem }, n)
            .is_some_and(|classic| pieces == classic || (goal == Goal::Most && pieces > classic))
    })
}

/// The classic record for the most pieces, if the board has more.
pub(crate) fn beaten_record(problem: Problem, n: usize, verdict: &Verdict) -> Option<usize> {
    let classic = targets::classic_challenge(Problem { goal: Goal::Most, ..problem }, n);
    classic.filter(|&classic| verdict.is_minimal_cover() && verdict.pieces.len() > classic)
}

/// How the board stands against the target, where that adds to the headline.
pub(crate) fn standing(problem: Problem, n: usize, verdict: &Verdict) -> Option<String> {
    let noun = problem.puzzle.noun();
    let placed = verdict.pieces.len();
    let pieces = counted(placed, noun);
    if let Some(goal) = classic_reached(problem, n, verdict) {
        let best = targets::optimum(Problem { goal, ..problem }, n).pieces()?;
        return Some(match goal {
            Goal::Fewest => format!("{pieces} cover the board, and no fewer can."),
            Goal::Most if placed < best => {
                format!("{pieces} and none can be removed. More is possible: the most is {best}.")
            }
            Goal::Most => format!("{pieces} and none can be removed. No board has more."),
        });
    }
    if verdict.target == Target::Unknown {
        return Some(format!("The optimum for {n} × {n} is not in Checkboard’s table."));
    }
    let is_impossible = verdict.target == Target::Impossible;
    (verdict.solved || is_impossible).then(|| match problem.rules() {
        Rules::Queens if is_impossible => format!("{n} safe queens do not fit on {n} × {n}."),
        Rules::Queens => format!("{pieces}, and no two attack each other."),
        Rules::Diagonals => format!("{pieces} and none touch. No board has more."),
        Rules::Cover(_) if is_impossible => format!("Some square is out of every {noun}’s reach."),
        Rules::Cover(Goal::Fewest) => format!("Covered with {pieces}, and no fewer can do it."),
        Rules::Cover(Goal::Most) => format!("{pieces} and none can be removed. No board has more."),
    })
}

/// One sentence for each listed fault, with rows and columns counted from `base`.
pub(crate) fn faults(findings: &Findings, base: usize) -> Box<dyn Iterator<Item = String> + '_> {
    let named = move |square: Square| Square::new(square.row + base, square.col + base);
    match findings {
        Findings::Queens { attacks, .. } => Box::new(attacks.iter().map(move |attack| {
            let (first, second) = (named(attack.first), named(attack.second));
            let arithmetic = Attack { first, second, ..*attack }.arithmetic("=");
            format!("{first} and {second} share a {}: {arithmetic}", attack.line.name())
        })),
        Findings::Diagonals { touches, .. } => Box::new(touches.iter().map(move |touch| {
            format!(
                "the diagonals in {} and {} share a point",
                named(touch.first),
                named(touch.second)
            )
        })),
        Findings::Cover(cover) => Box::new(
            cover.uncovered.iter().map(move |&square| format!("{} is not attacked", named(square))),
        ),
    }
}
