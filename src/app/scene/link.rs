//! A scene, its board and its step as the end of an address. It never carries code.

use std::collections::HashMap;
use std::str::FromStr;

use crate::app::{App, Mode, WatchSettings, sizes};
use crate::rules::{Board, Cover, Goal, Mark, Problem, Puzzle, Square};
use crate::search::watch::{MAX_STEP, Method, Order, Stepper, Strategy, Until};
use crate::text::{grouped, printable};

const MAX_LENGTH: usize = 16_000;
const LETTERS: [(Mark, char); 4] =
    [(Mark::Queen, 'q'), (Mark::Knight, 'n'), (Mark::Falling, 'b'), (Mark::Rising, 's')];

struct Link {
    problem: Problem,
    board: Board,
    watched: Option<Watched>,
}

struct Watched {
    problem: Problem,
    n: usize,
    settings: WatchSettings,
    starts_from_play: bool,
    game: u64,
    step: u64,
}

impl App {
    /// What goes after the `#`. The error says why there is no link.
    pub fn link(&self) -> Result<String, String> {
        let (scene, play) = (self.scene(), &self.scene().play);
        let mut text = format!("puzzle={}", play.problem.puzzle.name());
        text += &rules_as_text("", play.problem, play.board.n());
        text += &format!("&pieces={}", pieces_as_text(&play.board));
        if let Some(watch) = scene.watching() {
            let ((problem, n), settings, step) =
                (scene.setup(), scene.settings, watch.timeline.step());
            if step > MAX_STEP {
                return Err(format!("a link reaches no further than step {}", grouped(MAX_STEP)));
            }
            text += &format!("&step={step}{}", rules_as_text("watch-", problem, n));
            text += &match watch.timeline.now() {
                Stepper::Search(search) => {
                    let start = if scene.starts_from_play { "&from-play=true" } else { "" };
                    match search.plan.strategy {
                        Strategy::Queens(method) => format!("&method={}{start}", method.name()),
                        Strategy::Diagonals { target, prunes, order } => format!(
                            "&target={target}&pruning={prunes}&order={}{start}",
                            order.name()
                        ),
                    }
                }
                Stepper::Removal(game) => {
                    let picks =
                        settings.stops_after_picks.then(|| format!("&picks={}", settings.picks));
                    format!(
                        "&seed={}&game={}{}",
                        settings.seed,
                        game.number,
                        picks.unwrap_or_default()
                    )
                }
            };
        }
        if text.len() > MAX_LENGTH {
            return Err("this board has too many pieces for a link".into());
        }
        Ok(text)
    }

    /// Changes nothing unless all of it makes sense. The board is one step that can be undone.
    pub fn open_link(&mut self, text: &str) -> Result<(), String> {
        let Link { problem, board, watched } = self.read_link(text)?;
        self.dialog = None;
        self.leave_lesson();
        self.load_into_play(problem, board);
        if let Some(watched) = watched.filter(|_| self.options.has_solvers) {
            let scene = self.scene_mut();
            (scene.settings, scene.mode) = (watched.settings, Mode::Watch);
            scene.set_up(watched.problem, watched.n)?;
            scene.start_from_play(watched.starts_from_play)?;
            scene.refresh()?;
            if let Some(watch) = scene.watching_mut() {
                watch.go_to(watched.game, Until::Step(watched.step));
            }
        }
        Ok(())
    }

    fn read_link(&self, text: &str) -> Result<Link, String> {
        if text.len() > MAX_LENGTH {
            return Err(format!("it is longer than {} characters", grouped(MAX_LENGTH)));
        }
        let fields = Fields::of(text)?;
        let puzzle =
            fields.one_of("puzzle", Puzzle::ALL, Puzzle::name)?.ok_or("it names no puzzle")?;
        let (problem, n) = fields.rules("", puzzle)?;
        let board =
            pieces_from_text(fields.0.get("pieces").ok_or("it has been cut short")?, puzzle, n)?;
        let Some(step) = fields.parsed::<u64>("step")? else {
            return Ok(Link { problem, board, watched: None });
        };
        let (watched_problem, n) = fields.rules("watch-", puzzle)?;
        let (own, picks) = (self.scenes[puzzle as usize].settings, fields.parsed("picks")?);
        let settings = WatchSettings {
            target: fields.parsed("target")?.map(|target| (n, target)).or(own.target),
            method: fields.one_of("method", Method::ALL, Method::name)?.unwrap_or_default(),
            // A link with no order was made when there was only this one.
            order: fields
                .one_of("order", Order::ALL, Order::name)?
                .unwrap_or(if puzzle == Puzzle::Diagonals { Order::EmptyFirst } else { own.order }),
            prunes: fields.parsed("pruning")?.unwrap_or(own.prunes),
            seed: fields.parsed("seed")?.unwrap_or(own.seed),
            picks: picks.unwrap_or(own.picks),
            stops_after_picks: picks.is_some(),
            ..own
        };
        let game = fields.parsed("game")?.unwrap_or(0);
        if step > MAX_STEP || game > u64::MAX / 2 || !settings.is_sound() {
            return Err("its step or one of its settings is out of range".into());
        }
        let starts_from_play = fields.parsed("from-play")?.unwrap_or(false);
        settings.subject(watched_problem, Board::new(n))?;
        if starts_from_play {
            settings.subject(problem, board.clone())?;
        }
        let watched =
            Some(Watched { problem: watched_problem, n, settings, starts_from_play, game, step });
        Ok(Link { problem, board, watched })
    }
}

fn rules_as_text(prefix: &str, problem: Problem, n: usize) -> String {
    let (cover, goal) = (problem.cover.name(), problem.goal.name());
    let rules =
        problem.puzzle.is_cover().then(|| format!("&{prefix}cover={cover}&{prefix}goal={goal}"));
    format!("&{prefix}n={n}{}", rules.unwrap_or_default())
}

/// Each piece is a letter, after the number of empty squares before it. A last letter, `z`, shows
/// that a mail program has not cut the list short.
fn pieces_as_text(board: &Board) -> String {
    let (mut text, mut next) = (String::new(), 0);
    for (square, mark) in board.pieces() {
        let gap = square.index(board.n()) - next;
        text.extend((gap > 0).then(|| gap.to_string()));
        text.extend(LETTERS.iter().find(|&&(of, _)| of == mark).map(|&(_, letter)| letter));
        next += gap + 1;
    }
    text + "z"
}

fn pieces_from_text(text: &str, puzzle: Puzzle, n: usize) -> Result<Board, &'static str> {
    let text = text.strip_suffix('z').ok_or("it has been cut short")?;
    let (mut board, mut next) = (Board::new(n), 0_usize);
    for item in text.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let piece =
            LETTERS.iter().find_map(|&(mark, letter)| Some((item.strip_suffix(letter)?, mark)));
        let piece = piece.filter(|(_, mark)| puzzle.marks().contains(mark));
        let (gap, mark) = piece.ok_or("it has a piece that does not belong to its puzzle")?;
        let gap = if gap.is_empty() { 0 } else { gap.parse().unwrap_or(usize::MAX) };
        let index = next.checked_add(gap).filter(|&index| index < n * n);
        let index = index.ok_or("it has a piece beyond the edge of its board")?;
        (board[Square::from_index(index, n)], next) = (mark, index + 1);
    }
    Ok(board)
}

struct Fields<'a>(HashMap<&'a str, &'a str>);

impl<'a> Fields<'a> {
    fn of(text: &'a str) -> Result<Self, String> {
        const KEYS: &str = "puzzle n cover goal pieces step watch-n watch-cover watch-goal target \
                            pruning order method from-play seed picks game";
        let mut fields = HashMap::new();
        for field in text.split('&') {
            let (key, value) = field.split_once('=').unwrap_or((field, ""));
            if !KEYS.split(' ').any(|known| known == key) || fields.insert(key, value).is_some() {
                return Err(format!(
                    "it has an unknown or repeated part, “{}”",
                    printable(key, 20)
                ));
            }
        }
        Ok(Self(fields))
    }

    fn read<T>(&self, key: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, String> {
        let unreadable = |value| format!("its {key} cannot be “{}”", printable(value, 20));
        self.0.get(key).map(|value| read(value).ok_or_else(|| unreadable(value))).transpose()
    }

    fn parsed<T: FromStr>(&self, key: &str) -> Result<Option<T>, String> {
        self.read(key, |value| value.parse().ok())
    }

    fn one_of<T: Copy, const N: usize>(
        &self,
        key: &str,
        all: [T; N],
        name: fn(T) -> &'static str,
    ) -> Result<Option<T>, String> {
        self.read(key, |value| all.into_iter().find(|&each| name(each) == value))
    }

    fn rules(&self, prefix: &str, puzzle: Puzzle) -> Result<(Problem, usize), String> {
        let cover = self.one_of(&format!("{prefix}cover"), Cover::ALL, Cover::name)?;
        let goal = self.one_of(&format!("{prefix}goal"), Goal::ALL, Goal::name)?;
        let size = |value: &str| value.parse().ok().filter(|n| sizes(puzzle).contains(n));
        let n = self.read(&format!("{prefix}n"), size)?.ok_or("it names no size")?;
        Ok((if puzzle.is_cover() { Problem::new(puzzle, cover, goal) } else { puzzle.into() }, n))
    }
}
