//! Random input through the whole frame. `RANDOM_ACTIONS=1000000` makes it go on longer.

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::app::{Action, BINDINGS, PlayAction};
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
}

fn any_move() -> impl Strategy<Value = Move> {
    let bound = BINDINGS
        .iter()
        .flat_map(|binding| binding.keys)
        .filter(|(_, action)| !matches!(action, Action::Transfer(_) | Action::File(_)));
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
        1 => r"[\[\](),.Q01 \n/\\é]{0,40}".prop_map(Move::Paste),
    ]
}

fn make(player: &mut Player, next: Move) {
    let picture = player.session.picture.clone();
    // The real clipboard, dialog and disk are left alone.
    let is_request = |point| {
        picture.button_at(point).is_some_and(|button| {
            matches!(button.action, Some(Action::Transfer(_) | Action::File(_)))
        })
    };
    let events = match next {
        Move::Key(key) => vec![Input::Key(key)],
        Move::Button(index) if !picture.buttons.is_empty() => {
            vec![
                Input::Press(Mouse::Left, player.pixel(index.get(&picture.buttons).rect.centre())),
                Input::Release,
            ]
        }
        Move::Button(_) => vec![],
        Move::Square(mouse, index) => {
            let n = player.app().scene().n();
            let square = Square::from_index(index.index(n * n), n);
            player.click_on(mouse, square.row, square.col).into()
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
            player.paste(&text);
            return;
        }
        Move::Window(size) => {
            player.size = size;
            vec![]
        }
    };
    if !matches!(events[..], [Input::Press(_, pixel), ..] if is_request(picture.point_at(pixel))) {
        player.frame(events);
    }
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
    let (mut player, mut texture) = (Player::new(), Texture::default());
    let whole = texture.show(&player.type_in("n8\nw").session.picture);
    assert_eq!(texture.show(&player.frame([]).session.picture), 0);
    for _ in 0..40 {
        let sent = texture.show(&player.key(Key::Arrow(0, 1)).session.picture);
        assert!((1..whole / 4).contains(&sent), "{sent} of {whole}");
    }
    let help = player.pixel(player.session.picture.button("Help").unwrap().rect.centre());
    let sent = texture.show(&player.frame([Input::Move(help)]).session.picture);
    assert!((1..whole / 50).contains(&sent), "{sent} of {whole}");
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_time: 30_000, ..naive::seeded(cases() / 6) })]

    #[test]
    fn a_partly_painted_frame_equals_a_full_repaint(
        is_classic in prop::bool::weighted(0.15),
        moves in prop::collection::vec(any_move(), ACTIONS_PER_CASE),
    ) {
        let (mut player, mut texture) = (Player::with(Options { is_classic, ..OPTIONS }), Texture::default());
        for next in moves {
            make(&mut player, next);
            texture.show(&player.session.picture);
            let mut fresh = Painter::default();
            fresh.paint(&player.session.picture);
            prop_assert!(texture.pixels == fresh.pixels());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_time: 30_000, ..naive::seeded(cases()) })]

    #[test]
    fn random_input_never_panics_and_undo_returns_to_the_start(
        is_classic in prop::bool::weighted(0.15),
        moves in prop::collection::vec(any_move(), ACTIONS_PER_CASE),
    ) {
        let mut player = Player::with(Options { is_classic, ..OPTIONS });
        for next in moves {
            make(&mut player, next);
            let scene = player.app().scene();
            let is_assignment = scene.puzzle() == Puzzle::Queens && player.app().screen().watch().is_none();
            let queens = &scene.play.verdict().pieces;
            let is_over = is_assignment && queens.iter().any(|&a| queens.iter().any(|&b| naive::queens_attack(a, b)));
            prop_assert_eq!(player.shows_the_end(), is_over && !player.app().is_blank);
        }
        let (app, mut fresh) = (&mut player.session.app, App::new(OPTIONS));
        app.update(Action::Lesson(crate::app::LessonAction::Leave));
        for puzzle in Puzzle::ALL {
            app.update(Action::Scene(puzzle));
            app.update(Action::Mode(crate::app::Mode::Play));
            fresh.update(Action::Scene(puzzle));
            while app.scene().play.can_undo() {
                app.update(Action::Play(PlayAction::Undo));
            }
            let (end, start) = (app.scene().play.position(), fresh.scene().play.position());
            prop_assert_eq!((end.problem, &end.board), (start.problem, &start.board));
        }
    }
}
