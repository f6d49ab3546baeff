//! Cards that open over the window and take all its clicks.

use super::canvas::Canvas;
use super::theme::*;
use super::widgets::control;
use super::{Align, Rect};
use crate::app::{Action, App, BINDINGS, Dialog, Field, Scope, Switch, Transfer};
use crate::notation::Format;
use crate::rules::words::grouped;
use crate::rules::{Cover, Problem, Puzzle};
use crate::search::walk::{Stop, has_published_row};

const WIDTH: f32 = 480.0;
const HELP_ROW: f32 = 24.0;

pub(super) fn draw(canvas: &mut Canvas, dialog: Dialog, app: &App) {
    canvas.fill(canvas.picture.bounds(), 0.0, INK.faded(110));
    canvas.picture.buttons.clear();
    canvas.picture.tracks.clear();
    match dialog {
        Dialog::Help => help(canvas, app),
        Dialog::Export => export(canvas, app.scene().puzzle()),
        Dialog::WalkOptions => walk_options(canvas, app),
        Dialog::Number { field, typed } => number(canvas, app, field, typed),
    }
}

/// Draws the card with its title and Close button, and returns room of the size asked for.
fn open(canvas: &mut Canvas, title: &str, w: f32, h: f32) -> Rect {
    let card = Rect::around(canvas.picture.bounds().centre(), w + 48.0, h + 86.0);
    let mut inside = canvas.card(card).inset(8.0, 9.0);
    let mut top = inside.cut_top(BUTTON);
    canvas.button(top.cut_right(80.0), control("Close", Action::Dismiss));
    canvas.label(top, title, HEADLINE, Align::Left);
    inside.cut_bottom(h)
}

fn button_row(room: &mut Rect) -> Rect {
    room.cut_top(BUTTON + GAP).cut_top(BUTTON)
}

fn help(canvas: &mut Canvas, app: &App) {
    let solvers = |scope| Some(scope).filter(|_| app.options.has_solvers);
    let everywhere = ("EVERYWHERE", [Some(Scope::Everywhere), None]);
    let play = ("IN PLAY", [Some(Scope::Play), solvers(Scope::Solvers)]);
    let watch = solvers(Scope::Watch).map(|scope| ("IN WATCH", [Some(scope), None]));
    // The classic window has room for one column.
    let columns = if app.looks_classic() {
        vec![vec![everywhere, play]]
    } else {
        vec![vec![everywhere], [play].into_iter().chain(watch).collect()]
    };
    let bindings = |scopes: [Option<Scope>; 2]| {
        BINDINGS.iter().filter(move |b| scopes.contains(&Some(b.scope)))
    };
    let height = |sections: &Vec<(&str, _)>| {
        sections.iter().map(|&(_, scopes)| 1 + bindings(scopes).count()).sum()
    };
    let rows: usize = columns.iter().map(height).max().unwrap_or(0);
    let mut room =
        open(canvas, "Keys", 440.0 * columns.len() as f32, rows as f32 * HELP_ROW + 30.0);
    let mouse = "On a large board: the wheel zooms, and dragging pans.";
    canvas.label(room.cut_bottom(HELP_ROW), mouse, NOTE, Align::Left);
    for (mut column, sections) in room.columns(columns.len(), 8.0).zip(columns) {
        for (title, scopes) in sections {
            canvas.label(column.cut_top(HELP_ROW), title, CAPTION.tinted(BLUE), Align::Left);
            for binding in bindings(scopes) {
                let mut row = column.cut_top(HELP_ROW);
                let keys = binding
                    .label
                    .replace("Ctrl", if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" });
                canvas.label(
                    row.cut_left(190.0).cut_left(176.0),
                    &keys,
                    STRONG.sized(17.0),
                    Align::Left,
                );
                canvas.label(row, binding.help, BODY.sized(17.0), Align::Left);
            }
        }
    }
}

fn export(canvas: &mut Canvas, puzzle: Puzzle) {
    let mut room = open(canvas, "Export the board", WIDTH, 3.0 * (ROW + BUTTON + GAP) - GAP);
    let transfer = |name: &str, transfer| control(name, Action::Transfer(transfer));
    canvas.label(room.cut_top(ROW), "SAVE A FILE", CAPTION, Align::Left);
    let files =
        [("PNG", Transfer::SavePng), ("SVG", Transfer::SaveSvg), ("Text", Transfer::SaveText)];
    canvas.buttons(button_row(&mut room), files.map(|(name, file)| transfer(name, file)));
    canvas.label(room.cut_top(ROW), "COPY AS", CAPTION, Align::Left);
    let formats = ["List of lists", "Grid", "Positions", "FEN"].into_iter().zip(Format::ALL);
    let copies = formats
        .map(|(name, format)| transfer(name, Transfer::Copy(format)).enabled(format.suits(puzzle)));
    canvas.buttons(button_row(&mut room), copies);
    canvas.label(room.cut_top(ROW), "OR BRING ONE IN", CAPTION, Align::Left);
    canvas.button(
        button_row(&mut room),
        transfer("Paste", Transfer::Paste).labelled("Paste a board"),
    );
}

fn walk_options(canvas: &mut Canvas, app: &App) {
    let scene = app.scene();
    let (settings, problem) = (scene.settings, scene.shown().problem);
    let mut room = open(canvas, "The random walk", WIDTH, 8.0 * ROW + 2.0 * (BUTTON + GAP) + GAP);
    canvas.label(room.cut_top(ROW), "WHEN A GAME ENDS", CAPTION, Align::Left);
    for (name, stop) in
        [("Until minimal", Stop::Minimal), ("After picks", Stop::Picks(settings.picks))]
    {
        let after_picks = stop != Stop::Minimal;
        let choice = control(name, Action::StopAfterPicks(after_picks)).labelled(stop.in_words());
        canvas.radio(room.cut_top(ROW), choice.on(settings.stops_after_picks == after_picks));
    }
    cover_rule(canvas, &mut room, problem);
    room.cut_top(GAP);
    let ask = |field: Field| {
        control(field.name(), field.ask()).labelled(format!(
            "{}: {}",
            field.name(),
            grouped(field.value(scene))
        ))
    };
    canvas.buttons(button_row(&mut room), [Field::Games, Field::Picks].map(ask));
    canvas.button(button_row(&mut room), ask(Field::Seed));
    let published = control("Published row", Action::Toggle(Switch::PublishedRow));
    let applies = has_published_row(problem, scene.n());
    let published = published.labelled("Lay the published row over the graph").enabled(applies);
    canvas.switch(room.cut_top(ROW), published.on(applies && settings.shows_published_row));
    let note = "It is for queens that cover the empty squares of 8 × 8.";
    canvas.label(room.cut_top(ROW), note, NOTE, Align::Left);
}

/// Three rows: the choice between the two cover rules.
pub(super) fn cover_rule(canvas: &mut Canvas, room: &mut Rect, problem: Problem) {
    canvas.label(room.cut_top(ROW), "WHAT MUST BE ATTACKED", CAPTION, Align::Left);
    for (cover, label) in
        [(Cover::All, "Every square, occupied ones too"), (Cover::Empty, "Only the empty squares")]
    {
        let choice = control(format!("Cover {}", cover.name()), Action::Cover(cover));
        canvas.radio(room.cut_top(ROW), choice.labelled(label).on(problem.cover == cover));
    }
}

fn number(canvas: &mut Canvas, app: &App, field: Field, typed: Option<u64>) {
    let mut room = open(canvas, field.name(), 340.0, 56.0 + ROW + GAP + 4.0 * (BUTTON + GAP) - GAP);
    let entry = room.cut_top(56.0);
    canvas.outline(entry, RADIUS, 2.0, BLUE);
    let shown = grouped(typed.unwrap_or(field.value(app.scene())));
    let style = HEADLINE.sized(30.0).tinted(if typed.is_some() { INK } else { FAINT });
    canvas.label(entry.inset(MARGIN, 0.0), &shown, style, Align::Right);
    let range = field.range(app.scene());
    let limits = match range.end() {
        &u64::MAX => "Any whole number".into(),
        most => format!("From {} to {}", range.start(), grouped(most)),
    };
    canvas.label(room.cut_top(ROW + GAP), &limits, NOTE, Align::Left);
    let digit = |digit: u8| control(digit.to_string(), Action::Type(Some(digit)));
    for digits in [[1, 2, 3], [4, 5, 6], [7, 8, 9]] {
        canvas.buttons(button_row(&mut room), digits.map(digit));
    }
    let last_row =
        [control("Delete", Action::Type(None)), digit(0), control("OK", Action::Confirm).on(true)];
    canvas.buttons(button_row(&mut room), last_row);
}
