//! Works out what a slide shows on each screen.

use crate::app::{App, Debugger, OwnSearch, PaneKind, Screen, Watch};
use crate::view::panel::status::Status;
use crate::view::panel::{debugger, narration, own_search, play_status};
use crate::view::transport::Transport;

pub(in crate::view) struct SlideContent<'a> {
    pub status: Status,
    pub panes: SlidePanes<'a>,
    /// The playback, on a screen that has steps.
    pub transport: Option<Transport>,
}

/// The panes beside the board.
pub(in crate::view) enum SlidePanes<'a> {
    None,
    ListOfLists,
    Debugger(&'a Debugger),
    OwnSearch(&'a OwnSearch),
    One(&'a Watch, PaneKind),
    Two(&'a Watch, [PaneKind; 2]),
}

impl<'a> SlideContent<'a> {
    pub fn of(app: &'a App) -> Self {
        match app.screen() {
            Screen::Play(_) => {
                Self { status: play_status::of(app), panes: play_panes(app), transport: None }
            }
            Screen::Debug(debugger) => Self {
                status: debugger::status(app, debugger),
                panes: SlidePanes::Debugger(debugger),
                transport: Some(Transport::of_debugger(debugger)),
            },
            Screen::OwnSearch(search) => Self {
                status: own_search::step_status(search)
                    .unwrap_or_else(|| own_search::verdict_status(app, search)),
                panes: SlidePanes::OwnSearch(search),
                transport: Some(Transport::of_own_search(app, search)),
            },
            Screen::Watch(watch) => Self {
                status: narration::of(watch.stepper(), watch.position()),
                panes: watch_panes(app, watch),
                transport: Some(Transport::of_watch(watch)),
            },
        }
    }

    /// Makes "The End" the headline, for a board that has no room for the banner.
    pub fn announce_the_end(&mut self) {
        let reason = format!("{}.", self.status.headline);
        let caption = self.status.caption.clone();
        self.status = Status::new("The End", self.status.colour, reason).with_caption(caption);
    }

    pub fn has_panes(&self) -> bool {
        !matches!(self.panes, SlidePanes::None)
    }
}

fn play_panes(app: &App) -> SlidePanes<'static> {
    if app.scene().is_queens() && app.workspace.switches.list_of_lists {
        SlidePanes::ListOfLists
    } else {
        SlidePanes::None
    }
}

/// Only a lesson can ask for no pane in Watch, or for two.
fn watch_panes<'a>(app: &App, watch: &'a Watch) -> SlidePanes<'a> {
    if app.lesson.is_none() {
        let chosen = watch.chosen_pane(PaneKind::all_for(app.scene().puzzle()));
        return SlidePanes::One(watch, chosen);
    }
    match watch.panes[..] {
        [] => SlidePanes::None,
        [only] => SlidePanes::One(watch, only),
        [first, second, ..] => SlidePanes::Two(watch, [first, second]),
    }
}
