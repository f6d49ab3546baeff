//! Files that are opened from the window.

use std::fs;
use std::path::Path;

use super::checker::CORRECT;
use super::*;
use crate::app::Event;

impl User {
    /// Writes a file, and chooses it in the dialog that this button opens.
    pub(super) fn opens(
        &mut self,
        button: &str,
        name: &str,
        contents: impl AsRef<[u8]>,
    ) -> &mut Self {
        let path = self.folder.path().join(name);
        fs::write(&path, contents).unwrap();
        self.platform.chooser =
            Box::new(move |_, events| _ = events.send(Event::Chosen(Ok(Some(path.clone())))));
        self.press(button)
    }

    fn drops(&mut self, paths: &[&Path]) -> &mut Self {
        self.session.receive([Event::Dropped(paths.iter().map(Into::into).collect())]);
        self.frame([])
    }
}

pub(super) fn as_notebook(source: &str) -> String {
    serde_json::json!({"cells": [{"cell_type": "code", "source": source}]}).to_string()
}

#[test]
fn open_takes_code_of_every_kind_and_boards() {
    let mut user = User::new();
    for (name, text) in [
        ("a.py", CORRECT.into()),
        ("b.py.txt", CORRECT.into()),
        ("c.ipynb", as_notebook(CORRECT)),
        ("d.txt", CORRECT.into()),
    ] {
        user.type_in("2w").opens("Open", name, text).awaits(&format!("Opened {name}"));
        user.awaits("the rules agree");
    }
    user.opens("Open", "board.txt", "[1, 3, 0, 2]").awaits("Solved").sees("d.txt");
    user.press("Close file").sees("Closed d.txt").click(&[(0, 0)]).sees("built-in check_board");
    assert!(user.shows_the_end());
}

#[test]
fn what_cannot_be_opened_is_explained_and_changes_nothing() {
    let mut user = User::new();
    user.opens("Open", "good.py", CORRECT).awaits("the rules agree").click(&[(0, 1)]);
    for (name, cause) in [
        ("a.zip", "not a readable zip"),
        ("b.ipynb", "not a readable notebook"),
        ("c.docx", "not Python code, a lesson or a board"),
    ] {
        user.opens("Open", name, b"\x00\x01 words")
            .awaits(&format!("Cannot open {name}"))
            .sees(cause);
    }
    let folder = user.folder.path().to_owned();
    user.drops(&[&folder]).awaits("it is a folder");
    user.drops(&[&folder.join("gone.py")]).awaits("moved, renamed or deleted");
    user.drops(&[&folder, &folder]).sees("one file at a time").sees("good.py");
    assert_eq!(user.rows(), ".Q..|....|....|....");
}

#[test]
fn the_file_is_offered_at_the_next_launch_but_not_run() {
    let data = tempfile::tempdir().unwrap();
    let launch = || User::prepared(OPTIONS, |platform, app| platform.resume(data.path(), app));
    let [file, sign] = ["mine.py", "it ran"].map(|name| data.path().join(name));
    fs::write(&file, format!("open({sign:?}, 'w')\n{CORRECT}")).unwrap();
    launch().drops(&[&file]).awaits("the rules agree");
    fs::remove_file(&sign).unwrap();

    let mut user = launch();
    user.click(&[(0, 0)]).sees("Reopen mine.py").sees("built-in check_board").fits();
    assert!(user.app().checker_file().is_none() && !sign.exists());
    user.press("Reopen").awaits("the rules agree").press("Close file");
    assert!(sign.exists());
    drop(user);
    assert!(!launch().words().contains("Reopen"));
}

#[test]
fn the_first_version_of_the_remembered_file_opens() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("recent.json"), r#"{"version":1,"file":"/course/queens.py"}"#)
        .unwrap();
    User::prepared(OPTIONS, |platform, app| platform.resume(data.path(), app))
        .sees("Reopen queens.py");
}

#[test]
fn an_empty_file_is_told_the_line_to_begin_with() {
    for text in ["", "\n", "# To do\n"] {
        User::new().opens("Open", "my.py", text).awaits("def check_board(board):").fits();
    }
}
