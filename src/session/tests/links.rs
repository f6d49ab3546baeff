//! Links to a scene, a board and a step.

use proptest::prelude::*;

use super::*;
use crate::app::Event;

const IN_BROWSER: Options = Options { is_in_browser: true, ..OPTIONS };

impl User {
    fn follows(&mut self, link: &str) -> &mut Self {
        self.session.receive([Event::Linked(link.into())]);
        self.frame([]).frame([])
    }
}

#[test]
fn a_link_restores_the_scene_the_board_and_the_step() {
    let steps = [Input::Key(Key::Arrow(0, 1)); 37];
    for (scene, watch) in
        [("1", ""), ("1", "wn9\n"), ("2", "wp"), ("2", "wk"), ("3", "w"), ("4", "wn5\ng")]
    {
        let mut sender = User::with(IN_BROWSER);
        sender.type_in(scene).click(&[(0, 1), (3, 2), (3, 2), (2, 2)]).type_in(watch);
        if watch.ends_with('g') {
            sender.awaits("GAME 1,000").key(Key::Home);
        }
        sender.frame(steps.into_iter().take(if watch.is_empty() { 0 } else { 17 })).frame([]);
        let link = sender.app().scene().describe().to_link().unwrap();
        assert!(link.chars().all(|c| c.is_ascii_alphanumeric() || "=&-".contains(c)), "{link}");

        let mut reader = User::with(IN_BROWSER);
        let own = reader.type_in(scene).click(&[(1, 1)]).rows();
        reader.type_in("2").follows(&link).sees("Opened the link");
        assert_eq!(
            (reader.rows(), reader.app().scene().describe().to_link().unwrap()),
            (sender.rows(), link)
        );
        assert_eq!(reader.press("Play").press("Undo").rows(), own);
    }
}

#[test]
fn the_first_form_of_a_link_still_opens() {
    let mut user = User::with(IN_BROWSER);
    assert_eq!(user.follows("puzzle=queens&n=4&pieces=1q5qq5qz").rows(), ".Q..|...Q|Q...|..Q.");
    user.follows("puzzle=queens&n=4&pieces=z&step=24&watch-n=8").sees("Step 24").sees("8 × 8");
    user.press("Export").fits().sees("Copy link");
}

#[test]
fn a_bad_link_is_explained_and_changes_nothing() {
    let mut user = User::with(IN_BROWSER);
    let before = user.click(&[(0, 0)]).app().snapshot();
    for (link, cause) in [
        ("puzzle=queens&n=4&pieces=1q5q", "cut short"),
        ("puzzle=queens&n=4000&pieces=z", "its n cannot be “4000”"),
        ("puzzle=queens&n=4&pieces=16qz", "beyond the edge"),
        ("puzzle=queens&n=4&pieces=99999999999999999999999qz", "beyond the edge"),
        ("puzzle=queens&n=4&pieces=nz", "does not belong"),
        ("puzzle=queens&n=4&pieces=z&code=print(1)", "unknown or repeated part, “code”"),
        ("puzzle=queens&n=4&pieces=z&step=1&watch-n=999", "up to 32 × 32"),
        ("puzzle=diagonals&n=4&pieces=z&step=1&watch-n=4&target=0", "out of range"),
        (&"q".repeat(20_000), "longer than"),
    ] {
        user.follows(link).sees(cause);
        assert!(user.app().snapshot() == before && user.app().screen().is_assignment(), "{link}");
    }
    user.paste(&format!("{}\n", "Q".repeat(200)).repeat(200)).press("Export").press("Copy link");
    user.sees("too many pieces for a link");
}

proptest! {
    #![proptest_config(naive::seeded(300))]

    #[test]
    fn no_link_panics(
        start in "puzzle=(queens|diagonals|knights|queen-cover)&n=[0-9]{1,2}&pieces=[0-9qnbsé]{0,4}z",
        rest in "(&step=[0-9]{1,3}&watch-n=[0-9]{1,2})?(&(target|picks|game|seed)=[0-9]{1,20}){0,2}",
    ) {
        let words = User::with(IN_BROWSER).follows(&(start + &rest)).words();
        let outcomes = ["Opened the link", "There is no step", "Cannot open the link"];
prop_assert_eq!(outcomes.iter().filter(|outcome| words.contains(**outcome)).count(), 1);
    }
}
