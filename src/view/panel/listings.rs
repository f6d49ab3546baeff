//! Turns what a call of the student's function did into the lines of a listing.

use crate::student::{Call, CodeLocation};
use crate::text::{counted, grouped};
use crate::view::listing::ListingLine;
use crate::view::text::non_breaking;
use crate::view::theme::{CODE, Style, TextColour};

/// A value of at most this many bytes can share a line with others.
const MAX_SHORT_VALUE: usize = 7;

/// Lists where the call ended, and what it printed.
pub(super) fn call_summary(call: &Call) -> Vec<ListingLine> {
    let mut lines = Vec::new();
    if let Some(place) = &call.returned_at {
        lines.push(source_line(place).marked(true));
    }
    lines.extend(traceback(&call.chain));
    if !call.printed.is_empty() {
        lines.push(ListingLine::remark("In this call it printed:"));
        lines.extend(output(&call.printed, call));
    } else if call.returned_at.is_some() {
        lines.push(ListingLine::remark("It printed nothing. What it prints will show here."));
    }
    lines
}

fn source_line(place: &CodeLocation) -> ListingLine {
    ListingLine::code(&format!("{}: {}", place.label, place.source))
}

/// Lists the open calls. The innermost comes first, since that is where the trouble is.
pub(super) fn traceback(calls: &[CodeLocation]) -> Vec<ListingLine> {
    let mut lines = Vec::new();
    for (depth, call) in calls.iter().rev().enumerate() {
        let is_innermost = depth == 0;
        let is_top_level = call.function.is_empty();
        if !is_innermost {
            let caller = if is_top_level { "the file’s top level" } else { &call.function };
            lines.push(ListingLine::remark(&format!("That was called from {caller}:")));
        } else if !is_top_level {
            lines.push(ListingLine::remark(&format!("In {}:", call.function)));
        }
        lines.push(source_line(call).marked(is_innermost));
        let pairs = call.variables.iter().map(|(name, value)| [name.as_str(), value]);
        lines.extend(variables(pairs, CODE.coloured(TextColour::Accent)));
        if call.calls_left_out > 0 {
            let calls = counted(call.calls_left_out, "more call");
            lines.push(ListingLine::remark(&format!("Between these two lie {calls}.")));
        }
    }
    lines
}

/// Lists pairs of a name and a value. Numbers and truth values share the first line, so that they
/// are always in view.
pub(super) fn variables<'a>(
    pairs: impl Iterator<Item = [&'a str; 2]>,
    style: Style,
) -> Vec<ListingLine> {
    let mut short = Vec::new();
    let mut texts = Vec::new();
    for [name, value] in pairs {
        let text = non_breaking(&format!("{name} = ")) + value;
        let is_collection = value.starts_with(['[', '(', '{']);
        if is_collection || value.len() > MAX_SHORT_VALUE {
            texts.push(text);
        } else {
            short.push(text);
        }
    }
    if !short.is_empty() {
        texts.insert(0, short.join("   "));
    }
    texts.iter().map(|text| ListingLine { style, ..ListingLine::code(text) }).collect()
}

/// Lists `printed`, which is as much as `call` has printed so far.
pub(super) fn output(printed: &str, call: &Call) -> Vec<ListingLine> {
    let mut lines: Vec<ListingLine> = printed.lines().map(ListingLine::code).collect();
    if call.printed_more && printed == call.printed {
        let kept = grouped(printed.chars().count());
        lines.push(ListingLine::remark(&format!("Only the first {kept} characters are kept.")));
    }
    lines
}
