//! A tour of every scene in the real window. `tests/run.sh --screenshots` keeps its captures.

use std::path::PathBuf;
use std::{env, fs};

use super::xvfb::{Display, Window};
use super::*;

#[test]
#[ignore = "needs Xvfb; tests/run.sh runs it"]
fn every_scene_is_captured() {
    let display = Display::start();
    let folder = env::var_os("SCREENSHOTS").map_or(display.folder.path().into(), PathBuf::from);

    let window = display.open("--fresh");
    tour_queens(&window, &folder);
    tour_diagonals(&window, &folder);
    tour_covers(&window, &folder);
    drop(window);
    tour_lesson(&display, &folder);
    tour_students_file(&display, &folder);
    tour_own_search(&display, &folder);
    tour_classic(&display, &folder);
}

fn capture(window: &Window, folder: &Path, name: &str) {
    let path = window.settle().capture(&folder.join(format!("{name}.png")));
    let is_vivid = |[red, _, blue]: [u8; 3]| red.abs_diff(blue) > 100;
    assert!(Image::open(&path).count(is_vivid) > 500, "{name} shows no pieces");
}

fn tour_queens(window: &Window, folder: &Path) {
    window.click(&[(0, 1), (1, 3), (2, 0), (3, 2)]).shows("solved", true);
    capture(window, folder, "queens-4x4-four-safe-queens");
    window.click(&[(3, 2), (3, 1)]).shows("the_end", true);
    capture(window, folder, "queens-4x4-the-end");

    window.keys("n 6 Return").shows("n", 6);
    window.click(&[(0, 1), (1, 3), (2, 5), (4, 0)]).shows("the_end", true);
    capture(window, folder, "queens");
    window.keys("ctrl+z a l").press("Solutions left").press("Hint");
    capture(window, folder, "queens-switches");

    window.keys("a w n 4 Return j 2 9 Return").shows("step", 29);
    capture(window, folder, "queens-watch");
    window.keys("n 8 Return x").press("Costs").settle();
    capture(window, folder, "queens-costs");
}

fn tour_diagonals(window: &Window, folder: &Path) {
    window.keys("2 n 5 Return v").shows("solved", true);
    capture(window, folder, "diagonals");
    window.keys("w p j 3 6 7 0 8 8 Return").shows("step", 367_088);
    capture(window, folder, "diagonals-watch");
}

fn tour_covers(window: &Window, folder: &Path) {
    let let_games_run = || window.settle().settle().settle();

    window.keys("3 v").shows("solved", true).click(&[(0, 0), (2, 2), (3, 3)]);
    capture(window, folder, "knights");
    window.keys("w g").until(|trace| trace["buttons"]["Bar 19"].is_array());
    let_games_run();
    capture(window, folder, "knights-watch");

    window.keys("4").press("Most").press("Solve").shows("pieces", 11);
    capture(window, folder, "queen-cover");
    window.keys("w").press("Options").press("After picks").press("Published row").press("Close");
    window.press("Play games");
    let_games_run();
    window.press("Bar 5").keys("space").keys("End").shows("pieces", 5);
    capture(window, folder, "queen-cover-watch");
}

fn tour_lesson(display: &Display, folder: &Path) {
    let window = display.open("--fresh --lesson backtracking");
    window.press("Dark theme").keys("F5 Next Next Next").shows("stop", [4, 15]);
    capture(&window, folder, "lesson");
}

fn tour_students_file(display: &Display, folder: &Path) {
    // The student's file is still far from an answer.
    let buggy = include_str!("../submissions/four_bugs.txt")
        .replace("(board)\n    queens", "(board):\n    queens")
        .replace("N + 1", "N")
        .replace("range(i, ", "range(i + 1, ");
    fs::write(display.folder.path().join("n_queens_sa.py"), buggy).unwrap();

    let window = display.open("--fresh n_queens_sa.py");
    window.keys("t").shows("pieces", 2);
    capture(&window, folder, "checker");
    window.keys("d").shows("code_line", 17).keys(&"Right ".repeat(20));
    capture(&window, folder, "step-through");
}

fn tour_own_search(display: &Display, folder: &Path) {
    // The student has only begun, and tests nothing yet.
    let first_try = "if index < N * N:
        for value in (1, 2):
            cells[index] = value
            extend(index + 1)";
    let starter = run("starter diagonals", "").stdout;
    let source = starter.replace("pass  # Put your code in place of this line.", first_try);
    fs::write(display.folder.path().join("diagonals.py"), source).unwrap();

    let window = display.open("--fresh diagonals.py");
    window.until(|trace| trace["buttons"]["Go to the call"].is_array()).press("Go to the call");
    window.shows("rows", serde_json::json!([r"\\\", r"\\.", "..."])).shows("code_line", 14);
    capture(&window, folder, "own-search");
}

fn tour_classic(display: &Display, folder: &Path) {
    let window = display.open("--fresh --classic");
    window.click(&[(0, 1), (2, 3), (3, 0)]).shows("the_end", true);
    capture(&window, folder, "classic");
}
