//! Random input through the whole frame. `RANDOM_ACTIONS=1000000` makes it go on longer.

use proptest::prelude::*;
use proptest::sample::Index;

use super::stand_in::is_safe;
use super::*;
use crate::app::{Action, BINDINGS, Chrome, PlayAction};
use crate::notation::{self, Format};
use crate::render::Painter;
use crate::rules::Puzzle;
use crate::view::Picture;

const ACTIONS_PER_CASE: usize = 250;

#[derive(Clone, Debug)]
enum Move {
    Key(Key),
    Button(Index),
    Square(Mouse, Index),
    Mouse(Input),
    Size(usize),
    Window([u32; 2]),
    Paste(String),
    ChangeFile,
    /// Types this version of the code, if there is an editor.
    Edit(u8),
    DropFile,
    FollowLink,
    /// Takes both screenshots and asks for the zip, which chance alone would never get to.
    HandIn,
}

fn any_move() -> impl Strategy<Value = Move> {
    let bound = BINDINGS.iter().flat_map(|binding| binding.keys);
    let keys: Vec<Key> =
        bound.map(|&(key, _)| key).chain([Key::Tab, Key::ShiftTab, Key::Escape]).collect();
    let mouse = || prop::sample::select(vec![Mouse::Left, Mouse::Left, Mouse::Right]);
    let pixel = || [-20.0..2000_f32, -20.0..1200_f32];
    let board = (naive::any_board(9), prop::sample::select(Format::ALL.to_vec()));
    prop_oneof![
        30 => prop::sample::select(keys).prop_map(Move::Key),
        30 => any::<Index>().prop_map(Move::Button),
        40 => (mouse(), any::<Index>()).prop_map(|(mouse, square)| Move::Square(mouse, square)),
        6 => (mouse(), pixel()).prop_map(|(mouse, pixel)| Move::Mouse(Input::Press(mouse, pixel))),
        6 => pixel().prop_map(|pixel| Move::Mouse(Input::Move(pixel))),
        2 => Just(Move::Mouse(Input::Release)),
        3 => (-3.0..3_f32).prop_map(|notches| Move::Mouse(Input::Wheel(notches))),
        3 => prop_oneof![20 => 0..12_usize, 4 => 0..110_usize, 1 => 990..1002_usize].prop_map(Move::Size),
        2 => prop_oneof![[1..2000_u32, 1..1200_u32], [1..9_u32, 1..9_u32]].prop_map(Move::Window),
        2 => board.prop_map(|((problem, board), format)| Move::Paste(notation::write(problem, &board, format))),
        2 => Just(Move::ChangeFile),
        2 => (0..3_u8).prop_map(Move::Edit),
        3 => Just(Move::DropFile),
        1 => Just(Move::FollowLink),
        2 => Just(Move::HandIn),
        1 => r"[\[\](),.Q01 \n/\\é]{0,40}".prop_map(Move::Paste),
    ]
}

fn make(user: &mut User, next: Move) {
    let picture = user.session.picture.clone();
    let events = match next {
        Move::Key(key) => vec![Input::Key(key)],
        Move::Button(index) if !picture.buttons.is_empty() => {
            vec![
                Input::Press(Mouse::Left, user.pixel(index.get(&picture.buttons).rect.centre())),
                Input::Release,
            ]
        }
        Move::Button(_) => vec![],
        Move::Square(mouse, index) => {
            let n = user.app().scene().n();
            let square = Square::from_index(index.index(n * n), n);
            user.click_on(mouse, square.row, square.col).into()
        }
        Move::Mouse(event) => vec![event],
        Move::Size(n) => {
            let typed = format!("n{n}").chars().map(Key::Char).collect::<Vec<_>>();
            [&[Key::Escape], &typed[..], &[Key::Enter]]
                .concat()
                .into_iter()
                .map(Input::Key)
                .collect()
        }
        Move::Paste(text) => {
            user.paste(&text);
            return;
        }
        Move::ChangeFile => {
            user.stand_in.as_mut().unwrap().change_file();
            vec![]
        }
        Move::Edit(version) => {
            if user.app().own_file().is_some_and(|file| file.editor.is_some()) {
                user.types_code(&format!("VERSION = {version}"));
            }
            vec![]
        }
        Move::DropFile => {
            user.stand_in.as_mut().unwrap().drop_file();
            vec![]
        }
        Move::FollowLink => {
            user.stand_in.as_mut().unwrap().follow_link();
            vec![]
        }
        Move::HandIn => {
            user.frame([Input::Key(Key::Escape); 3]);
            user.paste(".Q..\n...Q\nQ...\n..Q.").type_in("s").frame([]).frame([]);
            user.paste("QQ..\n....\n....\n....").type_in("sz");
            vec![]
        }
        Move::Window(size) => {
            user.size = size;
            vec![]
        }
    };
    user.frame(events);
}

fn player_with_stand_in(options: Options, seed: u64) -> User {
    let mut user = User::prepared(options, |_, app| app.resume(None));
    user.stand_in = Some(StandIn::new(seed));
    user
}

fn any_options() -> impl Strategy<Value = Options> {
    let flags = [0.15, 0.2, 0.4].map(prop::bool::weighted);
    flags.prop_map(|[is_classic, is_assignment_only, is_in_browser]| Options {
        is_classic,
        is_assignment_only,
        has_solvers: !is_assignment_only,
        is_in_browser,
        has_editor: is_in_browser,
        ..OPTIONS
    })
}

/// Whether the picture has to say "The End", by the naive rule.
fn is_the_end(app: &App) -> bool {
    let is_judged =
        app.checker_file().is_none_or(|file| file.is_readable() && !app.workspace.awaits_answer());
    // The classic look draws the board alone, even while a call is being stepped through.
    let has_room = app.screen().debugger().is_none() || app.chrome() == Chrome::Classic;
    let is_shown = app.screen().is_assignment() && has_room && !app.is_blank;
    is_judged && is_shown && !is_safe(app.scene().play.board())
}

fn cases() -> u32 {
    let actions =
        std::env::var("RANDOM_ACTIONS").map_or(15_000, |actions| actions.parse().unwrap());
    (actions / ACTIONS_PER_CASE) as u32
}

/// What a graphics card would hold, if it were sent only the areas that were painted.
#[derive(Default)]
struct Texture {
    painter: Painter,
    pixels: Vec<u8>,
}

impl Texture {
    /// Returns the number of pixels sent.
    fn show(&mut self, picture: &Picture) -> usize {
        let [width, height] = picture.size.map(|side| side as usize);
        self.pixels.resize(4 * width * height, 0);
        let mut sent = 0;
        for area in self.painter.paint(picture) {
            let [x, y, w, h] = area.as_array().map(|at| at as usize);
            for (row, bytes) in (y..).zip(self.painter.pixels_in(area).chunks(4 * w)) {
                self.pixels[4 * (row * width + x)..][..4 * w].copy_from_slice(bytes);
            }
            sent += w * h;
        }
        sent
    }
}

#[test]
fn a_step_or_a_hover_paints_a_small_part_of_the_picture() {
    let mut user = User::new();
    let mut texture = Texture::default();
    let whole = texture.show(&user.type_in("n8\nw").session.picture);
    assert_eq!(texture.show(&user.frame([]).session.picture), 0);
    for _ in 0..40 {
        let sent = texture.show(&user.key(Key::Arrow(0, 1)).session.picture);
        assert!((1..whole / 4).contains(&sent), "{sent} of {whole}");
    }
    let help = user.pixel(user.session.picture.button("Help").unwrap().rect.centre());
    let sent = texture.show(&user.frame([Input::Move(help)]).session.picture);
    assert!((1..whole / 50).contains(&sent), "{sent} of {whole}");
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_time: 30_000, ..naive::seeded(cases() / 6) })]

    #[test]
    fn a_partly_painted_frame_equals_a_full_repaint(
        options in any_options(),
        seed in any::<u64>(),
        moves in prop::collection::vec(any_move(), ACTIONS_PER_CASE),
    ) {
        let mut user = player_with_stand_in(options, seed);
        let mut texture = Texture::default();
        for next in moves {
            make(&mut user, next);
            texture.show(&user.session.picture);
            let mut fresh = Painter::default();
            fresh.paint(&user.session.picture);
            prop_assert!(texture.pixels == fresh.pixels());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_time: 30_000, ..naive::seeded(cases()) })]

    #[test]
    fn random_input_never_panics_and_undo_returns_to_the_start(
        options in any_options(),
        seed in any::<u64>(),
        moves in prop::collection::vec(any_move(), ACTIONS_PER_CASE),
    ) {
        let mut user = player_with_stand_in(options, seed);
        for next in moves {
            make(&mut user, next);
            prop_assert_eq!(user.shows_the_end(), is_the_end(user.app()), "{}", user.words());
        }
        user.until(|user| !user.session.has_input_left() && !user.app().is_saving());
        let app = &mut user.session.app; let mut fresh = App::new(OPTIONS);
        app.options = OPTIONS;
        app.update(Action::Lesson(crate::app::LessonAction::Leave));
        for puzzle in Puzzle::ALL {
            app.update(Action::Scene(puzzle));
            app.update(Action::Mode(crate::app::Mode::Play));
            fresh.update(Action::Scene(puzzle));
            while app.scene().play.can_undo() {
                app.update(Action::Play(PlayAction::Undo));
            }
            let end = app.scene().play.position(); let start = fresh.scene().play.position();
            prop_assert_eq!((end.problem, &end.board), (start.problem, &start.board));
        }
    }
}
