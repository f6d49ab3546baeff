use std::sync::Arc;

use serde_json::Value;

use super::snapshot::SceneSnapshot;
use super::{Snapshot, v1};
use crate::app::switches::Appearance;
use crate::app::switches::Switches;
use crate::app::{Lesson, WatchSettings};
use crate::rules::{Cover, Goal, Puzzle};

/// The first release wrote both of these files.
const FIXTURES: [&str; 2] = [
    include_str!("../../../tests/fixtures/state-1.json"),
    include_str!("../../../tests/fixtures/state-1-every-setting.json"),
];

#[test]
fn all_of_version_1_is_carried_into_version_2() {
    for fixture in FIXTURES {
        let old = parse_sound(fixture.as_bytes());
        let new = parse_sound(&old.to_bytes().unwrap());
        assert_eq!(serde_json::to_string(&v1::SavedState::of(&new, 1)).unwrap(), fixture);
        assert_eq!((new.appearance, &new), (Appearance::default(), &old));
    }
}

#[test]
fn every_switch_and_setting_of_version_1_means_what_it_did() {
    let saved = parse_sound(FIXTURES[1].as_bytes());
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
    let saved = parse_sound(FIXTURES[1].as_bytes());
    // The size and the number of pieces, from the last redo back to the first undo.
    let expected: [&[(usize, usize)]; 4] = [
        &[(6, 5), (6, 4), (6, 3), (6, 2), (6, 1), (6, 0), (4, 0)],
        &[(4, 3), (4, 2), (4, 2), (4, 1), (4, 0), (5, 0)],
        &[(7, 0), (5, 2), (5, 1), (5, 0), (5, 0), (5, 0), (8, 0)],
        &[(8, 0), (8, 2), (8, 1), (8, 0), (8, 0), (8, 0)],
    ];
    for (scene, expected) in saved.scenes.into_iter().zip(expected) {
        let mut board = Arc::unwrap_or_clone(scene.play.board);
        let mut history = scene.play.history;
        while let Some((_, next)) = history.redo(&board) {
            board = next;
        }
        let past = std::iter::successors(Some(board), |board| Some(history.undo(board)?.1));
        assert_eq!(
            past.map(|board| (board.n(), board.piece_count())).collect::<Vec<_>>(),
            expected
        );
    }
}

#[test]
fn version_2_means_what_it_did_and_is_written_back_byte_for_byte() {
    let fixture = include_str!("../../../tests/fixtures/state-2.json");
    let saved = parse_sound(fixture.as_bytes());
    assert_eq!(String::from_utf8(saved.to_bytes().unwrap()).unwrap(), fixture);
    assert_eq!(
        saved.appearance,
        Appearance { is_dark: true, is_animated: false, has_letter_keys: true }
    );
    assert!(!saved.switches.shows_attack_counts);
    assert_eq!(saved.scenes[0].settings.method.name(), "brute-force");
    assert_eq!(saved.scenes[1].settings.order.name(), "empty-first");
    assert_eq!(saved.own_lesson.stops[0].caption, "Watch this");
}

#[test]
fn version_3_is_written_only_while_the_letter_keys_are_off() {
    let fixture = include_str!("../../../tests/fixtures/state-3.json");
    let mut saved = parse_sound(fixture.as_bytes());
    assert!(!saved.appearance.has_letter_keys);
    assert_eq!(String::from_utf8(saved.to_bytes().unwrap()).unwrap(), fixture);

    let without_keys = saved.clone();
    saved.appearance.has_letter_keys = true;
    let bytes = saved.to_bytes().unwrap();
    assert_eq!(bytes, include_bytes!("../../../tests/fixtures/state-2.json"));
    assert_eq!(Snapshot::parse(&bytes, &without_keys).unwrap().snapshot, saved);
}

fn parse_sound(bytes: &[u8]) -> Snapshot {
    let restored = Snapshot::parse(bytes, &Snapshot::default()).unwrap();
    assert_eq!(restored.dropped, [""; 0]);
    restored.snapshot
}

/// A state whose lesson has one stop for each letter of `captions`.
fn with_stops(captions: &str) -> Snapshot {
    let text: String = captions.chars().map(|caption| format!("stop: {caption}\n")).collect();
    let stops = Lesson::read_each_stop(&text).into_iter().map(Result::unwrap).collect();
    Snapshot { own_lesson: Lesson::new(stops).into(), ..Snapshot::default() }
}

#[test]
fn the_stops_of_two_windows_are_joined_in_their_order() {
    for (base, ours, theirs, merged) in [
        ("A", "AB", "AC", "ACB"),
        ("ACB", "ACBD", "ACBE", "ACBED"),
        ("AB", "A", "ABC", "AC"),
        ("AB", "ABC", "B", "BC"),
        ("AC", "ABC", "ACD", "ABCD"),
        ("A", "AA", "AB", "ABA"),
        ("AA", "A", "AAB", "AB"),
        ("AB", "BAB", "ABC", "BABC"),
    ] {
        let result = with_stops(ours).merged_with(with_stops(theirs), &with_stops(base));
        assert_eq!(result, with_stops(merged), "{base}, {ours}, {theirs}");
    }
}

/// The JSON pointer of every number, text, boolean and null in `value`.
fn leaves(value: &Value, pointer: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(object) => object.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(list) => {
            list.iter().enumerate().map(|(index, child)| (index.to_string(), child)).collect()
        }
        _ => return vec![pointer.into()],
    };
    children.iter().flat_map(|(key, child)| leaves(child, &format!("{pointer}/{key}"))).collect()
}

#[test]
fn any_one_damaged_value_is_named_and_costs_no_other_board() {
    for fixture in [FIXTURES[1], include_str!("../../../tests/fixtures/state-2.json")] {
        let sound = parse_sound(fixture.as_bytes());
        let json: Value = serde_json::from_str(fixture).unwrap();
        for pointer in leaves(&json, "").into_iter().filter(|pointer| pointer != "/version") {
            let mut damaged = json.clone();
            *damaged.pointer_mut(&pointer).unwrap() = (-1).into();
            let restored =
                Snapshot::parse(damaged.to_string().as_bytes(), &Snapshot::default()).unwrap();
            assert_eq!(restored.dropped.len(), 1, "{pointer}");
            for (index, puzzle) in Puzzle::ALL.into_iter().enumerate() {
                let scene = &restored.snapshot.scenes[index];
                let is_in =
                    |part| pointer.starts_with(&format!("/scenes/{}/{part}", puzzle.name()));
                assert!(
                    is_in("board") || scene.play.board == sound.scenes[index].play.board,
                    "{pointer}"
                );
                assert!(
                    is_in("board") || is_in("history") || scene.play == sound.scenes[index].play,
                    "{pointer}"
                );
            }
        }
    }
}
