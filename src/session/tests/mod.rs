//! Stories of someone at the window, with the real platform and no display.

mod advice;
mod assignment;
mod checker;
mod device;
mod feel;
mod figures;
mod fit;
mod hand_in;
mod hints;
mod kept_code;
mod kept_work;
mod keys;
mod legible;
mod lessons;
mod links;
mod opening;
mod own_search;
mod random_input;
mod saving;
mod scenes;
mod screen_reader;
mod search;
mod sentences;
mod stand_in;
mod stepping;
mod walk;
mod writing;

use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::{Input, Mouse, Session};
use crate::app::{App, Key, Options};
use crate::platform::native::Platform;
use crate::platform::read_pasted;
use crate::rules::{Board, Square, naive};
use crate::view::{Font, Point, Shape, Text};
use stand_in::StandIn;

const OPTIONS: Options = Options {
    fps: 40,
    is_classic: false,
    is_assignment_only: false,
    has_editor: false,
    has_solvers: true,
    keeps_playing: false,
    is_in_browser: false,
    is_on_mac: false,
};
const FRAME: Duration = Duration::from_millis(25);

/// Someone at the window.
struct User {
    session: Session,
    platform: Platform,
    /// If there is a stand-in, it takes every effect but the searches from the platform.
    stand_in: Option<StandIn>,
    size: [u32; 2],
    folder: TempDir,
}

impl Drop for User {
    fn drop(&mut self) {
        if !std::thread::panicking() && self.stand_in.is_none() {
            self.platform.finish(&mut self.session, Vec::new());
        }
    }
}

impl User {
    fn new() -> Self {
        Self::with(OPTIONS)
    }

    fn with(options: Options) -> Self {
        Self::prepared(options, |_, _| {})
    }

    fn prepared(options: Options, prepare: impl FnOnce(&mut Platform, &mut App)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut platform = Platform::new(Some(folder.path().join("out")), None);
        let mut app = App::new(options);
        prepare(&mut platform, &mut app);
        let mut user = Self {
            session: Session::new(app),
            platform,
            stand_in: None,
            size: [1280, 800],
            folder,
        };
        user.frame([]);
        user
    }

    fn app(&self) -> &App {
        &self.session.app
    }

    /// One turn of the game loop.
    fn frame(&mut self, inputs: impl IntoIterator<Item = Input>) -> &mut Self {
        let mut events = self.platform.events();
        if let Some(stand_in) = &mut self.stand_in {
            events.extend(stand_in.events());
        }
        self.session.update(inputs.into_iter().collect(), events, FRAME);
        self.session.call_check_board();
        self.session.view(self.size);
        for effect in self.session.take_effects() {
            let left = match &mut self.stand_in {
                Some(stand_in) => stand_in.carry_out(effect, &self.session),
                None => Some(effect),
            };
            if let Some(effect) = left {
                self.platform.start_effect(effect, &self.session);
            }
        }
        self
    }

    fn pixel(&self, point: Point) -> Point {
        point.map(|at| at * self.session.picture.scale)
    }

    fn click_on(&self, mouse: Mouse, row: usize, col: usize) -> [Input; 2] {
        let pixel = self.pixel(self.session.picture.board.centre_of(Square::new(row, col)));
        [Input::Press(mouse, pixel), Input::Release]
    }

    #[track_caller]
    fn click(&mut self, squares: &[(usize, usize)]) -> &mut Self {
        for &(row, col) in squares {
            self.frame(self.click_on(Mouse::Left, row, col));
        }
        self
    }

    /// Clicks an empty board into this one.
    fn lay(&mut self, board: &Board) -> &mut Self {
        for (square, mark) in board.pieces() {
            self.click(&vec![(square.row, square.col); mark.digit() as usize]);
        }
        self
    }

    #[track_caller]
    fn press(&mut self, name: &str) -> &mut Self {
        let button =
            self.session.picture.button(name).unwrap_or_else(|| panic!("no button {name}"));
        assert!(button.action.is_some(), "{name} is disabled");
        self.frame([Input::Press(Mouse::Left, self.pixel(button.rect.centre())), Input::Release])
    }

    fn key(&mut self, key: Key) -> &mut Self {
        self.frame([Input::Key(key)])
    }

    /// Types characters; a line end is Enter.
    fn type_in(&mut self, text: &str) -> &mut Self {
        self.frame(
            text.chars().map(|c| Input::Key(if c == '\n' { Key::Enter } else { Key::Char(c) })),
        )
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.session.receive([read_pasted(Ok(text.into()), self.app().scene().puzzle())]);
        self.frame([])
    }

    fn rows(&self) -> String {
        self.app().shown().board.rows().join("|")
    }

    fn texts(&self) -> impl Iterator<Item = &Text> {
        self.session.picture.shapes.iter().filter_map(|shape| match shape {
            Shape::Text(text) if text.font != Font::Symbols => Some(text),
            _ => None,
        })
    }

    fn words(&self) -> String {
        self.texts().map(|text| text.text.replace('\u{a0}', " ")).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.words().contains(words), "no {words:?} in: {}", self.words());
        self
    }

    fn shows_the_end(&self) -> bool {
        self.texts().any(|text| text.text == "The End")
    }

    #[track_caller]
    fn until(&mut self, is_reached: impl Fn(&Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !is_reached(self) {
            assert!(started.elapsed().as_secs() < 120, "still waiting, at: {}", self.words());
            std::thread::sleep(Duration::from_millis(1));
            self.frame([]);
        }
        self
    }

    #[track_caller]
    fn awaits(&mut self, words: &str) -> &mut Self {
        self.until(|user| user.words().contains(words))
    }

    fn saved(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.folder.path().join("out").join(name)).unwrap()
    }

    fn saves(&mut self, name: &str) -> &mut Self {
        self.until(|user| {
            user.app().notices.current().is_some_and(|notice| notice.text.ends_with(name))
        })
    }

    fn zip_entries(&self) -> Vec<(String, Vec<u8>)> {
        let mut zip =
            zip::ZipArchive::new(std::io::Cursor::new(self.saved("n-queens-hand-in.zip"))).unwrap();
        let indices = 0..zip.len();
        let entry = |index| {
            let mut file = zip.by_index(index).unwrap();
            let mut bytes = Vec::new();
            std::io::Read::read_to_end(&mut file, &mut bytes).unwrap();
            (String::from_utf8(file.name_raw().to_vec()).unwrap(), bytes)
        };
        indices.map(entry).collect()
    }
}

const FOUR_SAFE: [(usize, usize); 4] = [(0, 1), (1, 3), (2, 0), (3, 2)];

fn sixteen_diagonals() -> Board {
    naive::board(r"///.\|../.\|\\.\\|\./..|\.///")
}
