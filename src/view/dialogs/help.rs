//! The dialog that lists the keys, and holds the settings of the window's appearance.

use crate::app::{Action, App, BINDINGS, Binding, Chrome, Options, Scope, Switch, Transfer};
use crate::view::WindowLayout;
use crate::view::blocks::{heading, label, prose};
use crate::view::controls::checked_control;
use crate::view::layout::{Block, Meaning, column, row};
use crate::view::text::paragraph;
use crate::view::theme::{BODY, CAPTION, GAP, LINE_HEIGHT, NOTE, STRONG, TextColour};
use crate::view::widgets::{Control, control};

const SCROLLING_WIDTH: f32 = 480.0;
const TOUCH_ADVICE: &str = "Tap a square to put a piece on it, or to take the piece off. \
    Drag a piece to move it. On a large board, tap “Zoom in”, and then drag the board.";

pub(super) fn body(app: &App) -> Block<'static> {
    let options = &app.options;
    let play_scopes: &[Scope] =
        if options.has_solvers { &[Scope::Play, Scope::Solvers] } else { &[Scope::Play] };
    let is_classic = app.chrome() == Chrome::Classic;
    let mut left = vec![section("EVERYWHERE", &[Scope::Everywhere], app)];
    let mut right = vec![section("IN PLAY", play_scopes, app)];
    if !is_classic && !options.is_assignment_only {
        left.push(section("IN A LECTURE", &[Scope::Lecture], app));
        if options.has_solvers {
            right.push(section("IN WATCH", &[Scope::Watch], app));
        }
    }
    if options.has_editor && options.is_assignment_only {
        right.push(editor_section(app));
    }
    let left = column(0.0, left);
    let right = column(0.0, right);

    if WindowLayout::of(app).is_scrolling() {
        let advice = if app.device.is_touch {
            prose(vec![paragraph(TOUCH_ADVICE, BODY)], 0)
        } else {
            column(0.0, [left, right])
        };
        let settings = column(0.0, switches(app).into_iter().map(Control::checkbox));
        column(GAP, [settings, licences_button(), advice]).with_width(SCROLLING_WIDTH)
    } else if is_classic {
        // The classic window has room for one column, which reaches its foot. So the button goes
        // at the top, where no message covers it.
        column(6.0, [tools_row(app), column(0.0, [left, right])])
    } else {
        column(6.0, [row(8.0, [left, right]), tools_row(app)])
    }
}

fn section(title: &str, scopes: &[Scope], app: &App) -> Block<'static> {
    let mut lines = Vec::new();
    for binding in BINDINGS {
        if scopes.contains(&binding.scope) && is_on_offer(binding, &app.options) {
            let is_full_screen =
                binding.keys.iter().any(|&(_, action)| action == Action::FullScreen);
            let keys = if is_full_screen { full_screen_keys(&app.options) } else { binding.label };
            lines.push(key_line(keys, binding.help, app));
        }
    }
    titled(title, lines)
}

fn is_on_offer(binding: &Binding, options: &Options) -> bool {
    let is_in_assignment = binding.keys.iter().all(|(_, action)| action.is_part_of_assignment());
    is_in_assignment || !options.is_assignment_only
}

/// The editor handles these keys itself, so they are not among the bindings.
fn editor_section(app: &App) -> Block<'static> {
    let lines = [
        ("Tab, Shift+Tab", "Indent more, less"),
        ("Esc, then Tab", "Leave the editor"),
        ("Ctrl+Z", "Undo your typing"),
        ("Ctrl+S", "Download your file"),
    ];
    titled("IN THE EDITOR", lines.map(|(keys, help)| key_line(keys, help, app)).into())
}

fn titled(title: &str, mut lines: Vec<Block<'static>>) -> Block<'static> {
    lines.insert(0, heading(title, CAPTION.coloured(TextColour::Accent)));
    column(0.0, lines.into_iter().map(|line| line.with_height(LINE_HEIGHT)))
}

fn key_line(keys: &str, help: &str, app: &App) -> Block<'static> {
    let keys = if app.options.is_on_mac { keys.replace("Ctrl", "Cmd") } else { keys.into() };
    let in_words = Meaning::Text(format!("{keys}: {help}"));
    let keys = label(keys, STRONG.sized(17.0)).with_width(172.0);
    let help = label(help, BODY.sized(17.0)).with_width(256.0);
    let line = if WindowLayout::of(app).is_scrolling() {
        column(0.0, [keys, help.with_height(LINE_HEIGHT)])
    } else {
        row(14.0, [keys, help])
    };
    line.with_meaning(in_words)
}

/// A browser has its own way to fill the screen and its own use for Ctrl+F, and macOS keeps F11.
fn full_screen_keys(options: &Options) -> &'static str {
    match (options.is_in_browser, options.is_on_mac) {
        (true, true) => "Fn+F",
        (true, false) => "F11",
        (false, true) => "Cmd+F",
        (false, false) => "F11, Ctrl+F",
    }
}

/// The classic look has one theme and no animation.
fn switches(app: &App) -> Vec<Control> {
    let switch =
        |name, switch, is_on| checked_control(app, name, Action::Toggle(switch)).selected(is_on);
    let mut switches = Vec::new();
    if app.chrome() != Chrome::Classic {
        switches.push(switch("Dark theme", Switch::DarkTheme, app.appearance.is_dark));
        switches.push(switch("Animation", Switch::Animation, app.is_animated()));
    }
    switches.push(switch("Letter keys", Switch::LetterKeys, app.appearance.has_letter_keys));
    switches
}

fn tools_row(app: &App) -> Block<'static> {
    let switches = switches(app).into_iter().map(|switch| switch.checkbox().with_width(140.0));
    let mouse = label("Large boards: wheel to zoom, drag to pan.", NOTE).growing();
    row(GAP, [row(0.0, switches), mouse, licences_button()]).with_height(LINE_HEIGHT + 4.0)
}

fn licences_button() -> Block<'static> {
    control("Licences", Action::Transfer(Transfer::SaveLicences)).button()
}
