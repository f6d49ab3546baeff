//! The dialog that lists the keys, and holds the settings of the window's appearance.

use crate::app::{Action, App, BINDINGS, Chrome, Options, Scope, Switch, Transfer};
use crate::view::blocks::label;
use crate::view::controls::checked_control;
use crate::view::layout::{Block, column, row};
use crate::view::theme::{BODY, CAPTION, GAP, LINE_HEIGHT, NOTE, STRONG, TextColour};
use crate::view::widgets::control;

pub(super) fn body(app: &App) -> Block<'static> {
    let options = &app.options;
    let everywhere = section("EVERYWHERE", &[Scope::Everywhere], options);
    let play_scopes: &[Scope] =
        if options.has_solvers { &[Scope::Play, Scope::Solvers] } else { &[Scope::Play] };
    let play = section("IN PLAY", play_scopes, options);

    match app.chrome() {
        // The classic window has room for one column, which reaches its foot. So the button goes
        // at the top, where no message covers it.
        Chrome::Classic => column(6.0, [tools_row(None), column(0.0, [everywhere, play])]),
        Chrome::Normal | Chrome::Slide | Chrome::Blank => {
            let left = [everywhere, section("IN A LECTURE", &[Scope::Lecture], options)];
            let mut right = vec![play];
            if options.has_solvers {
                right.push(section("IN WATCH", &[Scope::Watch], options));
            }
            let keys = row(8.0, [column(0.0, left), column(0.0, right)]);
            column(6.0, [keys, tools_row(Some(appearance_switches(app)))])
        }
    }
}

fn section(title: &str, scopes: &[Scope], options: &Options) -> Block<'static> {
    let mut rows = vec![label(title, CAPTION.coloured(TextColour::Accent))];
    for binding in BINDINGS.iter().filter(|binding| scopes.contains(&binding.scope)) {
        let is_full_screen = binding.keys.iter().any(|&(_, action)| action == Action::FullScreen);
        let keys = if is_full_screen { full_screen_keys(options) } else { binding.label };
        let keys = if options.is_on_mac { keys.replace("Ctrl", "Cmd") } else { keys.into() };
        let keys = label(keys, STRONG.sized(17.0)).with_width(172.0);
        let help = label(binding.help, BODY.sized(17.0)).with_width(256.0);
        rows.push(row(14.0, [keys, help]));
    }
    column(0.0, rows.into_iter().map(|row| row.with_height(LINE_HEIGHT)))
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

fn appearance_switches(app: &App) -> Block<'static> {
    let switch = |name, switch, is_on| {
        let control = checked_control(app, name, Action::Toggle(switch));
        control.selected(is_on).checkbox().with_width(140.0)
    };
    let switches = [
        switch("Dark theme", Switch::DarkTheme, app.appearance.is_dark),
        switch("Animation", Switch::Animation, app.is_animated()),
        switch("Letter keys", Switch::LetterKeys, app.appearance.has_letter_keys),
    ];
    row(0.0, switches)
}

fn tools_row(switches: Option<Block<'static>>) -> Block<'static> {
    let mouse = label("Large boards: wheel to zoom, drag to pan.", NOTE).with_width_share(1.0);
    let licences = control("Licences", Action::Transfer(Transfer::SaveLicences)).button();
    row(GAP, [switches, Some(mouse), Some(licences)]).with_height(LINE_HEIGHT + 4.0)
}
