//! Finds the fewest and the most pieces that cover a board, by branch and bound.
//!
//! A *place* is a square on which a piece may stand. The board is split into components, and each
//! component is searched on its own.

mod best_cover;
mod component;
mod fewest;
mod most;
mod search;

use best_cover::BestCover;
use component::Component;
pub(in crate::search) use component::MAX_N;
use search::CoverSearch;

use crate::rules::cover::is_coverable;
use crate::rules::{Board, Goal, Problem, Square};
use crate::search::{Progress, Rng, SearchError, Stopped};

/// Proves `incumbent` the best cover that keeps the pieces of `start`, or replaces it with the best.
/// When the search is stopped, `incumbent` holds the best so far.
pub(in crate::search) fn optimise(
    problem: Problem,
    start: &Board,
    incumbent: &mut Option<Board>,
    rng: &mut Rng,
    progress: Progress,
) -> Result<(), Stopped> {
    let components = Component::all(problem, start.n(), Some(rng));
    // On an empty board of even size a mirror exchanges the colours, so one search serves both.
    let is_mirrored =
        components.len() == 2 && start.n().is_multiple_of(2) && start.piece_count() == 0;
    let searched = if is_mirrored { &components[..1] } else { &components[..] };

    let mut board = incumbent.clone().unwrap_or_else(|| start.clone());
    for (index, component) in searched.iter().enumerate() {
        let size_to_beat = incumbent.as_ref().map(|board| component.pieces_on(board).count());
        let mut best = BestCover::beating(problem.goal, size_to_beat);
        let keep_going = |done| progress.keep_going((index as f64 + done) / searched.len() as f64);
        let result = search_component(component, start, &mut best, Progress(&keep_going));
        if let Some(places) = &best.places {
            let squares = places.iter().map(|&place| component.places[place]);
            component.replace_pieces(&mut board, problem.puzzle.piece(), squares);
            // Without an incumbent, the board is no cover until every component is done.
            if let Some(incumbent) = incumbent {
                incumbent.clone_from(&board);
            }
        }
        result?;
        if best.size.is_none() {
            // This component has no cover, so the board has none.
            return Ok(());
        }
    }
    if is_mirrored {
        mirror_if_better(&components[0], &components[1], &mut board, problem);
    }
    *incumbent = Some(board);
    Ok(())
}

/// Gives `other` the mirror image of the pieces of `solved`, unless it has as many already.
fn mirror_if_better(solved: &Component, other: &Component, board: &mut Board, problem: Problem) {
    let mirrored = |square: Square| Square::new(square.row, board.n() - 1 - square.col);
    let pieces: Vec<Square> =
        solved.pieces_on(board).map(|place| mirrored(solved.places[place])).collect();
    if other.pieces_on(board).count() != pieces.len() {
        other.replace_pieces(board, problem.puzzle.piece(), pieces);
    }
}

/// Counts the best covers that keep the pieces of `start`.
pub(in crate::search) fn count(
    problem: Problem,
    start: &Board,
    progress: Progress,
) -> Result<u128, SearchError> {
    if start.n() > MAX_N {
        return Err(SearchError::Refused(format!("covers are counted up to N = {MAX_N}")));
    }
    if !is_coverable(problem, start.n()) {
        return Ok(0);
    }
    let components = Component::all(problem, start.n(), None);
    let mut boards = 1;
    for (index, component) in components.iter().enumerate() {
        let mut best = BestCover::counting_ties(problem.goal);
        let keep_going =
            |done| progress.keep_going((index as f64 + done) / components.len() as f64);
        search_component(component, start, &mut best, Progress(&keep_going))?;
        boards *= best.ties;
    }
    Ok(boards)
}

/// Searches with the smallest bit sets that hold the component.
fn search_component(
    component: &Component,
    start: &Board,
    best: &mut BestCover,
    progress: Progress,
) -> Result<(), Stopped> {
    let words = component.square_count.max(component.places.len()).div_ceil(64);
    match words {
        ..=1 => search_with_words::<1>(component, start, best, progress),
        2 => search_with_words::<2>(component, start, best, progress),
        _ => search_with_words::<4>(component, start, best, progress),
    }
}

fn search_with_words<const W: usize>(
    component: &Component,
    start: &Board,
    best: &mut BestCover,
    progress: Progress,
) -> Result<(), Stopped> {
    let goal = best.goal;
    let fixed = component.pieces_on(start).collect();
    let search = CoverSearch::<W>::new(component, start.n(), best, progress);
    match goal {
        Goal::Fewest => search.fewest(fixed),
        Goal::Most => search.most(fixed),
    }
}
