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
        python += &without_commands(&source);
    }
    Ok(python.into())
}

/// Replaces each command for Jupyter, such as `%time` or `! pip`, by `pass`.
fn without_commands(cell: &str) -> String {
    let mut python = String::new();
    let mut continues_command = false;
    for line in cell.lines() {
        let code = line.trim_start();
        let indent = &line[..line.len() - code.len()];
        if continues_command {
            python += &format!("# {code}\n");
            continues_command = code.ends_with('\\');
        } else if is_command(code, indent) {
            python += &format!("{indent}pass  # {code}\n");
            continues_command = code.ends_with('\\');
        } else {
            python += &format!("{line}\n");
        }
    }
    python
}

/// `!= 0`, and an indented `% n`, are no commands, because they continue an expression.
fn is_command(code: &str, indent: &str) -> bool {
    if let Some(shell_command) = code.strip_prefix('!') {
        return !shell_command.starts_with('=');
    }
    if let Some(magic) = code.strip_prefix('%') {
        return indent.is_empty() || magic.starts_with(char::is_alphabetic);
    }
    // Jupyter takes these two without their `%`.
    code.starts_with("pip install ") || code.starts_with("conda install ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_go_and_expressions_stay() {
        for command in ["!pip list", "! pip list", "% pip list", "%%time", "pip install numpy"] {
            assert_eq!(without_commands(command), format!("pass  # {command}\n"));
        }
        assert_eq!(without_commands(" ! pip \\\n  numpy\nx"), " pass  # ! pip \\\n# numpy\nx\n");
        let expression = "x = (row\n    % n\n    != 0)\n";
        assert_eq!(without_commands(expression), expression);
    }
}
