//! What stands beside the board in Watch, and under it.

use super::modes::mode_row;
use super::status::StatusCard;
use super::{backtracking, narration, walk};
use crate::app::{App, Watch};
use crate::search::watch::Stepper;
use crate::view::blocks::card;
use crate::view::layout::{Block, Region};

/// The longest narration fits a card of this height on the narrowest page.
const SCROLLING_STATUS_HEIGHT: f32 = 150.0;

pub(in crate::view) fn cards<'a>(app: &'a App, watch: &'a Watch) -> Vec<Block<'a>> {
    let mut cards = vec![mode_row(app), status_card(watch)];
    match watch.stepper() {
        Stepper::Search(search) => cards.extend(backtracking::cards(app, watch, search)),
        Stepper::Removal(_) => cards.extend(walk::cards(app, watch)),
    }
    cards
}

pub(in crate::view) fn status_card(watch: &Watch) -> Block<'static> {
    let status = narration::of(watch.stepper(), watch.position());
    let words = match watch.stepper() {
        Stepper::Search(_) => status.compact_block(),
        Stepper::Removal(_) => status.block(2, StatusCard::Plain),
    };
    card([words]).with_scrolling_minimum([0.0, SCROLLING_STATUS_HEIGHT]).with_region(Region::Status)
}

pub(in crate::view) fn under_the_board(app: &App, watch: &Watch) -> Block<'static> {
    match watch.stepper() {
        Stepper::Search(search) => backtracking::settings(app, watch, search),
        Stepper::Removal(game) => walk::rule_and_seed(game.walk),
    }
}
