//! Cards that open over the window and take all its clicks.

use super::blocks::{button_row, caption, card, label, progress_bar, prose};
use super::canvas::Canvas;
use super::layout::{Block, column, row, space};
use super::text::paragraph;
use super::theme::*;
use super::widgets::control;
use super::{Align, export, lessons};
use crate::app::{
    Action, App, Appearance, BINDINGS, Chrome, Dialog, FileAction, Keystroke, NumberField, Scope,
    StudentFileAction, Switch, Transfer, WatchAction, ZipWarning,
};
use crate::rules::{Cover, Problem};
use crate::search::walk::{Stop, has_published_row};
use crate::text::grouped;

const WIDTH: f32 = 480.0;

pub(super) fn draw(canvas: &mut Canvas, dialog: Dialog, app: &App) {
    let bounds = canvas.picture.bounds();
    canvas.fill(bounds, 0.0, canvas.theme.dialog_backdrop);
    canvas.picture.buttons.clear();
    canvas.picture.sliders.clear();
    canvas.picture.scroll_areas.clear();
    let (title, body) = match dialog {
        Dialog::Help => ("Keys and settings", help(app)),
        Dialog::Export => ("Export", export::export(app)),
        Dialog::Lessons => ("Lessons", lessons::choice(app)),
        Dialog::Caption => ("Add as a stop", lessons::new_stop(app)),
        Dialog::Zip => ("Before you hand in", zip_warning(app)),
        Dialog::WalkOptions => ("The random walk", walk_options(app)),
        Dialog::Number { field, typed } => (field.name(), number(app, field, typed)),
    };
    let close = control("Close", Action::Dismiss).button().with_width(80.0);
    let top = row(GAP, [label(title, HEADLINE).with_width_share(1.0), close]);
    card([column(12.0, [top, body]).padded(8.0, GAP)]).centred().draw(canvas, bounds);
}

fn help(app: &App) -> Block<'static> {
    let section = |title, scopes: &[Scope]| {
        let is_shown = |scope| app.options.has_solvers || scope != Scope::Solvers;
        let bindings = BINDINGS.iter().filter(|b| scopes.contains(&b.scope) && is_shown(b.scope));
        let lines = bindings.map(|binding| {
            let keys = label(keys_of(binding.label, app), STRONG.sized(17.0));
            row(
                14.0,
                [keys.with_width(172.0), label(binding.help, BODY.sized(17.0)).with_width(256.0)],
            )
            .with_height(LINE_HEIGHT)
        });
        column(
            0.0,
            [
                label(title, CAPTION.coloured(TextColour::Accent)).with_height(LINE_HEIGHT),
                column(0.0, lines),
            ],
        )
    };
    let everywhere = section("EVERYWHERE", &[Scope::Everywhere]);
    let play = section("IN PLAY", &[Scope::Play, Scope::Solvers]);
    let watch = app.options.has_solvers.then(|| section("IN WATCH", &[Scope::Watch]));
    // The classic window has room for one column.
    let keys = if app.chrome() == Chrome::Classic {
        column(0.0, [everywhere, play])
    } else {
        let lecture = section("IN A LECTURE", &[Scope::Lecture]);
        row(8.0, [column(0.0, [everywhere, lecture]), column(0.0, [Some(play), watch])])
    };
    let switch = |name, switch, is_on| {
        control(name, Action::Toggle(switch)).selected(is_on).checkbox().with_width(140.0)
    };
    let Appearance { is_dark, is_animated } = app.appearance;
    let switches = [
        switch("Dark theme", Switch::DarkTheme, is_dark),
        switch("Animation", Switch::Animation, is_animated),
    ];
    let switches = (app.chrome() != Chrome::Classic).then(|| row(0.0, switches));
    let mouse = label("Large boards: wheel to zoom, drag to pan.", NOTE);
    let licences = control("Licences", Action::Transfer(Transfer::SaveLicences)).button();
    column(
        6.0,
        [
            keys,
            row(GAP, [switches, Some(mouse.with_width_share(1.0)), Some(licences)])
                .with_height(LINE_HEIGHT + 4.0),
        ],
    )
}

fn keys_of(label: &str, app: &App) -> String {
    // A browser has its own way to fill the screen, and its own use for Ctrl+F.
    let label = match (app.options.is_in_browser, app.options.is_on_mac) {
        (true, true) => label.replace("F11, Ctrl+F", "Fn+F"),
        (true, false) => label.replace("F11, Ctrl+F", "F11"),
        (false, true) => label.replace("F11, ", ""),
        (false, false) => label.into(),
    };
    if app.options.is_on_mac { label.replace("Ctrl", "Cmd") } else { label }
}

fn zip_warning(app: &App) -> Block<'static> {
    let Some(warning) = app.zip_warning() else { return space() };
    let remedy = match warning {
        ZipWarning::NoCode | ZipWarning::FileGone => {
            control("Open your Python file", Action::File(FileAction::Choose)).button()
        }
        ZipWarning::Untested => {
            control("Test my checker", Action::StudentFile(StudentFileAction::Test)).button()
        }
        ZipWarning::Testing(done) => progress_bar(done),
        ZipWarning::Failed(report) if report.counterexample.is_some() => {
            control("Show the board", Action::ShowCounterexample).button()
        }
        ZipWarning::Failed(_) => space(),
    };
    let save = control("Save zip", Action::Transfer(Transfer::SaveZip)).labelled("Save it anyway");
    let choices = row(MARGIN, [remedy, save.button()].map(|choice| choice.with_width_share(1.0)));
    column(GAP, [prose(vec![paragraph(warning.in_words(), BODY)], 4), choices]).with_width(WIDTH)
}

fn walk_options(app: &App) -> Block<'static> {
    let scene = app.scene();
    let (settings, problem) = (scene.watch.settings, scene.shown().problem);
    let stops = [("Until minimal", Stop::Minimal), ("After picks", Stop::Picks(settings.picks))];
    let stops = stops.map(|(name, stop)| {
        let after_picks = stop != Stop::Minimal;
        let choice = control(name, Action::Watch(WatchAction::StopAfterPicks(after_picks)))
            .labelled(stop.in_words());
        choice.selected(settings.stops_after_picks == after_picks).radio()
    });
    let ask = |field: NumberField| {
        control(field.name(), Action::ask_for(field)).labelled(format!(
            "{}: {}",
            field.name(),
            grouped(field.value(scene))
        ))
    };
    let numbers = [
        button_row([NumberField::Games, NumberField::Picks].map(ask)),
        ask(NumberField::Seed).button(),
    ];
    let applies = has_published_row(problem, scene.n());
    let published = control("Published row", Action::Watch(WatchAction::TogglePublishedRow));
    let published = published.labelled("Show the published row in the graph").enabled(applies);
    let rows = [
        caption("WHEN A GAME ENDS"),
        column(0.0, stops),
        cover_rule(problem),
        column(GAP, numbers).padded(0.0, GAP),
        published.selected(applies && settings.shows_published_row).checkbox(),
        label("It is for queens that cover the empty squares of 8 × 8.", NOTE),
    ];
    column(0.0, rows).with_width(WIDTH)
}

/// The choice between the two cover rules.
pub(super) fn cover_rule(problem: Problem) -> Block<'static> {
    let rules =
        [(Cover::All, "Every square, occupied ones too"), (Cover::Empty, "Only the empty squares")];
    let rules = rules.map(|(cover, label)| {
        let choice = control(format!("Cover {}", cover.name()), Action::Cover(cover));
        choice.labelled(label).selected(problem.cover == cover).radio()
    });
    column(0.0, [caption("WHAT MUST BE ATTACKED"), column(0.0, rules)])
}

fn number(app: &App, field: NumberField, typed: Option<u64>) -> Block<'static> {
    let shown = grouped(typed.unwrap_or(field.value(app.scene())));
    let style = HEADLINE.sized(30.0).coloured(if typed.is_some() {
        TextColour::Normal
    } else {
        TextColour::Muted
    });
    let entry = Block::new([0.0, 56.0], move |canvas, rect| {
        canvas.outline(rect, RADIUS, 2.0, canvas.theme.accent);
        canvas.label(rect.inset(MARGIN, 0.0), &shown, style, Align::Right);
    });
    let range = field.range(app.scene());
    let limits = match range.end() {
        &u64::MAX => "Any whole number".into(),
        most => format!("From {} to {}", range.start(), grouped(most)),
    };
    let digit = |digit: u8| {
        control(digit.to_string(), Action::Type(Keystroke::Character(char::from(b'0' + digit))))
    };
    let keypad = [
        [1, 2, 3].map(digit),
        [4, 5, 6].map(digit),
        [7, 8, 9].map(digit),
        [
            control("Delete", Action::Type(Keystroke::Backspace)),
            digit(0),
            control("OK", Action::Confirm).selected(true),
        ],
    ];
    let rows = [
        entry,
        space().with_height(4.0),
        label(limits, NOTE),
        space().with_height(4.0),
        column(GAP, keypad.map(button_row)),
    ];
    column(0.0, rows).with_width(340.0)
}
