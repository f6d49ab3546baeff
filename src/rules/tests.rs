//! Holds the rules equal to their naive statement.

use proptest::prelude::*;

use super::*;

#[test]
fn check_board_agrees_with_the_four_conditions_on_every_4x4_board() {
    let mut boards = 0;
    for board in naive::all_boards(Puzzle::Queens, 4) {
        let safe = naive::faults(Puzzle::Queens.into(), &board) == 0;
        assert_eq!(check_board(&board.to_bools()), Ok(safe), "{board:?}");
        boards += 1;
    }
    assert_eq!(boards, 65_536);
}

#[test]
fn rows_that_make_no_square_are_an_error_even_after_an_attack() {
    let ragged = [vec![true, true, false], vec![false; 3], vec![false; 2]];
    assert_eq!(check_board(&ragged), Err(NotSquare { row: 2, len: 2, n: 3 }));
    assert_eq!(check_board::<Vec<bool>>(&[]), Ok(true));
}

#[test]
fn an_attack_is_named_with_its_numbers() {
    let board = Board::with(6, Mark::Queen, [Square::new(1, 3), Square::new(4, 0)]);
    let verdict = Verdict::of(Puzzle::Queens.into(), &board);
    let sentences: Vec<_> = words::faults(&verdict.findings, 0).collect();
    assert_eq!(sentences, ["(1, 3) and (4, 0) share a rising diagonal: 1 + 3 = 4 + 0"]);
}

#[test]
fn a_full_board_of_the_largest_size_is_judged() {
    let verdict = Verdict::of(Puzzle::Queens.into(), &Board::filled(MAX_N, Mark::Queen));
    let n = MAX_N;
    assert_eq!(verdict.findings.faults(), n * (n - 1) * (5 * n - 1) / 3);
}

proptest! {
    #![proptest_config(naive::seeded(1000))]

    #[test]
    fn check_board_agrees_with_the_four_conditions_on_larger_boards(
        n in 5..200_usize,
        queens in prop::collection::vec((0..200_usize, 0..200_usize), 0..12),
    ) {
        let queens = queens.iter().map(|(row, col)| Square::new(row % n, col % n));
        let board = Board::with(n, Mark::Queen, queens);
        let safe = naive::faults(Puzzle::Queens.into(), &board) == 0;
        prop_assert_eq!(check_board(&board.to_bools()), Ok(safe));
    }

    #[test]
    fn verdicts_agree_with_the_naive_rules((problem, board) in naive::any_board(7)) {
        let verdict = Verdict::of(problem, &board);
        prop_assert_eq!(verdict.findings.faults(), naive::faults(problem, &board));
        prop_assert_eq!(words::faults(&verdict.findings, 0).count(), verdict.findings.faults());
        if let Findings::Cover(cover) = &verdict.findings {
            prop_assert_eq!(&cover.removable, &naive::removable(problem, &board));
            for square in board.squares() {
                prop_assert_eq!(cover.attacks_on(square) as usize, naive::attackers(&board, square));
            }
        }
    }
}
