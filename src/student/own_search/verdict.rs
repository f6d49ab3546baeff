//! Puts what the judge has seen into words. None of them says how to mend the code.

use serde::{Deserialize, Serialize};

use super::boards::DecodedSearch;
use super::judge::{Judgement, Missed, Reservation, SeenFault};
use super::no_board::{describe_crash, describe_timeout};
use crate::rules::{Findings, Mark, Puzzle, Verdict};
use crate::search::watch::replay::{Ending, MissedMove, PartialBoard, Replay};
use crate::student::call::Call;
use crate::text::{counted, grouped};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SearchVerdict {
    pub headline: String,
    pub detail: String,
    pub fault: Option<Fault>,
    /// The number of different solutions that were reached, unless that could not be seen.
    pub solutions: Option<usize>,
    /// Whether the search has reached every solution, and nothing is left in doubt.
    pub is_reassuring: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fault {
    pub kind: FaultKind,
    /// The call's number, counted from 1.
    pub call: usize,
    pub line: usize,
    /// The step of the replay that shows the fault.
    pub step: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FaultKind {
    Conflict,
    Missed,
    Crash,
}

pub(super) struct VerdictWriter<'a> {
    pub search: &'a DecodedSearch<'a>,
    pub replay: &'a Replay,
    pub judgement: &'a Judgement,
    /// How the whole program has ended.
    pub exit: &'a Call,
    pub has_other_searches: bool,
}

impl VerdictWriter<'_> {
    pub fn verdict(&self) -> SearchVerdict {
        let mut verdict = match &self.judgement.fault {
            Some(SeenFault::Conflict { from, to }) => self.conflict(*from, *to),
            Some(SeenFault::Missed(missed)) => self.missed(missed),
            Some(SeenFault::Crash) => self.crash(),
            None => self.without_fault(),
        };
        let has_other_fault = verdict.fault.is_some_and(|fault| fault.kind != FaultKind::Crash);
        if has_other_fault && self.replay.ending == Ending::Crashed {
            verdict.detail += " Later on, it crashes.";
        }
        if self.has_other_searches {
            verdict.detail += " The program makes other searches too, which are not shown.";
        }
        verdict
    }

    pub fn missed_move(&self) -> Option<MissedMove> {
        let Some(SeenFault::Missed(missed)) = &self.judgement.fault else { return None };
        let solution = missed.solution.as_ref().map(PartialBoard::of);
        let step = self.step_of(missed.call);
        Some(MissedMove { step, square: missed.square, mark: missed.mark, solution })
    }

    fn step_of(&self, call: usize) -> u64 {
        let node = self.replay.nodes.iter().find(|node| node.call == call + 1);
        node.map_or(0, |node| node.first_step)
    }

    fn with_fault(&self, fault: Fault, headline: &str, detail: String) -> SearchVerdict {
        let is_unreadable = matches!(self.judgement.reservation, Some(Reservation::Unreadable(_)));
        SearchVerdict {
            headline: headline.into(),
            detail,
            fault: Some(fault),
            solutions: if is_unreadable { None } else { Some(self.judgement.solutions) },
            is_reassuring: false,
        }
    }

    fn conflict(&self, from: usize, to: usize) -> SearchVerdict {
        let board = self.search.boards[from].board.board();
        let pair = match Verdict::of(self.search.puzzle().into(), &board).findings {
            Findings::Queens { attacks, .. } => attacks.first().map(|it| {
                format!("the queens on {:#} and {:#} attack each other", it.first, it.second)
            }),
            Findings::Diagonals { touches, .. } => touches
                .first()
                .map(|it| format!("the diagonals in {:#} and {:#} touch", it.first, it.second)),
            Findings::Cover(_) => None,
        };
        let line = self.search.tree.start_of(to).line;
        let detail = format!(
            "In call {}, {}. Line {line} calls again from that board.",
            grouped(from + 1),
            pair.unwrap_or_default()
        );
        let fault =
            Fault { kind: FaultKind::Conflict, call: from + 1, line, step: self.step_of(from) };
        self.with_fault(fault, "It went deeper from an illegal board", detail)
    }

    fn missed(&self, missed: &Missed) -> SearchVerdict {
        let Missed { call, square, mark, solution } = missed;
        let left_out = match mark {
            Mark::Queen | Mark::Knight => format!("a queen on {square:#}"),
            Mark::Empty => format!("leaving {square:#} empty"),
            Mark::Falling | Mark::Rising => format!("{} in {square:#}", mark.symbol()),
        };
        let merit = if solution.is_some() { "leads to a solution" } else { "fits there" };
        let mut detail =
            format!("Call {} passes over {left_out}, which {merit}.", grouped(call + 1));
        let left_behind = self.pieces_left_behind(*call);
        if left_behind > 0 {
            let pieces = counted(left_behind, &format!("more {}", self.search.puzzle().noun()));
            detail += &format!(" It returns with {pieces} on the board than it was given.");
        }
        let tree = &self.search.tree;
        // The line is the one that makes the call's other moves, or else the one that made the call.
        let line = tree.start_of(tree.calls[*call].children.first().copied().unwrap_or(*call)).line;
        let fault =
            Fault { kind: FaultKind::Missed, call: call + 1, line, step: self.step_of(*call) };
        self.with_fault(fault, "It passed over a legal move", detail)
    }

    fn pieces_left_behind(&self, call: usize) -> usize {
        let tree = &self.search.tree;
        let value = tree.return_of(call).and_then(|event| event.value_of(tree.variable));
        let at_return = value.and_then(|value| self.search.decode(call, value, 0));
        let pieces = at_return.map_or(0, |board| board.pieces().count());
        pieces.saturating_sub(self.search.boards[call].pieces)
    }

    pub fn crash(&self) -> SearchVerdict {
        let step = self.replay.last_step();
        let last = self.replay.steps[step as usize];
        let open_call = last.node.map(|node| self.replay.nodes[node].call);
        let headline = match open_call {
            Some(call) => format!("It crashed in call {}", grouped(call)),
            None => "It crashed after the search".into(),
        };
        let call = open_call.unwrap_or(self.replay.call_count());
        let fault = Fault { kind: FaultKind::Crash, call, line: last.line, step };
        self.with_fault(fault, &headline, describe_crash(self.exit))
    }

    fn without_fault(&self) -> SearchVerdict {
        let Judgement { solutions, total, reservation, .. } = *self.judgement;
        let name = &self.replay.variable;
        let (headline, mut detail) = match reservation {
            Some(Reservation::Unreadable(call)) => (
                "This search cannot be judged".into(),
                format!(
                    "In call {}, “{name}” is no longer a board of this size that gains one move a call.",
                    grouped(call + 1)
                ),
            ),
            Some(Reservation::LastPieceUnseen) => (
                "No whole solution was seen".into(),
                format!(
                    "It came within one {} of a solution. It does not put the last one in “{name}”.",
                    self.search.puzzle().noun()
                ),
            ),
            Some(Reservation::TestsWholeBoards) | None => self.progress(),
        };
        if reservation == Some(Reservation::TestsWholeBoards) {
            detail += " It goes on from illegal boards, which is slow.";
        }
        let is_counted = matches!(reservation, None | Some(Reservation::TestsWholeBoards));
        let is_whole = self.replay.ending == Ending::Finished && !self.has_other_searches;
        SearchVerdict {
            headline,
            detail,
            fault: None,
            solutions: is_counted.then_some(solutions),
            is_reassuring: is_counted && is_whole && total == Some(solutions),
        }
    }

    /// Returns the headline and the detail for a search in which nothing is wrong so far.
    fn progress(&self) -> (String, String) {
        let Judgement { solutions, total, .. } = *self.judgement;
        let calls = counted(self.replay.call_count(), "call");
        let reached = self.solutions_in_words();
        let so_far = || format!("So far it has reached {reached}. {}", self.advice());
        let detail = match self.replay.ending {
            Ending::CutOff => return (format!("No fault in the first {calls}"), so_far()),
            Ending::TimedOut => return (format!("It ran out of time after {calls}"), so_far()),
            _ if total.is_none_or(|total| total == solutions) => {
                format!("No fault was seen in its {calls}.")
            }
            _ if solutions > 0 => format!(
                "No fault was seen in its {calls}. If it is meant to find them all, it skips some or stops too soon."
            ),
            Ending::Finished | Ending::Crashed => {
                let pieces = counted(self.search.target.unwrap_or(0), self.search.puzzle().noun());
                format!(
                    "A solution has {pieces}. It made {calls}, and none of them is seen to go wrong."
                )
            }
        };
        (format!("It reached {reached}"), detail)
    }

    fn solutions_in_words(&self) -> String {
        match (self.judgement.solutions, self.judgement.total) {
            (_, Some(0)) => "no solution, as there is none".into(),
            (1, Some(1)) => "the only solution".into(),
            (2, Some(2)) => "both solutions".into(),
            (0, Some(total)) => format!("none of the {}", counted(total, "solution")),
            (reached, Some(total)) if reached == total => {
                format!("all {}", counted(total, "solution"))
            }
            (reached, Some(total)) => {
                format!("{} of the {}", grouped(reached), counted(total, "solution"))
            }
            (reached, None) => counted(reached, "solution"),
        }
    }

    /// Says what to do about a search that could not be followed to its end.
    fn advice(&self) -> String {
        let n = self.replay.n();
        if self.replay.ending == Ending::TimedOut {
            return describe_timeout(self.exit);
        }
        match self.search.puzzle() {
            Puzzle::Diagonals if n >= 5 => {
                "Without pruning, minutes are usual on 5\u{a0}×\u{a0}5. Try 3\u{a0}×\u{a0}3 first."
                    .into()
            }
            _ => "It was cut off there. On a smaller board, it can be followed further.".into(),
        }
    }
}
