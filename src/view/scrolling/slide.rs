//! Present and lessons in the scrolling layout. Their controls are always in view here.

use super::arrangement::{Arrangement, Parts};
use crate::app::{App, BrowserWindow, LessonSession};
use crate::view::blocks::{aligned_label, button_row, card, label, prose};
use crate::view::board_as_code;
use crate::view::canvas::Canvas;
use crate::view::layout::{Block, Meaning, row};
use crate::view::message::MessagePlace;
use crate::view::panel::panes::pane;
use crate::view::panel::{debugger, own_search};
use crate::view::picture::Align;
use crate::view::slide::content::{SlideContent, SlidePanes};
use crate::view::slide::toolbar::{scene_controls, stop_controls, window_controls};
use crate::view::text::paragraph;
use crate::view::theme::{GAP, HEADLINE, LARGE, NOTE, TextColour};

/// Draws the slide, and returns its place for a message.
pub(in crate::view) fn draw(canvas: &mut Canvas, app: &App, window: BrowserWindow) -> MessagePlace {
    let arrangement = Arrangement::of(window);
    let content = SlideContent::of(app);
    let mut cards = Vec::new();
    let mut extras = Vec::new();
    let window_buttons = button_row(window_controls(app));
    let bar = if let Some(lesson) = &app.lesson {
        cards.push(lesson_caption(lesson));
        extras.push(window_buttons);
        lesson_bar(lesson)
    } else {
        window_buttons
    };

    cards.push(button_row(scene_controls(app, content.transport.as_ref())));
    cards.push(card([content.status.block(3, arrangement.status_card(app))]));
    if let Some(transport) = content.transport {
        cards.push(label(transport.counter, NOTE));
    }
    match content.panes {
        SlidePanes::None => {}
        SlidePanes::ListOfLists => cards.push(card([board_as_code::list_of_lists(app.scene())])),
        SlidePanes::Debugger(debugger) => cards.push(debugger::code_and_variables(app, debugger)),
        SlidePanes::OwnSearch(search) => {
            cards.push(own_search::status_card(app, search));
            cards.extend([own_search::code_card(app, search), own_search::lower_card(app, search)]);
        }
        SlidePanes::One(watch, kind) => cards.push(card([pane(app, watch, kind)])),
        SlidePanes::Two(watch, kinds) => {
            cards.extend(kinds.map(|kind| card([pane(app, watch, kind)])));
        }
    }
    arrangement.draw(canvas, app, Parts { bar, cards, extras })
}

fn lesson_bar(lesson: &LessonSession) -> Block<'static> {
    let [previous, next] =
        stop_controls(lesson).map(|control| control.button().with_width_share(1.0));
    let place = format!("{} / {}", lesson.stop_number(), lesson.stop_count());
    let place = aligned_label(place, NOTE, Align::Centre).with_width(80.0);
    row(GAP, [previous, place.with_meaning(Meaning::Text(lesson.place_in_words())), next])
}

fn lesson_caption(lesson: &LessonSession) -> Block<'static> {
    let stop = lesson.stop();
    let paragraphs = vec![
        paragraph(&stop.caption, HEADLINE),
        paragraph(&stop.note, LARGE.coloured(TextColour::Muted)),
    ];
    prose(paragraphs, 0).padded(4.0, 0.0)
}
