//! The value of a student's variable, in the few forms that a board can take.

use std::fmt;

use serde_json::Value as Json;

use crate::text::printable;

/// A value is shown up to this length.
const MAX_SHOWN_CHARS: usize = 160;

/// What one cell of a list holds. Digits in a string count as numbers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Atom {
    Number(i64),
    Text(String),
}

/// One entry of a list, a tuple, a string or a dict.
pub(super) struct Item {
    /// The entry itself, unless it is a collection.
    pub atom: Option<Atom>,
    /// What the entry holds, if it is a collection or a longer string. Nesting is flattened, so a
    /// dict's entry `(row, col): 1` has three parts.
    pub parts: Vec<Atom>,
}

pub(super) struct Value {
    pub items: Vec<Item>,
}

impl Atom {
    pub fn of_text(text: &str) -> Self {
        text.parse().map_or_else(|_| Self::Text(text.into()), Self::Number)
    }

    fn of_character(character: char) -> Self {
        Self::of_text(character.encode_utf8(&mut [0; 4]))
    }

    fn of_json(json: &Json) -> Option<Self> {
        Some(match json {
            Json::Null => Self::Text("None".into()),
            Json::Bool(true) => Self::Text("True".into()),
            Json::Bool(false) => Self::Text("False".into()),
            // An array from NumPy holds 1.0 where a list would hold 1.
            Json::Number(number) => Self::of_text(number.to_string().trim_end_matches(".0")),
            Json::String(text) => Self::of_text(text),
            Json::Array(_) | Json::Object(_) => return None,
        })
    }

    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(_) => None,
        }
    }

    pub fn is_slash(&self) -> bool {
        matches!(self, Self::Text(text) if text == "\\" || text == "/")
    }

    /// Returns whether programs commonly use this value for a cell that is not decided yet.
    pub fn looks_undecided(&self) -> bool {
        match self {
            Self::Number(number) => *number == -1,
            Self::Text(text) => matches!(text.as_str(), "None" | "?"),
        }
    }

    /// Returns whether programs commonly use this value for a cell that is empty.
    pub fn looks_empty(&self) -> bool {
        match self {
            Self::Number(number) => *number == 0,
            Self::Text(text) => matches!(text.trim(), "" | "." | "_" | "-" | "False" | "None"),
        }
    }
}

impl fmt::Display for Atom {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl Item {
    fn of_json(json: &Json) -> Self {
        let mut parts = Vec::new();
        match json {
            Json::Array(_) => flatten(json, &mut parts),
            Json::String(text) if text.chars().count() > 1 => {
                parts.extend(text.chars().map(Atom::of_character));
            }
            _ => {}
        }
        Self { atom: Atom::of_json(json), parts }
    }
}

fn flatten(json: &Json, atoms: &mut Vec<Atom>) {
    if let Json::Array(entries) = json {
        for entry in entries {
            flatten(entry, atoms);
        }
    } else {
        atoms.extend(Atom::of_json(json));
    }
}

impl Value {
    /// Reads a value as the harness has written it. A string is a list of its lines or characters.
    pub fn parse(json: &str) -> Self {
        let entries: Vec<Json> = match serde_json::from_str(json) {
            Ok(Json::Array(entries)) => entries,
            Ok(Json::String(text)) if text.contains('\n') => text.lines().map(Json::from).collect(),
            Ok(Json::String(text)) => text.chars().map(|c| c.to_string().into()).collect(),
            Ok(_) | Err(_) => Vec::new(),
        };
        Self { items: entries.iter().map(Item::of_json).collect() }
    }

    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        let atoms = self.items.iter().flat_map(|item| item.atom.iter().chain(&item.parts));
        atoms.filter_map(Atom::number)
    }
}

/// Returns the start of a value that the harness has written, with Python's `True` and `None`.
pub(super) fn in_python(json: &str) -> String {
    let start = printable(json, MAX_SHOWN_CHARS);
    start
        .replace(',', ", ")
        .replace("true", "True")
        .replace("false", "False")
        .replace("null", "None")
}
