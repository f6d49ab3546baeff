//! The panes of the two backtracking searches.

use crate::app::{Action, Field, Playback, Scene, Switch, Watch};
use crate::rules::words::grouped;
use crate::search::watch::{Stage, diagonals, queens};
use crate::view::blocks::{caption, card, label, prose};
use crate::view::board_as_code;
use crate::view::layout::{Block, column, row, space};
use crate::view::theme::*;
use crate::view::widgets::{Control, control};

pub(super) fn next_solution(watch: &Watch) -> Control {
    control("Next solution", Action::Playback(Playback::NextSolution))
        .enabled(watch.timeline.now().stage() != Stage::Finished)
}

fn pause_switch(scene: &Scene) -> Block<'static> {
    let pause = control("Pause at solutions", Action::Toggle(Switch::PauseAtSolutions));
    pause.on(scene.settings.pauses_at_solutions).switch()
}

pub(super) fn queens(scene: &Scene, search: &queens::Search) -> Vec<Block<'static>> {
    let columns: Vec<String> = search.queens.iter().map(|queen| queen.col.to_string()).collect();
    let style = STRONG.sized(if search.n > 12 { 19.0 } else { 28.0 });
    let list = prose(vec![(format!("[{}]", columns.join(", ")), style)], 3).padded(0.0, 6.0);

    let figures = [("SOLUTIONS", search.solutions), ("SQUARES TRIED", search.tries)];
    let figures = figures.map(|(name, number)| {
        column(0.0, [caption(name), label(grouped(number), HEADLINE).high(32.0)]).spanning(1.0)
    });
    vec![
        card([caption("THE COLUMN OF EACH ROW’S QUEEN"), list]).growing(),
        card([row(GAP, figures), space().high(GAP), pause_switch(scene)]),
    ]
}

pub(super) fn diagonals<'a>(
    scene: &Scene,
    watch: &Watch,
    search: &'a diagonals::Search,
) -> Vec<Block<'a>> {
    let range = Field::Target.range(scene);
    let nudge = |name, label, by: i64| {
        let is_allowed = range.contains(&(search.target as u64).saturating_add_signed(by));
        let nudge = control(name, Action::Nudge(Field::Target, by));
        nudge.labelled(label).enabled(is_allowed).button().wide(34.0)
    };
    let ask = control("Target", Field::Target.ask()).labelled(format!("Target {}", search.target));
    let target =
        [nudge("Lower target", "−", -1), ask.button().wide(102.0), nudge("Raise target", "+", 1)];
    let pruning = control("Pruning", Action::Toggle(Switch::Pruning)).on(search.prunes);
    let switches = column(0.0, [pruning.switch(), pause_switch(scene)]);
    let settings = row(0.0, [switches.growing(), row(4.0, target).high(34.0).centred()]);
    vec![
        board_as_code::array(search),
        card([settings, prose(vec![(costs(watch), NOTE.sized(16.0))], 0).high(42.0)]),
    ]
}

/// What pruning saves. Both searches are quoted at the same point: the end, once either is there.
fn costs(watch: &Watch) -> String {
    let has_ended = watch.costs.iter().any(|cost| cost.whole_search.is_some());
    let tries =
        watch.costs.map(|cost| if has_ended { cost.whole_search } else { cost.first_solution });
    let subject = if has_ended { "The whole search" } else { "The first solution" };
    let took =
        |tries| if tries == 1 { "1 try".into() } else { format!("{} tries", grouped(tries)) };
    match tries {
        [None, None] => "Pruning backs up as soon as too few cells are left.".into(),
        [Some(plain), None] => format!("{subject} took {} without pruning.", took(plain)),
        [None, Some(pruned)] => format!("{subject} took {} with pruning.", took(pruned)),
        [Some(plain), Some(pruned)] => {
            format!(
                "{subject} took {} without pruning, and {} with it.",
                took(plain),
                grouped(pruned)
            )
        }
    }
}
