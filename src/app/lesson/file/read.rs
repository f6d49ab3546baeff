//! Recognises a lesson's file, and reads it.

use super::lines::{LessonLine, normalise, split_into_lines, split_into_stops};
use super::stop::read_stop;
use super::watch::StepBudget;
use super::words::{HEADER, VERSION};
use crate::app::lesson::stop::{Lesson, MAX_STOPS, Mistake, Stop};
use crate::text::decode;

/// Only this many bytes at the start of a file are used to tell a lesson from a board.
const SAMPLE_BYTES: usize = 16_384;
/// Checking a lesson's steps takes no more than this many, which is about a frame's worth.
const STEP_BUDGET: u64 = 2_000_000;

impl Lesson {
    /// Whether a file is meant as a lesson, however many mistakes it has.
    pub fn is_in(bytes: &[u8]) -> bool {
        let text = decode(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
        let lines = split_into_lines(&text);
        let has_header =
            lines.iter().any(|line| normalise(line.text).contains("checkboard lesson"));
        if has_header || lines.first().is_some_and(|first| first.begins_a_stop()) {
            return true;
        }
        // The header is damaged, if there is one. A program that prints boards may print "stop:"
        // too, but most of its other labels are not a lesson's keys.
        let labels = lines.iter().filter(|line| line.key_and_value().is_some()).count();
        let keys = lines.iter().filter(|line| line.has_known_key()).count();
        lines.iter().any(|line| line.begins_a_stop()) && keys >= 2 && 2 * keys > labels
    }

    /// Reads a whole lesson, or returns its first mistake.
    pub fn read(bytes: &[u8]) -> Result<Self, Mistake> {
        let text = decode(bytes);
        let lines = split_into_lines(&text);
        let header = lines.first().copied().unwrap_or(LessonLine { number: 1, text: "" });
        check_header(header)?;
        let stops = split_into_stops(&lines[1..]);
        if stops.is_empty() {
            return Err(Mistake::new(header.number, "the lesson has no “stop:”"));
        }
        if let Some(extra) = stops.get(MAX_STOPS) {
            let cause = format!("a lesson may have up to {MAX_STOPS} stops");
            return Err(Mistake::new(extra[0].number, cause));
        }
        let mut lesson = Self::default();
        let mut budget = StepBudget(STEP_BUDGET);
        for lines in stops {
            let (stop, warnings) = read_stop(lines, &mut budget)?;
            lesson.stops.push(stop);
            lesson.warnings.extend(warnings);
        }
        Ok(lesson)
    }

    /// Reads each stop of a lesson by itself, so that a mistake in one costs no other. This is for
    /// text that Checkboard has written, and so does not look for missing steps.
    pub fn read_each_stop(text: &str) -> Vec<Result<Stop, Mistake>> {
        let mut lines = split_into_lines(text);
        if lines.first().is_some_and(|&first| check_header(first).is_ok()) {
            lines.remove(0);
        }
        let read = |lines| read_stop(lines, &mut StepBudget::none()).map(|(stop, _warnings)| stop);
        split_into_stops(&lines).into_iter().map(read).collect()
    }
}

fn check_header(line: LessonLine) -> Result<(), Mistake> {
    let text = normalise(line.text).replace(" :", ":");
    let version = text.strip_prefix(HEADER).and_then(|version| version.trim().parse().ok());
    let cause = match version {
        Some(VERSION) => return Ok(()),
        Some(newer) if newer > VERSION => {
            format!("this lesson is from a newer Checkboard (format {newer})")
        }
        _ => format!("a lesson is plain text that begins with “{HEADER} {VERSION}”"),
    };
    Err(Mistake::new(line.number, cause))
}
