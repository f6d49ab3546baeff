//! The real window under Xvfb, with software OpenGL, at 1280×800 unless another size is named.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::xvfb::{Display, Process, Window, rect};
use super::{answer, megabytes, race, timed};

/// The share of one core that a process uses over the next five seconds.
fn load(pid: u32) -> f64 {
    let ticks = || {
        let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
        stat.rsplit(')')
            .next()
            .unwrap()
            .split(' ')
            .skip(12)
            .take(2)
            .map(|ticks| ticks.parse::<f64>().unwrap())
            .sum::<f64>()
    };
    sleep(Duration::from_secs(2));
    let before = ticks();
    sleep(Duration::from_secs(5));
    (ticks() - before) / 500.0
}

pub fn idle() {
    let display = Display::start();
    let (mut bare, mut ours) = (0.0, 0.0);
    for _ in 0..3 {
        let mut bare_loop = display.command(std::env::current_exe().unwrap());
        bare += load(Process(bare_loop.arg("--bare-loop").spawn().unwrap()).0.id()) / 3.0;
        ours +=
            load(display.open("--fresh -n 8").keys("v").shows("solved", true).process.0.id()) / 3.0;
    }
    println!(
        "idle 8 × 8: {:.0}% of a core, {:.2}× a bare loop ({:.0}%)",
        100.0 * ours,
        ours / bare,
        100.0 * bare
    );
}

fn memory_of(window: &Window, figure: &str) -> f64 {
    megabytes(window.process.0.id(), figure).unwrap()
}

/// Frames a second over about five seconds, and the time from a click to its picture.
fn report(name: &str, window: &Window) {
    let next_frame = || {
        let last = window.trace()["frame"].clone();
        (
            window.until(|trace| trace["frame"] != last).trace()["frame"].as_f64().unwrap(),
            Instant::now(),
        )
    };
    let (first, started) = next_frame();
    sleep(Duration::from_secs(5));
    let (last, ended) = next_frame();
    let (lag, _) =
        timed(|| window.press("Help").until(|trace| trace["buttons"]["Close"].is_array()));
    let rate = (last - first) / (ended - started).as_secs_f64();
    println!(
        "{rate:4.1} fps, click {:3.0} ms, peak {:3.0} MB  {name}",
        lag * 1000.0,
        memory_of(window, "VmHWM")
    );
}

pub fn frames() {
    let display = Display::start();
    for n in [8, 100, 1000] {
        report(
            &format!("{n} queens"),
            display.open(&format!("--fresh -n {n}")).keys("v").shows("solved", true),
        );
    }
    for args in ["--puzzle queens -n 32", "--puzzle diagonals -n 12"] {
        let full_speed = format!("w {}space", "Up ".repeat(9));
        report(
            &format!("full speed, {args}"),
            display.open(&format!("--fresh {args}")).keys(&full_speed),
        );
    }
    for args in ["--puzzle knights -n 12", "--puzzle knights -n 32", "--puzzle queen-cover -n 32"] {
        let window = display.open(&format!("--fresh {args}"));
        window.keys("w").press("Options").press("Games").keys("1 0 0 0 0 0 0 0 0 0 Return g");
        report(
            &format!("a billion games, {args}"),
            window.until(|trace| trace["step"].as_u64() > Some(0)),
        );
    }
}

/// Does `act` over and over for four seconds. Returns the main thread's CPU time in milliseconds,
/// the frames drawn, and the times that it was done.
fn main_thread_cost(window: &Window, act: &dyn Fn(usize)) -> (f64, f64, f64) {
    let pid = window.process.0.id();
    let sample = || {
        let last = window.trace()["frame"].clone();
        let frame = window.until(|trace| trace["frame"] != last).trace()["frame"].as_f64().unwrap();
        let stat = std::fs::read_to_string(format!("/proc/{pid}/task/{pid}/schedstat")).unwrap();
        (frame, stat.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e6)
    };
    let (first_frame, first_ms) = sample();
    let (started, mut changes) = (Instant::now(), 0);
    while started.elapsed().as_secs() < 4 {
        let last = window.trace()["frame"].clone();
        act(changes);
        window.until(|trace| trace["frame"] != last);
        changes += 1;
    }
    let (last_frame, last_ms) = sample();
    (last_ms - first_ms, last_frame - first_frame, changes as f64)
}

/// What a change adds to a frame, which software OpenGL makes costly whatever is drawn.
pub fn repaint() {
    const SIZE: [u32; 2] = [3840, 2160];
    let display = Display::of_size(SIZE);
    for args in ["-n 4", "-n 8", "-n 32", "--puzzle diagonals -n 5", "--puzzle knights"] {
        let window = display.open(&format!("--fresh {args}"));
        window.resize(SIZE).keys("w").until(|trace| trace["step"] == 0);
        let step = |index: usize| _ = window.keys(if index % 40 == 39 { "Home" } else { "Right" });
        let hover = |index: usize| {
            let [x, y, ..] = rect(&window.trace()["buttons"][["Help", "Faster"][index % 2]]);
            window.xdotool(&format!("mousemove --window WINDOW {} {}", x + 9.0, y + 9.0));
        };
        let mut rounds = [(); 3].map(|()| {
            let (idle_ms, idle_frames, _) = main_thread_cost(&window, &|_| {});
            let idle = idle_ms / idle_frames;
            let [step, hover] = [&step as &dyn Fn(usize), &hover].map(|act| {
                let (ms, frames, changes) = main_thread_cost(&window, act);
                (ms - idle * frames) / changes
            });
            [step, hover, idle]
        });
        let [step, hover, idle] = [0, 1, 2].map(|figure| {
            rounds.sort_by(|a, b| a[figure].total_cmp(&b[figure]));
            rounds[1][figure]
        });
        println!(
            "step {step:4.1} ms, hover {hover:4.1} ms, over an idle frame's {idle:4.1} ms  {args}"
        );
    }
}

/// From the key to the first step on screen, beside a Python that starts and does nothing.
pub fn step_through() {
    let display = Display::start();
    for (name, source) in [
        ("starter.py", include_str!("../../tests/submissions/starter.py")),
        ("pairs.py", include_str!("../../tests/submissions/pairs.py")),
    ] {
        std::fs::write(display.folder.path().join(name), source).unwrap();
        let window = display.open(&format!("--fresh {name}"));
        window.click(&[(0, 1), (1, 3), (2, 0), (3, 2)]).shows("solved", true);
        let python =
            display.command("python3").args(["-c", "import sys; print(sys.executable)"]).output();
        let python = String::from_utf8(python.unwrap().stdout).unwrap();
        let mut rounds = [(); 11].map(|()| {
            let (ready, _) = timed(|| window.keys("d").until(|trace| trace["code_line"].is_u64()));
            window.keys("d").shows("code_line", Value::Null);
            [ready, timed(|| display.run(python.trim(), "-c pass")).0]
        });
        rounds.sort_by(|a, b| a[0].total_cmp(&b[0]));
        let ([median, _], [worst, _]) = (rounds[5], rounds[10]);
        let start = rounds.iter().map(|round| round[1]).fold(f64::INFINITY, f64::min);
        println!(
            "{name}: ready in {median:.3} s, at worst {worst:.3} s; Python alone starts in {start:.3} s"
        );
    }
}

/// The window at full speed, against the same search with no window.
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

pub fn memory() {
    let display = Display::start();
    let window = display.open("--fresh --puzzle diagonals -n 5");
    window.keys("w").press("Raise target").settle();
    let before = memory_of(&window, "VmRSS");
    let is_done = |trace: &Value| trace["step"] == STEPS_FOR_17;
    window.press("Next solution").until(is_done);
    let (rewind, _) = timed(|| window.keys("Prior").until(|trace| !is_done(trace)));
    window.keys("Home").shows("step", 0).keys("End").until(is_done);
    let growth = memory_of(&window, "VmHWM") - before;
    println!("17 on 5 × 5 unpruned: a rewind in {:.0} ms, {growth:.1} MB more", rewind * 1000.0);
    drop(window);

    let window = display.open("--fresh -n 1000");
    window.keys("v").shows("solved", true);
    let started = Instant::now();
    let mut resizes = 0;
    while started.elapsed().as_secs() < 60 {
        window.resize([640 + resizes * 37 % 1281, 480 + resizes * 23 % 601]);
        resizes += 1;
    }
    println!(
        "1000 queens, {resizes} resizes up to 1920 × 1080 in a minute: peak {:.0} MB",
        memory_of(&window, "VmHWM")
    );
}

/// The length of the whole search, which tells that it has ended.
const STEPS_FOR_17: u64 = 233_949_692;
