//! Whether a file or a folder is named after a person, or after the work.

use std::collections::BTreeSet;

/// What work, its versions and its collections are called. Any other word may be a name.
const COMMON_WORDS: &str = "n nqueen queen sa board check checkboard checker chess game puzzle \
    final copy of the my mine new newer old older orig original backup bak draft fixed fix last \
    latest first second third v ver version attempt try test temp tmp starter blank template \
    solution answer main good bad best better right wrong broken buggy correct working real done \
    code src source lib script app program py python project pythonproject notebook untitled work \
    hw homework lab assignment ps pset problem exercise ex part task week short cs helper util \
    screenshot shot screen picture pic image img photo asset doc data output result file folder \
    class section course all download export handed hand in late submitted submissions students \
    group tutorial recitation scratch gradebook fall spring winter autumn summer monday tuesday wednesday thursday friday archive zip";

/// The words of a name that could tell one student from another.
pub(super) fn personal_words(name: &str) -> BTreeSet<String> {
    let (mut words, mut follows_common_word) = (BTreeSet::new(), false);
    let name = name.to_lowercase();
    let letters: Vec<char> = name.chars().collect();
    let kind = |c: &char| (c.is_alphanumeric(), c.is_numeric());
    for run in letters.chunk_by(|a, b| kind(a) == kind(b)) {
        let word = String::from_iter(run);
        let is_common = |common: &str| word == common || word.strip_suffix('s') == Some(common);
        follows_common_word = match kind(&run[0]) {
            // `ann (1)` and `queens_2` are copies, but `queens_10442` has an id.
            (false, _) => {
                follows_common_word |= run.contains(&'(');
                continue;
            }
            (_, true) => follows_common_word && (word.len() < 3 || word.starts_with("202")),
            _ if follows_common_word && run.len() == 1 && run[0].is_ascii() => true,
            _ => COMMON_WORDS.split_whitespace().any(is_common),
        };
        if !follows_common_word {
            words.insert(word);
        }
    }
    words
}

pub(super) fn is_personal(name: &str) -> bool {
    !personal_words(name).is_empty()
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
            assert_eq!(Vec::from_iter(personal_words(name)).join(" "), words);
        }
    }
}
