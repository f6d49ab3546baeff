//! Takes the paths of the teacher's computer out of what a student is told.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::grade::mark::MarkedHandIn;

/// Matches the folders of an absolute path, with the character before it. A folder's name may hold
/// spaces, but does not begin with a space or a colon, as what follows a sign of division does.
static FOLDERS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(^|[\s'"(])(?:[A-Za-z]:)?[/\\]+(?:[^\s:/\\'"][^/\\'";]*[/\\]+)+"#)
        .expect("the pattern is a constant")
});

/// Returns the row with each path cut down to its file's name. Python puts paths in its errors.
pub(super) fn without_paths(row: &MarkedHandIn) -> MarkedHandIn {
    let mut row = row.clone();
    let mut texts = vec![&mut row.report.diagnosis];
    texts.extend(&mut row.doubt);
    texts.extend(&mut row.notes);
    for finding in &mut row.report.findings {
        texts.extend([&mut finding.summary, &mut finding.detail]);
        texts.extend(finding.example.as_mut().map(|example| &mut example.gave));
    }
    for text in texts {
        *text = FOLDERS.replace_all(text, "$1").into_owned();
    }
    row
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_lose_their_folders_and_division_stays() {
        for (text, expected) in [
            ("it is /home/a b/env/bin/python3", "it is python3"),
            (r"it is C:\Program Files (x86)\Python\python.exe", "it is python.exe"),
            (r"no file 'C:\\Users\\Ann\\a.txt' (line 2)", "no file 'a.txt' (line 2)"),
            ("from 'm' (/usr/lib/m.py) (line 1)", "from 'm' (m.py) (line 1)"),
            ("for /: a / b / c in old/a.py", "for /: a / b / c in old/a.py"),
        ] {
            assert_eq!(FOLDERS.replace_all(text, "$1"), expected);
        }
    }
}
