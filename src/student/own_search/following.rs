//! Runs a student's search, and takes it through the decoder and the judge to a report.

use std::sync::Arc;

use super::boards::DecodedSearch;
use super::choice::{Chooser, ChosenReading};
use super::judge::judge;
use super::kind::mentions_queens;
use super::no_board::{NoBoard, last_line};
use super::proposal::symbol_pairs;
use super::recursion::Recursion;
use super::replaying::{ProgramEnd, replay_of};
use super::report::{FoundSearch, ReadingSource, SearchReading, SearchReport, SearchRequest};
use super::stated::{ReadingComment, StatedReading, StatedSize};
use super::value::Atom;
use super::verdict::VerdictWriter;
use crate::rules::Puzzle;
use crate::search::watch::replay::Ending;
use crate::student::call::Call;
use crate::student::client::AnyClient;
use crate::student::reply::Reply;
use crate::student::submission::Submission;

/// A program that asks for its size gets this answer, until a size is stated.
const SIZE_FOR_INPUT: usize = 4;
/// This is what `--symbols` means if it is left out.
const DEFAULT_SYMBOLS: [&str; 2] = ["1", "2"];

pub(crate) fn follow_search(
    client: &mut AnyClient,
    code: &Submission,
    request: &SearchRequest,
) -> SearchReport {
    let comment = match ReadingComment::in_text(&code.main_text()) {
        None => None,
        Some(ReadingComment { line, reading: Ok(reading) }) => Some((line, reading)),
        Some(ReadingComment { line, reading: Err(cause) }) => {
            let outcome = Err(NoBoard::faulty_comment(line, &cause));
            return SearchReport {
                exit: Call::default(),
                boards: Vec::new(),
                comment: None,
                outcome,
            };
        }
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
    let mut exit = client.trace(size_for_input, &functions);
    let Some(trace) = exit.trace.take() else { return SearchReport::of_failure(exit) };

    let chooser = Chooser { trace: &trace, mentions_queens: mentions_queens(code.main_source()) };
    let names = |reading: ChosenReading| reading.tree.variable_name().to_owned();
    let boards: Vec<String> = chooser.proposals(None).into_iter().map(names).collect();
    let mut chosen = if trace.events.is_empty() {
        Err(NoBoard::without_calls(functions.first()))
    } else {
        choose(&chooser, &stated, request.source)
    };
    let may_be_outdated = request.source == ReadingSource::Confirmed && !trace.events.is_empty();
    if chosen.is_err() && may_be_outdated {
        chosen = choose(&chooser, &in_file, request.source);
    }
    let is_only_tried =
        request.source == ReadingSource::Tried && request.reading != StatedReading::default();
    let outcome = match chosen {
        Ok((reading, is_stated)) => Ok(judged(reading, is_stated && !is_only_tried, &exit)),
        // A crash is worth more to the student than the news that there is no board.
        Err(no_board) => Err(NoBoard::failure(&exit).unwrap_or(no_board)),
    };
    SearchReport { exit, boards, comment, outcome }
}

/// Returns the reading, and whether nothing in it is a guess.
fn choose<'a>(
    chooser: &Chooser<'a>,
    stated: &StatedReading,
    source: ReadingSource,
) -> Result<(ChosenReading<'a>, bool), NoBoard> {
    let likeliest = || {
        let best = chooser.proposals(stated.puzzle).into_iter().next();
        best.map(|reading| reading.tree.variable_name().to_owned())
    };
    let no_variable = || NoBoard::no_variable(stated.puzzle, chooser.trace.call_count());
    let name = stated.board.clone().or_else(likeliest).ok_or_else(no_variable)?;
    let mut chosen = chooser.read_named(&name, stated).map_err(NoBoard::misfit)?;

    let decoder = &chosen.proposal.decoder;
    let mut are_symbols_known = stated.symbols.is_some()
        || decoder.puzzle == Puzzle::Queens
        || decoder.symbols.iter().any(Atom::is_slash);
    if !are_symbols_known && source == ReadingSource::Flags && stated.board.is_some() {
        let symbols = Some(DEFAULT_SYMBOLS.map(String::from));
        if let Ok(with_default) =
            chooser.read_named(&name, &StatedReading { symbols, ..stated.clone() })
        {
            chosen = with_default;
            are_symbols_known = true;
        }
    }
    let is_stated = stated.puzzle.is_some()
        && stated.board.is_some()
        && chosen.is_size_known
        && are_symbols_known;
    Ok((chosen, is_stated))
}

fn judged(chosen: ChosenReading, is_stated: bool, exit: &Call) -> FoundSearch {
    let reading = describe(&chosen);
    let end = program_end(&chosen, exit);
    let ChosenReading { tree, proposal, has_other_searches, .. } = chosen;
    let search = DecodedSearch::new(tree, proposal.decoder);
    let judgement = judge(&search, end.ending);
    let mut replay = replay_of(&search, end);

    let writer = VerdictWriter {
        search: &search,
        replay: &replay,
        judgement: &judgement,
        exit,
        has_other_searches,
    };
    let verdict = writer.verdict();
    let crash = (end.ending == Ending::Crashed).then(|| writer.crash());
    replay.missed_move = writer.missed_move();
    if let Some(fault) = verdict.fault {
        replay.steps[fault.step as usize].line = fault.line;
    }
    FoundSearch { reading, is_stated, replay: Arc::new(replay), verdict, crash }
}

fn describe(chosen: &ChosenReading) -> SearchReading {
    let decoder = &chosen.proposal.decoder;
    let as_texts = |pair: &[Atom]| [0, 1].map(|index| pair[index].to_string());
    let pairs = symbol_pairs(&chosen.proposal.symbols);
    SearchReading {
        puzzle: decoder.puzzle,
        n: decoder.n,
        proposed_size: chosen.proposed_size,
        board: chosen.tree.variable_name().into(),
        symbols: (decoder.puzzle == Puzzle::Diagonals).then(|| as_texts(&decoder.symbols)),
        possible_symbols: pairs.iter().map(|pair| as_texts(pair)).collect(),
    }
}

fn program_end(chosen: &ChosenReading, exit: &Call) -> ProgramEnd {
    let ending = match exit.reply {
        Reply::Raised(_) | Reply::Fatal(_) => Ending::Crashed,
        _ if !chosen.tree.is_last() => Ending::Finished,
        Reply::TimedOut | Reply::OutOfTime => Ending::TimedOut,
        _ if chosen.tree.trace.is_cut_off => Ending::CutOff,
        Reply::Answer(_) | Reply::Nothing | Reply::ChangedBoard(_) => Ending::Finished,
    };
    let line = if ending == Ending::Finished { None } else { last_line(exit) };
    ProgramEnd { ending, line: line.unwrap_or(0), printed: exit.printed.chars().count() }
}
