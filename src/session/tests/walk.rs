//! The random walk: new games, a graph that grows, and records.

use std::collections::BTreeMap;

use super::*;
use crate::rules::Puzzle;
use crate::search::walk::{PUBLISHED, StoppingRule, Walk};
use crate::search::watch::removal::RemovalGame;
use crate::text::{abbreviated, grouped};

const KNIGHTS: &str = "3w";

impl User {
    fn graph(&self) -> BTreeMap<usize, u64> {
        let games = self.app().screen().watch().unwrap().graph().unwrap();
        games.histogram.bars.iter().map(|(&pieces, bar)| (pieces, bar.games)).collect()
    }

    fn plays(&mut self, button: &str) -> &mut Self {
        self.press(button)
            .until(|user| !user.app().screen().watch().unwrap().graph().unwrap().is_playing());
        self.frame([])
    }

    /// The numbers that are written within a bar's button.
    fn written_on(&self, pieces: usize) -> Vec<&str> {
        let place = self.session.picture.button(&format!("Bar {pieces}")).unwrap().rect;
        let inside =
            self.texts().filter(|text| place.contains([text.anchor[0], text.anchor[1] - 5.0]));
        inside.map(|text| text.text.as_str()).collect()
    }
}

/// Each game played out by itself, a pick at a time.
fn one_by_one(games: u64) -> BTreeMap<usize, u64> {
    let walk = Walk { problem: Puzzle::Knights.into(), n: 8, seed: 1, stop: StoppingRule::Minimal };
    let mut graph = BTreeMap::new();
    for number in 0..games {
        *graph.entry(RemovalGame::played(walk, number).board.piece_count()).or_default() += 1;
    }
    graph
}

#[test]
fn each_game_is_a_new_one_until_the_graph_is_cleared() {
    let mut user = User::new();
    let first = user.type_in(KNIGHTS).sees("The seed is 1.").key(Key::End).rows();
    let second = user.press("New game").sees("GAME 2").key(Key::End).rows();
    assert_ne!(first, second);
    user.press("Run").sees("GAME 3").plays("Play games").press("New game").sees("GAME 1,001");
    assert_eq!(user.press("Clear games").sees("GAME 1 ").key(Key::End).rows(), first);
}

#[test]
fn more_games_add_to_the_graph_and_until_keeps_it() {
    let mut user = User::new();
    user.type_in(KNIGHTS).plays("Play games").plays("Play games").sees("2,000 games");
    assert_eq!(user.graph(), one_by_one(2000));
    let graph = user.plays("Until fewest").sees("more games").graph();
    let played = graph.values().sum();
    assert!(played > 2000 && graph == one_by_one(played));
    assert_eq!(user.press("Clear games").plays("Play games").graph(), one_by_one(1000));
}

#[test]
fn a_game_that_beats_the_record_is_announced() {
    let mut user = User::new();
    user.type_in(KNIGHTS);
    while user.plays("Until most").graph().keys().all(|&pieces| pieces <= 25) {
        assert!(!user.words().contains("beat"));
    }
    let graph = user.graph();
    let best = graph.keys().last().unwrap();
    let played = grouped(graph.values().sum::<u64>());
    user.sees(&format!("Game {played} left {best}, which beats the record of 25"));
    user.sees(&format!("{best} knights beat the record")).fits();
}

#[test]
fn every_bar_carries_its_size_and_its_count() {
    for (setup, games) in [("3w", "3000000"), ("3wn20\n", "20000"), ("4w", "1000")] {
        let mut user = User::new();
        user.type_in(setup).press("Options").press("Games").type_in(games).key(Key::Enter);
        if setup == "4w" {
            user.press("Options").press("After picks").press("Published row").press("Close");
        }
        user.plays("Play games").fits();
        for size in [[1024, 768], [1920, 1080]] {
            user.size = size;
            for (pieces, games) in user.frame([]).graph() {
                let published = PUBLISHED.iter().find(|row| setup == "4w" && row.0 == pieces);
                let mut expected = vec![pieces.to_string(), abbreviated(games)];
                expected.extend(published.map(|row| row.1.to_string()));
                assert_eq!(user.written_on(pieces), expected, "{setup} at {size:?}");
            }
        }
    }
}
