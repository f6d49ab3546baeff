//! A marked class, and what can be said of it as a whole.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::gradebook::FilledGradebook;
use super::marked::MarkedHandIn;
use crate::grade::find::{DownloadLayout, IgnoredFile};
use crate::student::{ExamVerdict, Rubric};
use crate::text::counted;

pub(crate) struct ClassResults {
    /// The rows are in the order of the class's hand-ins, so one index serves for both.
    pub rows: Vec<MarkedHandIn>,
    pub layouts: BTreeSet<DownloadLayout>,
    /// The ignored files that belong to no row.
    pub stray_files: Vec<IgnoredFile>,
    pub rubric: Rubric,
    pub is_sandboxed: bool,
    pub gradebook: Option<FilledGradebook>,
}

/// The rows that have something in common.
pub(crate) struct RowGroup<K> {
    pub key: K,
    pub rows: Vec<usize>,
}

impl ClassResults {
    /// Returns the mean of the marks that have been given, if any has.
    pub fn mean_points(&self) -> Option<f64> {
        let marks: Vec<f64> = self.rows.iter().filter_map(MarkedHandIn::mark).collect();
        (!marks.is_empty()).then(|| marks.iter().sum::<f64>() / marks.len() as f64)
    }

    /// Returns every file that had no part in any mark.
    pub fn ignored(&self) -> impl Iterator<Item = &IgnoredFile> {
        self.stray_files.iter().chain(self.rows.iter().flat_map(|row| &row.ignored))
    }

    pub fn layouts_in_words(&self) -> String {
        let layouts: Vec<String> = self.layouts.iter().map(|layout| layout.in_words()).collect();
        layouts.join(", and ")
    }

    pub fn totals_in_words(&self) -> String {
        let mut totals = Vec::new();
        for grade in ExamVerdict::ALL {
            let count = self.rows.iter().filter(|row| row.report.grade == grade).count();
            totals.push(format!("{count} {}", grade.name()));
        }
        format!("{}: {}.", counted(self.rows.len(), "submission"), totals.join(", "))
    }

    /// Returns the groups of rows whose files differ only in comments and spacing.
    ///
    /// Partners who handed in one file together are no such group.
    pub fn identical(&self) -> Vec<Vec<usize>> {
        let has_several_files = |rows: &Vec<usize>| {
            rows.iter().any(|&row| self.rows[row].path != self.rows[rows[0]].path)
        };
        let groups = self.group_rows(|row| row.fingerprint);
        groups.into_iter().map(|group| group.rows).filter(has_several_files).collect()
    }

    /// Groups the rows by their findings, with the commonest finding first.
    pub fn mistakes(&self) -> Vec<RowGroup<String>> {
        self.group_rows(mistakes_of)
    }

    /// Puts each row in one group for each of its keys. The largest group comes first.
    fn group_rows<K, Keys>(&self, keys_of: impl Fn(&MarkedHandIn) -> Keys) -> Vec<RowGroup<K>>
    where
        K: Ord,
        Keys: IntoIterator<Item = K>,
    {
        let mut rows_by_key: BTreeMap<K, Vec<usize>> = BTreeMap::new();
        for (index, row) in self.rows.iter().enumerate() {
            for key in keys_of(row) {
                rows_by_key.entry(key).or_default().push(index);
            }
        }
        let mut groups: Vec<_> =
            rows_by_key.into_iter().map(|(key, rows)| RowGroup { key, rows }).collect();
        groups.sort_by_key(|group| (Reverse(group.rows.len()), group.rows[0]));
        groups
    }
}

/// Returns a row's findings without their details, so that those of two students can be equal.
fn mistakes_of(row: &MarkedHandIn) -> BTreeSet<String> {
    if row.file.is_none() {
        return BTreeSet::from(["has no code that could be read".into()]);
    }
    row.report.findings.iter().map(|finding| finding.summary.clone()).collect()
}
