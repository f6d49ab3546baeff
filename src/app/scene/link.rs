//! A scene as the end of a page's address, which `docs/formats.md` describes. A link never carries
//! code.

use std::collections::HashMap;
use std::str::FromStr;

use super::description::{Activity, SceneDescription};
use crate::app::position::sizes;
use crate::app::watch::{
    MAX_GAME, Setting, Start, WatchDescription, WatchError, WatchRequest, WatchSettings,
};
use crate::rules::{Board, Cover, Goal, Mark, Problem, Puzzle, Square};
use crate::search::watch::{MAX_STEP, Method, Order, Until};
use crate::text::{grouped, printable};

const MAX_LENGTH: usize = 16_000;
const KEYS: &str = "puzzle n cover goal pieces step watch-n watch-cover watch-goal target pruning \
                    order method from-play seed picks game";
/// The keys for the rules and the size in Watch are those of Play, with this before them.
const WATCH_PREFIX: &str = "watch-";
const PIECE_LETTERS: [(Mark, char); 4] =
    [(Mark::Queen, 'q'), (Mark::Knight, 'n'), (Mark::Falling, 'b'), (Mark::Rising, 's')];
/// This letter ends the pieces, and so shows that a mail program has not cut them short.
const END_OF_PIECES: char = 'z';
const CUT_SHORT: &str = "it has been cut short";

impl SceneDescription {
    /// Returns what goes after the `#`. The error says why there can be no link.
    pub fn to_link(&self) -> Result<String, String> {
        let mut link = format!("puzzle={}", self.problem.puzzle.name());
        link += &write_rules("", self.problem, self.board.n());
        link += &format!("&pieces={}", write_pieces(&self.board));
        if let Activity::Watch(watch) = &self.activity {
            link += &write_watch(watch)?;
        }
        if link.len() > MAX_LENGTH {
            return Err("this board has too many pieces for a link".into());
        }
        Ok(link)
    }

    /// Reads what follows the `#`. `own_settings` supplies those that the link does not name.
    pub fn from_link(
        link: &str,
        own_settings: impl Fn(Puzzle) -> WatchSettings,
    ) -> Result<Self, String> {
        if link.len() > MAX_LENGTH {
            return Err(format!("it is longer than {} characters", grouped(MAX_LENGTH)));
        }
        let parts = LinkParts::split(link)?;
        let puzzle = parts.choice("puzzle", &Puzzle::ALL, Puzzle::name)?;
        let puzzle = puzzle.ok_or("it names no puzzle")?;
        let (problem, n) = read_rules(&parts, "", puzzle)?;
        let pieces = parts.values.get("pieces").ok_or(CUT_SHORT)?;
        let board = read_pieces(pieces, puzzle, n)?;
        let activity = match parts.parse("step")? {
            Some(step) => {
                let watch = read_watch(&parts, puzzle, &board, step, own_settings(puzzle))?;
                Activity::Watch(Box::new(watch))
            }
            None => Activity::Play,
        };
        Ok(Self { problem, board, activity })
    }
}

fn write_rules(prefix: &str, problem: Problem, n: usize) -> String {
    let mut text = format!("&{prefix}n={n}");
    if problem.puzzle.is_cover() {
        text += &format!("&{prefix}cover={}", problem.cover.name());
        text += &format!("&{prefix}goal={}", problem.goal.name());
    }
    text
}

fn read_rules(parts: &LinkParts, prefix: &str, puzzle: Puzzle) -> Result<(Problem, usize), String> {
    let cover = parts.choice(&format!("{prefix}cover"), &Cover::ALL, Cover::name)?;
    let goal = parts.choice(&format!("{prefix}goal"), &Goal::ALL, Goal::name)?;
    let parse_size = |value: &str| value.parse().ok().filter(|n| sizes(puzzle).contains(n));
    let n = parts.read(&format!("{prefix}n"), parse_size)?.ok_or("it names no size")?;
    let problem = if puzzle.is_cover() { Problem::new(puzzle, cover, goal) } else { puzzle.into() };
    Ok((problem, n))
}

fn write_watch(watch: &WatchDescription) -> Result<String, String> {
    let Start::At(Until::Step(step @ ..=MAX_STEP)) = watch.start else {
        return Err(format!("a link reaches no further than step {}", grouped(MAX_STEP)));
    };
    let given = watch.given();
    let settings = watch.settings;
    let mut text = format!("&step={step}");
    text += &write_rules(WATCH_PREFIX, watch.problem(), given.n());
    match watch.problem().puzzle {
        Puzzle::Queens => text += &format!("&method={}", settings.method.name()),
        Puzzle::Diagonals => {
            text += &format!("&target={}", settings.target_on(given.n()));
            text += &format!("&pruning={}", settings.prunes);
            text += &format!("&order={}", settings.order.name());
        }
        Puzzle::Knights | Puzzle::QueenCover => {
            text += &format!("&seed={}&game={}", settings.seed, watch.game);
            if settings.stops_after_picks {
                text += &format!("&picks={}", settings.picks);
            }
        }
    }
    if given.piece_count() > 0 {
        text += "&from-play=true";
    }
    Ok(text)
}

fn read_watch(
    parts: &LinkParts,
    puzzle: Puzzle,
    board_in_play: &Board,
    step: u64,
    own_settings: WatchSettings,
) -> Result<WatchDescription, String> {
    let (problem, n) = read_rules(parts, WATCH_PREFIX, puzzle)?;
    let starts_from_play = parts.parse("from-play")?.unwrap_or(false);
    let given = if starts_from_play { board_in_play.clone() } else { Board::new(n) };

    let own_parts = parts.only_for(puzzle);
    let request = WatchRequest {
        method: own_parts.choice("method", &Method::ALL, Method::name)?,
        order: own_parts.choice("order", &Order::ALL, Order::name)?,
        target: own_parts.parse("target")?,
        prunes: own_parts.parse("pruning")?,
        seed: own_parts.parse("seed")?,
        game: own_parts.parse("game")?,
        picks: own_parts.parse("picks")?,
    };
    if step > MAX_STEP || request.game.is_some_and(|game| game > MAX_GAME) {
        return Err("its step or its game is out of range".into());
    }

    let mut defaults = WatchSettings { method: Method::default(), ..own_settings };
    if Setting::Order.applies_to(puzzle) {
        // A link that names no order was made when this was the only one.
        defaults.order = Order::EmptyFirst;
    }
    let mut watch = request.validate(problem, given, defaults).map_err(|error| match error {
        WatchError::OutOfRange(setting, _) => format!("its {} is out of range", setting.name()),
        WatchError::NotApplicable(..) | WatchError::BadBoard(_) => error.to_string(),
    })?;
    watch.start = Start::At(Until::Step(step));
    Ok(watch)
}

/// Writes each piece as a letter, after the number of empty squares that come before it.
fn write_pieces(board: &Board) -> String {
    let mut text = String::new();
    let mut next_index = 0;
    for (square, mark) in board.pieces() {
        let index = square.index(board.n());
        if index > next_index {
            text += &(index - next_index).to_string();
        }
        if let Some(&(_, letter)) = PIECE_LETTERS.iter().find(|&&(piece, _)| piece == mark) {
            text.push(letter);
        }
        next_index = index + 1;
    }
    text.push(END_OF_PIECES);
    text
}

fn read_pieces(text: &str, puzzle: Puzzle, n: usize) -> Result<Board, &'static str> {
    let text = text.strip_suffix(END_OF_PIECES).ok_or(CUT_SHORT)?;
    let mut board = Board::new(n);
    let mut next_index = 0_usize;
    for item in text.split_inclusive(|character: char| !character.is_ascii_digit()) {
        let (gap, mark) = read_piece(item, puzzle)?;
        let index = next_index.saturating_add(gap);
        if index >= n * n {
            return Err("it has a piece beyond the edge of its board");
        }
        board[Square::from_index(index, n)] = mark;
        next_index = index + 1;
    }
    Ok(board)
}

/// Reads an item such as `5q` as the number of empty squares and the piece after them.
fn read_piece(item: &str, puzzle: Puzzle) -> Result<(usize, Mark), &'static str> {
    for (mark, letter) in PIECE_LETTERS {
        if let Some(digits) = item.strip_suffix(letter)
            && puzzle.marks().contains(&mark)
        {
            let gap = if digits.is_empty() { 0 } else { digits.parse().unwrap_or(usize::MAX) };
            return Ok((gap, mark));
        }
    }
    Err("it has a piece that does not belong to its puzzle")
}

/// The `key=value` parts of a link.
struct LinkParts<'a> {
    values: HashMap<&'a str, &'a str>,
}

impl<'a> LinkParts<'a> {
    fn split(link: &'a str) -> Result<Self, String> {
        let mut values = HashMap::new();
        for part in link.split('&') {
            let (key, value) = part.split_once('=').unwrap_or((part, ""));
            let is_known = KEYS.split(' ').any(|known| known == key);
            if !is_known || values.contains_key(key) {
                let key = printable(key, 20);
                return Err(format!("it has an unknown or repeated part, “{key}”"));
            }
            values.insert(key, value);
        }
        Ok(Self { values })
    }

    /// Leaves out the settings of other puzzles, which a link has always been allowed to carry.
    fn only_for(&self, puzzle: Puzzle) -> Self {
        let mut values = self.values.clone();
        for setting in Setting::ALL {
            if !setting.applies_to(puzzle) {
                values.remove(setting.name());
            }
        }
        Self { values }
    }

    /// Returns `None` if the link lacks `key`, and an error if `parse` refuses its value.
    fn read<T>(&self, key: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>, String> {
        let Some(value) = self.values.get(key) else { return Ok(None) };
        match parse(value) {
            Some(parsed) => Ok(Some(parsed)),
            None => Err(format!("its {key} cannot be “{}”", printable(value, 20))),
        }
    }

    fn parse<T: FromStr>(&self, key: &str) -> Result<Option<T>, String> {
        self.read(key, |value| value.parse().ok())
    }

    fn choice<T: Copy>(
        &self,
        key: &str,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<Option<T>, String> {
        self.read(key, |value| choices.iter().copied().find(|&choice| name(choice) == value))
    }
}
