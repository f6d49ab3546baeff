//! The dialog in which a number is typed, or clicked on a keypad.

use crate::app::{Action, App, Keystroke, NumberField};
use crate::text::grouped;
use crate::view::blocks::{aligned_label, button_row, label};
use crate::view::layout::{Block, column};
use crate::view::picture::Align;
use crate::view::theme::{GAP, HEADLINE, MARGIN, NOTE, RADIUS, TextColour};
use crate::view::widgets::{Control, control};

const WIDTH: f32 = 340.0;

pub(super) fn body(app: &App, field: NumberField, typed: Option<u64>) -> Block<'static> {
    let entry = match typed {
        Some(number) => entry_box(number, TextColour::Normal),
        None => entry_box(field.value(app.scene()), TextColour::Muted),
    };
    let range = field.range(app.scene());
    let limits = match *range.end() {
        u64::MAX => "Any whole number".into(),
        most => format!("From {} to {}", range.start(), grouped(most)),
    };
    column(4.0, [entry, label(limits, NOTE), keypad()]).with_width(WIDTH)
}

fn entry_box(number: u64, colour: TextColour) -> Block<'static> {
    aligned_label(grouped(number), HEADLINE.sized(30.0).coloured(colour), Align::Right)
        .with_height(56.0)
        .with_backdrop([MARGIN, 0.0], |canvas, rect| {
            canvas.outline(rect, RADIUS, 2.0, canvas.theme.accent);
        })
}

fn keypad() -> Block<'static> {
    let delete = control("Delete", Action::Type(Keystroke::Backspace));
    let confirm = control("OK", Action::Confirm).selected(true);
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
