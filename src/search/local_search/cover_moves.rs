//! The local search for a small cover, or for a large one from which no piece can be removed.
//!
//! A *place* is the index of a square on which a piece stands or could stand. A piece is *spare*
//! if other pieces cover all that it covers, and *fixed* if it belongs to the starting board.

use super::cover_state::CoverState;
use crate::rules::{Board, Goal, Problem, Square};
use crate::search::{Progress, Rng, Stopped};

// A piece goes to the best of this many places, which are drawn at random.
const FIRST_COVER_CANDIDATES: usize = 8;
const SHRINK_CANDIDATES: usize = 40;
const GROW_CANDIDATES: usize = 3;
/// While a cover grows, one move in this many plus its size may lose a piece.
const MOVES_PER_LOSS: usize = 20;

/// The number of pieces that are compared to choose one to move.
const PIECES_COMPARED: usize = 160;
const MOVES_PER_REPORT: u64 = 16;
const CHANGES_PER_REPORT: usize = 64;

/// How a place is chosen among those that cover an uncovered square. Each variant holds the number
/// of places that are compared.
#[derive(Clone, Copy)]
enum Placement {
    LargestGainOf(usize),
    SmallestGainOf(usize),
}

pub(super) struct LocalSearch<'a> {
    goal: Goal,
    start: &'a Board,
    max_moves: u64,
    rng: &'a mut Rng,
    progress: Progress<'a>,
    state: CoverState,
    /// The places at which the current move has added or removed a piece, so that it can be undone.
    changes: Vec<usize>,
    /// The places of the best cover so far.
    best: Option<Vec<usize>>,
}

impl<'a> LocalSearch<'a> {
    pub fn new(
        problem: Problem,
        start: &'a Board,
        max_moves: u64,
        rng: &'a mut Rng,
        progress: Progress<'a>,
    ) -> Self {
        let state = CoverState::new(problem, start);
        let goal = problem.goal;
        Self { goal, start, max_moves, rng, progress, state, changes: Vec::new(), best: None }
    }

    /// Searches until it runs out of moves or is stopped, and returns the best cover that it met.
    pub fn run(mut self) -> Option<Board> {
        // The best cover is wanted however the search has ended.
        _ = match self.goal {
            Goal::Fewest => self.shrink(),
            Goal::Most => self.grow(),
        };
        let pieces = self.best?;
        Some(self.state.board_of(&pieces))
    }

    /// Keeps one piece fewer than the best cover has, and moves pieces towards the squares that
    /// have been uncovered the longest.
    fn shrink(&mut self) -> Result<(), Stopped> {
        self.complete_cover(None, Placement::LargestGainOf(FIRST_COVER_CANDIDATES))?;
        self.remove_spare_pieces();
        let mut last_placed = None;
        for moves in 0.. {
            let is_cover = self.state.uncovered.items().is_empty();
            if is_cover {
                self.keep_as_best();
            }
            let Some(piece) = self.least_useful_piece(last_placed) else { break };
            if !self.may_continue(moves) {
                break;
            }
            self.state.remove(piece);
            if !is_cover {
                last_placed =
                    self.choose_place(Some(piece), Placement::LargestGainOf(SHRINK_CANDIDATES));
                if let Some(place) = last_placed {
                    self.state.add(place);
                }
                self.state.maybe_spare.clear();
            }
            self.state.raise_weights_of_uncovered();
        }
        Ok(())
    }

    /// Removes a piece and covers the gap as wastefully as it can, again and again. A move that
    /// loses pieces is nearly always undone.
    fn grow(&mut self) -> Result<(), Stopped> {
        let mut accepted_size = None;
        for moves in 0.. {
            let removed = if accepted_size.is_some() { self.remove_random_piece() } else { None };
            self.complete_cover(removed, Placement::SmallestGainOf(GROW_CANDIDATES))?;
            let is_minimal = self.remove_spare_pieces();
            let size = self.state.pieces.items().len();
            // Losing one piece now and then leads out of a local optimum.
            let allowed_loss = if self.rng.below(MOVES_PER_LOSS + size) == 0 { 1 } else { 0 };
            if is_minimal && accepted_size.is_none_or(|accepted| size + allowed_loss >= accepted) {
                accepted_size = Some(size);
                self.changes.clear();
                // On a huge board a copy costs as much as many moves, so a tiny gain is not kept.
                if self.best.as_ref().is_none_or(|best| size > best.len() + best.len() / 1000) {
                    self.keep_as_best();
                }
            } else {
                self.undo_changes();
            }
            self.state.maybe_spare.clear();
            if !self.may_continue(moves) {
                break;
            }
        }
        Ok(())
    }

    fn may_continue(&self, moves: u64) -> bool {
        if moves >= self.max_moves {
            return false;
        }
        !moves.is_multiple_of(MOVES_PER_REPORT) || self.progress.keep_going(0.0)
    }

    fn keep_as_best(&mut self) {
        self.best = Some(self.state.pieces.items().to_vec());
    }

    fn is_fixed(&self, piece: usize) -> bool {
        self.start[Square::from_index(piece, self.start.n())].is_piece()
    }

    fn toggle_and_record(&mut self, place: usize) {
        self.state.toggle(place);
        self.changes.push(place);
    }

    fn undo_changes(&mut self) {
        while let Some(place) = self.changes.pop() {
            self.state.toggle(place);
        }
    }

    /// Picks a piece and removes it, unless it is fixed. Returns its place if it was removed.
    fn remove_random_piece(&mut self) -> Option<usize> {
        let piece = self.rng.pick(self.state.pieces.items());
        if self.is_fixed(piece) {
            return None;
        }
        self.toggle_and_record(piece);
        Some(piece)
    }

    /// Adds pieces until every square is covered. On a large board the first cover takes as long as
    /// many moves, so this can be stopped too.
    fn complete_cover(
        &mut self,
        avoid: Option<usize>,
        placement: Placement,
    ) -> Result<(), Stopped> {
        while let Some(place) = self.choose_place(avoid, placement) {
            self.toggle_and_record(place);
            if self.changes.len().is_multiple_of(CHANGES_PER_REPORT) {
                self.progress.report(0.0)?;
            }
        }
        Ok(())
    }

    /// Removes the spare pieces in random order. Returns whether the cover is then minimal, which
    /// it is not if a fixed piece is spare.
    fn remove_spare_pieces(&mut self) -> bool {
        let mut candidates = std::mem::take(&mut self.state.maybe_spare);
        self.rng.shuffle(&mut candidates);
        for &piece in &candidates {
            if self.state.is_spare(piece) && !self.is_fixed(piece) {
                self.toggle_and_record(piece);
            }
        }
        !candidates.iter().any(|&piece| self.state.is_spare(piece))
    }

    /// Returns, from a sample of the pieces that can move, the one whose removal loses the least.
    fn least_useful_piece(&mut self, last_placed: Option<usize>) -> Option<usize> {
        let pieces = self.state.pieces.items();
        let (before, after) = pieces.split_at(self.rng.below(pieces.len()));
        let movable = after.iter().chain(before).copied().filter(|&piece| !self.is_fixed(piece));
        // Moving the same piece twice in a row goes nowhere, so that piece is the last resort.
        let cost = |&piece: &usize| (Some(piece) == last_placed, self.state.loss(piece));
        movable.take(PIECES_COMPARED).min_by_key(cost)
    }

    /// Chooses a place that covers a random uncovered square, and takes `avoid` only as the last
    /// resort. Returns `None` when every square is covered.
    fn choose_place(&mut self, avoid: Option<usize>, placement: Placement) -> Option<usize> {
        let uncovered = self.state.uncovered.items();
        let index = self.rng.below(uncovered.len());
        let square = *uncovered.get(index)?;
        let mut places: Vec<usize> = self.state.reach(square).collect();
        self.rng.shuffle(&mut places);

        let (Placement::LargestGainOf(sample) | Placement::SmallestGainOf(sample)) = placement;
        let merit = |place| match placement {
            Placement::LargestGainOf(_) => self.state.gain(place),
            Placement::SmallestGainOf(_) => u64::MAX - self.state.gain(place),
        };
        places.into_iter().take(sample).max_by_key(|&place| (Some(place) != avoid, merit(place)))
    }
}
