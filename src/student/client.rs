//! Speaks to the harness, wherever a platform runs it. `harness/__init__.py` lists the requests.

use std::collections::BTreeSet;

use super::call::{Call, FileFacts};
use super::experiments::Experiments;
use super::reply::Reply;
use crate::rules::Board;

/// A batch ends with the request that takes it past this size. It then fits in any pipe, so writing
/// it cannot block on a checker that is stuck.
const BATCH_BYTES: usize = 3000;

/// Carries lines to and from a harness that has been given a student's code.
pub(crate) trait Channel {
    /// Sends whole lines. It starts the harness first, if that is not running.
    fn send(&mut self, requests: &str);

    /// Returns the next line, or the reason why none will come.
    fn receive(&mut self) -> Result<String, Reply>;

    /// Ends the harness, and discards any lines that it still had to give.
    fn end(&mut self);
}

/// Numbers the squares of a board's queens row by row, which is how the harness is told of them.
pub(crate) fn queens_of(board: &Board) -> Vec<usize> {
    board.occupied().map(|queen| queen.index(board.n())).collect()
}

/// The ways in which the harness can call `check_board`.
#[derive(Clone, Copy)]
pub(super) enum CallKind {
    /// Only the reply is wanted.
    Ask,
    /// The reply comes with the words that were returned or printed.
    Listen,
    /// The reply comes with the value, the line that returned it, and what was printed.
    Explain,
    /// The reply is explained, and comes with every step.
    Record,
}

impl CallKind {
    fn request_line(self, queens: &[usize]) -> String {
        let command = match self {
            Self::Ask => "ask",
            Self::Listen => "listen",
            Self::Explain => "explain",
            Self::Record => "record",
        };
        let squares: String = queens.iter().map(|queen| format!(" {queen}")).collect();
        format!("{command}{squares}\n")
    }
}

#[derive(Clone, PartialEq, Eq)]
struct LoadRequest {
    n: usize,
    experiments: Experiments,
}

impl LoadRequest {
    fn request_line(&self) -> String {
        format!("load {} {}\n", self.n, serde_json::json!(self.experiments))
    }
}

/// How the harness last loaded the file, and what it found in it.
struct LoadedFile {
    request: LoadRequest,
    facts: FileFacts,
}

/// Calls a student's `check_board`, and loads the file again whenever that is needed.
pub(crate) struct Client<C: ?Sized> {
    loaded: Option<LoadedFile>,
    /// The experiments that apply to the calls from now on.
    pub(super) experiments: Experiments,
    pub channel: C,
}

/// A client whose kind of channel does not matter.
pub(crate) type AnyClient<'a> = Client<dyn Channel + 'a>;

impl<C: Channel> Client<C> {
    pub fn new(channel: C) -> Self {
        Self { loaded: None, experiments: Experiments::default(), channel }
    }
}

impl<C: Channel + ?Sized> Client<C> {
    /// Makes one call, and learns its value, the line that returned it and what was printed.
    ///
    /// The squares of the queens are numbered row by row.
    pub fn explain(&mut self, n: usize, queens: &[usize]) -> Call {
        self.call_each(CallKind::Explain, n, &[queens]).pop().unwrap_or_default()
    }

    /// Makes one call on a file that is loaded afresh, and learns its every step too.
    pub fn record(&mut self, n: usize, queens: &[usize]) -> Call {
        let call = self.call_each(CallKind::Record, n, &[queens]).pop().unwrap_or_default();
        self.forget_globals();
        call
    }

    /// Runs the file as a program, and follows the calls of `functions`. Each `input()` gets `n`.
    pub(super) fn trace(&mut self, n: usize, functions: &BTreeSet<String>) -> Call {
        let names: String = functions.iter().map(|name| format!(" {name}")).collect();
        self.channel.send(&format!("trace {n}{names}\n"));
        self.receive()
    }

    /// Makes one call for each board, and stops early at a reply that ends the process.
    pub(super) fn call_each(&mut self, kind: CallKind, n: usize, boards: &[&[usize]]) -> Vec<Call> {
        if let Err(failure) = self.load(n) {
            return vec![*failure];
        }
        let mut calls = Vec::new();
        while calls.len() < boards.len() {
            let batch = first_batch(kind, &boards[calls.len()..]);
            self.channel.send(&batch);
            for _ in batch.lines() {
                let call = self.receive();
                let has_ended = call.reply.ends_process();
                calls.push(call);
                if has_ended {
                    return calls;
                }
            }
        }
        calls
    }

    /// Loads the file with this N, unless it is already loaded in that way.
    pub(super) fn load(&mut self, n: usize) -> Result<FileFacts, Box<Call>> {
        let request = LoadRequest { n, experiments: self.experiments.clone() };
        if let Some(loaded) = &self.loaded
            && loaded.request == request
        {
            return Ok(loaded.facts.clone());
        }
        self.channel.send(&request.request_line());
        let call = self.receive();
        let Some(facts) = call.file else { return Err(Box::new(call)) };
        self.loaded = Some(LoadedFile { request, facts: facts.clone() });
        Ok(facts)
    }

    /// Makes some calls under other experiments, and then goes back to the present ones.
    pub(super) fn under<T>(
        &mut self,
        experiments: &Experiments,
        make_calls: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let present = std::mem::replace(&mut self.experiments, experiments.clone());
        let result = make_calls(self);
        self.experiments = present;
        result
    }

    /// Makes the next call find the file as if it had never been called.
    pub(super) fn forget_globals(&mut self) {
        self.loaded = None;
    }

    /// Gives the next call a new process.
    pub fn restart(&mut self) {
        self.channel.end();
        self.loaded = None;
    }

    fn receive(&mut self) -> Call {
        let call = match self.channel.receive() {
            Ok(line) => Call::parse(&line),
            Err(reply) => Call::from(reply),
        };
        // Without a restart, a reply that came late would be credited to the next board.
        if call.reply.ends_process() {
            self.restart();
        }
        call
    }
}

/// Returns the requests for as many of the first boards as can be sent at once.
fn first_batch(kind: CallKind, boards: &[&[usize]]) -> String {
    let mut batch = String::new();
    for queens in boards {
        batch += &kind.request_line(queens);
        if batch.len() > BATCH_BYTES {
            break;
        }
    }
    batch
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;

    /// A harness that says True of an empty board only, and is late with its first answer.
    #[derive(Default)]
    struct Late {
        lines: VecDeque<&'static str>,
        has_been_late: bool,
    }

    impl Channel for Late {
        fn send(&mut self, requests: &str) {
            self.lines.extend(requests.lines().map(|request| match request {
                load if load.starts_with("load 4 ") => r#"{"file": {}}"#,
                "explain" => r#"{"reply": {"answer": true}}"#,
                _ => r#"{"reply": {"answer": false}}"#,
            }));
        }

        fn receive(&mut self) -> Result<String, Reply> {
            if self.lines[0].contains("answer") && !self.has_been_late {
                self.has_been_late = true;
                return Err(Reply::TimedOut);
            }
            Ok(self.lines.pop_front().unwrap().into())
        }

        fn end(&mut self) {
            self.lines.clear();
        }
    }

    #[test]
    fn a_late_reply_is_not_credited_to_the_next_board() {
        let mut client = Client::new(Late::default());
        assert_eq!(client.explain(4, &[]).reply, Reply::TimedOut);
        assert_eq!(client.explain(4, &[0, 1]).reply, Reply::Answer(false));
    }

    #[test]
    fn a_forged_line_is_refused() {
        let recording = r#"{"recording": {"texts": [], "files": [], "is_cut_off": false,
            "knows_reads": true, "steps": [{"file": 0, "line": 1, "function": 0, "variables": [],
            "printed": 0}]}}"#;
        let trace = r#"{"trace": {"events": [["return", 1, 0, 0, []]], "variables": [], "values": [],
            "signatures": [], "numbers": [], "literals": [], "is_cut_off": false}}"#;
        for line in ["true", "", r#"{"reply": "pass"}"#, recording, trace] {
            assert!(matches!(Call::parse(line).reply, Reply::Fatal(_)), "{line}");
        }
    }
}
