//! `checkboard starter`, which gives the file that a student fills in.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::exit::Exit;
use super::output_file::write_new_file;
use super::terminal::ResultWriter;
use crate::student::Starter;

/// Print the Python file that a student fills in.
#[derive(Args)]
#[command(after_help = "Example:\n  checkboard starter queens -o n_queens_sa.py")]
pub(super) struct StarterArgs {
    /// The exercise.
    exercise: Exercise,
    /// Write it to this file, which must not exist yet.
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Exercise {
    /// Write check_board.
    Queens,
    /// Write a backtracking search for diagonals.
    Diagonals,
}

impl StarterArgs {
    pub fn run(self, out: &mut ResultWriter) -> Result<Exit> {
        let text = match self.exercise {
            Exercise::Queens => Starter::Queens.text(),
            Exercise::Diagonals => Starter::Diagonals.text(),
        };
        match self.output {
            Some(path) => write_new_file(&path, text.as_bytes())?,
            None => out.text(text),
        }
        Ok(Exit::Done)
    }
}
