//! A student's own code and pictures, as the pages show them.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::picture_words;
use crate::files::name_of;
use crate::grade::examine::SubmittedPicture;
use crate::student::{Judge, Submission};
use crate::text::{counted, decode, printable};

const MAX_LINES_SHOWN: usize = 1500;
const MAX_LINE_LENGTH: usize = 400;

/// This waits on disk until the pages are written, so that memory does not grow with the class.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Work {
    /// The file that was run, and those that it imports.
    pub listings: Vec<Listing>,
    pub pictures: Vec<ShownPicture>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Listing {
    pub name: String,
    pub lines: Vec<String>,
    pub lines_not_shown: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ShownPicture {
    name: String,
    url: String,
    shows_in_a_browser: bool,
    /// What the picture shows, if it says so itself.
    pub description: Option<String>,
}

impl Listing {
    pub fn of_each(code: Option<&Submission>) -> Vec<Self> {
        let files = code.map(Submission::files_in_use).unwrap_or_default();
        files.iter().map(|(path, source)| Self::of(&name_of(path), source)).collect()
    }

    fn of(name: &str, source: &[u8]) -> Self {
        let text = decode(source).replace("\r\n", "\n").replace('\t', "    ");
        let mut all = text.trim_start_matches('\u{feff}').trim_end().split(['\n', '\r']);
        let shown = all.by_ref().take(MAX_LINES_SHOWN);
        let lines = shown.map(|line| printable(line, MAX_LINE_LENGTH)).collect();
        Self { name: name.into(), lines, lines_not_shown: all.count() }
    }
}

impl ShownPicture {
    pub fn of(picture: &SubmittedPicture, url: String, code: Option<&Submission>) -> Self {
        let describe = |note| picture_words::describe(note, code.map(Judge::of).as_ref());
        Self {
            name: printable(&picture.name, 200),
            url,
            shows_in_a_browser: picture.format.shows_in_a_browser(),
            description: picture.note.as_ref().and_then(describe),
        }
    }
}

pub(super) fn code_and_pictures(work: &Work) -> Markup {
    html! {
        div.work {
            div { (listings(work)) }
            div.pictures {
                @for each in &work.pictures { (picture(each, &Markup::default())) }
            }
        }
    }
}

pub(super) fn listings(work: &Work) -> Markup {
    html! { @for each in &work.listings { (listing(each)) } }
}

/// Shows a picture, whose caption begins with `owner`. `script.js` enlarges it when it is clicked.
pub(super) fn picture(picture: &ShownPicture, owner: &Markup) -> Markup {
    let ShownPicture { name, url, shows_in_a_browser, description } = picture;
    html! {
        figure {
            @if *shows_in_a_browser {
                button.enlarge type="button" { img src=(url) alt=(name) loading="lazy"; }
                figcaption {
                    (owner) (name)
                    @if let Some(description) = description { br; (description) }
                }
            } @else {
                figcaption {
                    (owner) a href=(url) { (name) } " is in a format that few browsers show."
                }
            }
        }
    }
}

fn listing(Listing { name, lines, lines_not_shown }: &Listing) -> Markup {
    html! {
        figure {
            figcaption { (name) }
            pre tabindex="0" role="group" aria-label={ "The code of " (name) } {
                @for line in lines {
                    span { (line_of_code(line)) } "\n"
                }
            }
            @if *lines_not_shown > 0 {
                p { "The file has " (counted(lines_not_shown, "more line")) "." }
            }
        }
    }
}

/// Marks the line that defines `check_board`, to which `script.js` scrolls.
fn line_of_code(line: &str) -> Markup {
    html! {
        @if line.starts_with("def check_board") { mark { (line) } } @else { (line) }
    }
}
