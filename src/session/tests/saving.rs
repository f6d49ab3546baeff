use std::fs;

use super::*;

fn opened(state: &TempDir) -> Player {
    Player::prepared(OPTIONS, |platform, app| platform.resume(state.path(), app))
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
    let mut player = opened(&state);
    player
        .sees("64 KNIGHTS · THE MOST")
        .press("Undo")
        .sees("0 KNIGHTS")
        .type_in("1")
        .press("Redo")
        .sees("Solved");
    assert!(player.app().switches.attacked_squares);
}

#[test]
fn format_1_opens_whole() {
    let state = holding(FORMAT_1.as_bytes());
    let mut player = opened(&state);
    assert_eq!(player.rows(), r"\/.|...|...");
    let settings = player.app().scene().settings;
    assert_eq!((settings.speed, settings.prunes, settings.target), (Some(10), true, Some((3, 7))));
    player.press("Undo").press("Undo").press("Undo").press("Undo").sees("5 × 5");
    assert_eq!(player.type_in("1").rows(), ".Q..|...Q|Q...|....");
    assert!(player.press("Redo").sees("Solved").app().switches.list_of_lists);
    player.type_in("3").sees("1 KNIGHT · THE MOST").sees("Every empty square");
    let settings = player.type_in("4").app().scene().settings;
    assert_eq!((settings.seed, settings.games, settings.picks), (42, 5000, 150));
    assert!(
        settings.stops_after_picks && settings.shows_published_row && player.app().notice.is_none()
    );
}

#[test]
fn a_bad_file_is_set_aside_and_never_overwritten() {
    for (text, reason) in [
        (FORMAT_1[..200].to_owned(), "is damaged"),
        (String::new(), "is damaged"),
        (FORMAT_1.replacen(r#"[0,1,"Q"]"#, r#"[0,9,"Q"]"#, 1), "is damaged"),
        (r#"{"version": 2, "new": true}"#.into(), "from a newer Checkboard"),
    ] {
        let state = holding(text.as_bytes());
        fs::write(state.path().join("state.set-aside-1.json"), "earlier").unwrap();
        opened(&state).sees(reason).click(&[(0, 0)]);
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
    let (mut first, mut second) = (opened(&state), opened(&state));
    first.click(&FOUR_SAFE);
    second.type_in("2").lay(&sixteen_diagonals());
    drop((first, second));
    opened(&state).type_in("1").sees("Solved").type_in("2").sees("Solved");
}
