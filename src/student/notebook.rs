//! A Jupyter notebook's code cells, as one Python file.

use anyhow::{Context, Result};
use serde::Deserialize;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<NotebookCell>,
}

#[derive(Deserialize)]
struct NotebookCell {
    cell_type: String,
    source: CellSource,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellSource {
    Whole(String),
    Lines(Vec<String>),
}

/// Each code cell begins with a mark, from which `harness/source.py` counts its lines.
pub(super) fn as_python(bytes: &[u8]) -> Result<Vec<u8>> {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let notebook: Notebook =
        serde_json::from_slice(json).context("it is not a readable notebook")?;
    let mut python = String::new();
    for (number, cell) in (1..).zip(notebook.cells.into_iter().filter(|c| c.cell_type == "code")) {
        let source = match cell.source {
            CellSource::Whole(text) => text,
            CellSource::Lines(lines) => lines.concat(),
        };
        python += &format!("# %% cell {number}\n");
        python.extend(source.lines().map(|line| without_magic(line) + "\n"));
    }
    Ok(python.into())
}

/// `%time` and `!pip` are for Jupyter, not for Python. `% n` and `!= 0` continue an expression.
fn without_magic(line: &str) -> String {
    let code = line.trim_start();
    let command = code.strip_prefix("%%").or(code.strip_prefix(['%', '!']));
    if command.is_some_and(|command| command.starts_with(char::is_alphabetic)) {
        format!("{}pass  # {code}", &line[..line.len() - code.len()])
    } else {
        line.into()
    }
}
