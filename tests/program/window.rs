//! Tests of the real window under Xvfb, which are judged on its pixels and its trace.

use std::fs;

use super::xvfb::{Display, Process, Window, rect};
use super::*;

const FOUR_SAFE: [(u32, u32); 4] = [(0, 1), (1, 3), (2, 0), (3, 2)];
const FOUR_SAFE_ROWS: [&str; 4] = [".Q..", "...Q", "Q...", "..Q."];

fn capture(window: &Window) -> Image {
    let folder = tempfile::tempdir().unwrap();
    Image::open(&window.capture(&folder.path().join("capture.png")))
}

fn dark_pixels(image: &Image) -> usize {
    image.count(|pixel| pixel.iter().all(|&channel| channel < 60))
}

#[test]
#[ignore = "needs Xvfb; tests/run.sh runs it"]
fn the_assignment_from_click_to_a_zip_that_passes() {
    let display = Display::start();
    let path = |name: &str| display.folder.path().join(name);
    fs::write(path("my.py"), include_str!("../submissions/starter.py")).unwrap();
    let window = display.open("--checker my.py");
    let safe = capture(window.click(&FOUR_SAFE).shows("solved", true).settle());
    for row in 0..4 {
        for col in 0..4 {
            let on_disc = window.pixel(f64::from(row) + 0.21, f64::from(col) + 0.5);
            let [red, green, _] = safe.at(on_disc);
            assert_eq!(red < 60 && green > 100, FOUR_SAFE.contains(&(row, col)));
        }
    }
    window.keys("s").says("four-safe-queens.png");
    // The hand-in's picture has the same four discs, on a board that is larger than the window's.
    let handed_in = Image::open(&path("screenshots/queens-4x4-four-safe-queens.png"));
    let is_green = |[red, green, blue]: [u8; 3]| red < 60 && green > 100 && blue < 100;
    assert!(handed_in.count(is_green) > safe.count(is_green));

    let ended = capture(window.click(&[(0, 0)]).shows("the_end", true));
    assert!(dark_pixels(&ended) > dark_pixels(&safe) + 10_000);
    window.click(&[(3, 3)]).says("game is over").shows("pieces", 5);
    window
        .press("Screenshot")
        .says("the-end.png")
        .press("Save zip")
        .says("not been tested")
        .says(".zip");
    let graded = run_in(display.folder.path(), "grade screenshots --json", "");
    assert_eq!(graded.status, 0);
    assert_eq!(graded.json()["submissions"][0]["zip"]["complete"], true);
}

#[test]
#[ignore = "needs Xvfb; tests/run.sh runs it"]
fn no_click_is_lost_at_two_frames_a_second() {
    let display = Display::start();
    let window = display.open("--fps 2");
    let [x, y, w, h] = rect(&window.trace()["board_px"]);
    let last = [x + w - 1.0, y + h - 1.0];
    window
        .click_pixels([last, [x + w, y + h], [x - 1.0, y]])
        .shows("rows", ["....", "....", "....", "...Q"]);
    window.click_pixels([last]).click(&FOUR_SAFE).shows("rows", FOUR_SAFE_ROWS);
    assert_eq!(window.trace()["checks"], window.trace()["frame"]);
}

#[test]
#[ignore = "needs Xvfb; tests/run.sh runs it"]
fn the_classic_look_is_the_starters() {
    let display = Display::start();
    let window = display.open("--classic -n 7");
    let before = capture(window.click_pixels([[499.0, 499.0]]).shows("pieces", 1));
    assert_eq!(before.size, [500, 500]);
    let at = |row, col| before.at(window.pixel(row, col));
    assert_eq!(at(0.5, 0.5), [255; 3]);
    assert_eq!(at(0.5, 1.5), [128; 3]);
    assert_eq!(at(6.5, 6.5), [230, 0, 0]);
    assert_eq!(at(6.5, 6.7), [255; 3]);
    let after = capture(window.click(&[(0, 0)]).shows("the_end", true));
    assert!(dark_pixels(&after) > dark_pixels(&before) + 800);

    window.keys("s").says("Saved");
    let saved = Image::open(&display.folder.path().join("screenshots/queens-7x7.png"));
    assert!(saved.rgb.starts_with(&after.rgb));
    assert!(dark_pixels(&saved) > dark_pixels(&after) + 100);
}

#[test]
#[ignore = "needs Xvfb; tests/run.sh runs it"]
fn at_twice_the_density_every_pixel_is_painted_and_clicks_land() {
    let display = Display::start();
    let dense =
        ["-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192"];
    assert!(display.command("xprop").args(dense).status().unwrap().success());
    let window = display.open("");
    window
        .shows("window_px", [2560, 1600])
        .resize([1283, 961])
        .click(&FOUR_SAFE[..3])
        .shows("rows", [".Q..", "...Q", "Q...", "...."]);
    let shown = capture(window.settle());
    let [x, y] = window.pixel(0.5, 3.0);
    assert_eq!(shown.at([x - 1.0, y]), shown.at([x - 9.0, y]));
    assert_eq!(shown.at([x, y]), shown.at([x + 9.0, y]));
    window.keys("s").says("Saved");
    let saved = display.folder.path().join("screenshots/queens-4x4.png");
    assert!(Image::open(&saved) == shown);
}

#[test]
#[ignore = "needs Xvfb; tests/run.sh runs it"]
fn the_keyboard_and_the_clipboard_work() {
    let display = Display::start();
    let window = display.open("");
    window.resize([640, 480]).keys("Right space Down Right Right space").shows("pieces", 2);
    window.keys("ctrl+z").shows("pieces", 1).keys("ctrl+y ctrl+c").says("Copied");
    let clipboard = || display.run("xclip", "-o -selection clipboard");
    assert!(
        clipboard().starts_with("[[False, True, False, False],\n [False, False, False, True],")
    );

    fs::write(display.folder.path().join("board"), "1Q2/3Q/Q3/2Q1").unwrap();
    let mut xclip = display.command("xclip");
    xclip.args(["-quiet", "-selection", "clipboard", "board"]).stderr(Stdio::null());
    let _owner = Process(xclip.spawn().unwrap());
    while !clipboard().starts_with("1Q2") {}
    window
        .keys("ctrl+v")
        .shows("rows", FOUR_SAFE_ROWS)
        .keys("question")
        .until(|trace| trace["buttons"]["Close"].is_array());
    window.keys("Escape 2 w Right Right").shows("puzzle", "diagonals").shows("step", 2);
}

#[test]
#[ignore = "needs Xvfb; tests/run.sh runs it"]
fn a_board_and_its_history_survive_kill_9() {
    let display = Display::start();
    let state = || {
        fs::read_to_string(display.folder.path().join("checkboard/state.json")).unwrap_or_default()
    };
    let mut window = display.open("");
    window.click(&FOUR_SAFE).until(|_| state().contains(r#"[3,2,"Q"]"#));
    window.process.0.kill().unwrap();
    drop(window);

    let before = state();
    display.open("--fresh").shows("pieces", 0).click(&[(0, 0)]).shows("pieces", 1);
    assert_eq!(state(), before);
    let mut window = display.open("-n 9");
    window
        .shows("n", 9)
        .press("Undo")
        .shows("rows", FOUR_SAFE_ROWS)
        .press("Undo")
        .shows("pieces", 3);
    assert_eq!(window.process.end(), Some(0));
}

#[test]
#[ignore = "needs the window's libraries; tests/run.sh runs it"]
fn a_dead_display_or_a_broken_library_is_one_clear_line() {
    let display = Display::start();
    let folder = display.folder.path();
    let no_server = folder.join("no-server");
    finish(command(folder, "").env("WAYLAND_DISPLAY", &no_server), "")
        .is_refused_with("no display");
    // The server is there, but has no such screen.
    finish(command(folder, "").env("DISPLAY", format!("{}.9", display.name)), "")
        .is_refused_with("does not answer");

    for (library, cause) in [("libXi", "libXi.so"), ("libGL", "OpenGL")] {
        // Empty files of the libraries' names hide the real ones.
        let broken = tempfile::tempdir().unwrap();
        for name in [library, "libEGL"] {
            for version in ["", ".0", ".1", ".6"] {
                fs::write(broken.path().join(format!("{name}.so{version}")), "").unwrap();
            }
        }
        let mut checkboard = command(folder, "");
        checkboard.env("DISPLAY", &display.name).env("LD_LIBRARY_PATH", broken.path());
        finish(&mut checkboard, "").is_refused_with(cause);
    }
}

#[test]
#[ignore = "needs Xvfb; tests/run.sh runs it"]
fn the_assignment_begins_with_a_starter_that_is_followed() {
    let display = Display::start();
    let window = display.open("--fresh --assignment --out work");
    window.press("Start a new file").shows("checker", "n_queens_sa.py").shows("return_line", 9);
    let code = "def check_board(board):\n    return False\n";
    fs::write(display.folder.path().join("work/n_queens_sa.py"), code).unwrap();
    window.shows("the_end", true).keys("2 w F5 Escape").click(&[(0, 0)]).shows("pieces", 1);
    window.shows("puzzle", "queens").shows("presenting", false);
}
