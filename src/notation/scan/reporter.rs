//! Passes boards and errors on to the caller, and holds back those that a surer board may outrank.

use std::mem;
use std::ops::ControlFlow;

use crate::notation::candidate::CandidateResult;
use crate::notation::options::ReadOptions;
use crate::notation::reading::ReadResult;
use crate::notation::row::Confidence;

/// A text with this many doubtful results is about them, so they are reported after all.
const MAX_HELD_BACK: usize = 10_000;

pub(super) struct Reporter<'a> {
    on_result: &'a mut dyn FnMut(ReadResult) -> ControlFlow<()>,
    /// Whether the caller wants no more, or the text has been refused.
    pub is_stopped: bool,
    /// The confidence of the surest result so far. What is held back has just that confidence.
    pub surest: Option<Confidence>,
    held_back: Vec<ReadResult>,
}

impl<'a> Reporter<'a> {
    pub fn new(on_result: &'a mut dyn FnMut(ReadResult) -> ControlFlow<()>) -> Self {
        Self { on_result, is_stopped: false, surest: None, held_back: Vec::new() }
    }

    /// Applies the options to a candidate, which is at most as sure as the rows that it is made of.
    pub fn submit(
        &mut self,
        candidate: CandidateResult,
        options: ReadOptions,
        of_rows: Confidence,
    ) {
        let is_low = match &candidate {
            Ok(board) => board.is_low_confidence,
            Err(error) => error.is_low_confidence,
        };
        let confidence = if is_low { Confidence::Low } else { of_rows };
        let result = candidate.and_then(|candidate| candidate.into_reading(options));
        if confidence == Confidence::StandsAlone {
            self.report(result);
        } else if Some(confidence) >= self.surest {
            self.outrank_all_below(confidence);
            self.held_back.push(result);
        }
        if self.held_back.len() == MAX_HELD_BACK {
            self.report_held_back();
        }
    }

    /// Reports at once. An error outranks statistics, but not a board in a sentence.
    pub fn report(&mut self, result: ReadResult) {
        let rank = if result.is_ok() { Confidence::StandsAlone } else { Confidence::InSentence };
        self.outrank_all_below(rank);
        self.pass_on(result);
    }

    pub fn report_held_back(&mut self) {
        for result in mem::take(&mut self.held_back) {
            self.pass_on(result);
        }
    }

    fn outrank_all_below(&mut self, confidence: Confidence) {
        if Some(confidence) > self.surest {
            self.surest = Some(confidence);
            self.held_back.clear();
        }
    }

    fn pass_on(&mut self, result: ReadResult) {
        if !self.is_stopped {
            let flow = (self.on_result)(result);
            self.is_stopped = flow.is_break();
        }
    }
}
