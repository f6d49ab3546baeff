//! Tests of `checkboard watch`, and of lessons from the command line.

use std::fs;

use super::*;

#[test]
fn the_counts_are_those_of_the_whole_search() {
    for (flags, method, tries, first) in [
        ("", "backtracking", 15_720, 876),
        ("--method permutations", "permutations", 40_320, 2843),
        ("--method brute-force", "brute-force", 16_777_216, 1_299_852),
    ] {
        let report = run(&format!("watch queens {flags} --json"), "").json();
        assert_eq!(report["n"], 8);
        assert_eq!(report["method"], method);
        assert_eq!(report["tries"], tries);
        assert_eq!(report["tries_to_first"], first);
        assert_eq!(report["solutions"], 92);
    }
    let cornered = run("watch queens --from - --json", "Q...\n....\n....\n....").json();
    assert_eq!(cornered["solutions"], 0);
    assert_eq!(cornered["tries_to_first"], Value::Null);
    assert_eq!(run("watch diagonals --pruning --json", "").json()["solutions"], 2);
    assert_eq!(run("watch knights --game 463 --json", "").json()["pieces"], 26);
    assert!(run("watch queens -n 4", "").stdout.contains("tries 60 squares in 75 steps"));
    assert_eq!(run("watch queens -n 4 --steps 70..", "").stdout.lines().count(), 6);
}

#[test]
fn it_draws_a_step_a_tree_the_costs_and_a_film() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |args: &str, name: &str| {
        let run = run_in(folder.path(), &format!("watch {args} -o {name}"), "");
        assert_eq!(run.status, 0, "{}", run.stderr);
        fs::read(folder.path().join(name)).unwrap()
    };
    for (steps, has_conflict) in [("1", false), ("0..2", true)] {
        draw(&format!("queens -n 4 --steps {steps}"), "step.png");
        assert_eq!(Image::open(&folder.path().join("step.png")).count(is_red) > 0, has_conflict);
    }
    for (args, words) in
        [("queens -n 4 --pane tree", "dead end"), ("queens -n 6 --pane costs", "720 boards")]
    {
        let svg = String::from_utf8(draw(args, "pane.svg")).unwrap();
        assert!(svg_has_text(&svg, words));
    }
    for (args, frames) in [
        ("queens -n 4", 31),
        ("queens -n 30 --steps 5..9 --pane tree --json", 5),
        ("knights -n 4", 17),
    ] {
        let film = draw(args, "run.gif");
        let decoder = gif::Decoder::new(film.as_slice()).unwrap();
        assert_eq!(decoder.into_iter().count(), frames);
    }
}

#[test]
fn what_is_huge_or_makes_no_sense_is_refused() {
    for (args, cause) in [
        ("queens -n 16", "too large to follow"),
        ("queens -n 20 --method brute-force --json", "too large to follow"),
        ("diagonals -n 7 --json", "too large to follow"),
        ("queens -n 33", "up to 32 × 32"),
        ("queens --steps 0..5000 -o a.gif", "more than 1,000 steps"),
        ("queens -n 32 -o a.png", "choose some with --steps"),
        ("queens -n 32 --steps 99999999999 -o a.png", "reaches no further"),
        ("queens -n 4 --steps 76 -o a.png", "the last is 75"),
        ("queens --steps 9..3", "two in order"),
        ("queens -o a.jpg", ".png, .svg or .gif"),
        ("diagonals --method brute-force", "--method does not apply"),
        ("knights --pane tree -o a.svg", "--pane does not apply"),
    ] {
        run(&format!("watch {args}"), "").is_refused_with(cause);
    }
}

#[test]
fn a_lesson_with_a_mistake_opens_no_window() {
    run("--lesson rooks", "")
        .is_refused_with("--lesson takes queens, backtracking, walk or a file");
    for args in ["--lesson -", "-"] {
        run(args, "checkboard lesson: 1\nstop: A\nsize: big\n")
            .is_refused_with("line 3: “size” cannot be “big”");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Xvfb; tests/run.sh runs it"]
fn a_clicker_gives_a_lesson_in_the_real_window() {
    let display = super::xvfb::Display::start();
    let window = display.open("--fresh --lesson backtracking --present");
    let stops = window.resize([1024, 768]).trace()["stop"][1].as_u64().unwrap();
    for stop in 2..=stops {
        window.keys("Next").shows("stop", [stop, stops]);
    }
    window.keys("period").shows("blank", true);
    let screen = window.capture(&display.folder.path().join("blank.png"));
    assert_eq!(Image::open(&screen).count(|pixel| pixel != [0; 3]), 0);
    window.keys("b Prior").shows("stop", [stops - 1, stops]).shows("solved", true);
    window.keys("F5").press("Leave lesson").shows("stop", Value::Null).shows("n", 4);
}
