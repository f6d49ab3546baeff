//! Finds the work that a loose picture is named after.

use std::collections::BTreeSet;

use crate::grade::tree::TreeEntry;

/// A shorter number counts pictures or versions, and is nobody's id.
const MIN_ID_DIGITS: usize = 3;

/// Returns the work whose whole name begins the picture's, as `ann.py` does `ann_1.png`. Failing
/// that, it returns the only work that has a word of its own in it, as `queens_ann.py` has.
pub(super) fn owner_of_picture<'a>(
    picture: &TreeEntry,
    works: &[&'a TreeEntry],
) -> Option<&'a TreeEntry> {
    let begins_it = |work: &&TreeEntry| {
        let rest = picture.name.strip_prefix(work.stem());
        rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
    };
    let by_start = works.iter().copied().filter(begins_it).max_by_key(|work| work.stem().len());
    if by_start.is_some() {
        return by_start;
    }
    let mut owners = BTreeSet::new();
    for word in words_of(picture.stem()) {
        let has_word = |&index: &usize| words_of(works[index].stem()).contains(&word);
        if let [only] = (0..works.len()).filter(has_word).collect::<Vec<usize>>()[..] {
            owners.insert(only);
        }
    }
    if owners.len() == 1 { owners.first().map(|&index| works[index]) } else { None }
}

fn words_of(name: &str) -> Vec<String> {
    let words = name.split(|c: char| !c.is_alphanumeric());
    let is_telling =
        |word: &&str| word.len() >= MIN_ID_DIGITS || word.contains(char::is_alphabetic);
    words.filter(is_telling).map(str::to_lowercase).collect()
}
