//! "The End", placed where it hides none of the queens that caused it.

use super::{Viewport, pieces};
use crate::app::Position;
use crate::rules::Findings;
use crate::view::canvas::Canvas;
use crate::view::theme::*;
use crate::view::{Align, Point, Rect};

/// The places tried, along each side of the board.
const STOPS: usize = 25;
/// A board with more queens in view than this has no room to spare.
const MAX_QUEENS: usize = 1500;

/// Returns whether the attacking queens leave room for the banner on the board.
pub(in crate::view) fn fits(view: &Viewport, position: &Position) -> bool {
    place(view, position).is_some()
}

/// Draws the banner on the board, if it fits.
pub(in crate::view) fn draw(canvas: &mut Canvas, view: &Viewport, position: &Position) {
    if let Some(rect) = place(view, position) {
        draw_banner(canvas, rect, &Theme::LIGHT);
    }
}

pub(in crate::view) fn draw_banner(canvas: &mut Canvas, rect: Rect, theme: &Theme) {
    canvas.fill(rect, rect.h * 0.14, theme.text.with_opacity(240));
    canvas.label(
        rect,
        "The End",
        STRONG.sized(rect.h * 0.66).coloured(TextColour::Fixed(theme.inverse_text)),
        Align::Centre,
    );
}

fn place(view: &Viewport, position: &Position) -> Option<Rect> {
    let Findings::Queens { lines, attacks } = &position.verdict.findings else { return None };
    let queens = view.in_view(&position.verdict.pieces);
    if queens.len() > MAX_QUEENS {
        return None;
    }
    let centres = |is_attacked: bool| -> Vec<Point> {
        let chosen = queens.iter().filter(|&&queen| lines.is_in_conflict(queen) == is_attacked);
        chosen.map(|&queen| view.centre_of(queen)).collect()
    };
    let (culprits, bystanders) = (centres(true), centres(false));
    let on_lines: Vec<Point> = (attacks.iter().take(4))
        .flat_map(|attack| {
            let [from, to] = [attack.first, attack.second].map(|queen| view.centre_of(queen));
            (0..16)
                .map(move |step| [0, 1].map(|i| from[i] + (to[i] - from[i]) * step as f32 / 16.0))
        })
        .collect();

    let (board, reach) = (view.rect, pieces::ring_radius(view));
    let mut best: Option<(f32, Rect)> = None;
    for (shrinking, width) in [(0.0, 0.56), (0.6, 0.45), (1.6, 0.36)] {
        let (w, h) = (board.w * width, board.w * width * 0.27);
        let room = board.inset(w / 2.0 + 6.0, h / 2.0 + 6.0);
        for stop in 0..STOPS * STOPS {
            let [across, down] =
                [stop % STOPS, stop / STOPS].map(|i| i as f32 / (STOPS - 1) as f32);
            let rect = Rect::around([room.x + across * room.w, room.y + down * room.h], w, h);
            let covers = |point: &&Point| rect.inset(-reach, -reach).contains(**point);
            let mut cost = shrinking + 0.3 * (across - 0.5).abs() + 0.2 * (down - 0.5).abs();
            if best.is_some_and(|(least, _)| least <= cost)
                || culprits.iter().any(|point| covers(&point))
            {
                continue;
            }
            cost += 2.0 * bystanders.iter().filter(covers).count() as f32
                / (1 + bystanders.len() / 8) as f32;
            cost += f32::from(on_lines.iter().any(|&point| rect.inset(-8.0, -8.0).contains(point)));
            best = best.filter(|&(least, _)| least <= cost).or(Some((cost, rect)));
        }
    }
    best.map(|(_, rect)| rect)
}
