//! The card of switches for the queens scene.

use crate::app::{Action, App, MAX_COUNTED_N, Switch};
use crate::view::blocks::card;
use crate::view::layout::{Block, row, space};
use crate::view::theme::GAP;
use crate::view::widgets::{Control, control};

/// Up to this size, solutions are counted so fast that showing the progress would only flicker.
const MAX_INSTANTLY_COUNTED_N: usize = 10;

#[derive(Clone, Copy)]
enum LabelLength {
    Short,
    Long,
}

pub(in crate::view) fn switches(app: &App) -> Block<'static> {
    let checkboxes = switch_controls(app, LabelLength::Long).into_iter().map(Control::checkbox);
    card(checkboxes)
}

/// Returns the switches in two short columns, which fit under the board.
pub(in crate::view) fn compact_switches(app: &App) -> Block<'static> {
    let mut checkboxes =
        switch_controls(app, LabelLength::Short).into_iter().map(Control::checkbox);
    let mut rows = Vec::new();
    while let Some(left) = checkboxes.next() {
        let right = checkboxes.next().unwrap_or_else(space);
        rows.push(row(GAP, [left.with_width_share(1.0), right.with_width_share(1.0)]));
    }
    card(rows)
}

fn switch_controls(app: &App, length: LabelLength) -> Vec<Control> {
    let switch = |name: &str, long_label: &str, switch| {
        let label = match length {
            LabelLength::Short => name,
            LabelLength::Long => long_label,
        };
        control(name, Action::Toggle(switch)).labelled(label)
    };
    let on = app.workspace.switches;
    let mut controls = vec![
        switch("Attacked squares", "Attacked squares", Switch::AttackedSquares)
            .selected(on.attacked_squares),
        switch("List of lists", "The board as a list of lists", Switch::ListOfLists)
            .selected(on.list_of_lists),
        switch("Keep playing", "Keep playing after The End", Switch::KeepPlaying)
            .selected(app.keeps_playing()),
    ];
    if app.options.has_solvers {
        let solutions_left = control("Solutions left", Action::Toggle(Switch::SolutionsLeft));
        let label = solutions_left_label(app, length);
        controls.push(solutions_left.labelled(label).selected(on.solutions_left));
    }
    controls
}

fn solutions_left_label(app: &App, length: LabelLength) -> String {
    let n = app.scene().n();
    if n > MAX_INSTANTLY_COUNTED_N
        && let Some(done) = app.scene().play.hints.counting_progress()
    {
        return format!("Counting: {:.0}%", done * 100.0);
    }
    match length {
        LabelLength::Short if n <= MAX_COUNTED_N => "Solutions left".into(),
        LabelLength::Long if n <= MAX_COUNTED_N => "Solutions left through each square".into(),
        LabelLength::Short => format!("Left (N ≤ {MAX_COUNTED_N})"),
        LabelLength::Long => format!("Solutions left (up to {MAX_COUNTED_N} × {MAX_COUNTED_N})"),
    }
}
