//! Tests of `check`, `solve`, `count`, `walk` and `render`, and of what all commands share.

use std::fs;

use serde_json::json;

use super::*;

const SOLVED: &str = ".Q..\n...Q\nQ...\n..Q.\n";
const ATTACKED: &str = "Q...\n....\n..Q.\n....\n";

#[test]
fn a_solvers_repeated_and_missing_solutions_are_counted() {
    let text = "2 4 6 1 3 5\n3 6 2 5 1 4\n2 4 6 1 3 5\n1 1 6 1 3 5\n";
    let answer = run("check - --json", text).json();
    let table = run("check -", text).stdout;
    assert_eq!(answer["distinct"], 3);
    assert_eq!(
        answer["solutions"],
        json!([{"puzzle": "queens", "n": 6, "different": 2, "count": "4"}])
    );
    assert!(table.contains("The first repeat is on line 3, of the board on line 1."), "{table}");
    assert!(table.contains("2 different solutions of the 4 on 6 × 6.\n"), "{table}");
    assert_eq!(answer["boards"][3]["conflicts"][0], "(1, 1) and (2, 1) share a column: 1 = 1");
    assert!(answer["boards"][3]["notes"][0].as_str().unwrap().contains("--base"));
}

#[test]
fn a_cover_that_is_valid_only_under_the_other_rule_says_so() {
    let notes =
        |args, row: &str| run(args, &row.repeat(4)).json()["boards"][0]["notes"].to_string();
    assert!(notes("check - --json", "..N.\n").contains("--cover empty"));
    assert_eq!(notes("check - --json --cover all", "..N.\n"), "[]");
    assert_eq!(notes("check - --json", "N...\n"), "[]");
}

#[test]
fn check_judges_and_sets_the_exit_status() {
    let lists = "[[False, True, False, False], [False, False, False, True], \
                 [True, False, False, False], [False, False, True, False]]";
    let solved = run("check - --json", lists);
    let expected = json!({
        "puzzle": "queens",
        "n": 4,
        "rows": [".Q..", "...Q", "Q...", "..Q."],
        "pieces": 4,
        "valid": true,
        "solved": true,
        "read_as": "a Python list of lists",
        "notes": [],
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&solved.json()["boards"][0][key], value);
    }
    assert_eq!(solved.status, 0);

    let both = run("check -", &format!("{SOLVED}\n{ATTACKED}"));
    assert_eq!(both.status, 1);
    assert!(both.stdout.contains("(0, 0) and (2, 2) share a falling diagonal: 0 − 0 = 2 − 2"));
    assert!(both.stdout.ends_with("2 boards: 1 valid (1 solved), 1 invalid, 0 damaged.\n"));
}

#[test]
fn check_reports_a_damaged_board_beside_the_good_ones() {
    let mixed = run("check - --json", &format!("{SOLVED}\n.Q..\n...Q\nQ..\n..Q.\n\n{SOLVED}"));
    mixed.is_refused_with("line 8");
    assert_eq!(mixed.json()["boards"].as_array().unwrap().len(), 2);
    assert_eq!(mixed.json()["errors"][0]["line"], 8);
}

#[test]
fn what_solve_prints_is_read_back_by_check_as_solved() {
    for (problem, pieces) in [
        ("queens", 8),
        ("queens -n 200", 200),
        ("diagonals", 16),
        ("knights", 14),
        ("knights --cover empty", 12),
        ("knights --goal most", 32),
        ("queen-cover", 5),
        ("queen-cover -n 6 --goal most --cover all", 8),
    ] {
        let answer = run(&format!("solve {problem} --json"), "");
        assert_eq!(answer.json()["pieces"], pieces);
        assert_eq!(answer.json()["proved"], true);
        for text in [answer.stdout, run(&format!("solve {problem}"), "").stdout] {
            let checked = run(&format!("check - --json --puzzle {problem}"), &text);
            assert_eq!(checked.status, 0, "{text}");
            assert_eq!(checked.json()["boards"][0]["solved"], true, "{text}");
        }
    }
}

#[test]
fn solve_points_to_the_other_rule_for_knights_unless_a_rule_is_chosen() {
    assert!(run("solve knights", "").stdout.contains("pass --cover empty"));
    for command in ["knights --cover empty", "knights --cover all", "knights --json", "queen-cover"]
    {
        assert!(!run(&format!("solve {command}"), "").stdout.contains("Note:"), "{command}");
    }
}

#[test]
fn solve_tells_impossible_from_unproved() {
    let none = run("solve queens --from - --json", "Q...\n....\n....\n....");
    assert_eq!(none.status, 1);
    assert_eq!(none.json(), json!({"n": 4, "rows": null, "pieces": 0, "proved": true}));
    let best = run("solve knights -n 40 --time-limit 0.2 --json", "");
    assert_eq!(best.status, 0);
    assert_eq!(best.json()["proved"], false);
}

#[test]
fn counts_are_strings() {
    for (args, input, count) in [
        ("queens", "", "92"),
        ("queens --unique --threads 1 --portable", "", "12"),
        ("queens -n 8 --from -", "[0]", "4"),
        ("diagonals -n 14", "", "6631290958957860856"),
        ("queen-cover", "", "4860"),
    ] {
        assert_eq!(run(&format!("count {args} --json"), input).json()["count"], count);
    }
    assert_eq!(run("count queens -n 3", "").status, 1);
}

#[test]
#[cfg(unix)]
fn an_interrupt_stops_a_long_count() {
    use rustix::process::{Pid, Signal, kill_process};
    let folder = tempfile::tempdir().unwrap();
    let child = command(folder.path(), "count queens -n 24").spawn().unwrap();
    std::thread::sleep(std::time::Duration::from_secs(2));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stdout.is_empty());
}

#[test]
fn a_walk_depends_on_its_seed_and_not_on_its_threads() {
    let walk = |args| run(&format!("walk knights --games 300000 --json {args}"), "").json();
    let tally = walk("--threads 1");
    assert_eq!(tally, walk("--threads 5"));
    assert_ne!(tally["histogram"], walk("--seed 2")["histogram"]);
    let histogram = tally["histogram"].as_object().unwrap();
    let games: u64 = histogram.values().filter_map(Value::as_u64).sum();
    assert_eq!(games, 300_000);
}

#[test]
fn a_walk_prints_and_draws_its_graph() {
    let folder = tempfile::tempdir().unwrap();
    let table =
        run_in(folder.path(), "walk queen-cover --picks 200 --published --chart w.svg", "").stdout;
    let seven = table.lines().find(|line| line.trim_start().starts_with("7 ")).unwrap();
    assert!(seven.contains(" 513 ") && seven.ends_with("####"), "{table}");
    let svg = fs::read_to_string(folder.path().join("w.svg")).unwrap();
    let games = seven.split_whitespace().nth(1).unwrap();
    assert!(svg_has_text(&svg, games));
    let remark = |command| run_in(folder.path(), command, "").stderr;
    assert!(remark("walk queen-cover --published").contains("another rule: --picks 200"));
    assert_eq!(remark("walk queen-cover --published --picks 200"), "");
}

#[test]
fn render_draws_conflicts_and_keeps_a_title_as_text() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), "render - -o a.png --size 400", ATTACKED).status, 0);
    let image = Image::open(&folder.path().join("a.png"));
    assert_eq!(image.size, [400, 400]);
    assert!(image.count(is_red) > 3000);
    assert!(is_red(image.at([154.0, 154.0])) && !is_red(image.at([246.0, 154.0])));

    let title = "</text><script>&amp;";
    run_in(folder.path(), &format!("render - -o a.svg --title {title}"), ATTACKED);
    let svg = fs::read_to_string(folder.path().join("a.svg")).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let tagged = |name| document.descendants().filter(move |node| node.has_tag_name(name));
    assert_eq!(tagged("text").map(|node| node.text()).collect::<Vec<_>>(), [Some(title)]);
    assert_eq!(tagged("script").count(), 0);
    assert_eq!(tagged("use").count(), 2);
}

#[test]
fn every_refusal_is_one_line_that_names_its_cause() {
    for (args, input, cause) in [
        ("check missing.txt", "", "missing.txt"),
        ("check -", "", "no board found"),
        ("check - --puzzle chess", "", "queen-cover"),
        ("solve", "", "<PUZZLE>"),
        ("solve queens -n 1001", "", "1000"),
        ("solve queens --goal most", "", "knights and queen-cover"),
        ("solve queens --time-limit nan", "", "seconds"),
        ("count diagonals -n 40", "", "memory"),
        ("count knights --unique", "", "only queens"),
        ("walk queens", "", "knights and queen-cover"),
        ("walk knights -n 33", "", "32 × 32"),
        ("render - -o a.gif", SOLVED, ".png or .svg"),
        ("render - -o no/such/a.png", SOLVED, "cannot write"),
        ("grade .", "", "no .py, .ipynb or .zip"),
        ("-n 3", "", "from 4 to 1000"),
        ("--fps 0", "", "--fps"),
        ("my.py", "", "cannot read my.py"),
        ("--checker my.py", "", "cannot read my.py"),
        ("--checker my.py --python no-such-python", "", "no-such-python"),
    ] {
        run(args, input).is_refused_with(cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_window_needs_a_display() {
    run("", "").is_refused_with("no display");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = command(folder.path(), "solve queens -n 1000").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert!(output.stderr.is_empty());
}

#[test]
fn help_version_and_completions_are_printed() {
    assert!(run("--help", "").stdout.contains("Examples:"));
    assert_eq!(run("--version", "").stdout, format!("checkboard {}\n", env!("CARGO_PKG_VERSION")));
    assert!(run("completions bash", "").stdout.contains("--keep-playing"));
}

#[test]
fn a_large_proof_is_begun_only_if_it_can_be_finished() {
    let proved = run("solve diagonals -n 25 --time-limit 600 --json", "").json();
    assert_eq!(proved["pieces"], 329);
    assert_eq!(proved["proved"], true);
    let unproved = run("solve diagonals -n 33 --time-limit 1", "").stdout;
    for words in ["Found 566 diagonals", "not proved", "A proof would need 6.0 GiB"] {
        assert!(unproved.contains(words), "{unproved}");
    }
}

#[test]
fn the_starter_runs_under_plain_python_and_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.py");
    let printed = run("starter queens", "").stdout;
    assert!(printed.contains("def check_board(board):\n    pass"), "{printed}");
    run_in(folder.path(), "starter queens -o mine.py", "");
    assert_eq!(fs::read_to_string(&path).unwrap(), printed);
    let python = if cfg!(windows) { "python" } else { "python3" };
    assert!(Command::new(python).arg(&path).status().unwrap().success());

    fs::write(&path, "my work").unwrap();
    let second = run_in(folder.path(), "starter queens -o mine.py", "");
    assert!(second.stderr.contains("mine.py, which exists already"), "{}", second.stderr);
    assert_eq!(fs::read_to_string(&path).unwrap(), "my work");
}
