//! Reads one stop.

use super::board::read_board;
use super::entries::Entries;
use super::lines::LessonLine;
use super::watch::{StepBudget, read_watch};
use super::words::{Overlay, StopMode};
use crate::app::lesson::stop::{MAX_CAPTION, MAX_NOTE, Mistake, Stop};
use crate::app::play::MAX_COUNTED_N;
use crate::app::scene::{Activity, SceneDescription};
use crate::app::switches::Switches;
use crate::app::watch::PaneKind;
use crate::rules::targets::optimum;
use crate::rules::{Board, Cover, Goal, Problem, Puzzle, Verdict};
use crate::search::walk::has_published_row;

/// Returns the stop, and its warnings.
pub(super) fn read_stop(
    lines: &[LessonLine],
    budget: &mut StepBudget,
) -> Result<(Stop, Vec<Mistake>), Mistake> {
    let mut entries = Entries::new(lines)?;
    let caption = entries.take_text("stop", MAX_CAPTION)?;
    let note = entries.take_text("note", MAX_NOTE)?;
    let problem = read_problem(&mut entries)?;
    let board = read_board(&mut entries, problem.puzzle)?;
    let mode = entries.take_choice("mode", &StopMode::ALL, StopMode::name)?;
    let mode = mode.unwrap_or(StopMode::Play);
    let mut activity = match mode {
        StopMode::Play => Activity::Play,
        StopMode::Challenge => read_challenge(&mut entries, problem, &board)?,
        StopMode::Watch => {
            Activity::Watch(Box::new(read_watch(&mut entries, problem, &board, budget)?))
        }
    };

    let possible = possible_panes(problem, mode);
    let mut panes = entries.take_one_or_two("panes", possible, PaneKind::name)?;
    panes.dedup();

    let possible = possible_overlays(problem, board.n(), mode);
    let overlays = entries.take_one_or_two("show", &possible, Overlay::name)?;
    let switches = Switches {
        attacked_squares: overlays.contains(&Overlay::AttackedSquares),
        list_of_lists: panes == [PaneKind::Array],
        keep_playing: true,
        solutions_left: overlays.contains(&Overlay::SolutionsLeft),
        shows_attack_counts: overlays.contains(&Overlay::AttackCounts),
    };
    if let Activity::Watch(watch) = &mut activity {
        watch.settings.shows_published_row = overlays.contains(&Overlay::PublishedRow);
    }

    let warnings =
        entries.finish(&format!("{} with “mode: {}”", problem.puzzle.name(), mode.name()))?;
    let scene = SceneDescription { problem, board, activity };
    Ok((Stop { caption, note, scene, panes, switches }, warnings))
}

fn read_problem(entries: &mut Entries) -> Result<Problem, Mistake> {
    let puzzle = entries.take_choice("puzzle", &Puzzle::ALL, Puzzle::name)?;
    let puzzle = puzzle.unwrap_or(Puzzle::Queens);
    if !puzzle.is_cover() {
        return Ok(puzzle.into());
    }
    let cover = entries.take_choice("cover", &Cover::ALL, Cover::name)?;
    let goal = entries.take_choice("goal", &Goal::ALL, Goal::name)?;
    Ok(Problem::new(puzzle, cover, goal))
}

fn read_challenge(
    entries: &mut Entries,
    problem: Problem,
    board: &Board,
) -> Result<Activity, Mistake> {
    let n = board.n();
    let squares = (n * n) as u64;
    let best = optimum(problem, n).pieces().map(|best| best as u64);
    let range = if problem.wants_fewest() {
        best.unwrap_or(1)..=squares
    } else {
        1..=best.unwrap_or(squares)
    };
    let target = entries.take_number("target", range)?;
    if !problem.puzzle.is_cover() && !Verdict::of(problem, board).valid {
        let cause = "the pieces of this challenge are in conflict, so it cannot be met";
        return Err(Mistake::new(entries.line, cause));
    }
    if target.is_none() && best.is_none() {
        let cause =
            format!("no best board is known for {n} × {n}, so this challenge needs a “target:”");
        return Err(Mistake::new(entries.line, cause));
    }
    Ok(Activity::Challenge { target: target.map(|target| target as usize) })
}

fn possible_panes(problem: Problem, mode: StopMode) -> &'static [PaneKind] {
    if mode == StopMode::Watch {
        return PaneKind::all_for(problem.puzzle);
    }
    match problem.puzzle {
        Puzzle::Queens => &[PaneKind::Array],
        Puzzle::Diagonals | Puzzle::Knights | Puzzle::QueenCover => &[],
    }
}

fn possible_overlays(problem: Problem, n: usize, mode: StopMode) -> Vec<Overlay> {
    let mut overlays = Vec::new();
    match problem.puzzle {
        Puzzle::Queens if mode != StopMode::Watch => {
            overlays.push(Overlay::AttackedSquares);
            if n <= MAX_COUNTED_N {
                overlays.push(Overlay::SolutionsLeft);
            }
        }
        Puzzle::Queens | Puzzle::Diagonals => {}
        Puzzle::Knights | Puzzle::QueenCover => {
            overlays.push(Overlay::AttackCounts);
            if mode == StopMode::Watch && has_published_row(problem, n) {
                overlays.push(Overlay::PublishedRow);
            }
        }
    }
    overlays
}
