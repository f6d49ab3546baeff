//! The card that says how things stand, and what it says in Play.

use super::answer::Answer;
use crate::app::{App, Chrome, StudentFile, Suggestion};
use crate::rules::words;
use crate::rules::{Findings, Mark, Puzzle};
use crate::text::{counted, grouped};
use crate::view::blocks::{caption, label, prose, screen_reader_text};
use crate::view::board::the_end;
use crate::view::layout::{Block, column};
use crate::view::text::{Paragraph, non_breaking, paragraph};
use crate::view::theme::*;

pub(in crate::view) struct Status {
    pub caption: String,
    pub headline: String,
    pub colour: TextColour,
    pub details: Vec<Paragraph>,
}

/// What the status card holds beside its words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::view) enum StatusCard {
    Plain,
    /// The board has no room for "The End", so the card shows it.
    WithTheEnd,
}

impl Status {
    /// With room for so many `lines` of details at least.
    pub fn block(mut self, lines: usize, card: StatusCard) -> Block<'static> {
        let title = caption(self.caption.to_uppercase()).with_height(LINE_HEIGHT);
        let headline =
            label(self.headline.clone(), HEADLINE.coloured(self.colour)).with_height(36.0);
        let usual = column(0.0, [title, headline, prose(self.details.clone(), lines)]);
        let size = [0.0, usual.height()];
        let sentence = self.sentence();
        let block = Block::new(size, move |canvas, mut rect| {
            canvas.picture.status = sentence;
            if card == StatusCard::Plain {
                return usual.draw(canvas, rect);
            }
            the_end::draw_banner(canvas, rect.cut_top(64.0).inset(0.0, 3.0), canvas.theme);
            self.details.insert(0, paragraph(self.headline, STRONG.coloured(self.colour)));
            canvas.paragraphs(rect, &self.details);
        });
        block.growing()
    }

    /// Where every line of height is needed.
    pub fn without_caption(self) -> Block<'static> {
        let screen_reader_text = screen_reader_text(self.sentence());
        let headline = label(self.headline, HEADLINE.coloured(self.colour)).with_height(33.0);
        column(0.0, [screen_reader_text, headline, prose(self.details, 0).with_height(45.0)])
    }

    /// For a screen reader.
    pub fn sentence(&self) -> String {
        let details = self.details.iter().map(|detail| detail.text.as_str()).collect::<Vec<_>>();
        format!("{}. {}. {}", self.caption, self.headline, details.join(" "))
    }

    pub fn of_play(app: &App) -> Self {
        let play = app.scene().play.position();
        let (problem, n, verdict) = (play.problem, play.board.n(), &*play.verdict);
        let (placed, noun) = (verdict.pieces.len(), problem.puzzle.noun());
        let caption = match verdict.target.pieces() {
            Some(target) if problem.puzzle.is_cover() => {
                format!(
                    "{} · the {} is {}",
                    counted(placed, noun),
                    problem.goal.name(),
                    grouped(target)
                )
            }
            Some(target) => format!("{} of {}", grouped(placed), counted(target, noun)),
            None => counted(placed, noun),
        };
        let colour = match verdict.valid {
            _ if verdict.solved || words::classic_reached(problem, n, verdict).is_some() => {
                TextColour::Success
            }
            false if !problem.puzzle.is_cover() => TextColour::Conflict,
            _ => TextColour::Normal,
        };
        let mut details = findings(&verdict.findings, noun);
        let hint =
            app.scene().play.hints.suggestion.as_ref().map(|suggestion| hint(suggestion, noun));
        let student_file = app.student_file().filter(|_| app.screen().is_assignment());
        if app.scene().play.hints.offers_fresh_start() {
            // The offer takes the room of the rest.
            let refusal = paragraph(
                format!("No solution keeps these {noun}s."),
                STRONG.coloured(TextColour::Accent),
            );
            let headline = words::headline(problem, n, verdict);
            return Self { caption, headline, colour, details: vec![refusal] };
        }
        if student_file.is_some() && (hint.is_some() || app.scene().play.hints.progress().is_some())
        {
            // The file's card leaves no room for both.
            details.truncate(1);
        } else if let Some(student_file) = student_file {
            let headline = words::headline(problem, n, verdict);
            return Self { caption, headline, colour, details }.with_answer(app, student_file);
        } else if app.screen().is_assignment() && placed == 0 && hint.is_none() {
            let goal = "No two may share a row, a column or a diagonal.";
            details.push(paragraph(goal, LARGE));
        }
        // A hint knows more than the table of targets does.
        let standing = words::standing(problem, n, verdict)
            .filter(|_| hint.is_none() || colour == TextColour::Success);
        details.extend(standing.map(|text| paragraph(text, LARGE)));
        match hint {
            Some(hint) => {
                details.push(paragraph(hint, STRONG.sized(LARGE.size).coloured(TextColour::Accent)))
            }
            None if app.scene().play.hints.progress().is_some() => {}
            None => details.extend(tip(app).map(|tip| paragraph(tip, NOTE.sized(19.0)))),
        }
        let headline = match placed {
            0 if app.screen().is_assignment() => format!("Place {} safely", counted(n, noun)),
            _ => words::headline(problem, n, verdict),
        };
        Self { caption, headline, colour, details }.with_challenge(app)
    }

    fn with_challenge(self, app: &App) -> Self {
        match app.scene().play.is_challenge_met() {
            Some(true) => {
                Self { headline: "Challenge met".into(), colour: TextColour::Success, ..self }
            }
            Some(false) => Self { caption: format!("Challenge · {}", self.caption), ..self },
            None => self,
        }
    }

    /// The rules keep the headline for as long as the student's function agrees with them.
    fn with_answer(mut self, app: &App, student_file: &StudentFile) -> Self {
        let verdict = app.scene().play.verdict();
        self.details.iter_mut().for_each(|detail| detail.style.size = BODY.size);
        if let Some(cause) = &student_file.read_error {
            let advice = format!(
                "Nothing checks the board, because {cause}. Put it back, or open it again."
            );
            let headline = "Your file cannot be read".into();
            return Self {
                headline,
                colour: TextColour::Warning,
                details: vec![paragraph(advice, BODY)],
                ..self
            };
        }
        let Some(call) = app.workspace.call() else {
            self.details.push(paragraph("Waiting for its answer.", NOTE));
            return self;
        };
        let answer = Answer::of(call, verdict.valid);
        if answer.is_right {
            let agreement = answer.headline.replacen("It", "Your function", 1) + ".";
            self.details.push(paragraph(agreement, BODY));
            let is_alone = self.details.len() == 1;
            self.details.extend(tip(app).filter(|_| is_alone).map(|tip| paragraph(tip, NOTE)));
            return self;
        }
        // The condition that the function has missed would be its corrected line.
        self.details.truncate(usize::from(call.reply.truth().is_some()));
        self.details.iter_mut().for_each(|detail| detail.text = detail.text.replace(':', "."));
        self.details.push(paragraph(answer.detail, BODY));
        let caption = format!("Your function · {}", self.caption);
        Self { caption, headline: answer.headline, colour: TextColour::Warning, ..self }
    }
}

fn findings(findings: &Findings, noun: &str) -> Vec<Paragraph> {
    match findings {
        Findings::Queens { attacks, .. } => attacks.first().map_or(Vec::new(), |attack| {
            let (first, second, line) = (attack.first, attack.second, attack.line);
            vec![
                paragraph(format!("{first:#} and {second:#} share a {}:", line.name()), LARGE),
                paragraph(
                    format!("{},   {}", line.condition(), non_breaking(&attack.arithmetic("=="))),
                    STRONG.sized(LARGE.size),
                ),
            ]
        }),
        Findings::Diagonals { touches, .. } => touches.first().map_or(Vec::new(), |touch| {
            vec![paragraph(
                format!(
                    "Those in {:#} and {:#} share the ringed point.",
                    touch.first, touch.second
                ),
                LARGE,
            )]
        }),
        Findings::Cover(cover) => {
            let sentence = match (cover.uncovered.len(), cover.removable.len()) {
                (0, 0) => return Vec::new(),
                (0, 1) => format!("The hollow {noun} could be removed."),
                (0, spare) => {
                    format!("Any one of the {} hollow {noun}s could be removed.", grouped(spare))
                }
                (1, _) => format!("No {noun} attacks the marked square."),
                _ => format!("No {noun} attacks the marked squares."),
            };
            vec![paragraph(sentence, LARGE)]
        }
    }
}

fn hint(suggestion: &Suggestion, noun: &str) -> String {
    match suggestion {
        &Suggestion::Place { square, mark, is_proved } => {
            let piece = if Mark::DIAGONALS.contains(&mark) {
                mark.symbol().into()
            } else {
                format!("a {noun}")
            };
            let certainty = if is_proved {
                "Proved: this can be finished."
            } else {
                "Best found so far, not proved."
            };
            format!("{certainty} Put {piece} on {square:#}, or press Hint again.")
        }
        Suggestion::TakeBack(pieces) => {
            let remedy = match &pieces[..] {
                [] => "Take some back.".into(),
                [only] => format!("Take back {only:#}."),
                [first, rest @ ..] => {
                    format!("Take back {first:#} and {} more.", grouped(rest.len()))
                }
            };
            format!("Proved: no solution keeps these {noun}s. {remedy}")
        }
        Suggestion::Complete { is_proved: true } => {
            "Proved. Solve looks for another solution.".into()
        }
        Suggestion::Complete { is_proved: false } => "Best found so far, not proved.".into(),
        Suggestion::NoOther { keeps_pieces: true } => {
            format!("Proved: no other solution keeps your {noun}s.")
        }
        Suggestion::NoOther { keeps_pieces: false } => "Proved: there is no other solution.".into(),
        Suggestion::Unsolvable => "Proved: this size has no solution.".into(),
        Suggestion::Undecided => "Nothing found in time, and nothing proved.".into(),
    }
}

fn tip(app: &App) -> Option<&'static str> {
    let scene = app.scene();
    if app.chrome() == Chrome::Slide {
        return None;
    }
    if app.is_the_end() && !scene.play.verdict().pieces.is_empty() {
        return Some("Click a queen to take it back, or Undo.");
    }
    if scene.play.verdict().solved {
        return None;
    }
    if scene.camera.can_zoom() {
        return Some("The wheel zooms the board, and dragging pans it.");
    }
    match scene.puzzle() {
        Puzzle::Queens => Some("A click puts a queen on a square or takes it off."),
        Puzzle::Diagonals => Some(
            r"A click cycles a cell through \ and / and empty. A right click goes the other way.",
        ),
        Puzzle::Knights | Puzzle::QueenCover => (scene.play.verdict().pieces.is_empty())
            .then_some("Click to place pieces, or Fill the board and take them off."),
    }
}
