//! Joins the changes that two windows have made to one list of stops.

use super::stop::Stop;

/// Returns `theirs` with our changes since `base`. Every stop keeps its place among the others, and
/// where both windows added stops at one place, ours come after theirs.
pub(crate) fn merge_stops(base: &[Stop], ours: &[Stop], theirs: &[Stop]) -> Vec<Stop> {
    let our_changes = Changes::between(base, ours);
    let their_changes = Changes::between(base, theirs);
    let mut merged = Vec::new();
    for place in 0..=base.len() {
        let added_by_them = &their_changes.added_before[place];
        merged.extend(added_by_them.iter().copied().cloned());
        for &stop in &our_changes.added_before[place] {
            if !added_by_them.contains(&stop) {
                merged.push(stop.clone());
            }
        }
        if place < base.len() && our_changes.is_kept[place] && their_changes.is_kept[place] {
            merged.push(base[place].clone());
        }
    }
    merged
}

/// For each stop of `new`, returns its index in `old`, or `None` if it has been added.
///
/// Stops are only ever added and removed, never moved, so each is looked for after the last match.
pub(super) fn old_indices(old: &[Stop], new: &[Stop]) -> Vec<Option<usize>> {
    let mut indices = Vec::new();
    let mut next = 0;
    for (position, stop) in new.iter().enumerate() {
        let found = (next..old.len()).find(|&index| old[index] == *stop);
        // An added stop may equal a later one. From A B to B A B, matching the first B would make A
        // look as if it had been removed.
        let later = &new[position + 1..];
        let found =
            found.filter(|&index| !old[next..index].iter().any(|passed| later.contains(passed)));
        if let Some(index) = found {
            next = index + 1;
        }
        indices.push(found);
    }
    indices
}

/// How one window's stops differ from the base.
struct Changes<'a> {
    /// Whether each stop of the base is still there.
    is_kept: Vec<bool>,
    /// The stops that were added before each stop of the base, and lastly those added at the end.
    added_before: Vec<Vec<&'a Stop>>,
}

impl<'a> Changes<'a> {
    fn between(base: &[Stop], changed: &'a [Stop]) -> Self {
        let mut is_kept = vec![false; base.len()];
        let mut added_before = vec![Vec::new(); base.len() + 1];
        let mut added = Vec::new();
        for (stop, index) in changed.iter().zip(old_indices(base, changed)) {
            match index {
                Some(index) => {
                    is_kept[index] = true;
                    added_before[index].append(&mut added);
                }
                None => added.push(stop),
            }
        }
        added_before[base.len()] = added;
        Self { is_kept, added_before }
    }
}
