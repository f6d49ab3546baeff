//! Whether an action can be carried out now. No key may change what is not on screen.

use super::action::{Action, FileAction, Transfer};
use super::dialog::Dialog;
use super::lesson::{LessonAction, LessonSource};
use super::number_field::NumberField;
use super::own_search::OwnSearchAction;
use super::play::PlayAction;
use super::player::Playback;
use super::position::{Setup, sizes};
use super::scene::Mode;
use super::screen::{Chrome, Screen};
use super::state::App;
use super::student_file::StudentFileAction;
use super::switches::Switch;
use super::watch::{Setting, Watch, WatchAction};
use crate::search::walk::has_published_row;
use crate::search::watch::{Stepper, Until};

/// Why an action is not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// What the action works on is not there, or is not on screen.
    NotOnScreen,
    /// `--no-solvers` has switched it off.
    SolversAreOff,
    /// `--assignment` has switched it off.
    NotInAssignment,
    /// A challenge's locked pieces belong to one board, under one set of rules.
    BoardIsLocked,
    BoardBelongsToSearch,
    SizeBelongsToProgram,
    NoFileToTest,
    NoFileToStepThrough,
    FileIsUnreadable,
    NoRoomInClassic,
}

impl Refusal {
    /// What to tell the user. The other refusals are of controls that are absent or greyed out.
    pub fn message(self) -> Option<&'static str> {
        match self {
            Self::NotOnScreen
            | Self::SolversAreOff
            | Self::NotInAssignment
            | Self::BoardIsLocked => None,
            Self::BoardBelongsToSearch => {
                Some("This board is the search’s. “Take into Play” lets you change it.")
            }
            Self::SizeBelongsToProgram => {
                Some("Your program sets the size. Change it in your code.")
            }
            Self::NoFileToTest => {
                Some("To test your own check_board, open your Python file first.")
            }
            Self::NoFileToStepThrough => {
                Some("To step through your own check_board, open your Python file first.")
            }
            Self::FileIsUnreadable => {
                Some("Your Python file cannot be read. Put it back, or open it again.")
            }
            Self::NoRoomInClassic => Some("The classic look has no room to step through code."),
        }
    }
}

type Check = Result<(), Refusal>;

impl App {
    /// Returns why `action` cannot be carried out on the screen as it is, if it cannot.
    pub fn check(&self, action: Action) -> Check {
        if self.options.is_assignment_only && !action.is_part_of_assignment() {
            return Err(Refusal::NotInAssignment);
        }
        match action {
            // A dialog can open between the press of a mouse button and its release.
            Action::Click { .. } if self.dialog.is_some() => Err(Refusal::NotOnScreen),
            Action::Click { .. } => match self.screen() {
                Screen::Play(_) | Screen::Debug(_) => Ok(()),
                Screen::Watch(_) | Screen::OwnSearch(_) => Err(Refusal::BoardBelongsToSearch),
            },
            Action::Play(action) => check_play(self, action),
            Action::Watch(action) => check_watch(self, action),
            Action::Playback(playback) => check_playback(self, playback),
            Action::Slower | Action::Faster => check_playback(self, Playback::RunOrPause),
            Action::StudentFile(action) => check_student_file(self, action),
            Action::OwnSearch(action) => check_own_search(self, action),
            Action::Lesson(action) => check_lesson(self, action),
            Action::File(action) => check_file(self, action),
            Action::Transfer(transfer) => check_transfer(self, transfer),
            Action::Scene(_) | Action::Mode(Mode::Play) => needs_no_challenge(self),
            Action::SwitchMode if self.screen().own_search().is_some() => Ok(()),
            Action::Mode(Mode::Watch) | Action::SwitchMode => {
                needs_no_challenge(self)?;
                needs_solvers(self)
            }
            Action::TakeIntoPlay => {
                let Setup { problem, n } = self.shown().setup();
                on_screen_if(has_steps_to_watch(self) && sizes(problem.puzzle).contains(&n))
            }
            Action::NextPane => on_screen_if(has_steps_to_watch(self)),
            Action::ShowCounterexample => on_screen_if(
                self.checker_file().is_some_and(|file| file.counterexample().is_some()),
            ),
            Action::NextFinding => {
                on_screen_if(self.checker_file().is_some_and(|file| file.findings().len() > 1))
            }
            Action::Cover(_) | Action::Goal(_) => {
                needs_no_challenge(self)?;
                on_screen_if(self.scene().puzzle().is_cover())
            }
            Action::Set(field, _) | Action::Nudge(field, _) => check_number(self, field),
            Action::Toggle(switch) => check_switch(self, switch),
            Action::Blank => on_screen_if(self.chrome() != Chrome::Classic),
            Action::Open(dialog) => check_dialog(self, dialog),
            Action::Type(_) => on_screen_if(self.dialog.is_some_and(Dialog::has_box)),
            Action::Confirm => on_screen_if(self.dialog.is_some()),
            Action::Restart
            | Action::Camera(_)
            | Action::Scroll(..)
            | Action::FullScreen
            | Action::Present
            | Action::ClearMessage
            | Action::Dismiss => Ok(()),
        }
    }
}

fn check_play(app: &App, action: PlayAction) -> Check {
    let has_room_for_hints = match app.screen() {
        Screen::Play(_) => true,
        Screen::Debug(_) => false,
        Screen::Watch(_) | Screen::OwnSearch(_) => return Err(Refusal::NotOnScreen),
    };
    match action {
        PlayAction::MovePiece { .. }
        | PlayAction::MoveCursor { .. }
        | PlayAction::PutCursor(_)
        | PlayAction::CancelSearch => Ok(()),
        PlayAction::Undo => on_screen_if(app.scene().play.can_undo()),
        PlayAction::Redo => on_screen_if(app.scene().play.can_redo()),
        PlayAction::Fill => on_screen_if(app.scene().puzzle().is_cover()),
        PlayAction::Hint | PlayAction::Solve => {
            needs_solvers(app)?;
            on_screen_if(has_room_for_hints)
        }
        PlayAction::SolveAfresh => on_screen_if(app.scene().play.hints.offers_fresh_start()),
    }
}

fn check_watch(app: &App, action: WatchAction) -> Check {
    let watch = needs_watch(app)?;
    let puzzle = app.scene().puzzle();
    let is_walk = matches!(watch.stepper(), Stepper::Removal(_));
    on_screen_if(match action {
        WatchAction::ShowPane(_) => true,
        WatchAction::SetMethod(_) => Setting::Method.applies_to(puzzle),
        WatchAction::TogglePruning => Setting::Pruning.applies_to(puzzle),
        WatchAction::ToggleEmptyFirst => Setting::Order.applies_to(puzzle),
        WatchAction::TogglePauseAtSolutions => !is_walk,
        WatchAction::ToggleStartFromPlay => {
            let has_pieces = !app.scene().play.verdict().pieces.is_empty();
            !is_walk && (has_pieces || watch.starts_from_play)
        }
        WatchAction::TogglePublishedRow => {
            has_published_row(watch.setup().problem, watch.setup().n)
        }
        WatchAction::StopAfterPicks(_)
        | WatchAction::NewGame
        | WatchAction::ClearGames
        | WatchAction::PlayGames
        | WatchAction::PlayUntil(_)
        | WatchAction::Replay(_) => is_walk,
    })
}

fn check_playback(app: &App, playback: Playback) -> Check {
    let search = match app.screen() {
        Screen::Play(_) => return Err(Refusal::NotOnScreen),
        Screen::Debug(_) => None,
        Screen::Watch(watch) => watch.stepper().as_search(),
        Screen::OwnSearch(search) => {
            let cursor = search.cursor().ok_or(Refusal::NotOnScreen)?;
            return match playback {
                Playback::Jump(until) => on_screen_if(cursor.find(until).is_some()),
                Playback::RunOrPause | Playback::Step | Playback::Back | Playback::Seek(_) => {
                    Ok(())
                }
            };
        }
    };
    on_screen_if(match playback {
        Playback::RunOrPause
        | Playback::Step
        | Playback::Back
        | Playback::Seek(_)
        | Playback::Jump(Until::Step(_)) => true,
        Playback::Jump(Until::Rejection | Until::Solution) => search.is_some(),
        Playback::Jump(Until::BackUp) => {
            search.is_some_and(|search| !search.plan.strategy.tests_whole_boards())
        }
    })
}

fn check_student_file(app: &App, action: StudentFileAction) -> Check {
    needs_own_assignment(app)?;
    let is_debugging = app.screen().debugger().is_some();
    match (action, app.checker_file()) {
        (StudentFileAction::CancelTest, _) => Ok(()),
        (StudentFileAction::ToggleDebugger, _) if is_debugging => Ok(()),
        (StudentFileAction::Test, None) => Err(Refusal::NoFileToTest),
        (StudentFileAction::ToggleDebugger, None) => Err(Refusal::NoFileToStepThrough),
        (_, Some(file)) if !file.is_readable() => Err(Refusal::FileIsUnreadable),
        (StudentFileAction::ToggleDebugger, _) if app.chrome() == Chrome::Classic => {
            Err(Refusal::NoRoomInClassic)
        }
        (StudentFileAction::Test | StudentFileAction::ToggleDebugger, Some(_)) => Ok(()),
    }
}

fn check_own_search(app: &App, action: OwnSearchAction) -> Check {
    on_screen_if(match app.screen().own_search() {
        Some(search) => search.allows(action),
        None => action == OwnSearchAction::Show && app.workspace.own_search().is_some(),
    })
}

fn check_lesson(app: &App, action: LessonAction) -> Check {
    on_screen_if(match action {
        LessonAction::Begin(source) => has_lesson(app, source),
        LessonAction::Next | LessonAction::Previous | LessonAction::Leave => app.lesson.is_some(),
        LessonAction::AddStop => app.screen().own_search().is_none(),
        LessonAction::AddChallenge => app.screen().is_played(),
        LessonAction::RemoveStop => app.lesson_editor.last_own_stop().is_some(),
        LessonAction::RestoreStop => app.lesson_editor.can_restore(),
    })
}

fn has_lesson(app: &App, source: LessonSource) -> bool {
    match source {
        LessonSource::Shipped(_) => true,
        LessonSource::Own => !app.lesson_editor.lesson().stops.is_empty(),
    }
}

fn check_file(app: &App, action: FileAction) -> Check {
    on_screen_if(match action {
        FileAction::Choose | FileAction::ShowFolder => true,
        FileAction::Reopen => app.files.recent.is_some(),
        FileAction::StartNew => app.options.can_run_python(),
        FileAction::DiscardEdits => app.dialog == Some(Dialog::UnsavedEdits),
        FileAction::KeepThisTab | FileAction::UseOtherTab => app.dialog == Some(Dialog::OtherTab),
        FileAction::Close => app.workspace.student_file.is_some(),
    })
}

fn check_transfer(app: &App, transfer: Transfer) -> Check {
    match transfer {
        // The warning can appear after the user has gone to another screen.
        Transfer::SaveZip if app.dialog == Some(Dialog::Zip) => Ok(()),
        Transfer::SaveZip => needs_own_assignment(app),
        Transfer::SaveCode => on_screen_if(app.own_file().is_some() && app.options.has_editor),
        Transfer::SaveGif(_) => on_screen_if(has_steps_to_watch(app)),
        Transfer::CopyLink => on_screen_if(app.screen().own_search().is_none()),
        Transfer::SaveLesson(source) => on_screen_if(has_lesson(app, source)),
        Transfer::Screenshot
        | Transfer::SaveText
        | Transfer::SaveFigure(..)
        | Transfer::SaveLicences
        | Transfer::Copy(_)
        | Transfer::Paste => Ok(()),
    }
}

fn check_number(app: &App, field: NumberField) -> Check {
    match field {
        NumberField::Size if app.screen().own_search().is_some() => {
            Err(Refusal::SizeBelongsToProgram)
        }
        NumberField::Size => needs_no_challenge(app),
        NumberField::Target | NumberField::Seed | NumberField::Games | NumberField::Picks => {
            on_screen_if(app.screen().watch().is_some())
        }
        NumberField::Step | NumberField::FirstGifStep | NumberField::LastGifStep => {
            on_screen_if(has_steps_to_watch(app))
        }
    }
}

fn check_switch(app: &App, switch: Switch) -> Check {
    let is_queens_in_play = match app.screen() {
        Screen::Play(_) => app.scene().is_queens(),
        Screen::Debug(_) | Screen::Watch(_) | Screen::OwnSearch(_) => false,
    };
    on_screen_if(match switch {
        Switch::DarkTheme | Switch::LetterKeys => true,
        Switch::Animation => !app.device.reduces_motion,
        Switch::AttackCounts => app.scene().puzzle().is_cover(),
        Switch::KeepPlaying => is_queens_in_play,
        Switch::AttackedSquares | Switch::ListOfLists | Switch::SolutionsLeft => {
            is_queens_in_play && app.chrome() != Chrome::Classic
        }
    })
}

fn check_dialog(app: &App, dialog: Dialog) -> Check {
    match dialog {
        Dialog::Help
        | Dialog::Export
        | Dialog::Lessons
        | Dialog::Zip
        | Dialog::Task
        | Dialog::UnsavedEdits
        | Dialog::OtherTab
        | Dialog::Puzzles
        | Dialog::More => Ok(()),
        Dialog::WalkOptions => on_screen_if(app.screen().watch().is_some()),
        Dialog::Caption => {
            on_screen_if(app.chrome() != Chrome::Classic && app.screen().own_search().is_none())
        }
        Dialog::Number { field, .. } => check_number(app, field),
    }
}

fn on_screen_if(is_on_screen: bool) -> Check {
    if is_on_screen { Ok(()) } else { Err(Refusal::NotOnScreen) }
}

fn has_steps_to_watch(app: &App) -> bool {
    match app.screen() {
        Screen::Play(_) | Screen::Debug(_) => false,
        Screen::Watch(_) => true,
        Screen::OwnSearch(search) => search.cursor().is_some(),
    }
}

fn needs_solvers(app: &App) -> Check {
    if app.options.has_solvers { Ok(()) } else { Err(Refusal::SolversAreOff) }
}

fn needs_no_challenge(app: &App) -> Check {
    if app.scene().play.challenge().is_none() { Ok(()) } else { Err(Refusal::BoardIsLocked) }
}

/// A lesson's queens are not the student's own work, so they are neither tested nor handed in.
fn needs_own_assignment(app: &App) -> Check {
    on_screen_if(app.screen().is_assignment() && app.lesson.is_none())
}

fn needs_watch(app: &App) -> Result<&Watch, Refusal> {
    match app.screen() {
        Screen::Watch(watch) => Ok(watch),
        Screen::Play(_) | Screen::Debug(_) | Screen::OwnSearch(_) => Err(Refusal::NotOnScreen),
    }
}
