//! Writes numbers as people read them.

use std::fmt::Display;

/// Writes `1234567` as `1,234,567`.
pub(crate) fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        let digits_left = digits.len() - index;
        if index > 0 && digits_left.is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Writes `1234567` as `1.2M`, in at most four characters.
pub(crate) fn abbreviated(number: u64) -> String {
    if number < 10_000 {
        return number.to_string();
    }
    // A unit begins where the smaller one would be rounded up to 1000.
    let (unit, letter) = match number {
        999_500_000.. => (1e9, 'G'),
        999_500.. => (1e6, 'M'),
        _ => (1e3, 'k'),
    };
    let amount = number as f64 / unit;
    let decimals = if amount < 9.95 { 1 } else { 0 };
    format!("{amount:.decimals$}{letter}")
}

/// Writes a number with its noun, as in `1 queen` and `2 queens`.
pub(crate) fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// Reads a whole number, which may have commas or spaces between its groups of three digits.
pub(crate) fn parse_grouped(text: &str) -> Option<u64> {
    let number = text.replace([',', ' '], "").parse().ok()?;
    let is_plain = !text.contains([',', ' ']);
    let is_grouped = text.replace(' ', ",") == grouped(number);
    (is_plain || is_grouped).then_some(number)
}

/// Writes each byte as two digits, as a hash is usually shown.
pub(crate) fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
