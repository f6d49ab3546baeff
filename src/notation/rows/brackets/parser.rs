//! Parses one list, with a stack of its open brackets.

use std::mem;

use super::syntax::{self, MAX_DEPTH};
use crate::notation::cell::{MAX_CELLS, TextCell};
use crate::notation::error::ReadError;
use crate::notation::row::{RowStyle, TextRow};
use crate::notation::rows::prose::is_prose;
use crate::notation::rows::{LineSink, ParsedLine};

/// A bracket that holds this many cells is a list, whatever words are among them.
const MIN_CELLS_OF_CERTAIN_LIST: usize = 64;

/// What is left to the caller when a list has been parsed.
pub(crate) struct ParsedList<'a> {
    /// The list itself, if it has no rows inside it. What it is depends on the rest of its line.
    pub flat_list: Option<TextRow>,
    /// The text after the list.
    pub rest: &'a str,
    /// The number of the line on which the list ends, or on which it begins if it never ends.
    pub last_line: usize,
}

/// Parses the list whose bracket `text` begins with. The rows of a nested list go to `sink`.
pub(crate) fn parse_list<'a>(
    text: &'a str,
    line: usize,
    sink: &mut dyn LineSink,
) -> Result<ParsedList<'a>, ReadError> {
    let mut parser = ListParser {
        rest: text,
        line,
        stack: Vec::new(),
        awaits_cell: false,
        has_unwritten_blanks: false,
        flat_list: None,
        sink,
    };
    parser.parse()?;
    let last_line = if parser.stack.is_empty() { parser.line } else { line };
    Ok(ParsedList { flat_list: parser.flat_list, rest: parser.rest, last_line })
}

/// A bracket that has not been closed yet.
struct OpenBracket {
    opener: char,
    /// The cells that have not been sent as a row. Their line is at first that of the bracket.
    pending: TextRow,
    /// Whether rows have been found inside, which makes this a list of lists.
    has_rows: bool,
    /// Whether the bracket belongs to a call, such as `array(`.
    is_call: bool,
    /// Whether the bracket holds `key: value` entries.
    is_map: bool,
}

struct ListParser<'text, 'sink> {
    rest: &'text str,
    line: usize,
    /// The open brackets, with the outermost first. That one never belongs to a call.
    stack: Vec<OpenBracket>,
    /// Whether the last thing read was an opening bracket or a comma.
    awaits_cell: bool,
    /// Whether a blank has been written as nothing at all, as in `[ , q]`.
    has_unwritten_blanks: bool,
    /// The outermost list, once it has been closed with no rows inside it.
    flat_list: Option<TextRow>,
    sink: &'sink mut dyn LineSink,
}

impl<'text> ListParser<'text, '_> {
    fn parse(&mut self) -> Result<(), ReadError> {
        while let Some(c) = self.rest.chars().next() {
            // A bracket in a sentence need not be closed, and ends with its line.
            if c == '\n' && self.is_in_prose() {
                self.stack.clear();
                return Ok(());
            }
            if c.is_whitespace() || "[](){},;|:".contains(c) {
                self.rest = &self.rest[c.len_utf8()..];
                self.read_punctuation(c)?;
            } else {
                self.read_item()?;
            }
            if self.stack.is_empty() {
                return Ok(());
            }
        }
        self.report_unclosed(0);
        Ok(())
    }

    fn read_punctuation(&mut self, c: char) -> Result<(), ReadError> {
        match c {
            '[' | '(' | '{' => self.open_list(c)?,
            ']' | ')' | '}' => self.close(),
            ',' => self.read_comma(),
            // MATLAB ends a row with `;`, and MiniZinc with `|`.
            ';' | '|' => self.end_row(),
            ':' => self.innermost().is_map = true,
            '\n' => self.line += 1,
            _ => {}
        }
        Ok(())
    }

    /// Reads a comment, the start of a call, or a token.
    fn read_item(&mut self) -> Result<(), ReadError> {
        if let Some(rest) = syntax::skip_comment(self.rest) {
            self.rest = rest;
            return Ok(());
        }
        if let Some(arguments) = syntax::skip_call_name(self.rest) {
            self.rest = &arguments["(".len()..];
            return self.open_call();
        }
        let (token, rest) = syntax::split_token(self.rest);
        self.rest = rest;
        let token = self.undoubled(token);
        self.read_token(token)
    }

    fn innermost(&mut self) -> &mut OpenBracket {
        self.stack.last_mut().expect("parsing ends when the outermost bracket is closed")
    }

    fn innermost_depth(&self) -> usize {
        self.stack.len() - 1
    }

    /// Returns whether the only open bracket has turned out to hold words.
    fn is_in_prose(&self) -> bool {
        let [only] = &self.stack[..] else { return false };
        !only.has_rows && only.pending.len() < MIN_CELLS_OF_CERTAIN_LIST && is_prose(&only.pending)
    }

    /// Reports that the bracket at `depth` is never closed, unless it holds only words.
    fn report_unclosed(&mut self, depth: usize) {
        if self.is_in_prose() {
            return;
        }
        let bracket = &self.stack[depth];
        let message = format!("this {} is never closed", bracket.opener);
        self.sink.report_unclosed_list(ReadError::at(bracket.pending.line, message));
    }

    fn open_list(&mut self, opener: char) -> Result<(), ReadError> {
        self.check_depth()?;
        // A row has no lists among its cells, so a new list shows that the row was left open.
        let interrupts_row =
            self.stack.last().is_some_and(|bracket| !bracket.is_map && bracket.pending.len() > 1);
        if interrupts_row {
            self.report_unclosed(self.innermost_depth());
            self.stack.pop();
        }
        self.push_bracket(opener);
        Ok(())
    }

    fn open_call(&mut self) -> Result<(), ReadError> {
        self.check_depth()?;
        self.push_bracket('(');
        self.innermost().is_call = true;
        Ok(())
    }

    fn check_depth(&self) -> Result<(), ReadError> {
        if self.stack.len() == MAX_DEPTH { Err(syntax::too_deep(self.line)) } else { Ok(()) }
    }

    fn push_bracket(&mut self, opener: char) {
        self.stack.push(OpenBracket {
            opener,
            pending: TextRow::new(self.line, Vec::new(), RowStyle::Nested),
            has_rows: false,
            is_call: false,
            is_map: false,
        });
        self.awaits_cell = true;
    }

    fn read_comma(&mut self) {
        let follows_blank = self.awaits_cell && !self.innermost().has_rows;
        if follows_blank {
            self.has_unwritten_blanks = true;
            let cells = &mut self.innermost().pending.cells;
            if cells.len() <= MAX_CELLS {
                cells.push(TextCell::Blank);
            }
        }
        self.awaits_cell = true;
    }

    /// Returns the one symbol of a square that is written twice, as `'//'` or `'..'`. Any other
    /// token, and such a string that is a row of a 2×2 board, is returned as it is.
    fn undoubled(&mut self, token: &'text str) -> &'text str {
        const LOOKAHEAD: usize = 24;
        let &[_, first, second, _] = token.as_bytes() else { return token };
        let is_doubled =
            syntax::is_quoted(token) && first == second && first.is_ascii_punctuation();
        if !is_doubled {
            return token;
        }
        let rest_of_list = self.rest.chars().take(LOOKAHEAD).take_while(|&c| !"])}".contains(c));
        let has_over_two_items = rest_of_list.filter(|&c| c == ',').count() > 1;
        let bracket = self.innermost();
        let is_cell = !bracket.has_rows && (!bracket.pending.is_empty() || has_over_two_items);
        if is_cell { &token[1..2] } else { token }
    }

    fn read_token(&mut self, token: &str) -> Result<(), ReadError> {
        self.awaits_cell = false;
        let is_string = syntax::is_quoted(token);
        let cell = if is_string {
            TextCell::parse(&syntax::unquote(token))
        } else {
            TextCell::parse(token)
        };
        // The string `"0100"` is a row, although it can be read as one number.
        let is_long_string =
            is_string && token.len() > 4 && !cell.is_bool() && !cell.is_chess_square();
        let may_be_row = cell.is_word() || is_long_string;
        if may_be_row && let Some(row) = syntax::parse_row_token(token, self.line) {
            self.send_row(self.innermost_depth(), row);
            return Ok(());
        }
        self.add_cell(cell)
    }

    fn add_cell(&mut self, cell: TextCell) -> Result<(), ReadError> {
        let line = self.line;
        let bracket = self.innermost();
        // A map has two cells for each piece.
        if bracket.pending.len() > 2 * MAX_CELLS {
            return Err(ReadError::too_large(line));
        }
        let begins_later_row = bracket.has_rows && bracket.pending.is_empty();
        if begins_later_row {
            bracket.pending.line = line;
        }
        bracket.pending.cells.push(cell);
        Ok(())
    }

    /// Sends a row that belongs to the bracket at `depth`.
    fn send_row(&mut self, depth: usize, mut row: TextRow) {
        let bracket = &mut self.stack[depth];
        if !bracket.has_rows {
            bracket.has_rows = true;
            // A list of lists is a run of its own.
            self.sink.add_line(ParsedLine::Words);
        }
        // Cells among rows are a damaged row of their own, unless they are a map's keys.
        let strays = bracket.take_pending();
        if !strays.is_empty() && !bracket.is_map {
            self.sink.add_line(ParsedLine::Row(strays));
        }
        // `[1; 3; 0; 2]` is a column of positions, which later stages find by `as_number`.
        if let [only] = row.cells[..] {
            row.as_number = only.number();
        }
        self.sink.add_line(ParsedLine::Row(row));
    }

    /// Sends the cells of the innermost bracket as a row, if it has any.
    fn end_row(&mut self) {
        self.awaits_cell = false;
        let mut row = self.innermost().take_pending();
        if row.is_empty() {
            return;
        }
        if !self.innermost().has_rows {
            row.line = self.line;
        }
        row.may_be_caption = row.len() == 1;
        self.send_row(self.innermost_depth(), row);
    }

    fn close(&mut self) {
        let ends_with_comma = self.awaits_cell;
        self.awaits_cell = false;
        self.send_last_rows();
        let Some(mut closed) = self.stack.pop() else { return };

        if closed.is_call {
            // The words in a call are `dtype=` and the like, and `np.int64(3)` is just the cell 3.
            closed.pending.cells.retain(|cell| !cell.is_word());
            if closed.pending.len() < 2 {
                self.innermost().pending.cells.extend(closed.pending.cells);
                return;
            }
        }
        let parent = self.stack.iter().rposition(|bracket| !bracket.is_call);
        if closed.has_rows {
            // The run of this list of lists ends here.
            self.sink.add_line(ParsedLine::Words);
            if let Some(parent) = parent {
                self.stack[parent].has_rows = true;
            }
            return;
        }

        let mut row = closed.pending;
        // Java prints a blank as nothing, so there a last comma has a cell after it.
        if ends_with_comma && self.has_unwritten_blanks {
            row.cells.push(TextCell::Blank);
        }
        if closed.opener == '(' && row.len() == 2 {
            row.style = RowStyle::Tuple;
        } else if parent.is_none() {
            row.style = RowStyle::List;
        }
        match parent {
            Some(parent) => self.send_row(parent, row),
            None => self.flat_list = Some(row),
        }
    }

    /// Sends the rows that end with the innermost bracket: the entries of a map such as
    /// `{0: 1, 1: 3}` as pairs, or the cells after the last `;` of a matrix.
    fn send_last_rows(&mut self) {
        let bracket = self.innermost();
        if bracket.is_map && !bracket.has_rows {
            let entries = bracket.take_pending();
            for pair in entries.cells.chunks(2) {
                let row = TextRow::new(entries.line, pair.to_vec(), RowStyle::Tuple);
                self.send_row(self.innermost_depth(), row);
            }
        } else if bracket.has_rows && !bracket.is_map && !bracket.is_call {
            self.end_row();
        }
    }
}

impl OpenBracket {
    /// Removes the pending cells, and returns them as a row.
    fn take_pending(&mut self) -> TextRow {
        let cells = mem::take(&mut self.pending.cells);
        TextRow::new(self.pending.line, cells, RowStyle::Nested)
    }
}
