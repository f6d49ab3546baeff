//! What `harness/search_tracer.py` has seen of a program: its calls, and its variables at each.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SearchTrace {
    pub(super) events: Vec<TraceEvent>,
    /// The names of the variables that hold a collection, such as `cells` or `self.grid`.
    pub(super) variables: Vec<String>,
    /// Each value that was seen, as JSON.
    pub(super) values: Vec<String>,
    /// Each signature is the name of a function, followed by the arguments of a call.
    pub(super) signatures: Vec<Vec<String>>,
    /// The variables that held a small whole number, as each outermost call began.
    pub(super) numbers: Vec<BTreeMap<String, i64>>,
    /// The small whole numbers that are written in the program's functions.
    pub(super) literals: Vec<i64>,
    /// Whether the program was ended because the trace was full.
    pub(super) is_cut_off: bool,
}

/// The harness sends the fields as an array, in this order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct TraceEvent {
    pub kind: TraceEventKind,
    pub line: usize,
    /// An index, whose meaning [`TraceEventKind`] gives.
    pub detail: usize,
    /// The number of characters that have been printed.
    pub printed: usize,
    /// The index of each variable's value. A variable that is out of reach has none.
    pub snapshot: Vec<Option<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum TraceEventKind {
    /// A call begins. The detail is its signature.
    Call,
    /// The innermost call returns. Two calls have the same detail if they were seen to do the same.
    Return,
    ReturnAfterPrinting,
    /// The innermost call is left by an exception, or is a generator that is not asked again.
    Abandon,
    /// The innermost call has made, printed or given back a new value. The detail is that value.
    Value,
}

impl TraceEvent {
    /// Returns the index of the value that a variable has at this event.
    pub fn value_of(&self, variable: usize) -> Option<usize> {
        *self.snapshot.get(variable)?
    }
}

impl SearchTrace {
    pub(super) fn call_count(&self) -> usize {
        self.events.iter().filter(|event| event.kind == TraceEventKind::Call).count()
    }

    /// Returns whether every index refers to something, and every event has a call to belong to.
    pub(super) fn is_valid(&self) -> bool {
        let mut depth = 0_usize;
        let mut outermost_calls = 0;
        for event in &self.events {
            let has_valid_detail = match event.kind {
                TraceEventKind::Call => event.detail < self.signatures.len(),
                TraceEventKind::Value => depth > 0 && event.detail < self.values.len(),
                TraceEventKind::Return
                | TraceEventKind::ReturnAfterPrinting
                | TraceEventKind::Abandon => depth > 0,
            };
            let has_values = event.snapshot.iter().flatten().all(|&at| at < self.values.len());
            if !has_valid_detail || !has_values {
                return false;
            }
            if event.kind == TraceEventKind::Call {
                outermost_calls += usize::from(depth == 0);
                depth += 1;
            } else if event.kind != TraceEventKind::Value {
                depth -= 1;
            }
        }
        outermost_calls <= self.numbers.len()
    }
}
