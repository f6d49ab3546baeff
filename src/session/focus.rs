//! The order in which Tab reaches the buttons of a picture.

use crate::view::{Button, Picture};

/// Returns the enabled button after the one called `focused`, or the first if none has the focus.
/// There is none after the last.
pub(super) fn next_button<'a>(
    picture: &'a Picture,
    focused: Option<&str>,
    backwards: bool,
) -> Option<&'a Button> {
    let mut buttons: Vec<&Button> =
        picture.buttons.iter().filter(|button| button.is_focusable).collect();
    // This is the order in which a page is read: along the header, then down the panel.
    buttons.sort_by_key(|button| (button.rect.centre()[1].round() as i32, button.rect.x as i32));
    if backwards {
        buttons.reverse();
    }
    let current = buttons.iter().position(|button| Some(button.name.as_str()) == focused);
    let passed = current.map_or(0, |index| index + 1);
    buttons.into_iter().skip(passed).find(|button| button.action.is_some())
}
