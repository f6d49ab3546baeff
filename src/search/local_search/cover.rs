//! Covers at any size: a local search for a good board, then the exact engine for a proof.

use super::cover_state::CoverState;
use super::greedy_cover::greedy_cover;
use crate::rules::cover::{Coverage, is_coverable};
use crate::rules::{Board, Cover, Goal, Problem, Puzzle, Square};
use crate::search::exact::cover as exact;
use crate::search::{Answer, Progress, Rng, Stopped};

/// How many pieces or places are compared for one move.
const SAMPLE: usize = 40;

pub(in crate::search) fn solve(
    problem: Problem,
    start: &Board,
    enough: Option<usize>,
    rng: &mut Rng,
    progress: Progress,
) -> Answer {
    let n = start.n();
    if !is_coverable(problem, n) {
        return Answer::certain(None);
    }
    if let Some(answer) = at_a_glance(problem, start, rng) {
        return answer;
    }
    let can_prove = n <= exact::MAX_N;
    // A better board to beat shortens the proof, and is the answer when time runs out. The knights'
    // two colours are proved apart, which is quicker than a long search for that board.
    let is_quick = (problem.puzzle, problem.cover, problem.goal)
        == (Puzzle::Knights, Cover::All, Goal::Fewest);
    let moves = if can_prove {
        500 << n.saturating_sub(7).min(if is_quick { 5 } else { 10 })
    } else {
        u64::MAX
    };
    let mut local =
        LocalSearch { state: CoverState::new(problem, start), start, rng, progress, best: None };
    let go_on = |made: u64| made < moves && (!made.is_multiple_of(16) || progress.0(0.0));
    match problem.goal {
        Goal::Fewest => local.shrink(go_on),
        Goal::Most => local.grow(go_on),
    }
    let mut board = local.best.map(|pieces| local.state.board_of(&pieces));
    if board.is_none() && !progress.0(0.0) {
        return Answer::best_so_far(greedy_cover(problem, start));
    }
    let is_enough = board.as_ref().is_some_and(|board| Some(board.count()) == enough);
    let proved = can_prove
        && !is_enough
        && exact::optimise(problem, start, &mut board, rng, progress).is_ok();
    Answer { board, proved }
}

/// The cases that need no search.
fn at_a_glance(problem: Problem, start: &Board, rng: &mut Rng) -> Option<Answer> {
    let n = start.n();
    let cover = Coverage::of(problem, start);
    if problem.goal == Goal::Most && !cover.removable.is_empty() {
        // More pieces never make a spare one needed.
        return Some(Answer::certain(None));
    }
    if cover.uncovered.is_empty() {
        return Some(Answer::certain(Some(start.clone())));
    }
    if (problem.puzzle, problem.cover, problem.goal) != (Puzzle::Knights, Cover::Empty, Goal::Most)
    {
        return None;
    }
    // The knights' graph is bipartite, so no minimal cover is larger than its largest independent
    // set, which from 3×3 up is the commoner colour.
    let first = rng.below(2);
    let colours = [first, 1 - first].map(|colour| {
        let squares = start.squares().filter(|s| (s.row + s.col) % 2 == colour);
        Board::with(n, problem.puzzle.piece(), squares)
    });
    let is_best = |board: &Board| n > 2 && 2 * board.count() >= n * n && board.contains(start);
    colours.into_iter().find(is_best).map(|board| Answer::certain(Some(board)))
}

struct LocalSearch<'a> {
    state: CoverState,
    start: &'a Board,
    rng: &'a mut Rng,
    progress: Progress<'a>,
    best: Option<Vec<usize>>,
}

impl LocalSearch<'_> {
    /// Keeps one piece fewer than the best cover, and moves pieces towards the squares that have
    /// been bare the longest.
    fn shrink(&mut self, go_on: impl Fn(u64) -> bool) {
        if self.cover_the_rest(None, 8, |gain| gain, &mut Vec::new()).is_err() {
            return;
        }
        self.drop_spares(&mut Vec::new());
        let mut newest = None;
        for made in 0.. {
            if self.state.uncovered.items.is_empty() {
                self.best = Some(self.state.pieces.items.clone());
            }
            let Some(piece) = self.cheapest_piece(newest).filter(|_| go_on(made)) else { return };
            let was_covered = self.state.uncovered.items.is_empty();
            self.state.remove(piece);
            if !was_covered {
                newest = self.place_for_bare_square(Some(piece), SAMPLE, |gain| gain);
                newest.into_iter().for_each(|place| self.state.add(place));
                self.state.maybe_spare.clear();
            }
            for &square in &self.state.uncovered.items {
                self.state.weight[square] += 1;
            }
        }
    }

    /// Takes a piece off, covers the gap as wastefully as it can, and seldom accepts a loss.
    fn grow(&mut self, go_on: impl Fn(u64) -> bool) {
        let mut changes = Vec::new();
        let mut size = None;
        for made in 0.. {
            let mut taken = None;
            if size.is_some() {
                taken =
                    Some(self.rng.pick(&self.state.pieces.items)).filter(|&p| !self.is_fixed(p));
                taken.into_iter().for_each(|piece| self.toggle(piece, &mut changes));
            }
            if self.cover_the_rest(taken, 3, |gain| u64::MAX - gain, &mut changes).is_err() {
                return;
            }
            let is_minimal = self.drop_spares(&mut changes);
            let now = self.state.pieces.items.len();
            let tolerance = usize::from(self.rng.below(20 + now) == 0);
            if is_minimal && size.is_none_or(|size| now + tolerance >= size) {
                size = Some(now);
                changes.clear();
                // On a huge board a copy costs many moves, so a gain must be worth one.
                if self.best.as_ref().is_none_or(|best| now > best.len() + best.len() / 1000) {
                    self.best = Some(self.state.pieces.items.clone());
                }
            }
            for place in std::mem::take(&mut changes).into_iter().rev() {
                self.toggle(place, &mut Vec::new());
            }
            self.state.maybe_spare.clear();
            if !go_on(made) {
                return;
            }
        }
    }

    /// On a large board the first cover takes many moves' time, so it can be stopped too.
    fn cover_the_rest(
        &mut self,
        avoid: Option<usize>,
        sample: usize,
        merit: fn(u64) -> u64,
        changes: &mut Vec<usize>,
    ) -> Result<(), Stopped> {
        while let Some(place) = self.place_for_bare_square(avoid, sample, merit) {
            self.toggle(place, changes);
            if changes.len().is_multiple_of(64) {
                self.progress.report(0.0)?;
            }
        }
        Ok(())
    }

    fn is_fixed(&self, piece: usize) -> bool {
        self.start[Square::from_index(piece, self.start.n())].is_piece()
    }

    fn toggle(&mut self, place: usize, changes: &mut Vec<usize>) {
        if self.state.pieces.contains(place) {
            self.state.remove(place);
        } else {
            self.state.add(place);
        }
        changes.push(place);
    }

    /// Removes the spare pieces, and returns `false` if one of them is fixed and has to stay.
    fn drop_spares(&mut self, changes: &mut Vec<usize>) -> bool {
        let mut suspects = std::mem::take(&mut self.state.maybe_spare);
        self.rng.shuffle(&mut suspects);
        let is_spare =
            |state: &CoverState, piece| state.pieces.contains(piece) && state.loss[piece] == 0;
        for &piece in &suspects {
            if is_spare(&self.state, piece) && !self.is_fixed(piece) {
                self.toggle(piece, changes);
            }
        }
        !suspects.iter().any(|&piece| is_spare(&self.state, piece))
    }

    fn cheapest_piece(&mut self, newest: Option<usize>) -> Option<usize> {
        let pieces = &self.state.pieces.items;
        let first = self.rng.below(pieces.len());
        let movable =
            pieces[first..].iter().chain(&pieces[..first]).filter(|&&p| !self.is_fixed(p));
        // Moving the same piece twice running goes nowhere.
        let cost = |&piece: &usize| (Some(piece) == newest, self.state.loss[piece]);
        movable.copied().take(4 * SAMPLE).min_by_key(cost)
    }

    /// Of `sample` places that cover a random bare square, the one whose gain has the best `merit`.
    fn place_for_bare_square(
        &mut self,
        avoid: Option<usize>,
        sample: usize,
        merit: impl Fn(u64) -> u64,
    ) -> Option<usize> {
        let bare = &self.state.uncovered.items;
        let square = *bare.get(self.rng.below(bare.len()))?;
        let mut places: Vec<usize> = self.state.reach(square).collect();
        self.rng.shuffle(&mut places);
        let rank = |&place: &usize| (Some(place) != avoid, merit(self.state.gain(place)));
        places.into_iter().take(sample).max_by_key(rank)
    }
}
