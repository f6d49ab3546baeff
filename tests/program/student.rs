//! Tests that act as a beginner at the real window, with the real dialog.

use std::fs;

use super::xvfb::{Display, Window};
use super::*;

const FOUR_BUGS: &str = include_str!("../submissions/four_bugs.txt");

/// Types `path` into zenity's dialog, and tries again if the dialog was not listening yet.
fn choose_in_dialog(display: &Display, window: &Window, path: &Path) {
    let dialog = display.run("xdotool", "search --sync --onlyvisible --class zenity");
    let dialog = dialog.lines().last().unwrap();
    for _ in 0..20 {
        let xdotool = |args: &[&str]| _ = display.command("xdotool").args(args).output();
        xdotool(&["windowfocus", dialog, "sleep", "0.5", "key", "ctrl+l", "ctrl+a"]);
        xdotool(&["type", path.to_str().unwrap()]);
        xdotool(&["sleep", "0.5", "key", "Return"]);
        if !window.settle().trace()["checker"].is_null() {
            break;
        }
    }
    window.xdotool("windowfocus --sync WINDOW");
}

#[test]
#[ignore = "needs Xvfb and zenity; tests/run.sh runs it"]
fn from_the_dialog_through_four_bugs_to_the_zip() {
    let display = Display::start();
    let path = display.folder.path().join("queens.py");
    let mut source = FOUR_BUGS.to_owned();
    fs::write(&path, &source).unwrap();
    let mut mend = |old: &str, new: &str| {
        source = source.replace(old, new);
        fs::write(&path, &source).unwrap();
    };
    let window = display.open("");
    choose_in_dialog(&display, window.press("Open your Python file"), &path);
    window.shows("checker", "queens.py").shows("printed", "");

    mend("def check_board(board)\n", "def check_board(board):\n");
    window.until(|trace| trace["printed"].as_str().is_some_and(|text| text.ends_with("0 4\n")));
    window.press("Step through").shows("code_line", 17).press("Jump to the return");
    window.shows("code_line", 11).press("Back to playing").shows("code_line", Value::Null);

    mend("range(N + 1)", "range(N)");
    window
        .shows("return_line", 24)
        .press("Test my checker")
        .shows("pieces", 1)
        .shows("return_line", 23);
    mend("range(i, ", "range(i + 1, ");
    window
        .shows("return_line", 24)
        .press("Test my checker")
        .shows("pieces", 2)
        .shows("the_end", false);
    mend("r2 - c2:", "r2 - c2 or r1 + c1 == r2 + c2:");

    window.shows("the_end", true).press("Restart").click(&[(0, 1), (1, 3), (2, 0), (3, 2)]);
    window.press("Screenshot").says("four-safe-queens.png").click(&[(0, 0)]);
    window.press("Screenshot").says("the-end.png").press("Save zip").says(".zip");
    assert_eq!(run_in(display.folder.path(), "grade screenshots", "").status, 0);
    drop(window);

    let window = display.open("");
    window.shows("checker", Value::Null).press("Reopen").shows("checker", "queens.py");
    drop(window);
    display.open("screenshots/n-queens-hand-in.zip").shows("checker", "queens.py");
}

#[test]
#[ignore = "needs Xvfb; tests/run.sh runs it"]
fn a_double_click_saves_in_plain_view_and_says_what_to_do_without_a_dialog() {
    let display = Display::start();
    let home = display.folder.path();
    let documents = home.join("Documents");
    let hidden = home.join(".cache");
    let programs = home.join("bin");
    for folder in [&documents, &hidden, &programs] {
        fs::create_dir(folder).unwrap();
    }
    // The only program that it can find is a file manager, which notes what it is asked to show.
    std::os::unix::fs::symlink("/usr/bin/touch", programs.join("xdg-open")).unwrap();
    let window = display.open_with("--fresh", |command| {
        command
            .current_dir(&hidden)
            .env("HOME", home)
            .env_remove("XDG_CONFIG_HOME")
            .env("PATH", &programs);
    });
    window.keys("ctrl+o").says("checkboard n_queens_sa.py");
    window.keys("s").says("in the folder “Checkboard”, inside “Documents”");
    let saved = documents.join("Checkboard");
    assert!(saved.join("queens-4x4.png").exists());
    assert_eq!(fs::read_dir(&hidden).unwrap().count(), 0);

    let touched = || fs::metadata(&saved).unwrap().modified().unwrap();
    let before = touched();
    window.settle().press("Open folder").until(|_| touched() != before);
}
