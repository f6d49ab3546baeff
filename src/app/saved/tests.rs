use std::sync::Arc;

use super::snapshot::SceneSnapshot;
use super::{Snapshot, v1};
use crate::app::switches::Switches;
use crate::app::{Appearance, Lesson, WatchSettings};
use crate::rules::{Cover, Goal, Puzzle};

/// Both were written by the first release.
const FIXTURES: [&str; 2] = [
    include_str!("../../../tests/fixtures/state-1.json"),
    include_str!("../../../tests/fixtures/state-1-every-setting.json"),
];

#[test]
fn all_of_version_1_is_carried_into_version_2() {
    for fixture in FIXTURES {
        let old = Snapshot::parse(fixture.as_bytes()).unwrap();
        let new = Snapshot::parse(&old.to_bytes().unwrap()).unwrap();
        assert_eq!(serde_json::to_string(&v1::State::of(&new, 1)).unwrap(), fixture);
        assert_eq!((new.appearance, &new), (Appearance::default(), &old));
    }
}

#[test]
fn every_switch_and_setting_of_version_1_means_what_it_did() {
    let saved = Snapshot::parse(FIXTURES[1].as_bytes()).unwrap();
    assert_eq!(saved.puzzle, Puzzle::QueenCover);
    assert_eq!(
        saved.switches,
        Switches {
            attacked_squares: true,
            list_of_lists: true,
            keep_playing: true,
            solutions_left: true,
            shows_attack_counts: true
        }
    );
    let usual = WatchSettings::default();
    let after_picks = WatchSettings { stops_after_picks: true, ..usual };
    let unpaused = WatchSettings { pauses_at_solutions: false, ..usual };
    assert_eq!(
        saved.scenes.iter().map(|scene| scene.settings).collect::<Vec<_>>(),
        [
            WatchSettings { speed: None, ..unpaused },
            WatchSettings { speed: Some(2), prunes: true, target: Some((4, 9)), ..unpaused },
            WatchSettings { speed: Some(30), seed: u64::MAX, games: 7, picks: 99, ..after_picks },
            WatchSettings {
                speed: Some(1),
                seed: 0,
                games: 250,
                picks: 3,
                shows_published_row: true,
                ..after_picks
            },
        ]
    );
    let rules = |scene: &SceneSnapshot| (scene.play.problem.cover, scene.play.problem.goal);
    assert_eq!(rules(&saved.scenes[2]), (Cover::Empty, Goal::Most));
    assert_eq!(rules(&saved.scenes[3]), (Cover::All, Goal::Most));
}

#[test]
fn undo_and_redo_of_version_1_lead_where_they_did() {
    let saved = Snapshot::parse(FIXTURES[1].as_bytes()).unwrap();
    // The size and the number of pieces, from the last redo back to the first undo.
    let expected: [&[(usize, usize)]; 4] = [
        &[(6, 5), (6, 4), (6, 3), (6, 2), (6, 1), (6, 0), (4, 0)],
        &[(4, 3), (4, 2), (4, 2), (4, 1), (4, 0), (5, 0)],
        &[(7, 0), (5, 2), (5, 1), (5, 0), (5, 0), (5, 0), (8, 0)],
        &[(8, 0), (8, 2), (8, 1), (8, 0), (8, 0), (8, 0)],
    ];
    for (scene, expected) in saved.scenes.into_iter().zip(expected) {
        let (mut board, mut history) = (Arc::unwrap_or_clone(scene.play.board), scene.play.history);
        while let Some((_, next)) = history.redo(&board) {
            board = next;
        }
        let past = std::iter::successors(Some(board), |board| Some(history.undo(board)?.1));
        assert_eq!(past.map(|board| (board.n(), board.count())).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn version_2_means_what_it_did_and_is_written_back_byte_for_byte() {
    let fixture = include_str!("../../../tests/fixtures/state-2.json");
    let saved = Snapshot::parse(fixture.as_bytes()).unwrap();
    assert_eq!(String::from_utf8(saved.to_bytes().unwrap()).unwrap(), fixture);
    assert_eq!(saved.appearance, Appearance { is_dark: true, is_animated: false });
    assert!(!saved.switches.shows_attack_counts);
    assert_eq!(saved.scenes[0].settings.method.name(), "brute-force");
    assert_eq!(saved.scenes[1].settings.order.name(), "empty-first");
    assert_eq!(saved.own_lesson.stops[0].caption, "Watch this");
}

#[test]
fn the_stops_of_two_windows_are_joined() {
    let with = |captions: &[&str]| {
        let stops = String::from_iter(captions.iter().map(|caption| format!("\nstop: {caption}")));
        let own_lesson =
            Lesson::read(format!("checkboard lesson: 1{stops}").as_bytes()).unwrap().into();
        Snapshot { own_lesson, ..Snapshot::parse(FIXTURES[0].as_bytes()).unwrap() }
    };
    assert_eq!(
        with(&["A", "B"]).merged_with(with(&["A", "C"]), &with(&["A"])),
        with(&["A", "C", "B"])
    );
}
