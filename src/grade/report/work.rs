//! Shows a student's own code and pictures on the class's page.

use std::path::Path;

use maud::{Markup, html};

use crate::grade::examine::SubmittedPicture;
use crate::student::Submission;
use crate::text::{counted, decode, printable};

const MAX_LINES_SHOWN: usize = 1500;

/// Shows the file that was run and those that it imports, beside the figures made by [`picture`].
pub(super) fn code_and_pictures(code: Option<&Submission>, figures: &[Markup]) -> Markup {
    let files = code.map(Submission::files_in_use).unwrap_or_default();
    html! {
        div.work {
            div {
                @for (path, source) in &files { (listing(path, source)) }
            }
            div.pictures {
                @for figure in figures { (figure) }
            }
        }
    }
}

pub(super) fn picture(picture: &SubmittedPicture, url: &str) -> Markup {
    let name = printable(&picture.name, 200);
    html! {
        figure {
            @if picture.format.shows_in_a_browser() {
                img src=(url) alt=(name) loading="lazy" tabindex="0";
                figcaption { (name) }
            } @else {
                figcaption { a href=(url) { (name) } " is in a format that few browsers show." }
            }
        }
    }
}

fn listing(path: &Path, source: &[u8]) -> Markup {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let text = decode(source).replace("\r\n", "\n").replace('\t', "    ");
    let lines: Vec<&str> =
        text.trim_start_matches('\u{feff}').trim_end().split(['\n', '\r']).collect();
    let lines_not_shown = lines.len().saturating_sub(MAX_LINES_SHOWN);
    html! {
        figure {
            figcaption { (printable(&name, 200)) }
            pre tabindex="0" {
                @for line in lines.iter().take(MAX_LINES_SHOWN) {
                    span { (line_of_code(line)) } "\n"
                }
            }
            @if lines_not_shown > 0 {
                p { "The file has " (counted(lines_not_shown, "more line")) "." }
            }
        }
    }
}

/// Marks the line that defines `check_board`, to which `script.js` scrolls.
fn line_of_code(line: &str) -> Markup {
    let line = printable(line, 400);
    html! {
        @if line.starts_with("def check_board") { mark { (line) } } @else { (line) }
    }
}
