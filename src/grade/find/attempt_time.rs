//! When an attempt was made, as far as a download's names can say.

const ENGLISH_MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const NOON: u64 = 1200;

/// Two times can be compared only if the parts of them that were not understood are the same.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct AttemptTime {
    /// The numbers of the time, from the year down, so that a later time sorts higher.
    numbers: Vec<u64>,
    not_understood: Vec<String>,
}

impl AttemptTime {
    /// Makes a time of numbers that are known to run from the most significant to the least.
    pub fn of_numbers(numbers: Vec<u64>) -> Self {
        Self { numbers, not_understood: Vec::new() }
    }

    pub fn unknown(text: &str) -> Self {
        Self { numbers: Vec::new(), not_understood: vec![text.into()] }
    }

    /// Reads a date and a time in any language, such as `Sep 24, 2026 926 PM`.
    ///
    /// Only English words are understood, and never which of two numbers is the month.
    pub fn of_date(date: &str) -> Self {
        let text = date.to_lowercase().replace([':', '_'], "").replace(".m.", "m");
        let numbers = numbers_in(&text);
        let Some(year_index) = numbers.iter().position(|number| (2000..2100).contains(number))
        else {
            return Self::unknown(date);
        };
        let mut time = Self::of_numbers(vec![numbers[year_index]]);
        let mut after_year = numbers[year_index + 1..].to_vec();
        let mut has_known_clock = false;
        for word in text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()) {
            if let Some(month) = english_month(word) {
                time.numbers.push(month);
            } else if let ("am" | "pm", Some(clock @ 100..1300)) = (word, after_year.last_mut()) {
                *clock = *clock % NOON + if word == "pm" { NOON } else { 0 };
                has_known_clock = true;
            } else {
                time.not_understood.push(word.into());
            }
        }
        // If one of the words means "afternoon", then 12 o'clock comes before 1 and not after.
        let has_twelve = after_year.iter().any(|number| *number == 12 || number / 100 == 12);
        if has_twelve && !has_known_clock && !time.not_understood.is_empty() {
            time.not_understood.push("12".into());
        }
        match numbers[..year_index] {
            [day] => time.numbers.push(day),
            ref others => time.not_understood.extend(others.iter().map(u64::to_string)),
        }
        time.numbers.extend(after_year);
        time
    }

    pub fn can_be_compared_with(&self, other: &Self) -> bool {
        self.not_understood == other.not_understood
    }
}

fn english_month(word: &str) -> Option<u64> {
    let is_named = |month: &&str| *month == word || month[..3] == *word;
    let index = if word == "sept" { Some(8) } else { ENGLISH_MONTHS.iter().position(is_named) };
    index.map(|index| index as u64 + 1)
}

/// Returns each run of digits in the text as a number.
pub(super) fn numbers_in(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_that_are_understood_sort_by_time() {
        let english: &[&str] = &[
            "Sep 9, 2024 1205 AM",
            "Sep 9, 2024 9_26 AM",
            "Sep 9, 2024 1205 PM",
            "Sept. 9, 2024 105 p.m.",
            "24 September 2024 0100",
            "Oct 1, 2024 100 AM",
            "Jan 1, 2025 100 AM",
        ];
        let in_one_dutch_month = &["9 oktober 2026 2126", "10 oktober 2026 0910"];
        let with_year_first = &["2026-09-30 2126", "2026-10-01 0910"];
        let on_one_day = &["05.10.2026 0910", "05.10.2026 2126"];
        for dates in [english, in_one_dutch_month, with_year_first, on_one_day] {
            let times: Vec<_> = dates.iter().map(|date| AttemptTime::of_date(date)).collect();
            assert!(times.is_sorted_by(|a, b| a < b && a.can_be_compared_with(b)), "{times:?}");
        }
    }

    #[test]
    fn an_order_is_never_guessed() {
        for dates in [
            ["30 september 2026 2126", "1 oktober 2026 0910"],
            ["30 lokakuuta 2026 2126", "1 marraskuuta 2026 0910"],
            ["Sep 24, 2026 9.26 PM", "Sep 24, 2026 10.15 AM"],
            ["05-10-2026 2126", "04-11-2026 2126"],
            ["2026年9月24日 下午 1205", "2026年9月24日 下午 105"],
            ["24 ก.ย. 2569 2126", "25 ก.ย. 2569 2126"],
        ] {
            let [a, b] = dates.map(AttemptTime::of_date);
            assert!(!a.can_be_compared_with(&b), "{dates:?}");
        }
    }
}
