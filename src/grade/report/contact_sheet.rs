//! The page of all the pictures that do not say what they show, for a person to look over.

use std::io::{self, Write};

use maud::html;

use super::head::{SCRIPT, head};
use super::work::{self, Work};
use crate::grade::mark::ClassResults;
use crate::grade::report_files::CLASS_PAGE;

/// Writes the page one student at a time, and returns the number of pictures on it.
pub(super) fn write(
    out: &mut impl Write,
    results: &ClassResults,
    read_work: impl Fn(usize) -> io::Result<Work>,
) -> io::Result<usize> {
    let top = html! {
        h1 { "Contact sheet" }
        p {
            "These pictures do not say what they show. Click one to enlarge it. Pictures change no"
            " mark. " a href=(CLASS_PAGE) { "Back to the report" }
        }
    };
    write!(out, "{}<main>", head("Contact sheet").into_string())?;
    write!(out, "{}<div class=\"contact-sheet\">", top.into_string())?;
    let mut count = 0;
    for (index, row) in results.rows.iter().enumerate() {
        let owner = html! { a href={ (CLASS_PAGE) "#s" (index) } { bdi { (row.name) } } ": " };
        for picture in read_work(index)?.pictures.iter().filter(|each| each.description.is_none()) {
            write!(out, "{}", work::picture(picture, &owner).into_string())?;
            count += 1;
        }
    }
    write!(out, "</div></main><script>{SCRIPT}</script>")?;
    Ok(count)
}
