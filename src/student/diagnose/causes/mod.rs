//! The mistakes that hide others. Each file establishes one, and says how to set it aside.

mod answer_in_words;
mod cause;
mod changed_board;
mod early_return;
mod global_board;
mod inverted;
mod last_return;
mod memory;
mod text_squares;

pub(super) use cause::{Cause, Consequence};
pub(super) use memory::{ANSWERS_VARY, WHY_HELD, two_answers};

use crate::student::call::FileFacts;
use crate::student::client::AnyClient;
use crate::student::trial::Trial;

/// Returns the first cause that can be established. Each of these can hide those after it.
pub(super) fn find(
    client: &mut AnyClient,
    facts: &FileFacts,
    trials: &[Trial<'static>],
) -> Option<Cause> {
    if !trials.iter().any(Trial::is_repeatable_failure) {
        return None;
    }
    changed_board::find(client, trials)
        .or_else(|| last_return::find(client, facts, trials))
        .or_else(|| memory::find(client, trials))
        .or_else(|| answer_in_words::find(client, trials))
        .or_else(|| global_board::find(client, trials))
        .or_else(|| text_squares::find(client, trials))
        .or_else(|| inverted::find(client, trials))
        .or_else(|| early_return::find(client, facts, trials))
}
