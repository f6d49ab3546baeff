//! `--trace`: a JSON line when what is shown changes, and once a second.

use std::time::Duration;

use serde_json::{Map, Value, json};

use super::system::{now, printer};
use crate::app::{Debugger, LessonSession};
use crate::session::Session;

const MAX_LISTED_N: usize = 64;
const HEARTBEAT: Duration = Duration::from_secs(1);

pub(super) struct Trace {
    print: Option<Box<dyn Fn(Value)>>,
    frame: u64,
    traced_at: Duration,
    is_due: bool,
    unsent: Option<Value>,
}

impl Trace {
    pub fn new(is_on: bool) -> Self {
        Self { print: is_on.then(printer), frame: 0, traced_at: now(), is_due: false, unsent: None }
    }

    pub fn observe(&mut self, session: &Session, is_new_picture: bool) {
        self.frame += 1;
        self.is_due |= is_new_picture || now() >= self.traced_at + HEARTBEAT;
        // A script that captures the window on a line must not find a piece half grown.
        if self.print.is_some() && self.is_due && !session.is_animating() {
            (self.traced_at, self.is_due) = (now(), false);
            self.unsent = Some(line(self.frame, session));
        }
    }

    /// A line goes out only now, so that whoever reads it finds its picture on the screen.
    pub fn frame_is_shown(&mut self) {
        if let Some((print, line)) = self.print.as_ref().zip(self.unsent.take()) {
            print(line);
        }
    }
}

fn line(frame: u64, Session { app, picture, .. }: &Session) -> Value {
    let (scene, shown) = (app.scene(), app.scene().shown());
    let buttons: Map<String, Value> = picture
        .buttons
        .iter()
        .map(|button| (button.name.clone(), json!(button.rect.pixels(picture.scale))))
        .collect();
    let call =
        app.call().filter(|_| app.checker.is_some() && app.is_assignment() && !app.looks_classic());
    let mut line = json!({
        "frame": frame,
        "checks": app.checks,
        "puzzle": scene.puzzle(),
        "n": scene.n(),
        "pieces": shown.verdict.pieces.len(),
        "the_end": app.is_the_end(),
        "solved": shown.verdict.solved,
        "window_px": picture.size,
        "board_px": picture.board.whole().pixels(picture.scale),
        "buttons": buttons,
        "message": app.message(),
        "checker": app.checker.as_ref().map(|checker| checker.code.name()),
        "printed": app.stepping().map(Debugger::printed).or(call.map(|call| call.printed.as_str())),
        "code_line": app.stepping().and_then(Debugger::step).map(|step| step.line),
        "return_line": call.and_then(|call| call.returned_at.as_ref()).map(|place| place.line),
        "stop": app.giving.as_ref().map(LessonSession::place),
        "challenge_met": app.is_challenge_met(),
        "presenting": app.is_presenting,
        "blank": app.is_blank,
    });
    if scene.n() <= MAX_LISTED_N {
        line["rows"] = json!(shown.board.rows());
    }
    if let Some(watch) = scene.watching() {
        line["step"] = json!(watch.timeline.step());
    } else if let Some(stepping) = app.stepping() {
        line["step"] = json!(stepping.at);
    }
    line
}
