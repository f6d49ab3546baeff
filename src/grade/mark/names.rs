//! Brings names and ids into forms that are the same in a download, a gradebook and a spreadsheet.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Undoes the `#` that Brightspace writes before an id, and what a spreadsheet does to a number.
pub(super) fn normalised_id(id: &str) -> String {
    id.trim_start_matches(['\'', '#', '0']).trim_end_matches(".0").to_lowercase()
}

/// Returns the words of a name in sorted order, so that "One, Student" is "Student One".
pub(super) fn sorted_words(name: &str) -> Vec<String> {
    // A Mac's file names spell `é` as two characters.
    let composed: String = name.nfc().collect();
    let name = composed.to_lowercase().replace(['\'', '’'], "");
    let mut words: Vec<String> = name
        .split(|c: char| c.is_whitespace() || c.is_ascii_punctuation())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect();
    words.sort();
    words
}

/// Returns a name as one word, without what a system may drop from it to make a file's name.
pub(super) fn letters_and_digits(name: &str) -> String {
    name.to_lowercase().nfc().filter(|c| c.is_alphanumeric()).collect()
}

/// Returns whether two names may be those of one person. It serves to confirm an id, and is too
/// loose to find anybody by.
pub(super) fn may_be_same_person(a: &str, b: &str) -> bool {
    let [a, b]: [String; 2] =
        [a, b].map(|name| name.nfd().filter(|&c| !is_combining_mark(c)).collect());
    let has_all_words_of = |longer: &str, shorter: &str| {
        let words = sorted_words(longer);
        sorted_words(shorter).iter().all(|word| words.contains(word))
    };
    // Canvas runs the words of a name together, with the last name first.
    let sorted_letters = |name: &str| {
        let mut letters: Vec<char> = letters_and_digits(name).chars().collect();
        letters.sort_unstable();
        letters
    };
    has_all_words_of(&a, &b) || has_all_words_of(&b, &a) || sorted_letters(&a) == sorted_letters(&b)
}
