//! Lists as programming languages print them. Any kind of bracket nests; commas are optional.

use super::line::{self, ParsedLine};
use super::prose::is_prose;
use crate::notation::ReadError;
use crate::notation::cell::{MAX_CELLS, RowStyle, TextCell, TextRow, unpack};

const MAX_DEPTH: usize = 16;
const OPENERS: [char; 3] = ['[', '(', '{'];
const QUOTES: [char; 2] = ['"', '\''];

/// Where the rows found go.
pub(crate) trait Sink {
    fn line(&mut self, line: ParsedLine, number: usize);
    /// Reports one damaged board.
    fn damaged(&mut self, error: ReadError);
}

/// The offset of the first bracket in the first `line_len` bytes of `text` that opens a list of cells.
pub(crate) fn find_list(
    text: &str,
    line_len: usize,
    number: usize,
) -> Result<Option<usize>, ReadError> {
    for (at, _) in text[..line_len].match_indices(OPENERS) {
        let mut inside = &text[at..];
        // In `array([…], dtype=int)` the list is the inner one.
        if inside.starts_with("([") && text[..at].ends_with(char::is_alphanumeric) {
            continue;
        }
        for depth in 0.. {
            let Some(deeper) = inside.strip_prefix(OPENERS) else { break };
            if depth == MAX_DEPTH {
                return Err(too_deep(number));
            }
            inside = skip_comment(deeper.trim_start()).trim_start();
            inside = call(inside).map_or(inside, |name| &inside[name.len()..]);
        }
        let (token, rest) = token(inside);
        let next = rest.trim_start_matches(' ');
        let is_key = (token.starts_with(QUOTES) && next.starts_with(':')) || next.starts_with("= ");
        let is_data = match TextCell::parse(&unquote(token)) {
            TextCell::Blank => !token.is_empty() || inside.starts_with([',', '|']),
            TextCell::Word(_) => row_in(token, number).is_some(),
            cell @ TextCell::Symbol(_) => cell.meaning().is_some() || token.starts_with(QUOTES),
            _ => true,
        };
        if is_data && !is_key {
            return Ok(Some(at));
        }
    }
    Ok(None)
}

fn too_deep(line: usize) -> ReadError {
    ReadError::at(line, format!("brackets nest deeper than the limit of {MAX_DEPTH}"))
}

/// The name in `array(` or `np.int64(`, which wrap data without being any.
fn call(text: &str) -> Option<&str> {
    let end = text.find(|c: char| !(c.is_ascii_alphanumeric() || c == '.' || c == '_'))?;
    let is_name = end > 1 && text.starts_with(|c: char| c.is_ascii_alphabetic());
    (is_name && text[end..].starts_with('(')).then(|| &text[..end])
}

fn skip_comment(text: &str) -> &str {
    let Some(comment) = text.strip_prefix('#').or_else(|| text.strip_prefix("//")) else {
        return text;
    };
    let word = comment.trim_start_matches(' ').as_bytes();
    if word.len() < 2 || !word[..2].iter().all(u8::is_ascii_alphabetic) {
        return text;
    }
    &comment[comment.find('\n').unwrap_or(comment.len())..]
}

/// The next token, with its quotes if it has any, and the text after it.
fn token(text: &str) -> (&str, &str) {
    let end = match text.chars().next() {
        Some(quote) if QUOTES.contains(&quote) => text[1..]
            .find([quote, '\n'])
            .map(|at| at + 1 + usize::from(text[at + 1..].starts_with(quote))),
        _ => text.find(|c: char| c.is_whitespace() || "[](){},;|:".contains(c)),
    };
    text.split_at(end.unwrap_or(text.len()))
}

/// A string without its quotes, and with `\\` as one backslash if every backslash is doubled.
fn unquote(token: &str) -> String {
    let text = token.trim_matches(QUOTES);
    if token.len() > text.len() && !text.replace(r"\\", "").contains('\\') {
        return text.replace(r"\\", r"\");
    }
    text.into()
}

/// A whole row in one token: `"..Q."`, `"0100"`, `". Q . ."` or `" Q  "`.
fn row_in(token: &str, number: usize) -> Option<TextRow> {
    let text = unquote(token);
    let is_piece = |c| TextCell::from_char(c).is_piece();
    let cells = if text.contains(' ') && text.chars().all(|c| c == ' ' || is_piece(c)) {
        text.chars().take(MAX_CELLS + 1).map(TextCell::from_char).collect()
    } else if token.starts_with(QUOTES) {
        let ParsedLine::Row(row) = line::classify(&text, number) else { return None };
        row.cells
    } else {
        unpack(&text)?
    };
    (cells.len() > 1).then(|| TextRow::new(number, cells, RowStyle::Nested))
}

/// One open bracket.
struct Level {
    opener: char,
    line: usize,
    cells: Vec<TextCell>,
    has_rows: bool,
    /// It belongs to a call.
    is_wrapper: bool,
    /// It holds `key: value` entries.
    is_map: bool,
}

struct Parser<'a, S> {
    levels: Vec<Level>,
    line: usize,
    /// Whether the last thing read was an opening bracket or a comma.
    awaits_cell: bool,
    has_bare_blanks: bool,
    sink: &'a mut S,
}

/// Reads the list that `text` begins with. Returns the text after it, and moves `line` along.
/// A list that is not nested is returned for the caller to place; rows of a nested one go to `sink`.
pub(crate) fn read_list<'t>(
    mut text: &'t str,
    line: &mut usize,
    sink: &mut impl Sink,
) -> Result<(&'t str, Option<TextRow>), ReadError> {
    let mut parser = Parser {
        levels: Vec::new(),
        line: *line,
        awaits_cell: false,
        has_bare_blanks: false,
        sink,
    };
    let mut flat = None;
    while let Some(c) = text.chars().next() {
        let mut rest = &text[c.len_utf8()..];
        match c {
            '[' | '(' | '{' => parser.open(c, false)?,
            ']' | ')' | '}' => flat = parser.close(),
            '\n' if parser.is_in_prose() => parser.levels.clear(),
            ',' => parser.comma(),
            ';' | '|' => parser.end_row(),
            ':' => parser.top().is_map = true,
            _ if c.is_whitespace() => {}
            _ if skip_comment(text).len() < text.len() => rest = skip_comment(text),
            _ if let Some(name) = call(text) => {
                parser.open('(', true)?;
                rest = &text[name.len() + 1..];
            }
            _ => {
                let (token, after) = token(text);
                let cell = parser.two_wide(token, after);
                parser.token(cell.unwrap_or(token))?;
                rest = after;
            }
        }
        if parser.levels.is_empty() {
            *line = parser.line;
            return Ok((if c == '\n' { text } else { rest }, flat));
        }
        parser.line += usize::from(c == '\n');
        text = rest;
    }
    if !parser.is_in_prose() {
        parser.unclosed(0);
    }
    Ok((text, None))
}

impl<S: Sink> Parser<'_, S> {
    fn top(&mut self) -> &mut Level {
        let last = self.levels.len() - 1;
        &mut self.levels[last]
    }

    fn is_in_prose(&self) -> bool {
        matches!(&self.levels[..], [only] if !only.has_rows && only.cells.len() < 64 && is_prose(&only.cells))
    }

    fn unclosed(&mut self, depth: usize) {
        let Level { opener, line, .. } = self.levels[depth];
        self.sink.damaged(ReadError::at(line, format!("this {opener} is never closed")));
    }

    fn open(&mut self, opener: char, is_wrapper: bool) -> Result<(), ReadError> {
        if self.levels.len() == MAX_DEPTH {
            return Err(too_deep(self.line));
        }
        if !is_wrapper
            && self.levels.last().is_some_and(|level| !level.is_map && level.cells.len() > 1)
        {
            if !self.is_in_prose() {
                self.unclosed(self.levels.len() - 1);
            }
            self.levels.pop();
        }
        let (line, cells) = (self.line, Vec::new());
        self.levels.push(Level { opener, line, cells, has_rows: false, is_wrapper, is_map: false });
        self.awaits_cell = true;
        Ok(())
    }

    fn comma(&mut self) {
        if self.awaits_cell && !self.top().has_rows {
            self.has_bare_blanks = true;
            let cells = &mut self.top().cells;
            cells.extend((cells.len() <= MAX_CELLS).then_some(TextCell::Blank));
        }
        self.awaits_cell = true;
    }

    /// The symbol of `'//'` or `'..'`, unless the string is a row of a 2×2 board.
    fn two_wide<'t>(&mut self, token: &'t str, after: &str) -> Option<&'t str> {
        let &[quote, first, second, _] = token.as_bytes() else { return None };
        let commas =
            after.chars().take(24).take_while(|c| !"])}".contains(*c)).filter(|&c| c == ',');
        let is_in_row =
            !self.top().has_rows && (!self.top().cells.is_empty() || commas.count() > 1);
        (QUOTES.contains(&quote.into())
            && first == second
            && first.is_ascii_punctuation()
            && is_in_row)
            .then(|| &token[1..2])
    }

    fn token(&mut self, token: &str) -> Result<(), ReadError> {
        self.awaits_cell = false;
        let is_quoted = token.starts_with(QUOTES);
        let cell =
            if is_quoted { TextCell::parse(&unquote(token)) } else { TextCell::parse(token) };
        let is_long_string = is_quoted
            && token.len() > 4
            && !matches!(cell, TextCell::Truth(_) | TextCell::Place { .. });
        let row = (cell.is_word() || is_long_string).then(|| row_in(token, self.line)).flatten();
        let line = self.line;
        match row {
            Some(row) => self.add_row(self.levels.len() - 1, row),
            None if self.top().cells.len() > 2 * MAX_CELLS => {
                return Err(ReadError::too_large(line));
            }
            None => {
                let level = self.top();
                level.line =
                    if level.has_rows && level.cells.is_empty() { line } else { level.line };
                level.cells.push(cell);
            }
        }
        Ok(())
    }

    fn add_row(&mut self, depth: usize, row: TextRow) {
        if !std::mem::replace(&mut self.levels[depth].has_rows, true) {
            self.sink.line(ParsedLine::Text, row.line);
        }
        // Cells among rows are a damaged row of their own, unless they are a map's keys.
        let level = &mut self.levels[depth];
        let strays = std::mem::take(&mut level.cells);
        if !strays.is_empty() && !level.is_map {
            self.sink.line(
                ParsedLine::Row(TextRow::new(level.line, strays, RowStyle::Nested)),
                row.line,
            );
        }
        // `[1; 3; 0; 2]` is a column of positions.
        let (line, as_number) =
            (row.line, row.cells.first().and_then(|cell| cell.number()).filter(|_| row.len() == 1));
        self.sink.line(ParsedLine::Row(TextRow { as_number, ..row }), line);
    }

    /// MATLAB ends a row with `;` and MiniZinc with `|`.
    fn end_row(&mut self) {
        let cells = std::mem::take(&mut self.top().cells);
        if !cells.is_empty() {
            let line = if self.top().has_rows { self.top().line } else { self.line };
            let is_doubtful = cells.len() == 1;
            self.add_row(
                self.levels.len() - 1,
                TextRow { is_doubtful, ..TextRow::new(line, cells, RowStyle::Nested) },
            );
        }
        self.awaits_cell = false;
    }

    fn close(&mut self) -> Option<TextRow> {
        let ends_with_comma = std::mem::take(&mut self.awaits_cell);
        if self.top().is_map && !self.top().has_rows {
            let (cells, line) = (std::mem::take(&mut self.top().cells), self.top().line);
            for pair in cells.chunks(2) {
                self.add_row(
                    self.levels.len() - 1,
                    TextRow::new(line, pair.to_vec(), RowStyle::Tuple),
                );
            }
        }
        if self.top().has_rows && !self.top().is_wrapper && !self.top().is_map {
            self.end_row();
        }
        let mut level = self.levels.pop()?;
        let parent = self.levels.iter().rposition(|level| !level.is_wrapper);
        if level.is_wrapper {
            // `np.int64(3)` is the cell 3; after a list, the rest is `dtype=` and the like.
            level.cells.retain(|cell| !cell.is_word());
            if level.cells.len() < 2 {
                self.top().cells.append(&mut level.cells);
                return None;
            }
        }
        if level.has_rows {
            self.sink.line(ParsedLine::Text, self.line);
            parent.into_iter().for_each(|parent| self.levels[parent].has_rows = true);
            return None;
        }
        // Java prints a blank as nothing, so there a last comma has a cell after it.
        if ends_with_comma && self.has_bare_blanks {
            level.cells.push(TextCell::Blank);
        }
        let form = match parent {
            _ if level.opener == '(' && level.cells.len() == 2 => RowStyle::Tuple,
            Some(_) => RowStyle::Nested,
            None => RowStyle::List,
        };
        let row = TextRow::new(level.line, level.cells, form);
        let Some(parent) = parent else { return Some(row) };
        self.add_row(parent, row);
        None
    }
}
