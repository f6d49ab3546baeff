//! One game of the random walk, a pick at a time.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::cover::reach;
use crate::rules::{Board, Mark, Square};
use crate::search::proxy::HasProxy;
use crate::search::walk::Walk;

/// What the last pick did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Start,
    Removed(Square),
    /// The piece is the only one that covers `needed_for`.
    Stays {
        piece: Square,
        needed_for: Square,
    },
    AlreadyEmpty(Square),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub walk: Walk,
    /// Counted from 0.
    pub number: u64,
    pub board: Board,
    pub event: Event,
    picks: Arc<[u16]>,
    picked: usize,
    /// How many pieces cover each square.
    depth: Vec<u8>,
}

impl Game {
    pub fn new(walk: Walk, number: u64) -> Self {
        let board = Board::filled(walk.n, walk.problem.puzzle.piece());
        let depth = board.squares().map(|s| reach(walk.problem, walk.n, s).count() as u8).collect();
        let mut picks = Vec::new();
        walk.deal(number, &mut picks);
        Self { walk, number, board, event: Event::Start, picks: picks.into(), picked: 0, depth }
    }

    #[cfg(test)]
    pub fn played(walk: Walk, number: u64) -> Self {
        let mut game = Self::new(walk, number);
        (0..game.length()).for_each(|_| game.step());
        game
    }

    pub(super) fn step(&mut self) {
        let n = self.walk.n;
        let piece = Square::from_index(self.picks[self.picked].into(), n);
        self.picked += 1;
        let covered = || reach(self.walk.problem, n, piece);
        self.event = if !self.board[piece].is_piece() {
            Event::AlreadyEmpty(piece)
        } else if let Some(needed_for) = covered().find(|square| self.depth[square.index(n)] == 1) {
            Event::Stays { piece, needed_for }
        } else {
            covered().for_each(|square| self.depth[square.index(n)] -= 1);
            self.board[piece] = Mark::Empty;
            Event::Removed(piece)
        };
    }

    pub fn is_over(&self) -> bool {
        self.picked == self.picks.len()
    }

    pub(super) fn picked(&self) -> u64 {
        self.picked as u64
    }

    pub fn length(&self) -> u64 {
        self.picks.len() as u64
    }
}

/// A game is short, so its receiver plays it again from the start.
#[derive(Serialize, Deserialize)]
pub(crate) struct GameProxy {
    walk: Walk,
    number: u64,
    picked: u64,
}

impl HasProxy for Game {
    type Proxy = GameProxy;

    fn to_proxy(&self) -> GameProxy {
        GameProxy { walk: self.walk, number: self.number, picked: self.picked() }
    }

    fn from_proxy(proxy: GameProxy) -> Self {
        let mut game = Self::new(proxy.walk, proxy.number);
        for _ in 0..proxy.picked {
            game.step();
        }
        game
    }
}
