//! A graded class, and what can be said of it as a whole.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::grade::{Deliverables, DownloadLayout, IgnoredFile, MarkedHandIn, Matching};
use crate::student::Grade;
use crate::text::counted;

pub(crate) struct ClassResults {
    pub rows: Vec<MarkedHandIn>,
    pub layouts: Vec<DownloadLayout>,
    /// What belongs to no row.
    pub strays: Vec<IgnoredFile>,
    pub full_mark: f64,
    pub is_sandboxed: bool,
    pub matching: Option<Matching>,
}

impl ClassResults {
    pub fn points(&self, row: &MarkedHandIn) -> f64 {
        row.report.score.points(self.full_mark)
    }

    pub fn ignored(&self) -> impl Iterator<Item = &IgnoredFile> {
        self.strays.iter().chain(self.rows.iter().flat_map(|row| &row.ignored))
    }

    pub fn layout_in_words(&self) -> String {
        let words = self.layouts.iter().map(|&layout| match layout {
            DownloadLayout::Plain => "plain folders, zips or files".into(),
            _ => format!("a {} download", layout.name()),
        });
        Vec::from_iter(words).join(", and ")
    }

    pub fn totals_in_words(&self) -> String {
        let total = |grade: Grade| {
            let count = self.rows.iter().filter(|row| row.report.grade == grade).count();
            format!("{count} {}", grade.name())
        };
        format!("{}: {}.", counted(self.rows.len(), "submission"), Grade::ALL.map(total).join(", "))
    }

    /// The groups of rows whose files differ only in comments and spacing. Partners who handed in
    /// one file together are no such group.
    pub fn identical(&self) -> Vec<Vec<usize>> {
        let mut groups = self.grouped(|row| Vec::from_iter(row.fingerprint));
        groups.retain(|(_, rows)| {
            rows.iter().any(|&row| self.rows[row].path != self.rows[rows[0]].path)
        });
        groups.into_iter().map(|(_, rows)| rows).collect()
    }

    /// Each finding without its line number, and the rows that have it.
    pub fn mistakes(&self) -> Vec<(String, Vec<usize>)> {
        static PLACE: LazyLock<Option<Regex>> = LazyLock::new(|| {
            Regex::new(r" \(line \d[^)]*\)| on line \d+( of (cell \d+|\S+\.py))?").ok()
        });
        let general =
            |finding: &str| PLACE.as_ref().map(|place| place.replace_all(finding, "").into());
        self.grouped(|row| match row.report.grade {
            Grade::Pass => Vec::new(),
            _ if row.file.is_none() => vec!["has no code that could be read".into()],
            _ => row.report.diagnosis.split("; ").filter_map(general).collect(),
        })
    }

    /// The largest group first.
    fn grouped<K: Ord>(&self, keys: impl Fn(&MarkedHandIn) -> Vec<K>) -> Vec<(K, Vec<usize>)> {
        let mut groups = BTreeMap::<K, Vec<usize>>::new();
        for (index, row) in self.rows.iter().enumerate() {
            keys(row).into_iter().for_each(|key| groups.entry(key).or_default().push(index));
        }
        let mut groups = Vec::from_iter(groups);
        groups.sort_by_key(|(_, rows)| (std::cmp::Reverse(rows.len()), rows[0]));
        groups
    }
}

impl MarkedHandIn {
    pub fn id(&self) -> Option<&str> {
        self.student.as_ref()?.id.as_deref()
    }

    pub fn is_late(&self) -> bool {
        self.student.as_ref().is_some_and(|student| student.is_late)
    }
}

impl Deliverables {
    pub fn in_words(self) -> String {
        let code = if self.has_code { "a" } else { "no" };
        let state = if self.is_complete() { "complete" } else { "incomplete" };
        format!("{state}: {code} .py and {}", counted(self.pictures, "picture"))
    }
}
