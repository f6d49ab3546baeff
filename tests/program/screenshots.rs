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
    let capture = |window: &Window, name: &str| {
        let image = Image::open(&window.settle().capture(&folder.join(format!("{name}.png"))));
        let is_vivid = |[r, _, b]: [u8; 3]| r.abs_diff(b) > 100;
        assert!(image.count(is_vivid) > 500, "{name} shows no pieces");
    };

    let window = display.open("--fresh");
    capture(
        window.click(&[(0, 1), (1, 3), (2, 0), (3, 2)]).shows("solved", true),
        "queens-4x4-four-safe-queens",
    );
    capture(window.click(&[(3, 2), (3, 1)]).shows("the_end", true), "queens-4x4-the-end");
    window.keys("n 6 Return").shows("n", 6).click(&[(0, 1), (1, 3), (2, 5), (4, 0)]);
    capture(window.shows("the_end", true), "queens");
    capture(window.keys("ctrl+z a l").press("Solutions left").press("Hint"), "queens-switches");
    capture(window.keys("a w n 4 Return j 2 9 Return").shows("step", 29), "queens-watch");
    capture(window.keys("n 8 Return x").press("Costs").settle(), "queens-costs");

    capture(window.keys("2 n 5 Return v").shows("solved", true), "diagonals");
    capture(window.keys("w p j 3 6 7 0 8 8 Return").shows("step", 367_088), "diagonals-watch");

    window.keys("3 v").shows("solved", true).click(&[(0, 0), (2, 2), (3, 3)]);
    capture(&window, "knights");
    window
        .keys("w g")
        .until(|trace| trace["buttons"]["Bar 19"].is_array())
        .settle()
        .settle()
        .settle();
    capture(&window, "knights-watch");

    capture(window.keys("4").press("Most").press("Solve").shows("pieces", 11), "queen-cover");
    window.keys("w").press("Options").press("After picks").press("Published row").press("Close");
    window.press("Play games").settle().settle().settle().press("Bar 5").keys("space");
    capture(window.keys("End").shows("pieces", 5), "queen-cover-watch");
    drop(window);
    let window = display.open("--fresh --lesson backtracking");
    capture(window.press("Dark theme").keys("F5 Next Next Next").shows("stop", [4, 14]), "lesson");
    drop(window);

    // A student's file that is still far from an answer.
    let buggy = include_str!("../submissions/four_bugs.txt")
        .replace("(board)\n    queens", "(board):\n    queens");
    let buggy = buggy.replace("N + 1", "N").replace("range(i, ", "range(i + 1, ");
    fs::write(display.folder.path().join("n_queens_sa.py"), buggy).unwrap();
    let window = display.open("--fresh n_queens_sa.py");
    capture(window.keys("t").shows("pieces", 2), "checker");
    capture(window.keys("d").shows("code_line", 17).keys(&"Right ".repeat(20)), "step-through");
    drop(window);
    capture(
        display.open("--fresh --classic").click(&[(0, 1), (2, 3), (3, 0)]).shows("the_end", true),
        "classic",
    );
}
