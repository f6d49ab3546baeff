//! The command line: one file a command. `docs/command-line.md` is its manual.

mod args;
mod check;
mod count;
mod grade;
mod output_file;
mod play;
mod proof;
mod render;
mod solve;
mod terminal;
mod variety;
mod walk;
mod watch;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::window::desktop::show_dialog_if_no_terminal;
use terminal::{Out, complain};

const EXAMPLES: &str = "\
Examples:
  checkboard                               play the 4 × 4 assignment
  checkboard n_queens_sa.py                let your own check_board decide
  checkboard --puzzle diagonals            open another puzzle
  checkboard --lesson walk --present       give a lesson with a clicker
  checkboard check board.txt               judge the boards in a file
  checkboard solve knights --goal most     find a best board, with proof
  checkboard count queens -n 14            count the solutions
  checkboard walk queen-cover --picks 200  tally the random walk
  checkboard watch queens -n 4 -o run.gif  film a search
  checkboard render board.txt -o board.svg draw a figure
  checkboard grade class.zip --report out  grade a class

Exit status: 0 done, 1 the answer is no, 2 no answer.";

/// Teach with chessboard puzzles. With no command, opens the window.
#[derive(Parser)]
#[command(name = "checkboard", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    Check(check::CheckArgs),
    Solve(solve::SolveArgs),
    Count(count::CountArgs),
    Walk(walk::WalkArgs),
    Watch(watch::Watch),
    Render(render::RenderArgs),
    Grade(grade::GradeAll),
    /// Print a script that completes these commands in a shell
    #[command(after_help = "Example:\n  source <(checkboard completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// How a command ended, in rising order of trouble. The number is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Done = 0,
    No = 1,
    NoAnswer = 2,
}

impl Exit {
    fn from_answer(is_yes: bool) -> Self {
        if is_yes { Self::Done } else { Self::No }
    }
}

/// The whole program. This is the binary's entry point, and no part of the library's interface.
#[doc(hidden)]
pub fn main() -> ExitCode {
    std::panic::set_hook(Box::new(|info| {
        give_up(&format!("a bug in Checkboard stopped it; please report this: {info}"));
        std::process::exit(Exit::NoAnswer as i32);
    }));
    // The shells of Windows leave `*` for the program to expand.
    let exit = match Cli::try_parse_from(wild::args_os()) {
        Ok(cli) => run(cli),
        Err(error) if error.use_stderr() => Err(anyhow::anyhow!(in_one_line(&error))),
        Err(help) => {
            _ = help.print();
            Ok(Exit::Done)
        }
    };
    let exit = exit.unwrap_or_else(|error| {
        give_up(&format!("{error:#}"));
        Exit::NoAnswer
    });
    ExitCode::from(exit as u8)
}

fn give_up(cause: &str) {
    complain(cause);
    show_dialog_if_no_terminal(cause);
}

fn run(cli: Cli) -> Result<Exit> {
    let Some(command) = cli.command else { return cli.play.run() };
    let out = &mut Out::new();
    let exit = match command {
        Command::Check(check) => check.run(out),
        Command::Solve(solve) => solve.run(out),
        Command::Count(count) => count.run(out),
        Command::Walk(walk) => walk.run(out),
        Command::Watch(watch) => watch.run(out),
        Command::Render(render) => render.run(out),
        Command::Grade(grade) => grade.run(out),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "checkboard", &mut script);
            out.text(String::from_utf8_lossy(&script));
            Ok(Exit::Done)
        }
    };
    out.finish()?;
    exit
}

fn in_one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let cause: Vec<&str> = lines
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"))
        .collect();
    format!("{}; see --help", cause.join(" ").trim_start_matches("error: "))
}
