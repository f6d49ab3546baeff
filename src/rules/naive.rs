//! The rules once more, as slowly and plainly as they can be said, for tests to compare against.

use super::{Board, Cover, Goal, Mark, Problem, Puzzle, Square};

/// A board from rows joined by `|`.
pub fn board(rows: &str) -> Board {
    let n = rows.split('|').count();
    let marks = rows.chars().filter_map(Mark::from_symbol);
    Board::with_pieces(n, Board::new(n).squares().zip(marks))
}

pub fn queens_attack(a: Square, b: Square) -> bool {
    let [r1, c1, r2, c2] = [a.row, a.col, b.row, b.col].map(|value| value as i64);
    a != b && (r1 == r2 || c1 == c2 || r1 - c1 == r2 - c2 || r1 + c1 == r2 + c2)
}

pub fn attackers(board: &Board, to: Square) -> usize {
    let attacks = |&(from, mark): &(Square, Mark)| match mark {
        Mark::Knight => from.row.abs_diff(to.row) * from.col.abs_diff(to.col) == 2,
        _ => queens_attack(from, to),
    };
    board.pieces().filter(attacks).count()
}

fn corners((Square { row, col }, mark): (Square, Mark)) -> [(usize, usize); 2] {
    if mark.symbol() == '/' {
        [(row + 1, col), (row, col + 1)]
    } else {
        [(row, col), (row + 1, col + 1)]
    }
}

/// Attacking pairs, touching pairs or uncovered squares.
pub fn faults(problem: Problem, board: &Board) -> usize {
    let pieces: Vec<_> = board.pieces().collect();
    let pairs = || (0..pieces.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
    let touch = |a, b| corners(a).iter().any(|point| corners(b).contains(point));
    let needs_cover = |&square: &Square| problem.cover == Cover::All || !board[square].is_piece();
    match problem.puzzle {
        Puzzle::Queens => pairs().filter(|&(i, j)| queens_attack(pieces[i].0, pieces[j].0)).count(),
        Puzzle::Diagonals => pairs().filter(|&(i, j)| touch(pieces[i], pieces[j])).count(),
        Puzzle::Knights | Puzzle::QueenCover => {
            board.squares().filter(needs_cover).filter(|&s| attackers(board, s) == 0).count()
        }
    }
}

pub fn removable(problem: Problem, board: &Board) -> Vec<Square> {
    let before = faults(problem, board);
    board
        .occupied()
        .filter(|&s| faults(problem, &board.changed(s, Mark::Empty)) == before)
        .collect()
}

/// Whether the board is in the running for the optimum.
pub fn qualifies(problem: Problem, board: &Board) -> bool {
    let needs_minimal = problem.puzzle.is_cover() && problem.goal == Goal::Most;
    (problem.puzzle != Puzzle::Queens || board.count() == board.n())
        && faults(problem, board) == 0
        && (!needs_minimal || removable(problem, board).is_empty())
}

/// Every board there is.
pub fn all_boards(puzzle: Puzzle, n: usize) -> impl Iterator<Item = Board> {
    let marks = puzzle.marks();
    (0..marks.len().pow((n * n) as u32)).map(move |number| {
        let digit = |square: Square| number / marks.len().pow(square.index(n) as u32) % marks.len();
        Board::with_pieces(n, Board::new(n).squares().map(|square| (square, marks[digit(square)])))
    })
}

/// Each puzzle under each of its rules.
pub fn all_problems() -> Vec<Problem> {
    let mut problems = vec![Puzzle::Queens.into(), Puzzle::Diagonals.into()];
    for puzzle in [Puzzle::Knights, Puzzle::QueenCover] {
        for cover in Cover::ALL {
            problems.extend(Goal::ALL.map(|goal| Problem { puzzle, cover, goal }));
        }
    }
    problems
}

/// Problems with boards up to `max_n`, from nearly empty to full.
pub fn any_board(max_n: usize) -> impl proptest::strategy::Strategy<Value = (Problem, Board)> {
    use proptest::prelude::*;
    let cells = prop::collection::vec((any::<u8>(), any::<bool>()), max_n * max_n);
    (prop::sample::select(all_problems()), 1..=max_n, 0..=16_u16, cells).prop_map(
        |(problem, n, density, cells)| {
            let marks = &problem.puzzle.marks()[1..];
            let pieces =
                Board::new(n).squares().zip(cells).filter_map(|(square, (roll, other))| {
                    let mark = marks[usize::from(other) % marks.len()];
                    (u16::from(roll) < density * density).then_some((square, mark))
                });
            (problem, Board::with_pieces(n, pieces))
        },
    )
}

/// Property tests are seeded, so a failure repeats.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}
