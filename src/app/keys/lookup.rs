//! What a key does on the screen as it is, and which key does an action.

use super::bindings::{BINDINGS, Scope};
use super::key::Key;
use crate::app::action::Action;
use crate::app::dialog::{Dialog, Keystroke};
use crate::app::lesson::LessonAction;
use crate::app::play::PlayAction;
use crate::app::screen::{Chrome, Screen};
use crate::app::state::App;

pub(crate) fn action_for(key: Key, app: &App) -> Option<Action> {
    // Any key brings a blank screen back.
    if app.chrome() == Chrome::Blank {
        return Some(Action::Blank);
    }
    match app.dialog {
        Some(dialog) => action_in_dialog(key, dialog, app),
        None => bound_action(key, app),
    }
}

/// Returns the name of a key that does `action` now.
pub(crate) fn key_for(action: Action, app: &App) -> Option<String> {
    let action = match action {
        Action::Mode(mode) if mode != app.scene().mode() => Action::SwitchMode,
        Action::Play(PlayAction::SolveAfresh) => Action::Play(PlayAction::Solve),
        action => action,
    };
    let all = BINDINGS.iter().flat_map(|binding| binding.keys);
    let bound = all.filter(|&&(_, bound)| bound == action).map(|&(key, _)| key);
    // What these two do in a dialog is not in the table.
    let mut keys = bound.chain([Key::Enter, Key::Command('z')]);
    let key = keys.find(|&key| action_for(key, app) == Some(action))?;
    Some(key.name(app.options.is_on_mac))
}

fn action_in_dialog(key: Key, dialog: Dialog, app: &App) -> Option<Action> {
    match (dialog, key) {
        (Dialog::Caption, Key::Char(character))
        | (Dialog::Number { .. }, Key::Char(character @ '0'..='9')) => {
            Some(Action::Type(Keystroke::Character(character)))
        }
        (Dialog::Caption | Dialog::Number { .. }, Key::Backspace) => {
            Some(Action::Type(Keystroke::Backspace))
        }
        (Dialog::Lessons, Key::Command('z')) => Some(Action::Lesson(LessonAction::RestoreStop)),
        (_, Key::Enter) => Some(Action::Confirm),
        _ => bound_action(key, app).filter(|&action| works_over_a_dialog(action)),
    }
}

/// Nothing may change a board that a dialog is covering.
fn works_over_a_dialog(action: Action) -> bool {
    matches!(
        action,
        Action::Dismiss
            | Action::Open(_)
            | Action::FullScreen
            | Action::Transfer(_)
            | Action::File(_)
    )
}

fn bound_action(key: Key, app: &App) -> Option<Action> {
    let key = match key {
        Key::Char(character) if character != ' ' && !app.appearance.has_letter_keys => return None,
        Key::Char(character) => Key::Char(character.to_ascii_lowercase()),
        key => key,
    };
    match app.screen() {
        Screen::Play(_) => first_usable(key, &Scope::IN_PLAY, app),
        Screen::Watch(_) | Screen::OwnSearch(_) => first_usable(key, &Scope::IN_WATCH, app),
        // Step through takes the keys of the player from Watch, and the others from Play.
        Screen::Debug(_) => match first_usable(key, &[Scope::Watch], app) {
            Some(action @ (Action::Playback(_) | Action::Slower | Action::Faster)) => Some(action),
            _ => first_usable(key, &Scope::IN_PLAY, app),
        },
    }
}

/// Returns the first action of `key` that would be carried out, or refused with a message.
fn first_usable(key: Key, scopes: &[Scope], app: &App) -> Option<Action> {
    let bindings = BINDINGS.iter().filter(|binding| scopes.contains(&binding.scope));
    for &(bound, action) in bindings.flat_map(|binding| binding.keys) {
        if bound != key {
            continue;
        }
        match app.check(action) {
            Err(refusal) if refusal.message().is_none() => {}
            Ok(()) | Err(_) => return Some(action),
        }
    }
    None
}
