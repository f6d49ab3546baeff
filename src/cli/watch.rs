//! `checkboard watch`: a search's counts, sentences and figures, with no window.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use serde_json::{Value, json};

use super::Exit;
use super::args::{Question, one_of};
use super::output_file::{ensure_is_not, write_file};
use super::terminal::{Meter, Out, complain};
use crate::app::{Figure, Film, WatchError, WatchRequest, WatchSettings};
use crate::render::{self, ImageFormat};
use crate::rules::Puzzle;
use crate::search::Progress;
use crate::search::walk::MAX_PICKS;
use crate::search::watch::{Counts, MAX_FRAMES, Method, Order, Search, StepRange, Stepper, Until};
use crate::student::has_extension;
use crate::text::{counted, grouped, printable};
use crate::view::figures;

/// The steps that one search may take, which is a few seconds' worth.
const BUDGET: u64 = 500_000_000;
/// How far it looks for a first solution, when no steps are named.
const FIRST_SOLUTION_BUDGET: u64 = 20_000_000;

/// Follow a search step by step: count it, tell it, or draw it
#[derive(Args)]
#[command(after_help = "Examples:
  checkboard watch queens -n 8 --method permutations
  checkboard watch queens -n 4 --steps 0..31
  checkboard watch queens -n 4 --pane tree -o tree.svg
  checkboard watch diagonals -n 3 --steps 0..40 -o search.gif")]
pub(super) struct Watch {
    #[command(flatten)]
    question: Question,
    /// How to search for queens [default: backtracking]
    #[arg(long, value_name = "M", value_parser = one_of(Method::ALL, Method::name))]
    method: Option<Method>,
    /// What each cell of diagonals tries first [default: diagonals-first]
    #[arg(long, value_parser = one_of(Order::ALL, Order::name))]
    order: Option<Order>,
    /// The diagonals to look for [default: the most that fit]
    #[arg(long, value_name = "K")]
    target: Option<u64>,
    /// Back up as soon as too few cells are left for the target
    #[arg(long)]
    pruning: bool,
    /// The random walk's seed [default: 1]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The walk's game, counted from 1 [default: 1]
    #[arg(long, value_name = "G", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,
    /// Stop the game after K picks [default: when no piece can be removed]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_PICKS)))]
    picks: Option<u32>,
    /// Steps A to B, both included, or one step [default: up to the first solution]
    #[arg(long, value_name = "A..B", value_parser = steps)]
    steps: Option<RangeInclusive<u64>>,
    /// What to draw [default: board]
    #[arg(long, requires = "output", value_parser = one_of([Figure::Board, Figure::Tree, Figure::Costs], Figure::name))]
    pane: Option<Figure>,
    /// A picture of the last step, or a film of them all
    #[arg(short, long, value_name = "FILE.png|svg|gif")]
    output: Option<PathBuf>,
    /// A film's steps a second
    #[arg(long, value_name = "F", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=50))]
    speed: u32,
    /// Print one JSON object, with the counts of the whole search
    #[arg(long)]
    json: bool,
}

fn steps(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let number = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    let steps = number(first, 0).zip(number(last, u64::MAX)).map(|(first, last)| first..=last);
    steps.filter(|steps| !steps.is_empty()).ok_or("expected a step, or two in order such as 0..40")
}

impl Watch {
    pub fn run(self, out: &mut Out) -> Result<Exit> {
        if let Some(path) = &self.output {
            ensure_is_not(path, self.question.from.as_deref())?;
        }
        let start = self.start()?;
        let mut lines = Vec::new();
        if let Some(path) = &self.output {
            let (bytes, what) = self.figure(&start, path)?;
            write_file(path, &bytes)?;
            lines.push(printable(&format!("Wrote {what} to {}", path.display()), 2000));
        } else if let Some(steps) = self.steps.clone().filter(|_| !self.json) {
            let told = |stepper: Stepper| {
                format!("{:>6}  {}", stepper.step(), figures::sentence(&stepper))
            };
            lines.extend(reel(start.clone(), steps)?.steppers().map(told));
        } else if !self.json {
            lines.push(summary(&whole(start.clone())?));
        }
        if !self.json {
            lines.iter().for_each(|line| out.line(line));
            return Ok(Exit::Done);
        }
        let end = match whole(start.clone()) {
            Err(refusal) if self.output.is_none() => return Err(refusal),
            end => end.inspect_err(|refusal| complain(&format!("{refusal:#}"))).ok(),
        };
        let mut report = report(&start, end.as_ref());
        if let Some(path) = &self.output {
            report["path"] = json!(path.to_string_lossy());
        }
        out.line(report);
        Ok(Exit::Done)
    }

    fn start(&self) -> Result<Stepper> {
        let puzzle = self.question.puzzle;
        if puzzle.is_cover() {
            ensure!(self.question.from.is_none(), "--from does not apply to {}", puzzle.name());
            let has_pane = self.pane.is_none_or(|pane| pane == Figure::Board);
            ensure!(has_pane, "this --pane does not apply to {}", puzzle.name());
        }
        let mut request = WatchRequest {
            method: self.method,
            order: self.order,
            target: self.target,
            prunes: self.pruning.then_some(true),
            seed: self.seed,
            game: self.game.map(|game| game - 1),
            picks: self.picks.map(u64::from),
        };
        // Diagonals have no choice of method, but the one that they use may be named.
        if puzzle == Puzzle::Diagonals && self.method == Some(Method::Backtracking) {
            request.method = None;
        }
        let (problem, board) = self.question.start()?;
        match request.validate(problem, board, WatchSettings::default()) {
            Ok(watch) => Ok(watch.first_step()),
            Err(WatchError::BadBoard(cause)) => bail!(cause),
            Err(error @ (WatchError::NotApplicable(..) | WatchError::OutOfRange(..))) => {
                bail!("--{error}")
            }
        }
    }

    /// Its bytes, and what it is in words.
    fn figure(&self, start: &Stepper, path: &Path) -> Result<(Vec<u8>, String)> {
        let (figure, is_film) = (self.pane.unwrap_or(Figure::Board), has_extension(path, "gif"));
        let format = (!is_film).then(|| ImageFormat::of(path)).transpose();
        let format = format
            .map_err(|_| anyhow!("end the name of {} with .png, .svg or .gif", path.display()))?;
        if let (Figure::Costs, Some(search)) = (figure, start.as_search()) {
            let format = format.filter(|_| self.steps.is_none());
            let format = format.context("the costs are one picture of whole searches; leave out --steps, and use .png or .svg")?;
            let cost_of = |rival| {
                Search::new(rival, search.plan.given.clone())
                    .cost(BUDGET / 2, Progress(&|_| true))
                    .ok()
            };
            let costs = Vec::from_iter(
                search.plan.strategy.rivals().into_iter().map(|it| (it, cost_of(it))),
            );
            let picture =
                figures::costs(&search.plan, &|rival| costs.iter().find(|it| it.0 == rival)?.1);
            return Ok((format.encode(&picture)?, "the costs".into()));
        }
        let steps = self.steps.clone().map_or_else(|| usual_steps(start, figure), Ok)?;
        let Some(format) = format else {
            let reel = reel(start.clone(), steps)?;
            let what =
                format!("steps {} to {}", grouped(reel.steps.start()), grouped(reel.steps.end()));
            let film = Film { reel, figure, speed: self.speed };
            return Ok((render::gif(figures::frames(&film), film.speed)?, what));
        };
        let last = at_step(at_first_step(start.clone(), *steps.start())?, *steps.end())?;
        Ok((
            format.encode(&figures::step(&last, figure))?,
            format!("step {}", grouped(last.step())),
        ))
    }
}

/// A tree that is small enough to be drawn whole goes on to its end.
fn usual_steps(start: &Stepper, figure: Figure) -> Result<RangeInclusive<u64>> {
    let is_whole =
        figure == Figure::Tree && start.as_search().and_then(Search::whole_tree).is_some();
    let mut stepper = start.clone();
    ensure!(
        stepper
            .run_until(if is_whole { Until::END } else { Until::Solution }, FIRST_SOLUTION_BUDGET),
        "the first solution is more than {} steps away; choose some with --steps",
        grouped(FIRST_SOLUTION_BUDGET)
    );
    Ok(0..=stepper.step())
}

/// Or at the end, if that comes first.
fn at_step(mut stepper: Stepper, step: u64) -> Result<Stepper> {
    if step > BUDGET {
        return whole(stepper)
            .with_context(|| format!("--steps reaches no further than {}", grouped(BUDGET)));
    }
    stepper.run_until(Until::Step(step), u64::MAX);
    Ok(stepper)
}

fn at_first_step(start: Stepper, step: u64) -> Result<Stepper> {
    let first = at_step(start, step)?;
    ensure!(
        first.step() == step,
        "there is no step {}; the last is {}",
        grouped(step),
        grouped(first.step())
    );
    Ok(first)
}

fn reel(start: Stepper, steps: RangeInclusive<u64>) -> Result<StepRange> {
    let from = at_first_step(start, *steps.start())?;
    let mut last = from.clone();
    ensure!(
        last.run_until(Until::Step(*steps.end()), MAX_FRAMES - 1),
        "that is more than {} steps; choose fewer with --steps, such as {}..{}",
        grouped(MAX_FRAMES),
        from.step(),
        from.step() + 100
    );
    Ok(StepRange { steps: from.step()..=last.step(), from })
}

/// Runs to the end, unless that would be huge.
fn whole(mut stepper: Stepper) -> Result<Stepper> {
    const ADVICE: &str = "take a smaller board, look at some --steps, or use the count command";
    let estimate = stepper.as_search().map_or(0.0, |search| search.plan.estimate());
    if estimate > 0.8 * BUDGET as f64 {
        let size = if estimate.is_finite() {
            format!("about 10^{:.0}", estimate.log10())
        } else {
            "over 10^19".into()
        };
        bail!("the whole search is too large to follow, at {size} tries; {ADVICE}");
    }
    let meter = Meter::new("Searching");
    while !stepper.run_until(Until::END, 1_000_000) {
        ensure!(
            stepper.step() < BUDGET,
            "the whole search is too large to follow, at over {} steps; {ADVICE}",
            grouped(BUDGET)
        );
        meter.report((stepper.step() as f64 / estimate).min(0.99));
    }
    Ok(stepper)
}

fn summary(end: &Stepper) -> String {
    let Some(search) = end.as_search() else { return figures::sentence(end) };
    let (Counts { steps, tries, tries_to_first, solutions }, strategy) =
        (search.state.counts, search.plan.strategy);
    let tried = |tries| counted(tries, strategy.noun_for_a_try());
    let first = tries_to_first.map(|tries| format!(" The first came after {}.", tried(tries)));
    format!(
        "{} on {1} × {1} tries {2} in {3}, and finds {4}.{5}",
        strategy.method().title(),
        search.plan.n(),
        tried(tries),
        counted(steps, "step"),
        counted(solutions, "solution"),
        first.unwrap_or_default()
    )
}

/// With no `end`, the counts are null.
fn report(start: &Stepper, end: Option<&Stepper>) -> Value {
    let (n, steps) = (start.board().n(), end.map(Stepper::step));
    let Some(search) = start.as_search() else {
        return json!({"n": n, "method": "random-walk", "steps": steps, "pieces": end.map(|end| end.board().count())});
    };
    let counts = end.and_then(Stepper::as_search).map(|search| search.state.counts);
    json!({
        "n": n,
        "method": search.plan.strategy.method().name(),
        "steps": steps,
        "tries": counts.map(|counts| counts.tries),
        "tries_to_first": counts.and_then(|counts| counts.tries_to_first),
        "solutions": counts.map(|counts| counts.solutions),
    })
}
