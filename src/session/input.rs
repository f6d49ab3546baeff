//! What the mouse and the keys mean, on the picture as it is.

use std::time::Duration;

use super::Session;
use crate::app::{Action, CameraMove, Chrome, Key, PlayAction, action_for};
use crate::rules::Square;
use crate::view::{Button, Interaction, Point, ScrollArea, Slider, view};

/// A click on squares smaller than this many pixels zooms in instead.
const LEAST_CLICKABLE: f32 = 2.5;
/// A press that moves further than this many pixels is a drag.
const DRAG_DISTANCE: f32 = 5.0;

/// Points are in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    Press(Mouse, Point),
    Release,
    Move(Point),
    /// In notches, upwards.
    Wheel(f32),
    Key(Key),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mouse {
    Left,
    Right,
}

#[derive(Clone)]
pub(super) enum Drag {
    /// A button acts when it is let go, if the mouse is still on it.
    Button(String),
    Slider(Slider),
    /// A press on a piece or on a zoomed board may become a drag, so its click waits for the release.
    Undecided {
        at: Point,
        click: Action,
        piece: Option<Square>,
    },
    Panning,
    Piece(Square),
    /// A finger has no wheel, so text follows it.
    Text {
        scroll_area: ScrollArea,
        from: f32,
    },
}

impl Session {
    pub(super) fn action_of(&mut self, input: Input) -> Option<Action> {
        match input {
            Input::Press(mouse, pixel) => self.press(mouse, self.picture.point_at(pixel)),
            Input::Release => self.release(),
            Input::Move(pixel) => self.drag_to(self.picture.point_at(pixel)),
            Input::Wheel(notches) => match self.picture.scroll_area_at(self.pointer) {
                Some(scroll_area) => {
                    Some(scroll_area.scroll_by((3.0 * notches.abs()).ceil().copysign(-notches)))
                }
                None => self.zoom(1.25_f32.powf(notches)),
            },
            Input::Key(key) => self.key(key),
        }
    }

    fn press(&mut self, mouse: Mouse, point: Point) -> Option<Action> {
        (self.pointer, self.drag, self.interaction.focused) = (point, None, None);
        self.rested = None;
        if self.app.is_blank {
            return Some(Action::Blank);
        }
        self.wake();
        if let Some(button) = self.picture.button_at(point) {
            self.drag = (mouse == Mouse::Left).then(|| Drag::Button(button.name.clone()));
            return None;
        }
        if let Some(slider) = self.picture.slider_at(point) {
            self.drag = Some(Drag::Slider(slider));
            return Some(slider.action_at(point));
        }
        if let Some(scroll_area) = self.picture.scroll_area_at(point) {
            self.drag = Some(Drag::Text { scroll_area, from: point[1] });
            return None;
        }
        let board = self.picture.board;
        let square = board.square_at(point).filter(|_| self.app.dialog.is_none())?;
        let camera = self.app.scene().camera;
        let pixels = board.cell * self.picture.scale;
        let click = if pixels < LEAST_CLICKABLE && camera.can_zoom() {
            self.zoom(20.0 / pixels)?
        } else {
            Action::Click { square: Some(square), backwards: mouse == Mouse::Right }
        };
        let piece = Some(square).filter(|_| mouse == Mouse::Left && self.can_carry(square));
        let may_drag = camera.is_zoomed() || piece.is_some();
        (self.clicked, self.drag) =
            (Some(square), may_drag.then_some(Drag::Undecided { at: point, click, piece }));
        self.drag.is_none().then_some(click)
    }

    /// A zoomed board that is crowded would leave nowhere to take hold of it, so there a drag pans.
    fn can_carry(&self, square: Square) -> bool {
        let scene = self.app.scene();
        let is_crowded = 2 * scene.play.verdict().pieces.len() > scene.n().pow(2);
        scene.can_lift(square)
            && self.app.chrome() != Chrome::Classic
            && !(scene.camera.is_zoomed() && is_crowded)
    }

    fn wake(&mut self) {
        if self.picture.bounds().contains(self.pointer) {
            (self.interaction.shows_slide_controls, self.since_mouse) = (true, Duration::ZERO);
        }
    }

    fn release(&mut self) -> Option<Action> {
        match self.drag.take()? {
            Drag::Button(name) => {
                self.picture.button_at(self.pointer).filter(|button| button.name == name)?.action
            }
            Drag::Undecided { click, .. } => Some(click),
            Drag::Piece(from) => {
                let to = self
                    .picture
                    .board
                    .square_at(self.pointer)
                    .filter(|_| self.app.dialog.is_none())?;
                (self.clicked, self.has_dropped_a_piece) = (Some(to), true);
                Some(Action::Play(PlayAction::MovePiece { from, to }))
            }
            Drag::Slider(_) | Drag::Panning | Drag::Text { .. } => None,
        }
    }

    fn drag_to(&mut self, point: Point) -> Option<Action> {
        let last = std::mem::replace(&mut self.pointer, point);
        let square = self.picture.board.square_at(point);
        self.clicked.take_if(|clicked| Some(*clicked) != square);
        if point != last {
            self.rested = Some(Duration::ZERO);
            self.wake();
        }
        let from =
            match self.drag.clone()? {
                Drag::Button(_) | Drag::Piece(_) => return None,
                // A click with an unsteady hand is still a click, for as long as it stays on its square.
                Drag::Undecided { piece: Some(piece), .. } => {
                    if square != Some(piece) {
                        self.drag = Some(Drag::Piece(piece));
                    }
                    return None;
                }
                Drag::Slider(slider) => return Some(slider.action_at(point)),
                Drag::Text { scroll_area, from } => {
                    return Some(scroll_area.scroll_by(
                        (from - point[1]) * scroll_area.shown as f32 / scroll_area.rect.h,
                    ));
                }
                Drag::Undecided { at, .. }
                    if (point[0] - at[0]).hypot(point[1] - at[1]) * self.picture.scale
                        < DRAG_DISTANCE =>
                {
                    return None;
                }
                Drag::Undecided { at, .. } => at,
                Drag::Panning => last,
            };
        self.drag = Some(Drag::Panning);
        Some(Action::Camera(CameraMove::Pan(
            [0, 1].map(|axis| (from[axis] - point[axis]) / self.picture.board.cell),
        )))
    }

    /// About the pointer, if that is on the board.
    fn zoom(&self, factor: f32) -> Option<Action> {
        let board = self.picture.board;
        let is_on_board = board.rect.contains(self.pointer) && self.app.dialog.is_none();
        is_on_board.then(|| {
            Action::Camera(CameraMove::Zoom { factor, about: Some(board.in_squares(self.pointer)) })
        })
    }

    fn key(&mut self, key: Key) -> Option<Action> {
        self.rested = None;
        let focused = self.interaction.focused.as_ref().and_then(|name| self.picture.button(name));
        match (key, focused) {
            _ if self.app.is_blank => {}
            (Key::Tab | Key::ShiftTab, _) => self.move_focus(key == Key::ShiftTab),
            // A clicker puts Present's controls away.
            (Key::PageDown | Key::PageUp, _) => self.interaction = Interaction::default(),
            (Key::Enter, Some(button)) => return button.action,
            (Key::Escape, _) | (_, None) => self.interaction.focused = None,
            _ => {}
        }
        action_for(key, &self.app).or_else(|| {
            let scroll_area = self.picture.scroll_areas.first()?;
            let pages = f32::from(key == Key::PageDown) - f32::from(key == Key::PageUp);
            (pages != 0.0).then(|| scroll_area.scroll_by(pages * scroll_area.shown as f32))
        })
    }

    fn move_focus(&mut self, backwards: bool) {
        if !std::mem::replace(&mut self.interaction.shows_slide_controls, true) {
            self.picture = view(&self.app, self.picture.size, &self.buttons_only());
        }
        let first = || self.tab_order(backwards).into_iter().find(|button| button.action.is_some());
        self.interaction.focused =
            self.next_button(backwards).or_else(first).map(|button| button.name.clone());
    }

    /// Where Tab goes next, unless it has come to the end. A browser then takes it back.
    pub fn next_button(&self, backwards: bool) -> Option<&Button> {
        let buttons = self.tab_order(backwards);
        let current =
            buttons.iter().position(|b| Some(&b.name) == self.interaction.focused.as_ref());
        let mut later = buttons.into_iter().skip(current.map_or(0, |index| index + 1));
        later.find(|button| button.action.is_some())
    }

    /// As a page is read: along the header, then down the panel.
    fn tab_order(&self, backwards: bool) -> Vec<&Button> {
        let mut buttons: Vec<_> =
            self.picture.buttons.iter().filter(|button| button.is_focusable).collect();
        buttons
            .sort_by_key(|button| (button.rect.centre()[1].round() as i32, button.rect.x as i32));
        if backwards {
            buttons.reverse();
        }
        buttons
    }
}
