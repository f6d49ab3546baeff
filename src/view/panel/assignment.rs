//! The cards of the queens assignment: the switches and the hand-in.

use crate::app::{Action, App, MAX_COUNTED_N, ScreenshotKind, Switch, Transfer};
use crate::view::Align;
use crate::view::blocks::{aligned_label, caption, card, label};
use crate::view::layout::{Block, column, row, space};
use crate::view::theme::*;
use crate::view::widgets::control;

/// With a student's file open they stand under the board, in two short columns.
pub(super) fn switches(app: &App) -> Block<'static> {
    let is_tight = app.student_file().is_some();
    let on = app.workspace.switches;
    let counting = match app.scene().play.hints.counting_progress() {
        // A count that is done at once would only make the label flicker.
        Some(done) if app.scene().n() > 10 => Some(format!("Counting: {:.0}%", done * 100.0)),
        _ if app.scene().n() <= MAX_COUNTED_N => None,
        _ if is_tight => Some(format!("Left (N ≤ {MAX_COUNTED_N})")),
        _ => Some(format!("Solutions left (up to {MAX_COUNTED_N} × {MAX_COUNTED_N})")),
    };
    let rows = [
        ("Attacked squares", "Attacked squares", Switch::AttackedSquares, on.attacked_squares),
        ("List of lists", "The board as a list of lists", Switch::ListOfLists, on.list_of_lists),
        ("Keep playing", "Keep playing after The End", Switch::KeepPlaying, app.keeps_playing()),
        (
            "Solutions left",
            "Solutions left through each square",
            Switch::SolutionsLeft,
            on.solutions_left,
        ),
    ];
    let offered = if app.options.has_solvers { 4 } else { 3 };
    let mut switches = rows.into_iter().take(offered).map(|(name, long_label, switch, is_on)| {
        let label = match &counting {
            Some(counting) if switch == Switch::SolutionsLeft => counting,
            _ if is_tight => name,
            _ => long_label,
        };
        control(name, Action::Toggle(switch)).labelled(label).selected(is_on).checkbox()
    });
    if is_tight {
        let mut next = || switches.next().unwrap_or_else(space).with_width_share(1.0);
        card([(); 2].map(|()| row(GAP, [next(), next()])))
    } else {
        card([caption("SHOW"), column(0.0, switches)])
    }
}

/// The hand-in is about 4×4. On other boards it shows only once it has been begun.
pub(super) fn hand_in(app: &App) -> Option<Block<'static>> {
    if app.scene().n() != 4 && !ScreenshotKind::ALL.into_iter().any(|shot| app.hand_in.has(shot)) {
        return None;
    }
    let is_ready = ScreenshotKind::ALL.into_iter().all(|shot| app.hand_in.has(shot));
    let save = control("Save zip", Action::Transfer(Transfer::SaveZip))
        .enabled(is_ready)
        .selected(is_ready);
    let title = row(
        GAP,
        [caption("HAND IN TWO SCREENSHOTS").with_width_share(1.0), save.button().with_width(104.0)],
    );
    let on_screen = app.screenshot_kind().and_then(Result::ok);
    let items = ScreenshotKind::ALL.into_iter().zip(["1", "2"]).map(|(shot, number)| {
        let is_taken = app.hand_in.has(shot);
        let prompt =
            aligned_label("Press S", STRONG.sized(17.0).coloured(TextColour::Accent), Align::Right);
        let prompt = (!is_taken && on_screen == Some(shot)).then_some(prompt);
        row(
            GAP,
            [
                Some(badge(number, is_taken)),
                Some(label(shot.label(), BODY).with_width_share(1.0)),
                prompt,
            ],
        )
    });
    Some(card([
        title.with_height(SMALL_BUTTON_HEIGHT),
        space().with_height(2.0),
        column(0.0, items),
    ]))
}

/// An item's number, or a tick once it is done.
fn badge(number: &'static str, is_done: bool) -> Block<'static> {
    let badge = Block::new([20.0; 2], move |canvas, mark| {
        if is_done {
            canvas.disc(mark.centre(), 10.0, canvas.theme.success);
            canvas.check_mark(mark, canvas.theme.inverse_text);
        } else {
            canvas.disc(mark.centre(), 10.5, canvas.theme.page);
            canvas.label(mark, number, CAPTION.sized(MIN_TEXT_SIZE), Align::Centre);
        }
    });
    badge.centred()
}
