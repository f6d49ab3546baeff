//! What stands beside the board in Watch, and under it.

use super::status::StatusCard;
use super::{backtracking, narration, walk};
use crate::app::{App, Scene, Watch};
use crate::search::watch::Stepper;
use crate::text::grouped;
use crate::view::blocks::{card, prose};
use crate::view::layout::Block;
use crate::view::text::paragraph;
use crate::view::theme::NOTE;

pub(super) fn panes<'a>(scene: &'a Scene, watch: &'a Watch) -> Vec<Block<'a>> {
    let status = narration::of(watch.stepper(), watch.position());
    let (status, panes) = match watch.stepper() {
        Stepper::Search(search) => (status.without_caption(), backtracking::panes(scene, search)),
        Stepper::Removal(_) => (status.block(2, StatusCard::Plain), walk::panes(scene, watch)),
    };
    [card([status])].into_iter().chain(panes).collect()
}

pub(in crate::view) fn under_the_board(app: &App, watch: &Watch) -> Block<'static> {
    match watch.stepper() {
        Stepper::Search(search) => backtracking::settings(app, search),
        Stepper::Removal(game) => {
            let (rule, seed) = (game.walk.problem.cover.in_words(), grouped(game.walk.seed));
            prose(vec![paragraph(format!("{rule}. The seed is {seed}."), NOTE)], 2).fixed()
        }
    }
}
