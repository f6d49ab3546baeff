//! `checkboard walk`, which plays the random walk many times and tallies the pieces that are left.

use std::fmt::Display;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::Args;
use serde_json::{Map, Value, json};

use super::args::{RuleFlags, ThreadFlags, puzzle_name};
use super::exit::Exit;
use super::output_file::write_file;
use super::terminal::{ResultWriter, TerminalProgress, print_to_stderr};
use crate::render::ImageFormat;
use crate::rules::Puzzle;
use crate::search::walk::{
    ESSAY_PICKS, Histogram, MAX_N, MAX_PICKS, PUBLISHED, StoppingRule, Walk, has_published_row,
};
use crate::text::{counted, grouped};
use crate::view::figures;

/// The length of the graph's longest bar, in characters.
const BAR_WIDTH: f64 = 40.0;

/// Thin out a full board at random, many times, and graph the pieces left.
#[derive(Args)]
#[command(
    after_help = "Examples:\n  checkboard walk knights --games 1000000\n  checkboard walk queen-cover --picks 200 --published --chart walk.svg"
)]
pub(super) struct WalkArgs {
    /// knights or queen-cover.
    #[arg(value_parser = puzzle_name(), hide_possible_values = true)]
    puzzle: Puzzle,
    #[command(flatten)]
    rules: RuleFlags,
    /// How many games to play.
    #[arg(long, value_name = "G", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1 << 50))]
    games: u64,
    /// The same seed gives the same tally, on any number of threads.
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Stop each game after K picks [default: when no piece can be removed].
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(0..=i64::from(MAX_PICKS)))]
    picks: Option<u32>,
    #[command(flatten)]
    threads: ThreadFlags,
    /// Also write the graph as a picture.
    #[arg(long, value_name = "FILE.png|svg")]
    chart: Option<PathBuf>,
    /// Show the published row for queen-cover on 8 × 8 beside the tally.
    #[arg(long)]
    published: bool,
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
}

impl WalkArgs {
    pub fn run(self, out: &mut ResultWriter) -> Result<Exit> {
        let walk = self.walk()?;
        let chart_format = self.chart.as_deref().map(ImageFormat::of).transpose()?;
        if let Some(reason) = walk.refusal_reason() {
            // A board that is too large gives no answer. One that cannot be covered gives a no.
            if walk.n > MAX_N {
                bail!(reason);
            }
            print_to_stderr(&reason);
            return Ok(Exit::No);
        }
        if self.published && walk.stop != StoppingRule::Picks(ESSAY_PICKS) {
            print_to_stderr(&format!(
                "the published row matches another rule: --picks {ESSAY_PICKS}"
            ));
        }
        self.threads.start_pool()?;

        let histogram = play(walk, self.games);
        if self.json {
            out.line(self.to_json(walk, &histogram));
        } else {
            self.print_title(out, walk);
            self.print_table(out, &histogram);
        }
        if let Some(path) = &self.chart
            && let Some(format) = chart_format
        {
            let picture = figures::chart(walk, &histogram, self.published);
            write_file(path, &format.encode(&picture)?)?;
        }
        Ok(Exit::Done)
    }

    /// Returns the walk that the flags describe, unless they contradict each other.
    fn walk(&self) -> Result<Walk> {
        ensure!(
            self.puzzle.is_cover(),
            "the random walk is for knights and queen-cover, not for {}",
            self.puzzle.name()
        );
        let problem = self.rules.problem(self.puzzle)?;
        let n = self.rules.size(self.puzzle);
        ensure!(
            !self.published || has_published_row(problem, n),
            "--published is for queen-cover on 8 × 8 with --cover empty"
        );
        let stop = self.picks.map_or(StoppingRule::Minimal, StoppingRule::Picks);
        Ok(Walk { problem, n, seed: self.seed, stop })
    }

    fn to_json(&self, walk: Walk, histogram: &Histogram) -> Value {
        let histogram: Map<String, Value> = histogram
            .bars
            .iter()
            .map(|(pieces, bar)| (pieces.to_string(), bar.games.into()))
            .collect();
        json!({"n": walk.n, "games": self.games, "seed": self.seed, "histogram": histogram})
    }

    fn print_title(&self, out: &mut ResultWriter, walk: Walk) {
        let Walk { problem, n, seed, stop } = walk;
        let games = counted(self.games, "game");
        out.line(format_args!("{games} of {} on {n} × {n}, seed {seed}.", self.puzzle.name()));
        out.line(format_args!("{}. {}.\n", problem.cover.in_words(), stop.in_words()));
    }

    /// Prints a row for each number of pieces, with a bar that shows how many games ended so.
    fn print_table(&self, out: &mut ResultWriter, histogram: &Histogram) {
        let noun = self.puzzle.noun();
        let published_heading = self.published_cell("published");
        out.line(format_args!("{noun:>7}s{:>15}{:>11}{published_heading}", "games", "per 1,000"));

        let published_row: &[_] = if self.published { &PUBLISHED } else { &[] };
        let Some(piece_counts) = histogram.span_with(published_row) else { return };
        let most_games = histogram.bars.values().map(|bar| bar.games).max().unwrap_or(1);
        for pieces in piece_counts {
            let games = histogram.games_with(pieces);
            let rate = 1000.0 * games as f64 / self.games as f64;
            let published = self.published_cell(published_games_with(pieces));
            let bar = "#".repeat((BAR_WIDTH * games as f64 / most_games as f64).ceil() as usize);
            let row = format!("{pieces:>8}{:>15}{rate:>11.2}{published}  {bar}", grouped(games));
            out.line(row.trim_end());
        }
    }

    /// Returns a cell of the column that only `--published` shows.
    fn published_cell(&self, content: impl Display) -> String {
        if self.published { format!("{content:>11}") } else { String::new() }
    }
}

fn published_games_with(pieces: usize) -> u64 {
    let entry = PUBLISHED.into_iter().find(|&(queens, _)| queens == pieces);
    entry.map_or(0, |(_, games)| games)
}

/// Plays the games in rounds that keep every thread busy, and shows the progress between them.
fn play(walk: Walk, games: u64) -> Histogram {
    let meter = TerminalProgress::new("Playing");
    let games_per_round = 8 * walk.batch_size() * rayon::current_num_threads() as u64;
    let mut histogram = Histogram::default();
    for first in (0..games).step_by(games_per_round as usize) {
        meter.report(first as f64 / games as f64);
        let round = first..games.min(first + games_per_round);
        histogram = histogram.merged(walk.play(round, None));
    }
    histogram
}
