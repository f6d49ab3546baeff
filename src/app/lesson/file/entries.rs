//! The `key: value` entries of one stop, and the kinds of value that they hold.

use std::ops::RangeInclusive;

use super::lines::{LessonLine, normalise};
use super::words::KEYS;
use crate::app::lesson::stop::Mistake;
use crate::text::{grouped, parse_grouped, printable};

pub(super) struct Entry<'a> {
    pub line: usize,
    pub key: String,
    /// The value as it was typed, which is what a caption keeps.
    typed: &'a str,
    /// The value in its normal form, which is what every other key reads.
    pub value: String,
    /// The lines under a `board:`.
    pub rows: Vec<LessonLine<'a>>,
}

impl Entry<'_> {
    /// Says that `text`, which is all or part of the value, is not what the key takes.
    pub fn refuse(&self, text: &str, expected: &str) -> Mistake {
        let text = printable(text, 30);
        Mistake::new(self.line, format!("“{}” cannot be “{text}”; it takes {expected}", self.key))
    }

    pub fn parse_choice<T: Copy>(
        &self,
        text: &str,
        choices: &[T],
        name: impl Fn(T) -> &'static str,
    ) -> Result<T, Mistake> {
        let chosen = choices.iter().copied().find(|&choice| name(choice) == text);
        chosen.ok_or_else(|| {
            let names: Vec<&str> = choices.iter().map(|&choice| name(choice)).collect();
            self.refuse(text, &names.join(" or "))
        })
    }
}

/// Reading an entry takes it away, so that those which are left over can be reported.
pub(super) struct Entries<'a> {
    /// The line of the `stop:`.
    pub line: usize,
    entries: Vec<Entry<'a>>,
    warnings: Vec<Mistake>,
}

impl<'a> Entries<'a> {
    /// Reads the lines of one stop.
    pub fn new(lines: &[LessonLine<'a>]) -> Result<Self, Mistake> {
        let mut entries: Vec<Entry> = Vec::new();
        for &line in lines {
            match line.key_and_value() {
                Some((key, typed)) => {
                    check_key(&key, &entries).map_err(|cause| Mistake::new(line.number, cause))?;
                    let value = normalise(typed);
                    entries.push(Entry { line: line.number, key, typed, value, rows: Vec::new() });
                }
                None => add_row(line, entries.last_mut())?,
            }
        }
        let line = lines.first().map_or(0, |first| first.number);
        Ok(Self { line, entries, warnings: Vec::new() })
    }

    pub fn take(&mut self, key: &str) -> Option<Entry<'a>> {
        let index = self.entries.iter().position(|entry| entry.key == key)?;
        Some(self.entries.remove(index))
    }

    /// Takes free text of up to `limit` characters. A missing entry gives an empty text.
    pub fn take_text(&mut self, key: &str, limit: usize) -> Result<String, Mistake> {
        let Some(entry) = self.take(key) else { return Ok(String::new()) };
        if entry.typed.chars().count() > limit {
            let cause =
                format!("“{key}” has room for {limit} characters; shorten it, or add a stop");
            return Err(Mistake::new(entry.line, cause));
        }
        Ok(printable(entry.typed, limit))
    }

    pub fn take_number(
        &mut self,
        key: &str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, Mistake> {
        let Some(entry) = self.take(key) else { return Ok(None) };
        self.parse_number(&entry, &entry.value, range).map(Some)
    }

    pub fn take_choice<T: Copy>(
        &mut self,
        key: &str,
        choices: &[T],
        name: impl Fn(T) -> &'static str,
    ) -> Result<Option<T>, Mistake> {
        let Some(entry) = self.take(key) else { return Ok(None) };
        entry.parse_choice(&entry.value, choices, name).map(Some)
    }

    /// Takes one or two choices, with a comma between them. Where there is nothing to choose from,
    /// the entry stays, and is reported as having no use.
    pub fn take_one_or_two<T: Copy>(
        &mut self,
        key: &str,
        choices: &[T],
        name: impl Fn(T) -> &'static str,
    ) -> Result<Vec<T>, Mistake> {
        if choices.is_empty() {
            return Ok(Vec::new());
        }
        let Some(entry) = self.take(key) else { return Ok(Vec::new()) };
        let items: Vec<&str> = entry.value.split(',').map(str::trim).collect();
        if items.len() > 2 {
            return Err(Mistake::new(entry.line, format!("“{key}” takes no more than 2 here")));
        }
        items.into_iter().map(|item| entry.parse_choice(item, choices, &name)).collect()
    }

    /// Reads `text`, which is all or part of the entry's value, as a whole number.
    pub fn parse_number(
        &mut self,
        entry: &Entry,
        text: &str,
        range: RangeInclusive<u64>,
    ) -> Result<u64, Mistake> {
        let text = text.trim();
        let without_commas = text.replace(',', "").parse().ok();
        let number = parse_grouped(text).or(without_commas);
        let Some(number) = number.filter(|number| range.contains(number)) else {
            let expected = format!("a number from {} to {}", range.start(), grouped(range.end()));
            return Err(entry.refuse(text, &expected));
        };
        if parse_grouped(text).is_none() {
            // Format 1 passes over every comma, so a lesson that has a stray one must still open.
            self.warn_of_fraction(entry, text, number);
        }
        Ok(number)
    }

    pub fn warn_of_fraction(&mut self, entry: &Entry, text: &str, read_as: u64) {
        let text = printable(text, 30);
        let cause =
            format!("“{}” takes a whole number, so “{text}” is read as {read_as}", entry.key);
        self.warn(Mistake::new(entry.line, cause));
    }

    pub fn warn(&mut self, warning: Mistake) {
        self.warnings.push(warning);
    }

    /// Refuses any entry that has not been taken, and returns the warnings.
    pub fn finish(self, kind_of_stop: &str) -> Result<Vec<Mistake>, Mistake> {
        let Some(Entry { line, key, .. }) = self.entries.first() else { return Ok(self.warnings) };
        let cause = format!("“{key}” has no use in this stop, which is {kind_of_stop}");
        Err(Mistake::new(*line, cause))
    }
}

fn check_key(key: &str, earlier: &[Entry]) -> Result<(), String> {
    if !KEYS.contains(&key) {
        Err(format!("“{}” is not a key; the keys are {}", printable(key, 30), KEYS.join(", ")))
    } else if earlier.is_empty() && key != "stop" {
        Err(format!("“{key}” comes before the first “stop:”"))
    } else if earlier.iter().any(|entry| entry.key == key) {
        Err(format!("this stop has “{key}” twice; is a “stop:” missing?"))
    } else {
        Ok(())
    }
}

/// Adds a line that has no colon to the board above it, if it can be one of its rows.
fn add_row<'a>(line: LessonLine<'a>, above: Option<&mut Entry<'a>>) -> Result<(), Mistake> {
    let text = normalise(line.text);
    let first_word = text.split(|character: char| !character.is_alphabetic()).next();
    if let Some(key) = first_word.filter(|word| KEYS.contains(word)) {
        return Err(Mistake::new(line.number, format!("it has no colon after “{key}”")));
    }
    match above {
        Some(entry) if entry.key == "board" => {
            entry.rows.push(line);
            Ok(())
        }
        _ => {
            let cause = "it has no colon; write each key and its value on one line";
            Err(Mistake::new(line.number, cause))
        }
    }
}
