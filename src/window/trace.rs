//! `--trace`, which prints a line of JSON whenever the picture changes, and once a second.

use std::time::Duration;

use serde_json::{Map, Value, json};

use crate::app::{App, Chrome, Debugger};
use crate::session::Session;
use crate::student::Call;
use crate::view::Picture;

/// The rows of a larger board are left out of the line.
const MAX_LISTED_N: usize = 64;
/// The time between two lines while the picture stays the same.
const HEARTBEAT: Duration = Duration::from_secs(1);

pub(super) struct Trace {
    print: Box<dyn Fn(Value)>,
    frame: u64,
    last_line_at: Duration,
    is_line_due: bool,
    /// The line for a frame that is not on the screen yet.
    pending_line: Option<Value>,
}

impl Trace {
    pub fn new(print: impl Fn(Value) + 'static) -> Self {
        Self {
            print: Box::new(print),
            frame: 0,
            last_line_at: Duration::ZERO,
            is_line_due: true,
            pending_line: None,
        }
    }

    /// Counts a frame that has been painted, and prepares its line if one is due.
    pub fn record_frame(&mut self, session: &Session, is_new_picture: bool, now: Duration) {
        self.frame += 1;
        if is_new_picture || now >= self.last_line_at + HEARTBEAT {
            self.is_line_due = true;
        }
        // A script that captures the window at each line must not find a piece half grown.
        if self.is_line_due && !session.is_animating() {
            self.pending_line = Some(describe_frame(self.frame, &session.app, &session.picture));
            self.last_line_at = now;
            self.is_line_due = false;
        }
    }

    /// Call this once the frame is shown, so that whoever reads the line finds it on the screen.
    pub fn print_pending_line(&mut self) {
        if let Some(line) = self.pending_line.take() {
            (self.print)(line);
        }
    }
}

fn describe_frame(frame: u64, app: &App, picture: &Picture) -> Value {
    let scene = app.scene();
    let shown = app.shown();
    let n = shown.board.n();
    let debugger = app.screen().debugger();
    let call = shown_call(app);
    let printed = match debugger {
        Some(debugger) => Some(debugger.printed()),
        None => call.map(|call| call.printed.as_str()),
    };
    let mut line = json!({
        "frame": frame,
        "checks": app.check_board_calls,
        "puzzle": scene.puzzle(),
        "n": n,
        "pieces": shown.verdict.pieces.len(),
        "the_end": app.is_the_end(),
        "solved": shown.verdict.solved,
        "window_px": picture.size,
        "board_px": picture.board.whole().pixels(picture.scale),
        "buttons": button_rectangles(picture),
        "message": app.message(),
        "checker": app.checker_file().map(|student_file| student_file.code.name()),
        "printed": printed,
        "code_line": debugger.and_then(Debugger::step).map(|step| step.line),
        "return_line": call.and_then(|call| call.returned_at.as_ref()).map(|place| place.line),
        "stop": app.lesson.as_ref().map(|lesson| [lesson.stop_number(), lesson.stop_count()]),
        "challenge_met": app.scene().play.is_challenge_met(),
        "presenting": app.is_presenting,
        "blank": app.is_blank,
    });
    if n <= MAX_LISTED_N {
        line["rows"] = json!(shown.board.rows());
    }
    if let Some(watch) = app.screen().watch() {
        line["step"] = json!(watch.playhead().step);
    } else if let Some(debugger) = debugger {
        line["step"] = json!(debugger.index());
    } else if let Some(search) = app.screen().own_search() {
        line["step"] = json!(search.step());
        line["printed"] = json!(search.printed());
        line["code_line"] = json!(search.marked_line());
    }
    line
}

/// Returns the latest call of the student's function, if the window shows it.
fn shown_call(app: &App) -> Option<&Call> {
    let shows_calls = app.checker_file().is_some()
        && app.screen().is_assignment()
        && app.chrome() != Chrome::Classic;
    if shows_calls { app.workspace.call() } else { None }
}

/// Returns each button's rectangle in pixels, by the button's name.
fn button_rectangles(picture: &Picture) -> Map<String, Value> {
    picture
        .buttons
        .iter()
        .map(|button| (button.name.clone(), json!(button.rect.pixels(picture.scale))))
        .collect()
}
