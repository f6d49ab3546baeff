//! Tabs that keep the student's code in one browser.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Result, ensure};

use super::writing::IN_A_PAGE;
use super::*;
use crate::app::{Effect, Event, KeptCode, KeptScreenshots, ScreenshotKind};
use crate::platform::code_store::CodeStore;
use crate::platform::store::Storage;

const CODE_1: &[u8] = include_bytes!("../../../tests/fixtures/code-1.json");
const SCREENSHOTS_1: &[u8] = include_bytes!("../../../tests/fixtures/screenshots-1.json");

#[derive(Default)]
struct Contents {
    bytes: Option<Vec<u8>>,
    set_aside: Vec<Vec<u8>>,
    is_full: bool,
}

/// One item of a browser's storage, which its tabs share.
#[derive(Clone, Default)]
struct Item(Rc<RefCell<Contents>>);

impl Item {
    fn holding(bytes: &[u8]) -> Self {
        let item = Self::default();
        item.write(bytes).unwrap();
        item
    }

    fn code(&self) -> Option<String> {
        Some(KeptCode::parse(&self.read().unwrap()?).unwrap().code.main_text())
    }
}

impl Storage for Item {
    type Lock = ();

    fn lock(&self) -> Result<()> {
        Ok(())
    }

    fn read(&self) -> Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().bytes.clone())
    }

    fn write(&self, bytes: &[u8]) -> Result<()> {
        ensure!(!self.0.borrow().is_full, "its storage is full");
        self.0.borrow_mut().bytes = Some(bytes.into());
        Ok(())
    }

    fn remove(&self) -> Result<()> {
        self.0.borrow_mut().bytes = None;
        Ok(())
    }

    fn set_aside(&self, bytes: &[u8]) -> Result<String> {
        self.0.borrow_mut().set_aside.push(bytes.into());
        Ok("as a copy".into())
    }

    fn place(&self) -> String {
        "in memory".into()
    }
}

struct Tab {
    user: User,
    store: CodeStore<Item>,
}

impl Tab {
    fn open(code: &Item, screenshots: &Item) -> Self {
        let mut store = CodeStore::new(code.clone(), screenshots.clone());
        let mut events = Vec::new();
        let mut user = User::prepared(IN_A_PAGE, |_, app| store.resume(app, &mut events));
        user.session.receive(events);
        user.session.view(user.size);
        Self { user, store }
    }

    /// Runs frames whose only effects are those on the storage.
    fn settles(&mut self, inputs: Vec<Input>, mut events: Vec<Event>) -> &mut User {
        let session = &mut self.user.session;
        for inputs in [inputs, Vec::new(), Vec::new()] {
            session.update(inputs, std::mem::take(&mut events), FRAME);
            session.view(self.user.size);
            for effect in session.take_effects() {
                match effect {
                    Effect::KeepCode(code) => self.store.keep_code(code.as_ref(), &mut events),
                    Effect::KeepScreenshots(all) => self.store.keep_screenshots(&all, &mut events),
                    _ => {}
                }
            }
        }
        &mut self.user
    }

    fn presses(&mut self, name: &str) -> &mut User {
        let centre = self.user.session.picture.button(name).unwrap().rect.centre();
        let click = vec![Input::Press(Mouse::Left, self.user.pixel(centre)), Input::Release];
        self.settles(click, Vec::new())
    }

    fn types(&mut self, text: &str) -> &mut User {
        let revision = self.user.app().own_file().unwrap().editor.as_ref().unwrap().revision;
        self.settles(Vec::new(), vec![Event::Edited(revision, text.into())])
    }

    fn learns_of_a_change(&mut self) -> &mut User {
        let mut events = Vec::new();
        self.store.read_changes(&mut events).unwrap();
        self.settles(Vec::new(), events)
    }
}

#[test]
fn version_1_opens_whole_and_is_written_the_same() {
    let mut tab = Tab::open(&Item::holding(CODE_1), &Item::holding(SCREENSHOTS_1));
    let user = tab.user.sees("mine.py").sees("Test failed: it misses columns").sees("A note.");
    let file = user.app().own_file().unwrap();
    assert_eq!(file.code.files[1], ("helper.py".into(), b"# caf\xe9\r\n".to_vec()));
    assert_eq!(file.counterexample().unwrap().rows().join("|"), "Q...|Q...|....|....");
    assert!(file.has_unsaved_edits());
    let has = ScreenshotKind::ALL.map(|kind| user.app().hand_in.has(kind));
    assert_eq!(has, [false, true], "the first was judged by the built-in function");

    let json = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
    assert_eq!(json(&KeptCode::of(file).to_bytes().unwrap()), json(CODE_1));
    let screenshots = KeptScreenshots(user.app().hand_in.screenshots().to_vec());
    assert_eq!(json(&screenshots.to_bytes().unwrap()), json(SCREENSHOTS_1));
}

#[test]
fn close_forgets_the_code_and_the_screenshots() {
    let [code, screenshots] = [Item::holding(CODE_1), Item::holding(SCREENSHOTS_1)];
    let mut tab = Tab::open(&code, &screenshots);
    tab.presses("Close file");
    tab.presses("Discard edits").sees("has forgotten it");
    assert_eq!([code.read().unwrap(), screenshots.read().unwrap()], [None, None]);
}

#[test]
fn a_record_that_cannot_be_read_is_set_aside() {
    let text = String::from_utf8_lossy(CODE_1);
    for (record, cause) in [
        (text[..200].to_owned(), "it is damaged"),
        (r#"{"version": 2}"#.into(), "it is from a newer Checkboard"),
    ] {
        let code = Item::holding(record.as_bytes());
        let mut tab = Tab::open(&code, &Item::default());
        tab.user.sees(cause);
        tab.presses("Start a new file");
        assert_eq!(code.0.borrow().set_aside, [record.into_bytes()]);
    }
}

#[test]
fn a_tab_follows_another_and_asks_when_both_have_changed() {
    let [code, screenshots] = [Item::holding(CODE_1), Item::default()];
    let [mut first, mut second] = [(); 2].map(|()| Tab::open(&code, &screenshots));
    first.types("first = 1");
    second.learns_of_a_change().sees("Another tab has changed mine.py").sees("first = 1");

    first.types("first = 2");
    second.types("second = 2").sees("Which code to keep");
    second.presses("Close").sees("not kept, because another tab");
    assert_eq!(code.code().unwrap(), "first = 2");
    second.types("second = 3");
    second.presses("Keep this tab’s");
    assert_eq!(code.code().unwrap(), "second = 3");

    first.types("first = 3");
    first.presses("Use the other tab’s").sees("second = 3");
    assert_eq!(code.code().unwrap(), "second = 3");
}

#[test]
fn full_storage_is_named_until_there_is_room_again() {
    let code = Item::holding(CODE_1);
    let mut tab = Tab::open(&code, &Item::default());
    let before = Arc::clone(&tab.user.app().own_file().unwrap().code);
    code.0.borrow_mut().is_full = true;
    tab.types("a = 1").sees("cannot keep your code, because its storage is full");
    assert_eq!(code.code().unwrap(), before.main_text());
    code.0.borrow_mut().is_full = false;
    tab.types("a = 2");
    assert_eq!(code.code().unwrap(), "a = 2");
    tab.settles(vec![Input::Key(Key::Escape)], Vec::new())
        .sees("Your code is kept in this browser");
}

#[test]
fn a_damaged_test_does_not_cost_the_code() {
    let record = String::from_utf8_lossy(CODE_1).replace("\"n\": 4", "\"n\": 0");
    let mut tab = Tab::open(&Item::holding(record.as_bytes()), &Item::default());
    assert!(!tab.user.sees("return True").words().contains("Test failed"));
}

#[test]
fn edits_outlast_storage_that_is_cleared_under_them() {
    let code = Item::holding(CODE_1);
    let mut tab = Tab::open(&code, &Item::default());
    tab.types("mine = 1");
    code.remove().unwrap();
    tab.learns_of_a_change().sees("no longer keeps mine.py").fits();
    tab.presses("Keep this tab’s");
    assert_eq!(code.code().unwrap(), "mine = 1");
}
