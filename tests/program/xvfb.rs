//! Opens the real window on a display of its own, drives it with xdotool, and reads its `--trace`.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tempfile::TempDir;

const TIMEOUT: Duration = Duration::from_secs(120);

/// A child that is ended when it is dropped.
pub struct Process(pub Child);

impl Process {
    /// Asks the child to end, and returns its exit status.
    pub fn end(&mut self) -> Option<i32> {
        if self.0.try_wait().unwrap().is_none() {
            kill_process(Pid::from_child(&self.0), Signal::TERM).unwrap();
        }
        self.0.wait().unwrap().code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

/// An X server, and a temporary folder for the programs that run on it.
pub struct Display {
    pub name: String,
    pub folder: TempDir,
    _server: Process,
}

impl Display {
    pub fn start() -> Self {
        Self::of_size([2560, 1600])
    }

    pub fn of_size([width, height]: [u32; 2]) -> Self {
        let args = format!("-displayfd 1 -screen 0 {width}x{height}x24 -nolisten tcp -noreset");
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(args.split(' ')).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(xvfb.spawn().expect("Xvfb should be installed"));
        // The server prints the number of its display once it is ready.
        let stdout = server.0.stdout.take().unwrap();
        let number = BufReader::new(stdout).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), folder: tempfile::tempdir().unwrap(), _server: server }
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.name)
            .env("XDG_DATA_HOME", self.folder.path())
            // With no desktop portal to ask, the file dialog is zenity's.
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .current_dir(self.folder.path());
        command
    }

    /// Runs a program that must succeed, and returns what it prints.
    #[track_caller]
    pub fn run(&self, program: &str, args: &str) -> String {
        let output = self.command(program).args(args.split_whitespace()).output().unwrap();
        assert!(
            output.status.success(),
            "{program} {args}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn open(&self, args: &str) -> Window<'_> {
        self.open_with(args, |_| {})
    }

    pub fn open_with(&self, args: &str, prepare: impl FnOnce(&mut Command)) -> Window<'_> {
        let mut checkboard = self.command(env!("CARGO_BIN_EXE_checkboard"));
        prepare(checkboard.stdin(Stdio::null()));
        self.follow(checkboard, args)
    }

    /// Starts the window with `checkboard`, which may be another build of it.
    pub fn follow(&self, mut checkboard: Command, args: &str) -> Window<'_> {
        checkboard.arg("--trace").args(args.split_whitespace()).stdout(Stdio::piped());
        let mut process = Process(checkboard.spawn().unwrap());
        let latest = keep_latest_line(process.0.stdout.take().unwrap());
        let mut window = Window { display: self, id: String::new(), latest, process };
        window.until(|trace| !trace.is_null());
        window.id = self.run("xdotool", "search --sync --name ^Checkboard").trim().into();
        window.xdotool("windowfocus --sync WINDOW");
        window
    }
}

/// Returns a value that a thread keeps equal to the latest line of JSON on `stdout`.
fn keep_latest_line(stdout: ChildStdout) -> Arc<Mutex<Value>> {
    let latest = Arc::new(Mutex::new(Value::Null));
    let shared = latest.clone();
    thread::spawn(move || {
        for line in BufReader::new(stdout).lines().map_while(Result::ok) {
            if let Ok(json) = serde_json::from_str(&line) {
                *shared.lock().unwrap() = json;
            }
        }
    });
    latest
}

pub struct Window<'a> {
    display: &'a Display,
    id: String,
    latest: Arc<Mutex<Value>>,
    pub process: Process,
}

/// Reads a rectangle of the trace, as its left, top, width and height.
pub fn rect(value: &Value) -> [f64; 4] {
    serde_json::from_value(value.clone()).unwrap()
}

impl Window<'_> {
    /// Returns the latest line of the trace.
    pub fn trace(&self) -> Value {
        self.latest.lock().unwrap().clone()
    }

    /// Waits until the trace passes `is_reached`.
    #[track_caller]
    pub fn until(&self, is_reached: impl Fn(&Value) -> bool) -> &Self {
        let started = Instant::now();
        while !is_reached(&self.trace()) {
            assert!(started.elapsed() < TIMEOUT, "still waiting, at {}", self.trace());
            thread::sleep(Duration::from_millis(5));
        }
        self
    }

    /// Waits until `key` has `value` in the trace.
    #[track_caller]
    pub fn shows(&self, key: &str, value: impl Into<Value>) -> &Self {
        let value = value.into();
        self.until(|trace| trace[key] == value)
    }

    /// Waits until the window's message contains `words`.
    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        self.until(|trace| trace["message"].as_str().is_some_and(|message| message.contains(words)))
    }

    /// Runs xdotool, with this window's id for each `WINDOW`.
    pub fn xdotool(&self, args: &str) -> &Self {
        self.display.run("xdotool", &args.replace("WINDOW", &self.id));
        self
    }

    pub fn keys(&self, keys: &str) -> &Self {
        self.xdotool(&format!("key {keys}"))
    }

    pub fn resize(&self, [width, height]: [u32; 2]) -> &Self {
        self.xdotool(&format!("windowsize WINDOW {width} {height}"))
            .shows("window_px", [width, height])
    }

    /// Clicks all the pixels with one command, so that several clicks fall within one frame.
    pub fn click_pixels(&self, pixels: impl IntoIterator<Item = [f64; 2]>) -> &Self {
        let click = |[x, y]: [f64; 2]| {
            format!("mousemove --window WINDOW {} {} mousedown 1 mouseup 1 ", x as i32, y as i32)
        };
        self.xdotool(&pixels.into_iter().map(click).collect::<String>())
    }

    /// Returns the pixel at a row and a column, which may have fractions.
    pub fn pixel(&self, row: f64, col: f64) -> [f64; 2] {
        let trace = self.trace();
        let [left, top, width, height] = rect(&trace["board_px"]);
        let n = trace["n"].as_f64().unwrap();
        [left + col * width / n, top + row * height / n]
    }

    pub fn click(&self, squares: &[(u32, u32)]) -> &Self {
        let centre =
            |&(row, col): &(u32, u32)| self.pixel(f64::from(row) + 0.5, f64::from(col) + 0.5);
        self.click_pixels(squares.iter().map(centre))
    }

    /// Waits for the button of this name, and clicks it.
    #[track_caller]
    pub fn press(&self, name: &str) -> &Self {
        self.until(|trace| trace["buttons"][name].is_array());
        let [left, top, width, height] = rect(&self.trace()["buttons"][name]);
        self.click_pixels([[left + width / 2.0, top + height / 2.0]])
    }

    /// Waits until all input so far is on screen, with the mouse out of the way.
    pub fn settle(&self) -> &Self {
        self.xdotool("mousemove --window WINDOW 0 0");
        let frame = self.trace()["frame"].as_u64().unwrap();
        self.until(|trace| trace["frame"].as_u64() > Some(frame + 45))
    }

    pub fn capture(&self, path: &Path) -> PathBuf {
        let mut import = self.display.command("import");
        import.args(["-window", &self.id, "-strip"]).arg(format!("PNG24:{}", path.display()));
        assert!(import.status().unwrap().success());
        path.into()
    }
}
