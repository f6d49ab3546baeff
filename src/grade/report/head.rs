//! The start of every page.

use maud::{Markup, PreEscaped, html};

use crate::grade::report_files::PAGE_START;

/// This policy lets nothing be fetched from a network, whatever a student's text may hold.
const CONTENT_POLICY: &str = "default-src 'none'; img-src 'self' data: file:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub(super) const SCRIPT: &str = include_str!("script.js");

pub(super) fn head(title: &str) -> Markup {
    html! {
        (PreEscaped(PAGE_START))
        meta http-equiv="Content-Security-Policy" content=(CONTENT_POLICY);
        meta name="viewport" content="width=device-width, initial-scale=1";
        title { (title) }
        style { (PreEscaped(include_str!("style.css"))) }
    }
}
