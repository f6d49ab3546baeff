//! The result of "Test my checker", with one finding at a time.

use crate::app::{Action, App, StudentFile};
use crate::student::{ExamReport, Example, Finding};
use crate::view::blocks::{caption, prose};
use crate::view::layout::{Block, column, row, space};
use crate::view::text::paragraph;
use crate::view::theme::{BUTTON_GAP, NOTE, SMALL_BUTTON_HEIGHT, STRONG, Style, TextColour};
use crate::view::widgets::control;

/// The words are measured before their card has a width, so they allow for the narrowest card.
const ASSUMED_WIDTH: f32 = 450.0;
const MAX_LINES: usize = 5;
const RESULT: Style = STRONG.sized(17.0);

pub(super) fn test_result(app: &App, file: &StudentFile, report: &ExamReport) -> Block<'static> {
    let Some(finding) = report.findings.get(file.finding_index()) else {
        let passed = (report.in_words(), RESULT.coloured(TextColour::Success));
        return sentences(passed, &report.notes);
    };
    let shows_its_board = file.counterexample().as_ref() == Some(app.scene().play.board());
    let mut notes = Vec::new();
    if let Some(example) = &finding.example {
        notes.push(describe_example(example, shows_its_board));
    }
    if file.finding_index() == 0 {
        notes.extend_from_slice(&report.notes);
    }
    let words = sentences((describe_finding(finding, file.finding_index()), RESULT), &notes);
    let offers_board = finding.example.is_some() && !shows_its_board;
    let has_heading = offers_board || report.findings.len() > 1;
    column(BUTTON_GAP / 2.0, [has_heading.then(|| heading(file, offers_board)), Some(words)])
}

/// The buttons come before the words, so that they stay in place however long a finding is.
fn heading(file: &StudentFile, offers_board: bool) -> Block<'static> {
    let count = file.findings().len();
    let mut parts = vec![
        caption(format!("Finding {} of {count}", file.finding_index() + 1)),
        space().with_width_share(1.0),
    ];
    if offers_board {
        parts.push(control("Show the board", Action::ShowCounterexample).button());
    }
    if count > 1 {
        parts.push(control("Next finding", Action::NextFinding).button());
    }
    row(BUTTON_GAP, parts).with_height(SMALL_BUTTON_HEIGHT)
}

fn describe_finding(finding: &Finding, index: usize) -> String {
    let opening = if index == 0 { "Test failed: it" } else { "Besides that, it" };
    format!("{opening} {}.", finding.text())
}

fn describe_example(example: &Example, is_on_screen: bool) -> String {
    let case = &example.case;
    let board = if is_on_screen { "This board" } else { "The test’s board" };
    format!("{board} should give {}. {}", case.right_answer(), example.gave_in_words())
}

fn sentences(main: (String, Style), notes: &[String]) -> Block<'static> {
    let mut lines = 0;
    let mut paragraphs = Vec::new();
    for (text, style) in [main].into_iter().chain(notes.iter().map(|note| (note.clone(), NOTE))) {
        lines += (style.width(&text) / ASSUMED_WIDTH).ceil() as usize;
        paragraphs.push(paragraph(text, style));
    }
    prose(paragraphs, lines.min(MAX_LINES))
}
