//! A bar chart of what each way of searching costs, to the first solution and to the end.

use super::canvas::Canvas;
use super::layout::Block;
use super::theme::*;
use super::{Align, Rect};
use crate::search::watch::{Cost, Plan, Strategy};
use crate::text::{counted, grouped};

const SIZE: [f32; 2] = [450.0, 230.0];
const NAMES: f32 = 134.0;

#[derive(Clone, Copy)]
enum Tries {
    Counting,
    Exactly(u64),
    /// The count was given up here.
    Over(u64),
    /// The search has no solution.
    Never,
}

impl Tries {
    fn to_first(cost: Option<Cost>) -> Self {
        match cost.map(|cost| (cost.counts.tries_to_first, cost)) {
            None => Self::Counting,
            Some((Some(tries), _)) => Self::Exactly(tries),
            Some((None, cost)) if cost.is_whole => Self::Never,
            Some((None, cost)) => Self::Over(cost.counts.tries),
        }
    }

    fn in_all(cost: Option<Cost>, plan: &Plan) -> Self {
        match (plan.boards(), cost) {
            (Some(boards), _) => Self::Exactly(boards),
            (None, None) => Self::Counting,
            (None, Some(cost)) if cost.is_whole => Self::Exactly(cost.counts.tries),
            (None, Some(cost)) => Self::Over(cost.counts.tries),
        }
    }

    fn length(self) -> f32 {
        match self {
            Self::Exactly(tries) | Self::Over(tries) => tries as f32,
            Self::Counting | Self::Never => 0.0,
        }
    }

    fn in_words(self, strategy: Strategy) -> String {
        let noun = strategy.noun_for_a_try();
        match self {
            Self::Counting => "counting".into(),
            Self::Never => "there is none".into(),
            Self::Exactly(tries) => counted(tries, noun),
            Self::Over(tries) => {
                let round = 10_u64.pow(tries.max(1).ilog10());
                format!("over {} {noun}s", grouped(tries / round * round))
            }
        }
    }
}

pub(super) fn block<'a>(
    plan: &'a Plan,
    cost_of: impl Fn(Strategy) -> Option<Cost> + 'a,
) -> Block<'a> {
    Block::new(SIZE, move |canvas, rect| draw(canvas, rect, plan, &cost_of))
}

pub(super) fn draw(
    canvas: &mut Canvas,
    mut rect: Rect,
    plan: &Plan,
    cost_of: &dyn Fn(Strategy) -> Option<Cost>,
) {
    let rivals = plan.strategy.rivals();
    let to_first = rivals.iter().map(|&rival| Tries::to_first(cost_of(rival)));
    let in_all = rivals
        .iter()
        .map(|&rival| Tries::in_all(cost_of(rival), &Plan::new(rival, plan.given.clone())));
    let groups = [
        ("TO THE FIRST SOLUTION", Vec::from_iter(to_first)),
        ("THE WHOLE SEARCH", in_all.collect()),
    ];
    let bars = 2 * rivals.len();
    let height = ((rect.h - GAP) / (bars + 2) as f32).min(66.0);
    // With room to spare, the words stand larger and above their bar.
    let is_tall = height >= 48.0;
    let size = if is_tall { 22.0 } else { 17.0 };
    for (title, tries) in groups {
        canvas.label(rect.cut_top(height.min(40.0)), title, CAPTION.sized(size - 1.0), Align::Left);
        let words =
            Vec::from_iter(tries.iter().zip(&rivals).map(|(it, &rival)| it.in_words(rival)));
        let widest = words.iter().map(|words| STRONG.sized(size).width(words)).fold(0.0, f32::max);
        let longest = tries.iter().map(|tries| tries.length()).fold(1.0, f32::max);
        // Bars mean nothing until all are known.
        let is_counted = !tries.iter().any(|tries| matches!(tries, Tries::Counting));
        for ((&rival, tries), words) in rivals.iter().zip(tries).zip(words) {
            let (mut line, share) =
                (rect.cut_top(height), if is_counted { tries.length() / longest } else { 0.0 });
            let (style, colour) = if rival == plan.strategy {
                (STRONG, canvas.theme.accent)
            } else {
                (BODY, canvas.theme.line)
            };
            let (name, bar) = if is_tall {
                let bar = line.cut_bottom(height - 30.0);
                (line, Rect { w: (bar.w * share).max(2.0), h: bar.h - 6.0, ..bar })
            } else {
                let name = line.cut_left(NAMES);
                let bar = line.cut_left(((line.w - widest - GAP) * share).max(2.0));
                line.cut_left(6.0);
                (name, bar.inset(0.0, 3.0))
            };
            match tries {
                _ if !is_counted => {}
                Tries::Exactly(_) => canvas.fill(bar, 2.0, colour),
                Tries::Over(_) => canvas.outline(bar, 2.0, 1.5, colour),
                Tries::Counting | Tries::Never => {}
            }
            canvas.label(name, rival.title(), style.sized(size), Align::Left);
            canvas.label(
                line,
                &words,
                style.sized(size),
                if is_tall { Align::Right } else { Align::Left },
            );
        }
        rect.cut_top(GAP);
    }
}
