//! Reads the TOML file of `--rubric`.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;

use crate::files::read_at_most;
use crate::student::Rubric;
use crate::text::decode;

const MAX_BYTES: u64 = 1 << 20;
/// Weights such as three times 33.33 still count as 100.
const TOLERANCE: f64 = 0.011;

/// Every number is a percentage of the full mark. One that is left out has its default.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RubricFile {
    slip: Option<f64>,
    #[serde(default)]
    weights: Weights,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Weights {
    rows: Option<f64>,
    columns: Option<f64>,
    falling_diagonals: Option<f64>,
    rising_diagonals: Option<f64>,
    safe_boards: Option<f64>,
    any_n: Option<f64>,
}

pub(crate) fn read_rubric(path: &Path, full_mark: f64) -> Result<Rubric> {
    let read = || {
        let bytes = read_at_most(File::open(path)?, MAX_BYTES, "it is larger than 1 MiB")?;
        parse(decode(&bytes).trim_start_matches('\u{feff}'), full_mark)
    };
    read().with_context(|| format!("cannot use the rubric {}", path.display()))
}

fn parse(text: &str, full_mark: f64) -> Result<Rubric> {
    let file: RubricFile = toml::from_str(text).map_err(|error| {
        let start = error.span().map_or(0, |span| span.start);
        let line = 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count();
        anyhow!("line {line}: {}", error.message())
    })?;
    let Weights { rows, columns, falling_diagonals, rising_diagonals, safe_boards, any_n } =
        file.weights;
    let given = [rows, columns, falling_diagonals, rising_diagonals, safe_boards, any_n];
    for percent in given.into_iter().chain([file.slip]).flatten() {
        ensure!((0.0..=100.0).contains(&percent), "{percent} is not a percentage from 0 to 100");
    }

    let mut rubric = Rubric::out_of(full_mark);
    rubric.slip = file.slip.unwrap_or(rubric.slip);
    for (weight, given) in rubric.weights.iter_mut().zip(given) {
        *weight = given.unwrap_or(*weight);
    }
    let total: f64 = rubric.weights.iter().sum();
    let defaults = if given.contains(&None) { ", with the defaults of those left out" } else { "" };
    ensure!(
        (total - 100.0).abs() <= TOLERANCE,
        "the weights must add up to 100, and they add up to {}{defaults}",
        (total * 100.0).round() / 100.0
    );
    rubric.weights = rubric.weights.map(|weight| weight * 100.0 / total);
    Ok(rubric)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rubric_in_the_docs_is_the_default() {
        let docs = include_str!("../../../docs/grading.md");
        let example = docs.split("```toml").nth(1).unwrap().split("```").next().unwrap();
        assert_eq!(parse(example, 20.0).unwrap(), Rubric::out_of(20.0));
    }

    #[test]
    fn what_is_left_out_has_its_default() {
        let rubric = parse("slip = 7.5\n[weights]\nrows = 35\nany_n = 0", 10.0).unwrap();
        assert_eq!((rubric.slip, rubric.weights), (7.5, [35.0, 15.0, 15.0, 15.0, 20.0, 0.0]));
    }

    #[test]
    fn a_mistake_is_named() {
        for (text, cause) in [
            ("slip = 10\n[weights]\ncolums = 15", "line 3: unknown field `colums`"),
            ("slip = 15%", "line 1"),
            ("slip = -5", "-5 is not a percentage"),
            ("slip = nan", "not a percentage"),
            ("[weights]\nrows = 20", "they add up to 105, with the defaults"),
        ] {
            let error = parse(text, 10.0).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
