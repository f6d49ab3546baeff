//! Mistakes in what is returned, whatever the search for attacks has found.

use std::collections::BTreeSet;

use crate::student::trial::Trial;
use crate::student::{AnyClient, Call, Reply};

/// Pairs of queens on 4×4, numbered row by row. The attacks are along rows, which few miss.
const SAFE_PAIRS: [[usize; 2]; 3] = [[0, 6], [5, 14], [4, 11]];
const ATTACKING_PAIRS: [[usize; 2]; 3] = [[0, 1], [5, 7], [8, 10]];

/// One finding that accounts for all the answers.
pub(super) fn on_every_board(checker: &mut AnyClient, trials: &[Trial]) -> Option<String> {
    if trials.iter().any(|trial| trial.reply.truth().is_none()) {
        None
    } else if trials.iter().all(|trial| trial.reply == Reply::Nothing) {
        Some(always_none(checker))
    } else if trials.iter().all(Trial::is_wrong) {
        Some("answers the wrong way round: True must mean that no queens attack".into())
    } else if trials.iter().all(|trial| trial.reply == Reply::Answer(true)) {
        Some(always_true(checker))
    } else if trials.iter().all(|trial| trial.reply == Reply::Answer(false)) {
        let call = checker.explain(4, &[]);
        Some(format!("returns {} for every board, even the empty one{}", call.value, origin(&call)))
            .filter(|_| call.reply == Reply::Answer(false))
    } else {
        None
    }
}

pub(super) fn none_on_a_safe_board(checker: &mut AnyClient, trials: &[Trial]) -> Option<String> {
    let gives_none = |trial: &&Trial| trial.case.is_safe && trial.reply == Reply::Nothing;
    let case = trials.iter().find(gives_none)?.case;
    let call = checker.explain(case.n, &case.queens);
    Some(if call.has_no_return {
        "returns None on a safe board: it reaches its end without a return".into()
    } else {
        format!("returns None on a safe board{}", origin(&call))
    })
}

fn origin(call: &Call) -> String {
    call.returned_at.as_ref().map(|place| format!(" ({})", place.label)).unwrap_or_default()
}

fn always_none(checker: &mut AnyClient) -> String {
    let [safe, attacked] =
        [SAFE_PAIRS, ATTACKING_PAIRS].map(|pairs| pairs.map(|queens| checker.explain(4, &queens)));
    // What it prints is its answer if that depends on whether queens attack, and on nothing else.
    let wording = |call: &Call| -> BTreeSet<String> {
        call.printed.lines().map(|line| line.replace(char::is_numeric, "")).collect()
    };
    let is_steady =
        |calls: &[Call; 3]| calls.iter().all(|call| wording(call) == wording(&calls[0]));
    if is_steady(&safe) && is_steady(&attacked) && wording(&safe[0]) != wording(&attacked[0]) {
        "prints its answer and returns None: printing is not returning".into()
    } else if safe[0].has_no_return {
        "returns None for every board: on a safe one it reaches its end without a return".into()
    } else {
        format!("returns None for every board{}", origin(&safe[0]))
    }
}

fn always_true(checker: &mut AnyClient) -> String {
    let safe = SAFE_PAIRS.map(|queens| checker.explain(4, &queens));
    let attacked = checker.explain(4, &ATTACKING_PAIRS[0]);
    let tells_them_apart = safe.iter().all(|call| call.value != attacked.value);
    let kind = match attacked.value_type.as_str() {
        "str" if tells_them_apart => "text",
        "tuple" | "list" if tells_them_apart && attacked.value.contains("False") => {
            &attacked.value_type
        }
        "int" if tells_them_apart && safe.iter().all(|call| call.value == safe[0].value) => {
            "number"
        }
        kind @ ("function" | "generator") => {
            return format!("returns a {kind}{}, which always counts as true", origin(&attacked));
        }
        _ => return "never finds an attack".into(),
    };
    format!("returns the {kind} {}{}, which counts as true", attacked.value, origin(&attacked))
}
