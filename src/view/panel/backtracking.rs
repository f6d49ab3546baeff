//! The cards of the two backtracking searches. Each returns its own button for the last row.

use super::from_bottom;
use crate::app::{Action, Field, Playback, Scene, Switch, Watch};
use crate::rules::words::grouped;
use crate::search::watch::{Stage, diagonals, queens};
use crate::view::canvas::Canvas;
use crate::view::theme::*;
use crate::view::widgets::{Control, control};
use crate::view::{Align, Rect, board_as_code};

fn next_solution(watch: &Watch) -> Control {
    control("Next solution", Action::Playback(Playback::NextSolution))
        .enabled(watch.timeline.now().stage() != Stage::Finished)
}

fn pause_switch(scene: &Scene) -> Control {
    control("Pause at solutions", Action::Toggle(Switch::PauseAtSolutions))
        .on(scene.settings.pauses_at_solutions)
}

pub(super) fn queens(
    canvas: &mut Canvas,
    mut room: Rect,
    scene: &Scene,
    watch: &Watch,
    search: &queens::Search,
) -> Control {
    let counts = from_bottom(&mut room, PADDING + 3.0 * ROW + 12.0);
    let inside = canvas.titled_card(room, "THE COLUMN OF EACH ROW’S QUEEN");
    let columns: Vec<String> = search.queens.iter().map(|queen| queen.col.to_string()).collect();
    let size = if search.n > 12 { 19.0 } else { 28.0 };
    canvas
        .flow(inside.inset(0.0, 6.0), &[(format!("[{}]", columns.join(", ")), STRONG.sized(size))]);

    let mut inside = canvas.card(counts);
    let switch = inside.cut_bottom(ROW);
    let figures = [("SOLUTIONS", search.solutions), ("SQUARES TRIED", search.tries)];
    for (mut column, (name, number)) in inside.columns(2, GAP).zip(figures) {
        canvas.label(column.cut_top(ROW), name, CAPTION, Align::Left);
        canvas.label(column.cut_top(32.0), &grouped(number), HEADLINE, Align::Left);
    }
    canvas.switch(switch, pause_switch(scene));
    next_solution(watch)
}

pub(super) fn diagonals(
    canvas: &mut Canvas,
    mut room: Rect,
    scene: &Scene,
    watch: &Watch,
    search: &diagonals::Search,
) -> Control {
    let settings = from_bottom(&mut room, PADDING + 2.0 * ROW + 22.0);
    board_as_code::array(canvas, room, search);

    let mut inside = canvas.card(settings);
    let mut top = inside.cut_top(2.0 * ROW);
    let mut target = Rect::around(top.cut_right(178.0).centre(), 178.0, 34.0);
    let range = Field::Target.range(scene);
    let nudge = |name, label, by: i64| {
        let is_allowed = range.contains(&(search.target as u64).saturating_add_signed(by));
        control(name, Action::Nudge(Field::Target, by)).labelled(label).enabled(is_allowed)
    };
    canvas.switch(
        top.cut_top(ROW),
        control("Pruning", Action::Toggle(Switch::Pruning)).on(search.prunes),
    );
    canvas.switch(top, pause_switch(scene));
    canvas.button(target.cut_left(34.0), nudge("Lower target", "−", -1));
    let raise = target.cut_right(34.0);
    let ask = control("Target", Field::Target.ask()).labelled(format!("Target {}", search.target));
    canvas.button(target.inset(4.0, 0.0), ask);
    canvas.button(raise, nudge("Raise target", "+", 1));

    canvas.label(inside, &costs(watch), NOTE.sized(16.0), Align::Left);
    next_solution(watch)
}

/// What pruning saves. Both searches are quoted at the same point: the end, once either is there.
fn costs(watch: &Watch) -> String {
    let has_ended = watch.costs.iter().any(|cost| cost.whole_search.is_some());
    let tries =
        watch.costs.map(|cost| if has_ended { cost.whole_search } else { cost.first_solution });
    let known = tries
        .into_iter()
        .zip(["plain", "pruned"])
        .filter_map(|(tries, how)| Some(format!("{} {how}", grouped(tries?))));
    match known.collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => "Pruning backs up when too few cells are left.".into(),
        both => format!("Tries {}: {both}", if has_ended { "in all" } else { "to solve" }),
    }
}
