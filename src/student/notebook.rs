//! Turns a Jupyter notebook's code cells into one Python file.

use anyhow::{Context, Result};
use serde::Deserialize;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<NotebookCell>,
}

#[derive(Deserialize)]
struct NotebookCell {
    cell_type: CellType,
    source: CellSource,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum CellType {
    Code,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellSource {
    Whole(String),
    Lines(Vec<String>),
}

/// Joins the code cells. Each begins with a comment, from which `harness/source.py` counts its lines.
pub(super) fn as_python(bytes: &[u8]) -> Result<Vec<u8>> {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let notebook: Notebook =
        serde_json::from_slice(json).context("it is not a readable notebook")?;
    let code_cells = notebook.cells.into_iter().filter(|cell| cell.cell_type == CellType::Code);
    let mut python = String::new();
    for (number, cell) in (1..).zip(code_cells) {
        let source = match cell.source {
            CellSource::Whole(text) => text,
            CellSource::Lines(lines) => lines.concat(),
        };
        python += &format!("# %% cell {number}\n");
        for line in source.lines() {
            python += &without_magic(line);
            python.push('\n');
        }
    }
    Ok(python.into())
}

/// Replaces a command for Jupyter, such as `%time` or `!pip`, by `pass`.
///
/// A line such as `% n` or `!= 0` stays, because it continues an expression.
fn without_magic(line: &str) -> String {
    let code = line.trim_start();
    let command = code.strip_prefix("%%").or(code.strip_prefix(['%', '!']));
    if command.is_some_and(|command| command.starts_with(char::is_alphabetic)) {
        let indent = &line[..line.len() - code.len()];
        format!("{indent}pass  # {code}")
    } else {
        line.into()
    }
}
