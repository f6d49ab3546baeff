//! The card with the three steps of the hand-in.

use crate::app::{Action, App, Chrome, HAND_IN_N, ScreenshotKind, Transfer};
use crate::view::WindowLayout;
use crate::view::blocks::{aligned_label, card, label, prose};
use crate::view::controls::screenshot_control;
use crate::view::geometry::Rect;
use crate::view::layout::{Block, Meaning, Needs, column, row, space};
use crate::view::picture::Align;
use crate::view::text::paragraph;
use crate::view::theme::{BODY, CAPTION, MIN_TEXT_SIZE, NOTE, Style, TOUCH_TARGET};
use crate::view::widgets::control;

const STEP_HEIGHT: f32 = 29.0;
/// The room at the end of a step, for its button or for the word that it is done.
const MIN_STEP_END_WIDTH: f32 = 106.0;
const MAX_STEP_END_WIDTH: f32 = 120.0;
const STEP: Style = BODY.sized(17.0);
const ADVICE: Style = NOTE.sized(MIN_TEXT_SIZE);

/// In the full app, on a board of another size than the hand-in's, the card shows only once begun.
pub(in crate::view) fn is_shown(app: &App) -> bool {
    has_advice(app) || app.hand_in.is_begun()
}

pub(in crate::view) fn steps(app: &App) -> Block<'static> {
    let mut rows = Vec::new();
    for (index, kind) in ScreenshotKind::ALL.into_iter().enumerate() {
        rows.push(screenshot_step(app, index + 1, kind));
    }
    rows.push(zip_step(app));
    if has_advice(app) {
        rows.push(advice(app));
    }
    card([column(2.0, rows)])
}

/// The full app is short of room, so it gives the advice only on the board of the screenshots.
pub(super) fn has_advice(app: &App) -> bool {
    app.chrome() == Chrome::Assignment || app.scene().n() == HAND_IN_N
}

fn advice(app: &App) -> Block<'static> {
    let advice = if app.checker_file().is_some() && !app.hand_in.is_begun() {
        "Finish your code first. If you change more than comments or spacing, you need new pictures."
    } else if app.checker_file().is_some() {
        "If you change your code, take the screenshots again. Comments and spacing do not matter."
    } else {
        "Start or open your file first. If you do that later, you have to take the screenshots again."
    };
    prose(vec![paragraph(advice, ADVICE)], 0).fixed().with_height(2.0 * ADVICE.line_height())
}

fn screenshot_step(app: &App, number: usize, kind: ScreenshotKind) -> Block<'static> {
    let is_taken = app.hand_in.has(kind);
    let badge = if is_taken { tick_badge() } else { number_badge(number) };
    let state = if is_taken { "taken" } else { "not taken yet" };
    let spoken = format!("Screenshot {number}, {state}: {}", kind.label());
    let end = if is_taken {
        aligned_label("Taken", NOTE, Align::Right)
    } else if next_screenshot(app) == Some(kind) {
        screenshot_button(app, kind)
    } else {
        space()
    };
    // The words must not begin with a digit, since they follow the step's number.
    let words = match kind {
        ScreenshotKind::FourSafeQueens => "Four safe queens on 4 × 4",
        ScreenshotKind::TheEnd => "An attack on 4 × 4: “The End”",
    };
    step(badge, words, end).with_meaning(Meaning::Text(spoken))
}

/// Returns the missing screenshot that the board on screen would give, or else the first missing one.
fn next_screenshot(app: &App) -> Option<ScreenshotKind> {
    let mut missing = ScreenshotKind::ALL.into_iter().filter(|&kind| !app.hand_in.has(kind));
    missing.clone().find(|&kind| is_on_screen(app, kind)).or_else(|| missing.next())
}

fn is_on_screen(app: &App, kind: ScreenshotKind) -> bool {
    app.screenshot_kind() == Some(Ok(kind))
}

/// No two controls may have one name, so where the header has Screenshot, this one has another.
fn screenshot_button(app: &App, kind: ScreenshotKind) -> Block<'static> {
    let is_in_header = app.chrome() != Chrome::Assignment && !WindowLayout::of(app).has_menus();
    let button = if is_in_header {
        control("Take it", Action::Transfer(Transfer::Screenshot))
    } else {
        screenshot_control()
    };
    button.described_as(kind.label()).primary(is_on_screen(app, kind)).button()
}

fn zip_step(app: &App) -> Block<'static> {
    let is_complete = app.hand_in.is_complete();
    let save = control("Save zip", Action::Transfer(Transfer::SaveZip));
    let save = save.enabled(is_complete).primary(is_complete).button();
    let words = "Your file and both pictures";
    let spoken = "Step 3: hand in your file and both screenshots, as a zip".into();
    step(number_badge(3), words, save).with_meaning(Meaning::Text(spoken))
}

/// A step has the same size with and without its button, so that the other steps stay in place.
fn step(badge: Block<'static>, words: &str, end: Block<'static>) -> Block<'static> {
    let words = words.to_owned();
    let draw = move |canvas: &mut _, rect: Rect| {
        let end_width = (0.27 * rect.w).clamp(MIN_STEP_END_WIDTH, MAX_STEP_END_WIDTH);
        let words = label(words, STEP).with_width_share(1.0);
        row(5.0, [badge.centred(), words, end.with_width(end_width)]).draw(canvas, rect);
    };
    Block::with_needs([0.0, STEP_HEIGHT], Needs::new(0.0, |_| TOUCH_TARGET), draw)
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
