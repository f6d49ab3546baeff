//! Reads the saved state a part at a time, so that a damaged part costs no other.
//!
//! The keys here are those that `v1`, `v2` and `v3` write. Every part is checked, so that nothing in the
//! file can go wrong later.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::snapshot::{PlaySnapshot, SceneSnapshot, Snapshot};
use super::{v1, v2, v3};
use crate::app::lesson::{Lesson, merge_stops};
use crate::app::play::{Edit, History, Patch};
use crate::app::position::sizes;
use crate::app::watch::{GAMES_RANGE, PICKS_RANGE, WatchSettings, target_range};
use crate::rules::Puzzle;

/// What could be read of a saved state.
pub(crate) struct Restored {
    pub snapshot: Snapshot,
    /// The names of the parts that were damaged, such as "the Knights board".
    pub dropped: Vec<String>,
}

/// Why no part of a file can be used. The words follow "The saved state".
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("is damaged ({0})")]
    NotJson(#[from] serde_json::Error),
    #[error("is damaged (it has no version)")]
    NoVersion,
    #[error("is from a newer Checkboard (format {0})")]
    TooNew(u64),
}

impl Snapshot {
    /// Reads a file of any version. A part that is damaged is taken from `fallback`.
    pub fn parse(bytes: &[u8], fallback: &Self) -> Result<Restored, Unreadable> {
        let file = JsonObject(serde_json::from_slice(bytes)?);
        let version: u64 = file.get("version").ok_or(Unreadable::NoVersion)?;
        if version > v3::VERSION {
            return Err(Unreadable::TooNew(version));
        }
        let mut snapshot = fallback.clone();
        let mut reader = PartReader { dropped: Vec::new() };
        reader.read_version_1(&file, &mut snapshot);
        if version >= 2 {
            reader.read_version_2(&file, &mut snapshot);
        }
        let has_letter_keys = &mut snapshot.appearance.has_letter_keys;
        if version >= 3 {
            reader.keep_switch(has_letter_keys, &file, "letter_keys");
        } else {
            *has_letter_keys = true;
        }
        Ok(Restored { snapshot, dropped: reader.dropped })
    }
}

/// An object whose values have not been parsed yet.
struct JsonObject<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> JsonObject<'a> {
    /// Returns `None` if the key is missing, or its value is not a `T`.
    fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(self.0.get(key)?.get()).ok()
    }

    /// Returns the object under `key`. One that is missing or damaged has no keys.
    fn object(&self, key: &str) -> Self {
        let values = self.0.get(key).and_then(|value| serde_json::from_str(value.get()).ok());
        Self(values.unwrap_or_default())
    }

    fn list(&self, key: &str) -> Option<Vec<&'a RawValue>> {
        serde_json::from_str(self.0.get(key)?.get()).ok()
    }
}

struct PartReader {
    dropped: Vec<String>,
}

impl PartReader {
    /// Stores `value` in `place`, or else notes that the part called `name` has been dropped.
    fn keep<T>(&mut self, place: &mut T, value: Option<T>, name: impl Into<String>) {
        match value {
            Some(value) => *place = value,
            None => self.dropped.push(name.into()),
        }
    }

    fn keep_switch(&mut self, place: &mut bool, object: &JsonObject, key: &str) {
        self.keep(place, object.get(key), format!("the switch “{}”", key.replace('_', " ")));
    }

    fn read_version_1(&mut self, file: &JsonObject, snapshot: &mut Snapshot) {
        let puzzle = file.get("puzzle").map(v1::SavedPuzzle::to_live);
        self.keep(&mut snapshot.puzzle, puzzle, "the choice of puzzle");

        let saved = file.object("switches");
        let switches = &mut snapshot.switches;
        self.keep_switch(&mut switches.attacked_squares, &saved, "attacked_squares");
        self.keep_switch(&mut switches.list_of_lists, &saved, "list_of_lists");
        self.keep_switch(&mut switches.keep_playing, &saved, "keep_playing");
        self.keep_switch(&mut switches.solutions_left, &saved, "solutions_left");

        let saved = file.object("scenes");
        for (puzzle, scene) in Puzzle::ALL.into_iter().zip(&mut snapshot.scenes) {
            self.read_scene(&saved.object(puzzle.name()), puzzle, scene);
        }
    }

    fn read_scene(&mut self, saved: &JsonObject, puzzle: Puzzle, scene: &mut SceneSnapshot) {
        let title = puzzle.title();
        if saved.0.is_empty() {
            self.dropped.push(format!("the {title} scene"));
            return;
        }
        let play = self.read_play(saved, puzzle);
        self.keep(&mut scene.play, play, format!("the {title} board"));
        self.read_settings(&saved.object("watch"), title, &mut scene.settings);
    }

    /// A history is a list of differences, so it means nothing without its board.
    fn read_play(&mut self, saved: &JsonObject, puzzle: Puzzle) -> Option<PlaySnapshot> {
        let board = saved.get::<v1::SavedBoard>("board")?.to_live(puzzle).filter(is_possible)?;
        let lists = saved.object("history");
        let undo = self.read_edits(&lists, EditList::Undo, &board);
        let redo = self.read_edits(&lists, EditList::Redo, &board);
        let history = History { undo, redo };
        Some(PlaySnapshot { problem: board.problem, board: Arc::new(board.to_board()), history })
    }

    /// Keeps the edits that lead away from `board`, as far as the first one that is damaged.
    fn read_edits(
        &mut self,
        lists: &JsonObject,
        list: EditList,
        board: &Patch,
    ) -> VecDeque<Arc<Edit>> {
        let puzzle = board.problem.puzzle;
        let saved = lists.list(list.key());
        let mut edits = VecDeque::new();
        let mut n = board.n;
        for value in saved.iter().flatten().rev() {
            let Some(edit) = read_edit(value, puzzle) else { break };
            let (near, far) = match list {
                EditList::Undo => (&edit.after, &edit.before),
                EditList::Redo => (&edit.before, &edit.after),
            };
            if near.n != n {
                break;
            }
            n = far.n;
            edits.push_front(Arc::new(edit));
        }
        if saved.is_none_or(|saved| saved.len() > edits.len()) {
            self.dropped.push(format!("some steps to {} in {}", list.key(), puzzle.title()));
        }
        edits
    }

    fn read_settings(&mut self, saved: &JsonObject, title: &str, settings: &mut WatchSettings) {
        let name = |key: &str| format!("the setting “{}” of {title}", key.replace('_', " "));

        let speed = saved.get("speed").filter(|&speed| speed != Some(0));
        self.keep(&mut settings.speed, speed, name("speed"));
        let target = saved.get("target").filter(|&target| is_possible_target(target));
        self.keep(&mut settings.target, target, name("target"));
        self.keep(&mut settings.seed, saved.get("seed"), name("seed"));
        let games = saved.get("games").filter(|games| GAMES_RANGE.contains(games));
        self.keep(&mut settings.games, games, name("games"));
        let picks = saved.get("picks").filter(|&picks| PICKS_RANGE.contains(&u64::from(picks)));
        self.keep(&mut settings.picks, picks, name("picks"));

        for (key, place) in [
            ("pauses_at_solutions", &mut settings.pauses_at_solutions),
            ("prunes", &mut settings.prunes),
            ("stops_after_picks", &mut settings.stops_after_picks),
            ("shows_published_row", &mut settings.shows_published_row),
        ] {
            self.keep(place, saved.get(key), name(key));
        }
    }

    fn read_version_2(&mut self, file: &JsonObject, snapshot: &mut Snapshot) {
        self.keep_switch(&mut snapshot.appearance.is_dark, file, "dark_theme");
        self.keep_switch(&mut snapshot.appearance.is_animated, file, "animation");
        self.keep_switch(&mut snapshot.switches.shows_attack_counts, file, "attack_counts");

        let method = file.get("method").map(v2::SavedMethod::to_live);
        let queens = &mut snapshot.scenes[Puzzle::Queens as usize].settings;
        self.keep(&mut queens.method, method, "the setting “method”");
        let order = file.get("order").map(v2::SavedOrder::to_live);
        let diagonals = &mut snapshot.scenes[Puzzle::Diagonals as usize].settings;
        self.keep(&mut diagonals.order, order, "the setting “order”");

        let text: Option<Option<String>> = file.get("lesson");
        let lesson =
            text.map(|text| self.read_lesson(&text.unwrap_or_default(), &snapshot.own_lesson));
        self.keep(&mut snapshot.own_lesson, lesson, "your lesson");
    }

    fn read_lesson(&mut self, text: &str, fallback: &Lesson) -> Arc<Lesson> {
        let mut stops = Vec::new();
        let mut is_damaged = false;
        for (index, stop) in Lesson::read_each_stop(text).into_iter().enumerate() {
            match stop {
                Ok(stop) => stops.push(stop),
                Err(_) => {
                    is_damaged = true;
                    self.dropped.push(format!("stop {} of your lesson", index + 1));
                }
            }
        }
        if is_damaged {
            // An open window still has the damaged stop, which must not look as if it was removed.
            stops = merge_stops(&[], &stops, &fallback.stops);
        }
        Arc::new(Lesson::new(stops))
    }
}

#[derive(Clone, Copy)]
enum EditList {
    Undo,
    Redo,
}

impl EditList {
    fn key(self) -> &'static str {
        match self {
            Self::Undo => "undo",
            Self::Redo => "redo",
        }
    }
}

fn read_edit(value: &RawValue, puzzle: Puzzle) -> Option<Edit> {
    let saved: v1::SavedEdit = serde_json::from_str(value.get()).ok()?;
    saved.to_live(puzzle).filter(|edit| is_possible(&edit.before) && is_possible(&edit.after))
}

/// Whether the window can show the patch's size, and its pieces are the puzzle's and on the board.
fn is_possible(patch: &Patch) -> bool {
    let puzzle = patch.problem.puzzle;
    let mut pieces = patch.marks();
    sizes(puzzle).contains(&patch.n)
        && pieces.all(|(square, mark)| {
            square.is_within(patch.n) && mark.is_piece() && puzzle.marks().contains(&mark)
        })
}

fn is_possible_target(target: Option<(usize, usize)>) -> bool {
    target.is_none_or(|(n, target)| target_range(n).contains(&(target as u64)))
}
