//! The patterns in a checker's wrong answers. A pattern says what was seen, and names a cause only
//! where a probe or a recorded call shows one.

mod crashes;
mod evidence;
mod false_alarms;
mod missed;
mod missed_among_many;
mod missed_pairs;
mod pair;
mod queen_count;
mod sizes;
mod values;

use evidence::{Evidence, SuiteTrial};

use crate::student::call::FileFacts;
use crate::student::client::AnyClient;
use crate::student::finding::Finding;

/// Gives every wrong answer a finding. The patterns that account for most boards go first, since
/// each sets its trials aside for those after it.
pub(super) fn find<'a, 'channel>(
    client: &'a mut AnyClient<'channel>,
    facts: &FileFacts,
    trials: Vec<SuiteTrial>,
) -> Evidence<'a, 'channel> {
    let mut evidence = Evidence::new(client, trials);
    crashes::explain_ending(&mut evidence);
    sizes::explain_hard_coded(&mut evidence);
    queen_count::explain(&mut evidence);
    sizes::explain_unhandled(&mut evidence);
    values::explain_only_answer(&mut evidence, facts);
    crashes::explain_errors(&mut evidence);
    values::explain_none(&mut evidence);
    false_alarms::explain(&mut evidence);
    missed::explain(&mut evidence);
    evidence.findings.sort_by_key(size_of_example);
    evidence
}

/// Puts the smallest board first, and a finding without one last.
fn size_of_example(finding: &Finding) -> (usize, usize) {
    match &finding.example {
        Some(example) => (example.case.n, example.case.queens.len()),
        None => (usize::MAX, 0),
    }
}
