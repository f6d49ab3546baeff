//! Arranges a slide: the board and what is beside it, the words under them, and the footer.

use super::content::{SlideContent, SlidePanes};
use super::{side, words};
use crate::app::App;
use crate::view::blocks::{aligned_label, label};
use crate::view::board_area::BoardArea;
use crate::view::geometry::Rect;
use crate::view::layout::{Block, Meaning, column, row, space};
use crate::view::message::LONG_MESSAGE_HEIGHT;
use crate::view::picture::Align;
use crate::view::theme::{GAP, MARGIN, NOTE, Style};

/// The margin to the left and to the right of the slide, and the gap beside the board.
const EDGE: f32 = 22.0;
const FOOTER_TEXT: Style = NOTE.sized(19.0);

pub(super) fn slide<'a>(app: &'a App, content: &SlideContent<'a>, room: Rect) -> Block<'a> {
    let width = room.w - 2.0 * EDGE;
    // The words under the board are the lesson's caption. Without a lesson, the status goes there
    // if panes need the room beside the board.
    let mut status_beside = Some(&content.status);
    let under_board = if let Some(lesson) = &app.lesson {
        words::lesson_caption(lesson, width)
    } else if content.has_panes() {
        status_beside = None;
        words::status_under_board(&content.status)
    } else {
        space()
    };
    let side = side::beside_board(app, &content.panes, status_beside);

    let footer = footer(app, content);
    let height = room.h - MARGIN - GAP - under_board.height() - footer.height();
    let board = BoardArea::on_slide(app).block();
    let upper = if height > 1.1 * width {
        column(MARGIN, [board, side.with_height(0.42 * height)])
    } else {
        let board_width = height.min(width - EDGE - min_side_width(&content.panes));
        row(EDGE, [board.with_width(board_width).fixed(), side.with_width_share(1.0)])
    };

    let rows = [
        space().with_height(MARGIN),
        upper.with_height(0.0).growing(),
        space().with_height(GAP),
        under_board,
        footer,
    ];
    column(0.0, rows).padded(EDGE, 0.0)
}

fn min_side_width(panes: &SlidePanes) -> f32 {
    match panes {
        SlidePanes::None => 340.0,
        SlidePanes::ListOfLists
        | SlidePanes::Debugger(_)
        | SlidePanes::OwnSearch(_)
        | SlidePanes::One(..) => 462.0,
        SlidePanes::Two(..) => 510.0,
    }
}

/// The footer is as high as a long message, which can then take its place and cover nothing else.
fn footer(app: &App, content: &SlideContent) -> Block<'static> {
    let mut counts = Vec::new();
    if let Some(transport) = &content.transport {
        counts.push(transport.counter.as_str());
    }
    // A status that stands alone beside the board shows its own caption.
    if content.has_panes() && !content.status.caption.is_empty() {
        counts.push(&content.status.caption);
    }
    let mut parts = vec![label(counts.join(" · "), FOOTER_TEXT).with_width_share(1.0)];
    if let Some(lesson) = &app.lesson {
        let place = format!("{} / {}", lesson.stop_number(), lesson.stop_count());
        parts.push(
            aligned_label(place, FOOTER_TEXT, Align::Right)
                .with_meaning(Meaning::Text(lesson.place_in_words())),
        );
    }
    let line = row(GAP, parts).padded(0.0, 4.0);
    column(0.0, [space().growing(), line]).with_height(LONG_MESSAGE_HEIGHT)
}
