//! The calls of a trace, as a tree.

use std::collections::BTreeMap;
use std::ops::Range;

use super::value::Value;
use crate::student::search_trace::{SearchTrace, TraceEvent, TraceEventKind};

pub(super) struct TracedCall {
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub level: usize,
    /// The indices of the events at which the call begins and ends. It may never end.
    pub start: usize,
    pub end: Option<usize>,
    /// The index of the variable's value as the call begins. A call that cannot reach the variable
    /// has its caller's value.
    pub value: Option<usize>,
}

/// One search, as seen through one variable. A program may make several, such as one for each size.
pub(super) struct CallTree<'a> {
    pub trace: &'a SearchTrace,
    pub variable: usize,
    /// Each call comes before those that it makes.
    pub calls: Vec<TracedCall>,
    /// The variables that held a small whole number as the search began.
    pub numbers: &'a BTreeMap<String, i64>,
    pub events: Range<usize>,
}

impl<'a> CallTree<'a> {
    /// Returns the searches of a trace, in order.
    ///
    /// A loop may make the first move itself, and call once for each. Its outermost calls are then
    /// one search. A new one begins where the first moves are made again, or the variable has another
    /// length.
    pub fn all_in(trace: &'a SearchTrace, variable: usize) -> Vec<Self> {
        let mut trees: Vec<Self> = Vec::new();
        let mut outermost_calls = 0;
        let mut current = None;
        for index in 0..trace.events.len() {
            if current.is_none() {
                let numbers = &trace.numbers[outermost_calls];
                outermost_calls += 1;
                if !trees.last().is_some_and(|tree| tree.goes_on_at(index)) {
                    trees.push(Self {
                        trace,
                        variable,
                        calls: Vec::new(),
                        numbers,
                        events: index..index,
                    });
                }
            }
            if let Some(tree) = trees.last_mut() {
                current = tree.add_event(index, current);
            }
        }
        trees
    }

    /// Returns whether the outermost call that begins at this event belongs to the same search.
    fn goes_on_at(&self, start: usize) -> bool {
        let length = |value: usize| Value::parse(&self.trace.values[value]).items.len();
        let function =
            |event: usize| self.trace.signatures[self.trace.events[event].detail].first();
        let first_start = self.calls[0].start;
        let [Some(first), first_child] = self.opening_values(first_start) else { return false };
        let [Some(next), next_child] = self.opening_values(start) else { return false };
        // A call may make its own move, which then shows only in the calls that it makes.
        let has_other_child = first_child.zip(next_child).is_some_and(|(a, b)| a != b);
        (first != next || has_other_child)
            && length(first) == length(next)
            && function(first_start) == function(start)
    }

    /// Returns the variable's value in the call that begins at this event, and in its first child.
    fn opening_values(&self, start: usize) -> [Option<usize>; 2] {
        let events = &self.trace.events;
        let next = events[start + 1..].iter().find(|event| event.kind != TraceEventKind::Value);
        let child = next.filter(|event| event.kind == TraceEventKind::Call);
        [Some(&events[start]), child].map(|event| event?.value_of(self.variable))
    }

    /// Takes in an event that happens within the call `current`, and returns the next such call.
    fn add_event(&mut self, index: usize, current: Option<usize>) -> Option<usize> {
        self.events.end = index + 1;
        let event = &self.trace.events[index];
        match event.kind {
            TraceEventKind::Call => {
                let new = self.calls.len();
                let mut call = TracedCall {
                    parent: current,
                    children: Vec::new(),
                    level: 0,
                    start: index,
                    end: None,
                    value: event.value_of(self.variable),
                };
                if let Some(parent) = current {
                    let parent = &mut self.calls[parent];
                    parent.children.push(new);
                    call.level = parent.level + 1;
                    call.value = call.value.or(parent.value);
                }
                self.calls.push(call);
                Some(new)
            }
            TraceEventKind::Value => current,
            TraceEventKind::Return
            | TraceEventKind::ReturnAfterPrinting
            | TraceEventKind::Abandon => {
                let call = &mut self.calls[current?];
                call.end = Some(index);
                call.parent
            }
        }
    }

    pub fn start_of(&self, call: usize) -> &'a TraceEvent {
        &self.trace.events[self.calls[call].start]
    }

    /// Returns the event at which a call returns, unless it is abandoned or never ends.
    pub fn return_of(&self, call: usize) -> Option<&'a TraceEvent> {
        let event = &self.trace.events[self.calls[call].end?];
        (event.kind != TraceEventKind::Abandon).then_some(event)
    }

    /// Returns the arguments of a call. One that is not a number is `None`.
    pub fn arguments_of(&self, call: usize) -> Vec<Option<i64>> {
        let signature = &self.trace.signatures[self.start_of(call).detail];
        signature.iter().skip(1).map(|argument| argument.parse().ok()).collect()
    }

    pub fn variable_name(&self) -> &'a str {
        &self.trace.variables[self.variable]
    }

    /// Returns whether this number is in one of the program's variables, or written in its functions.
    pub fn mentions(&self, number: usize) -> bool {
        self.has_variable_of(number) || self.trace.literals.contains(&(number as i64))
    }

    pub fn has_variable_of(&self, number: usize) -> bool {
        self.numbers.values().any(|&value| value == number as i64)
    }

    /// Returns whether the program is seen to aim at so many pieces, and not at one more.
    pub fn aims_at(&self, pieces: usize) -> bool {
        self.mentions(pieces) && !self.mentions(pieces + 1)
    }

    pub fn outermost_around(&self, call: usize) -> usize {
        std::iter::successors(Some(call), |&call| self.calls[call].parent).last().unwrap_or(call)
    }

    pub fn is_first(&self) -> bool {
        self.events.start == 0
    }

    pub fn is_last(&self) -> bool {
        self.events.end == self.trace.events.len()
    }
}
