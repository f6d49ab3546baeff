//! Cards that open over the window and take all its clicks.

mod export;
mod help;
mod lessons;
mod menus;
mod number;
mod replacing_code;
mod task;
mod text_box;
mod walk_options;
mod zip;

use super::blocks::{card, heading};
use super::canvas::Canvas;
use super::element::{Element, Role};
use super::geometry::Rect;
use super::layout::{Block, column, row};
use super::message::{LONG_MESSAGE_HEIGHT, MessagePlace};
use super::scrolling::SIDE_MARGIN;
use super::theme::{GAP, HEADLINE};
use super::widgets::control;
use super::window_layout::WindowLayout;
use crate::app::{Action, App, Dialog};

/// Draws the dialog, and returns the place that it leaves for a message.
pub(super) fn draw(canvas: &mut Canvas, dialog: Dialog, app: &App) -> MessagePlace {
    canvas.picture.buttons.clear();
    canvas.picture.sliders.clear();
    canvas.picture.scroll_areas.clear();
    canvas.picture.elements.clear();

    let title = title(dialog, app);
    let mut card = dialog_card(title, dialog, body(dialog, app));
    let (rect, message_place) = match canvas.layout {
        WindowLayout::Fitted => place_in_the_middle(&card, canvas.picture.bounds()),
        WindowLayout::Scrolling(window) => {
            let width = card.width().min(window.width - 2.0 * SIDE_MARGIN);
            card = card.reflowed(width);
            canvas.lengthen_to(card.height() + 2.0 * GAP);
            let at_the_top = Rect::new((window.width - width) / 2.0, GAP, width, card.height());
            (at_the_top, MessagePlace::Floating(window))
        }
    };
    canvas.fill(canvas.picture.bounds(), 0.0, canvas.theme.dialog_backdrop);
    canvas.inside(Element::named(title, Role::Dialog, rect), |canvas| card.draw(canvas, rect));
    message_place
}

fn place_in_the_middle(card: &Block, mut bounds: Rect) -> (Rect, MessagePlace) {
    let mut rect =
        Rect::around(bounds.centre(), card.width().min(bounds.w), card.height().min(bounds.h));
    // A tall dialog stands above the middle, whether or not a message is showing.
    let lowest_top = bounds.h - LONG_MESSAGE_HEIGHT - rect.h;
    rect.y = rect.y.min(lowest_top).max(0.0);

    let room_below = (bounds.h - rect.bottom()).max(LONG_MESSAGE_HEIGHT);
    (rect, MessagePlace::UnderDialog(bounds.cut_bottom(room_below)))
}

fn title(dialog: Dialog, app: &App) -> &'static str {
    match dialog {
        Dialog::Puzzles => "Puzzles",
        Dialog::More => "More",
        Dialog::Help if app.device.is_touch => "Help and settings",
        Dialog::Help => "Keys and settings",
        Dialog::Export => "Export",
        Dialog::Lessons => "Lessons",
        Dialog::Caption => "Add as a stop",
        Dialog::Zip => "Before you hand in",
        Dialog::Task => "The task",
        Dialog::UnsavedEdits => "Keep a copy first",
        Dialog::OtherTab => "Which code to keep",
        Dialog::WalkOptions => "The random walk",
        Dialog::Number { field, .. } => field.name(),
    }
}

fn body(dialog: Dialog, app: &App) -> Block<'static> {
    match dialog {
        Dialog::Puzzles => menus::puzzles(app.scene()),
        Dialog::More => menus::tools(),
        Dialog::Help => help::body(app),
        Dialog::Export => export::body(app),
        Dialog::Lessons => lessons::choice_body(app),
        Dialog::Caption => lessons::caption_body(app),
        Dialog::Zip => zip::body(app),
        Dialog::Task => task::body(app),
        Dialog::UnsavedEdits => replacing_code::unsaved_edits(app),
        Dialog::OtherTab => replacing_code::other_tab(app),
        Dialog::WalkOptions => walk_options::body(app),
        Dialog::Number { field, typed } => number::body(app, field, typed),
    }
}

fn dialog_card(title: &str, dialog: Dialog, body: Block<'static>) -> Block<'static> {
    // Where the question is whether to close a file, "Close" would seem to be an answer.
    let label = if dialog == Dialog::UnsavedEdits { "Cancel" } else { "Close" };
    let close = control("Close", Action::Dismiss).labelled(label).button().with_width(80.0);
    let top = row(GAP, [heading(title, HEADLINE).with_width_share(1.0), close]);
    card([column(12.0, [top, body]).padded(8.0, GAP)])
}
