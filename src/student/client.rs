//! Speaks to the harness, wherever a platform runs it. `harness/__init__.py` lists the requests.

use super::call::FileFacts;
use super::{Call, Reply};
use crate::rules::Board;

/// So few requests fit any pipe, and writing them cannot block on a stuck checker.
const BATCH: usize = 40;

/// Lines to and from a harness that has been given a student's code.
pub(crate) trait Channel {
    /// Starts the harness first, if it is not running.
    fn send(&mut self, requests: &str);

    /// The next line, or why none will come.
    fn receive(&mut self) -> Result<String, Reply>;

    /// Ends the harness, with any lines that it still had to give.
    fn end(&mut self);
}

/// As the harness is told them.
pub(crate) fn queens_of(board: &Board) -> Vec<usize> {
    board.occupied().map(|queen| queen.index(board.n())).collect()
}

pub(crate) struct Client<C: ?Sized> {
    /// The request that the file was last loaded with, and what came of it.
    loaded: Option<(String, FileFacts)>,
    /// An experiment for later loads: this answer on this line waits until its loops have ended.
    pub(super) put_off: Option<(usize, bool)>,
    pub channel: C,
}

/// A client of any channel.
pub(crate) type AnyClient<'a> = Client<dyn Channel + 'a>;

impl<C: Channel> Client<C> {
    pub fn new(channel: C) -> Self {
        Self { loaded: None, put_off: None, channel }
    }
}

impl<C: Channel + ?Sized> Client<C> {
    /// One call, with the value, its line and what was printed. Queens are numbered row by row.
    pub fn explain(&mut self, n: usize, queens: &[usize]) -> Call {
        self.calls("explain", n, &[queens]).pop().unwrap_or_default()
    }

    /// The same with every step, from a file that is loaded afresh.
    pub fn record(&mut self, n: usize, queens: &[usize]) -> Call {
        let call = self.calls("record", n, &[queens]).pop().unwrap_or_default();
        self.forget_globals();
        call
    }

    /// One call for each board. They end early at a reply that is the last.
    pub(super) fn calls(&mut self, command: &str, n: usize, boards: &[&[usize]]) -> Vec<Call> {
        if let Err(call) = self.load(n) {
            return vec![*call];
        }
        let request = |queens: &&[usize]| {
            let squares: String = queens.iter().map(|queen| format!(" {queen}")).collect();
            format!("{command}{squares}\n")
        };
        let mut calls = Vec::new();
        for batch in boards.chunks(BATCH) {
            self.channel.send(&batch.iter().map(request).collect::<String>());
            for _ in batch {
                calls.push(self.receive());
                if self.loaded.is_none() {
                    return calls;
                }
            }
        }
        calls
    }

    /// Loads the file with this N, unless it is so loaded.
    pub(super) fn load(&mut self, n: usize) -> Result<FileFacts, Box<Call>> {
        let request = match self.put_off {
            Some((line, answer)) => format!("load {n} {line} {}\n", u8::from(answer)),
            None => format!("load {n}\n"),
        };
        if let Some((_, facts)) = self.loaded.as_ref().filter(|(last, _)| *last == request) {
            return Ok(facts.clone());
        }
        self.channel.send(&request);
        let mut call = self.receive();
        let facts = call.file.take().ok_or(call)?;
        self.loaded = Some((request, facts.clone()));
        Ok(facts)
    }

    /// The next call finds the file as if it had never been called.
    pub(super) fn forget_globals(&mut self) {
        self.loaded = None;
    }

    /// The next call gets a new process.
    pub fn restart(&mut self) {
        self.channel.end();
        self.loaded = None;
    }

    fn receive(&mut self) -> Call {
        let call = self.channel.receive().map_or_else(Call::from, |line| Call::parse(&line));
        // Otherwise a reply that came late would be credited to the next board.
        if call.reply.is_last() {
            self.restart();
        }
        call
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;

    /// Says True of an empty board only, and is late with its first answer.
    #[derive(Default)]
    struct Late {
        lines: VecDeque<&'static str>,
        has_been_late: bool,
    }

    impl Channel for Late {
        fn send(&mut self, requests: &str) {
            self.lines.extend(requests.lines().map(|request| match request {
                "load 4" => r#"{"file": {"definition": null, "loop_returns": []}}"#,
                "explain" => r#"{"reply": {"answer": true}}"#,
                _ => r#"{"reply": {"answer": false}}"#,
            }));
        }

        fn receive(&mut self) -> Result<String, Reply> {
            if self.lines[0].contains("answer") && !std::mem::replace(&mut self.has_been_late, true)
            {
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
        for line in ["true", "", r#"{"reply": "pass"}"#, recording] {
            assert!(matches!(Call::parse(line).reply, Reply::Fatal(_)), "{line}");
        }
    }
}
