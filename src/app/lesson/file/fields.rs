//! Cuts a lesson's text into stops of `key: value` lines, each of which remembers its number.

use std::ops::RangeInclusive;

use crate::text::{grouped, printable};

const KEYS: &str = "stop, note, puzzle, size, board, cover, goal, mode, panes, show, target, \
                    method, order, pruning, seed, picks, game, games, step, speed";

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(crate) struct Mistake {
    pub line: usize,
    pub cause: String,
}

pub(super) fn mistake<T>(line: usize, cause: impl Into<String>) -> Result<T, Mistake> {
    Err(Mistake { line, cause: cause.into() })
}

pub(super) struct Field<'a> {
    pub line: usize,
    pub key: String,
    pub value: &'a str,
    /// The lines under it that have no key, which only a board may have.
    pub rows: Vec<(usize, &'a str)>,
}

/// The fields of one stop. Reading one takes it away, so that those left over can be reported.
pub(super) struct Fields<'a> {
    /// That of its `stop:`.
    pub line: usize,
    fields: Vec<Field<'a>>,
}

pub(super) fn stops<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Vec<Fields<'a>>, Mistake> {
    let mut stops: Vec<Fields> = Vec::new();
    for (line, text) in lines {
        let Some((key, value)) = text.split_once(':') else {
            match stops.last_mut().and_then(|stop| stop.fields.last_mut()) {
                Some(field) if field.key == "board" => field.rows.push((line, text)),
                _ => {
                    return mistake(
                        line,
                        "it has no colon; write each key and its value on one line",
                    );
                }
            }
            continue;
        };
        let key = key.trim().to_lowercase();
        if !KEYS.split(", ").any(|known| known == key) {
            return mistake(
                line,
                format!("“{}” is not a key; the keys are {KEYS}", printable(&key, 30)),
            );
        } else if key == "stop" {
            stops.push(Fields { line, fields: Vec::new() });
        }
        let Some(stop) = stops.last_mut() else {
            return mistake(line, format!("“{key}” comes before the first “stop:”"));
        };
        if stop.fields.iter().any(|field| field.key == key) {
            return mistake(line, format!("this stop has “{key}” twice; is a “stop:” missing?"));
        }
        stop.fields.push(Field { line, key, value: value.trim(), rows: Vec::new() });
    }
    Ok(stops)
}

impl<'a> Fields<'a> {
    pub fn take(&mut self, key: &str) -> Option<Field<'a>> {
        let at = self.fields.iter().position(|field| field.key == key)?;
        Some(self.fields.remove(at))
    }

    pub fn text(&mut self, key: &str, limit: usize) -> Result<String, Mistake> {
        match self.take(key) {
            Some(field) if field.value.chars().count() > limit => mistake(
                field.line,
                format!("“{key}” has room for {limit} characters; shorten it, or add a stop"),
            ),
            field => Ok(field.map(|field| printable(field.value, limit)).unwrap_or_default()),
        }
    }

    pub fn number(
        &mut self,
        key: &str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, Mistake> {
        self.take(key).map(|field| field.number(field.value, range)).transpose()
    }

    pub fn one_of<T: Copy>(
        &mut self,
        key: &str,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, Mistake> {
        self.take(key).map(|field| field.one_of(field.value, choices)).transpose()
    }

    /// Up to `most` choices, with commas between them.
    pub fn list<T: Copy>(
        &mut self,
        key: &str,
        choices: &[(&str, T)],
        most: usize,
    ) -> Result<Vec<T>, Mistake> {
        let Some(field) = self.take_if(key, !choices.is_empty()) else { return Ok(Vec::new()) };
        if field.value.split(',').count() > most {
            return mistake(field.line, format!("“{key}” takes no more than {most} here"));
        }
        field.value.split(',').map(|item| field.one_of(item.trim(), choices)).collect()
    }

    pub fn take_if(&mut self, key: &str, is_of_use: bool) -> Option<Field<'a>> {
        is_of_use.then(|| self.take(key)).flatten()
    }

    pub fn finish(self, stop: &str) -> Result<(), Mistake> {
        match self.fields.first() {
            Some(Field { line, key, .. }) => {
                mistake(*line, format!("“{key}” has no use in this stop, which is {stop}"))
            }
            None => Ok(()),
        }
    }
}

impl Field<'_> {
    pub fn refuse<T>(&self, text: &str, expected: &str) -> Result<T, Mistake> {
        mistake(
            self.line,
            format!("“{}” cannot be “{}”; it takes {expected}", self.key, printable(text, 30)),
        )
    }

    pub fn number(&self, text: &str, range: RangeInclusive<u64>) -> Result<u64, Mistake> {
        match text.trim().replace(',', "").parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => self.refuse(
                text,
                &format!("a number from {} to {}", range.start(), grouped(range.end())),
            ),
        }
    }

    pub fn one_of<T: Copy>(&self, text: &str, choices: &[(&str, T)]) -> Result<T, Mistake> {
        match choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            Some(&(_, choice)) => Ok(choice),
            None => self
                .refuse(text, &Vec::from_iter(choices.iter().map(|&(name, _)| name)).join(" or ")),
        }
    }
}
