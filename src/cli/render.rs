//! `checkboard render`, which draws a board as a figure.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use serde_json::json;

use super::args::{ReadingFlags, RuleFlags, puzzle_name, read_board};
use super::exit::Exit;
use super::output_file::{ensure_not_input, write_file};
use super::terminal::ResultWriter;
use crate::app::Position;
use crate::render::ImageFormat;
use crate::rules::Puzzle;
use crate::text::printable;
use crate::view::figures;

/// Draw a board and its conflicts as PNG or SVG.
#[derive(Args)]
#[command(
    after_help = "Examples:\n  checkboard render board.txt -o board.svg\n  checkboard solve diagonals | checkboard render - -o sixteen.png --size 2000"
)]
pub(super) struct RenderArgs {
    /// A text with a board; - is standard input.
    file: PathBuf,
    /// The picture to write.
    #[arg(short, long, value_name = "FILE.png|svg")]
    output: PathBuf,
    /// The puzzle, where the text does not show it.
    #[arg(long, value_parser = puzzle_name())]
    puzzle: Option<Puzzle>,
    #[command(flatten)]
    rules: RuleFlags,
    /// The picture's width and height.
    #[arg(long, value_name = "PX", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(16..=8192))]
    size: u32,
    /// A line of text under the board.
    #[arg(long)]
    title: Option<String>,
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    conventions: ReadingFlags,
}

impl RenderArgs {
    pub fn run(self, out: &mut ResultWriter) -> Result<Exit> {
        let format = ImageFormat::of(&self.output)?;
        ensure_not_input(&self.output, Some(&self.file))?;
        let hints = self.conventions.hints(self.puzzle, self.rules)?;
        let reading = read_board(&self.file, hints)?;

        let position = Position::new(reading.problem, reading.board());
        let title = self.title.map(|title| printable(&title, 300));
        let picture = figures::board(&position, self.size, title.as_deref());
        write_file(&self.output, &format.encode(&picture)?)?;

        let path = self.output.to_string_lossy();
        if self.json {
            let notes = reading.command_line_notes();
            out.line(json!({"path": path, "read_as": reading.read_as, "notes": notes}));
        } else {
            let description = reading.command_line_description();
            out.line(printable(&format!("{description} Wrote {path}"), 2000));
        }
        Ok(Exit::Done)
    }
}
