//! Measures the real window under Xvfb, with software OpenGL, at 1280×800 unless a size is named.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::xvfb::{Display, Process, Window, rect};
use super::{answer, megabytes, race, timed};

const UHD: [u32; 2] = [3840, 2160];
/// The number of rounds of which a median or a mean is taken.
const ROUNDS: usize = 3;
/// These keys take Watch from its default speed to full speed.
const FULL_SPEED_KEYS: &str = "Up Up Up Up Up Up Up Up Up";
/// The length of the search for 17 diagonals on 5×5, which tells that it has ended.
const STEPS_FOR_17: u64 = 233_949_692;

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Waits for the window's next line of trace, and returns the number of its frame.
fn next_frame(window: &Window) -> f64 {
    let last = window.trace()["frame"].clone();
    window.until(|trace| trace["frame"] != last).trace()["frame"].as_f64().unwrap()
}

fn memory_of(window: &Window, figure: &str) -> f64 {
    megabytes(window.process.0.id(), figure).unwrap()
}

/// Returns the processor time that a process has used so far, on all its threads.
fn cpu_seconds(pid: u32) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    let (_, after_name) = stat.rsplit_once(") ").unwrap();
    // These two fields are the user time and the system time, in hundredths of a second.
    let times = after_name.split(' ').skip(11).take(2);
    times.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / 100.0
}

/// Lets a process settle, and returns the share of one core that it then uses over five seconds.
fn load(pid: u32) -> f64 {
    let period = Duration::from_secs(5);
    sleep(Duration::from_secs(2));
    let before = cpu_seconds(pid);
    sleep(period);
    (cpu_seconds(pid) - before) / period.as_secs_f64()
}

/// Compares an idle window with a game loop that does nothing.
pub fn idle() {
    let display = Display::start();
    let mut bare = 0.0;
    let mut ours = 0.0;
    for _ in 0..ROUNDS {
        let mut command = display.command(std::env::current_exe().unwrap());
        let bare_loop = Process(command.arg("--bare-loop").spawn().unwrap());
        bare += load(bare_loop.0.id()) / ROUNDS as f64;
        drop(bare_loop);

        let window = display.open("--fresh -n 8");
        window.keys("v").shows("solved", true);
        ours += load(window.process.0.id()) / ROUNDS as f64;
    }
    println!(
        "idle 8 × 8: {:.0}% of a core, {:.2}× a bare loop ({:.0}%)",
        100.0 * ours,
        ours / bare,
        100.0 * bare
    );
}

/// Measures the frame rate on large boards, and while a search or a walk keeps the cores busy.
pub fn frames() {
    let display = Display::start();
    for n in [8, 100, 1000] {
        let window = display.open(&format!("--fresh -n {n}"));
        window.keys("v").shows("solved", true);
        report_frame_rate(&format!("{n} queens"), &window);
    }
    for args in ["--puzzle queens -n 32", "--puzzle diagonals -n 12"] {
        let window = display.open(&format!("--fresh {args}"));
        window.keys(&format!("w {FULL_SPEED_KEYS} space"));
        report_frame_rate(&format!("full speed, {args}"), &window);
    }
    for args in ["--puzzle knights -n 12", "--puzzle knights -n 32", "--puzzle queen-cover -n 32"] {
        let window = display.open(&format!("--fresh {args}"));
        window.keys("w").press("Options").press("Games").keys("1 0 0 0 0 0 0 0 0 0 Return g");
        window.until(|trace| trace["step"].as_u64() > Some(0));
        report_frame_rate(&format!("a billion games, {args}"), &window);
    }
}

/// Prints the frames a second over about five seconds, and the time from a click to its picture.
fn report_frame_rate(name: &str, window: &Window) {
    let first = next_frame(window);
    let (seconds, last) = timed(|| {
        sleep(Duration::from_secs(5));
        next_frame(window)
    });
    let (lag, _) =
        timed(|| window.press("Help").until(|trace| trace["buttons"]["Close"].is_array()));
    println!(
        "{:4.1} fps, click {:3.0} ms, peak {:3.0} MB  {name}",
        (last - first) / seconds,
        lag * 1000.0,
        memory_of(window, "VmHWM")
    );
}

/// What the main thread did while an action was repeated.
struct MainThreadWork {
    milliseconds: f64,
    frames: f64,
    actions: usize,
}

impl MainThreadWork {
    /// Calls `act` for four seconds, with the number of earlier calls. Each waits for a new picture.
    fn measure(window: &Window, act: impl Fn(usize)) -> Self {
        let first_frame = next_frame(window);
        let start = main_thread_milliseconds(window);
        let started = Instant::now();
        let mut actions = 0;
        while started.elapsed() < Duration::from_secs(4) {
            let last = window.trace()["frame"].clone();
            act(actions);
            window.until(|trace| trace["frame"] != last);
            actions += 1;
        }
        let frames = next_frame(window) - first_frame;
        Self { milliseconds: main_thread_milliseconds(window) - start, frames, actions }
    }

    fn per_frame(&self) -> f64 {
        self.milliseconds / self.frames
    }

    /// Returns the milliseconds that one action added to frames that would each have cost `idle`.
    fn per_action(&self, idle: f64) -> f64 {
        (self.milliseconds - idle * self.frames) / self.actions as f64
    }
}

fn main_thread_milliseconds(window: &Window) -> f64 {
    let pid = window.process.0.id();
    let stat = fs::read_to_string(format!("/proc/{pid}/task/{pid}/schedstat")).unwrap();
    let nanoseconds: f64 = stat.split(' ').next().unwrap().parse().unwrap();
    nanoseconds / 1e6
}

/// Measures the main thread's processor time in Watch at 3840×2160. The clock would say little,
/// because software OpenGL makes a frame slow whatever is drawn.
pub fn repaint() {
    let display = Display::of_size(UHD);
    for args in ["-n 4", "-n 8", "-n 32", "--puzzle diagonals -n 5", "--puzzle knights"] {
        report_single_changes(args, &open_watch(&display, args));
    }
    // Watch takes diagonals up to 12×12.
    for args in ["-n 16", "--puzzle diagonals -n 12"] {
        report_running_search(args, &open_watch(&display, args));
    }
}

fn open_watch<'a>(display: &'a Display, args: &str) -> Window<'a> {
    let window = display.open(&format!("--fresh {args}"));
    window.resize(UHD).keys("w").shows("step", 0);
    window
}

/// Prints what one step and one hover add to an idle frame.
fn report_single_changes(args: &str, window: &Window) {
    let step = |index: usize| {
        window.keys(if index % 40 == 39 { "Home" } else { "Right" });
    };
    let hover = |index: usize| {
        let button = if index.is_multiple_of(2) { "Help" } else { "Faster" };
        let [x, y, ..] = rect(&window.trace()["buttons"][button]);
        window.xdotool(&format!("mousemove --window WINDOW {} {}", x + 9.0, y + 9.0));
    };
    let mut idles = Vec::new();
    let mut steps = Vec::new();
    let mut hovers = Vec::new();
    for _ in 0..ROUNDS {
        let idle = MainThreadWork::measure(window, |_| {}).per_frame();
        idles.push(idle);
        steps.push(MainThreadWork::measure(window, step).per_action(idle));
        hovers.push(MainThreadWork::measure(window, hover).per_action(idle));
    }
    println!(
        "step {:4.1} ms, hover {:4.1} ms, over an idle frame's {:4.1} ms  {args}",
        median(steps),
        median(hovers),
        median(idles)
    );
}

/// Prints the cost of a whole frame while a search runs, at the default speed and at full speed.
fn report_running_search(args: &str, window: &Window) {
    let frame_cost =
        || median((0..ROUNDS).map(|_| MainThreadWork::measure(window, |_| {}).per_frame()));
    // The search must not pause at its first solution.
    window.press("Pause at solutions").settle();
    window.keys("space").until(|trace| trace["step"].as_u64() > Some(0));
    let at_default_speed = frame_cost();

    // Full speed is not animated unless frames are slow, and then the trace would fall silent.
    window.keys("space").press("Help").press("Animation").press("Close");
    window.keys(&format!("{FULL_SPEED_KEYS} space"));
    window.until(|trace| trace["step"].as_u64() > Some(1_000_000));
    let at_full_speed = frame_cost();
    println!(
        "running, a frame {at_default_speed:4.1} ms, at full speed {at_full_speed:4.1} ms  {args}"
    );
}

/// Measures the time from the key to the first step on screen, beside a Python that does nothing.
pub fn step_through() {
    let display = Display::start();
    let python = python_executable(&display);
    for (name, source) in [
        ("starter.py", include_str!("../../tests/submissions/starter.py")),
        ("pairs.py", include_str!("../../tests/submissions/pairs.py")),
    ] {
        fs::write(display.folder.path().join(name), source).unwrap();
        let window = display.open(&format!("--fresh {name}"));
        window.click(&[(0, 1), (1, 3), (2, 0), (3, 2)]).shows("solved", true);

        let mut waits = Vec::new();
        let mut python_start = f64::INFINITY;
        for _ in 0..11 {
            let (wait, _) = timed(|| window.keys("d").until(|trace| trace["code_line"].is_u64()));
            waits.push(wait);
            window.keys("d").shows("code_line", Value::Null);
            let (start, _) = timed(|| display.run(&python, "-c pass"));
            python_start = python_start.min(start);
        }
        let worst = waits.iter().copied().fold(0.0, f64::max);
        println!(
            "{name}: ready in {:.3} s, at worst {worst:.3} s; Python alone starts in {python_start:.3} s",
            median(waits)
        );
    }
}

/// Returns the path of Python itself, since `python3` may be a slower script that starts it.
fn python_executable(display: &Display) -> String {
    let mut command = display.command("python3");
    let output = command.args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

/// Compares a search in the window at full speed with the same search with no window.
pub fn full_speed() {
    let display = Display::start();
    let window = display.open("--fresh --puzzle diagonals -n 5");
    window.keys("w").press("Raise target");
    let alone = || assert_eq!(answer("watch diagonals --target 17")["steps"], STEPS_FOR_17);
    let watched = || {
        window.keys("Home").shows("step", 0).keys("x").shows("step", STEPS_FOR_17);
    };
    let [alone, watched] = race(4, [&alone, &watched]);
    println!(
        "17 on 5 × 5 unpruned: {watched:.1} s in the window, {:.2}× the {alone:.1} s with none",
        watched / alone
    );
}

/// Checks that neither a long search nor resizing makes the window's memory grow without bound.
pub fn memory() {
    let display = Display::start();
    report_long_search(&display);
    report_resizing(&display);
}

fn report_long_search(display: &Display) {
    let window = display.open("--fresh --puzzle diagonals -n 5");
    window.keys("w").press("Raise target").settle();
    let before = memory_of(&window, "VmRSS");
    let is_done = |trace: &Value| trace["step"] == STEPS_FOR_17;
    window.press("Next solution").until(is_done);
    let (rewind, _) = timed(|| window.keys("Prior").until(|trace| !is_done(trace)));
    window.keys("Home").shows("step", 0).keys("End").until(is_done);
    let growth = memory_of(&window, "VmHWM") - before;
    println!("17 on 5 × 5 unpruned: a rewind in {:.0} ms, {growth:.1} MB more", rewind * 1000.0);
}

fn report_resizing(display: &Display) {
    let window = display.open("--fresh -n 1000");
    window.keys("v").shows("solved", true);
    let started = Instant::now();
    let mut resizes = 0;
    while started.elapsed() < Duration::from_secs(60) {
        window.resize([640 + resizes * 37 % 1281, 480 + resizes * 23 % 601]);
        resizes += 1;
    }
    println!(
        "1000 queens, {resizes} resizes up to 1920 × 1080 in a minute: peak {:.0} MB",
        memory_of(&window, "VmHWM")
    );
}
