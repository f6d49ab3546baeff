//! Puts verdicts into words, which are the same in the window and on the terminal.

use super::queens::Attack;
use super::targets::{self, Target};
use super::{Findings, Goal, Problem, Rules, Square, Verdict};
use crate::text::counted;

/// Returns the verdict in a few words.
pub(crate) fn headline(problem: Problem, n: usize, verdict: &Verdict) -> String {
    if verdict.solved {
        return "Solved".into();
    }
    match verdict.findings {
        Findings::Queens { .. } => match verdict.faults() {
            0 => "No attack yet".into(),
            1 => "Two queens attack each other".into(),
            pairs => format!("{} of queens attack", counted(pairs, "pair")),
        },
        Findings::Diagonals { .. } => match verdict.faults() {
            0 => "Nothing touches yet".into(),
            1 => "Two diagonals touch".into(),
            pairs => format!("{} of diagonals touch", counted(pairs, "pair")),
        },
        Findings::Cover(_) => unsolved_cover_headline(problem, n, verdict),
    }
}

fn unsolved_cover_headline(problem: Problem, n: usize, verdict: &Verdict) -> String {
    let pieces = counted(verdict.pieces.len(), problem.puzzle.noun());
    if verdict.target == Target::Impossible {
        format!("No solution on {n} × {n}")
    } else if beaten_record(problem, n, verdict).is_some() {
        "Classic record beaten".into()
    } else if classic_reached(problem, n, verdict).is_some() {
        "Classic challenge reached".into()
    } else if verdict.is_minimal_cover() {
        format!("{pieces}: none can be removed")
    } else if verdict.valid {
        format!("Covered with {pieces}")
    } else {
        format!("{} not covered", counted(verdict.faults(), "square"))
    }
}

/// Returns the goal of the classic challenge that the board meets, whichever goal is being played.
pub(crate) fn classic_reached(problem: Problem, n: usize, verdict: &Verdict) -> Option<Goal> {
    if !verdict.is_minimal_cover() {
        return None;
    }
    let pieces = verdict.pieces.len();
    Goal::ALL.into_iter().find(|&goal| {
        let Some(classic) = targets::classic_challenge(Problem { goal, ..problem }, n) else {
            return false;
        };
        match goal {
            Goal::Fewest => pieces == classic,
            Goal::Most => pieces >= classic,
        }
    })
}

/// Returns the classic record for the most pieces, if the board has more.
pub(crate) fn beaten_record(problem: Problem, n: usize, verdict: &Verdict) -> Option<usize> {
    let record = targets::classic_challenge(Problem { goal: Goal::Most, ..problem }, n)?;
    let is_beaten = verdict.is_minimal_cover() && verdict.pieces.len() > record;
    is_beaten.then_some(record)
}

/// Says how the board stands against the target, where that adds to the headline.
pub(crate) fn comparison_with_best(
    problem: Problem,
    n: usize,
    verdict: &Verdict,
) -> Option<String> {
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
    if !verdict.solved && !is_impossible {
        return None;
    }
    Some(match problem.rules() {
        Rules::Queens if is_impossible => format!("{n} safe queens do not fit on {n} × {n}."),
        Rules::Queens => format!("{pieces}, and no two attack each other."),
        Rules::Diagonals => format!("{pieces} and none touch. No board has more."),
        Rules::Cover(_) if is_impossible => format!("Some square is out of every {noun}’s reach."),
        Rules::Cover(Goal::Fewest) => format!("Covered with {pieces}, and no fewer can do it."),
        Rules::Cover(Goal::Most) => format!("{pieces} and none can be removed. No board has more."),
    })
}

/// Returns one sentence for each listed fault, with rows and columns counted from `base`.
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
pub(crate) fn faults(findings: &Findings, base: usize) -> Box<dyn Iterator<Item = String> + '_> {
    let renumbered = move |square: Square| Square::new(square.row + base, square.col + base);
    match findings {
        Findings::Queens { attacks, .. } => Box::new(attacks.iter().map(move |attack| {
            let first = renumbered(attack.first);
            let second = renumbered(attack.second);
            let arithmetic = Attack { first, second, ..*attack }.arithmetic("=");
            format!("{first} and {second} share a {}: {arithmetic}", attack.line.name())
        })),
        Findings::Diagonals { touches, .. } => Box::new(touches.iter().map(move |touch| {
            let first = renumbered(touch.first);
            let second = renumbered(touch.second);
            format!("the diagonals in {first} and {second} share a point")
        })),
        Findings::Cover(cover) => {
            let squares = cover.uncovered.iter().copied().map(renumbered);
            Box::new(squares.map(|square| format!("{square} is not attacked")))
        }
    }
}
