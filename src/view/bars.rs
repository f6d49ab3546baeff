//! The bars along the top and the foot of the window.

use super::blocks::label;
use super::canvas::Canvas;
use super::layout::{Block, row, space};
use super::text::{paragraph, wrap};
use super::theme::*;
use super::transport::Transport;
use super::widgets::{Control, control};
use super::{Align, Rect};
use crate::app::{Action, App, Dialog, FileAction, NumberField, Transfer, key_for};
use crate::rules::Puzzle;
use crate::text::counted;

const FOOTER: f32 = 40.0;

pub(super) fn header(app: &App) -> Block<'static> {
    let scene = app.scene();
    let tabs = Puzzle::ALL.map(|puzzle| tab(puzzle, puzzle == scene.puzzle()));
    let (n, sizes) = (scene.n(), scene.sizes());
    let nudge =
        |name, label, by| control(name, Action::Nudge(NumberField::Size, by)).labelled(label);
    let size = [
        nudge("Smaller", "−", -1).enabled(n > *sizes.start()).button(),
        // As wide as for the largest size, so that its neighbours stay under the mouse.
        control("Size", Action::ask_for(NumberField::Size))
            .labelled(format!("{n} × {n}"))
            .button()
            .with_width(106.0),
        nudge("Larger", "+", 1).enabled(n < *sizes.end()).button(),
    ];
    let tools = [
        control("Open", Action::File(FileAction::Choose)),
        control("Export", Action::Open(Dialog::Export)),
        control("Screenshot", Action::Transfer(Transfer::Screenshot)),
        control("Help", Action::Open(Dialog::Help)),
    ];
    let tools = row(5.0, tools.map(Control::button));
    let parts =
        [row(0.0, tabs), space().growing(), row(5.0, size), space().with_width(10.0), tools];
    top_bar(row(0.0, parts))
}

pub(super) fn top_bar(contents: Block) -> Block {
    contents.with_backdrop([MARGIN, GAP], |canvas, rect| {
        canvas.fill(rect, 0.0, canvas.theme.card);
        canvas.fill(
            Rect { y: rect.bottom(), h: canvas.snap_to_pixels(1.0), ..rect },
            0.0,
            canvas.theme.border,
        );
    })
}

fn tab(puzzle: Puzzle, is_current: bool) -> Block<'static> {
    Block::new([STRONG.width(puzzle.title()) + 18.0, BUTTON_HEIGHT], move |canvas, tab| {
        let mouse = canvas.click_area(tab, &control(puzzle.title(), Action::Scene(puzzle)));
        if mouse.is_pressed {
            canvas.fill(tab, RADIUS, canvas.theme.pressed);
        }
        let colour =
            if is_current || mouse.is_hovered { TextColour::Normal } else { TextColour::Muted };
        canvas.label(tab, puzzle.title(), STRONG.coloured(colour), Align::Centre);
        if is_current {
            let underline = Rect::new(tab.x + 4.0, tab.bottom() + GAP - 4.0, tab.w - 8.0, 4.0);
            canvas.fill(underline, 2.0, canvas.theme.accent);
        }
    })
}

pub(super) fn footer(app: &App) -> Block<'static> {
    let problem = app.scene().shown().problem;
    if let Some(transport) = app.screen().watch().map(Transport::of_watch) {
        return transport.bar().padded(MARGIN, 7.0);
    }
    let text = match problem.puzzle {
        Puzzle::Queens => judged_by(app),
        Puzzle::Diagonals => "No two diagonals may share a point, corners included".into(),
        Puzzle::Knights | Puzzle::QueenCover => problem.cover.in_words().into(),
    };
    let line = if app.notices.current().is_none() { label(text, NOTE) } else { space() };
    line.with_height(FOOTER).padded(MARGIN, 0.0)
}

/// Which `check_board` decides, as every screenshot must say.
pub(super) fn judged_by(app: &App) -> String {
    let rate = counted(app.options.fps, "time");
    match app.student_file() {
        Some(student_file) if student_file.read_error.is_some() => {
            "Nothing is checking the board".into()
        }
        Some(student_file) => format!("Checked by check_board in {}", student_file.code.name()),
        None => format!("Checked by the built-in check_board, {rate} a second"),
    }
}

/// Draws a message at the foot of `bounds`. One of more than two lines reaches above it.
pub(super) fn notice(
    canvas: &mut Canvas,
    mut bounds: Rect,
    text: &str,
    is_problem: bool,
    offers_folder: bool,
) {
    let folder = control("Open folder", Action::File(FileAction::ShowFolder));
    let folder = offers_folder.then(|| folder.button().with_height(ROW_HEIGHT));
    let width =
        bounds.w - 2.0 * MARGIN - folder.as_ref().map_or(0.0, |button| button.width() + GAP);
    let style = NOTE.coloured(TextColour::Inverse);
    let style = if style.width(text) <= width { style } else { style.sized(MIN_TEXT_SIZE) };
    let height = wrap(text, style, width).len().min(6) as f32 * style.line_height() + 0.1;
    let strip = bounds.cut_bottom(height.max(FOOTER - 8.0) + 1.0);
    canvas.picture.buttons.retain(|button| !button.rect.overlaps(strip));
    canvas.fill(strip, 0.0, if is_problem { canvas.theme.warning } else { canvas.theme.text });
    let mut inside = strip.inset(MARGIN, 0.0);
    canvas.paragraphs(
        Rect::around(inside.cut_left(width).centre(), width, height),
        &[paragraph(text, style)],
    );
    if let Some(button) = folder {
        inside.cut_left(GAP);
        button.centred().draw(canvas, inside);
    }
}

/// A label under the button that the mouse rests on, or above it at the foot of the window.
pub(super) fn tip(canvas: &mut Canvas, app: &App) {
    let Some(button) =
        canvas.interaction.tooltip_for.as_ref().and_then(|name| canvas.picture.button(name))
    else {
        return;
    };
    let key = || Some(format!("Key: {}", key_for(button.action?, app)?));
    let Some(text) = button.tooltip.clone().or_else(key) else { return };
    let (bounds, style) = (canvas.picture.bounds(), BODY.sized(16.0).coloured(TextColour::Inverse));
    let (w, h) = (style.width(&text) + 2.0 * GAP, ROW_HEIGHT);
    let x = (button.rect.centre()[0] - w / 2.0).min(bounds.w - w - 4.0).max(4.0);
    let below = button.rect.bottom() + 5.0;
    let rect =
        Rect::new(x, if below + h < bounds.h { below } else { button.rect.y - 5.0 - h }, w, h);
    canvas.fill(rect, 6.0, canvas.theme.text);
    canvas.label(rect, &text, style, Align::Centre);
}
