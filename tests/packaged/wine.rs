//! Tests of the Windows program. Wine is not Windows, but it answers the same calls.

use std::time::Duration;
use std::{env, fs, thread};

use super::xvfb::{Display, Process, Window, rect};
use super::*;

/// Wine on a display of its own. The tests share one prefix, so they run one at a time.
struct Wine {
    display: Display,
}

impl Drop for Wine {
    fn drop(&mut self) {
        self.stop();
    }
}

impl Wine {
    /// Ends every program of the tests' own prefix.
    fn stop(&self) {
        _ = self.display.command("wineserver").arg("-k").output();
        _ = self.display.command("wineserver").arg("-w").output();
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = self.display.command("wine");
        command.arg(program.as_ref()).env("CHECKBOARD_PYTHON", on_drive_z(&python()));
        command
    }

    fn checkboard(&self, args: &str) -> (i32, String) {
        outcome(self.command(artefact(".exe")).args(args.split(' ')))
    }

    fn open(&self, args: &str) -> Window<'_> {
        self.display.follow(self.command(artefact(".exe")), args)
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.display.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Starts wine on a screen of this size and density.
    fn with_density(size: [u32; 2], dots_per_inch: u32) -> Self {
        assert!(env::var_os("WINEPREFIX").is_some(), "tests/run.sh --windows sets up a prefix");
        let wine = Self { display: Display::of_size(size) };
        let key =
            ["add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/f"];
        assert_succeeds(wine.command("reg").args(key).args(["/d", &dots_per_inch.to_string()]));
        wine.stop();
        wine
    }

    fn start() -> Self {
        Self::with_density([1920, 1080], 96)
    }
}

fn python() -> PathBuf {
    env::var_os("WINDOWS_PYTHON").expect("tests/run.sh --windows sets WINDOWS_PYTHON").into()
}

fn on_drive_z(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', "\\")
}

#[test]
fn commands_print_pipe_and_give_their_exit_codes() {
    let wine = Wine::start();
    let (status, text) = wine.checkboard("count queens -n 10 --json");
    assert_eq!(status, 0);
    assert_eq!(json(&text)["count"], "724");
    assert_eq!(wine.checkboard("solve queens -n 3").0, 1);
    assert_eq!(wine.checkboard("solve chess").0, 2);

    let exe = on_drive_z(&artefact(".exe"));
    wine.write("pipe.bat", &format!("@{exe} solve diagonals | {exe} check - --json\r\n"));
    let (status, text) = outcome(wine.command("cmd").args(["/c", "pipe.bat"]));
    assert_eq!(status, 0);
    assert_eq!(json(&text)["boards"][0]["pieces"], 16);
}

#[test]
fn a_class_is_graded_by_a_wildcard_with_a_windows_python() {
    let wine = Wine::start();
    let uses_home = "from pathlib import Path\nHOME = Path.home()\n";
    wine.write("class/a é.py", &format!("{uses_home}{STARTER}"));
    wine.write("class/b.py", &STARTER.replace("(1, -1), ", ""));
    wine.write("class/c.py", "def check_board(board):\r\n    while True: pass\r\n");
    let (status, text) = wine.checkboard(r"grade class\*.py --json");
    assert_eq!(status, 1, "{text}");
    for (row, verdict) in ["pass", "fail", "timeout"].into_iter().enumerate() {
        assert_eq!(json(&text)["submissions"][row]["verdict"], verdict, "{text}");
    }
    let (_, text) = wine.checkboard(r"grade class\c.py --timeout 1");
    assert!(!text.contains("bubblewrap"));
}

/// A Python script that drops the file in its argument on the window, as Explorer would.
const DROP: &str = "
import ctypes as c, struct, sys
user, kernel, pid = c.windll.user32, c.windll.kernel32, c.c_ulong()
window = user.FindWindowW('MINIQUADAPP', None)
user.GetWindowThreadProcessId(window, c.byref(pid))
data = struct.pack('5i', 20, 0, 0, 0, 1) + (sys.argv[1] + 2 * chr(0)).encode('utf-16-le')
process = kernel.OpenProcess(0x1F0FFF, False, pid)
kernel.VirtualAllocEx.restype = c.c_void_p
drop = c.c_void_p(kernel.VirtualAllocEx(process, None, len(data), 0x3000, 4))
kernel.WriteProcessMemory(process, drop, data, len(data), None)
user.PostMessageW(window, 0x233, drop, 0)
";

#[test]
fn the_assignment_from_a_dropped_file_to_a_zip_that_passes() {
    let wine = Wine::start();
    wine.write("work/mine.py", STARTER);
    wine.write("drop.py", DROP);
    let drop_on_it = |name: &str| {
        let path = on_drive_z(&wine.display.folder.path().join(name));
        assert_eq!(outcome(wine.command(python()).args(["drop.py", &path])), (0, String::new()));
    };
    let window = wine.open("--fresh --out saved");
    drop_on_it("work");
    window.says("it is a folder");
    for _ in 0..2 {
        drop_on_it("work/mine.py");
        window.shows("checker", "mine.py").press("Close file").shows("checker", Value::Null);
    }
    drop_on_it("work/mine.py");
    window.shows("checker", "mine.py").click(&FOUR_SAFE).press("Screenshot").says("queens.png");
    window.press("Step through").shows("code_line", 24).press("Back to playing");
    window.shows("code_line", Value::Null).click(&[(0, 0)]).press("Screenshot").says("the-end.png");
    if let Some(folder) = env::var_os("CAPTURES") {
        window.capture(&Path::new(&folder).join("wine.png"));
    }
    window.press("Save zip").says(".zip");
    assert_eq!(wine.checkboard("grade saved").0, 0);
}

#[test]
fn the_window_fits_a_small_screen_and_grows_on_a_dense_one() {
    let wine = Wine::with_density([1366, 768], 96);
    let fits = |trace: &Value| trace["window_px"][1].as_u64() < Some(768);
    wine.open("--fresh").until(|trace| trace["window_px"][0] == 1280 && fits(trace));
    drop(wine);
    let wine = Wine::with_density([3000, 2000], 192);
    let window = wine.open("--fresh");
    window.shows("window_px", [2560, 1600]).click(&FOUR_SAFE).shows("solved", true);
}

#[test]
fn full_screen_gives_the_size_back() {
    let wine = Wine::start();
    let window = wine.open("--fresh");
    window.shows("window_px", [1280, 800]).keys("F11").shows("window_px", [1920, 1080]);
    window.xdotool("windowfocus --sync WINDOW").keys("F11").shows("window_px", [1280, 800]);
}

#[test]
fn undo_and_redo_follow_the_letters_on_any_keyboard() {
    for layout in ["de", "fr"] {
        let wine = Wine::start();
        wine.display.run("setxkbmap", layout);
        let window = wine.open("--fresh");
        window.click(&FOUR_SAFE).shows("pieces", 4).keys("ctrl+z ctrl+z").shows("pieces", 2);
        window.keys("ctrl+y").shows("pieces", 3);
    }
}

#[test]
fn a_drag_ends_with_a_release_outside_the_window() {
    let wine = Wine::start();
    let window = wine.open("--fresh -n 100");
    let corner = || rect(&window.settle().trace()["board_px"])[0];
    window.keys("i i i").xdotool("mousemove --window WINDOW 300 300 mousedown 1");
    let before =
        window.until(|trace| rect(&trace["board_px"])[0] < 0.0).trace()["board_px"].clone();
    window.xdotool("mousemove --window WINDOW 320 300").until(|trace| trace["board_px"] != before);
    window.xdotool("mousemove 5 500 sleep 0.3 mouseup 1");
    let released = corner();
    window.xdotool("mousemove --window WINDOW 600 300");
    assert_eq!(corner(), released);
}

#[test]
fn a_double_click_leaves_no_console() {
    let wine = Wine::start();
    let count_windows = |class| {
        let mut search = wine.display.command("xdotool");
        let (_, ids) = outcome(search.args(["search", "--onlyvisible", "--class", class]));
        ids.lines().count()
    };
    let has_one_window_within = |class, seconds: usize| {
        (0..10 * seconds).any(|_| {
            thread::sleep(Duration::from_millis(100));
            count_windows(class) == 1
        })
    };
    // `start` gives a program a console of its own, as Explorer does. One that keeps it shows it.
    let start = |program: &str| {
        let mut command = wine.command("start");
        Process(command.args(["/wait", program]).stdin(Stdio::null()).spawn().unwrap())
    };
    // Now and then wine shows no console even for its own shell, and has to start again.
    let try_to_open_console = || {
        wine.stop();
        let shell = start("cmd");
        has_one_window_within("conhost", 15).then_some(shell)
    };
    let _shell = (0..4).find_map(|_| try_to_open_console()).expect("wine never shows a console");
    let _program = start(&on_drive_z(&artefact(".exe")));
    assert!(has_one_window_within("checkboard", 60), "the window never opens");
    assert!(has_one_window_within("conhost", 60), "its console stays");
}

#[test]
fn the_program_carries_its_icon() {
    let program = fs::read(artefact(".exe")).unwrap();
    let icon = include_bytes!("../../packaging/icon.ico");
    let last_picture = &icon[icon.len() - 1000..];
    assert!(program.windows(1000).any(|bytes| bytes == last_picture));
}

#[test]
fn pip_installs_the_windows_wheel() {
    let wine = Wine::start();
    assert_eq!(outcome(wine.command(python()).args(["-m", "venv", "fresh"])), (0, String::new()));
    let mut pip = wine.command("fresh/Scripts/python.exe");
    pip.args(["-m", "pip", "install", "--no-index"]);
    assert_succeeds(pip.arg(on_drive_z(&artefact("win_amd64.whl"))));
    let (_, text) =
        outcome(wine.command("fresh/Scripts/checkboard.exe").args(["count", "queens", "--json"]));
    assert_eq!(json(&text)["count"], "92");
}
