//! A key, as the desktop and the browser both report it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// A typed character.
    Char(char),
    /// A letter with Ctrl, or with Cmd on macOS.
    Command(char),
    Function(u8),
    /// An arrow that points this far down and to the right. Each is −1, 0 or 1.
    Arrow(isize, isize),
    ShiftArrow(isize, isize),
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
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
    /// With Shift, the key for Undo is that for Redo.
    pub fn command(letter: char, is_shifted: bool) -> Self {
        match letter.to_ascii_lowercase() {
            'z' if is_shifted => Self::Command('y'),
            letter => Self::Command(letter),
        }
    }

    /// Whether holding the key down repeats it, outside a box for typing. Any other key would save
    /// file after file, or flicker.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Self::Arrow(..)
                | Self::ShiftArrow(..)
                | Self::PageUp
                | Self::PageDown
                | Self::Tab
                | Self::ShiftTab
                | Self::Command('z' | 'y')
                | Self::Char('+' | '=' | '-')
        )
    }

    pub(super) fn name(self, is_on_mac: bool) -> String {
        match self {
            Self::Char(' ') => "Space".into(),
            Self::Char('-') => "−".into(),
            Self::Char(character) => character.to_uppercase().collect(),
            Self::Command(letter) if is_on_mac => format!("Cmd+{}", letter.to_uppercase()),
            Self::Command(letter) => format!("Ctrl+{}", letter.to_uppercase()),
            Self::Function(number) => format!("F{number}"),
            Self::Arrow(down, right) => arrow_symbol(down, right).into(),
            Self::ShiftArrow(down, right) => format!("Shift+{}", arrow_symbol(down, right)),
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
}

fn arrow_symbol(down: isize, right: isize) -> &'static str {
    match (down, right) {
        (-1, _) => "↑",
        (1, _) => "↓",
        (_, -1) => "←",
        _ => "→",
    }
}
