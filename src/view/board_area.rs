//! The board as the window shows it, with its rulers and "The End".

use super::board::{self, BoardView, Rulers, grid, the_end};
use super::geometry::Rect;
use super::layout::{Block, Region};
use super::viewport::Viewport;
use crate::app::{App, Screen};

#[derive(Clone, Copy)]
pub(super) struct BoardArea<'a> {
    app: &'a App,
    /// The size of the numbers of the rows and the columns.
    ruler_text_size: f32,
}

impl<'a> BoardArea<'a> {
    pub fn on_page(app: &'a App) -> Self {
        Self { app, ruler_text_size: Rulers::NORMAL_TEXT }
    }

    pub fn on_slide(app: &'a App) -> Self {
        Self { app, ruler_text_size: Rulers::LARGE_TEXT }
    }

    pub fn block(self) -> Block<'a> {
        let block = Block::new([0.0, 0.0], move |canvas, room| {
            let viewport = self.viewport(room, canvas.picture.scale);
            let interaction = canvas.interaction.clone();
            let view = BoardView::of(self.app).with_interaction(&interaction);
            canvas.with_text_muted(|canvas| {
                board::draw(canvas, viewport, &view);
                self.rulers().draw(canvas, &viewport);
            });
            grid::describe(canvas, self.app, &viewport);
            if self.shows_the_end() {
                the_end::draw(canvas, &viewport, self.app.scene().play.position());
            }
        });
        block.growing().with_region(Region::Board)
    }

    /// Returns whether "The End" is due, but has no place on a board that is drawn in `room`.
    pub fn is_too_crowded_for_the_end(self, room: Rect, scale: f32) -> bool {
        let position = self.app.scene().play.position();
        self.shows_the_end() && !the_end::fits(&self.viewport(room, scale), position)
    }

    fn shows_the_end(self) -> bool {
        match self.app.screen() {
            Screen::Play(_) => self.app.is_the_end(),
            // In Step through, the banner would hide the squares that are being read.
            Screen::Debug(_) | Screen::Watch(_) | Screen::OwnSearch(_) => false,
        }
    }

    fn viewport(self, room: Rect, scale: f32) -> Viewport {
        let n = self.app.shown().board.n();
        let room = self.rulers().room_for_squares(room, n);
        Viewport::fitted(room, scale, n, self.app.scene().camera)
    }

    fn rulers(self) -> Rulers {
        let has_scroll_bars = self.app.scene().camera.can_zoom();
        Rulers { text_size: self.ruler_text_size, has_scroll_bars }
    }
}
