//! What the status says in Play: the rules' verdict, a hint, or the answer of a student's function.

use super::answer::AnswerInWords;
use super::hint::HintWords;
use super::status::Status;
use super::target::{
    challenge_target, count_against_best, count_against_challenge, describe_challenge,
};
use super::{draft_status, writing};
use crate::app::{App, Chrome, Position, Scene, StudentFile};
use crate::rules::cover::Coverage;
use crate::rules::queens::Attack;
use crate::rules::{Findings, Puzzle, words};
use crate::text::{counted, grouped};
use crate::view::WindowLayout;
use crate::view::text::{Paragraph, non_breaking, paragraph};
use crate::view::theme::{BODY, LARGE, NOTE, STRONG, Style, TextColour};

const HINT: Style = STRONG.sized(LARGE.size).coloured(TextColour::Accent);

pub(in crate::view) fn of(app: &App) -> Status {
    let scene = app.scene();
    let hints = &scene.play.hints;
    let mut status = match challenge_target(scene) {
        Some(target) => against_challenge(scene.play.position(), target),
        None => against_best(scene.play.position()),
    };
    if writing::shows_code(app) {
        // An attack's condition would be a line of the function that is being written.
        status.details = attack_in_brief(scene.play.position(), LARGE);
    }
    let is_hinting = hints.suggestion.is_some() || hints.progress().is_some();
    let deciding_file = if scene.is_queens() { app.checker_file() } else { None };

    if hints.offers_fresh_start() {
        // The button that makes the offer takes the room of all other details.
        let dead_end = HintWords::of(scene).dead_end();
        status.details = vec![paragraph(dead_end, STRONG.coloured(TextColour::Accent))];
    } else if let Some(file) = deciding_file
        && !is_hinting
    {
        add_students_answer(&mut status, app, file);
    } else {
        if deciding_file.is_some() {
            // The file's card leaves no room for both a hint and an attack's arithmetic.
            status.details = attack_in_brief(scene.play.position(), LARGE);
        } else {
            add_aim(&mut status, scene);
        }
        add_comparison_with_best(&mut status, scene);
        add_hint_or_tip(&mut status, app);
    }

    match scene.play.is_challenge_met() {
        Some(true) => {
            status.headline = "Challenge met".into();
            status.colour = TextColour::Success;
        }
        Some(false) => status.caption = format!("Challenge · {}", status.caption),
        None => {}
    }
    status
}

/// Judges the board against the best that the puzzle allows.
fn against_best(position: &Position) -> Status {
    let Position { problem, board, verdict, .. } = position;
    let n = board.n();
    let is_success = verdict.solved || words::classic_reached(*problem, n, verdict).is_some();
    Status {
        caption: count_against_best(position),
        headline: words::headline(*problem, n, verdict),
        colour: if is_success { TextColour::Success } else { unfinished_colour(position) },
        details: findings(position),
    }
}

/// Judges the board against a challenge's own `target`, which leaves the classic records aside.
fn against_challenge(position: &Position, target: usize) -> Status {
    let Position { problem, board, verdict, .. } = position;
    let pieces = counted(verdict.pieces.len(), problem.puzzle.noun());
    let headline = if verdict.is_minimal_cover() {
        format!("{pieces}: none can be removed")
    } else {
        words::headline(*problem, board.n(), verdict)
    };
    Status {
        caption: count_against_challenge(position, target),
        headline,
        colour: unfinished_colour(position),
        details: findings(position),
    }
}

/// A square that is not covered yet is no conflict, so a cover is never red.
fn unfinished_colour(position: &Position) -> TextColour {
    if position.verdict.valid || position.problem.puzzle.is_cover() {
        TextColour::Normal
    } else {
        TextColour::Conflict
    }
}

/// Says what to aim for, in a challenge with its own target and on an empty board of queens.
fn add_aim(status: &mut Status, scene: &Scene) {
    let target = challenge_target(scene);
    let has_hint = scene.play.hints.suggestion.is_some();
    let is_blank_start = scene.is_queens() && scene.play.verdict().pieces.is_empty();
    if is_blank_start {
        let queens = counted(target.unwrap_or(scene.n()), "queen");
        status.headline = format!("Place {queens} safely");
    }
    if has_hint {
        return;
    }
    if is_blank_start {
        status.details.push(paragraph("No two may share a row, a column or a diagonal.", LARGE));
    } else if let Some(target) = target {
        status.details.push(paragraph(describe_challenge(scene.play.position(), target), LARGE));
    }
}

fn add_comparison_with_best(status: &mut Status, scene: &Scene) {
    let play = &scene.play;
    // A hint knows more than the table of targets does.
    let hint_says_more = play.hints.suggestion.is_some() && status.colour != TextColour::Success;
    if hint_says_more || challenge_target(scene).is_some() {
        return;
    }
    if let Some(comparison) = words::comparison_with_best(play.problem(), scene.n(), play.verdict())
    {
        status.details.push(paragraph(comparison, LARGE));
    }
}

fn add_hint_or_tip(status: &mut Status, app: &App) {
    let hints = &app.scene().play.hints;
    if let Some(suggestion) = &hints.suggestion {
        status.details.push(paragraph(HintWords::of(app.scene()).describe(suggestion), HINT));
    } else if hints.progress().is_none()
        && let Some(tip) = tip(app)
    {
        status.details.push(paragraph(tip, NOTE.sized(19.0)));
    }
}

/// The rules keep the headline for as long as the student's function agrees with them.
fn add_students_answer(status: &mut Status, app: &App, file: &StudentFile) {
    if let Some(cause) = &file.read_error {
        let advice =
            format!("Nothing checks the board, because {cause}. Put it back, or open it again.");
        status.headline = "Your file cannot be read".into();
        status.colour = TextColour::Warning;
        status.details = vec![paragraph(advice, BODY)];
        return;
    }
    for detail in &mut status.details {
        detail.style.size = BODY.size;
    }
    let Some(call) = app.workspace.call() else {
        status.details.push(paragraph("Waiting for its answer.", NOTE));
        return;
    };

    if let Some(draft) = draft_status::of(app, call) {
        *status = draft.with_caption(status.caption.clone());
        return;
    }

    let position = app.scene().play.position();
    let answer = AnswerInWords::of(call, &position.verdict);
    if answer.is_right {
        let has_room_for_tip = status.details.is_empty();
        status.details.push(paragraph(answer.sentence(), BODY));
        if has_room_for_tip && let Some(tip) = tip(app) {
            status.details.push(paragraph(tip, NOTE));
        }
        return;
    }

    status.caption = format!("Your function · {}", status.caption);
    status.headline = answer.headline();
    status.colour = TextColour::Warning;
    // The attack's condition is left out, since it would be the function's corrected line.
    let has_answered = call.reply.truth().is_some();
    status.details = if has_answered { attack_in_brief(position, BODY) } else { Vec::new() };
    status.details.push(paragraph(answer.detail, BODY));
}

/// Describes the first conflict, or what the marks on a cover mean.
fn findings(position: &Position) -> Vec<Paragraph> {
    let mut details = Vec::new();
    match &position.verdict.findings {
        Findings::Queens { attacks, .. } => {
            if let Some(attack) = attacks.first() {
                let arithmetic = non_breaking(&attack.arithmetic("=="));
                let condition = format!("{},   {arithmetic}", attack.line.condition());
                details.push(paragraph(format!("{}:", shared_line(attack)), LARGE));
                details.push(paragraph(condition, STRONG.sized(LARGE.size)));
            }
        }
        Findings::Diagonals { touches, .. } => {
            if let Some(touch) = touches.first() {
                let cells = format!("{:#} and {:#}", touch.first, touch.second);
                details.push(paragraph(format!("Those in {cells} share the ringed point."), LARGE));
            }
        }
        Findings::Cover(cover) => {
            if let Some(sentence) = explain_marks(cover, position.problem.puzzle.noun()) {
                details.push(paragraph(sentence, LARGE));
            }
        }
    }
    details
}

/// Names the first attack, if there is one, without its condition.
pub(in crate::view) fn attack_in_brief(position: &Position, style: Style) -> Vec<Paragraph> {
    if let Findings::Queens { attacks, .. } = &position.verdict.findings
        && let Some(attack) = attacks.first()
    {
        vec![paragraph(format!("{}.", shared_line(attack)), style)]
    } else {
        Vec::new()
    }
}

fn shared_line(attack: &Attack) -> String {
    format!("{:#} and {:#} share a {}", attack.first, attack.second, attack.line.name())
}

fn explain_marks(cover: &Coverage, noun: &str) -> Option<String> {
    match (cover.uncovered.len(), cover.removable.len()) {
        (0, 0) => None,
        (0, 1) => Some(format!("The hollow {noun} could be removed.")),
        (0, spare) => {
            Some(format!("Any one of the {} hollow {noun}s could be removed.", grouped(spare)))
        }
        (1, _) => Some(format!("No {noun} attacks the marked square.")),
        _ => Some(format!("No {noun} attacks the marked squares.")),
    }
}

/// Returns advice on using the mouse or a finger, which an audience has no use for.
fn tip(app: &App) -> Option<&'static str> {
    if app.chrome() == Chrome::Slide {
        return None;
    }
    let scene = app.scene();
    let verdict = scene.play.verdict();
    let by_device = |mouse, finger| Some(if app.device.is_touch { finger } else { mouse });
    if app.is_the_end() && !verdict.pieces.is_empty() {
        return by_device(
            "Click a queen to take it back, or Undo.",
            "Tap a queen to take it back, or Undo.",
        );
    }
    if verdict.solved {
        return None;
    }
    if scene.camera.can_zoom() {
        // Here the wheel scrolls the page, if there is a wheel.
        return Some(if WindowLayout::of(app).is_scrolling() {
            "Zoom in, and then drag the board to see the rest."
        } else {
            "The wheel zooms the board, and dragging pans it."
        });
    }
    match scene.puzzle() {
        Puzzle::Queens => by_device(
            "A click puts a queen on a square or takes it off.",
            "A tap puts a queen on a square or takes it off.",
        ),
        Puzzle::Diagonals => by_device(
            r"A click cycles a cell through \ and / and empty. A right click goes the other way.",
            r"A tap cycles a cell through \ and / and empty.",
        ),
        Puzzle::Knights | Puzzle::QueenCover if verdict.pieces.is_empty() => by_device(
            "Click to place pieces. Or press Fill, and take some off.",
            "Tap to place pieces. Or press Fill, and take some off.",
        ),
        Puzzle::Knights | Puzzle::QueenCover => None,
    }
}
