//! Finds the first legal move that a search has passed over.
//!
//! A right search passes over many. Most of this file lists the good reasons for doing so.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::order::{Move, SearchOrder, moves_of, only_passes_board_on};
use super::solutions::images;
use crate::rules::{Board, Mark, Puzzle, Square, diagonals};
use crate::search::watch::replay::PartialBoard;
use crate::student::own_search::boards::{DecodedSearch, Standing};

/// A search that is meant to find fewer diagonals than fit is expected to want at most so many fewer.
const MAX_SHORTFALL: usize = 2;

pub(in crate::student::own_search) struct Missed {
    pub call: usize,
    pub square: Square,
    pub mark: Mark,
    /// A solution that the move would have led to.
    pub solution: Option<Board>,
}

pub(super) struct MissedFinder<'a> {
    search: &'a DecodedSearch<'a>,
    /// This is empty if the board is too large for its solutions to be listed.
    solutions: &'a [Board],
    /// The solutions that are reached, by the index of their event.
    reached: BTreeMap<usize, PartialBoard>,
    /// The events at which a solution is reached, or may be reached out of sight.
    possible_stops: BTreeSet<usize>,
    /// Every mirror image of the solutions that are reached.
    images_reached: HashSet<Board>,
    /// The events at which a call begins that goes on to call again.
    deepening_events: Vec<usize>,
    /// The events at which a board has more pieces than any before it.
    record_events: Vec<usize>,
    most_pieces: usize,
    /// The squares that some call has decided.
    squares_used: HashSet<Square>,
    is_complete: bool,
}

impl<'a> MissedFinder<'a> {
    pub fn new(search: &'a DecodedSearch, solutions: &'a [Board], is_complete: bool) -> Self {
        let reached = search.solutions_reached();
        let different: HashSet<&PartialBoard> = reached.values().collect();
        let mut finder = Self {
            search,
            solutions,
            images_reached: different.iter().flat_map(|it| images(&it.board())).collect(),
            possible_stops: reached.keys().copied().collect(),
            reached,
            deepening_events: Vec::new(),
            record_events: Vec::new(),
            most_pieces: 0,
            squares_used: HashSet::new(),
            is_complete,
        };
        for (index, (call, board)) in search.tree.calls.iter().zip(&search.boards).enumerate() {
            if !call.children.is_empty() {
                finder.deepening_events.push(call.start);
            }
            if board.standing != Standing::InConflict && board.pieces > finder.most_pieces {
                finder.most_pieces = board.pieces;
                finder.record_events.push(call.start);
            }
            if search.may_finish_unseen(index)
                && finder.solutions_behind(index, SearchOrder::RowByRow).next().is_some()
            {
                finder.possible_stops.insert(call.start);
            }
            finder.squares_used.extend(moves_of(search, index).into_iter().map(|(at, _)| at));
        }
        finder
    }

    pub fn find(&self) -> Option<Missed> {
        if self.search.first_unreadable_call.is_some() {
            return None;
        }
        let Some(order) = SearchOrder::of(self.search) else {
            return self.in_search_of_any_order();
        };
        let mut calls: Vec<usize> = (0..self.search.tree.calls.len()).collect();
        calls.retain(|&call| self.had_to_try_everything(call));
        calls.sort_by_key(|&call| self.search.tree.calls[call].end);
        let with_solution = calls.iter().find_map(|&call| self.move_to_solution(call, order));
        // Clever pruning may skip a legal diagonal, so that alone is no fault in a search that works.
        if with_solution.is_some() || order != SearchOrder::CellByCell || !self.reached.is_empty() {
            return with_solution;
        }
        calls.iter().find_map(|&call| self.diagonal_skipped_for_empty(call))
    }

    /// Returns whether a call has a legal board, and returned with nothing to make it stop early.
    fn had_to_try_everything(&self, call: usize) -> bool {
        let search = self.search;
        let Some(end) = search.tree.calls[call].end else { return false };
        // A search that goes no deeper after a solution, within its outermost call, has stopped there.
        let outermost = &search.tree.calls[search.tree.outermost_around(call)];
        let is_stopping = self.possible_stops.range(..=end).next_back().is_some_and(|&solved| {
            let later = self.deepening_events.partition_point(|&deepened| deepened <= solved);
            let next = self.deepening_events.get(later);
            next.is_none_or(|&next| outermost.end.is_some_and(|end| next > end))
        });
        search.boards[call].standing == Standing::Legal
            && search.tree.return_of(call).is_some()
            && !only_passes_board_on(search, call)
            && !is_stopping
    }

    fn move_to_solution(&self, call: usize, order: SearchOrder) -> Option<Missed> {
        let board = &self.search.boards[call].board;
        let tried = moves_of(self.search, call);
        self.solutions_behind(call, order).find_map(|solution| {
            let (square, mark) = next_move(board, solution, order, tried.first())?;
            let is_excused = tried.contains(&(square, mark))
                || self.may_be_made_unseen(call, mark)
                || self.may_be_left_to_symmetry(call, (square, mark), solution, &tried)
                || self.may_be_pruned(call, mark, &tried)
                || self.may_be_off_the_programs_board(square, order);
            (!is_excused).then(|| Missed { call, square, mark, solution: Some(solution.clone()) })
        })
    }

    /// Returns the solutions that keep a call's pieces, and the cells that it has decided are empty.
    fn solutions_behind(&self, call: usize, order: SearchOrder) -> impl Iterator<Item = &'a Board> {
        let board = &self.search.boards[call].board;
        let mut decided: Vec<Move> = board.pieces().collect();
        if order == SearchOrder::CellByCell {
            let cells = (0..).map(|index| Square::from_index(index, board.n())).zip(board.cells());
            decided = cells.filter_map(|(square, mark)| Some((square, mark?))).collect();
        }
        // The latest decisions rule out the most solutions.
        decided.reverse();
        let keeps_all =
            move |solution: &&Board| decided.iter().all(|&(at, mark)| solution[at] == mark);
        self.solutions.iter().filter(keeps_all)
    }

    fn diagonal_skipped_for_empty(&self, call: usize) -> Option<Missed> {
        let own = &self.search.boards[call];
        let square = own.board.first_undecided()?;
        let tried = moves_of(self.search, call);
        let board = own.board.board();
        let mark = Mark::DIAGONALS.into_iter().find(|&mark| {
            !tried.contains(&(square, mark))
                && diagonals::fits(&board, square, mark)
                && self.is_passed_over_for_empty(call, mark, &tried)
                && !self.may_be_made_unseen(call, mark)
        })?;
        // The first row may be narrowed down by symmetry.
        (square.row > 0).then_some(Missed { call, square, mark, solution: None })
    }

    /// A last piece may be placed and counted without a call, and without being stored anywhere.
    fn may_be_made_unseen(&self, call: usize, mark: Mark) -> bool {
        let is_last_piece =
            mark.is_piece() && Some(self.search.boards[call].pieces + 1) == self.search.target;
        is_last_piece && !self.search.passes_solutions_on(call)
    }

    /// A search may try half of its first moves, and get the other solutions by mirroring.
    fn may_be_left_to_symmetry(
        &self,
        call: usize,
        missed: Move,
        solution: &Board,
        tried: &[Move],
    ) -> bool {
        let (square, mark) = missed;
        let board = &self.search.boards[call];
        let last = board.board.n() - 1;
        if mark != Mark::Queen {
            let is_first_cell = square == Square::new(0, 0);
            return (is_first_cell && !tried.is_empty())
                || (square.row == 0 && self.images_reached.contains(solution));
        }
        let is_on_middle_line = |(queen, _): Move| 2 * queen.col == last || 2 * queen.row == last;
        let mirrors = [
            Square::new(square.row, last - square.col),
            Square::new(last - square.row, square.col),
        ];
        let has_tried_mirror = board.board.pieces().all(is_on_middle_line)
            && mirrors.iter().any(|&mirror| tried.contains(&(mirror, mark)));
        board.pieces < 2 && (has_tried_mirror || self.images_reached.contains(solution))
    }

    /// A search for diagonals may want more of them than fit, or only a better board than its best.
    /// It may also want fewer, and stop adding them.
    fn may_be_pruned(&self, call: usize, mark: Mark, tried: &[Move]) -> bool {
        let tree = &self.search.tree;
        let Some(target) = self.search.target else { return true };
        if self.search.puzzle() == Puzzle::Queens
            || self.is_passed_over_for_empty(call, mark, tried)
        {
            return false;
        }
        let end = tree.calls[call].end.unwrap_or(usize::MAX);
        let has_solution_already = self.reached.range(..=end).next().is_some();
        let is_fullest_board = self.search.boards[call].pieces >= self.most_pieces;
        // A small number is in a program for other reasons than being its target.
        let may_be_lower_target =
            self.most_pieces + MAX_SHORTFALL >= target && tree.mentions(self.most_pieces);
        has_solution_already || !tree.aims_at(target) || (is_fullest_board && may_be_lower_target)
    }

    /// Returns whether the call goes on with the cell empty, but not with this diagonal. A bound on
    /// the count that allows the first allows the second too, unless the bound rises in between.
    fn is_passed_over_for_empty(&self, call: usize, mark: Mark, tried: &[Move]) -> bool {
        let own = &self.search.tree.calls[call];
        let raises_the_bound =
            self.record_events.iter().any(|&at| own.start < at && Some(at) < own.end);
        mark.is_piece()
            && tried.iter().any(|&(_, mark)| mark == Mark::Empty)
            && self.search.boards[call].pieces < self.most_pieces
            && !(raises_the_bound && self.tries_empty_first())
    }

    fn tries_empty_first(&self) -> bool {
        moves_of(self.search, 0).first().is_some_and(|&(_, mark)| mark == Mark::Empty)
    }

    /// Until a search has used a column, nothing shows whether it counts from 0 or from 1.
    fn may_be_off_the_programs_board(&self, square: Square, order: SearchOrder) -> bool {
        let is_used = self.squares_used.iter().any(|used| used.col == square.col);
        order == SearchOrder::RowByRow && !self.is_complete && !is_used
    }

    /// Whatever its order, a search that ends with no solution has passed over each of them. This
    /// returns the call that came nearest to one.
    fn in_search_of_any_order(&self) -> Option<Missed> {
        let search = self.search;
        let target = search.target?;
        let has_returned =
            (0..search.boards.len()).all(|call| search.tree.return_of(call).is_some());
        let wants_the_most = search.puzzle() == Puzzle::Queens || search.tree.aims_at(target);
        let is_only_search = search.tree.is_first() && search.tree.is_last();
        if !(self.is_complete
            && is_only_search
            && has_returned
            && wants_the_most
            && self.reached.is_empty())
        {
            return None;
        }
        let mut calls: Vec<usize> = (0..search.boards.len()).collect();
        calls.sort_by_key(|&call| std::cmp::Reverse(search.boards[call].pieces));
        let (call, solution) = calls.into_iter().find_map(|call| {
            Some((call, self.solutions_behind(call, SearchOrder::RowByRow).next()?))
        })?;
        let board = &search.boards[call].board;
        let (square, mark) = solution.pieces().find(|&(at, mark)| board.get(at) != Some(mark))?;
        let is_seen = !self.may_be_made_unseen(call, mark);
        is_seen.then(|| Missed { call, square, mark, solution: Some(solution.clone()) })
    }
}

/// Returns the move that leads from `board` towards `solution`. `tried` is one that was made instead.
fn next_move(
    board: &PartialBoard,
    solution: &Board,
    order: SearchOrder,
    tried: Option<&Move>,
) -> Option<Move> {
    let line_of = |square: Square| order.line_of(square);
    if order == SearchOrder::CellByCell {
        let square = board.first_undecided()?;
        return Some((square, solution[square]));
    }
    let to_place = solution.pieces().filter(|&(square, mark)| board.get(square) != Some(mark));
    let in_line =
        to_place.filter(|&(square, _)| tried.is_none_or(|it| line_of(it.0) == line_of(square)));
    in_line.min_by_key(|&(square, _)| line_of(square))
}
