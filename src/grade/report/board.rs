//! The smallest wrong board, as a small SVG inside a page.

use maud::{Markup, html};

use crate::rules::Square;
use crate::rules::queens::{Attack, attacks};
use crate::student::TestCase;

/// A crown in a square of side 1. It is a path, as not every computer has a font with a queen.
const CROWN: &str = "m.24 .8h.52v-.1l.1-.4-.2 .2-.16-.3-.16 .3-.2-.2 .1 .4z";

pub(super) fn drawn(case: &TestCase) -> Markup {
    let (n, queens) = (case.n, Vec::from_iter(case.board().occupied()));
    let squares = (0..n * n).map(|index| Square::from_index(index, n));
    let dark = squares.filter(|square| (square.row + square.col) % 2 == 1);
    let dark: String = dark.map(|Square { row, col }| format!("M{col} {row}h1v1h-1z")).collect();
    let crowns: String =
        queens.iter().map(|Square { row, col }| format!("M{col} {row}{CROWN}")).collect();
    let stroke = |Attack { first: a, second: b, .. }| {
        format!("M{}.5 {}.5L{}.5 {}.5", a.col, a.row, b.col, b.row)
    };
    let attacks: String = attacks(n, &queens).map(stroke).collect();
    let margin = n as f64 / 9.0;
    html! {
        svg.board role="img" aria-label=(case.in_words()) viewBox=(format!("{0:.2} {0:.2} {1:.2} {1:.2}", -margin, n as f64 + margin)) {
            rect width=(n) height=(n) fill="#faf7f0" {}
            path d=(dark) fill="#b9c1cc" {}
            path d=(attacks) stroke="#cc2929" stroke-width="0.07" {}
            path d=(crowns) fill="#181d2e" {}
            g font-size=(format!("{:.2}", (margin * 0.6).min(0.7))) fill="#555d70" text-anchor="middle" {
                @for line in 0..n {
                    text x={ (line) ".5" } y=(format!("{:.2}", -margin / 4.0)) { (line) }
                    text x=(format!("{:.2}", -margin / 2.0)) y={ (line) ".5" } dy="0.35em" { (line) }
                }
            }
        }
    }
}
