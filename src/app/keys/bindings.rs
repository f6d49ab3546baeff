//! The table of keys.

use super::key::Key::{self, Arrow, Char, Command, Function};
use crate::app::action::{Action, FileAction, Transfer};
use crate::app::camera::CameraMove;
use crate::app::dialog::Dialog;
use crate::app::lesson::LessonAction;
use crate::app::number_field::NumberField;
use crate::app::play::{ClickTarget, PlayAction};
use crate::app::player::Playback;
use crate::app::student_file::StudentFileAction;
use crate::app::switches::Switch;
use crate::app::watch::WatchAction;
use crate::notation::Format;
use crate::rules::{Goal, Puzzle};
use crate::search::watch::Until;

/// Where a key works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// These keys work on every screen, and come before all others.
    Lecture,
    Everywhere,
    Play,
    /// These keys work in Play, unless `--no-solvers` is given.
    Solvers,
    Watch,
}

impl Scope {
    pub(super) const IN_PLAY: [Self; 4] =
        [Self::Lecture, Self::Everywhere, Self::Play, Self::Solvers];
    pub(super) const IN_WATCH: [Self; 3] = [Self::Lecture, Self::Everywhere, Self::Watch];
}

/// One line of the help, with the keys that it stands for.
pub(crate) struct Binding {
    pub scope: Scope,
    /// The keys, as the help names them.
    pub label: &'static str,
    pub help: &'static str,
    pub keys: &'static [(Key, Action)],
}

const fn bind(
    scope: Scope,
    label: &'static str,
    help: &'static str,
    keys: &'static [(Key, Action)],
) -> Binding {
    Binding { scope, label, help, keys }
}

const fn cursor(down: isize, right: isize) -> (Key, Action) {
    (Arrow(down, right), Action::Play(PlayAction::MoveCursor { down, right }))
}

const fn pan(down: isize, right: isize) -> (Key, Action) {
    (Key::ShiftArrow(down, right), Action::Camera(CameraMove::Page { down, right }))
}

const fn jump(until: Until) -> Action {
    Action::Playback(Playback::Jump(until))
}

/// Where a key has several actions, it does the first one that can be carried out.
#[rustfmt::skip]
pub(crate) const BINDINGS: &[Binding] = &[
    bind(Scope::Lecture, "F5", "Present; again, or Esc, to end it", &[(Function(5), Action::Present)]),
    bind(Scope::Lecture, "Page Up, Page Down", "Previous and next stop, or step", &[
        (Key::PageUp, Action::Lesson(LessonAction::Previous)),
        (Key::PageDown, Action::Lesson(LessonAction::Next)),
    ]),
    bind(Scope::Lecture, "B, full stop", "Blank the screen", &[
        (Char('b'), Action::Blank),
        (Char('.'), Action::Blank),
    ]),
    bind(Scope::Lecture, "Q", "Add as a stop", &[(Char('q'), Action::Open(Dialog::Caption))]),

    bind(Scope::Everywhere, "1 to 4", "Choose a puzzle", &[
        (Char('1'), Action::Scene(Puzzle::Queens)),
        (Char('2'), Action::Scene(Puzzle::Diagonals)),
        (Char('3'), Action::Scene(Puzzle::Knights)),
        (Char('4'), Action::Scene(Puzzle::QueenCover)),
    ]),
    // The session moves the focus, because only the picture knows the buttons.
    bind(Scope::Everywhere, "Tab, Enter", "Reach and press any button", &[]),
    bind(Scope::Everywhere, "+, −, N", "Larger, smaller, type a size", &[
        (Char('+'), Action::Nudge(NumberField::Size, 1)),
        (Char('='), Action::Nudge(NumberField::Size, 1)),
        (Char('-'), Action::Nudge(NumberField::Size, -1)),
        (Char('n'), Action::ask_for(NumberField::Size)),
    ]),
    bind(Scope::Everywhere, "I, O, 0", "Zoom in, out, whole board", &[
        (Char('i'), Action::Camera(CameraMove::IN)),
        (Char('o'), Action::Camera(CameraMove::OUT)),
        (Char('0'), Action::Camera(CameraMove::Fit)),
    ]),
    bind(Scope::Everywhere, "Shift+arrows", "Pan", &[pan(-1, 0), pan(1, 0), pan(0, -1), pan(0, 1)]),
    bind(Scope::Everywhere, "R", "Restart", &[(Char('r'), Action::Restart)]),
    bind(Scope::Everywhere, "S", "Screenshot", &[(Char('s'), Action::Transfer(Transfer::Screenshot))]),
    bind(Scope::Everywhere, "Ctrl+C, Ctrl+V", "Copy, paste a board", &[
        (Command('c'), Action::Transfer(Transfer::Copy(Format::Python))),
        (Command('v'), Action::Transfer(Transfer::Paste)),
    ]),
    bind(Scope::Everywhere, "Ctrl+O", "Open a file", &[
        (Command('o'), Action::File(FileAction::Choose)),
    ]),
    bind(Scope::Everywhere, "Ctrl+S", "Save the board as text", &[
        (Command('s'), Action::Transfer(Transfer::SaveText)),
        // The assignment does not save boards.
        (Command('s'), Action::Transfer(Transfer::SaveCode)),
    ]),
    bind(Scope::Everywhere, "E", "Export", &[(Char('e'), Action::Open(Dialog::Export))]),
    bind(Scope::Everywhere, "Esc", "Close or cancel", &[(Key::Escape, Action::Dismiss)]),
    // There are two keys, because macOS keeps F11 for itself.
    bind(Scope::Everywhere, "F11, Ctrl+F", "Full screen", &[
        (Function(11), Action::FullScreen),
        (Command('f'), Action::FullScreen),
    ]),
    bind(Scope::Everywhere, "F1, ?", "This help", &[
        (Function(1), Action::Open(Dialog::Help)),
        (Char('?'), Action::Open(Dialog::Help)),
    ]),

    bind(Scope::Play, "Arrows", "Move the cursor", &[
        cursor(-1, 0), cursor(1, 0), cursor(0, -1), cursor(0, 1),
    ]),
    bind(Scope::Play, "Space, Backspace", "Click, right click", &[
        (Char(' '), Action::Click { target: ClickTarget::Cursor, backwards: false }),
        (Key::Backspace, Action::Click { target: ClickTarget::Cursor, backwards: true }),
    ]),
    bind(Scope::Play, "Ctrl+Z, Ctrl+Y", "Undo, redo", &[
        (Command('z'), Action::Play(PlayAction::Undo)),
        (Command('y'), Action::Play(PlayAction::Redo)),
    ]),
    bind(Scope::Play, "A, L", "Attacks, list of lists", &[
        (Char('a'), Action::Toggle(Switch::AttackedSquares)),
        (Char('a'), Action::Toggle(Switch::AttackCounts)),
        (Char('l'), Action::Toggle(Switch::ListOfLists)),
    ]),
    bind(Scope::Play, "K", "Keep playing after The End", &[(Char('k'), Action::Toggle(Switch::KeepPlaying))]),
    bind(Scope::Play, "T, Z", "Test my checker, save zip", &[
        (Char('t'), Action::StudentFile(StudentFileAction::Test)),
        (Char('z'), Action::Transfer(Transfer::SaveZip)),
    ]),
    bind(Scope::Play, "D", "Step through; then ←, →, Space", &[
        (Char('d'), Action::StudentFile(StudentFileAction::ToggleDebugger)),
    ]),
    bind(Scope::Play, "F", "Fill a covering board", &[(Char('f'), Action::Play(PlayAction::Fill))]),
    bind(Scope::Solvers, "H, V", "Hint, solve", &[
        (Char('h'), Action::Play(PlayAction::Hint)),
        (Char('v'), Action::Play(PlayAction::Solve)),
    ]),
    bind(Scope::Solvers, "W", "Watch", &[(Char('w'), Action::SwitchMode)]),

    bind(Scope::Watch, "Space", "Run or pause", &[(Char(' '), Action::Playback(Playback::RunOrPause))]),
    bind(Scope::Watch, "←, →, Page keys", "Back, step", &[
        (Arrow(0, -1), Action::Playback(Playback::Back)),
        (Arrow(0, 1), Action::Playback(Playback::Step)),
        (Key::PageUp, Action::Playback(Playback::Back)),
        (Key::PageDown, Action::Playback(Playback::Step)),
    ]),
    bind(Scope::Watch, "↓, ↑", "Slower, faster", &[
        (Arrow(1, 0), Action::Slower),
        (Arrow(-1, 0), Action::Faster),
    ]),
    bind(Scope::Watch, "Home, End, J", "First step, last step, type a step", &[
        (Key::Home, Action::Playback(Playback::Seek(0.0))),
        (Key::End, Action::Playback(Playback::Seek(1.0))),
        (Char('j'), Action::ask_for(NumberField::Step)),
    ]),
    bind(Scope::Watch, "Y, Z, X", "Next rejection, back-up, solution", &[
        (Char('y'), jump(Until::Rejection)),
        (Char('z'), jump(Until::BackUp)),
        (Char('x'), jump(Until::Solution)),
    ]),
    bind(Scope::Watch, "P, K", "Pruning; start from Play", &[
        (Char('p'), Action::Watch(WatchAction::TogglePruning)),
        (Char('k'), Action::Watch(WatchAction::ToggleStartFromPlay)),
    ]),
    bind(Scope::Watch, "V, A", "Next pane; attack counts", &[
        (Char('v'), Action::NextPane),
        (Char('a'), Action::Toggle(Switch::AttackCounts)),
    ]),
    bind(Scope::Watch, "C, G", "New game, many games", &[
        (Char('c'), Action::Watch(WatchAction::NewGame)),
        (Char('g'), Action::Watch(WatchAction::PlayGames)),
    ]),
    bind(Scope::Watch, "U, M", "Until the fewest, the most", &[
        (Char('u'), Action::Watch(WatchAction::PlayUntil(Goal::Fewest))),
        (Char('m'), Action::Watch(WatchAction::PlayUntil(Goal::Most))),
    ]),
    bind(Scope::Watch, "W, T", "To Play; take this board along", &[
        (Char('w'), Action::SwitchMode),
        (Char('t'), Action::TakeIntoPlay),
    ]),
];
