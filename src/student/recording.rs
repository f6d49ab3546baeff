//! Every step of one call of a student's function, as the harness recorded it.

use serde::{Deserialize, Serialize};

use crate::rules::Square;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Recording {
    pub steps: Vec<RecordedStep>,
    /// The names and the values, which the steps refer to by their index here.
    texts: Vec<String>,
    files: Vec<Listing>,
    /// Whether the call went on past the limits of a recording.
    pub is_cut_off: bool,
    /// Whether the steps list the squares that they read. They do not if the code acts differently
    /// on a board that tracks its reads.
    pub knows_reads: bool,
}

/// A line that is about to run, or a function that returns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RecordedStep {
    /// An index into the recording's files.
    file: usize,
    /// The line in that file, counted from 1.
    pub line: usize,
    /// The function's name, as an index into the recording's texts.
    function: usize,
    /// The name and the value of each variable, as indices into the texts.
    variables: Vec<[usize; 2]>,
    /// The number of characters that were printed before this step.
    pub printed: usize,
    #[serde(default)]
    pub reads: Vec<BoardRead>,
    /// The value that the function returns at this step, as an index into the texts.
    returns: Option<usize>,
}

/// A read of `board[row][col]`, with the indices that the code used. Either may be negative.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BoardRead(pub isize, pub isize);

/// The text of one of the student's files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub name: String,
    pub is_main: bool,
    /// Each line comes with the number that an editor gives it. A notebook cell's heading has 0.
    pub lines: Vec<(usize, String)>,
}

impl BoardRead {
    pub fn square(self, n: usize) -> Square {
        let Self(row, col) = self;
        let wrapped = |index: isize| index.rem_euclid(n as isize) as usize;
        Square::new(wrapped(row), wrapped(col))
    }

    /// Returns whether an index is negative, and so counts from the far edge.
    pub fn wraps(self) -> bool {
        let Self(row, col) = self;
        row < 0 || col < 0
    }
}

impl Recording {
    /// Returns whether every index in the steps refers to something.
    pub(super) fn is_valid(&self) -> bool {
        let is_text = |&index: &usize| index < self.texts.len();
        self.steps.iter().all(|step| {
            step.file < self.files.len()
                && is_text(&step.function)
                && step.variables.as_flattened().iter().all(is_text)
                && step.returns.as_ref().is_none_or(is_text)
        })
    }

    pub fn listing(&self, step: &RecordedStep) -> &Listing {
        &self.files[step.file]
    }

    pub fn function(&self, step: &RecordedStep) -> &str {
        &self.texts[step.function]
    }

    /// Returns the name and the value of each variable at this step.
    pub fn variables<'a>(&'a self, step: &'a RecordedStep) -> impl Iterator<Item = [&'a str; 2]> {
        step.variables.iter().map(|pair| pair.map(|text| self.texts[text].as_str()))
    }

    pub fn returned(&self, step: &RecordedStep) -> Option<&str> {
        step.returns.map(|text| self.texts[text].as_str())
    }

    pub fn reads(&self) -> impl DoubleEndedIterator<Item = BoardRead> {
        self.steps.iter().flat_map(|step| step.reads.iter().copied())
    }
}
