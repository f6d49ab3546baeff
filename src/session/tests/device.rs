//! What the user has told the browser or Checkboard about their own needs.

use super::*;
use crate::app::{BINDINGS, BrowserWindow, Device, Event, action_for};

/// Returns a browser with a mouse, whose window has this size in CSS pixels.
pub(super) fn page_of([width, height]: [f32; 2]) -> Device {
    let window = BrowserWindow { width, height, density: 2.0, bottom: height };
    Device { window: Some(window), ..Device::default() }
}

fn on_a_phone() -> User {
    let mut user = User::new();
    user.has_device(Device { is_touch: true, ..page_of([360.0, 640.0]) });
    user
}

impl User {
    pub(super) fn has_device(&mut self, device: Device) -> &mut Self {
        self.session.receive([Event::DeviceChanged(device)]);
        self.frame([])
    }
}

#[test]
fn the_letter_keys_can_be_switched_off_and_on_again() {
    let mut user = User::new();
    user.click(&FOUR_SAFE).press("Help").press("Letter keys").press("Close");
    for mode in ["Watch", "Play"] {
        user.press(mode);
        for &(key, _) in BINDINGS.iter().flat_map(|binding| binding.keys) {
            let is_letter_key = matches!(key, Key::Char(character) if character != ' ');
            assert!(!is_letter_key || action_for(key, user.app()).is_none(), "{key:?}");
        }
    }
    user.type_in(" ").sees("3 OF 4 QUEENS").press("Size").type_in("6\n").sees("6 × 6");
    user.key(Key::Function(1)).press("Letter keys").key(Key::Escape).type_in("+").sees("7 × 7");
}

#[test]
fn nothing_is_animated_for_a_user_who_has_asked_for_less_motion() {
    for reduces_motion in [false, true] {
        let mut user = User::new();
        user.has_device(Device { reduces_motion, ..Device::default() }).rests().click(&[(0, 0)]);
        assert_eq!(user.session.is_animating(), !reduces_motion);
    }
}

#[test]
fn a_phone_reaches_every_tool_through_its_menus() {
    let mut user = on_a_phone();
    user.click(&FOUR_SAFE).press("More").press("Screenshot").saves("four-safe-queens.png");
    user.press("Dismiss").rests().click(&[(0, 0)]).sees("Tap a queen");
    user.press("Screenshot").saves("the-end.png").press("Dismiss").rests();
    user.press("Puzzles")
        .fits()
        .has_device(page_of([360.0, 640.0]))
        .press("Knights")
        .sees("Knights ▾");
    assert_eq!(user.app().dialog, None);
}

#[test]
fn the_board_comes_first_and_the_moves_stay_in_place_on_a_phone() {
    let mut user = on_a_phone();
    // Screenshot goes to the step that the board would tick.
    let fixed_places = |user: &User| {
        let mut places = user.button_places();
        places.retain(|(name, _)| name != "Screenshot");
        places
    };
    let places = fixed_places(&user);
    assert!(user.session.picture.board.rect.y < 100.0 && user.session.picture.board.rect.w > 300.0);
    for square in FOUR_SAFE.into_iter().chain([(0, 0)]) {
        assert_eq!(fixed_places(user.click(&[square])), places);
    }
}

#[test]
fn zooming_the_browser_enlarges_the_text() {
    let mut user = User::new();
    let mut pixels_per_unit = Vec::new();
    for zoom in [1.0, 1.25, 1.5, 2.0, 4.0] {
        let (width, height) = (1920.0 / zoom, 1000.0 / zoom);
        let window = Some(BrowserWindow { width, height, density: zoom, bottom: height });
        user.has_device(Device { window, ..Device::default() });
        pixels_per_unit.push(user.session.picture.scale);
    }
    assert!(pixels_per_unit.is_sorted_by(|less, more| less < more), "{pixels_per_unit:?}");
    assert_eq!(pixels_per_unit[3..], [2.0, 4.0]);
}
