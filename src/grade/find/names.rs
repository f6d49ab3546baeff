//! Guesses whether a file or a folder is named after a person, or after the work.

use std::collections::BTreeSet;

use crate::grade::tree::TreeEntry;

/// The words for work, for its versions and for its collections. Any other word may be a name.
const COMMON_WORDS: &str = "n nqueen queen sa board check checkboard checker chess game puzzle \
    final copy of the my mine new newer old older orig original backup bak draft fixed fix last \
    latest first second third v ver version attempt try test temp tmp starter blank template \
    solution answer main good bad best better right wrong broken buggy correct working real done \
    code src source lib script app program py python project pythonproject notebook untitled work \
    hw homework lab assignment ps pset problem exercise ex part task week short cs helper util \
    screenshot shot screen picture pic image img photo asset doc data output result file folder \
    class section course all download export handed hand in late submitted submissions students \
    group tutorial recitation scratch gradebook fall spring winter autumn summer monday \
    tuesday wednesday thursday friday archive zip";

#[derive(PartialEq)]
enum CharacterKind {
    Letter,
    Digit,
    Separator,
}

impl CharacterKind {
    fn of(c: char) -> Self {
        if c.is_numeric() {
            Self::Digit
        } else if c.is_alphabetic() {
            Self::Letter
        } else {
            Self::Separator
        }
    }
}

/// Returns the words of a name that could tell one student from another.
pub(super) fn personal_words(name: &str) -> BTreeSet<String> {
    let characters: Vec<char> = name.to_lowercase().chars().collect();
    let mut words = BTreeSet::new();
    // After a common word or a bracket, a small number, a year or one letter only counts versions.
    // So `ann (1)` and `queens_2` are copies, but `queens_10442` has a student's id.
    let mut expects_a_version = false;
    for run in characters.chunk_by(|&a, &b| CharacterKind::of(a) == CharacterKind::of(b)) {
        let word: String = run.iter().collect();
        let is_common = match CharacterKind::of(run[0]) {
            CharacterKind::Separator => {
                if word.contains('(') {
                    expects_a_version = true;
                }
                continue;
            }
            CharacterKind::Digit => {
                expects_a_version && (word.len() < 3 || word.starts_with("202"))
            }
            CharacterKind::Letter => {
                (expects_a_version && word.len() == 1) || is_common_word(&word)
            }
        };
        expects_a_version = is_common;
        if !is_common {
            words.insert(word);
        }
    }
    words
}

fn is_common_word(word: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    COMMON_WORDS.split_whitespace().any(|common| common == word || common == singular)
}

pub(super) fn is_personal(name: &str) -> bool {
    !personal_words(name).is_empty()
}

/// Returns the work that a loose picture is named after, as `ann_1.png` is after `ann_queens.py`.
///
/// A work whose whole name begins the picture's fits best, and then the one with the most words.
pub(super) fn owner_of_picture<'a>(
    picture: &TreeEntry,
    works: &[&'a TreeEntry],
) -> Option<&'a TreeEntry> {
    let picture_words = personal_words(picture.stem());
    let could_own_it = |work: &&TreeEntry| {
        let words = personal_words(work.stem());
        !words.is_empty() && words.is_subset(&picture_words)
    };
    let fit = |work: &&TreeEntry| {
        let rest = picture.name.strip_prefix(work.stem());
        let begins_it = rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
        (begins_it, personal_words(work.stem()).len())
    };
    works.iter().copied().filter(could_own_it).max_by_key(fit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_of_one_students_work_have_the_same_words() {
        for (name, words) in [
            ("n_queens_sa - Copy (2)", ""),
            ("Queens_final_v2_2026-10-05", ""),
            ("Ann_queens (1)", "ann"),
            ("student 07", "07 student"),
            ("hw3_10442", "10442"),
            ("12", "12"),
            ("Section B", ""),
        ] {
            let found: Vec<String> = personal_words(name).into_iter().collect();
            assert_eq!(found.join(" "), words);
        }
    }
}
