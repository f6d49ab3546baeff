//! No key changes what is not on screen.

use super::*;
use crate::app::{Action, BINDINGS, Transfer};

/// A piece in every scene, with a step to undo and a step to redo.
fn with_work_in_every_scene(options: Options) -> User {
    let mut user = User::with(options);
    for scene in ["4", "3", "2", "1"] {
        user.type_in(scene).click(&[(0, 1), (3, 2)]).key(Key::Command('z'));
    }
    user
}

fn keys_that_stay_in_the_scene() -> impl Iterator<Item = Key> {
    let leaves = |action| {
        matches!(
            action,
            Action::Scene(_)
                | Action::File(_)
                | Action::Transfer(Transfer::Paste | Transfer::Copy(_))
        )
    };
    let bound = BINDINGS.iter().flat_map(|binding| binding.keys);
    bound.filter(move |&&(_, action)| !leaves(action)).map(|&(key, _)| key)
}

#[test]
fn whatever_a_key_changes_shows() {
    for place in ["1", "2", "3", "4", "1w", "2w", "3w", "4w"] {
        for key in keys_that_stay_in_the_scene() {
            let mut user = with_work_in_every_scene(OPTIONS);
            user.type_in(place);
            let state = user.app().snapshot();
            let picture = user.session.picture.clone();
            let hidden = user.app().scene().play.position().board.clone();
            user.key(key);
            let is_unchanged = user.app().snapshot() == state;
            assert!(is_unchanged || user.session.picture != picture, "{key:?} in {place}");
            let scene = user.app().scene();
            if user.app().screen().watch().is_some() {
                assert!(
                    scene.play.position().is_of(&hidden) && scene.play.can_redo(),
                    "{key:?} in {place}"
                );
            }
        }
    }
}

#[test]
fn the_classic_look_has_no_keys_for_what_it_cannot_show() {
    let mut user = User::with(Options { is_classic: true, ..OPTIONS });
    assert_eq!(user.type_in("al").app().workspace.switches, Default::default());
}

#[test]
fn a_size_or_a_rule_chosen_in_watch_leaves_the_played_board_alone() {
    let mut user = with_work_in_every_scene(OPTIONS);
    let played = user.rows();
    user.type_in("wn8\n").sees("0 of 8 queens").key(Key::Command('z')).sees("8 × 8");
    assert_eq!(user.type_in("w").rows(), played);
    user.press("Redo").press("Watch").sees("8 × 8").press("Take into Play").sees("0 OF 8 QUEENS");

    user.type_in("3w").press("Options").press("Cover empty").press("Close");
    user.sees("Every empty square").press("Play").sees("Every square must");
    User::new().type_in("wn8\nw").sees("Place 8 queens").sees("8 × 8");
}
