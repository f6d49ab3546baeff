//! The public library, as another crate sees it.

use checkboard::{Board, Cover, Goal, Mark, Puzzle, SearchError, Solver, Square};

const MARKS: [Mark; 5] = [Mark::Empty, Mark::Queen, Mark::Knight, Mark::Falling, Mark::Rising];

#[test]
fn every_small_board_reads_back_from_its_text() {
    for n in [1, 2] {
        for number in 0..MARKS.len().pow(n * n) {
            let mut board = Board::new(n as usize);
            for index in 0..n * n {
                let square = Square::new((index / n) as usize, (index % n) as usize);
                board[square] = MARKS[number / MARKS.len().pow(index) % MARKS.len()];
            }
            assert_eq!(board.to_string().parse(), Ok(board));
        }
    }
    assert!("".parse::<Board>().is_err());
    assert!("no board here".parse::<Board>().is_err());
}

#[test]
fn all_four_puzzles_have_a_verdict() {
    let judge = |solver: Solver, rows: &str| {
        let verdict = solver.judge(&rows.replace('|', "\n").parse().unwrap()).unwrap();
        (verdict.is_valid(), verdict.is_solved(), verdict.faults())
    };
    let queens = Solver::new(Puzzle::Queens);
    let diagonals = Solver::new(Puzzle::Diagonals);
    let knights = Solver::new(Puzzle::Knights);
    let queen_cover = Solver::new(Puzzle::QueenCover);
    assert_eq!(judge(queens, ".Q..|...Q|Q...|..Q."), (true, true, 0));
    assert_eq!(judge(queens, ".Q..|....|....|...."), (true, false, 0));
    assert_eq!(judge(queens, "QQQ.|....|....|...."), (false, false, 3));
    assert_eq!(judge(diagonals, "//|/."), (false, false, 1));
    assert_eq!(judge(diagonals, r"\\|\."), (true, true, 0));
    assert_eq!(judge(knights, "NNN|.N.|..."), (false, false, 4));
    assert_eq!(judge(knights.cover(Cover::Empty), "NNN|.N.|..."), (true, true, 0));
    assert_eq!(judge(queen_cover, "...|.Q.|..."), (true, true, 0));
    assert_eq!(judge(queen_cover.goal(Goal::Most), "...|.Q.|..."), (true, false, 0));
    assert!(matches!(knights.judge(&"Q".parse().unwrap()), Err(SearchError::Refused(_))));
}
