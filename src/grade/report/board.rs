//! Draws the smallest wrong board, as a small SVG inside a page. Each square has a side of 1.

use maud::{Markup, html};

use crate::rules::Square;
use crate::rules::queens::{Attack, attacks};
use crate::student::TestCase;

/// The crown is a path, because not every computer has a font with a queen.
const CROWN: &str = "m.24 .8h.52v-.1l.1-.4-.2 .2-.16-.3-.16 .3-.2-.2 .1 .4z";

pub(super) fn svg(case: &TestCase) -> Markup {
    let n = case.n;
    let queens: Vec<Square> = case.board().occupied().collect();
    // The numbers of the rows and the columns stand in a margin on the left and at the top.
    let margin = n as f64 / 9.0;
    let view_box = format!("{0:.2} {0:.2} {1:.2} {1:.2}", -margin, n as f64 + margin);
    html! {
        svg.board role="img" aria-label=(case.in_words()) viewBox=(view_box) {
            rect width=(n) height=(n) fill="#faf7f0" {}
            path d=(dark_squares_path(n)) fill="#b9c1cc" {}
            path d=(attacks_path(n, &queens)) stroke="#cc2929" stroke-width="0.07" {}
            path d=(crowns_path(&queens)) fill="#181d2e" {}
            (coordinates(n, margin))
        }
    }
}

fn dark_squares_path(n: usize) -> String {
    (0..n * n)
        .map(|index| Square::from_index(index, n))
        .filter(|square| (square.row + square.col) % 2 == 1)
        .map(|Square { row, col }| format!("M{col} {row}h1v1h-1z"))
        .collect()
}

fn attacks_path(n: usize, queens: &[Square]) -> String {
    let line_between_centres = |Attack { first, second, .. }| {
        format!("M{}.5 {}.5L{}.5 {}.5", first.col, first.row, second.col, second.row)
    };
    attacks(n, queens).map(line_between_centres).collect()
}

fn crowns_path(queens: &[Square]) -> String {
    queens.iter().map(|Square { row, col }| format!("M{col} {row}{CROWN}")).collect()
}

fn coordinates(n: usize, margin: f64) -> Markup {
    let font_size = format!("{:.2}", (margin * 0.6).min(0.7));
    let above = format!("{:.2}", -margin / 4.0);
    let left = format!("{:.2}", -margin / 2.0);
    html! {
        g font-size=(font_size) fill="#555d70" text-anchor="middle" {
            @for index in 0..n {
                text x={ (index) ".5" } y=(above) { (index) }
                text x=(left) y={ (index) ".5" } dy="0.35em" { (index) }
            }
        }
    }
}
