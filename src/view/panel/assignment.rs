//! The cards of the queens assignment: the switches and the hand-in.

use crate::app::{Action, App, MAX_COUNTED_N, ScreenshotKind, Switch, Transfer};
use crate::view::WindowLayout;
use crate::view::blocks::{aligned_label, button_row, caption, card, label};
use crate::view::controls::screenshot_control;
use crate::view::layout::{Block, Meaning, column, row, space};
use crate::view::picture::Align;
use crate::view::theme::{
    BODY, CAPTION, GAP, MIN_TEXT_SIZE, SMALL_BUTTON_HEIGHT, STRONG, TextColour,
};
use crate::view::widgets::{Control, control};

/// The size of the board that the hand-in's screenshots show.
const HAND_IN_N: usize = 4;
/// Up to this size, solutions are counted so fast that showing the progress would only flicker.
const MAX_INSTANTLY_COUNTED_N: usize = 10;

#[derive(Clone, Copy)]
enum LabelLength {
    Short,
    Long,
}

pub(in crate::view) fn switches(app: &App) -> Block<'static> {
    let checkboxes = switch_controls(app, LabelLength::Long).into_iter().map(Control::checkbox);
    card([caption("SHOW"), column(0.0, checkboxes)])
}

/// Returns the switches in two short columns, which fit under the board.
pub(super) fn compact_switches(app: &App) -> Block<'static> {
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

/// On a board of another size than the hand-in's, its card shows only once it has been begun.
pub(in crate::view) fn shows_hand_in(app: &App) -> bool {
    let is_begun = ScreenshotKind::ALL.into_iter().any(|kind| app.hand_in.has(kind));
    is_begun || app.scene().n() == HAND_IN_N
}

pub(in crate::view) fn hand_in(app: &App) -> Block<'static> {
    let is_complete = app.hand_in.is_complete();
    let save = control("Save zip", Action::Transfer(Transfer::SaveZip))
        .enabled(is_complete)
        .primary(is_complete);
    let title = caption("HAND IN TWO SCREENSHOTS").with_width_share(1.0);
    let mut screenshots = Vec::new();
    for (index, kind) in ScreenshotKind::ALL.into_iter().enumerate() {
        screenshots.push(screenshot_row(app, index + 1, kind));
    }
    let screenshots = column(0.0, screenshots);

    if WindowLayout::of(app).has_menus() {
        // The header has no room for Screenshot, which is needed here.
        let is_due = ScreenshotKind::ALL.into_iter().any(|kind| is_due(app, kind));
        let buttons = button_row([screenshot_control().primary(is_due), save]);
        return card([title.fixed(), screenshots, space().with_height(4.0), buttons]);
    }
    let top = row(GAP, [title, save.button().with_width(104.0)]);
    card([top.with_height(SMALL_BUTTON_HEIGHT), space().with_height(2.0), screenshots])
}

/// Whether the board on screen would give this screenshot, which has not been taken yet.
fn is_due(app: &App, kind: ScreenshotKind) -> bool {
    app.screenshot_kind().and_then(Result::ok) == Some(kind) && !app.hand_in.has(kind)
}

fn screenshot_row(app: &App, number: usize, kind: ScreenshotKind) -> Block<'static> {
    let is_taken = app.hand_in.has(kind);
    let badge = if is_taken { tick_badge() } else { number_badge(number) };
    let mut parts = vec![badge.centred(), label(kind.label(), BODY).with_width_share(1.0)];
    if is_due(app, kind) && !WindowLayout::of(app).has_menus() {
        let style = STRONG.sized(17.0).coloured(TextColour::Accent);
        parts.push(aligned_label(screenshot_prompt(app), style, Align::Right));
    }
    let state = if is_taken { "taken" } else { "not taken yet" };
    let spoken = format!("Screenshot {number}, {state}: {}", kind.label());
    row(GAP, parts).with_meaning(Meaning::Text(spoken))
}

/// Says that the board on screen is the one to take a screenshot of.
fn screenshot_prompt(app: &App) -> &'static str {
    if app.appearance.has_letter_keys && !app.device.is_touch { "Press S" } else { "Ready" }
}

fn tick_badge() -> Block<'static> {
    Block::new([20.0; 2], |canvas, rect| {
        canvas.disc(rect.centre(), 10.0, canvas.theme.success);
        canvas.check_mark(rect, canvas.theme.inverse_text);
    })
}

fn number_badge(number: usize) -> Block<'static> {
    Block::new([20.0; 2], move |canvas, rect| {
        canvas.disc(rect.centre(), 10.5, canvas.theme.page);
        canvas.label(rect, &number.to_string(), CAPTION.sized(MIN_TEXT_SIZE), Align::Centre);
    })
}
