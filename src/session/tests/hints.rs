use super::*;

#[test]
fn hints_lead_to_a_solution_in_every_scene() {
    for scene in ["1", "2", "3", "4"] {
        let mut user = User::new();
        user.type_in(scene);
        while !user.app().scene().play.verdict().solved {
            user.press("Hint").awaits("Proved: this can be finished").press("Hint");
        }
        user.sees("Solved");
    }
}

#[test]
fn a_hint_names_the_piece_to_take_back() {
    let mut user = User::new();
    user.click(&[(0, 0), (1, 3)])
        .press("Hint")
        .awaits("no solution keeps these queens. Take back (0, 0)");
}

#[test]
fn solve_keeps_the_users_pieces_is_one_step_and_then_gives_another() {
    let mut user = User::new();
    let own = user.type_in("n8\n").click(&[(0, 3)]).rows();
    let first = user.press("Solve").awaits("Solved").rows();
    let second = user.press("Solve").until(|user| user.rows() != first).sees("Solved").rows();
    assert!(first.starts_with("...Q") && second.starts_with("...Q"));
    assert_eq!(user.press("Undo").press("Undo").rows(), own);

    let mut user = User::new();
    user.click(&[(0, 1)])
        .press("Solve")
        .awaits("Solved")
        .press("Solve")
        .awaits("no other solution");
}

#[test]
fn a_search_can_be_cancelled_and_is_dropped_when_the_board_changes() {
    let mut user = User::new();
    user.type_in("4n30\n").press("Solve").sees("Searching").press("Cancel");
    assert!(user.app().scene().play.hints.progress().is_none());
    user.press("Solve").click(&[(3, 3)]);
    assert!(user.app().scene().play.hints.progress().is_none());
    assert_eq!(user.app().scene().play.board().piece_count(), 1);
}

#[test]
fn beyond_a_proof_solve_says_best_so_far() {
    User::new()
        .type_in("4n30\n")
        .press("Solve")
        .awaits("Best found so far, not proved")
        .until(|user| user.app().scene().play.verdict().valid);
}

#[test]
fn free_squares_show_the_solutions_left() {
    let mut user = User::new();
    user.type_in("n8\n").press("Solutions left").awaits("4 8 16 18 18 16 8 4");
    user.click(&[(0, 0)]).until(|user| user.app().scene().play.hints.solutions_left.is_some());
    assert_eq!(
        user.app().scene().play.hints.solutions_left.as_ref().unwrap()[8..16].iter().sum::<u64>(),
        4
    );
}

#[test]
fn a_late_solution_or_paste_changes_no_board_under_a_dialog() {
    let mut user = User::new();
    user.type_in("v?").until(|user| user.app().scene().play.hints.progress().is_none());
    assert_eq!(
        user.paste("Q...\n....\n....\n....").sees("Paste again").rows(),
        "....|....|....|...."
    );
    user.press("Close").sees("Solved");
}

#[test]
fn solve_offers_to_start_afresh_when_the_pieces_allow_no_solution() {
    let mut user = User::new();
    user.press("Queen cover").press("Fill").press("Most").press("Solve");
    let own = user.awaits("No solution keeps these queens").fits().rows();
    user.press("Solve afresh").awaits("11 queens and none can be removed");
    assert_eq!(user.press("Undo").rows(), own);

    let (mut user, _folder) = checker::with_checker(checker::CORRECT);
    user.click(&[(0, 0)]).press("Solve").awaits("Solve from an empty board").fits();
    user.type_in("v").awaits("Solved");
}
