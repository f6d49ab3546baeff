//! The rules once more, as slowly and plainly as they can be said, for tests to compare against.

use proptest::prelude::{Strategy, any, prop};
use proptest::test_runner::{Config, RngSeed};

use super::{Board, Cover, Goal, Mark, Problem, Puzzle, Rules, Square};

/// Makes a board from rows that are joined by `|`.
pub fn board(rows: &str) -> Board {
    let n = rows.split('|').count();
    let marks = rows.chars().filter_map(Mark::from_symbol);
    Board::with_pieces(n, Board::new(n).squares().zip(marks))
}

pub fn queens_attack(a: Square, b: Square) -> bool {
    let signed = |square: Square| (square.row as i64, square.col as i64);
    let (r1, c1) = signed(a);
    let (r2, c2) = signed(b);
    a != b && (r1 == r2 || c1 == c2 || r1 - c1 == r2 - c2 || r1 + c1 == r2 + c2)
}

/// Counts the pieces that attack a square.
pub fn attackers(board: &Board, to: Square) -> usize {
    let attacks = |&(from, mark): &(Square, Mark)| match mark {
        Mark::Knight => from.row.abs_diff(to.row) * from.col.abs_diff(to.col) == 2,
        Mark::Queen | Mark::Empty | Mark::Falling | Mark::Rising => queens_attack(from, to),
    };
    board.pieces().filter(attacks).count()
}

/// Returns the two ends of a diagonal.
fn corners((Square { row, col }, mark): (Square, Mark)) -> [(usize, usize); 2] {
    if mark.symbol() == '/' {
        [(row + 1, col), (row, col + 1)]
    } else {
        [(row, col), (row + 1, col + 1)]
    }
}

/// Counts the attacking pairs, touching pairs or uncovered squares.
pub fn faults(problem: Problem, board: &Board) -> usize {
    let pieces: Vec<_> = board.pieces().collect();
    let pairs = || (0..pieces.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
    let touch = |a, b| corners(a).iter().any(|point| corners(b).contains(point));
    let needs_cover = |&square: &Square| problem.cover == Cover::All || !board[square].is_piece();
    match problem.puzzle {
        Puzzle::Queens => pairs().filter(|&(i, j)| queens_attack(pieces[i].0, pieces[j].0)).count(),
        Puzzle::Diagonals => pairs().filter(|&(i, j)| touch(pieces[i], pieces[j])).count(),
        Puzzle::Knights | Puzzle::QueenCover => {
            let is_unattacked = |&square: &Square| attackers(board, square) == 0;
            board.squares().filter(needs_cover).filter(is_unattacked).count()
        }
    }
}

/// Returns the pieces that can each be taken away without changing the number of faults.
pub fn removable(problem: Problem, board: &Board) -> Vec<Square> {
    let faults_without = |piece: Square| faults(problem, &board.changed(piece, Mark::Empty));
    let faults_now = faults(problem, board);
    board.occupied().filter(|&piece| faults_without(piece) == faults_now).collect()
}

/// Returns whether the board counts when the optimum is sought.
pub fn qualifies(problem: Problem, board: &Board) -> bool {
    if faults(problem, board) > 0 {
        return false;
    }
    match problem.rules() {
        Rules::Queens => board.piece_count() == board.n(),
        Rules::Cover(Goal::Most) => removable(problem, board).is_empty(),
        Rules::Cover(Goal::Fewest) | Rules::Diagonals => true,
    }
}

/// Returns every board of one size, by counting with a digit for each square.
pub fn all_boards(puzzle: Puzzle, n: usize) -> impl Iterator<Item = Board> {
    let marks = puzzle.marks();
    (0..marks.len().pow((n * n) as u32)).map(move |number| {
        let digit = |square: Square| number / marks.len().pow(square.index(n) as u32) % marks.len();
        Board::with_pieces(n, Board::new(n).squares().map(|square| (square, marks[digit(square)])))
    })
}

/// Returns each puzzle under each of its rules.
pub fn all_problems() -> Vec<Problem> {
    let mut problems = vec![Puzzle::Queens.into(), Puzzle::Diagonals.into()];
    for puzzle in [Puzzle::Knights, Puzzle::QueenCover] {
        for cover in Cover::ALL {
            for goal in Goal::ALL {
                problems.push(Problem { puzzle, cover, goal });
            }
        }
    }
    problems
}

/// Generates problems with boards up to `max_n`, from nearly empty to full.
pub fn any_board(max_n: usize) -> impl Strategy<Value = (Problem, Board)> {
    let problems = prop::sample::select(all_problems());
    let densities = 0..=16_u16;
    let rolls = prop::collection::vec((any::<u8>(), any::<bool>()), max_n * max_n);
    (problems, 1..=max_n, densities, rolls).prop_map(|(problem, n, density, rolls)| {
        let pieces = &problem.puzzle.marks()[1..];
        let mut board = Board::new(n);
        for (square, (roll, takes_last_piece)) in board.squares().zip(rolls) {
            if u16::from(roll) < density * density {
                board[square] = if takes_last_piece { pieces[pieces.len() - 1] } else { pieces[0] };
            }
        }
        (problem, board)
    })
}

/// Returns the settings for a property test with a fixed seed, so that a failure repeats.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}
