//! The covering puzzles: which squares are attacked, and which pieces are needed.
//!
//! Queens attack through one another. That never changes what is covered, because a queen in the
//! way attacks the rest of the line herself.

use super::queens::LineCounts;
use super::{Board, Cover, Problem, Puzzle, Square};

/// A knight's moves, as rows down and columns to the right.
const JUMPS: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
/// A queen's directions, as rows down and columns to the right.
const RAYS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Returns the squares that a piece on `from` covers. They are also the squares from which `from`
/// is covered.
pub(crate) fn reach(problem: Problem, n: usize, from: Square) -> impl Iterator<Item = Square> {
    let (directions, max_distance) = match problem.puzzle {
        Puzzle::Knights => (JUMPS, 1),
        Puzzle::Queens | Puzzle::QueenCover => (RAYS, n),
        Puzzle::Diagonals => (RAYS, 0),
    };
    let attacked = directions.into_iter().flat_map(move |(down, right)| {
        let distances = 1..max_distance as isize + 1;
        distances.map_while(move |distance| from.offset(down * distance, right * distance, n))
    });
    let own_square = match problem.cover {
        Cover::Empty => Some(from),
        Cover::All => None,
    };
    own_square.into_iter().chain(attacked)
}

/// How well a board is covered.
#[derive(Clone, Debug)]
pub(crate) struct Coverage {
    n: usize,
    /// The number of pieces that attack each square, in reading order.
    attacks: Vec<u16>,
    /// The squares that are not covered, in reading order.
    pub uncovered: Vec<Square>,
    /// The pieces that can each be taken away without uncovering a square, in reading order.
    pub removable: Vec<Square>,
}

impl Coverage {
    pub fn of(problem: Problem, board: &Board) -> Self {
        let n = board.n();
        let pieces: Vec<Square> = board.occupied().collect();
        let attacks = attack_counts(problem.puzzle, n, &pieces);
        let covers_itself = |square| problem.cover == Cover::Empty && board[square].is_piece();
        let times_covered = |square: Square| {
            let attackers = attacks[square.index(n)];
            if covers_itself(square) { attackers + 1 } else { attackers }
        };

        // A piece has to stay when it covers a square that is covered just once. Attacks are
        // mutual, so those pieces are found by attacking from such squares.
        let covered_once: Vec<Square> =
            board.squares().filter(|&square| times_covered(square) == 1).collect();
        let sole_attacks = attack_counts(problem.puzzle, n, &covered_once);
        let is_needed = |piece: Square| {
            let alone_covers_itself = covers_itself(piece) && times_covered(piece) == 1;
            sole_attacks[piece.index(n)] > 0 || alone_covers_itself
        };
        let removable = pieces.into_iter().filter(|&piece| !is_needed(piece)).collect();
        let uncovered = board.squares().filter(|&square| times_covered(square) == 0).collect();
        Self { n, attacks, uncovered, removable }
    }

    pub fn attacks_on(&self, square: Square) -> u16 {
        self.attacks[square.index(self.n)]
    }

    /// Returns whether the board is a cover from which no piece can be removed.
    pub fn is_minimal_cover(&self) -> bool {
        self.uncovered.is_empty() && self.removable.is_empty()
    }
}

/// Counts how many of `pieces` attack each square, in time linear in the board.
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
    // A queen stands on all four of her own lines, but does not attack herself.
    for queen in pieces {
        counts[queen.index(n)] -= 4;
    }
    counts
}

/// Returns whether any cover exists, which is when the full board is one.
pub(crate) fn is_coverable(problem: Problem, n: usize) -> bool {
    (0..n * n).all(|index| reach(problem, n, Square::from_index(index, n)).next().is_some())
}
