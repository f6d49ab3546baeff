//! `checkboard walk`: plays the random walk many times, and tallies it.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::Args;
use serde_json::{Map, Value, json};

use super::Exit;
use super::args::{RuleFlags, Threads, puzzle_name};
use super::output_file::write_file;
use super::terminal::{Meter, Out, complain};
use crate::render::ImageFormat;
use crate::rules::Puzzle;
use crate::search::walk::{MAX_N, MAX_PICKS, PUBLISHED, Stop, Tally, Walk, has_published_row};
use crate::text::{counted, grouped};
use crate::view::figures;

const BAR_WIDTH: f64 = 40.0;

/// Thin out a full board at random, many times, and graph the pieces left
#[derive(Args)]
#[command(
    after_help = "Examples:\n  checkboard walk knights --games 1000000\n  checkboard walk queen-cover --picks 200 --published --chart walk.svg"
)]
pub(super) struct WalkArgs {
    /// knights or queen-cover
    #[arg(value_parser = puzzle_name(), hide_possible_values = true)]
    puzzle: Puzzle,
    #[command(flatten)]
    rules: RuleFlags,
    /// How many games to play
    #[arg(long, value_name = "G", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1 << 50))]
    games: u64,
    /// The same seed gives the same tally, on any number of threads
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Stop each game after K picks [default: when no piece can be removed]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(0..=i64::from(MAX_PICKS)))]
    picks: Option<u32>,
    #[command(flatten)]
    threads: Threads,
    /// Also write the graph as a picture
    #[arg(long, value_name = "FILE.png|svg")]
    chart: Option<PathBuf>,
    /// Show the published row for queen-cover on 8 × 8 beside the tally
    #[arg(long)]
    published: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl WalkArgs {
    pub fn run(self, out: &mut Out) -> Result<Exit> {
        ensure!(
            self.puzzle.is_cover(),
            "the random walk is for knights and queen-cover, not for {}",
            self.puzzle.name()
        );
        let (problem, n) = self.rules.problem(self.puzzle)?;
        ensure!(
            !self.published || has_published_row(problem, n),
            "--published is for queen-cover on 8 × 8 with --cover empty"
        );
        let chart_format = self.chart.as_deref().map(ImageFormat::of).transpose()?;
        let walk = Walk {
            problem,
            n,
            seed: self.seed,
            stop: self.picks.map_or(Stop::Minimal, Stop::Picks),
        };
        match walk.obstacle() {
            Some(limit) if n > MAX_N => bail!(limit),
            Some(reason) => {
                complain(&reason);
                return Ok(Exit::No);
            }
            None => self.threads.start()?,
        }
        let tally = play(walk, self.games);
        if self.json {
            let histogram: Map<String, Value> = tally
                .bars
                .iter()
                .map(|(pieces, bar)| (pieces.to_string(), bar.games.into()))
                .collect();
            out.line(
                json!({"n": n, "games": self.games, "seed": self.seed, "histogram": histogram}),
            );
        } else {
            self.table(out, walk, &tally);
        }
        if let Some((path, format)) = self.chart.zip(chart_format) {
            write_file(&path, &format.encode(&figures::chart(walk, &tally, self.published))?)?;
        }
        Ok(Exit::Done)
    }

    fn table(&self, out: &mut Out, walk: Walk, tally: &Tally) {
        let (n, games) = (walk.n, counted(self.games, "game"));
        out.line(format_args!(
            "{games} of {} on {n} × {n}, seed {}.",
            self.puzzle.name(),
            self.seed
        ));
        out.line(format_args!("{}. {}.\n", walk.problem.cover.in_words(), walk.stop.in_words()));
        let extra = |text: &str| if self.published { format!("{text:>11}") } else { String::new() };
        out.line(format_args!(
            "{:>7}s{:>15}{:>11}{}",
            self.puzzle.noun(),
            "games",
            "per 1,000",
            extra("published")
        ));
        let tallest = tally.bars.values().map(|bar| bar.games).max().unwrap_or(1) as f64;
        let published = if self.published { &PUBLISHED[..] } else { &[] };
        for pieces in tally.span_with(published).into_iter().flatten() {
            let games = tally.games_with(pieces);
            let rate = 1000.0 * games as f64 / self.games as f64;
            let quoted = published.iter().find(|row| row.0 == pieces).map_or(0, |row| row.1);
            let bar = "#".repeat((BAR_WIDTH * games as f64 / tallest).ceil() as usize);
            let row = format!(
                "{pieces:>8}{:>15}{rate:>11.2}{}  {bar}",
                grouped(games),
                extra(&quoted.to_string())
            );
            out.line(row.trim_end());
        }
    }
}

fn play(walk: Walk, games: u64) -> Tally {
    let meter = Meter::new("Playing");
    let slice = 8 * walk.batch() * rayon::current_num_threads() as u64;
    let mut tally = Tally::default();
    for first in (0..games).step_by(slice as usize) {
        meter.report(first as f64 / games as f64);
        tally = tally.merged(walk.play(first..games.min(first + slice), None));
    }
    tally
}
