//! Establishes that a checker prints its answer, or returns it as text.
//!
//! No list of words could know every student's language. Instead, each text that the function
//! says is tried as the one that means "safe", and the reading that earns most is taken.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::cause::{Cause, Consequence};
use crate::student::call::Call;
use crate::student::client::{AnyClient, CallKind};
use crate::student::credit::Credits;
use crate::student::diagnose::wording::return_line;
use crate::student::experiments::{Experiments, SafeWords, WordSource};
use crate::student::finding::Finding;
use crate::student::reply::Reply;
use crate::student::score::Slip;
use crate::student::suite::{EXHAUSTIVE_N, TestCase};
use crate::student::trial::{Trial, by_size, only_answer};

/// With more texts for a safe board than this, a printed board could pass for an answer.
const MAX_SAFE_TEXTS: usize = 4;

/// What the function returned and printed for one board.
struct Said<'a> {
    case: &'a TestCase,
    call: Call,
}

pub(super) fn find(client: &mut AnyClient, trials: &[Trial]) -> Option<Cause> {
    if client.experiments.safe_words.is_some() {
        return None;
    }
    let answer = only_answer(trials)?;
    let answered_sizes = by_size(trials).filter(|size| size.iter().any(Trial::is_answered));
    // A checker that handles only one size is most likely written for the chessboard.
    let mut sizes = answered_sizes
        .enumerate()
        .filter(|(index, size)| *index == 0 || size[0].case.n == EXHAUSTIVE_N);
    let safe_words = sizes.find_map(|(_, size)| best_reading(&listen(client, size)))?;

    let (finding, slip) = match safe_words.source {
        WordSource::Returned => (describe_text(client, trials)?, Slip::TextAnswer),
        WordSource::LastLine | WordSource::AllLines => {
            let returned = if answer {
                "True for every board"
            } else if trials.iter().any(|trial| trial.reply == Reply::Nothing) {
                "None"
            } else {
                "False for every board"
            };
            let finding = Finding::new("prints its answer")
                .with_detail(&format!(" and returns {returned}: printing is not returning"));
            (finding, Slip::PrintedAnswer)
        }
    };
    let experiments = Experiments { safe_words: Some(safe_words), ..client.experiments.clone() };
    Some(Cause::new(finding, Consequence::Slip(slip), experiments))
}

fn listen<'a>(client: &mut AnyClient, size: &[Trial<'a>]) -> Vec<Said<'a>> {
    let boards: Vec<&[usize]> = size.iter().map(|trial| &trial.case.queens[..]).collect();
    let calls = client.call_each(CallKind::Listen, size[0].case.n, &boards);
    size.iter().zip(calls).map(|(trial, call)| Said { case: trial.case, call }).collect()
}

/// Returns the reading that earns most, if any earns something.
fn best_reading(said: &[Said]) -> Option<SafeWords> {
    let mut best = None;
    let mut most_halves = 0;
    for source in [WordSource::Returned, WordSource::LastLine, WordSource::AllLines] {
        for reading in readings(said, source) {
            let trials: Vec<Trial> = said.iter().map(|said| read(said, &reading)).collect();
            let halves = Credits::at_all_sizes(&trials).halves();
            if halves > most_halves {
                most_halves = halves;
                best = Some(reading);
            }
        }
    }
    best.map(|reading| with_literal_meaning(reading, said))
}

/// Returns a reading for each of the commonest texts of safe boards. A text that no attacked board
/// gets is part of every reading.
fn readings(said: &[Said], source: WordSource) -> Vec<SafeWords> {
    let mut safe_counts: BTreeMap<&String, usize> = BTreeMap::new();
    let mut of_attacked_boards = BTreeSet::new();
    for Said { case, call } in said {
        let Some(text) = call.said.get(&source) else { continue };
        if case.is_safe {
            *safe_counts.entry(text).or_default() += 1;
        } else {
            of_attacked_boards.insert(text);
        }
    }
    let mut commonest: Vec<&String> = safe_counts.keys().copied().collect();
    commonest.sort_by_key(|text| Reverse(safe_counts[text]));
    commonest.truncate(MAX_SAFE_TEXTS);

    let reading_with = |chosen: Option<&String>| {
        let means_safe =
            |text: &&String| Some(*text) == chosen || !of_attacked_boards.contains(text);
        SafeWords { source, texts: commonest.iter().copied().filter(means_safe).cloned().collect() }
    };
    let mut readings = vec![reading_with(None)];
    readings.extend(commonest.iter().map(|text| reading_with(Some(text))));
    readings
}

/// Returns the trial as the harness would give it under this reading.
fn read<'a>(Said { case, call }: &Said<'a>, reading: &SafeWords) -> Trial<'a> {
    let reply = match call.said.get(&reading.source) {
        Some(text) => Reply::Answer(reading.texts.contains(text)),
        None => call.reply.clone(),
    };
    Trial { case, reply }
}

/// "False" for a safe board is an answer the wrong way round, which is a second mistake.
fn with_literal_meaning(reading: SafeWords, said: &[Said]) -> SafeWords {
    let says_false = reading.texts.iter().any(|text| text.eq_ignore_ascii_case("false"));
    let mut texts = said.iter().filter_map(|said| said.call.said.get(&reading.source));
    match texts.find(|text| text.eq_ignore_ascii_case("true")) {
        Some(word) if says_false => SafeWords { texts: vec![word.clone()], ..reading },
        _ => reading,
    }
}

fn describe_text(client: &mut AnyClient, trials: &[Trial]) -> Option<Finding> {
    let case = trials.iter().find(|trial| trial.is_missed_attack())?.case;
    let call = client.explain(case.n, &case.queens);
    let detail =
        format!(", such as {}{}, and any text counts as true", call.value, return_line(&call));
    Some(Finding::new("gives its answer as text").with_detail(&detail))
}
