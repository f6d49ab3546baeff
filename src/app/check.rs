//! Which actions work on the screen as it is. No key may change what is not on screen.

use super::{
    Action, App, Dialog, LessonAction, Mode, NumberField, PlayAction, Playback, Switch, Transfer,
    WatchAction,
};
use crate::rules::{Puzzle, Rules};
use crate::search::watch::{Stepper, Until};

impl App {
    pub fn offers(&self, action: Action) -> bool {
        let is_playing = self.scene().mode() == Mode::Play;
        let is_cover = self.current.is_cover();
        match action {
            // A challenge's locked pieces belong to one board under one set of rules.
            Action::Scene(_)
            | Action::SwitchMode
            | Action::Mode(_)
            | Action::Cover(_)
            | Action::Goal(_)
            | Action::Set(NumberField::Size, _)
            | Action::Nudge(NumberField::Size, _)
            | Action::Open(Dialog::Number { field: NumberField::Size, .. })
            | Action::TakeIntoPlay
                if self.scene().play.challenge().is_some() =>
            {
                false
            }
            Action::Lesson(LessonAction::Next | LessonAction::Previous | LessonAction::Leave) => {
                self.lesson.is_some()
            }
            Action::Lesson(LessonAction::Add { is_challenge: true }) => is_playing,
            Action::Blank | Action::Open(Dialog::Caption) => !self.looks_classic(),
            Action::SwitchMode | Action::Mode(Mode::Watch) => self.options.has_solvers,
            Action::Play(PlayAction::Hint) | Action::Play(PlayAction::Solve) => {
                self.options.has_solvers && is_playing && self.debugger().is_none()
            }
            Action::Play(PlayAction::SolveAfresh) => {
                self.scene().play.hints.offers_fresh_start()
                    && self.offers(Action::Play(PlayAction::Solve))
            }
            Action::Play(PlayAction::Undo)
            | Action::Play(PlayAction::Redo)
            | Action::Play(PlayAction::MoveCursor { .. })
            | Action::Play(PlayAction::MovePiece { .. }) => is_playing,
            Action::NextPane => !is_playing,
            Action::Play(PlayAction::Fill) => is_playing && is_cover,
            Action::TestChecker | Action::ToggleDebugger | Action::Transfer(Transfer::SaveZip) => {
                self.is_assignment() && self.lesson.is_none()
            }
            Action::Watch(
                WatchAction::PlayGames | WatchAction::PlayUntil(_) | WatchAction::NewGame,
            ) => !is_playing && is_cover,
            Action::Playback(Playback::Jump(until)) => {
                match (self.scene().watching().map(|watch| watch.stepper()), until) {
                    (Some(_), Until::Step(_)) => true,
                    (Some(Stepper::Search(search)), Until::BackUp) => {
                        !search.plan.strategy.tests_whole_boards()
                    }
                    (stepper, _) => matches!(stepper, Some(Stepper::Search(_))),
                }
            }
            Action::Toggle(switch) => self.shows(switch),
            Action::Watch(action) => self.offers_in_watch(action),
            _ => true,
        }
    }

    fn shows(&self, switch: Switch) -> bool {
        match switch {
            Switch::DarkTheme | Switch::Animation => true,
            _ if self.debugger().is_some() => false,
            Switch::AttackCounts => self.current.is_cover(),
            Switch::AttackedSquares | Switch::ListOfLists | Switch::SolutionsLeft => {
                self.is_assignment() && !self.looks_classic()
            }
            Switch::KeepPlaying => self.is_assignment(),
        }
    }

    fn offers_in_watch(&self, action: WatchAction) -> bool {
        let watched = self.scene().watching().map(|watch| watch.position().problem.rules());
        let is_searching = watched.is_some() && !self.current.is_cover();
        match action {
            WatchAction::TogglePruning | WatchAction::ToggleEmptyFirst => {
                watched == Some(Rules::Diagonals)
            }
            WatchAction::TogglePauseAtSolutions => is_searching,
            WatchAction::ToggleStartFromPlay => {
                is_searching
                    && (self.scene().watch.starts_from_play
                        || !self.scene().play.verdict().pieces.is_empty())
            }
            WatchAction::TogglePublishedRow => {
                watched.is_some() && self.current == Puzzle::QueenCover
            }
            _ => true,
        }
    }
}
