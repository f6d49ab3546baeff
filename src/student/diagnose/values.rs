//! Finds mistakes in the value that is returned, whatever the search for attacks has found.

use std::collections::BTreeSet;

use crate::student::call::Call;
use crate::student::client::AnyClient;
use crate::student::reply::Reply;
use crate::student::trial::Trial;

/// The size of the boards that probe a checker here.
const PROBE_N: usize = 4;
/// Pairs of queens that are safe, on squares that are numbered row by row.
const SAFE_PAIRS: [[usize; 2]; 3] = [[0, 6], [5, 14], [4, 11]];
/// Pairs of queens that attack along rows, which few checkers miss.
const ATTACKING_PAIRS: [[usize; 2]; 3] = [[0, 1], [5, 7], [8, 10]];

/// Returns one finding that accounts for all the answers, if there is such a finding.
pub(super) fn explain_every_answer(client: &mut AnyClient, trials: &[Trial]) -> Option<String> {
    let always_replies = |reply: Reply| trials.iter().all(|trial| trial.reply == reply);
    if trials.iter().any(|trial| trial.reply.truth().is_none()) {
        None
    } else if always_replies(Reply::Nothing) {
        Some(explain_always_none(client))
    } else if trials.iter().all(Trial::is_wrong) {
        Some("answers the wrong way round: True must mean that no queens attack".into())
    } else if always_replies(Reply::Answer(true)) {
        Some(explain_always_true(client))
    } else if always_replies(Reply::Answer(false)) {
        explain_always_false(client)
    } else {
        None
    }
}

pub(super) fn explain_none_on_a_safe_board(
    client: &mut AnyClient,
    trials: &[Trial],
) -> Option<String> {
    let trial = trials.iter().find(|trial| trial.case.is_safe && trial.reply == Reply::Nothing)?;
    let call = client.explain(trial.case.n, &trial.case.queens);
    if call.has_no_return {
        Some("returns None on a safe board: it reaches its end without a return".into())
    } else {
        Some(format!("returns None on a safe board{}", return_line(&call)))
    }
}

/// Returns a suffix such as " (line 7)", or nothing if the line is unknown.
fn return_line(call: &Call) -> String {
    call.returned_at.as_ref().map(|place| format!(" ({})", place.label)).unwrap_or_default()
}

fn probe(client: &mut AnyClient, pairs: &[[usize; 2]]) -> Vec<Call> {
    let mut calls = Vec::new();
    for queens in pairs {
        calls.push(client.explain(PROBE_N, queens));
    }
    calls
}

fn explain_always_none(client: &mut AnyClient) -> String {
    let safe = probe(client, &SAFE_PAIRS);
    let attacked = probe(client, &ATTACKING_PAIRS);
    // What is printed is the answer if it depends on whether queens attack, and on nothing else.
    let prints_its_answer = all_print_alike(&safe)
        && all_print_alike(&attacked)
        && printed_words(&safe[0]) != printed_words(&attacked[0]);
    if prints_its_answer {
        "prints its answer and returns None: printing is not returning".into()
    } else if safe[0].has_no_return {
        "returns None for every board: on a safe one it reaches its end without a return".into()
    } else {
        format!("returns None for every board{}", return_line(&safe[0]))
    }
}

/// Returns the different lines that a call printed, without their numbers.
fn printed_words(call: &Call) -> BTreeSet<String> {
    call.printed.lines().map(|line| line.replace(char::is_numeric, "")).collect()
}

fn all_print_alike(calls: &[Call]) -> bool {
    calls.iter().all(|call| printed_words(call) == printed_words(&calls[0]))
}

fn explain_always_true(client: &mut AnyClient) -> String {
    let safe = probe(client, &SAFE_PAIRS);
    let attacked = client.explain(PROBE_N, &ATTACKING_PAIRS[0]);
    let tells_them_apart = safe.iter().all(|call| call.value != attacked.value);
    let has_one_safe_value = safe.iter().all(|call| call.value == safe[0].value);
    let line = return_line(&attacked);
    let python_type = attacked.value_type.as_str();
    let noun = match python_type {
        "str" if tells_them_apart => "text",
        "tuple" | "list" if tells_them_apart && attacked.value.contains("False") => python_type,
        "int" if tells_them_apart && has_one_safe_value => "number",
        "function" | "generator" => {
            return format!("returns a {python_type}{line}, which always counts as true");
        }
        _ => return "never finds an attack".into(),
    };
    format!("returns the {noun} {}{line}, which counts as true", attacked.value)
}

fn explain_always_false(client: &mut AnyClient) -> Option<String> {
    let call = client.explain(PROBE_N, &[]);
    if call.reply != Reply::Answer(false) {
        return None;
    }
    Some(format!(
        "returns {} for every board, even the empty one{}",
        call.value,
        return_line(&call)
    ))
}
