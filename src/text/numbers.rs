//! Numbers as people read them.

use std::fmt::Display;

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1234567` as `1.2M`, in at most four characters.
pub(crate) fn abbreviated(number: u64) -> String {
    let units = [(1e9, 'G'), (1e6, 'M'), (1e3, 'k')];
    let unit =
        units.into_iter().find(|&(unit, _)| number >= 10_000 && number as f64 >= unit * 0.9995);
    match unit.map(|(unit, letter)| (number as f64 / unit, letter)) {
        Some((amount, letter)) if amount < 9.95 => format!("{amount:.1}{letter}"),
        Some((amount, letter)) => format!("{amount:.0}{letter}"),
        None => number.to_string(),
    }
}

/// `1 queen`, `2 queens`.
pub(crate) fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}
