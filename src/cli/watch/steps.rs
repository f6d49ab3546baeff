//! Runs a search to the steps that are asked for, and refuses those that would take too long.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};

use crate::app::Figure;
use crate::cli::terminal::TerminalProgress;
use crate::search::watch::{MAX_FRAMES, Search, StepRange, Stepper, Tree, Until};
use crate::text::grouped;

/// The most steps that one search may take, which is a few seconds' worth.
pub(super) const MAX_STEPS: u64 = 500_000_000;
/// The most steps that are searched for a first solution, when the user names no steps.
const MAX_STEPS_TO_FIRST_SOLUTION: u64 = 20_000_000;
/// The number of steps between two updates of the progress meter.
const STEPS_PER_UPDATE: u64 = 1_000_000;

const TOO_LARGE_ADVICE: &str =
    "take a smaller board, look at some --steps, or use the count command";

/// Parses one step, or a range such as `0..40`. Either end of a range may be left out.
pub(super) fn parse_steps(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let first = if first.is_empty() { Ok(0) } else { first.parse() };
    let last = if last.is_empty() { Ok(u64::MAX) } else { last.parse() };
    match (first, last) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("expected a step, or two in order such as 0..40"),
    }
}

/// Returns the steps up to the first solution, or all of them for a tree that can be drawn whole.
pub(super) fn default_steps(start: &Stepper, figure: Figure) -> Result<RangeInclusive<u64>> {
    let draws_whole_tree =
        figure == Figure::Tree && start.as_search().and_then(Search::whole_tree).is_some();
    let until = if draws_whole_tree { Until::END } else { Until::Solution };
    let mut stepper = start.clone();
    let has_arrived = stepper.run_until(until, MAX_STEPS_TO_FIRST_SOLUTION);
    ensure!(
        has_arrived,
        "the first solution is more than {} steps away; choose some with --steps",
        grouped(MAX_STEPS_TO_FIRST_SOLUTION)
    );
    Ok(0..=stepper.step())
}

/// Returns those of `steps` that the search has, if they are few enough to be shown one by one.
pub(super) fn step_range(start: Stepper, steps: &RangeInclusive<u64>) -> Result<StepRange> {
    let first = run_to_step(start, *steps.start())?;
    let mut last = first.clone();
    let has_arrived = last.run_until(Until::Step(*steps.end()), MAX_FRAMES - 1);
    ensure!(
        has_arrived,
        "that is more than {} steps; choose fewer with --steps, such as {}..{}",
        grouped(MAX_FRAMES),
        first.step(),
        first.step() + 100
    );
    Ok(StepRange { steps: first.step()..=last.step(), from: first })
}

/// Runs to the last of `steps` that the search has, and fails if it has none of them.
pub(super) fn run_to_last_of(start: Stepper, steps: &RangeInclusive<u64>) -> Result<Stepper> {
    let first = run_to_step(start, *steps.start())?;
    run_to_step_or_end(first, *steps.end())
}

/// Runs to `step`, and fails if the search ends before it.
fn run_to_step(start: Stepper, step: u64) -> Result<Stepper> {
    let reached = run_to_step_or_end(start, step)?;
    ensure!(
        reached.step() == step,
        "there is no step {}; the last is {}",
        grouped(step),
        grouped(reached.step())
    );
    Ok(reached)
}

fn run_to_step_or_end(mut stepper: Stepper, step: u64) -> Result<Stepper> {
    if step > MAX_STEPS {
        return run_to_end(stepper)
            .with_context(|| format!("--steps reaches no further than {}", grouped(MAX_STEPS)));
    }
    stepper.run_until(Until::Step(step), u64::MAX);
    Ok(stepper)
}

/// Runs to the end, unless the search is expected or found to be too large.
pub(super) fn run_to_end(mut stepper: Stepper) -> Result<Stepper> {
    let estimate = stepper.as_search().map_or(0.0, |search| search.plan.estimate());
    if estimate > 0.8 * MAX_STEPS as f64 {
        let size = order_of_magnitude(estimate);
        bail!("the whole search is too large to follow, at {size} tries; {TOO_LARGE_ADVICE}");
    }
    let meter = TerminalProgress::new("Searching");
    loop {
        let has_ended = stepper.run_until(Until::END, STEPS_PER_UPDATE);
        if has_ended {
            return Ok(stepper);
        }
        ensure!(
            stepper.step() < MAX_STEPS,
            "the whole search is too large to follow, at over {} steps; {TOO_LARGE_ADVICE}",
            grouped(MAX_STEPS)
        );
        let fraction_done = stepper.step() as f64 / estimate;
        meter.report(fraction_done.min(0.99));
    }
}

fn order_of_magnitude(estimate: f64) -> String {
    if estimate.is_finite() {
        format!("about 10^{:.0}", estimate.log10())
    } else {
        "over 10^19".into()
    }
}
