//! Makes the `results.json` of a Gradescope autograder, for one submission.

use serde_json::{Value, json};

use super::plain_text;
use crate::grade::mark::MarkedHandIn;
use crate::student::{Credit, Rubric};

/// Gradescope reads the top-level output as HTML unless it is told otherwise.
const PLAIN: &str = "text";

pub(crate) fn results_json(row: &MarkedHandIn, rubric: &Rubric) -> Value {
    let mut output = plain_text::summary(row, rubric);
    if row.mark().is_none() {
        output += "\n\nGradescope needs a number, so it shows 0 until then. That is not your mark.";
    }
    json!({
        "score": row.mark().unwrap_or(0.0),
        "output": output,
        "output_format": PLAIN,
        "test_output_format": PLAIN,
        "test_name_format": PLAIN,
        "tests": tests(row, rubric),
        "extra_data": {"held": row.held().is_some()},
    })
}

/// Returns a test for each part of the rubric and for each deduction, which add up to the score.
fn tests(row: &MarkedHandIn, rubric: &Rubric) -> Vec<Value> {
    let score = &row.report.score;
    let mut tests = Vec::new();
    for part in rubric.parts(score) {
        let (points, output) = match part.credit {
            _ if row.doubt.is_some() => (0.0, "This part has not been marked."),
            Credit::Full => (part.points, "Full credit."),
            Credit::Half => (part.points, "Half credit. The findings above say why."),
            Credit::None => (part.points, "No credit. The findings above say why."),
        };
        tests.push(test(part.name, points, part.out_of, output));
    }
    if row.doubt.is_none() {
        for deduction in rubric.deductions(score) {
            let output = format!("This is deducted because {}.", deduction.why);
            tests.push(test("Deduction", -deduction.points, 0.0, &output));
        }
    }
    tests
}

fn test(name: &str, points: f64, out_of: f64, output: &str) -> Value {
    json!({
        "name": name,
        "name_format": PLAIN,
        "score": points,
        "max_score": out_of,
        "output": output,
        "output_format": PLAIN,
    })
}
