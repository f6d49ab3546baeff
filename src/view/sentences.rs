//! How things stand, in sentences for a screen reader. The session announces those that are new.

use super::panel::status::Status;
use super::panel::{debugger, graph, narration, own_search, play_status, test_result};
use super::spoken;
use super::transport::Transport;
use crate::app::{App, Chrome, Debugger, Screen, TestStatus};
use crate::rules::{Board, Square};
use crate::text::printable;

/// A change of more squares than this is not a move, and the status counts the pieces anyway.
const MAX_SQUARES_IN_A_MOVE: usize = 2;
const MAX_LINE_CHARS: usize = 200;

pub(crate) fn of(app: &App) -> Vec<String> {
    if app.chrome() == Chrome::Blank {
        return vec!["The screen is blank. Any key brings it back.".into()];
    }
    let scene = app.scene();
    let mut sentences = Vec::new();
    if let Some(lesson) = &app.lesson {
        let stop = lesson.stop();
        sentences.extend([lesson.place_in_words(), stop.caption.clone(), stop.note.clone()]);
    }
    sentences.push(format!("{0}, {1} by {1}", scene.puzzle().title(), app.shown().board.n()));
    if app.workspace.is_busy() {
        // Whatever is running would change its words many times a second.
        sentences.push("Running".into());
    } else {
        sentences.extend(describe_screen(app));
    }
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.into_iter().map(with_full_stop).collect()
}

/// Says what stands on each square that a move has changed.
pub(crate) fn squares_played(before: &Board, now: &Board) -> Vec<String> {
    if before.n() != now.n() {
        return Vec::new();
    }
    let emptied = before.pieces().filter(|&(square, _)| !now[square].is_piece());
    let placed = now.pieces().filter(|&(square, mark)| before[square] != mark);
    let changed = emptied.chain(placed).map(|(square, _)| square);
    let changed: Vec<Square> = changed.take(MAX_SQUARES_IN_A_MOVE + 1).collect();
    if changed.len() > MAX_SQUARES_IN_A_MOVE {
        return Vec::new();
    }
    let describe = |square| format!("{}: {}.", spoken::square(square), spoken::mark(now[square]));
    changed.into_iter().map(describe).collect()
}

fn describe_screen(app: &App) -> Vec<String> {
    let mut sentences = Vec::new();
    match app.screen() {
        Screen::Play(_) => {
            sentences.extend(describe_test(app));
            if app.is_the_end() {
                sentences.push("The End".into());
            }
            let status = play_status::of(app);
            sentences.extend(headline_and_details(&status));
            sentences.push(status.caption);
        }
        Screen::Debug(debugger) => {
            sentences.extend(describe_test(app));
            sentences.extend(headline_and_details(&debugger::status(app, debugger)));
            sentences.extend(describe_line(debugger));
        }
        Screen::OwnSearch(search) => {
            sentences.extend(headline_and_details(&own_search::verdict_status(app, search)));
            if let Some(status) = own_search::step_status(search) {
                sentences.push(describe_step(Transport::of_own_search(app, search), &status));
                sentences.push(status.caption);
            }
        }
        Screen::Watch(watch) => {
            let status = narration::of(watch.stepper(), watch.position());
            sentences.push(describe_step(Transport::of_watch(watch), &status));
            sentences.push(status.caption);
            if let Some(graph) = watch.graph() {
                sentences.push(graph::summary(graph, app.scene().puzzle().noun()).0);
            }
        }
    }
    sentences
}

/// Two steps in a row can have the same words, which must be heard both times.
fn describe_step(transport: Transport, status: &Status) -> String {
    let mut step = vec![transport.counter];
    step.extend(headline_and_details(status));
    let step: Vec<String> = step.into_iter().map(with_full_stop).collect();
    step.join(" ")
}

fn headline_and_details(status: &Status) -> Vec<String> {
    let mut sentences = vec![status.headline.clone()];
    sentences.extend(status.details.iter().map(|detail| detail.text.clone()));
    sentences
}

fn describe_test(app: &App) -> Vec<String> {
    if let Some(file) = app.checker_file()
        && let TestStatus::Done(report) = file.test_status()
        && app.screen().is_assignment()
    {
        let paragraphs = test_result::paragraphs(app, file, report);
        paragraphs.into_iter().map(|paragraph| paragraph.text).collect()
    } else {
        Vec::new()
    }
}

/// Says which line has been stepped to, and what it returns.
fn describe_line(debugger: &Debugger) -> Option<String> {
    let recording = debugger.recording()?;
    let step = debugger.step()?;
    let (number, code) = recording.listing(step).lines.get(step.line.checked_sub(1)?)?;
    let code = printable(code.trim(), MAX_LINE_CHARS);
    let counter = Transport::of_debugger(debugger).counter;
    let mut text = with_full_stop(format!("Line {number}: {code}"));
    if !step.reads.is_empty() {
        text += &format!(" {}.", debugger::describe_reads(&step.reads));
    }
    if let Some(value) = recording.returned(step) {
        text += &format!(" It returns {value}.");
    }
    Some(format!("{text} {counter}"))
}

/// A full stop makes a screen reader pause.
fn with_full_stop(sentence: String) -> String {
    let sentence = sentence.replace('\u{a0}', " ");
    if sentence.ends_with(['.', ':', '?', '!']) { sentence } else { sentence + "." }
}
