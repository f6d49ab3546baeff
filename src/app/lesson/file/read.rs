//! From a lesson's text to its stops. The whole file is checked, so that no stop can fail in class.

use super::fields::{self, Field, Fields, Mistake, mistake};
use crate::app::lesson::{
    Activity, LANDMARKS, Lesson, MAX_CAPTION, MAX_N, MAX_NOTE, MAX_STOPS, SHOWN, STAMP, Start,
    Stop, VERSION,
};
use crate::app::watch::MAX_GAMES;
use crate::app::{MAX_COUNTED_N, PaneKind, Switches, WatchSettings, sizes};
use crate::rules::targets::optimum;
use crate::rules::{Board, Cover, Goal, Mark, Problem, Puzzle, Square, Verdict};
use crate::search::walk::{MAX_PICKS, has_published_row};
use crate::search::watch::{MAX_STEP, Method, Order, Subject, Until};
use crate::text::{counted, decode};

/// A search that ends within so many steps is checked for a step that it does not have.
const CHECKED_STEPS: u64 = 20_000;

/// Without blank lines and comments. Some editors end a line with a lone carriage return.
fn lines_of(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text
        .trim_start_matches('\u{feff}')
        .lines()
        .flat_map(|line| line.split('\r'))
        .map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

fn after_ignoring_case<'a>(line: &'a str, start: &str) -> Option<&'a str> {
    line.split_at_checked(start.len())
        .filter(|(head, _)| head.eq_ignore_ascii_case(start))
        .map(|(_, rest)| rest)
}

impl Lesson {
    /// Whether a file is meant as a lesson, however many mistakes it has.
    pub fn is_in(bytes: &[u8]) -> bool {
        let text = decode(&bytes[..bytes.len().min(4096)]);
        let first = lines_of(&text).next().map_or("", |(_, line)| line);
        ["checkboard lesson", "stop:"]
            .iter()
            .any(|start| after_ignoring_case(first, start).is_some())
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Mistake> {
        let text = decode(bytes);
        let mut lines = lines_of(&text);
        let (line, first) = lines.next().unwrap_or((1, ""));
        match after_ignoring_case(first, STAMP).and_then(|version| version.trim().parse().ok()) {
            Some(VERSION) => {}
            Some(newer) if newer > VERSION => {
                return mistake(
                    line,
                    format!("this lesson is from a newer Checkboard (format {newer})"),
                );
            }
            _ => {
                return mistake(
                    line,
                    format!("a lesson is plain text that begins with “{STAMP} {VERSION}”"),
                );
            }
        }
        let stops = fields::stops(lines)?;
        if let Some(extra) = stops.get(MAX_STOPS) {
            return mistake(extra.line, format!("a lesson may have up to {MAX_STOPS} stops"));
        } else if stops.is_empty() {
            return mistake(line, "the lesson has no “stop:”");
        }
        Ok(Self { stops: stops.into_iter().map(stop).collect::<Result<_, _>>()? })
    }
}

fn stop(mut fields: Fields) -> Result<Stop, Mistake> {
    let (caption, note) = (fields.text("stop", MAX_CAPTION)?, fields.text("note", MAX_NOTE)?);
    let puzzle =
        fields.one_of("puzzle", &Puzzle::ALL.map(|it| (it.name(), it)))?.unwrap_or(Puzzle::Queens);
    let mut problem = Problem::from(puzzle);
    if puzzle.is_cover() {
        let cover = fields.one_of("cover", &Cover::ALL.map(|it| (it.name(), it)))?;
        problem = Problem::new(
            puzzle,
            cover,
            fields.one_of("goal", &Goal::ALL.map(|it| (it.name(), it)))?,
        );
    }
    let board = board(&mut fields, puzzle)?;
    let mode = fields
        .one_of("mode", &["play", "challenge", "watch"].map(|it| (it, it)))?
        .unwrap_or("play");
    let mut activity = match mode {
        "watch" => watch(&mut fields, problem, &board)?,
        "challenge" => challenge(&mut fields, problem, &board)?,
        _ => Activity::Play,
    };
    let possible = match activity {
        Activity::Watch { .. } => PaneKind::of_watch(problem),
        _ if puzzle == Puzzle::Queens => &[PaneKind::Array],
        _ => &[],
    };
    let mut exhibits =
        fields.list("panes", &Vec::from_iter(possible.iter().map(|&it| (it.name(), it))), 2)?;
    exhibits.dedup();
    let switches = switches(&mut fields, problem, board.n(), &mut activity)?;
    fields.finish(&format!("{} with “mode: {mode}”", puzzle.name()))?;
    Ok(Stop { caption, note, problem, board, activity, exhibits, switches })
}

fn board(fields: &mut Fields, puzzle: Puzzle) -> Result<Board, Mistake> {
    let (least, most) = (*sizes(puzzle).start(), MAX_N);
    let size = fields.number("size", least as u64..=most as u64)?.map(|n| n as usize);
    let Some(field) = fields.take("board") else {
        return Ok(Board::new(size.unwrap_or(puzzle.classic_n())));
    };
    let n = field.rows.len();
    if !field.value.is_empty() {
        return mistake(field.line, "the rows of a board go on the lines under “board:”");
    } else if size.is_some_and(|size| size != n) || !(least..=most).contains(&n) {
        let wanted = size.map_or(format!("from {least} to {most}"), |size| size.to_string());
        return mistake(
            field.line,
            format!("the board has {}, and needs {wanted}", counted(n, "row")),
        );
    }
    let mut board = Board::new(n);
    for (row, &(line, text)) in field.rows.iter().enumerate() {
        let symbols = Vec::from_iter(text.chars().filter(|symbol| !symbol.is_whitespace()));
        if symbols.len() != n {
            return mistake(
                line,
                format!(
                    "this row has {}, and the board has {n} rows",
                    counted(symbols.len(), "square")
                ),
            );
        }
        for (col, symbol) in symbols.into_iter().enumerate() {
            let mark = Mark::from_symbol(symbol.to_ascii_uppercase());
            let Some(mark) = mark.filter(|mark| puzzle.marks().contains(mark)) else {
                let known =
                    String::from_iter(puzzle.marks().iter().flat_map(|mark| [' ', mark.symbol()]));
                return mistake(
                    line,
                    format!("a board of {} is written with{known} and nothing else", puzzle.name()),
                );
            };
            board[Square::new(row, col)] = mark;
        }
    }
    Ok(board)
}

fn challenge(fields: &mut Fields, problem: Problem, board: &Board) -> Result<Activity, Mistake> {
    let (n, verdict) = (board.n(), Verdict::of(problem, board));
    let best = optimum(problem, n).pieces().map(|best| best as u64);
    let all = (n * n) as u64;
    let range =
        if problem.wants_fewest() { best.unwrap_or(1)..=all } else { 1..=best.unwrap_or(all) };
    let target = fields.number("target", range)?.map(|target| target as usize);
    if !problem.puzzle.is_cover() && !verdict.valid {
        mistake(fields.line, "the pieces of this challenge are in conflict, so it cannot be met")
    } else if target.or(best.map(|best| best as usize)).is_none() {
        mistake(
            fields.line,
            format!("no best board is known for {n} × {n}, so this challenge needs a “target:”"),
        )
    } else {
        Ok(Activity::Challenge { target })
    }
}

fn watch(fields: &mut Fields, problem: Problem, board: &Board) -> Result<Activity, Mistake> {
    let (n, mut settings, mut game) = (board.n(), WatchSettings::default(), 0);
    settings.speed =
        fields.number("speed", 1..=1_000_000)?.map(|speed| speed as u32).or(settings.speed);
    match problem.puzzle {
        Puzzle::Queens => {
            settings.method = fields
                .one_of("method", &Method::ALL.map(|it| (it.name(), it)))?
                .unwrap_or_default();
        }
        Puzzle::Diagonals => {
            settings.order =
                fields.one_of("order", &Order::ALL.map(|it| (it.name(), it)))?.unwrap_or_default();
            settings.prunes =
                fields.one_of("pruning", &[("yes", true), ("no", false)])?.unwrap_or(false);
            settings.target =
                fields.number("target", 1..=(n * n) as u64)?.map(|target| (n, target as usize));
        }
        Puzzle::Knights | Puzzle::QueenCover if board.count() > 0 => {
            return mistake(
                fields.line,
                "the random walk starts from a full board, so give this stop only a “size:”",
            );
        }
        Puzzle::Knights | Puzzle::QueenCover => {
            settings.seed = fields.number("seed", 0..=u64::MAX)?.unwrap_or(settings.seed);
            if let Some(picks) = fields.number("picks", 1..=MAX_PICKS.into())? {
                (settings.picks, settings.stops_after_picks) = (picks as u32, true);
            }
        }
    }
    let subject =
        settings.subject(problem, board.clone()).or_else(|why| mistake(fields.line, why))?;
    if let Some(games) = fields.take_if("games", problem.puzzle.is_cover()) {
        return Ok(Activity::Watch { settings, start: series(&games)? });
    } else if problem.puzzle.is_cover() {
        game = fields.number("game", 1..=u64::MAX / 2)?.map_or(0, |game| game - 1);
    }
    let start = fields.take("step").map(|step| start(&step, &subject, game)).transpose()?;
    Ok(Activity::Watch { settings, start: start.unwrap_or(Start::At(game, Until::Step(0))) })
}

fn series(games: &Field) -> Result<Start, Mistake> {
    match after_ignoring_case(games.value, "until ") {
        Some(goal) => {
            games.one_of(goal.trim(), &Goal::ALL.map(|it| (it.name(), it))).map(Start::GamesUntil)
        }
        None => games.number(games.value, 1..=MAX_GAMES).map(Start::Games),
    }
}

fn start(step: &Field, subject: &Subject, game: u64) -> Result<Start, Mistake> {
    if !step.value.starts_with(|first: char| first.is_ascii_digit()) {
        let landmarks =
            if let Subject::Walk(_) = subject { &LANDMARKS[3..] } else { &LANDMARKS[..] };
        return step.one_of(step.value, landmarks).map(|until| Start::At(game, until));
    }
    let mut stepper = subject.start(game);
    let end = if stepper.run_until(Until::END, CHECKED_STEPS) { stepper.step() } else { MAX_STEP };
    let Some((first, last)) = step.value.split_once(" to ") else {
        return step.number(step.value, 0..=end).map(|step| Start::At(game, Until::Step(step)));
    };
    let first = step.number(first, 0..=end - 1)?;
    Ok(Start::Running { game, first, last: step.number(last, first + 1..=end)? })
}

fn switches(
    fields: &mut Fields,
    problem: Problem,
    n: usize,
    activity: &mut Activity,
) -> Result<Switches, Mistake> {
    let mut switches =
        Switches { keep_playing: true, hides_attack_counts: true, ..Switches::default() };
    match (problem.puzzle, activity) {
        (Puzzle::Queens, Activity::Play | Activity::Challenge { .. }) => {
            for switch in fields.list("show", &SHOWN[..if n > MAX_COUNTED_N { 1 } else { 2 }], 2)? {
                *switch(&mut switches) = true;
            }
        }
        (Puzzle::Queens | Puzzle::Diagonals, _) => {}
        (Puzzle::Knights | Puzzle::QueenCover, activity) => {
            let has_row =
                has_published_row(problem, n) && matches!(activity, Activity::Watch { .. });
            let names = ["attack counts", "published row"].map(|it| (it, it));
            let shown = fields.list("show", &names[..1 + usize::from(has_row)], 2)?;
            switches.hides_attack_counts = !shown.contains(&names[0].0);
            if let Activity::Watch { settings, .. } = activity {
                settings.shows_published_row = shown.contains(&names[1].0);
            }
        }
    }
    Ok(switches)
}
