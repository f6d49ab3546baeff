//! The window in a browser: a canvas under the page's elements. `packaging/web/page/` has the other side.

use std::time::Duration;

use macroquad::Window;
use macroquad::miniquad::conf::Conf;
use serde::Deserialize;
use serde_json::{Value, json};

use super::backend::{Backend, key_input, wheel_input};
use super::game_loop::game_loop;
use super::trace::Trace;
use crate::app::{Action, App, Event, Key, LessonAction, LessonSource, Options, SHIPPED};
use crate::platform::Platform;
use crate::platform::web::LessonPlace;
use crate::platform::web::bridge::{JsFunction, ask, now, tell};
use crate::rules::Puzzle;
use crate::session::{Input, Mouse, Session};
use crate::text::printable;
use crate::view::ElementId;

/// What the page tells the program as it starts.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct PageSettings {
    /// The words after the `?` of the address, which are the desktop's flags.
    flags: Vec<String>,
    is_on_mac: bool,
    has_python: bool,
    /// The lesson that was being given before a reload.
    lesson: Option<LessonPlace>,
}

impl PageSettings {
    fn has_flag(&self, flag: &str) -> bool {
        self.flags.iter().any(|given| given == flag)
    }

    fn options(&self) -> Options {
        let is_assignment_only = self.has_flag("assignment");
        Options {
            fps: 40,
            is_classic: self.has_flag("classic"),
            is_assignment_only,
            has_solvers: !self.has_flag("no-solvers") && !is_assignment_only,
            keeps_playing: self.has_flag("keep-playing"),
            is_in_browser: true,
            has_editor: self.has_python,
            is_on_mac: self.is_on_mac,
        }
    }
}

/// Starts the game loop, and returns. The page then calls the loop for each frame.
pub(crate) fn run() {
    let settings: PageSettings = ask(JsFunction::Begin, Value::Null).unwrap_or_default();
    let mut session = Session::new(App::new(settings.options()));
    let mut platform = Platform::new();
    if !settings.has_flag("fresh") {
        platform.resume(&mut session.app);
    }
    set_the_scene(&mut session, &settings);

    let trace = settings.has_flag("trace").then(|| Trace::new(print_to_console));
    let conf = Conf { high_dpi: true, ..Conf::default() };
    Window::from_config(conf, game_loop(Browser, session, platform, trace));
}

/// Opens the puzzle, the lesson and the presentation that the flags ask for.
fn set_the_scene(session: &mut Session, settings: &PageSettings) {
    if settings.has_flag("assignment") {
        begin_assignment(session, settings);
        return;
    }
    if settings.has_flag("classic") {
        session.act(Action::Scene(Puzzle::Queens));
    }
    let lesson =
        SHIPPED.iter().position(|shipped| settings.has_flag(&format!("lesson={}", shipped.name)));
    if let Some(LessonPlace { text, index }) = &settings.lesson {
        session.app.resume_lesson(text, *index);
    } else if let Some(index) = lesson {
        session.act(Action::Lesson(LessonAction::Begin(LessonSource::Shipped(index))));
    } else if settings.flags.iter().any(|flag| flag.starts_with("lesson")) {
        let message = "The address names no lesson that this page has. Lessons lists them.";
        session.app.notices.show_error(message);
    }
    if settings.has_flag("present") {
        session.act(Action::Present);
    }
}

fn begin_assignment(session: &mut Session, settings: &PageSettings) {
    session.act(Action::Scene(Puzzle::Queens));
    let is_for_full_app = |flag: &&String| {
        flag.starts_with("lesson") || ["classic", "present"].contains(&flag.as_str())
    };
    if let Some(flag) = settings.flags.iter().find(is_for_full_app) {
        let flag = printable(flag, 40);
        let message =
            format!("This page shows only the assignment, so “{flag}” does nothing here.");
        session.app.notices.show_error(message);
    }
    if settings.has_python {
        // Python starts while the student reads the task.
        tell(JsFunction::LoadPython, Value::Null);
    } else {
        let message = "This page has no Python. Use checkboard-assignment.html for the assignment.";
        session.app.notices.show_error(message);
    }
}

fn print_to_console(line: Value) {
    tell(JsFunction::Log, json!(line.to_string()));
}

struct Browser;

impl Backend for Browser {
    fn now(&self) -> Duration {
        now()
    }

    /// Returns at once, because a page must not sleep. The page calls the next frame later.
    fn delay_next_frame(&self, time: Duration) {
        tell(JsFunction::Rest, json!(time.as_secs_f64() * 1000.0));
    }

    fn take_inputs(&mut self) -> Vec<Input> {
        let gestures: Vec<Gesture> = ask(JsFunction::Gestures, Value::Null).unwrap_or_default();
        gestures.into_iter().filter_map(Gesture::into_input).collect()
    }

    /// Returns nothing, because in a page a dropped file comes to the platform, as bytes.
    fn take_dropped_files(&mut self) -> Option<Event> {
        None
    }

    /// Does nothing, because the page leaves the key for full screen to the browser.
    fn set_full_screen(&mut self, _: bool) {}

    fn is_interrupted(&self) -> bool {
        false
    }
}

/// An input as `page/gestures.js` holds it. miniquad's listeners would take the browser's keys away.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Gesture {
    Press { is_right: bool, at: [f32; 2] },
    Release,
    Move { at: [f32; 2] },
    Wheel { notches: f32 },
    Key { name: String, is_command: bool, is_shifted: bool, is_repeat: bool },
    Activate { id: ElementId },
    Focus { id: Option<ElementId> },
}

impl Gesture {
    fn into_input(self) -> Option<Input> {
        match self {
            Self::Press { is_right: true, at } => Some(Input::Press(Mouse::Right, at)),
            Self::Press { is_right: false, at } => Some(Input::Press(Mouse::Left, at)),
            Self::Release => Some(Input::Release),
            Self::Move { at } => Some(Input::Move(at)),
            Self::Wheel { notches } => Some(wheel_input(notches)),
            Self::Activate { id } => Some(Input::Activate(id)),
            Self::Focus { id } => Some(Input::Focus(id)),
            Self::Key { name, is_command, is_shifted, is_repeat } => {
                let key = match named_key(&name, is_shifted) {
                    Some(key) => key,
                    None if is_command => Key::command(name.parse().ok()?, is_shifted),
                    None => Key::Char(name.parse().ok()?),
                };
                Some(key_input(key, is_repeat))
            }
        }
    }
}

/// Returns the key for a browser's name of a key that types no character.
fn named_key(name: &str, is_shifted: bool) -> Option<Key> {
    let arrow = if is_shifted { Key::ShiftArrow } else { Key::Arrow };
    let key = match name {
        "ArrowUp" => arrow(-1, 0),
        "ArrowDown" => arrow(1, 0),
        "ArrowLeft" => arrow(0, -1),
        "ArrowRight" => arrow(0, 1),
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Backspace" => Key::Backspace,
        "Home" => Key::Home,
        "End" => Key::End,
        "F1" => Key::Function(1),
        "F5" => Key::Function(5),
        _ => return None,
    };
    Some(key)
}
