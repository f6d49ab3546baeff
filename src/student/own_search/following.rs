//! Runs a student's search, and takes it through the decoder and the judge to a report.

use std::sync::Arc;

use super::boards::DecodedSearch;
use super::choice::{Chooser, ChosenReading};
use super::judge::judge;
use super::proposal::symbol_pairs;
use super::recursion::Recursion;
use super::replaying::{ProgramEnd, replay_of};
use super::report::{
    FoundSearch, NoBoard, ReadingSource, SearchReading, SearchReport, SearchRequest,
};
use super::stated::{EXAMPLE_COMMENT, ReadingComment, StatedReading, StatedSize};
use super::trace::SearchTrace;
use super::value::Atom;
use super::verdict::{VerdictWriter, describe_crash};
use crate::rules::Puzzle;
use crate::search::watch::replay::Ending;
use crate::student::call::Call;
use crate::student::client::AnyClient;
use crate::student::reply::Reply;
use crate::student::submission::Submission;
use crate::text::printable;

/// A program that asks for its size gets this answer, until a size is stated.
const SIZE_FOR_INPUT: usize = 4;
const DEFAULT_SYMBOLS: [&str; 2] = ["1", "2"];
const WHAT_IS_NEEDED: &str = "Keep the board in one variable: a grid, a list of cells, a list of \
    the queens’ columns, or a list of squares.";

pub(crate) fn follow_search(
    client: &mut AnyClient,
    code: &Submission,
    request: &SearchRequest,
) -> SearchReport {
    let text = code.main_text();
    let comment = match ReadingComment::in_text(&text) {
        None => None,
        Some(ReadingComment { line, reading: Ok(reading) }) => Some((line, reading)),
        Some(ReadingComment { line, reading: Err(cause) }) => return faulty_comment(line, &cause),
    };
    let in_file = comment.as_ref().map(|(_, reading)| reading.clone()).unwrap_or_default();
    let stated = match request.source {
        ReadingSource::Flags => request.reading.clone().or(in_file.clone()),
        ReadingSource::Tried | ReadingSource::Confirmed => {
            in_file.clone().or(request.reading.clone())
        }
    };
    let size_for_input = match stated.size {
        Some(StatedSize::Number(n) | StatedSize::Chosen { n, .. }) => n,
        Some(StatedSize::Variable(_)) | None => SIZE_FOR_INPUT,
    };
    let functions = Recursion::in_source(code.main_source()).functions_to_trace();
    let mut run = client.trace(size_for_input, &functions);
    let Some(trace) = run.trace.take() else { return SearchReport::of_failure(run) };

    let chooser = Chooser { trace: &trace, mentions_queens: text.to_lowercase().contains("queen") };
    let names = |reading: ChosenReading| reading.tree.variable_name().to_owned();
    let boards: Vec<String> = chooser.proposals(None).into_iter().map(names).collect();
    let follower = Follower { chooser, run: &run };
    let outcome = if trace.events.is_empty() {
        Err(without_calls(&run, functions.first()))
    } else {
        let is_vouched_for = request.source != ReadingSource::Tried || in_file.board.is_some();
        follower.show(&stated, is_vouched_for).or_else(|no_board| {
            let may_be_outdated = request.source == ReadingSource::Confirmed;
            if may_be_outdated { follower.show(&in_file, true) } else { Err(no_board) }
        })
    };
    SearchReport { run, boards, comment, outcome }
}

struct Follower<'a> {
    chooser: Chooser<'a>,
    run: &'a Call,
}

impl<'a> Follower<'a> {
    /// `is_vouched_for` says whether the student stands by what is stated, and is not just trying it.
    fn show(&self, stated: &StatedReading, is_vouched_for: bool) -> Result<FoundSearch, NoBoard> {
        let (chosen, are_symbols_known) = self.choose(stated, is_vouched_for)?;
        let ChosenReading { tree, proposal, proposed_size, is_size_known, has_other_searches } =
            chosen;
        let as_texts = |pair: &[Atom]| [0, 1].map(|index| pair[index].to_string());
        let is_diagonals = proposal.decoder.puzzle == Puzzle::Diagonals;
        let reading = SearchReading {
            puzzle: proposal.decoder.puzzle,
            n: proposal.decoder.n,
            proposed_size,
            board: tree.variable_name().into(),
            symbols: is_diagonals.then(|| as_texts(&proposal.decoder.symbols)),
            possible_symbols: symbol_pairs(&proposal.symbols)
                .iter()
                .map(|it| as_texts(it))
                .collect(),
        };
        let is_stated = is_vouched_for
            && stated.puzzle.is_some()
            && stated.board.is_some()
            && is_size_known
            && (are_symbols_known || !is_diagonals);

        let end = self.program_end(tree.trace, tree.is_last());
        let search = DecodedSearch::new(tree, proposal.decoder);
        let judgement = judge(&search, end.ending);
        let mut replay = replay_of(&search, end);
        let writer = VerdictWriter {
            search: &search,
            replay: &replay,
            judgement: &judgement,
            run: self.run,
            has_other_searches,
        };
        let verdict = writer.verdict();
        replay.missed_move = writer.missed_move();
        if let Some(fault) = verdict.fault {
            replay.steps[fault.step as usize].line = fault.line;
        }
        Ok(FoundSearch { reading, is_stated, replay: Arc::new(replay), verdict })
    }

    /// Returns the reading, and whether its symbols are more than a guess.
    fn choose(
        &self,
        stated: &StatedReading,
        is_vouched_for: bool,
    ) -> Result<(ChosenReading<'a>, bool), NoBoard> {
        let likeliest = || {
            let best = self.chooser.proposals(stated.puzzle).into_iter().next();
            best.map(|reading| reading.tree.variable_name().to_owned())
        };
        let name =
            stated.board.clone().or_else(likeliest).ok_or_else(|| self.no_variable(stated))?;
        let misfit = |cause| self.or_crash(NoBoard::new("The reading does not fit", cause));
        let chosen = self.chooser.read_named(&name, stated).map_err(misfit)?;
        let has_slashes = chosen.proposal.decoder.symbols.iter().any(Atom::is_slash);
        if stated.symbols.is_some() || has_slashes {
            return Ok((chosen, true));
        }
        let with_default =
            StatedReading { symbols: Some(DEFAULT_SYMBOLS.map(String::from)), ..stated.clone() };
        if is_vouched_for
            && stated.board.is_some()
            && let Ok(chosen) = self.chooser.read_named(&name, &with_default)
        {
            return Ok((chosen, true));
        }
        Ok((chosen, false))
    }

    fn no_variable(&self, stated: &StatedReading) -> NoBoard {
        let headline = match stated.puzzle {
            Some(puzzle) => format!("No variable is a board of {}s", puzzle.noun()),
            None => "No variable is a board".into(),
        };
        let has_one_call = self.chooser.trace.call_count() == 1;
        self.or_crash(if has_one_call {
            NoBoard::new(
                "The search makes only one call",
                "It never calls itself, so no move can be seen.",
            )
        } else {
            NoBoard::new(headline, WHAT_IS_NEEDED)
        })
    }

    /// A crash is worth more to the student than the news that there is no board.
    fn or_crash(&self, no_board: NoBoard) -> NoBoard {
        failure_of(self.run).unwrap_or(no_board)
    }

    /// `is_last_search` says whether the search that is shown is the last that the program makes.
    fn program_end(&self, trace: &SearchTrace, is_last_search: bool) -> ProgramEnd {
        let ending = match self.run.reply {
            Reply::Raised(_) | Reply::Fatal(_) => Ending::Crashed,
            _ if !is_last_search => Ending::Finished,
            Reply::TimedOut | Reply::OutOfTime => Ending::TimedOut,
            _ if trace.is_cut_off => Ending::CutOff,
            Reply::Answer(_) | Reply::Nothing | Reply::ChangedBoard(_) => Ending::Finished,
        };
        let line = if ending == Ending::Finished { None } else { last_line(self.run) };
        ProgramEnd { ending, line: line.unwrap_or(0), printed: self.run.printed.chars().count() }
    }
}

fn faulty_comment(line: usize, cause: &str) -> SearchReport {
    let detail = format!("There, {cause}. Write it like this: {EXAMPLE_COMMENT}");
    let no_board = NoBoard::new(format!("The comment on line {line} cannot be read"), detail);
    let outcome = Err(NoBoard { line: Some(line), ..no_board });
    SearchReport { run: Call::default(), boards: Vec::new(), comment: None, outcome }
}

fn without_calls(run: &Call, function: Option<&String>) -> NoBoard {
    if let Some(failure) = failure_of(run) {
        return failure;
    }
    let no_board = match function.map(|name| printable(name, 40)) {
        Some(name) => NoBoard::new(
            "The search is never started",
            format!("The program ends without calling {name}."),
        ),
        None => NoBoard::new(
            "Write the search",
            "No function calls itself yet. Once one does, its calls will show here.",
        ),
    };
    NoBoard { is_unfinished: true, ..no_board }
}

/// Returns what went wrong, unless the program ran to its end or was cut off.
fn failure_of(run: &Call) -> Option<NoBoard> {
    run.reply.failure_reason()?;
    let no_board = match run.chain.last() {
        Some(place) if !run.syntax_error.is_empty() => {
            let no_board =
                NoBoard::new(format!("Python cannot read {} yet", place.label), &run.syntax_error);
            NoBoard { is_unfinished: true, ..no_board }
        }
        Some(place) if run.reply == Reply::TimedOut => NoBoard::new(
            "It ran out of time",
            format!("It was stopped at {}, perhaps in an endless loop.", place.label),
        ),
        Some(_) | None => NoBoard::new("It crashed before a board was seen", describe_crash(run)),
    };
    Some(NoBoard { line: last_line(run), ..no_board })
}

fn last_line(run: &Call) -> Option<usize> {
    run.chain.iter().rfind(|place| place.is_in_main_file).map(|place| place.line)
}
