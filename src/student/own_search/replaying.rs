//! Makes the replay of a search, which has a step for each call and for each return.

use std::collections::{HashMap, HashSet};

use super::boards::{DecodedSearch, LastPiece, Standing};
use super::change::Change;
use super::judge::SearchOrder;
use super::value::in_python;
use crate::rules::{Board, Mark, Square};
use crate::search::watch::replay::{
    BoardSnapshot, Ending, PartialBoard, Replay, ReplayNode, ReplayStep, StepKind,
};
use crate::search::watch::{Decision, SearchEvent};
use crate::student::search_trace::{TraceEvent, TraceEventKind};
use crate::text::printable;

const MAX_SIGNATURE_CHARS: usize = 60;

/// How the program has ended.
#[derive(Clone, Copy)]
pub(super) struct ProgramEnd {
    pub ending: Ending,
    /// The line of the main file that it crashed or was stuck on, or 0.
    pub line: usize,
    /// The number of characters that it has printed in all.
    pub printed: usize,
}

struct ReplayMaker<'a> {
    search: &'a DecodedSearch<'a>,
    replay: Replay,
    fills_columns: bool,
    /// The open calls, each with the index of its node.
    open: Vec<(usize, usize)>,
    calls_begun: usize,
    solutions_seen: HashSet<Board>,
    snapshot_indices: HashMap<(Option<usize>, PartialBoard), usize>,
}

pub(super) fn replay_of(search: &DecodedSearch, end: ProgramEnd) -> Replay {
    let calls = &search.tree.calls;
    let outermost = calls.iter().filter(|call| call.parent.is_none()).count();
    let replay = Replay {
        puzzle: search.puzzle(),
        variable: printable(search.tree.variable_name(), 40),
        steps: Vec::new(),
        nodes: Vec::new(),
        snapshots: Vec::new(),
        signatures: search.tree.trace.signatures.iter().map(|it| as_call(it)).collect(),
        width: calls.iter().map(|call| call.children.len()).fold(outermost, usize::max),
        depth: 0,
        solutions: 0,
        ending: end.ending,
        missed_move: None,
    };
    let mut maker = ReplayMaker {
        search,
        replay,
        fills_columns: SearchOrder::of(search) == Some(SearchOrder::ColumnByColumn),
        open: Vec::new(),
        calls_begun: 0,
        solutions_seen: HashSet::new(),
        snapshot_indices: HashMap::new(),
    };
    let snapshot = maker.snapshot(None, search.blank_board());
    maker.replay.steps.push(ReplayStep {
        kind: StepKind::Start,
        node: None,
        snapshot,
        line: 0,
        printed: 0,
    });
    for index in search.tree.events.clone() {
        maker.add_event(index);
    }
    maker.finish(end)
}

impl ReplayMaker<'_> {
    fn add_event(&mut self, index: usize) {
        let event = &self.search.tree.trace.events[index];
        if let Some(piece) = self.search.last_pieces.get(&index) {
            self.add_last_piece(piece, event);
        }
        match event.kind {
            TraceEventKind::Call => self.begin_call(event),
            TraceEventKind::Return | TraceEventKind::ReturnAfterPrinting => {
                self.end_call(StepKind::Return, event);
            }
            TraceEventKind::Abandon => self.end_call(StepKind::Abandon, event),
            TraceEventKind::Value => {}
        }
    }

    fn begin_call(&mut self, event: &TraceEvent) {
        let call = self.calls_begun;
        self.calls_begun += 1;
        let own = &self.search.boards[call];
        let traced = &self.search.tree.calls[call];
        let was_solved =
            traced.parent.is_some_and(|it| self.search.boards[it].standing == Standing::Solution);
        let outcome = match own.standing {
            Standing::Solution if !was_solved => SearchEvent::Solved,
            Standing::InConflict if traced.children.is_empty() && traced.end.is_some() => {
                SearchEvent::Rejected
            }
            Standing::Solution | Standing::InConflict | Standing::Legal => SearchEvent::Accepted,
        };
        let made =
            if let Change::Move(square, mark) = own.change { Some((square, mark)) } else { None };
        let node = self.add_node(call, outcome, made, &own.board);
        self.replay.nodes[node].signature = Some(event.detail);
        self.open.push((call, node));
        let snapshot = self.snapshot(traced.value, own.board.clone());
        self.add_step(StepKind::Call, node, snapshot, event);
    }

    fn add_last_piece(&mut self, piece: &LastPiece, event: &TraceEvent) {
        let made = Some((piece.square, piece.mark));
        let node = self.add_node(piece.call, SearchEvent::Solved, made, &piece.board);
        let snapshot = self.snapshot(Some(piece.value), piece.board.clone());
        self.add_step(StepKind::LastPiece, node, snapshot, event);
        self.close_node(node);
    }

    fn end_call(&mut self, kind: StepKind, event: &TraceEvent) {
        let Some((call, node)) = self.open.pop() else { return };
        let at_start = self.search.tree.calls[call].value;
        let value = event.value_of(self.search.tree.variable).or(at_start);
        // What the call leaves behind is shown, so that a piece that is not taken back can be seen.
        let changed = value.filter(|&value| Some(value) != at_start);
        let board = changed.and_then(|value| self.search.decode(call, value, 0));
        let board = board.unwrap_or_else(|| self.search.boards[call].board.clone());
        let snapshot = self.snapshot(value, board);
        self.add_step(kind, node, snapshot, event);
        self.close_node(node);
    }

    fn add_node(
        &mut self,
        call: usize,
        event: SearchEvent,
        made: Option<(Square, Mark)>,
        board: &PartialBoard,
    ) -> usize {
        let decision = made.map(|(square, mark)| match mark {
            Mark::Queen if self.fills_columns => Decision::Row(square.row),
            Mark::Queen | Mark::Knight => Decision::Column(square.col),
            Mark::Empty | Mark::Falling | Mark::Rising => Decision::Cell(mark),
        });
        let index = self.replay.nodes.len();
        let step = self.replay.steps.len() as u64;
        let is_solution = event == SearchEvent::Solved;
        self.replay.depth = self.replay.depth.max(self.open.len() + 1);
        self.replay.nodes.push(ReplayNode {
            parent: self.open.last().map(|&(_, node)| node),
            level: self.open.len(),
            end: index + 1,
            call: call + 1,
            signature: None,
            first_step: step,
            last_step: step,
            event,
            solutions_before: self.solutions_seen.len() as u64,
            solutions_within: is_solution.into(),
            decision,
            square: made.map(|(square, _)| square.index(board.n())),
        });
        if is_solution {
            self.solutions_seen.insert(board.board());
        }
        index
    }

    fn close_node(&mut self, index: usize) {
        let Replay { nodes, steps, .. } = &mut self.replay;
        nodes[index].end = nodes.len();
        nodes[index].last_step = steps.len() as u64 - 1;
        if let Some(parent) = nodes[index].parent {
            nodes[parent].solutions_within += nodes[index].solutions_within;
        }
    }

    fn add_step(&mut self, kind: StepKind, node: usize, snapshot: usize, event: &TraceEvent) {
        let TraceEvent { line, printed, .. } = *event;
        self.replay.steps.push(ReplayStep { kind, node: Some(node), snapshot, line, printed });
    }

    fn snapshot(&mut self, value: Option<usize>, board: PartialBoard) -> usize {
        let snapshots = &mut self.replay.snapshots;
        *self.snapshot_indices.entry((value, board.clone())).or_insert_with(|| {
            let text = value.map(|value| in_python(&self.search.tree.trace.values[value]));
            snapshots.push(BoardSnapshot { board, value: text.unwrap_or_default() });
            snapshots.len() - 1
        })
    }

    /// The last step shows the call that the program has ended in, if it has ended in one.
    fn finish(mut self, end: ProgramEnd) -> Replay {
        let Replay { steps, nodes, .. } = &mut self.replay;
        let node = self.open.last().map(|&(_, node)| node);
        let shown_step = node.map_or(steps.len() - 1, |node| nodes[node].first_step as usize);
        let snapshot = steps[shown_step].snapshot;
        steps.push(ReplayStep {
            kind: StepKind::End,
            node,
            snapshot,
            line: end.line,
            printed: end.printed,
        });
        while let Some((_, node)) = self.open.pop() {
            self.close_node(node);
        }
        Replay { solutions: self.solutions_seen.len() as u64, ..self.replay }
    }
}

fn as_call(signature: &[String]) -> String {
    let Some((function, arguments)) = signature.split_first() else { return String::new() };
    printable(&format!("{function}({})", arguments.join(", ")), MAX_SIGNATURE_CHARS)
}
