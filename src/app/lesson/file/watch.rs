//! Reads the keys of a stop with `mode: watch`.

use super::entries::{Entries, Entry};
use super::words::{MAX_SPEED, NAMED_STEPS};
use crate::app::lesson::stop::Mistake;
use crate::app::watch::{
    GAMES_RANGE, MAX_GAME, PICKS_RANGE, Start, WatchDescription, WatchRequest, WatchSettings,
    target_range,
};
use crate::rules::{Board, Goal, Problem, Puzzle};
use crate::search::watch::{MAX_STEP, Method, Order, Stepper, Until};
use crate::text::{grouped, parse_grouped};

/// Format 1 refuses a step past the end only in a search that ends within this many steps. In a
/// longer search, such a step gets a warning.
const SHORT_SEARCH: u64 = 20_000;

/// The steps that may still be taken to check the stops of one lesson.
pub(super) struct StepBudget(pub u64);

impl StepBudget {
    /// With this budget, no search is run to look for a missing step.
    pub fn none() -> Self {
        Self(0)
    }
}

pub(super) fn read_watch(
    entries: &mut Entries,
    problem: Problem,
    board: &Board,
    budget: &mut StepBudget,
) -> Result<WatchDescription, Mistake> {
    let mut defaults = WatchSettings::default();
    if let Some(speed) = entries.take("speed") {
        defaults.speed = Some(read_speed(entries, &speed)?);
    }
    let games = if problem.puzzle.is_cover() { entries.take("games") } else { None };
    let mut request = read_request(entries, problem.puzzle, board)?;
    if problem.puzzle.is_cover() && games.is_none() {
        request.game = entries.take_number("game", 1..=MAX_GAME)?.map(|game| game - 1);
    }
    let validated = request.validate(problem, board.clone(), defaults);
    let mut watch = validated.map_err(|error| Mistake::new(entries.line, error.to_string()))?;

    if let Some(games) = games {
        watch.start = read_games(entries, &games)?;
    } else if let Some(step) = entries.take("step") {
        watch.start = read_step(entries, &step, watch.first_step())?;
        if let Some(cause) = find_missing_step(&watch, budget) {
            entries.warn(Mistake::new(step.line, cause));
        }
    }
    Ok(watch)
}

fn read_request(
    entries: &mut Entries,
    puzzle: Puzzle,
    board: &Board,
) -> Result<WatchRequest, Mistake> {
    let mut request = WatchRequest::default();
    match puzzle {
        Puzzle::Queens => {
            request.method = entries.take_choice("method", &Method::ALL, Method::name)?;
        }
        Puzzle::Diagonals => {
            let yes_or_no = |is_yes| if is_yes { "yes" } else { "no" };
            request.order = entries.take_choice("order", &Order::ALL, Order::name)?;
            request.prunes = entries.take_choice("pruning", &[true, false], yes_or_no)?;
            request.target = entries.take_number("target", target_range(board.n()))?;
        }
        Puzzle::Knights | Puzzle::QueenCover => {
            if board.piece_count() > 0 {
                let cause =
                    "the random walk starts from a full board, so give this stop only a “size:”";
                return Err(Mistake::new(entries.line, cause));
            }
            request.seed = entries.take_number("seed", 0..=u64::MAX)?;
            request.picks = entries.take_number("picks", PICKS_RANGE)?;
        }
    }
    Ok(request)
}

/// A speed with a decimal comma, such as `0,5`, becomes the nearest whole speed, with a warning.
fn read_speed(entries: &mut Entries, entry: &Entry) -> Result<u32, Mistake> {
    let text = &entry.value;
    if text.contains(',')
        && parse_grouped(text).is_none()
        && let Ok(fraction) = text.replace(',', ".").parse::<f64>()
    {
        let speed = (fraction.round() as u32).clamp(1, MAX_SPEED);
        entries.warn_of_fraction(entry, text, speed.into());
        return Ok(speed);
    }
    Ok(entries.parse_number(entry, text, 1..=MAX_SPEED.into())? as u32)
}

fn read_games(entries: &mut Entries, entry: &Entry) -> Result<Start, Mistake> {
    match entry.value.strip_prefix("until ") {
        Some(goal) => entry.parse_choice(goal, &Goal::ALL, Goal::name).map(Start::GamesUntil),
        None => entries.parse_number(entry, &entry.value, GAMES_RANGE).map(Start::Games),
    }
}

fn read_step(entries: &mut Entries, entry: &Entry, mut stepper: Stepper) -> Result<Start, Mistake> {
    if !entry.value.starts_with(|first: char| first.is_ascii_digit()) {
        let mut names = NAMED_STEPS.to_vec();
        if let Stepper::Removal(_) = stepper {
            names.retain(|&(_, until)| until == Until::END);
        }
        let (_, until) = entry.parse_choice(&entry.value, &names, |(name, _)| name)?;
        return Ok(Start::At(until));
    }
    let is_short = stepper.run_until(Until::END, SHORT_SEARCH);
    let end = if is_short { stepper.step() } else { MAX_STEP };
    let Some((first, last)) = entry.value.split_once(" to ") else {
        let step = entries.parse_number(entry, &entry.value, 0..=end)?;
        return Ok(Start::At(Until::Step(step)));
    };
    let first = entries.parse_number(entry, first, 0..=end.saturating_sub(1))?;
    let last = entries.parse_number(entry, last, first + 1..=end)?;
    Ok(Start::Playing { first, last })
}

/// Says why the stop's step does not exist, if the budget is enough to find that out. Otherwise
/// the window says so when the stop is shown.
fn find_missing_step(watch: &WatchDescription, budget: &mut StepBudget) -> Option<String> {
    let until = match watch.start {
        Start::At(Until::END) | Start::Games(_) | Start::GamesUntil(_) => return None,
        Start::At(until) => until,
        Start::Playing { last, .. } => Until::Step(last),
    };
    let mut stepper = watch.first_step();
    stepper.run_until(until, budget.0);
    budget.0 = budget.0.saturating_sub(stepper.step());
    if !stepper.is_over() {
        return None;
    }
    let end = grouped(stepper.step());
    let missing = match until {
        Until::Step(step) if step <= stepper.step() => return None,
        Until::Step(step) => format!("step {}", grouped(step)),
        Until::Rejection => "rejection".into(),
        Until::BackUp => "back-up".into(),
        Until::Solution => "solution".into(),
    };
    Some(format!("there is no {missing}, so the stop ends at the last step, which is {end}"))
}
