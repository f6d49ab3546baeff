//! Every step of one call.

use serde::{Deserialize, Serialize};

use crate::rules::Square;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Recording {
    pub steps: Vec<Step>,
    /// Names and values, which the steps refer to by number.
    texts: Vec<String>,
    files: Vec<Listing>,
    pub is_cut_off: bool,
    /// False if the code acts differently on a board that tells what is read.
    pub knows_reads: bool,
}

/// A line that is about to run, or a function that returns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    file: usize,
    /// Counted from 1.
    pub line: usize,
    function: usize,
    variables: Vec<[usize; 2]>,
    /// The characters printed before it.
    pub printed: usize,
    #[serde(default)]
    pub reads: Vec<Read>,
    returns: Option<usize>,
}

/// `board[row][col]` as the code wrote it, so that either may be negative.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Read(pub isize, pub isize);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub name: String,
    pub is_main: bool,
    /// Each with the number that an editor gives it: 0 for the heading of a notebook's cell.
    pub lines: Vec<(usize, String)>,
}

impl Read {
    pub fn square(self, n: usize) -> Square {
        let [row, col] = [self.0, self.1].map(|index| index.rem_euclid(n as isize) as usize);
        Square::new(row, col)
    }

    pub fn wraps(self) -> bool {
        self.0 < 0 || self.1 < 0
    }
}

impl Recording {
    /// Whether every number refers to something.
    pub(super) fn is_sound(&self) -> bool {
        self.steps.iter().all(|step| {
            let texts = step.variables.as_flattened().iter().chain(&step.returns);
            step.file < self.files.len()
                && texts.chain([&step.function]).all(|&text| text < self.texts.len())
        })
    }

    pub fn listing(&self, step: &Step) -> &Listing {
        &self.files[step.file]
    }

    pub fn function(&self, step: &Step) -> &str {
        &self.texts[step.function]
    }

    /// Each name with its value.
    pub fn variables<'a>(&'a self, step: &'a Step) -> impl Iterator<Item = [&'a str; 2]> {
        step.variables.iter().map(|pair| pair.map(|text| self.texts[text].as_str()))
    }

    pub fn returned(&self, step: &Step) -> Option<&str> {
        step.returns.map(|text| self.texts[text].as_str())
    }

    pub fn reads(&self) -> impl DoubleEndedIterator<Item = Read> {
        self.steps.iter().flat_map(|step| step.reads.iter().copied())
    }
}
