//! `--trace`: a JSON line when what is shown changes, and once a second.

use std::io::{self, Write};
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Map, Value, json};

use super::Driver;

const MAX_LISTED_N: usize = 64;
const HEARTBEAT: Duration = Duration::from_secs(1);

pub(super) struct Trace {
    /// A reader that falls behind must not hold up the frame, so a thread does the writing.
    lines: SyncSender<Value>,
    frame: u64,
    traced_at: Instant,
    unsent: Option<Value>,
}

impl Trace {
    pub fn start() -> Self {
        let (lines, queue) = mpsc::sync_channel::<Value>(256);
        thread::spawn(move || {
            queue.iter().try_for_each(|line| io::stdout().write_all(format!("{line}\n").as_bytes()))
        });
        Self { lines, frame: 0, traced_at: Instant::now(), unsent: None }
    }

    pub fn observe(&mut self, driver: &Driver, is_new_picture: bool) {
        self.frame += 1;
        if is_new_picture || self.traced_at.elapsed() >= HEARTBEAT {
            self.traced_at = Instant::now();
            self.unsent = Some(line(self.frame, driver));
        }
    }

    /// A line goes out only now, so that whoever reads it finds its picture on the screen.
    pub fn frame_is_shown(&mut self) {
        self.unsent.take().into_iter().for_each(|line| _ = self.lines.try_send(line));
    }
}

fn line(frame: u64, Driver { app, picture, .. }: &Driver) -> Value {
    let (scene, shown) = (app.scene(), app.scene().shown());
    let buttons: Map<String, Value> = picture
        .buttons
        .iter()
        .map(|button| (button.name.clone(), json!(button.rect.pixels(picture.scale))))
        .collect();
    let mut line = json!({
        "frame": frame,
        "checks": app.referee.calls,
        "puzzle": scene.puzzle(),
        "n": scene.n(),
        "pieces": shown.verdict.pieces.len(),
        "the_end": app.is_the_end(),
        "solved": shown.verdict.solved,
        "window_px": picture.size,
        "board_px": picture.board.whole().pixels(picture.scale),
        "buttons": buttons,
        "message": app.notice.as_ref().map(|notice| &notice.text),
    });
    if scene.n() <= MAX_LISTED_N {
        line["rows"] = json!(shown.board.rows());
    }
    if let Some(watch) = scene.watching() {
        line["step"] = json!(watch.timeline.step());
    }
    line
}
