//! The cards of the queens assignment: switches, the student's checker, and the hand-in.

use crate::app::{Action, App, Checker, Exam, MAX_COUNTED_N, Shot, Switch, Transfer};
use crate::student::{Grade, Reply};
use crate::view::Align;
use crate::view::blocks::{aligned, caption, card, label, progress, prose};
use crate::view::layout::{Block, column, row, space};
use crate::view::text::Paragraph;
use crate::view::theme::*;
use crate::view::widgets::control;

pub(super) fn panes(app: &App) -> Vec<Block<'static>> {
    let checker = app.checker.as_ref().map(|checker| self::checker(app, checker));
    checker.into_iter().chain([switches(app), hand_in(app)]).collect()
}

/// Beside a checker's card there is room for two short columns only.
fn switches(app: &App) -> Block<'static> {
    let is_tight = app.checker.is_some();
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
    let offered = if app.options.has_solvers { 4 } else { 3 };
    let mut switches = rows.into_iter().take(offered).map(|(name, long_label, switch, is_on)| {
        let label = match &counting {
            Some(counting) if switch == Switch::SolutionsLeft => counting,
            _ if is_tight => name,
            _ => long_label,
        };
        control(name, Action::Toggle(switch)).labelled(label).on(is_on).switch()
    });
    if is_tight {
        let mut next = || switches.next().unwrap_or_else(space).spanning(1.0);
        card([(); 2].map(|()| row(GAP, [next(), next()])))
    } else {
        card([caption("SHOW"), column(0.0, switches)])
    }
}

fn checker(app: &App, checker: &Checker) -> Block<'static> {
    let mut lines = vec![reply(app)];
    let (mut test, mut last_row) = (control("Test my checker", Action::TestChecker), None);
    match checker.exam() {
        Exam::NotTaken => lines.push(("Saving the file reloads it.".into(), NOTE)),
        Exam::Running(done) => {
            (test, last_row) = (control("Cancel test", Action::CancelTest), Some(progress(done)))
        }
        Exam::Done(report) => {
            let style = if report.grade == Grade::Pass { STRONG.tinted(GREEN) } else { BODY };
            lines.push((report.in_words(), style.sized(17.0)));
            let board = &*app.scene().play.board;
            if report.counterexample.as_ref().is_some_and(|case| case.board() != *board) {
                let show = control("Show the board", Action::ShowCounterexample).button();
                last_row = Some(row(0.0, [space().growing(), show]).high(ROW));
            }
        }
    }
    let title = row(GAP, [caption(checker.code.name()).spanning(1.0), test.button().wide(150.0)]);
    let body = column(0.0, [Some(prose(lines, 0)), last_row]).high(4.0 * LINE);
    card([title.high(SMALL_BUTTON), space().high(4.0), body])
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

fn hand_in(app: &App) -> Block<'static> {
    let is_ready = Shot::ALL.into_iter().all(|shot| app.hand_in.has(shot));
    let save =
        control("Save zip", Action::Transfer(Transfer::SaveZip)).enabled(is_ready).on(is_ready);
    let title =
        row(GAP, [caption("HAND IN TWO SCREENSHOTS").spanning(1.0), save.button().wide(104.0)]);
    let on_screen = app.proof().map(|proof| proof.shot);
    let items = Shot::ALL.into_iter().zip(["1", "2"]).map(|(shot, number)| {
        let is_taken = app.hand_in.has(shot);
        let prompt = aligned("Press S", STRONG.sized(17.0).tinted(BLUE), Align::Right);
        let prompt = (!is_taken && on_screen == Some(shot)).then_some(prompt);
        row(
            GAP,
            [Some(badge(number, is_taken)), Some(label(shot.label(), BODY).spanning(1.0)), prompt],
        )
    });
    card([title.high(SMALL_BUTTON), space().high(2.0), column(0.0, items)])
}

/// An item's number, or a tick once it is done.
fn badge(number: &'static str, is_done: bool) -> Block<'static> {
    let badge = Block::new([20.0; 2], move |canvas, mark| {
        if is_done {
            canvas.disc(mark.centre(), 10.0, GREEN);
            canvas.tick(mark, WHITE);
        } else {
            canvas.disc(mark.centre(), 10.5, PAGE);
            canvas.label(mark, number, CAPTION.sized(MIN_TEXT), Align::Centre);
        }
    });
    badge.centred()
}
