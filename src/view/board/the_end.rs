//! The banner "The End", which is placed where it hides none of the queens that caused it.
//!
//! A grid of places is tried in three sizes. Each gets a cost, and the cheapest wins.

use super::pieces::ring_radius;
use crate::app::Position;
use crate::rules::Findings;
use crate::view::canvas::Canvas;
use crate::view::geometry::{Point, Rect};
use crate::view::picture::Align;
use crate::view::theme::{STRONG, TextColour, Theme};
use crate::view::viewport::Viewport;

/// The number of places that are tried along each side of the board.
const PLACES_PER_SIDE: usize = 25;
/// A board with more queens in view than this has no room to spare.
const MAX_QUEENS: usize = 1500;
/// The banner avoids so many lines of attack, and each is sampled at so many points.
const AVOIDED_LINES: usize = 4;
const POINTS_PER_LINE: usize = 16;
/// The banner's height, as a fraction of its width.
const ASPECT: f32 = 0.27;
/// The least distance from the banner to the edge of the board, and to a line of attack.
const EDGE_MARGIN: f32 = 6.0;
const LINE_MARGIN: f32 = 8.0;

struct BannerSize {
    /// The banner's width, as a fraction of the board's.
    width: f32,
    cost: f32,
}

const SIZES: [BannerSize; 3] = [
    BannerSize { width: 0.56, cost: 0.0 },
    BannerSize { width: 0.45, cost: 0.6 },
    BannerSize { width: 0.36, cost: 1.6 },
];

/// Returns whether the attacking queens leave room for the banner on the board.
pub(in crate::view) fn fits(viewport: &Viewport, position: &Position) -> bool {
    best_place(viewport, position).is_some()
}

/// Draws the banner on the board, if it fits. Like the board, it looks the same in both themes.
pub(in crate::view) fn draw(canvas: &mut Canvas, viewport: &Viewport, position: &Position) {
    if let Some(rect) = best_place(viewport, position) {
        draw_banner(canvas, rect, &Theme::LIGHT);
    }
}

pub(in crate::view) fn draw_banner(canvas: &mut Canvas, rect: Rect, theme: &Theme) {
    canvas.fill(rect, rect.h * 0.14, theme.text.with_opacity(240));
    let style = STRONG.sized(rect.h * 0.66).coloured(TextColour::Fixed(theme.inverse_text));
    canvas.label(rect, "The End", style, Align::Centre);
}

fn best_place(viewport: &Viewport, position: &Position) -> Option<Rect> {
    let obstacles = Obstacles::of(viewport, position)?;
    let mut best = None;
    let mut best_cost = f32::INFINITY;
    for Candidate { rect, cost } in candidates(viewport.rect) {
        // Obstacles only add to the cost, so most candidates need no look at them.
        if cost >= best_cost || obstacles.hides_attacker(rect) {
            continue;
        }
        let cost = cost + obstacles.safe_queen_cost(rect) + obstacles.line_cost(rect);
        if cost < best_cost {
            best = Some(rect);
            best_cost = cost;
        }
    }
    best
}

struct Candidate {
    rect: Rect,
    /// The cost of being small, and of being far from the middle of the board.
    cost: f32,
}

fn candidates(board: Rect) -> Vec<Candidate> {
    let fractions =
        || (0..PLACES_PER_SIDE).map(|index| index as f32 / (PLACES_PER_SIDE - 1) as f32);
    let mut candidates = Vec::new();
    for size in SIZES {
        let width = board.w * size.width;
        let height = width * ASPECT;
        let centres = board.inset(width / 2.0 + EDGE_MARGIN, height / 2.0 + EDGE_MARGIN);
        for down in fractions() {
            for across in fractions() {
                let centre = [centres.x + across * centres.w, centres.y + down * centres.h];
                candidates.push(Candidate {
                    rect: Rect::around(centre, width, height),
                    cost: size.cost + 0.3 * (across - 0.5).abs() + 0.2 * (down - 0.5).abs(),
                });
            }
        }
    }
    candidates
}

/// The points of the board that the banner should not hide.
struct Obstacles {
    attackers: Vec<Point>,
    safe_queens: Vec<Point>,
    points_on_lines: Vec<Point>,
    /// The radius of a queen with its ring.
    radius: f32,
}

impl Obstacles {
    /// Returns `None` if the board is not one of queens, or is too crowded to search.
    fn of(viewport: &Viewport, position: &Position) -> Option<Self> {
        let Findings::Queens { lines, attacks } = &position.verdict.findings else { return None };
        let queens = viewport.in_view(&position.verdict.pieces);
        if queens.len() > MAX_QUEENS {
            return None;
        }
        let mut attackers = Vec::new();
        let mut safe_queens = Vec::new();
        for queen in queens {
            if lines.is_in_conflict(queen) {
                attackers.push(viewport.centre_of(queen));
            } else {
                safe_queens.push(viewport.centre_of(queen));
            }
        }

        let mut points_on_lines = Vec::new();
        for attack in attacks.iter().take(AVOIDED_LINES) {
            let [x1, y1] = viewport.centre_of(attack.first);
            let [x2, y2] = viewport.centre_of(attack.second);
            for index in 0..POINTS_PER_LINE {
                let fraction = index as f32 / POINTS_PER_LINE as f32;
                points_on_lines.push([x1 + (x2 - x1) * fraction, y1 + (y2 - y1) * fraction]);
            }
        }
        Some(Self { attackers, safe_queens, points_on_lines, radius: ring_radius(viewport) })
    }

    fn hides_attacker(&self, banner: Rect) -> bool {
        let hidden = banner.inset(-self.radius, -self.radius);
        self.attackers.iter().any(|&queen| hidden.contains(queen))
    }

    /// The more safe queens there are, the less it matters to hide one.
    fn safe_queen_cost(&self, banner: Rect) -> f32 {
        let hidden = banner.inset(-self.radius, -self.radius);
        let count = self.safe_queens.iter().filter(|&&queen| hidden.contains(queen)).count();
        2.0 * count as f32 / (1 + self.safe_queens.len() / 8) as f32
    }

    fn line_cost(&self, banner: Rect) -> f32 {
        let hidden = banner.inset(-LINE_MARGIN, -LINE_MARGIN);
        if self.points_on_lines.iter().any(|&point| hidden.contains(point)) { 1.0 } else { 0.0 }
    }
}
