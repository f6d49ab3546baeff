//! Recognises the lines that are words and not part of a board: captions, headings and statistics.

use crate::notation::cell::{TextCell, is_square_symbol};
use crate::notation::row::{Confidence, TextRow};

/// A line that begins with one of these words gives figures, even if they could be positions.
const STATISTICS: &str = "total sum count mean average time timing elapsed nodes steps calls \
    conflicts backtracks iterations attempts sizes shape seed version";

/// Returns whether a row is words with a few numbers or with decoration, as opposed to a row of a
/// board that has one damaged cell.
pub(crate) fn is_prose(row: &TextRow) -> bool {
    if let [only @ TextCell::Symbol(_)] = row.cells[..] {
        return !only.has_meaning();
    }
    let words = row.count(TextCell::is_word);
    if words == 0 {
        return false;
    }
    let numbers = row.count(TextCell::is_number);
    let others = row.len() - row.count(TextCell::is_blank) - words - numbers;
    let decorations = row.count(|cell| cell.is_symbol() && !cell.is_piece());

    let has_many_words = numbers.max(others) < 3 * words;
    let mixes_kinds = numbers > 0 && others > 0;
    let is_only_decorated = decorations > 0 && decorations == others;
    has_many_words || mixes_kinds || is_only_decorated
}

/// Returns whether a line is a caption, however much its characters look like cells.
pub(super) fn is_caption(line: &str) -> bool {
    is_board_size(line) || is_decorated_title(line) || is_markup(line) || is_statistic(line)
}

/// Returns whether a line that ends with a bracket is a caption, and so holds no list.
pub(crate) fn is_caption_with_brackets(line: &str, following: &str) -> bool {
    let ends_with_bracket = line.trim_end().ends_with([']', ')']);
    is_r_list_heading(line, following) || (ends_with_bracket && is_caption(line.trim()))
}

/// Recognises the `[[1]]` that R prints above each vector or matrix of a list.
fn is_r_list_heading(line: &str, following: &str) -> bool {
    line.starts_with("[[")
        && line.trim_matches(['[', ']', ' ']).parse::<u32>().is_ok()
        && starts_with_any(following.trim_start(), &["[1]", "[,1]"])
}

/// Recognises `8 x 8`.
fn is_board_size(line: &str) -> bool {
    let start: String = line.chars().filter(|&c| c != ' ').take(12).collect();
    let Some((rows, columns)) = start.split_once(['x', '×']) else { return false };
    rows == columns && is_counting_number(rows)
}

/// Recognises `--ANSWER 9--`, `## title` and `#3`. With a colon or a list, the line may hold a board.
fn is_decorated_title(line: &str) -> bool {
    let is_decoration = |c: char| "-=*#~_+".contains(c);
    let title = line.trim_matches(|c| is_decoration(c) || c == ' ');
    let has_long_opening = line.chars().take(2).all(is_decoration);
    let is_enclosed = line.starts_with(is_decoration) && line.ends_with(is_decoration);
    // A row that begins with empty squares goes on with squares, even if it has a remark.
    let is_row = title.split(' ').next().is_some_and(|first| first.chars().all(is_square_symbol));
    let is_worded = word_count(title) > 0 && (has_long_opening || is_enclosed);
    let is_numbered = has_long_opening && title.contains(char::is_numeric) && !title.contains('q');
    // `--1-` is a row, and `#1` or `-- 1 --` is not.
    let is_set_off = line.starts_with('#') || (has_long_opening && line.contains(['=', ' ']));
    let is_running_number = is_set_off && is_counting_number(title);
    (is_running_number || ((is_worded || is_numbered) && !is_row)) && !title.contains([':', '['])
}

/// Counts the words of a text. Squares such as `xo` and `true` are no words.
fn word_count(text: &str) -> usize {
    let is_word = |it: &&str| TextCell::parse(it).is_word() && !it.chars().all(is_square_symbol);
    text.split(|c: char| !c.is_alphabetic()).filter(is_word).count()
}

/// Returns how surely a row is meant as a board, given the texts before and after it.
pub(crate) fn confidence_of(row: &TextRow, before: &str, after: &str) -> Confidence {
    // The number in `rules: 1302` may be a permutation by chance.
    let is_figure = row.len() == 4 && row.as_number.is_some() && !before.contains(char::is_numeric);
    if !row.is_squares() && is_figure && word_count(before) > 0 {
        Confidence::Low
    } else if !row.is_squares() && is_sentence(before, after) {
        Confidence::InSentence
    } else {
        Confidence::StandsAlone
    }
}

/// Returns whether the texts around a list make a sentence, unlike `Solution 1` and `np.array(`.
pub(crate) fn is_sentence(before: &str, after: &str) -> bool {
    let is_code = before.ends_with(|c: char| c.is_alphabetic() || c == '(');
    let is_label = before.trim_end().ends_with([':', '=']);
    let goes_on = after.starts_with('.') || after.contains(char::is_alphabetic);
    match word_count(before) {
        0 => false,
        1 => goes_on && !is_code && !is_label && !before.contains(char::is_numeric),
        _ => !is_code && (!is_label || after.starts_with('.')),
    }
}

/// Recognises `## q`, `(... 90 more)`, code fences, Excel's `sep=;` and R's column headings.
fn is_markup(line: &str) -> bool {
    let title = line.trim_start_matches('#').strip_prefix(' ');
    let is_heading = line.starts_with("##") && title.is_some_and(|it| !it.contains(['#', ' ']));
    let has_dots = starts_with_any(line, &["[... ", "[...]", "(... ", "(...)"]);
    let has_marker = starts_with_any(line, &["```", "~~~", "sep=", "[,1]"]);
    is_heading || (has_dots && !line.contains('q')) || has_marker
}

/// Recognises `total: 1 3 0 2`.
fn is_statistic(line: &str) -> bool {
    let line = line.trim_start_matches(['"', '|', ' ', '-', '*']);
    let first_word = line.split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
    let is_first_word = |name| first_word == name || first_word.strip_suffix('s') == Some(name);
    if first_word.len() < 3 || !STATISTICS.split_whitespace().any(is_first_word) {
        return false;
    }
    // In `time 0.2: 1 3 0 2` and `steps 9 [1, 3, 0, 2]` the figure only labels a board.
    let has_figure_before = |(label, _): (&str, &str)| label.contains(char::is_numeric);
    let labels_a_row = line.rsplit_once([':', '=']).is_some_and(has_figure_before);
    let labels_a_list = line.split_once(['[', '(']).is_some_and(has_figure_before);
    !labels_a_row && !labels_a_list
}

fn is_counting_number(text: &str) -> bool {
    text.parse::<u32>().is_ok() && !text.starts_with('0')
}

fn starts_with_any(line: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| line.starts_with(prefix))
}

/// Returns the 9 of `n = 9`, `size: 9`, `9-queens` or `9 x 9`.
pub(crate) fn stated_size(line: &str) -> Option<usize> {
    let tokens = words_numbers_and_signs(line);
    let tokens: Vec<&str> = tokens.iter().map(String::as_str).collect();
    tokens.windows(3).find_map(|three| match *three {
        ["n" | "size", "=" | ":", size] | [size, "-", "queens"] => size.parse().ok(),
        [rows, "x" | "×", columns] if rows == columns => rows.parse().ok(),
        _ => None,
    })
}

/// Splits the start of a line wherever letters, digits and other characters meet.
fn words_numbers_and_signs(line: &str) -> Vec<String> {
    const CHARS_SEARCHED: usize = 200;
    let chars: Vec<char> = line.chars().take(CHARS_SEARCHED).filter(|&c| c != '"').collect();
    let are_alike = |a: &char, b: &char| {
        a.is_alphabetic() == b.is_alphabetic() && a.is_numeric() == b.is_numeric()
    };
    let mut tokens = Vec::new();
    for chunk in chars.chunk_by(are_alike) {
        let token: String = chunk.iter().collect();
        if !token.trim().is_empty() {
            tokens.push(token.trim().to_owned());
        }
    }
    tokens
}
