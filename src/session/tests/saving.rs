use std::fs;

use super::*;

fn opened(state: &TempDir) -> User {
    User::prepared(OPTIONS, |platform, app| platform.resume(state.path(), app))
}

fn holding(bytes: &[u8]) -> TempDir {
    let state = tempfile::tempdir().unwrap();
    fs::write(state.path().join("state.json"), bytes).unwrap();
    state
}

const FORMAT_1: &str = include_str!("../../../tests/fixtures/state-1.json");

#[test]
fn boards_settings_and_history_survive_closing() {
    let state = tempfile::tempdir().unwrap();
    opened(&state)
        .click(&FOUR_SAFE)
        .press("Undo")
        .press("Attacked squares")
        .type_in("3")
        .press("Most")
        .press("Fill");
    let mut user = opened(&state);
    user.sees("64 KNIGHTS · THE MOST")
        .press("Undo")
        .sees("0 KNIGHTS")
        .type_in("1")
        .press("Redo")
        .sees("Solved");
    assert!(user.app().workspace.switches.attacked_squares);
}

#[test]
fn format_1_opens_whole() {
    let state = holding(FORMAT_1.as_bytes());
    let mut user = opened(&state);
    assert_eq!(user.rows(), r"\/.|...|...");
    let settings = user.app().scene().watch.settings;
    assert_eq!((settings.speed, settings.prunes, settings.target), (Some(10), true, Some((3, 7))));
    user.press("Undo").press("Undo").press("Undo").press("Undo").sees("5 × 5");
    assert_eq!(user.type_in("1").rows(), ".Q..|...Q|Q...|....");
    assert!(user.press("Redo").sees("Solved").app().workspace.switches.list_of_lists);
    user.type_in("3").sees("1 KNIGHT · THE MOST").sees("Every empty square");
    let settings = user.type_in("4").app().scene().watch.settings;
    assert_eq!((settings.seed, settings.games, settings.picks), (42, 5000, 150));
    assert!(
        settings.stops_after_picks
            && settings.shows_published_row
            && user.app().notices.current().is_none()
    );
}

#[test]
fn a_bad_file_is_set_aside_and_never_overwritten() {
    for (text, reason) in [
        (FORMAT_1[..200].to_owned(), "is damaged"),
        (String::new(), "is damaged"),
        (
            FORMAT_1.replacen(r#"[0,1,"Q"]"#, r#"[0,9,"Q"]"#, 1),
            "so the Queens board had to be dropped",
        ),
        (r#"{"version": 99, "new": true}"#.into(), "from a newer Checkboard"),
    ] {
        let state = holding(text.as_bytes());
        fs::write(state.path().join("state.set-aside-1.json"), "earlier").unwrap();
        opened(&state).sees(reason).type_in("1").click(&[(0, 0)]);
        let read = |name| fs::read_to_string(state.path().join(name)).unwrap();
        assert_eq!(
            [read("state.set-aside-1.json"), read("state.set-aside-2.json")],
            ["earlier", &text]
        );
        assert_eq!(opened(&state).rows(), "Q...|....|....|....");
    }
}

#[test]
fn a_disk_that_refuses_is_reported_and_the_old_state_stays() {
    let state = holding(FORMAT_1.as_bytes());
    fs::create_dir(state.path().join("state.draft")).unwrap();
    opened(&state).type_in("1").click(&[(3, 2)]).awaits("Cannot keep your boards").sees("Solved");
    assert_eq!(fs::read_to_string(state.path().join("state.json")).unwrap(), FORMAT_1);
}

#[test]
fn two_windows_keep_each_others_scenes() {
    let state = tempfile::tempdir().unwrap();
    let mut first = opened(&state);
    let mut second = opened(&state);
    first.click(&FOUR_SAFE);
    second.type_in("2").lay(&sixteen_diagonals());
    drop((first, second));
    opened(&state).type_in("1").sees("Solved").type_in("2").sees("Solved");
}

/// Every board that Undo reaches, latest first.
fn past(user: &mut User) -> Vec<String> {
    let mut boards = vec![user.rows()];
    while user.app().scene().play.can_undo() {
        boards.push(user.press("Undo").rows());
    }
    boards
}

#[test]
fn a_setting_never_costs_a_board_or_another_setting() {
    let state = tempfile::tempdir().unwrap();
    let mut first = opened(&state);
    let mut second = opened(&state);
    first.click(&FOUR_SAFE[..3]).press("List of lists").press("Watch").press("Pause at solutions");
    drop(first);
    second.press("Attacked squares").press("Watch").press("Faster");
    drop(second);
    let mut third = opened(&state);
    let switches = third.app().workspace.switches;
    let settings = third.app().scene().watch.settings;
    assert!(switches.list_of_lists && switches.attacked_squares);
    assert_eq!((settings.speed, settings.pauses_at_solutions), (Some(10), false));
    assert_eq!(
        past(&mut third),
        [
            ".Q..|...Q|Q...|....",
            ".Q..|...Q|....|....",
            ".Q..|....|....|....",
            "....|....|....|...."
        ]
    );
}

#[test]
fn where_two_windows_changed_one_board_undo_reaches_the_others() {
    let state = tempfile::tempdir().unwrap();
    let mut first = opened(&state);
    let mut second = opened(&state);
    first.click(&FOUR_SAFE[..2]);
    drop(first);
    second.click(&[(3, 3)]);
    second.platform.finish(&mut second.session, Vec::new());
    let empty = "....|....|....|....";
    let expected =
        ["....|....|....|...Q", empty, ".Q..|...Q|....|....", ".Q..|....|....|....", empty];
    let copy = holding(&fs::read(state.path().join("state.json")).unwrap());
    assert_eq!(past(&mut opened(&copy)), expected, "at the next launch");
    assert_eq!(past(second.frame([])), expected, "in the window that is still open");
}

#[test]
fn no_board_of_windows_that_take_turns_is_lost() {
    for seed in 0..20 {
        let state = tempfile::tempdir().unwrap();
        let mut rng = crate::search::Rng::new(seed);
        let mut users = [(); 3].map(|()| opened(&state));
        let mut played = Vec::new();
        for _ in 0..30 {
            let user = &mut users[rng.below(3)];
            let before = user.type_in("2").rows();
            match rng.below(6) {
                0 => user.type_in(&format!("n{}\n", 2 + rng.below(3))),
                1 => user.press("Watch").press("Pruning").press("Play"),
                _ => user.click(&[(rng.below(2), rng.below(2))]),
            };
            played.extend(Some(user.rows()).filter(|rows| *rows != before));
            if rng.below(2) == 0 {
                user.platform.finish(&mut user.session, Vec::new());
            }
        }
        drop(users);
        let reached = past(opened(&state).type_in("2"));
        assert!(played.iter().all(|board| reached.contains(board)), "seed {seed}");
        assert!(reached.len() <= 2 * played.len() + 1, "no move is repeated, with seed {seed}");
    }
}

#[test]
fn a_flag_is_for_one_run() {
    let state = tempfile::tempdir().unwrap();
    let flagged = Options { keeps_playing: true, has_solvers: false, ..OPTIONS };
    let open_flagged =
        || User::prepared(flagged, |platform, app| platform.resume(state.path(), app));
    assert_eq!(open_flagged().click(&[(0, 0), (0, 1), (0, 2)]).rows(), "QQQ.|....|....|....");
    opened(&state).sees("Solve").click(&[(0, 3)]).sees("The game is over");
    open_flagged().press("Keep playing").click(&[(0, 3)]).sees("The game is over");
}

#[test]
fn a_bad_stop_or_setting_is_dropped_and_named_and_the_rest_is_kept() {
    let state = tempfile::tempdir().unwrap();
    opened(&state).click(&FOUR_SAFE).type_in("qOne\nqTwo\nqThree\n").press("List of lists");
    let sound = fs::read_to_string(state.path().join("state.json")).unwrap();
    let damaged = sound.replace("stop: Two", r"stop: Two\nmode: wach").replacen(
        r#""games":1000"#,
        r#""games":0"#,
        1,
    );
    let state = holding(damaged.as_bytes());
    let mut user = opened(&state);
    user.sees("the setting “games” of Queens and stop 2 of your lesson had to be dropped");
    assert!(user.sees("Solved").app().workspace.switches.list_of_lists);
    assert_eq!(user.captions(), ["One", "Three"]);
    assert_eq!(fs::read_to_string(state.path().join("state.set-aside-1.json")).unwrap(), damaged);

    drop(user);
    assert_eq!(opened(&state).sees("Solved").app().message(), None, "it is repaired for good");
}

#[test]
fn damage_while_a_window_is_open_costs_that_window_nothing() {
    let state = tempfile::tempdir().unwrap();
    let mut user = opened(&state);
    user.click(&FOUR_SAFE).type_in("qOne\nqTwo\n").stores();
    let path = state.path().join("state.json");
    let sound = fs::read_to_string(&path).unwrap();
    fs::write(&path, sound.replace(r#"[0,1,"Q"]"#, "7").replace("stop: One", "stop: One\\nx"))
        .unwrap();
    user.type_in("2").stores();
    assert_eq!(opened(&state).type_in("1").sees("Solved").captions(), ["One", "Two"]);
}

#[test]
fn a_window_removes_only_its_own_stop_and_can_put_it_back() {
    let state = tempfile::tempdir().unwrap();
    let mut first = opened(&state);
    let mut second = opened(&state);
    first.type_in("qA\n").stores();
    second.type_in("qB\n").stores();
    first.type_in("qC\n").stores();
    second.type_in("qD\n").stores();
    assert_eq!(first.type_in("2").stores().captions(), ["A", "B", "C", "D"]);

    first.press("Lessons").press("Remove last stop").sees("Removed stop 3, “C”");
    assert_eq!(first.stores().captions(), ["A", "B", "D"]);
    first.press("Lessons").press("Remove last stop");
    assert!(first.session.picture.button("Remove last stop").unwrap().action.is_none());
    first.press("Put it back").sees("Put back stop 1, “A”").key(Key::Command('z')).stores();
    assert_eq!(second.type_in("3").stores().captions(), ["A", "B", "C", "D"]);
}

impl User {
    fn stores(&mut self) -> &mut Self {
        self.platform.finish(&mut self.session, Vec::new());
        self.frame([])
    }

    pub(super) fn captions(&self) -> Vec<String> {
        self.app().lesson_editor.lesson().stops.iter().map(|stop| stop.caption.clone()).collect()
    }
}
