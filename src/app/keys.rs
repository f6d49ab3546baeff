//! One table of keys, which feeds both the keyboard and the help.

use super::{
    Action, App, CameraMove, Dialog, FileAction, LessonAction, NumberField, PlayAction, Playback,
    Switch, Transfer, WatchAction,
};
use crate::notation::Format;
use crate::rules::{Goal, Puzzle};
use crate::search::watch::Until;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// A typed character.
    Char(char),
    /// A letter with Ctrl, or Cmd on macOS.
    Command(char),
    Function(u8),
    /// Down and right, each −1, 0 or 1.
    Arrow(isize, isize),
    ShiftArrow(isize, isize),
    Tab,
    ShiftTab,
    Enter,
    Escape,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    /// With Shift, Undo's key is Redo's.
    pub fn command(letter: char, is_shifted: bool) -> Self {
        match letter.to_ascii_lowercase() {
            'z' if is_shifted => Self::Command('y'),
            letter => Self::Command(letter),
        }
    }

    fn name(self) -> String {
        match self {
            Self::Char(' ') => "Space".into(),
            Self::Char('-') => "−".into(),
            Self::Char(character) => character.to_uppercase().collect(),
            Self::Command(letter) => format!("Ctrl+{}", letter.to_uppercase()),
            Self::Function(number) => format!("F{number}"),
            Self::Arrow(down, right) => {
                ["↑", "←", "", "→", "↓"][(2 + 2 * down + right) as usize].into()
            }
            Self::ShiftArrow(down, right) => format!("Shift+{}", Self::Arrow(down, right).name()),
            Self::Tab => "Tab".into(),
            Self::ShiftTab => "Shift+Tab".into(),
            Self::Enter => "Enter".into(),
            Self::Escape => "Esc".into(),
            Self::Backspace => "Backspace".into(),
            Self::Home => "Home".into(),
            Self::End => "End".into(),
            Self::PageUp => "Page Up".into(),
            Self::PageDown => "Page Down".into(),
        }
    }

    /// Holding down any other key would save file after file, or flicker.
    pub fn repeats(self) -> bool {
        use Key::*;
        matches!(
            self,
            Arrow(..)
                | ShiftArrow(..)
                | PageUp
                | PageDown
                | Tab
                | ShiftTab
                | Command('z' | 'y')
                | Char('+' | '=' | '-')
        )
    }
}

/// Where a key works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Everywhere,
    Play,
    /// In Play, unless `--no-solvers` is given.
    Solvers,
    Watch,
    /// They come before all others, and do what they can in any scene.
    Lecture,
}

pub(crate) struct Binding {
    pub scope: Scope,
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
    (Key::Arrow(down, right), Action::Play(PlayAction::MoveCursor { down, right }))
}

const fn pan(down: isize, right: isize) -> (Key, Action) {
    (Key::ShiftArrow(down, right), Action::Camera(CameraMove::Page { down, right }))
}

const fn cycle(key: Key, backwards: bool) -> (Key, Action) {
    (key, Action::Cycle { square: None, backwards })
}

const fn watch(key: Key, playback: Playback) -> (Key, Action) {
    (key, Action::Playback(playback))
}

const fn jump(letter: char, until: Until) -> (Key, Action) {
    watch(Key::Char(letter), Playback::Jump(until))
}

#[rustfmt::skip]
pub(crate) const BINDINGS: &[Binding] = {
    use Action::{Camera, Nudge, Open, Transfer as Do, Scene, Toggle};
    use Key::{Arrow, Char, Command, Function};
    use Scope::{Everywhere, Lecture, Play, Solvers, Watch};
    &[
        bind(Lecture, "F5", "Present; again, or Esc, to end it", &[(Function(5), Action::Present)]),
        bind(Lecture, "Page Up, Page Down", "Previous and next stop, or step", &[
            (Key::PageUp, Action::Lesson(LessonAction::Previous)), (Key::PageDown, Action::Lesson(LessonAction::Next)),
        ]),
        bind(Lecture, "B, full stop", "Blank the screen", &[(Char('b'), Action::Blank), (Char('.'), Action::Blank)]),
        bind(Lecture, "Q", "Add as a stop", &[(Char('q'), Open(Dialog::Caption))]),

        bind(Everywhere, "1 to 4", "Choose a puzzle", &[
            (Char('1'), Scene(Puzzle::Queens)), (Char('2'), Scene(Puzzle::Diagonals)),
            (Char('3'), Scene(Puzzle::Knights)), (Char('4'), Scene(Puzzle::QueenCover)),
        ]),
        // The window moves the focus, because only the picture knows the buttons.
        bind(Everywhere, "Tab, Enter", "Reach and press any button", &[]),
        bind(Everywhere, "+, −, N", "Larger, smaller, type a size", &[
            (Char('+'), Nudge(NumberField::Size, 1)), (Char('='), Nudge(NumberField::Size, 1)),
            (Char('-'), Nudge(NumberField::Size, -1)), (Char('n'), NumberField::Size.ask()),
        ]),
        bind(Everywhere, "I, O, 0", "Zoom in, out, whole board", &[
            (Char('i'), Camera(CameraMove::IN)), (Char('o'), Camera(CameraMove::OUT)),
            (Char('0'), Camera(CameraMove::Fit)),
        ]),
        bind(Everywhere, "Shift+arrows", "Pan", &[pan(-1, 0), pan(1, 0), pan(0, -1), pan(0, 1)]),
        bind(Everywhere, "R", "Restart", &[(Char('r'), Action::Restart)]),
        bind(Everywhere, "S", "Screenshot", &[(Char('s'), Do(Transfer::Screenshot))]),
        bind(Everywhere, "Ctrl+C, Ctrl+V", "Copy, paste a board", &[
            (Command('c'), Do(Transfer::Copy(Format::Python))), (Command('v'), Do(Transfer::Paste)),
        ]),
        bind(Everywhere, "Ctrl+O", "Open code, a board or a lesson", &[(Command('o'), Action::File(FileAction::Choose))]),
        bind(Everywhere, "Ctrl+S", "Save the board as text", &[(Command('s'), Do(Transfer::SaveText))]),
        bind(Everywhere, "E", "Export", &[(Char('e'), Open(Dialog::Export))]),
        bind(Everywhere, "Esc", "Close or cancel", &[(Key::Escape, Action::Dismiss)]),
        // macOS keeps F11 for itself.
        bind(Everywhere, "F11, Ctrl+F", "Full screen", &[(Function(11), Action::FullScreen), (Command('f'), Action::FullScreen)]),
        bind(Everywhere, "F1, ?", "This help", &[(Function(1), Open(Dialog::Help)), (Char('?'), Open(Dialog::Help))]),

        bind(Play, "Arrows", "Move the cursor", &[cursor(-1, 0), cursor(1, 0), cursor(0, -1), cursor(0, 1)]),
        bind(Play, "Space, Backspace", "Click, right click", &[cycle(Char(' '), false), cycle(Key::Backspace, true)]),
        bind(Play, "Ctrl+Z, Ctrl+Y", "Undo, redo", &[(Command('z'), Action::Play(PlayAction::Undo)), (Command('y'), Action::Play(PlayAction::Redo))]),
        bind(Play, "A, L", "Attacks, list of lists", &[
            (Char('a'), Toggle(Switch::AttackedSquares)), (Char('a'), Toggle(Switch::AttackCounts)),
            (Char('l'), Toggle(Switch::ListOfLists)),
        ]),
        bind(Play, "K", "Keep playing after The End", &[(Char('k'), Toggle(Switch::KeepPlaying))]),
        bind(Play, "T, Z", "Test my checker, save zip", &[(Char('t'), Action::TestChecker), (Char('z'), Do(Transfer::SaveZip))]),
        bind(Play, "D", "Step through, with Watch’s keys", &[(Char('d'), Action::ToggleDebugger)]),
        bind(Play, "F", "Fill a covering board", &[(Char('f'), Action::Play(PlayAction::Fill))]),
        bind(Solvers, "H, V", "Hint, solve", &[(Char('h'), Action::Play(PlayAction::Hint)), (Char('v'), Action::Play(PlayAction::Solve))]),
        bind(Solvers, "W", "Watch", &[(Char('w'), Action::SwitchMode)]),

        bind(Watch, "Space", "Run or pause", &[watch(Char(' '), Playback::RunOrPause)]),
        bind(Watch, "←, →, Page keys", "Back, step", &[
            watch(Arrow(0, -1), Playback::Back), watch(Arrow(0, 1), Playback::Step),
            watch(Key::PageUp, Playback::Back), watch(Key::PageDown, Playback::Step),
        ]),
        bind(Watch, "↓, ↑", "Slower, faster", &[(Arrow(1, 0), Action::Slower), (Arrow(-1, 0), Action::Faster)]),
        bind(Watch, "Home, End, J", "First step, last step, type a step", &[
            watch(Key::Home, Playback::Seek(0.0)), watch(Key::End, Playback::Seek(1.0)),
            (Char('j'), NumberField::Step.ask()),
        ]),
        bind(Watch, "Y, Z, X", "Next rejection, back-up, solution", &[
            jump('y', Until::Rejection), jump('z', Until::BackUp), jump('x', Until::Solution),
        ]),
        bind(Watch, "P, K", "Pruning; start from Play", &[(Char('p'), Action::Watch(WatchAction::TogglePruning)), (Char('k'), Action::Watch(WatchAction::ToggleStartFromPlay))]),
        bind(Watch, "V, A", "Next pane; attack counts", &[(Char('v'), Action::NextPane), (Char('a'), Toggle(Switch::AttackCounts))]),
        bind(Watch, "C, G", "New game, many games", &[(Char('c'), Action::Watch(WatchAction::NewGame)), (Char('g'), Action::Watch(WatchAction::PlayGames))]),
        bind(Watch, "U, M", "Until the fewest, the most", &[
            (Char('u'), Action::Watch(WatchAction::PlayUntil(Goal::Fewest))),
            (Char('m'), Action::Watch(WatchAction::PlayUntil(Goal::Most))),
        ]),
        bind(Watch, "W, T", "To Play; take this board along", &[(Char('w'), Action::SwitchMode), (Char('t'), Action::TakeIntoPlay)]),
    ]
};

impl Scope {
    fn applies(self, app: &App) -> bool {
        let is_watching = app.scene().watching().is_some();
        match self {
            Self::Everywhere | Self::Lecture => true,
            Self::Play | Self::Solvers => !is_watching,
            Self::Watch => is_watching,
        }
    }
}

/// The name of a key that does `action` on the screen as it is.
pub(crate) fn key_for(action: Action, app: &App) -> Option<String> {
    let action = match action {
        Action::Mode(mode) if mode != app.scene().mode() => Action::SwitchMode,
        Action::Play(PlayAction::SolveAfresh) => Action::Play(PlayAction::Solve),
        action => action,
    };
    let bound =
        BINDINGS.iter().flat_map(|binding| binding.keys).filter(|(_, bound)| *bound == action);
    let mut keys = bound.map(|&(key, _)| key).chain([Key::Enter]);
    let name = keys.find(|&key| action_for(key, app) == Some(action))?.name();
    Some(if app.options.is_on_mac { name.replace("Ctrl", "Cmd") } else { name })
}

pub(crate) fn action_for(key: Key, app: &App) -> Option<Action> {
    let key = match key {
        _ if app.is_blank => return Some(Action::Blank),
        Key::Char(character) if app.dialog == Some(Dialog::Caption) => {
            return Some(Action::Write(Some(character)));
        }
        Key::Backspace if app.dialog == Some(Dialog::Caption) => return Some(Action::Write(None)),
        Key::Char(character) => Key::Char(character.to_ascii_lowercase()),
        key => key,
    };
    let bound = |applies: &dyn Fn(Scope) -> bool| {
        let bindings = BINDINGS.iter().filter(|binding| applies(binding.scope));
        let mut bound = bindings.flat_map(|binding| binding.keys);
        bound
            .find(|&&(bound, action)| bound == key && app.offers(action))
            .map(|&(_, action)| action)
    };
    // Step through is a part of Play that borrows Watch's playback.
    let borrowed = bound(&|scope| scope == Scope::Watch && app.debugger().is_some());
    let borrowed = borrowed
        .filter(|action| matches!(action, Action::Playback(_) | Action::Slower | Action::Faster));
    let action = borrowed.or_else(|| bound(&|scope| scope.applies(app)));
    match (app.dialog, key) {
        (None, _) => action,
        (Some(Dialog::Number { .. }), Key::Char(digit @ '0'..='9')) => {
            Some(Action::Type(Some(digit as u8 - b'0')))
        }
        (Some(Dialog::Number { .. }), Key::Backspace) => Some(Action::Type(None)),
        (Some(_), Key::Enter) => Some(Action::Confirm),
        // Nothing may change a board that a dialog is covering.
        (Some(_), _) => action.filter(|action| {
            matches!(
                action,
                Action::Dismiss
                    | Action::Open(_)
                    | Action::FullScreen
                    | Action::Transfer(_)
                    | Action::File(_)
            )
        }),
    }
}
