//! The result of "Test my checker", with one finding at a time.

use crate::app::{Action, App, StudentFile};
use crate::student::{ExamReport, Example, Finding};
use crate::view::blocks::{caption, prose};
use crate::view::layout::{Block, column, row, space};
use crate::view::text::{Paragraph, paragraph};
use crate::view::theme::{BUTTON_GAP, NOTE, SMALL_BUTTON_HEIGHT, STRONG, Style, TextColour};
use crate::view::widgets::control;

/// The words are measured before their card has a width, so they allow for the narrowest card.
const ASSUMED_WIDTH: f32 = 450.0;
const MAX_LINES: usize = 5;
const RESULT: Style = STRONG.sized(17.0);

pub(super) fn test_result(app: &App, file: &StudentFile, report: &ExamReport) -> Block<'static> {
    let paragraphs = paragraphs(app, file, report);
    let lines_of = |Paragraph { text, style }: &Paragraph| style.width(text) / ASSUMED_WIDTH;
    let lines: usize = paragraphs.iter().map(|paragraph| lines_of(paragraph).ceil() as usize).sum();
    let words = prose(paragraphs, lines.min(MAX_LINES));
    let Some(finding) = report.findings.get(file.finding_index()) else { return words.fixed() };
    let offers_board = finding.example.is_some() && !shows_its_board(app, file);
    let has_heading = offers_board || report.findings.len() > 1;
    column(BUTTON_GAP / 2.0, [has_heading.then(|| heading(file, offers_board)), Some(words)])
}

/// Returns the result, or the finding that is shown, and then the notes on it.
pub(in crate::view) fn paragraphs(
    app: &App,
    file: &StudentFile,
    report: &ExamReport,
) -> Vec<Paragraph> {
    let index = file.finding_index();
    let mut paragraphs = Vec::new();
    if let Some(finding) = report.findings.get(index) {
        paragraphs.push(paragraph(describe_finding(finding, index), RESULT));
        if let Some(example) = &finding.example {
            paragraphs.push(paragraph(describe_example(example, shows_its_board(app, file)), NOTE));
        }
    } else {
        paragraphs.push(paragraph(report.in_words(), RESULT.coloured(TextColour::Success)));
    }
    if index == 0 {
        paragraphs.extend(report.notes.iter().map(|note| paragraph(note, NOTE)));
    }
    paragraphs
}

fn shows_its_board(app: &App, file: &StudentFile) -> bool {
    file.counterexample().as_ref() == Some(app.scene().play.board())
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
