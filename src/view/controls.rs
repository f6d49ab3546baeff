//! Controls that several screens share.

use super::widgets::{Control, control};
use crate::app::{Action, App, NumberField, PlayAction, Transfer};
use crate::text::grouped;

/// Returns a control that is enabled whenever its action can be carried out.
pub(super) fn checked_control(app: &App, name: impl Into<String>, action: Action) -> Control {
    control(name, action).enabled(app.check(action).is_ok())
}

/// Returns a control that shows `label` and the field's value, and asks for a new value.
pub(super) fn number_control(app: &App, field: NumberField, label: &str) -> Control {
    let value = grouped(field.value(&app.workspace));
    control(field.name(), Action::ask_for(field)).labelled(format!("{label} {value}"))
}

pub(super) fn undo_control(app: &App) -> Control {
    checked_control(app, "Undo", Action::Play(PlayAction::Undo))
}

pub(super) fn screenshot_control() -> Control {
    control("Screenshot", Action::Transfer(Transfer::Screenshot))
}
