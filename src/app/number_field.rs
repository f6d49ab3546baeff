//! The numbers of a scene that the user can type or nudge.

use std::ops::RangeInclusive;

use super::notice::Notices;
use super::own_search::OwnSearch;
use super::player::Playback;
use super::position::Setup;
use super::watch::{GAMES_RANGE, PICKS_RANGE, target_range};
use super::workspace::Workspace;
use crate::search::watch::{MAX_STEP, Until};
use crate::text::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NumberField {
    Size,
    Target,
    Seed,
    Games,
    Picks,
    Step,
    FirstGifStep,
    LastGifStep,
}

impl NumberField {
    pub fn name(self) -> &'static str {
        match self {
            Self::Size => "Size",
            Self::Target => "Target",
            Self::Seed => "Seed",
            Self::Games => "Games",
            Self::Picks => "Picks",
            Self::Step => "Go to step",
            Self::FirstGifStep => "First step",
            Self::LastGifStep => "Last step",
        }
    }

    pub fn range(self, workspace: &Workspace) -> RangeInclusive<u64> {
        // A student's search has no numbers to set but those of its steps.
        if let Some(cursor) = workspace.screen().own_search().and_then(OwnSearch::cursor) {
            return 0..=cursor.replay.last_step();
        }
        let scene = workspace.scene();
        match self {
            Self::Size => *scene.sizes().start() as u64..=*scene.sizes().end() as u64,
            Self::Target => target_range(scene.n()),
            Self::Seed => 0..=u64::MAX,
            Self::Games => GAMES_RANGE,
            Self::Picks => PICKS_RANGE,
            Self::Step | Self::FirstGifStep | Self::LastGifStep => {
                let playhead = scene.watch.playhead();
                0..=playhead.last_step.unwrap_or(MAX_STEP).max(playhead.furthest_step)
            }
        }
    }

    pub fn value(self, workspace: &Workspace) -> u64 {
        let scene = workspace.scene();
        let watch = &scene.watch;
        let search = workspace.screen().own_search();
        let gif_steps = || search.map_or_else(|| watch.gif_steps(), OwnSearch::gif_steps);
        match self {
            Self::Size => scene.n() as u64,
            Self::Target => watch.settings.target_on(scene.n()) as u64,
            Self::Seed => watch.settings.seed,
            Self::Games => watch.settings.games,
            Self::Picks => watch.settings.picks.into(),
            Self::Step => search.map_or(watch.playhead().step, OwnSearch::step),
            Self::FirstGifStep => *gif_steps().start(),
            Self::LastGifStep => *gif_steps().end(),
        }
    }

    /// Sets the number, or says why it cannot have this value.
    pub(super) fn set(self, value: u64, workspace: &mut Workspace, notices: &mut Notices) {
        let range = self.range(workspace);
        if !range.contains(&value) {
            let least = grouped(range.start());
            let most = grouped(range.end());
            notices.show_error(format!("{} must be from {least} to {most} here.", self.name()));
            return;
        }
        if let Some(search) = workspace.search_on_screen() {
            match self {
                Self::Step => search.control(Playback::Jump(Until::Step(value))),
                Self::FirstGifStep => search.set_first_gif_step(value),
                Self::LastGifStep => search.set_last_gif_step(value),
                Self::Size | Self::Target | Self::Seed | Self::Games | Self::Picks => {}
            }
            return;
        }
        let scene = workspace.scene_mut();
        let Setup { problem, n } = scene.setup();
        let watch = &mut scene.watch;
        match self {
            Self::Size => scene.set_up(Setup { problem, n: value as usize }, notices),
            Self::Target => watch.settings.target = Some((n, value as usize)),
            Self::Seed => watch.settings.seed = value,
            Self::Games => watch.settings.games = value,
            Self::Picks => {
                watch.settings.picks = value as u32;
                watch.settings.stops_after_picks = true;
            }
            Self::Step => watch.go_to_step(value),
            Self::FirstGifStep => watch.set_first_gif_step(value),
            Self::LastGifStep => watch.set_last_gif_step(value),
        }
    }
}
