//! A search's method as pseudocode.
//!
//! No line says how to tell whether a square is safe, because that is the students' assignment.

use super::canvas::Canvas;
use super::layout::Block;
use super::theme::*;
use super::{Align, Rect};
use crate::search::walk::Stop;
use crate::search::watch::{Event, Method, Order, Stepper, Strategy, removal};
use crate::text::grouped;

const MIN_LINE_HEIGHT: f32 = 19.6;
pub(super) const MOST_LINE_HEIGHT: f32 = 30.0;

pub(super) fn block(stepper: &Stepper) -> Block<'static> {
    let code = Pseudocode::of(stepper);
    Block::new(code.size(), move |canvas, rect| code.draw(canvas, rect))
}

/// Each line, and whether it is the one that the last step ended on.
struct Pseudocode(Vec<(String, bool)>);

impl Pseudocode {
    pub fn of(stepper: &Stepper) -> Self {
        match stepper {
            Stepper::Search(search) => {
                let lines = lines_of(search.plan.strategy).into_iter();
                Self(lines.map(|(text, event)| (text, event == Some(search.state.event))).collect())
            }
            Stepper::Removal(game) => Self::of_walk(game),
        }
    }

    fn of_walk(game: &removal::Game) -> Self {
        use removal::Event::*;
        let noun = game.walk.problem.puzzle.noun();
        let (is_on, event) = (!game.is_over(), game.event);
        let mut lines = vec![(format!("put a {noun} on every square"), is_on && event == Start)];
        match game.walk.stop {
            Stop::Minimal => lines.push((format!("for each {noun}, in random order:"), false)),
            Stop::Picks(picks) => lines.extend([
                (format!("for {} random squares:", grouped(picks)), false),
                ("  if it is empty: go on".into(), is_on && matches!(event, AlreadyEmpty(_))),
            ]),
        }
        lines.extend([
            ("  if the others cover the board:".into(), false),
            (format!("    remove the {noun}"), is_on && matches!(event, Removed(_))),
            ("  else: it has to stay".into(), is_on && matches!(event, Stays { .. })),
            (format!("count the {noun}s that are left"), !is_on),
        ]);
        Self(lines)
    }

    fn columns(&self) -> f32 {
        self.0.iter().map(|(text, _)| text.chars().count()).max().unwrap_or(1) as f32
    }

    pub fn size(&self) -> [f32; 2] {
        [
            self.columns() * CODE.sized(MIN_TEXT_SIZE).width(" "),
            self.0.len() as f32 * MIN_LINE_HEIGHT,
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas, mut rect: Rect) {
        let height = (rect.h / self.0.len() as f32).min(MOST_LINE_HEIGHT);
        let widest = rect.w / self.columns() / CODE.sized(1.0).width(" ");
        let style = CODE.sized(widest.min(height * 0.8).clamp(MIN_TEXT_SIZE, 20.0));
        for (text, is_current) in &self.0 {
            let line = rect.cut_top(height);
            if *is_current {
                mark_current(canvas, line.inset(-9.0, 0.0));
            }
            canvas.label(line.inset(-0.1, 0.0), text, style, Align::Left);
        }
    }
}

/// The bar at its edge shows without colour too.
pub(super) fn mark_current(canvas: &mut Canvas, mut rect: Rect) {
    canvas.fill(rect, 4.0, canvas.theme.highlight);
    canvas.fill(rect.cut_left(4.0), 2.0, canvas.theme.warning);
}

fn lines_of(strategy: Strategy) -> Vec<(String, Option<Event>)> {
    use Event::*;
    let line = |text: &str, event| (text.to_owned(), event);
    let whole_boards = |columns| {
        vec![
            line("place(row):", Some(Start)),
            line(columns, Some(Exhausted)),
            line("    put a queen there", None),
            line("    if more rows: place(next row)", None),
            line("    elif the board is safe:", Some(Rejected)),
            line("      a solution", Some(Solved)),
            line("    lift the queen", None),
        ]
    };
    match strategy {
        Strategy::Queens(Method::BruteForce) => whole_boards("  for each column:"),
        Strategy::Queens(Method::Permutations) => whole_boards("  for each column not used yet:"),
        Strategy::Queens(Method::Backtracking) => vec![
            line("place(row):", Some(Start)),
            line("  for each column:", Some(Exhausted)),
            line("    if the square is safe:", Some(Rejected)),
            line("      put a queen there", None),
            line("      if no row is left: a solution", Some(Solved)),
            line("      else: place(next row)", Some(Accepted)),
            line("      lift the queen", Some(BackedUp)),
        ],
        Strategy::Diagonals { target, prunes, order } => {
            let marks = if order == Order::EmptyFirst {
                r"nothing, then \, then /"
            } else {
                r"\, then /, then nothing"
            };
            let mut lines = vec![
                line("fill(cell):", Some(Start)),
                line(&format!("  put in {marks}:"), Some(Exhausted)),
                line("    if it touches another: reject", Some(Rejected)),
                line(&format!("    elif {target} are in: a solution"), Some(Solved)),
                line("    elif no cell is left: too few", Some(TooFew)),
                line("    else: fill(next cell)", Some(Accepted)),
                line("    take it out again", Some(BackedUp)),
            ];
            if prunes {
                lines.insert(
                    5,
                    line(&format!("    elif {target} is out of reach: prune"), Some(Pruned)),
                );
            }
            lines
        }
    }
}
