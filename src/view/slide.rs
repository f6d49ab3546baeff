//! Present and lessons: the board, a pane or two, and a sentence that the back row can read.

use super::blocks::{aligned_label, label, prose, screen_reader_text};
use super::canvas::Canvas;
use super::layout::{Block, column, row, space};
use super::panel::status::Status;
use super::panel::{debugger, narration, panes};
use super::text::{Paragraph, paragraph};
use super::theme::*;
use super::transport::Transport;
use super::widgets::{Control, control};
use super::{Align, Point, page, tree};
use crate::app::{Action, App, LessonAction, LessonSession, PaneKind, PlayAction, Screen, Switch};

const EDGE: f32 = 22.0;
const SENTENCE: Style = STRONG.sized(34.0);
const DETAIL: Style = BODY.sized(26.0);
const SENTENCE_HEIGHT: f32 = 122.0;
/// The least width beside the board: for a status alone, for one pane, and for two.
const SIDE: [f32; 3] = [340.0, 462.0, 510.0];

pub(super) fn draw(canvas: &mut Canvas, app: &App) {
    let mut bounds = canvas.picture.bounds();
    slide(app, [bounds.w, bounds.h]).draw(canvas, bounds);
    if app.is_presenting && canvas.interaction.shows_slide_controls {
        let controls = controls(app);
        let strip = bounds.cut_top(controls.height());
        canvas.picture.buttons.retain(|button| !button.rect.overlaps(strip));
        controls.draw(canvas, strip);
    }
}

/// For a picture of `w` by `h` units.
fn slide(app: &App, [w, h]: Point) -> Block<'_> {
    let bar = (!app.is_presenting).then(|| controls(app));
    let (status, panes) = (status(app), slide_panes(app));
    let has_pane = !panes.is_empty() || app.screen().debugger().is_some();
    // The sentence under the board is the lesson's caption, or else that of the step.
    let (beside, below) = match app.lesson.as_ref().map(caption_of) {
        Some(caption) => (Some(&status), Some(caption)),
        None if has_pane => (None, Some(in_large(&status, SENTENCE, DETAIL))),
        None => (Some(&status), None),
    };
    let words =
        below.iter().flatten().map(|paragraph| paragraph.text.clone()).filter(|_| beside.is_some());
    let screen_reader_text =
        screen_reader_text(Vec::from_iter(words.chain([status.sentence()])).join(" "));
    let below = below.map(|paragraphs| prose(paragraphs, 0).fixed().with_height(SENTENCE_HEIGHT));
    let foot = foot(app, &status, beside.is_none());
    let taken =
        [bar.as_ref(), below.as_ref(), Some(&foot)].into_iter().flatten().map(|it| it.height());
    let room = [w - 2.0 * EDGE, h - taken.sum::<f32>() - 2.0 * MARGIN - 4.0];
    let side = match app.screen().debugger() {
        Some(debugger) => debugger::on_stage(app, debugger),
        None => side(app, beside, &panes),
    };
    let stage = if room[1] > 1.1 * room[0] {
        column(MARGIN, [page::board(app), side.with_height(0.42 * room[1])])
    } else {
        let board = room[1].min(room[0] - EDGE - SIDE[panes.len().max(has_pane.into())]);
        row(EDGE, [page::board(app).with_width(board).fixed(), side.with_width_share(1.0)])
    };
    let parts = [
        Some(space().with_height(MARGIN - 4.0)),
        Some(stage.with_height(0.0).growing()),
        Some(space().with_height(MARGIN)),
        below,
        Some(foot),
    ];
    let body = column(0.0, parts).padded(EDGE, 4.0);
    column(0.0, [Some(screen_reader_text), bar, Some(body.growing())])
}

fn status(app: &App) -> Status {
    match (app.screen().watch(), app.screen().debugger()) {
        (Some(watch), _) => narration::of(watch.stepper(), watch.position()),
        (None, Some(debugger)) => debugger::status(app, debugger),
        (None, None) => Status::of_play(app),
    }
}

fn caption_of(lesson: &LessonSession) -> Vec<Paragraph> {
    vec![
        paragraph(lesson.stop().caption.clone(), SENTENCE.sized(32.0)),
        paragraph(lesson.stop().note.clone(), DETAIL.coloured(TextColour::Muted)),
    ]
}

fn in_large(status: &Status, headline: Style, detail: Style) -> Vec<Paragraph> {
    let details = status
        .details
        .iter()
        .map(|Paragraph { text, style }| paragraph(text.clone(), style.sized(detail.size)));
    [paragraph(status.headline.clone(), headline.coloured(status.colour))]
        .into_iter()
        .chain(details)
        .collect()
}

fn side<'a>(app: &'a App, status: Option<&Status>, panes: &[PaneKind]) -> Block<'a> {
    let scene = app.scene();
    let words = status.map(|status| match panes.len() {
        0 => {
            let counter =
                label(status.caption.to_uppercase(), CAPTION.sized(21.0)).with_height(36.0);
            column(
                0.0,
                [
                    space().with_height(LINE_HEIGHT),
                    counter,
                    prose(in_large(status, SENTENCE, DETAIL), 0),
                ],
            )
            .with_width(440.0)
            .with_height(300.0)
            .zoomed_to_fit(1.45)
            .growing()
        }
        _ if app.screen().watch().is_none() => {
            prose(in_large(status, SENTENCE, DETAIL), 0).fixed().with_height(160.0)
        }
        1 if panes[0] != PaneKind::Costs => {
            prose(in_large(status, HEADLINE, LARGE), 0).fixed().with_height(94.0)
        }
        _ => label(status.headline.clone(), HEADLINE.coloured(status.colour)).with_height(36.0),
    });
    let pane = |&pane: &PaneKind| {
        let search = app.screen().watch().and_then(|watch| watch.stepper().as_search());
        let is_alone = panes.len() == 1;
        let block = match search {
            Some(search) if pane == PaneKind::Method && is_alone => {
                panes::method_above_calls(scene, search)
            }
            Some(search) if pane == PaneKind::Tree && is_alone => column(
                GAP,
                [panes::pane(scene, pane).growing(), tree::legend(search.plan.strategy)],
            ),
            _ => panes::pane(scene, pane),
        };
        let block = if pane == PaneKind::Method { block.padded(GAP, 0.0) } else { block };
        block.zoomed_to_fit(1.7).growing()
    };
    column(MARGIN, words.into_iter().chain(panes.iter().map(pane)))
}

fn foot(app: &App, status: &Status, shows_standing: bool) -> Block<'static> {
    let step = transport(app).map(|transport| transport.counter);
    let has_standing = shows_standing || !slide_panes(app).is_empty();
    let standing =
        Some(status.caption.clone()).filter(|caption| has_standing && !caption.is_empty());
    let left = Vec::from_iter(step.into_iter().chain(standing)).join(" · ");
    let place = app
        .lesson
        .as_ref()
        .map(|lesson| [lesson.stop_number(), lesson.stop_count()])
        .map(|[at, all]| format!("{at} / {all}"));
    let style = NOTE.sized(19.0);
    row(
        GAP,
        [
            Some(label(left, style).with_width_share(1.0)),
            place.map(|place| aligned_label(place, style, Align::Right)),
        ],
    )
}

/// Present shows them only while the mouse or Tab is looking for them.
fn controls(app: &App) -> Block<'static> {
    let offered = |name, action| control(name, action).enabled(app.check(action).is_ok());
    let lesson = |name, action| control(name, Action::Lesson(action));
    let stops = app.lesson.as_ref().map(|lesson| [lesson.stop_number(), lesson.stop_count()]).map(
        |[at, all]| {
            vec![
                lesson("Previous stop", LessonAction::Previous)
                    .labelled("Previous")
                    .enabled(at > 1),
                lesson("Next stop", LessonAction::Next)
                    .labelled("Next")
                    .enabled(at < all)
                    .selected(true),
            ]
        },
    );
    let moves = match transport(app) {
        Some(transport) => {
            let [back, run, step] = transport.controls();
            vec![back, run.selected(false), step, offered("Next pane", Action::NextPane)]
        }
        None => vec![
            control("Undo", Action::Play(PlayAction::Undo)).enabled(app.scene().play.can_undo()),
            control("Restart", Action::Restart),
            offered("Hint", Action::Play(PlayAction::Hint)),
            offered("Solve", Action::Play(PlayAction::Solve)),
        ],
    };
    let theme = control("Dark theme", Action::Toggle(Switch::DarkTheme));
    let mut window = vec![
        theme.labelled(if app.appearance.is_dark { "Light" } else { "Dark" }),
        control("Present", Action::Present).labelled(if app.is_presenting {
            "End Present"
        } else {
            "Present"
        }),
    ];
    window.extend(app.lesson.as_ref().map(|_| lesson("Leave lesson", LessonAction::Leave)));
    let group = |controls: Vec<Control>| {
        row(5.0, controls.into_iter().map(|it| it.button().with_min_width(68.0)))
    };
    let groups =
        [stops.map(group), Some(group(moves)), Some(space().growing()), Some(group(window))];
    super::bars::top_bar(row(MARGIN, groups))
}

fn transport(app: &App) -> Option<Transport> {
    app.screen()
        .debugger()
        .map(Transport::of_debugger)
        .or(app.screen().watch().map(Transport::of_watch))
}

/// The panes beside the board. Only a lesson can ask for none in Watch, or for two.
fn slide_panes(app: &App) -> Vec<PaneKind> {
    match app.screen() {
        Screen::Watch(watch) if app.lesson.is_some() => watch.panes.clone(),
        Screen::Watch(watch) => vec![watch.chosen_pane(PaneKind::all_for(app.scene().puzzle()))],
        screen if screen.is_assignment() && app.workspace.switches.list_of_lists => {
            vec![PaneKind::Array]
        }
        Screen::Play(_) | Screen::Debug(_) => Vec::new(),
    }
}
