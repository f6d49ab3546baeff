//! A bar chart of what each way of searching costs, to the first solution and to the end.

use super::canvas::Canvas;
use super::theme::*;
use super::{Align, Rect};
use crate::rules::words::{counted, grouped};
use crate::search::watch::{Cost, Plan, Strategy};

pub(super) const SIZE: [f32; 2] = [450.0, 230.0];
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
    let height = ((rect.h - GAP) / (2 * rivals.len() + 2) as f32).min(36.0);
    for (title, tries) in groups {
        canvas.label(rect.cut_top(height), title, CAPTION, Align::Left);
        let words =
            Vec::from_iter(tries.iter().zip(&rivals).map(|(it, &rival)| it.in_words(rival)));
        let widest = words.iter().map(|words| STRONG.sized(17.0).width(words)).fold(0.0, f32::max);
        let longest = tries.iter().map(|tries| tries.length()).fold(1.0, f32::max);
        for ((&rival, tries), words) in rivals.iter().zip(tries).zip(words) {
            let mut line = rect.cut_top(height);
            let (style, colour) =
                if rival == plan.strategy { (STRONG, BLUE) } else { (BODY, FAINT) };
            canvas.label(line.cut_left(NAMES), rival.title(), style.sized(17.0), Align::Left);
            if tries.length() > 0.0 {
                let length = (line.w - widest - GAP) * tries.length() / longest;
                let bar = line.cut_left(length.max(2.0)).inset(0.0, 3.0);
                match tries {
                    Tries::Over(_) => canvas.outline(bar, 2.0, 1.5, colour),
                    _ => canvas.fill(bar, 2.0, colour),
                }
                line.cut_left(6.0);
            }
            canvas.label(line, &words, style.sized(17.0), Align::Left);
        }
        rect.cut_top(GAP);
    }
}
