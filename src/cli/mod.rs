//! The command line, with one file for each command. `docs/command-line.md` is its manual.

mod args;
mod check;
mod count;
mod exit;
mod grade;
mod output_file;
mod play;
mod proof;
mod render;
mod solve;
mod starter;
mod terminal;
mod variety;
mod walk;
mod watch;

use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{CommandFactory, Parser, Subcommand};

use crate::window::desktop::show_dialog_if_no_terminal;
use exit::Exit;
use terminal::{ResultWriter, print_to_stderr};

const EXAMPLES: &str = "\
Examples:
  checkboard                               play the 4 × 4 assignment
  checkboard starter queens -o mine.py     make a file to fill in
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
    play: play::PlayArgs,
}

#[derive(Subcommand)]
enum Command {
    Check(check::CheckArgs),
    Solve(solve::SolveArgs),
    Count(count::CountArgs),
    Walk(walk::WalkArgs),
    Watch(watch::WatchArgs),
    Render(render::RenderArgs),
    Grade(grade::GradeArgs),
    Starter(starter::StarterArgs),
    /// Print a script that completes these commands in a shell.
    #[command(after_help = "Example:\n  source <(checkboard completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Runs the whole program. This is the binary's entry point, and no part of the library's interface.
#[doc(hidden)]
pub fn main() -> ExitCode {
    std::panic::set_hook(Box::new(|info| {
        report_fatal_error(&format!("a bug in Checkboard stopped it; please report this: {info}"));
        std::process::exit(Exit::NoAnswer as i32);
    }));
    let exit = match parse_and_run() {
        Ok(exit) => exit,
        Err(error) => {
            report_fatal_error(&format!("{error:#}"));
            Exit::NoAnswer
        }
    };
    ExitCode::from(exit as u8)
}

fn parse_and_run() -> Result<Exit> {
    // The shells of Windows leave `*` for the program to expand.
    match Cli::try_parse_from(wild::args_os()) {
        Ok(Cli { command: Some(command), .. }) => run_command(command),
        Ok(Cli { command: None, play }) => play.run(),
        Err(error) if error.use_stderr() => Err(anyhow!(usage_error_in_one_line(&error))),
        // clap returns the text for `--help` and `--version` as an error too.
        Err(help) => {
            _ = help.print();
            Ok(Exit::Done)
        }
    }
}

fn run_command(command: Command) -> Result<Exit> {
    let mut out = ResultWriter::new();
    let exit = match command {
        Command::Check(args) => args.run(&mut out),
        Command::Solve(args) => args.run(&mut out),
        Command::Count(args) => args.run(&mut out),
        Command::Walk(args) => args.run(&mut out),
        Command::Watch(args) => args.run(&mut out),
        Command::Render(args) => args.run(&mut out),
        Command::Grade(args) => args.run(&mut out),
        Command::Starter(args) => args.run(&mut out),
        Command::Completions { shell } => {
            out.text(completion_script(shell));
            Ok(Exit::Done)
        }
    };
    out.finish()?;
    exit
}

fn completion_script(shell: clap_complete::Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "checkboard", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

fn report_fatal_error(message: &str) {
    print_to_stderr(message);
    show_dialog_if_no_terminal(message);
}

/// Keeps the cause from clap's message, and drops the usage that follows it.
fn usage_error_in_one_line(error: &clap::Error) -> String {
    let message = error.to_string();
    let cause: Vec<&str> = message
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"))
        .collect();
    format!("{}; see --help", cause.join(" ").trim_start_matches("error: "))
}
