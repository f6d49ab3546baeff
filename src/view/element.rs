//! What a picture means, for a screen reader and for the keyboard. A page lays these elements over
//! its canvas. A desktop's pictures have none.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::colour::Colour;
use super::geometry::Rect;
use super::scroll_area::ScrollArea;
use crate::app::Action;
use crate::rules::Square;

/// Identifies an element from frame to frame, so that it keeps the focus and the reader's place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ElementId(u64);

impl ElementId {
    pub fn of(key: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        // A number in JavaScript holds 53 bits.
        Self(hasher.finish() >> 11)
    }
}

/// One control, text or group. In a picture they stand in reading order, each after its parent.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Element {
    pub id: ElementId,
    pub parent: Option<ElementId>,
    pub role: Role,
    /// What the element says.
    pub text: String,
    /// What a screen reader calls the element, where that is not its text.
    pub name: String,
    /// What the element is for, where its name does not say.
    pub description: String,
    /// The element's place, or `None` if it is not drawn.
    pub rect: Option<Rect>,
    /// What pressing the element does. A control without an action is disabled.
    pub action: Option<Action>,
    pub is_tab_stop: bool,
    /// Whether a finger that moves on the element drags it, and does not scroll the page.
    pub takes_drags: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Role {
    Text,
    Heading,
    /// `is_pressed` is `None` unless the button is one of several choices.
    Button {
        is_pressed: Option<bool>,
    },
    Checkbox {
        is_checked: bool,
    },
    Radio {
        is_checked: bool,
    },
    RadioGroup,
    Timeline {
        step: u64,
        length: u64,
    },
    /// A box to type in, whose content is the element's text.
    TextBox(TextBox),
    /// The place of the editor, which the page draws itself.
    Editor(EditorLook),
    Dialog,
    /// A list has an area if it has more rows than it shows.
    List(Option<ScrollArea>),
    ListItem {
        is_current: bool,
    },
    /// The board, which may hold only some of its `n` rows and columns.
    Grid {
        n: usize,
        is_read_only: bool,
    },
    Row(usize),
    Cell(Square),
}

/// The page draws the text in a box itself, so that the browser's caret and keyboard work there.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TextBox {
    pub is_for_a_number: bool,
    /// What the box shows while it is empty.
    pub placeholder: String,
    pub text_size: f32,
    pub colour: Colour,
}

/// How the editor is to look. Its text goes to the page apart from this, and only when it is replaced.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EditorLook {
    pub marked_line: Option<MarkedLine>,
    pub text_size: f32,
    /// Each colour comes with the name that the editor's style sheet has for it.
    pub colours: Vec<(&'static str, Colour)>,
    /// A message or a tooltip is drawn on the canvas here, so the editor must leave this part clear.
    pub covered_part: Option<Rect>,
}

/// A line of the main file, counted from 1, and why it is marked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MarkedLine {
    Answer(usize),
    Error(usize),
    Step(usize),
}

impl MarkedLine {
    pub fn line(self) -> usize {
        match self {
            Self::Answer(line) | Self::Error(line) | Self::Step(line) => line,
        }
    }
}

/// Where the next element goes.
#[derive(Default)]
pub(super) struct ElementCursor {
    pub parent: Option<ElementId>,
    /// A text is identified by the latest element that is no text, and by the number of texts since.
    pub anchor: ElementId,
    pub texts_since_anchor: usize,
    /// Whether the words that are being drawn are described by some other element.
    pub is_text_muted: bool,
}

impl Element {
    /// Returns an element that says nothing and does nothing. The canvas gives it its parent.
    pub(super) fn new(key: impl Hash, role: Role, rect: Rect) -> Self {
        Self {
            id: ElementId::of(key),
            parent: None,
            role,
            text: String::new(),
            name: String::new(),
            description: String::new(),
            rect: Some(rect),
            action: None,
            is_tab_stop: false,
            takes_drags: false,
        }
    }

    /// Returns an element that is identified by its name.
    pub(super) fn named(name: &str, role: Role, rect: Rect) -> Self {
        Self { name: name.into(), ..Self::new(("named", name), role, rect) }
    }

    pub fn is_control(&self) -> bool {
        matches!(self.role, Role::Button { .. } | Role::Checkbox { .. } | Role::Radio { .. })
    }
}
