//! The dialog in which a number is typed, or clicked on a keypad.

use super::text_box::TextField;
use crate::app::{Action, App, Keystroke, NumberField};
use crate::text::grouped;
use crate::view::blocks::{button_row, label};
use crate::view::layout::{Block, column};
use crate::view::theme::{GAP, NOTE};
use crate::view::widgets::{Control, control};

const WIDTH: f32 = 340.0;

pub(super) fn body(app: &App, field: NumberField, typed: Option<u64>) -> Block<'static> {
    let range = field.range(&app.workspace);
    let limits = match *range.end() {
        u64::MAX => "Any whole number".into(),
        most => format!("From {} to {}", range.start(), grouped(most)),
    };
    let text_field = TextField {
        name: format!("{}. {limits}", field.name()),
        is_for_a_number: true,
        typed: typed.map(|number| number.to_string()).unwrap_or_default(),
        placeholder: grouped(field.value(&app.workspace)),
    };
    column(4.0, [text_field.block(), label(limits, NOTE), keypad()]).with_width(WIDTH)
}

fn keypad() -> Block<'static> {
    let delete = control("Delete", Action::Type(Keystroke::Backspace));
    let confirm = control("OK", Action::Confirm).primary(true);
    let rows = [
        button_row("123".chars().map(digit_key)),
        button_row("456".chars().map(digit_key)),
        button_row("789".chars().map(digit_key)),
        button_row([delete, digit_key('0'), confirm]),
    ];
    column(GAP, rows)
}

fn digit_key(digit: char) -> Control {
    control(digit, Action::Type(Keystroke::Character(digit)))
}
