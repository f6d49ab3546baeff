//! Passes boards and errors on to the caller, and holds back those of low confidence.

use std::mem;
use std::ops::ControlFlow;

use crate::notation::candidate::CandidateResult;
use crate::notation::error::ReadError;
use crate::notation::options::ReadOptions;
use crate::notation::reading::ReadResult;

/// A text with this many results of low confidence is about them, so they are reported after all.
const MAX_HELD_BACK: usize = 10_000;

pub(super) struct Reporter<'a> {
    on_result: &'a mut dyn FnMut(ReadResult) -> ControlFlow<()>,
    is_stopped: bool,
    has_reported: bool,
    /// The results of low confidence, which count only in a text that has no others.
    held_back: Vec<ReadResult>,
}

impl<'a> Reporter<'a> {
    pub fn new(on_result: &'a mut dyn FnMut(ReadResult) -> ControlFlow<()>) -> Self {
        Self { on_result, is_stopped: false, has_reported: false, held_back: Vec::new() }
    }

    /// Returns whether the caller wants no more, or the text has been refused.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    pub fn has_reported(&self) -> bool {
        self.has_reported
    }

    pub fn stop(&mut self) {
        self.is_stopped = true;
    }

    pub fn report(&mut self, result: ReadResult) {
        self.has_reported = true;
        if !self.is_stopped {
            let flow = (self.on_result)(result);
            self.is_stopped = flow.is_break();
        }
    }

    /// Applies the options to a candidate, and reports it or holds it back.
    pub fn submit(&mut self, candidate: CandidateResult, options: ReadOptions) {
        let is_low_confidence = match &candidate {
            Ok(candidate) => candidate.is_low_confidence,
            Err(error) => error.is_low_confidence,
        };
        let result = candidate.and_then(|candidate| candidate.into_reading(options));
        if !is_low_confidence {
            self.report(result);
            return;
        }
        self.held_back.push(result);
        if self.held_back.len() == MAX_HELD_BACK {
            self.report_held_back();
        }
    }

    pub fn report_held_back(&mut self) {
        let held_back = mem::take(&mut self.held_back);
        for result in held_back {
            // The lines may not have been meant as a board, so the error also says what one is.
            self.report(result.map_err(ReadError::with_notation_explained));
        }
    }
}
