//! The cards of the queens assignment: switches, the student's checker, and the hand-in.

use super::{from_bottom, from_top};
use crate::app::{Action, App, Checker, Exam, MAX_COUNTED_N, Shot, Switch, Transfer};
use crate::student::{Grade, Reply};
use crate::view::canvas::Canvas;
use crate::view::text::Paragraph;
use crate::view::theme::*;
use crate::view::widgets::control;
use crate::view::{Align, Rect};

const HAND_IN: f32 = PADDING + 3.0 * ROW + 6.0;
const CHECKER: f32 = 150.0;

pub(super) fn height(app: &App) -> f32 {
    let above = if app.checker.is_some() { CHECKER + GAP + 2.0 * ROW } else { 5.0 * ROW };
    above + PADDING + GAP + HAND_IN
}

pub(super) fn draw(canvas: &mut Canvas, mut room: Rect, app: &App) {
    let last = from_bottom(&mut room, HAND_IN);
    if let Some(checker) = &app.checker {
        self::checker(canvas, from_top(&mut room, CHECKER), app, checker);
    }
    switches(canvas, room, app);
    hand_in(canvas, last, app);
}

/// Beside a checker's card there is room for two short columns only.
fn switches(canvas: &mut Canvas, rect: Rect, app: &App) {
    let is_tight = app.checker.is_some();
    let inside = if is_tight { canvas.card(rect) } else { canvas.titled_card(rect, "SHOW") };
    let on = app.switches;
    let counting = match app.hints.counting_progress() {
        // A count that is done at once would only make the label flicker.
        Some(done) if app.scene().n() > 10 => Some(format!("Counting: {:.0}%", done * 100.0)),
        _ if app.scene().n() <= MAX_COUNTED_N => None,
        _ if is_tight => Some(format!("Left (N ≤ {MAX_COUNTED_N})")),
        _ => Some(format!("Solutions left (up to {MAX_COUNTED_N} × {MAX_COUNTED_N})")),
    };
    let rows = [
        ("Attacked squares", "Attacked squares", Switch::AttackedSquares, on.attacked_squares),
        ("List of lists", "The board as a list of lists", Switch::ListOfLists, on.list_of_lists),
        ("Keep playing", "Keep playing after The End", Switch::KeepPlaying, app.keeps_playing()),
        (
            "Solutions left",
            "Solutions left through each square",
            Switch::SolutionsLeft,
            on.solutions_left,
        ),
    ];
    let columns: Vec<Rect> = inside.columns(if is_tight { 2 } else { 1 }, GAP).collect();
    let offered = if app.options.has_solvers { 4 } else { 3 };
    for (index, (name, long_label, switch, is_on)) in rows.into_iter().take(offered).enumerate() {
        let column = columns[index % columns.len()];
        let rect = Rect { y: column.y + ROW * (index / columns.len()) as f32, h: ROW, ..column };
        let label = match &counting {
            Some(counting) if switch == Switch::SolutionsLeft => counting,
            _ if is_tight => name,
            _ => long_label,
        };
        canvas.switch(rect, control(name, Action::Toggle(switch)).labelled(label).on(is_on));
    }
}

fn checker(canvas: &mut Canvas, rect: Rect, app: &App, checker: &Checker) {
    let mut inside = canvas.card(rect);
    let mut top = inside.cut_top(34.0);
    let button = top.cut_right(150.0).inset(0.0, 1.0);
    canvas.label(top.cut_left(top.w - GAP), &checker.code.name(), CAPTION, Align::Left);
    let mut lines = vec![reply(app)];
    let mut test = control("Test my checker", Action::TestChecker);
    match checker.exam() {
        Exam::NotTaken => lines.push(("Saving the file reloads it.".into(), NOTE)),
        Exam::Running(done) => {
            test = control("Cancel test", Action::CancelTest);
            canvas.progress(inside.cut_bottom(ROW), done);
        }
        Exam::Done(report) => {
            let style = if report.grade == Grade::Pass { STRONG.tinted(GREEN) } else { BODY };
            lines.push((report.in_words(), style.sized(17.0)));
            if report
                .counterexample
                .as_ref()
                .is_some_and(|case| case.board() != *app.scene().play.board)
            {
                let show = control("Show the board", Action::ShowCounterexample);
                canvas.button(inside.cut_bottom(ROW).cut_right(150.0), show);
            }
        }
    }
    canvas.button(button, test);
    inside.cut_top(3.0);
    canvas.flow(inside, &lines);
}

/// What the student's function made of the board on screen.
fn reply(app: &App) -> Paragraph {
    let play = &app.scene().play;
    let wrong = |text: String| (text, STRONG.sized(17.0).tinted(RED));
    let Some(reply) = app.reply() else {
        return ("Waiting for its answer.".into(), NOTE);
    };
    if let Some(trouble) = reply.trouble() {
        return wrong(format!("It {trouble}."));
    }
    let answer = match reply {
        Reply::Answer(true) => "True",
        Reply::Answer(false) => "False",
        _ => "None",
    };
    match (reply.truth() == Some(true), play.verdict.valid) {
        (true, false) => {
            wrong("It disagrees with the rules: it returns True, but queens attack.".into())
        }
        (false, true) => wrong(format!(
            "It disagrees with the rules: it returns {answer}, but no queens attack."
        )),
        _ => (format!("It returns {answer}, and the rules agree."), BODY.sized(17.0)),
    }
}

fn hand_in(canvas: &mut Canvas, rect: Rect, app: &App) {
    let mut inside = canvas.card(rect);
    let mut top = inside.cut_top(ROW + 6.0);
    let is_ready = Shot::ALL.into_iter().all(|shot| app.hand_in.has(shot));
    let save =
        control("Save zip", Action::Transfer(Transfer::SaveZip)).enabled(is_ready).on(is_ready);
    canvas.button(top.cut_right(104.0).inset(0.0, 1.0), save);
    canvas.label(top, "HAND IN TWO SCREENSHOTS", CAPTION, Align::Left);
    let on_screen = app.proof().map(|proof| proof.shot);
    for (shot, number) in Shot::ALL.into_iter().zip(["1", "2"]) {
        let mut row = inside.cut_top(ROW);
        let mark = Rect::around(row.cut_left(20.0).centre(), 20.0, 20.0);
        row.cut_left(9.0);
        if app.hand_in.has(shot) {
            canvas.disc(mark.centre(), 10.0, GREEN);
            canvas.tick(mark, WHITE);
        } else {
            canvas.disc(mark.centre(), 10.5, PAGE);
            canvas.label(mark, number, CAPTION.sized(MIN_TEXT), Align::Centre);
            if on_screen == Some(shot) {
                canvas.label(
                    row.cut_right(68.0),
                    "Press S",
                    STRONG.sized(17.0).tinted(BLUE),
                    Align::Right,
                );
            }
        }
        canvas.label(row, shot.label(), BODY, Align::Left);
    }
}
