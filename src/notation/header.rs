//! The header line, such as `# checkboard: puzzle=queens n=8`, that says how to read what follows.

use super::options::ReadOptions;
use crate::rules::{Cover, Goal, MAX_N, Mark, Problem, Puzzle};

const PREFIX: &str = "# checkboard:";

/// Returns the header for a board, with its line end.
pub(super) fn write(problem: Problem, n: usize) -> String {
    let Problem { puzzle, cover, goal } = problem;
    let rules = if puzzle.is_cover() {
        format!(" cover={} goal={}", cover.name(), goal.name())
    } else {
        String::new()
    };
    format!("{PREFIX} puzzle={} n={n}{rules}\n", puzzle.name())
}

/// If `line` is a header, returns the user's options with their gaps filled from it.
pub(super) fn read(line: &str, user_options: ReadOptions) -> Option<ReadOptions> {
    let fields = line.trim().strip_prefix(PREFIX)?;
    let value = |key: &str| fields.split(' ').find_map(|field| field.strip_prefix(key));
    let puzzle = Puzzle::ALL.into_iter().find(|puzzle| value("puzzle=") == Some(puzzle.name()))?;
    let cover = Cover::ALL.into_iter().find(|cover| value("cover=") == Some(cover.name()));
    let goal = Goal::ALL.into_iter().find(|goal| value("goal=") == Some(goal.name()));
    let n = value("n=").and_then(|n| n.parse().ok()).filter(|n| (1..=MAX_N).contains(n));
    Some(ReadOptions {
        likely_puzzle: Some(puzzle),
        n: user_options.n.or(n),
        cover: user_options.cover.or(cover),
        goal: user_options.goal.or(goal),
        // Checkboard always counts from 0, and writes `\` as 1.
        base: user_options.base.or(Some(0)),
        one: user_options.one.or(Some(Mark::Falling)),
        ..user_options
    })
}
