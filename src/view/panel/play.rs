//! The cards of Play.

use super::modes::mode_row;
use super::status::StatusCard;
use super::{assignment, cover, diagonals, file, hand_in, play_status};
use crate::app::{Action, App, PlayAction, StudentFile};
use crate::rules::Puzzle;
use crate::view::blocks::{button_row, card, label, progress_bar};
use crate::view::controls::undo_control;
use crate::view::layout::{Block, Region, column, row};
use crate::view::theme::{GAP, MARGIN, NOTE, SMALL_BUTTON_HEIGHT};
use crate::view::widgets::control;

/// Returns the panel's cards while no student's file decides.
pub(in crate::view) fn cards(
    app: &App,
    puzzle: Puzzle,
    status_card: StatusCard,
) -> Vec<Block<'static>> {
    // The hand-in's advice takes the room of one line, and so do the diagonals' buttons for a file.
    let is_crowded =
        puzzle == Puzzle::Diagonals || (puzzle == Puzzle::Queens && hand_in::has_advice(app));
    let lines = if is_crowded { 4 } else { 5 };
    let mut cards = vec![mode_row(app), status(app, lines, status_card).growing(), moves(app)];
    cards.extend(puzzle_cards(app, puzzle));
    cards
}

/// Returns the cards that only this puzzle has.
pub(in crate::view) fn puzzle_cards(app: &App, puzzle: Puzzle) -> Vec<Block<'static>> {
    let mut cards = Vec::new();
    match puzzle {
        Puzzle::Queens => {
            cards.push(file::open_buttons(app));
            cards.push(assignment::switches(app));
            if hand_in::is_shown(app) {
                cards.push(hand_in::steps(app));
            }
        }
        Puzzle::Diagonals => {
            cards.push(file::open_buttons(app));
            cards.push(diagonals::levels(app.scene()));
            cards.push(diagonals::rule_by_example());
        }
        Puzzle::Knights | Puzzle::QueenCover => {
            cards.push(cover::rules(app.scene()));
            cards.push(cover::legend(app));
        }
    }
    cards
}

/// Returns the panel's cards while `file` decides. The rest go [`under_the_board`].
pub(in crate::view) fn cards_with_file(
    app: &App,
    file: &StudentFile,
    status_card: StatusCard,
) -> Vec<Block<'static>> {
    let mut cards = vec![mode_row(app), status(app, 3, status_card), file::file_card(app, file)];
    if hand_in::is_shown(app) {
        cards.push(hand_in::steps(app));
    }
    cards
}

/// Returns the controls that leave the panel to make room for a student's file.
pub(in crate::view) fn under_the_board(app: &App) -> Block<'static> {
    column(GAP, [moves(app), assignment::compact_switches(app)])
}

/// Returns the status card, with room for so many `lines` of details.
pub(in crate::view) fn status(app: &App, lines: usize, status_card: StatusCard) -> Block<'static> {
    let words = play_status::of(app).block(lines, status_card);
    // The search's row takes its room from the words, so that the card keeps its size.
    let height = words.height();
    let words = words.with_height(0.0).with_region(Region::Status);
    card([column(0.0, [Some(words), search_row(app)]).with_height(height).growing()])
}

/// Returns the progress of Hint or Solve, or their offer to start afresh.
fn search_row(app: &App) -> Option<Block<'static>> {
    let hints = &app.scene().play.hints;
    let contents = if let Some(done) = hints.progress() {
        let cancel = control("Cancel", Action::Play(PlayAction::CancelSearch)).button();
        row(MARGIN, [label("Searching", NOTE), progress_bar(done).growing(), cancel])
    } else if hints.offers_fresh_start() {
        let afresh = control("Solve afresh", Action::Play(PlayAction::SolveAfresh));
        afresh.labelled("Solve from an empty board").button()
    } else {
        return None;
    };
    Some(contents.with_height(SMALL_BUTTON_HEIGHT))
}

pub(in crate::view) fn moves(app: &App) -> Block<'static> {
    let mut controls = vec![
        undo_control(app),
        control("Redo", Action::Play(PlayAction::Redo)).enabled(app.scene().play.can_redo()),
        control("Restart", Action::Restart),
    ];
    if app.options.has_solvers {
        controls.push(control("Hint", Action::Play(PlayAction::Hint)));
        controls.push(control("Solve", Action::Play(PlayAction::Solve)));
    }
    button_row(controls)
}
