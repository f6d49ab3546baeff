//! The window of a browser: a canvas that fills the page. `packaging/web/page/` has the other side.

use std::time::Duration;

use macroquad::Window;
use macroquad::miniquad::conf::Conf;
use serde::Deserialize;
use serde_json::{Value, json};

use super::game_loop;
use super::trace::Trace;
use crate::app::{Action, App, Event, Key, LessonAction, Options, SHIPPED, Source};
use crate::platform::Platform;
pub(super) use crate::platform::web::bridge::now;
use crate::platform::web::bridge::{ask, tell};
use crate::rules::Puzzle;
use crate::session::{Input, Mouse, Session};

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Start {
    /// The words after the `?` of the address, which are the desktop's flags.
    flags: Vec<String>,
    is_on_mac: bool,
}

/// Starts the game loop, and returns. The page then calls it for each frame.
pub(crate) fn run() {
    let Start { flags, is_on_mac } = ask("begin", Value::Null).unwrap_or_default();
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    let mut session = Session::new(App::new(Options {
        fps: 40,
        is_classic: has("classic"),
        has_solvers: !has("no-solvers"),
        keeps_playing: has("keep-playing"),
        is_in_browser: true,
        is_on_mac,
    }));
    let mut platform = Platform::new();
    if !has("fresh") {
        platform.resume(&mut session.app);
    }
    if has("classic") {
        session.act(Action::Scene(Puzzle::Queens));
    }
    let lesson = SHIPPED.iter().position(|(name, ..)| has(&format!("lesson={name}")));
    if let Some(index) = lesson {
        session.act(Action::Lesson(LessonAction::Begin(Source::Shipped(index))));
    } else if flags.iter().any(|flag| flag.starts_with("lesson")) {
        session
            .app
            .show_error("The address names no lesson that this page has. Lessons lists them.");
    }
    if has("present") {
        session.act(Action::Present);
    }
    let conf = Conf { high_dpi: true, ..Conf::default() };
    Window::from_config(conf, game_loop(session, platform, Trace::new(has("trace")), || false));
}

/// A page must not sleep, so it puts off its next frame.
pub(super) fn rest(time: Duration) {
    tell("rest", json!(time.as_secs_f64() * 1000.0));
}

pub(super) fn printer() -> Box<dyn Fn(Value)> {
    Box::new(|line| tell("log", json!(line.to_string())))
}

/// The browser has its own key for that, which the page leaves to it.
pub(super) fn set_full_screen(_: bool) {}

/// As `page/input.js` sends it. miniquad's own listeners take the browser's keys away.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Gesture {
    Press { is_right: bool, at: [f32; 2] },
    Release,
    Move { at: [f32; 2] },
    Wheel { notches: f32 },
    Key { name: String, is_command: bool, is_shifted: bool, is_repeat: bool },
}

pub(super) struct Devices;

impl Devices {
    pub fn new() -> Self {
        Self
    }

    pub fn take_inputs(&mut self) -> Vec<Input> {
        let gestures: Vec<Gesture> = ask("gestures", Value::Null).unwrap_or_default();
        gestures.into_iter().filter_map(input_of).collect()
    }

    /// In a page a dropped file is bytes, and so the platform's affair.
    pub fn take_drop(&mut self) -> Option<Event> {
        None
    }
}

fn input_of(gesture: Gesture) -> Option<Input> {
    Some(match gesture {
        Gesture::Press { is_right, at } => {
            Input::Press(if is_right { Mouse::Right } else { Mouse::Left }, at)
        }
        Gesture::Release => Input::Release,
        Gesture::Move { at } => Input::Move(at),
        Gesture::Wheel { notches } => Input::Wheel(notches.clamp(-3.0, 3.0)),
        Gesture::Key { name, is_command, is_shifted, is_repeat } => Input::Key(
            key_of(&name, is_command, is_shifted).filter(|key| !is_repeat || key.repeats())?,
        ),
    })
}

fn key_of(name: &str, is_command: bool, is_shifted: bool) -> Option<Key> {
    let arrow = if is_shifted { Key::ShiftArrow } else { Key::Arrow };
    Some(match name {
        "ArrowUp" => arrow(-1, 0),
        "ArrowDown" => arrow(1, 0),
        "ArrowLeft" => arrow(0, -1),
        "ArrowRight" => arrow(0, 1),
        "Tab" if is_shifted => Key::ShiftTab,
        "Tab" => Key::Tab,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Backspace" => Key::Backspace,
        "Home" => Key::Home,
        "End" => Key::End,
        "F5" => Key::Function(5),
        "F1" => Key::Function(1),
        _ if is_command => Key::command(name.parse().ok()?, is_shifted),
        _ => Key::Char(name.parse().ok()?),
    })
}
