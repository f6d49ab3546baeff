//! The covering puzzles: which squares are attacked, and which pieces are needed.
//!
//! Queens attack through one another. That never changes what is covered, because a queen in the
//! way attacks the rest of the line herself.

use super::queens::LineCounts;
use super::{Board, Cover, Problem, Puzzle, Square};

const JUMPS: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
const RAYS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The squares that a piece on `from` covers. They are also the squares from which `from` is covered.
pub(crate) fn reach(problem: Problem, n: usize, from: Square) -> impl Iterator<Item = Square> {
    let (steps, range) = match problem.puzzle {
        Puzzle::Knights => (JUMPS, 1),
        Puzzle::Queens | Puzzle::QueenCover => (RAYS, n),
        Puzzle::Diagonals => (RAYS, 0),
    };
    let attacked = steps.into_iter().flat_map(move |(down, right)| {
        (1..range as isize + 1).map_while(move |far| from.offset(down * far, right * far, n))
    });
    (problem.cover == Cover::Empty).then_some(from).into_iter().chain(attacked)
}

/// How well a board is covered.
#[derive(Clone, Debug)]
pub(crate) struct Coverage {
    n: usize,
    attacks: Vec<u16>,
    /// Both lists are in reading order.
    pub uncovered: Vec<Square>,
    pub removable: Vec<Square>,
}

impl Coverage {
    pub fn of(problem: Problem, board: &Board) -> Self {
        let n = board.n();
        let pieces: Vec<Square> = board.occupied().collect();
        let attacks = attack_counts(problem.puzzle, n, &pieces);
        let covers_itself = |square| problem.cover == Cover::Empty && board[square].is_piece();
        let depth = |square: Square| attacks[square.index(n)] + u16::from(covers_itself(square));

        // A piece has to stay when it covers a square that is covered just once.
        let fragile: Vec<Square> = board.squares().filter(|&square| depth(square) == 1).collect();
        let fragile_in_reach = attack_counts(problem.puzzle, n, &fragile);
        let is_needed = |piece: Square| {
            fragile_in_reach[piece.index(n)] > 0 || (covers_itself(piece) && depth(piece) == 1)
        };
        let removable = pieces.into_iter().filter(|&piece| !is_needed(piece)).collect();
        let uncovered = board.squares().filter(|&square| depth(square) == 0).collect();
        Self { n, attacks, uncovered, removable }
    }

    pub fn attacks_on(&self, square: Square) -> u16 {
        self.attacks[square.index(self.n)]
    }

    pub fn is_minimal_cover(&self) -> bool {
        self.uncovered.is_empty() && self.removable.is_empty()
    }
}

/// How many of `pieces` attack each square, in time linear in the board.
fn attack_counts(puzzle: Puzzle, n: usize, pieces: &[Square]) -> Vec<u16> {
    match puzzle {
        Puzzle::Knights => knight_attacks(n, pieces),
        Puzzle::Queens | Puzzle::QueenCover => queen_attacks(n, pieces),
        Puzzle::Diagonals => vec![0; n * n],
    }
}

fn knight_attacks(n: usize, pieces: &[Square]) -> Vec<u16> {
    let mut counts = vec![0; n * n];
    for knight in pieces {
        for to in JUMPS.into_iter().filter_map(|(down, right)| knight.offset(down, right, n)) {
            counts[to.index(n)] += 1;
        }
    }
    counts
}

fn queen_attacks(n: usize, pieces: &[Square]) -> Vec<u16> {
    let lines = LineCounts::of(n, pieces.iter().copied());
    let mut counts: Vec<u16> =
        (0..n * n).map(|index| lines.through(Square::from_index(index, n)) as u16).collect();
    for queen in pieces {
        counts[queen.index(n)] -= 4;
    }
    counts
}

/// Whether any cover exists, which is when the full board is one.
pub(crate) fn is_coverable(problem: Problem, n: usize) -> bool {
    (0..n * n).all(|index| reach(problem, n, Square::from_index(index, n)).next().is_some())
}
