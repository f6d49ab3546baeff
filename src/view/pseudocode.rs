//! A search's method as pseudocode, with the line of the latest step highlighted.
//!
//! No line says how to tell whether a square is safe, because that is the students' assignment.

use super::canvas::Canvas;
use super::describe::ListItem;
use super::geometry::Rect;
use super::layout::{Block, Needs};
use super::listing::wrap_code;
use super::picture::Align;
use super::theme::{CODE, MIN_TEXT_SIZE};
use crate::search::walk::StoppingRule;
use crate::search::watch::{Method, Order, SearchEvent, Stepper, Strategy, removal};
use crate::text::grouped;

const MIN_LINE_HEIGHT: f32 = 19.6;
const SCROLLING_LINE_HEIGHT: f32 = 22.0;
pub(super) const MAX_LINE_HEIGHT: f32 = 30.0;
const MAX_TEXT_SIZE: f32 = 20.0;
/// How far a line's highlight reaches past the pane on either side.
pub(super) const HIGHLIGHT_OVERHANG: f32 = 9.0;

/// A line is current if the latest step ended on it.
fn line(text: impl Into<String>, is_current: bool) -> ListItem {
    ListItem { text: text.into(), is_current }
}

/// Returns a line that no step ends on.
fn plain(text: impl Into<String>) -> ListItem {
    line(text, false)
}

pub(super) fn block(stepper: &Stepper) -> Block<'static> {
    let lines = match stepper {
        Stepper::Search(search) => search_lines(search.plan.strategy, search.state.event),
        Stepper::Removal(game) => walk_lines(game),
    };
    let width = columns(&lines) * column_width();
    let height = lines.len() as f32 * MIN_LINE_HEIGHT;
    let measured = lines.clone();
    let needs = Needs::new(width, move |width| {
        wrapped(&measured, width).len() as f32 * SCROLLING_LINE_HEIGHT
    });
    Block::with_needs([width, height], needs, move |canvas, rect| {
        let rows =
            if canvas.layout.is_scrolling() { wrapped(&lines, rect.w) } else { lines.clone() };
        canvas.draw_as_list(rect, "The method", || lines, |canvas| draw(canvas, rect, &rows));
    })
}

/// Returns the width of a character at the smallest size of text.
fn column_width() -> f32 {
    CODE.sized(MIN_TEXT_SIZE).width(" ")
}

/// Breaks the lines that are too long for `width`.
fn wrapped(lines: &[ListItem], width: f32) -> Vec<ListItem> {
    // The small addition keeps a rounding error from costing a column.
    let columns = ((width + 0.01) / column_width()) as usize;
    let mut rows = Vec::new();
    for ListItem { text, is_current } in lines {
        rows.extend(wrap_code(text, columns).into_iter().map(|row| line(row, *is_current)));
    }
    rows
}

/// Returns the length of the longest line.
fn columns(lines: &[ListItem]) -> f32 {
    lines.iter().map(|line| line.text.chars().count()).max().unwrap_or(1) as f32
}

fn draw(canvas: &mut Canvas, mut rect: Rect, lines: &[ListItem]) {
    let line_height = (rect.h / lines.len() as f32).min(MAX_LINE_HEIGHT);
    let size_that_fits = rect.w / columns(lines) / CODE.sized(1.0).width(" ");
    let size = size_that_fits.min(line_height * 0.8).clamp(MIN_TEXT_SIZE, MAX_TEXT_SIZE);
    for line in lines {
        let row = rect.cut_top(line_height);
        if line.is_current {
            draw_highlight(canvas, row.inset(-HIGHLIGHT_OVERHANG, 0.0));
        }
        // The longest line fills its row exactly, and a rounding error must not cut it short.
        canvas.label(row.inset(-0.1, 0.0), &line.text, CODE.sized(size), Align::Left);
    }
}

/// Highlights the current line or call. The bar at its left edge shows without colour too.
pub(super) fn draw_highlight(canvas: &mut Canvas, mut rect: Rect) {
    canvas.fill(rect, 4.0, canvas.theme.highlight);
    canvas.fill(rect.cut_left(4.0), 2.0, canvas.theme.warning);
}

fn search_lines(strategy: Strategy, event: SearchEvent) -> Vec<ListItem> {
    match strategy {
        Strategy::Queens(Method::BruteForce) => whole_board_lines("  for each column:", event),
        Strategy::Queens(Method::Permutations) => {
            whole_board_lines("  for each column not used yet:", event)
        }
        Strategy::Queens(Method::Backtracking) => backtracking_lines(event),
        Strategy::Diagonals { target, prunes, order } => {
            diagonals_lines(target, prunes, order, event)
        }
    }
}

fn whole_board_lines(loop_header: &str, event: SearchEvent) -> Vec<ListItem> {
    vec![
        line("place(row):", event == SearchEvent::Start),
        line(loop_header, event == SearchEvent::Exhausted),
        plain("    put a queen there"),
        plain("    if more rows: place(next row)"),
        line("    elif the board is safe:", event == SearchEvent::Rejected),
        line("      a solution", event == SearchEvent::Solved),
        plain("    lift the queen"),
    ]
}

fn backtracking_lines(event: SearchEvent) -> Vec<ListItem> {
    vec![
        line("place(row):", event == SearchEvent::Start),
        line("  for each column:", event == SearchEvent::Exhausted),
        line("    if the square is safe:", event == SearchEvent::Rejected),
        plain("      put a queen there"),
        line("      if no row is left: a solution", event == SearchEvent::Solved),
        line("      else: place(next row)", event == SearchEvent::Accepted),
        line("      lift the queen", event == SearchEvent::BackedUp),
    ]
}

fn diagonals_lines(target: usize, prunes: bool, order: Order, event: SearchEvent) -> Vec<ListItem> {
    let marks = match order {
        Order::EmptyFirst => r"nothing, then \, then /",
        Order::DiagonalsFirst => r"\, then /, then nothing",
    };
    let mut lines = vec![
        line("fill(cell):", event == SearchEvent::Start),
        line(format!("  put in {marks}:"), event == SearchEvent::Exhausted),
        line("    if it touches another: reject", event == SearchEvent::Rejected),
        line(format!("    elif {target} are in: a solution"), event == SearchEvent::Solved),
        line("    elif no cell is left: too few", event == SearchEvent::TooFew),
    ];
    if prunes {
        lines.push(line(
            format!("    elif {target} is out of reach: prune"),
            event == SearchEvent::Pruned,
        ));
    }
    lines.push(line("    else: fill(next cell)", event == SearchEvent::Accepted));
    lines.push(line("    take it out again", event == SearchEvent::BackedUp));
    lines
}

fn walk_lines(game: &removal::RemovalGame) -> Vec<ListItem> {
    use removal::PickEvent::{AlreadyEmpty, Removed, Start, Stays};

    let noun = game.walk.problem.puzzle.noun();
    let event = if game.is_over() { None } else { Some(game.event) };
    let mut lines = vec![line(format!("put a {noun} on every square"), event == Some(Start))];
    match game.walk.stop {
        StoppingRule::Minimal => lines.push(plain(format!("for each {noun}, in random order:"))),
        StoppingRule::Picks(picks) => lines.extend([
            plain(format!("for {} random squares:", grouped(picks))),
            line("  if it is empty: go on", matches!(event, Some(AlreadyEmpty(_)))),
        ]),
    }
    lines.extend([
        plain("  if the others cover the board:"),
        line(format!("    remove the {noun}"), matches!(event, Some(Removed(_)))),
        line("  else: it has to stay", matches!(event, Some(Stays { .. }))),
        line(format!("count the {noun}s that are left"), game.is_over()),
    ]);
    lines
}
