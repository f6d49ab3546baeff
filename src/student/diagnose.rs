//! Names the kind of mistake from the pattern of a checker's wrong answers. It never sees the code.

use super::Reply;
use super::suite::{Case, EXHAUSTIVE_N};
use crate::rules::Square;
use crate::rules::queens::Line;

pub(super) struct Trial<'a> {
    pub case: &'a Case,
    pub reply: Reply,
}

impl Trial<'_> {
    pub fn is_wrong(&self) -> bool {
        self.reply.truth() != Some(self.case.is_safe)
    }

    fn pair(&self) -> Option<Pair> {
        let [a, b] = self.case.squares()[..] else { return None };
        Some(Pair { a, b, n: self.case.n })
    }
}

const RETURNS_EARLY: &str = "stops looking too early, as with a return inside the loop";

/// `first` is the smallest failure among `trials`.
pub(super) fn diagnose(trials: &[Trial], first: &Trial) -> String {
    let symptom = first.reply.trouble();
    if let Some(symptom) = symptom.as_ref().filter(|_| !matches!(first.reply, Reply::Raised(_))) {
        return symptom.clone();
    }
    let mut findings: Vec<String> = hard_coded_size(trials).into_iter().chain(symptom).collect();
    if findings.is_empty() {
        let answered = trials.iter().filter(|trial| trial.reply.truth().is_some());
        let (safe, attacked): (Vec<&Trial>, Vec<&Trial>) =
            answered.partition(|trial| trial.case.is_safe);
        if safe.iter().chain(&attacked).all(|trial| trial.is_wrong()) {
            return "answers the wrong way round: True must mean that no queens attack".into();
        }
        findings.extend(false_alarms(&safe).map(String::from));
        findings.extend(missed_attacks(&attacked));
    }
    findings.join("; ")
}

fn hard_coded_size(trials: &[Trial]) -> Option<String> {
    let by_size = || trials.chunk_by(|a, b| a.case.n == b.case.n);
    let right: Vec<usize> = by_size()
        .filter(|size| !size.iter().any(Trial::is_wrong))
        .map(|size| size[0].case.n)
        .collect();
    let exhaustive: Vec<usize> = right.iter().copied().filter(|&n| n <= EXHAUSTIVE_N).collect();
    Some(match exhaustive[..] {
        [n @ (4 | 8)] => format!("works on {n}×{n} only, as if {n} were hard-coded"),
        [4, 5, 6, 7, 8] if right.len() == 5 => {
            "works up to 8×8 only, as if 8 were hard-coded".into()
        }
        [4, 6, 8] => "works on even sizes only".into(),
        [5, 7] => "works on odd sizes only".into(),
        _ => return None,
    })
}

/// Why safe boards are rejected, if any are.
fn false_alarms(safe: &[&Trial]) -> Option<&'static str> {
    let wrong: Vec<&Trial> = safe.iter().copied().filter(|trial| trial.is_wrong()).collect();
    let all_wrong_iff = |test: fn(&Case) -> bool| {
        safe.iter()
            .filter(|trial| !trial.case.queens.is_empty())
            .all(|trial| trial.is_wrong() == test(trial.case))
    };
    let pairs: Vec<Pair> = wrong.iter().filter_map(|trial| trial.pair()).collect();
    let all_pairs = |test: fn(&Pair) -> bool| !pairs.is_empty() && pairs.iter().all(test);
    Some(match wrong.first()? {
        _ if wrong.iter().all(|trial| trial.reply == Reply::Nothing) => {
            "returns None on a safe board: some path has no return"
        }
        _ if wrong.len() == safe.len() => "returns False for every board",
        _ if all_wrong_iff(|case| case.queens.len() < case.n) => {
            "requires N queens, but a partly filled board with no attack is valid"
        }
        _ if all_wrong_iff(|_| true) => "compares a queen with itself",
        _ if all_wrong_iff(|_| false) => "rejects the empty board",
        _ if all_pairs(Pair::are_as_far_from_long_diagonal) => {
            "takes mirrored diagonals for one, as with abs(r - c)"
        }
        _ if all_pairs(Pair::meet_round_the_edge) => {
            "sees attacks round the edge of the board, as when negative indices wrap"
        }
        _ => "sees an attack where there is none",
    })
}

/// Why attacks go unseen, if any do.
fn missed_attacks(attacked: &[&Trial]) -> Vec<String> {
    let missed: Vec<&Trial> = attacked.iter().copied().filter(|trial| trial.is_wrong()).collect();
    if missed.is_empty() {
        return Vec::new();
    }
    if missed.len() == attacked.len() {
        return vec!["never finds an attack".into()];
    }
    let pairs_on = |lines: &[Line], is_missed: bool| -> Vec<Pair> {
        let pairs = attacked
            .iter()
            .filter(|trial| trial.is_wrong() == is_missed)
            .filter_map(|trial| trial.pair());
        pairs
            .filter(|pair| Line::between(pair.a, pair.b).is_some_and(|line| lines.contains(&line)))
            .collect()
    };
    if pairs_on(&Line::ALL, true).is_empty() {
        return vec![missed_in_company(&missed).into()];
    }
    if pairs_on(&Line::ALL, false).iter().all(|pair| pair.a.row == 0) {
        return vec![RETURNS_EARLY.into()];
    }
    let troubled = Line::ALL.into_iter().filter(|&line| !pairs_on(&[line], true).is_empty());
    let (never, partly): (Vec<Line>, Vec<Line>) =
        troubled.partition(|&line| pairs_on(&[line], false).is_empty());
    let mut findings = Vec::new();
    if !never.is_empty() {
        findings.push(format!("misses {}", names(&never)));
    }
    if !partly.is_empty() {
        findings.push(missed_in_part(&partly, &pairs_on(&partly, false), &pairs_on(&partly, true)));
    }
    findings
}

fn missed_in_part(lines: &[Line], seen: &[Pair], missed: &[Pair]) -> String {
    let all_seen = |test: fn(&Pair) -> bool| seen.iter().all(test);
    if all_seen(Pair::are_adjacent) {
        format!("looks only at adjacent squares along {}", names(lines))
    } else if all_seen(Pair::are_on_long_diagonal) {
        "checks only the two long diagonals".into()
    } else if all_seen(|pair| pair.a.row == 0)
        || all_seen(|pair| pair.a.col == 0 || pair.b.col == 0)
            && missed.iter().all(|pair| pair.a.col > 0 && pair.b.col > 0)
    {
        RETURNS_EARLY.into()
    } else if missed.iter().all(Pair::touch_the_edge) {
        "misses attacks at the edge of the board: a scan stops one square short".into()
    } else {
        format!("misses some attacks along {}", names(lines))
    }
}

/// Every lone pair is seen, so it is the other queens that hide an attack.
fn missed_in_company(missed: &[&Trial]) -> &'static str {
    let attack = |a: Square, b: Square| Line::between(a, b).is_some();
    let never =
        |test: &dyn Fn(Vec<Square>) -> bool| !missed.iter().any(|trial| test(trial.case.squares()));
    let in_sequence = |queens: Vec<Square>| queens.windows(2).any(|pair| attack(pair[0], pair[1]));
    let by_column = |mut queens: Vec<Square>| {
        queens.sort_by_key(|queen| (queen.col, queen.row));
        queens
    };
    let first_two = |queens: Vec<Square>| attack(queens[0], queens[1]);
    if never(&in_sequence) || never(&|queens| in_sequence(by_column(queens))) {
        "compares only consecutive queens"
    } else if never(&first_two) || never(&|queens| first_two(by_column(queens))) {
        RETURNS_EARLY
    } else {
        "sees every lone pair, but misses attacks once there are more queens"
    }
}

fn names(lines: &[Line]) -> String {
    let names: Vec<String> = lines.iter().map(|line| format!("{}s", line.name())).collect();
    match &names[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => names.concat(),
    }
}

/// Two queens in reading order, alone on an `n`×`n` board.
#[derive(Clone, Copy)]
struct Pair {
    a: Square,
    b: Square,
    n: usize,
}

impl Pair {
    fn are_adjacent(&self) -> bool {
        self.a.row.abs_diff(self.b.row).max(self.a.col.abs_diff(self.b.col)) == 1
    }

    fn are_on_long_diagonal(&self) -> bool {
        let queens = [self.a, self.b];
        queens.iter().all(|q| q.row == q.col) || queens.iter().all(|q| q.row + q.col == self.n - 1)
    }

    fn touch_the_edge(&self) -> bool {
        [self.a.row, self.a.col, self.b.row, self.b.col].iter().any(|&i| i == 0 || i == self.n - 1)
    }

    fn are_as_far_from_long_diagonal(&self) -> bool {
        self.a.row.abs_diff(self.a.col) == self.b.row.abs_diff(self.b.col)
    }

    fn meet_round_the_edge(&self) -> bool {
        let Self { a, b, n } = *self;
        (a.row + a.col) % n == (b.row + b.col) % n || (a.row + b.col) % n == (b.row + a.col) % n
    }
}
