//! Joins the work of two windows, so that neither loses any.

use std::collections::HashSet;
use std::sync::Arc;

use super::snapshot::{PlaySnapshot, Snapshot};
use crate::app::lesson::{Lesson, merge_stops};
use crate::app::play::Edit;
use crate::app::switches::{Appearance, Switches};
use crate::app::watch::WatchSettings;

/// Gives each field of `ours` that still equals that of `base` the other window's value. Every field
/// has to be named, so that a new one cannot be forgotten.
macro_rules! take_theirs_where_unchanged {
    ($ours:expr, $theirs:expr, $base:expr, $kind:ident { $($field:ident),* }) => {{
        let $kind { $($field),* } = $theirs;
        $(if $ours.$field == $base.$field {
            $ours.$field = $field;
        })*
    }};
}

impl Snapshot {
    /// Returns this state, with whatever another window has stored since both were at `base`.
    pub fn merged_with(mut self, theirs: Self, base: &Self) -> Self {
        take_theirs_where_unchanged!(
            self.switches,
            theirs.switches,
            base.switches,
            Switches {
                attacked_squares,
                list_of_lists,
                keep_playing,
                solutions_left,
                shows_attack_counts
            }
        );
        take_theirs_where_unchanged!(
            self.appearance,
            theirs.appearance,
            base.appearance,
            Appearance { is_dark, is_animated, has_letter_keys }
        );
        if theirs.own_lesson != base.own_lesson {
            let stops = merge_stops(
                &base.own_lesson.stops,
                &self.own_lesson.stops,
                &theirs.own_lesson.stops,
            );
            self.own_lesson = Arc::new(Lesson::new(stops));
        }
        for ((ours, theirs), base) in self.scenes.iter_mut().zip(theirs.scenes).zip(&base.scenes) {
            take_theirs_where_unchanged!(
                ours.settings,
                theirs.settings,
                base.settings,
                WatchSettings {
                    speed,
                    pauses_at_solutions,
                    method,
                    order,
                    prunes,
                    target,
                    seed,
                    games,
                    picks,
                    stops_after_picks,
                    shows_published_row
                }
            );
            if ours.play == base.play {
                ours.play = theirs.play;
            } else if theirs.play != base.play {
                ours.play.replay_after(theirs.play, &base.play);
            }
        }
        self
    }
}

impl PlaySnapshot {
    /// Rewrites the history as if our edits since `base` had been made after theirs.
    ///
    /// If both windows had board B, and went on to T there and to O here, Undo then leads from O to B,
    /// to T, and to B again.
    fn replay_after(&mut self, theirs: Self, base: &Self) {
        // An edit is known by its address, since the same move can be made twice.
        let old_edits: HashSet<*const Edit> = base.history.undo.iter().map(Arc::as_ptr).collect();
        let is_new = |edit: &Arc<Edit>| !old_edits.contains(&Arc::as_ptr(edit));

        // Undoing our new edits leads to the board at which the two windows parted.
        let mut rewound = self.history.clone();
        rewound.redo.clear();
        let mut problem = self.problem;
        let mut board = (*self.board).clone();
        while rewound.undo.back().is_some_and(is_new) {
            let Some((earlier_problem, earlier_board)) = rewound.undo(&board) else { break };
            problem = earlier_problem;
            board = earlier_board;
        }

        let mut edits = Vec::new();
        if let Some(way_back) = Edit::between((theirs.problem, &theirs.board), (problem, &board)) {
            edits.push(Arc::new(way_back));
        }
        // Undoing has moved our new edits to the list for Redo, latest first.
        edits.extend(rewound.redo.into_iter().rev());
        let mut history = theirs.history;
        history.record(edits);
        history.redo = std::mem::take(&mut self.history.redo);
        self.history = history;
    }
}
