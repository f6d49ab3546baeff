//! What the mouse or a finger means, on the picture as it is.

use std::time::Duration;

use super::input::Mouse;
use crate::app::{Action, App, CameraMove, Chrome, ClickTarget, LessonAction, PlayAction};
use crate::rules::Square;
use crate::view::{BoardPointer, Picture, Point, ScrollArea, Slider};

/// A click on squares that are smaller than this many pixels zooms in instead.
const MIN_CLICKABLE_PIXELS: f32 = 2.5;
/// That click makes the squares this many pixels wide.
const ZOOMED_IN_PIXELS: f32 = 20.0;
/// A hand that holds the mouse still can move it by up to this many pixels.
const JITTER_PIXELS: f32 = 5.0;
/// A second click that comes within this time, at the same place, is part of a double click.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);
const TOOLTIP_DELAY: Duration = Duration::from_millis(450);
const ZOOM_PER_NOTCH: f32 = 1.25;
const ROWS_PER_NOTCH: f32 = 3.0;

pub(super) struct Pointer {
    /// The pointer's place, in layout units.
    pub at: Point,
    /// Where the pointer was at the last click or key, until it has moved away from there.
    parked_at: Option<Point>,
    /// The time since the pointer last moved.
    still_for: Duration,
    /// The square that was clicked last, while the pointer stays on it. It shows no preview, or
    /// taking a piece off would seem to fail.
    clicked_square: Option<Square>,
    /// A click that may have changed what lies under the pointer.
    last_click: Option<RecentClick>,
    drag: Option<Drag>,
}

struct RecentClick {
    /// The name of the button, or `None` for the click that ends a blank screen.
    button: Option<String>,
    at: Point,
    age: Duration,
}

/// What the pointer is doing while a mouse button is down.
#[derive(Clone)]
enum Drag {
    /// The button with this name acts when it is let go, if the pointer is still on it.
    Button(String),
    Slider(Slider),
    /// A finger has no wheel, so text follows it from the height `from_y`.
    Text {
        area: ScrollArea,
        from_y: f32,
    },
    /// A press on a piece is a click, unless the pointer leaves the piece's square.
    ClickOrLift {
        click: Action,
        piece: Square,
    },
    /// A press on a zoomed board is a click, unless the pointer moves away from `from`.
    ClickOrPan {
        click: Action,
        from: Point,
    },
    Panning,
    /// The piece from this square follows the pointer.
    Piece(Square),
}

impl Pointer {
    pub fn new() -> Self {
        Self {
            at: [-1.0; 2],
            parked_at: None,
            still_for: Duration::ZERO,
            clicked_square: None,
            last_click: None,
            drag: None,
        }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.still_for += elapsed;
        if let Some(click) = &mut self.last_click {
            click.age += elapsed;
        }
    }

    /// Notes that the user is not pointing at anything, so that neither a preview nor a tooltip
    /// appears under the pointer until it moves.
    pub fn park(&mut self) {
        self.parked_at = Some(self.at);
    }

    /// Whether the pointer has moved to where it is, and has stayed long enough for a tooltip.
    pub fn asks_for_tooltip(&self) -> bool {
        self.parked_at.is_none() && self.still_for >= TOOLTIP_DELAY
    }

    /// The name of the button that is being held down.
    pub fn pressed_button(&self) -> Option<String> {
        if let Some(Drag::Button(name)) = &self.drag { Some(name.clone()) } else { None }
    }

    /// Returns the piece that is being dragged, or else the square that shows a preview.
    pub fn on_board(&self, picture: &Picture, app: &App) -> Option<BoardPointer> {
        let can_change_board = app.screen().is_played() && app.dialog.is_none();
        if !can_change_board {
            return None;
        }
        if let Some(Drag::Piece(from)) = self.drag {
            return app
                .scene()
                .can_lift(from)
                .then_some(BoardPointer::Dragging { from, at: self.at });
        }
        let is_pointing = self.drag.is_none() && self.parked_at.is_none();
        let can_place = !app.is_the_end() || app.keeps_playing();
        let square = picture.board.square_at(self.at)?;
        // The picture is that of the last frame, whose board may have been larger.
        let is_new_square =
            square.is_within(app.scene().n()) && Some(square) != self.clicked_square;
        (is_pointing && can_place && is_new_square).then_some(BoardPointer::Hovering(square))
    }

    pub fn press(
        &mut self,
        mouse: Mouse,
        point: Point,
        picture: &Picture,
        app: &App,
    ) -> Option<Action> {
        self.at = point;
        self.drag = None;
        self.park();
        if self.is_stray_second_click(picture) {
            return None;
        }
        if app.chrome() == Chrome::Blank {
            self.note_click(None);
            return Some(Action::Blank);
        }
        if let Some(button) = picture.button_at(point) {
            if mouse == Mouse::Left {
                self.drag = Some(Drag::Button(button.name.clone()));
            }
            None
        } else if let Some(slider) = picture.slider_at(point) {
            self.drag = Some(Drag::Slider(slider));
            Some(slider.action_at(point))
        } else if let Some(area) = picture.scroll_area_at(point) {
            self.drag = Some(Drag::Text { area, from_y: point[1] });
            None
        } else {
            self.press_board(mouse, picture, app)
        }
    }

    /// A click on a button can put another button, or the board, under the pointer. The second half
    /// of a double click is not meant for that. Nor is it meant to remove a second stop.
    fn is_stray_second_click(&self, picture: &Picture) -> bool {
        let Some(first) = &self.last_click else { return false };
        let is_double_click = first.age <= DOUBLE_CLICK_TIME && is_near(first.at, self.at, picture);
        let Some(button) = picture.button_at(self.at) else { return is_double_click };
        let is_same_button = first.button.as_ref() == Some(&button.name);
        let removes_a_stop = button.action == Some(Action::Lesson(LessonAction::RemoveStop));
        is_double_click && (!is_same_button || removes_a_stop)
    }

    fn note_click(&mut self, button: Option<String>) {
        self.last_click = Some(RecentClick { button, at: self.at, age: Duration::ZERO });
    }

    fn press_board(&mut self, mouse: Mouse, picture: &Picture, app: &App) -> Option<Action> {
        let square = self.square_under(picture, app)?;
        let camera = app.scene().camera;
        let pixels = picture.board.cell * picture.scale;
        let click = if pixels < MIN_CLICKABLE_PIXELS && camera.can_zoom() {
            self.zoom(ZOOMED_IN_PIXELS / pixels, picture)
        } else {
            Action::Click { target: ClickTarget::Square(square), backwards: mouse == Mouse::Right }
        };
        self.clicked_square = Some(square);
        if mouse == Mouse::Left && can_drag_piece(square, app) {
            self.drag = Some(Drag::ClickOrLift { click, piece: square });
            None
        } else if camera.is_zoomed() {
            self.drag = Some(Drag::ClickOrPan { click, from: self.at });
            None
        } else {
            Some(click)
        }
    }

    pub fn release(&mut self, picture: &Picture, app: &App) -> Option<Action> {
        match self.drag.take()? {
            Drag::Button(name) => {
                let button = picture.button_at(self.at).filter(|button| button.name == name)?;
                self.park();
                self.note_click(Some(name));
                button.action
            }
            Drag::ClickOrLift { click, .. } | Drag::ClickOrPan { click, .. } => Some(click),
            Drag::Piece(from) => {
                let to = self.square_under(picture, app)?;
                self.clicked_square = Some(to);
                Some(Action::Play(PlayAction::MovePiece { from, to }))
            }
            Drag::Slider(_) | Drag::Panning | Drag::Text { .. } => None,
        }
    }

    pub fn move_to(&mut self, point: Point, picture: &Picture) -> Option<Action> {
        let previous = self.at;
        self.at = point;
        if point != previous {
            self.still_for = Duration::ZERO;
        }
        if self.parked_at.is_some_and(|parked| !is_near(parked, point, picture)) {
            self.parked_at = None;
        }
        if self.clicked_square != picture.board.square_at(point) {
            self.clicked_square = None;
        }
        self.continue_drag(previous, picture)
    }

    fn continue_drag(&mut self, previous: Point, picture: &Picture) -> Option<Action> {
        match self.drag.clone()? {
            Drag::Button(_) | Drag::Piece(_) => None,
            Drag::Slider(slider) => Some(slider.action_at(self.at)),
            Drag::Text { area, from_y } => {
                let row_height = area.rect.h / area.shown as f32;
                Some(area.scroll_by((from_y - self.at[1]) / row_height))
            }
            Drag::ClickOrLift { piece, .. } => {
                if picture.board.square_at(self.at) != Some(piece) {
                    self.drag = Some(Drag::Piece(piece));
                }
                None
            }
            Drag::ClickOrPan { from, .. } if is_near(from, self.at, picture) => None,
            Drag::ClickOrPan { from, .. } => {
                self.drag = Some(Drag::Panning);
                Some(self.pan_from(from, picture))
            }
            Drag::Panning => Some(self.pan_from(previous, picture)),
        }
    }

    /// The wheel scrolls the text under the pointer, or zooms the board.
    pub fn turn_wheel(&self, notches: f32, picture: &Picture, app: &App) -> Option<Action> {
        if let Some(area) = picture.scroll_area_at(self.at) {
            let rows = (ROWS_PER_NOTCH * notches.abs()).ceil();
            Some(area.scroll_by(if notches > 0.0 { -rows } else { rows }))
        } else if picture.board.rect.contains(self.at) && app.dialog.is_none() {
            Some(self.zoom(ZOOM_PER_NOTCH.powf(notches), picture))
        } else {
            None
        }
    }

    fn square_under(&self, picture: &Picture, app: &App) -> Option<Square> {
        if app.dialog.is_some() { None } else { picture.board.square_at(self.at) }
    }

    fn zoom(&self, factor: f32, picture: &Picture) -> Action {
        Action::Camera(CameraMove::Zoom { factor, about: Some(picture.board.in_squares(self.at)) })
    }

    fn pan_from(&self, from: Point, picture: &Picture) -> Action {
        let cell = picture.board.cell;
        Action::Camera(CameraMove::Pan([
            (from[0] - self.at[0]) / cell,
            (from[1] - self.at[1]) / cell,
        ]))
    }
}

fn can_drag_piece(square: Square, app: &App) -> bool {
    let scene = app.scene();
    // A crowded board leaves nowhere else to take hold of it, so while it is zoomed a drag pans.
    let is_crowded = 2 * scene.play.verdict().pieces.len() > scene.n().pow(2);
    let must_pan = is_crowded && scene.camera.is_zoomed();
    scene.can_lift(square) && app.chrome() != Chrome::Classic && !must_pan
}

fn is_near(first: Point, second: Point, picture: &Picture) -> bool {
    let distance = (first[0] - second[0]).hypot(first[1] - second[1]);
    distance * picture.scale < JITTER_PIXELS
}
