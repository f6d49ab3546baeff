//! The words around a board: captions above it, labels before a row and remarks after one.

use super::line::{self, ParsedLine};
use crate::notation::cell::{
    Meaning, TextCell, fits_as_positions, is_permutation, meaning, unpack,
};

/// A line that begins with one of these gives figures, even if they could be positions.
const STATISTICS: &str = "total sum count mean average time timing elapsed nodes steps calls \
    conflicts backtracks iterations attempts sizes shape seed version";

/// A word, or a measure such as `0.5s` or `21:14:00`. Neither is ever a square.
fn is_word(token: &str) -> bool {
    let token = token.trim_matches([',', ';', '|']);
    let letters = token.chars().filter(|c| c.is_alphabetic()).count();
    let is_measure = token.contains(char::is_numeric) && token.contains(['.', ':', '/', '%']);
    (letters > 1 || is_measure)
        && !["nan", "inf", "undefined"].contains(&token)
        && TextCell::parse(token).is_word()
        && unpack(token).is_none()
}

/// Each token with its offset.
fn tokens(text: &str) -> impl DoubleEndedIterator<Item = (usize, &str)> {
    let parts = text.split([' ', '\t', ',', ';', '|']).filter(|token| !token.is_empty());
    parts.map(move |token| (token.as_ptr().addr() - text.as_ptr().addr(), token))
}

pub(crate) fn is_caption(line: &str) -> bool {
    let is_number = |text: &str| text.parse::<u32>().is_ok() && !text.starts_with('0');
    let squeezed: String = line.chars().filter(|&c| c != ' ').take(12).collect();
    let is_size = squeezed.split_once(['x', '×']).is_some_and(|(a, b)| a == b && is_number(a));
    let is_numbered = line.starts_with('#') && is_number(line.trim_start_matches('#').trim());
    let is_decorated = ["== ", "-- ", "** ", "## "].iter().any(|start| {
        line.starts_with(&start[..2]) && line.contains(start) && line.contains(char::is_numeric)
    });
    let is_heading = line.starts_with("##")
        && line
            .trim_start_matches('#')
            .strip_prefix(' ')
            .is_some_and(|rest| !rest.contains(['#', ' ']));
    let is_omission =
        ["[... ", "[...]", "(... ", "(...)"].iter().any(|start| line.starts_with(start))
            && !line.contains('q');
    is_size
        || is_heading
        || is_omission
        || is_numbered
        || (is_decorated && !line.contains([':', '[']))
        || ["```", "~~~", "sep=", "[,1]"].iter().any(|start| line.starts_with(start))
        || is_statistic(line)
}

/// In `time 0.2: 1 3 0 2` and `steps: 9, board: 1 3 0 2` the figure is only the label of a board.
fn is_statistic(line: &str) -> bool {
    let line = line.trim_start_matches(['"', '|', ' ', '-', '*']);
    let first = &line[..line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len())];
    let is_named = |name| first == name || first.strip_suffix('s') == Some(name);
    let is_label = |(label, _): (&str, &str)| label.contains(char::is_numeric);
    first.len() > 2
        && STATISTICS.split_whitespace().any(is_named)
        && !line.rsplit_once([':', '=']).is_some_and(is_label)
        && !line.split_once(['[', '(']).is_some_and(is_label)
}

/// The 9 of `n = 9`, `size: 9`, `9-queens` or `9 x 9`.
pub(crate) fn stated_size(line: &str) -> Option<usize> {
    let letters: Vec<char> = line.chars().take(200).filter(|&c| c != '"').collect();
    let kind = |c: &char| (c.is_alphabetic(), c.is_numeric());
    let runs = letters.chunk_by(|a, b| kind(a) == kind(b)).map(String::from_iter);
    let runs: Vec<String> =
        runs.map(|run| run.trim().into()).filter(|run: &String| !run.is_empty()).collect();
    runs.windows(3).find_map(|three| match [&three[0][..], &three[1], &three[2]] {
        ["n" | "size", "=" | ":", size] | [size, "-", "queens"] => size.parse().ok(),
        [rows, "x" | "×", columns] if rows == columns => rows.parse().ok(),
        _ => None,
    })
}

/// A line's label, and the part of it that may be a board's. Of several fields, as in
/// `answer: 2 4 1 3, steps: 9`, that is the last that surely is one, or else the last.
pub(crate) fn label_and_data(line: &str) -> (&str, &str) {
    let line = without_comment(line);
    let in_clock = |at: usize| {
        let is_clock = |from| {
            line.get(from..from + 4).is_some_and(|t: &str| {
                t.ends_with(':') && t.starts_with(':') && t[1..3].parse::<u8>().is_ok()
            })
        };
        is_clock(at) || at.checked_sub(3).is_some_and(is_clock)
    };
    let marks = line.rmatch_indices([':', '=']).map(|(at, _)| at).filter(|&at| !in_clock(at));
    let mut fields =
        marks.map(|at| at + 1).chain([numbering(line)]).scan(line.len(), |end, start| {
            let field = line.get(start..*end).unwrap_or_default().trim_matches(' ');
            *end = start.saturating_sub(1);
            Some((&line[..start], row_among_words(field).unwrap_or(field)))
        });
    let last = fields.next().unwrap_or_default();
    let mut earlier =
        fields.take(8).filter(|(_, field)| field.parse::<f64>().is_err() && is_sure(field));
    earlier.next().filter(|_| !is_sure(last.1)).unwrap_or(last)
}

/// The length of the `3.` or `3)` of a numbered list.
fn numbering(line: &str) -> usize {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    // In `1. 0. 0.` the numbers are numpy's floats.
    let are_floats =
        |rest: &str| rest.split(' ').all(|token| token.len() == 2 && token.ends_with('.'));
    let is_numbered =
        rest.starts_with(") ") || rest.strip_prefix(". ").is_some_and(|rest| !are_floats(rest));
    if is_numbered && rest.len() < line.len() { line.len() - rest.len() + 1 } else { 0 }
}

fn without_comment(line: &str) -> &str {
    let is_comment = |&(at, marker): &(usize, &str)| {
        let words = line[at + marker.len()..].trim_start().as_bytes();
        words.len() > 2 && words[..3].iter().all(u8::is_ascii_alphabetic)
    };
    let comment = [" #", " //", " <-"]
        .iter()
        .filter_map(|marker| line.match_indices(marker).find(is_comment));
    comment.map(|(at, _)| &line[..at]).min_by_key(|kept| kept.len()).unwrap_or(line)
}

/// Whether a text is a row or a board beyond doubt, with no word in it.
fn is_sure(text: &str) -> bool {
    match line::cells_of(text, 0) {
        ParsedLine::Row(row) => {
            let is_piece = |cell: &TextCell| matches!(cell, TextCell::Symbol(_)) && cell.is_piece();
            let is_decoration = row.cells.iter().all(|&cell| cell == row.cells[0])
                && !matches!(
                    row.cells[0],
                    TextCell::Symbol('.')
                        | TextCell::Number(0)
                        | TextCell::Truth(_)
                        | TextCell::Blank
                );
            let is_long = row.len() > 3 && !is_decoration;
            !row.cells.iter().any(|cell| cell.is_word())
                && (is_long || (row.len() == 3 && row.cells.iter().any(is_piece)))
        }
        ParsedLine::Board(_) | ParsedLine::Fen(_) => true,
        ParsedLine::Gap | ParsedLine::Text => false,
    }
}

fn row_among_words(field: &str) -> Option<&str> {
    if field.bytes().all(|byte| b"0123456789 ,".contains(&byte)) {
        return None;
    }
    let (first_word, word) = tokens(field).find(|(_, token)| is_word(token))?;
    let is_banner =
        field.starts_with(['-', '*', '#', '+', '_', '~']) && field.ends_with(&field[..1]);
    match first_word {
        _ if is_banner => None,
        // A clock or a timing labels what follows it.
        0 if !word.contains(char::is_alphabetic) => {
            let rest = field[word.len()..].trim_start_matches([' ', '\t', ',']);
            let first_word = tokens(rest).find(|(_, token)| is_word(token));
            first_word.map_or(Some(rest).filter(|rest| is_sure(rest)), |(at, _)| {
                before_remark(&rest[..at]).or(permutation_in(rest))
            })
        }
        0 => permutation_in(field),
        _ => before_remark(&field[..first_word]),
    }
}

/// `head` ends where a remark's first word begins. A sign and a number may have led up to that.
fn before_remark(head: &str) -> Option<&str> {
    fn trimmed(text: &str) -> &str {
        text.trim_end_matches([' ', '\t', ',', ';'])
    }
    let without_sign = |text: &str| {
        let (row, sign) = trimmed(text).rsplit_once([' ', '\t'])?;
        let is_new = |c: char| {
            !row.contains(c) && (sign.len() > 1 || !matches!(meaning(c), Some(Meaning::Piece(_))))
        };
        (!sign.contains(char::is_alphanumeric) && sign.contains(is_new)).then(|| trimmed(row).len())
    };
    let before_number = trimmed(head).trim_end_matches(char::is_numeric);
    let before_number = before_number.trim_end_matches(['(', '[']);
    let is_set_off = before_number.ends_with("  ")
        || (before_number.ends_with(", ") && head.matches(',').count() == 1)
        || head[before_number.len()..].starts_with(['(', '[']);
    let set_off = without_sign(before_number).or(is_set_off.then(|| trimmed(before_number).len()));
    let is_row =
        |text: &&str| is_sure(text) && (text.starts_with('0') || text.parse::<f64>().is_err());
    let is_whole = |text: &&str| {
        let ParsedLine::Row(row) = line::cells_of(text, 0) else { return true };
        !row.is_numeric() || fits_as_positions(&row.cells)
    };
    let marked = without_sign(head)
        .into_iter()
        .chain(set_off)
        .map(|end| &head[..end])
        .find(|text| is_sure(text));
    let plain = || {
        [trimmed(head), trimmed(before_number)]
            .into_iter()
            .find(|text| is_row(text) && is_whole(text))
    };
    marked.or_else(plain)
}

/// In `found 2 4 1 3 at last` nothing but the numbers themselves says that they are a board.
fn permutation_in(field: &str) -> Option<&str> {
    let all: Vec<(usize, &str)> = tokens(field).take(2000).collect();
    let is_number = |(_, token): &(usize, &str)| token.parse::<i32>().is_ok();
    let longest = all.split(|token| !is_number(token)).max_by_key(|run| run.len())?;
    let is_board = |run: &&[(usize, &str)]| {
        let cells = Vec::from_iter(run.iter().map(|(_, token)| TextCell::parse(token)));
        is_permutation(&cells) && !cells.is_sorted_by_key(|cell| cell.number())
    };
    let is_wordy = all
        .iter()
        .all(|token| is_number(token) || token.1.len() > 1 && !["nan", "inf"].contains(&token.1));
    let run = [longest, longest.get(1..)?].into_iter().find(is_board).filter(|_| is_wordy)?;
    run.first().zip(run.last()).map(|(&(start, _), &(end, last))| &field[start..end + last.len()])
}

/// The line with its brackets as a label and remarks, if more of a board stands outside them than
/// in any: `[1] 2 4 1 3` or `. Q . . (0, 1)`.
pub(crate) fn outside_brackets(line: &str) -> Option<String> {
    let (mut outside, mut most_inside, mut rest) = (String::new(), 0, line.trim_start());
    while let Some((before, after)) = rest.split_once(['[', '(', '{']) {
        let (inside, after) = after.split_once([']', ')', '}'])?;
        if inside.contains(['[', '(', '{']) {
            return None;
        }
        let is_first = outside.is_empty() && before.is_empty();
        outside += before;
        match TextCell::parse(inside.trim_end_matches(',')) {
            TextCell::Symbol(symbol) if meaning(symbol).is_some() => outside.push(symbol),
            TextCell::Number(number) if is_first => outside += &format!("[{number}]:"),
            _ if is_first => outside.push(':'),
            _ => outside += " remark ",
        }
        if !tokens(inside).any(|(_, token)| is_word(token)) {
            most_inside = most_inside.max(tokens(inside).count());
        }
        rest = after;
    }
    outside += rest;
    if outside.len() < 4 {
        return None;
    }
    let (label, data) = label_and_data(&outside);
    let ParsedLine::Row(row) = line::cells_of(data, 0) else { return None };
    let is_indexed = is_index(label) && !outside.contains("remark");
    (is_indexed || (is_sure(data) && row.len() > most_inside)).then_some(outside)
}

/// Whether a label is one that [`outside_brackets`] has made of R's `[13]`.
pub(crate) fn is_index(label: &str) -> bool {
    label.starts_with('[') && label.ends_with("]:")
}

/// The numbers of `row 0, column 4`, `c=4 r=0` or `0 -> 4`.
pub(crate) fn row_and_column(line: &str) -> Option<[i32; 2]> {
    let number_after = |names: &[&str]| {
        let is_whole = |&(at, _): &(usize, &str)| !line[..at].ends_with(char::is_alphabetic);
        names.iter().flat_map(|name| line.match_indices(name).find(is_whole)).find_map(
            |(at, name)| {
                let rest = line[at + name.len()..].trim_start_matches([' ', ':', '=']);
                rest[..rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len())].parse().ok()
            },
        )
    };
    match line.split_once("->") {
        Some((row, column)) => Some([row.trim().parse().ok()?, column.trim().parse().ok()?]),
        None => Some([
            number_after(&["row", "r=", "r:", "r ="])?,
            number_after(&["column", "col", "c=", "c:", "c ="])?,
        ]),
    }
}

/// Words with a number or two, or with mere decoration, as opposed to a row with one damaged cell.
pub(crate) fn is_prose(cells: &[TextCell]) -> bool {
    let count = |test: fn(&TextCell) -> bool| cells.iter().filter(|cell| test(cell)).count();
    let words = count(|cell| cell.is_word());
    let numbers = count(|cell| cell.number().is_some());
    let others = count(|cell| *cell != TextCell::Blank) - words - numbers;
    let is_lone_sign = matches!(cells, [cell @ TextCell::Symbol(_)] if cell.meaning().is_none());
    let signs = count(|cell| matches!(cell, TextCell::Symbol(_)) && !cell.is_piece());
    let is_wordy = numbers.max(others) < 3 * words
        || numbers.min(others) > 0
        || (signs > 0 && signs == others);
    is_lone_sign || (words > 0 && is_wordy)
}
