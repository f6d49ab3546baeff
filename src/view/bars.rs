//! The bars along the top and the foot of the window.

use super::canvas::Canvas;
use super::text::wrap;
use super::theme::*;
use super::widgets::control;
use super::{Align, Rect};
use crate::app::{Action, App, Dialog, Field, Transfer};
use crate::rules::Puzzle;
use crate::rules::words::counted;

pub(super) const HEADER: f32 = 56.0;
pub(super) const FOOTER: f32 = 40.0;

pub(super) fn header(canvas: &mut Canvas, rect: Rect, app: &App) {
    let scene = app.scene();
    canvas.fill(rect, 0.0, WHITE);
    canvas.fill(Rect { y: rect.bottom(), h: canvas.sharp(1.0), ..rect }, 0.0, BORDER);
    let mut row = rect.inset(MARGIN, (HEADER - BUTTON) / 2.0);
    for puzzle in Puzzle::ALL {
        let tab = row.cut_left(STRONG.width(puzzle.title()) + 22.0);
        let is_current = puzzle == scene.puzzle();
        let is_hovered = canvas.hotspot(tab, &control(puzzle.title(), Action::Scene(puzzle)));
        let colour = if is_current || is_hovered { INK } else { MUTED };
        canvas.label(tab, puzzle.title(), STRONG.tinted(colour), Align::Centre);
        if is_current {
            canvas.fill(Rect::new(tab.x + 4.0, rect.bottom() - 4.0, tab.w - 8.0, 4.0), 2.0, BLUE);
        }
    }
    let (n, sizes) = (scene.n(), scene.sizes());
    let size = control("Size", Field::Size.ask()).labelled(format!("{n} × {n}"));
    for (width, gap, control) in [
        (60.0, 7.0, control("Help", Action::Open(Dialog::Help))),
        (114.0, 7.0, control("Screenshot", Action::Transfer(Transfer::Screenshot))),
        (76.0, 20.0, control("Export", Action::Open(Dialog::Export))),
        (
            BUTTON,
            5.0,
            control("Larger", Action::Nudge(Field::Size, 1))
                .labelled("+")
                .enabled(n < *sizes.end()),
        ),
        (118.0, 5.0, size),
        (
            BUTTON,
            0.0,
            control("Smaller", Action::Nudge(Field::Size, -1))
                .labelled("−")
                .enabled(n > *sizes.start()),
        ),
    ] {
        canvas.button(row.cut_right(width), control);
        row.cut_right(gap);
    }
}

pub(super) fn footer(canvas: &mut Canvas, rect: Rect, app: &App) {
    let problem = app.scene().shown().problem;
    let text = match problem.puzzle {
        Puzzle::Queens if app.is_assignment() => judged_by(app),
        Puzzle::Queens => "Backtracking: one row at a time, each column in turn".into(),
        Puzzle::Diagonals => "No two diagonals may share a point, corners included".into(),
        Puzzle::Knights | Puzzle::QueenCover => problem.cover.in_words().into(),
    };
    if app.notice.is_none() {
        canvas.label(rect.inset(MARGIN, 0.0), &text, NOTE, Align::Left);
    }
}

/// Which `check_board` decides, as every screenshot must say.
pub(super) fn judged_by(app: &App) -> String {
    let rate = counted(app.options.fps, "time");
    match &app.checker {
        Some(checker) => format!("Checked by check_board in {}", checker.code.name()),
        None => format!("Checked by the built-in check_board, {rate} a second"),
    }
}

/// A message in the footer's place. One of more than two lines reaches above it.
pub(super) fn notice(canvas: &mut Canvas, text: &str, is_problem: bool) {
    let mut bounds = canvas.picture.bounds();
    let width = bounds.w - 2.0 * MARGIN;
    let style = NOTE.tinted(WHITE);
    let style = if style.width(text) <= width { style } else { style.sized(MIN_TEXT) };
    let height = wrap(text, style, width).len().min(6) as f32 * style.line_height() + 0.1;
    let strip = bounds.cut_bottom(height.max(FOOTER - 8.0) + 1.0);
    canvas.fill(strip, 0.0, if is_problem { DARK_RED } else { INK });
    canvas.flow(Rect::around(strip.centre(), width, height), &[(text.into(), style)]);
}
