//! Joins the work of two windows, so that neither loses any.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Game, Snapshot};
use crate::app::lesson::{MAX_STOPS, Stop};
use crate::app::play::Edit;
use crate::app::{Appearance, Switches, WatchSettings};

/// Gives each named field of `ours` that still equals `base` the other window's value.
macro_rules! take_theirs_where_unchanged {
    ($ours:expr, $theirs:expr, $base:expr, $kind:ident { $($field:ident),* }) => {{
        let $kind { $($field),* } = $theirs;
        $(if $ours.$field == $base.$field {
            $ours.$field = $field;
        })*
    }};
}

impl Snapshot {
    /// This state, with whatever another window has stored since both were at `base`.
    pub fn over(mut self, theirs: Self, base: &Self) -> Self {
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
            Appearance { is_dark, is_animated }
        );
        if self.own_lesson == base.own_lesson {
            self.own_lesson = theirs.own_lesson;
        } else if theirs.own_lesson != base.own_lesson {
            let is_new = |stop: &&Stop| {
                !base.own_lesson.stops.contains(stop) && !self.own_lesson.stops.contains(stop)
            };
            let added = Vec::from_iter(theirs.own_lesson.stops.iter().filter(is_new).cloned());
            let stops = &mut Arc::make_mut(&mut self.own_lesson).stops;
            stops.extend(added);
            stops.truncate(MAX_STOPS);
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
            if ours.game == base.game {
                ours.game = theirs.game;
            } else if theirs.game != base.game {
                ours.game.play_after(theirs.game, &base.game);
            }
        }
        self
    }
}

impl Game {
    /// Rewrites the history as if our moves since `base` had been made after theirs.
    fn play_after(&mut self, theirs: Self, base: &Self) {
        let old: HashSet<_> = base.history.undo.iter().map(Arc::as_ptr).collect();
        let is_new = |step: &Arc<Edit>| !old.contains(&Arc::as_ptr(step));
        let redo = std::mem::take(&mut self.history.redo);
        // Undoing our new moves leads to the board at which the windows parted.
        let mut parting = (self.problem, (*self.board).clone());
        while self.history.undo.back().is_some_and(is_new)
            && let Some(earlier) = self.history.undo(&parting.1)
        {
            parting = earlier;
        }
        let moves = std::mem::replace(&mut self.history, theirs.history).redo;
        let bridge = Edit::between((theirs.problem, &theirs.board), (parting.0, &parting.1));
        self.history.record(bridge.map(Arc::new).into_iter().chain(moves.into_iter().rev()));
        self.history.redo = redo;
    }
}
