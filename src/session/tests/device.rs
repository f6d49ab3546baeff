//! What the user has told the browser or Checkboard about their own needs.

use super::*;
use crate::app::{BINDINGS, Device, Event, action_for};

impl User {
    pub(super) fn has_device(&mut self, device: Device) -> &mut Self {
        self.session.receive([Event::DeviceChanged(device)]);
        self.frame([])
    }
}

#[test]
fn the_letter_keys_can_be_switched_off_and_on_again() {
    let mut user = User::new();
    user.click(&FOUR_SAFE).sees("Press S").press("Help").press("Letter keys").press("Close");
    assert!(!user.words().contains("Press S"));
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
