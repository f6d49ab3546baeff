//! One game of the random walk, played a pick at a time.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Until;
use crate::rules::cover::reach;
use crate::rules::{Board, Mark, Square};
use crate::search::proxy::HasProxy;
use crate::search::walk::Walk;

/// What the last pick of a game did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PickEvent {
    Start,
    Removed(Square),
    /// The piece stays, because it is the only one that covers `needed_for`.
    Stays {
        piece: Square,
        needed_for: Square,
    },
    AlreadyEmpty(Square),
}

/// A game starts from a full board, and removes each picked piece that the cover can do without.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RemovalGame {
    pub walk: Walk,
    /// The game's number in its walk, counted from 0.
    pub number: u64,
    pub board: Board,
    pub event: PickEvent,
    /// The indices of all the squares that the game picks, in order.
    picks: Arc<[u16]>,
    picks_made: usize,
    /// The number of pieces that cover each square.
    times_covered: Vec<u8>,
}

impl RemovalGame {
    pub fn new(walk: Walk, number: u64) -> Self {
        let board = Board::filled(walk.n, walk.problem.puzzle.piece());
        // Reach is symmetric, so on a full board a square is covered from every square it reaches.
        let times_covered = board
            .squares()
            .map(|square| reach(walk.problem, walk.n, square).count() as u8)
            .collect();
        let mut picks = Vec::new();
        walk.fill_picks(number, &mut picks);
        let picks = picks.into();
        Self { walk, number, board, event: PickEvent::Start, picks, picks_made: 0, times_covered }
    }

    /// Returns the game at its end.
    #[cfg(test)]
    pub fn played(walk: Walk, number: u64) -> Self {
        let mut game = Self::new(walk, number);
        game.run_until(Until::END, u64::MAX);
        game
    }

    /// Makes at most `limit` picks, and returns whether it has arrived.
    pub(super) fn run_until(&mut self, until: Until, limit: u64) -> bool {
        let last = match until {
            Until::Step(step) => step.min(self.length()),
            // A game has none of these events, so it runs to its end.
            Until::Rejection | Until::BackUp | Until::Solution => self.length(),
        };
        let picks_left = last.saturating_sub(self.picks_made());
        for _ in 0..limit.min(picks_left) {
            let square = Square::from_index(self.picks[self.picks_made].into(), self.walk.n);
            self.event = self.try_to_remove(square);
            self.picks_made += 1;
        }
        self.picks_made() >= last
    }

    fn try_to_remove(&mut self, piece: Square) -> PickEvent {
        if !self.board[piece].is_piece() {
            return PickEvent::AlreadyEmpty(piece);
        }
        let Walk { problem, n, .. } = self.walk;
        let is_covered_once = |square: &Square| self.times_covered[square.index(n)] == 1;
        if let Some(needed_for) = reach(problem, n, piece).find(is_covered_once) {
            return PickEvent::Stays { piece, needed_for };
        }
        for square in reach(problem, n, piece) {
            self.times_covered[square.index(n)] -= 1;
        }
        self.board[piece] = Mark::Empty;
        PickEvent::Removed(piece)
    }

    pub fn is_over(&self) -> bool {
        self.picks_made == self.picks.len()
    }

    pub(super) fn picks_made(&self) -> u64 {
        self.picks_made as u64
    }

    /// Returns the number of picks in the whole game.
    pub fn length(&self) -> u64 {
        self.picks.len() as u64
    }
}

/// A game is short, so it is sent without its board, and played again from the start.
#[derive(Serialize, Deserialize)]
pub(crate) struct GameProxy {
    walk: Walk,
    number: u64,
    picks_made: u64,
}

impl HasProxy for RemovalGame {
    type Proxy = GameProxy;

    fn to_proxy(&self) -> GameProxy {
        GameProxy { walk: self.walk, number: self.number, picks_made: self.picks_made() }
    }

    fn from_proxy(proxy: GameProxy) -> Self {
        let mut game = Self::new(proxy.walk, proxy.number);
        game.run_until(Until::Step(proxy.picks_made), u64::MAX);
        game
    }
}
