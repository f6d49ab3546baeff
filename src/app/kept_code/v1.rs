//! Version 1 of the two records, as JSON. These types must not change, since browsers hold them.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::records::{KeptCode, KeptScreenshots};
use crate::app::hand_in::{ScreenshotKind, TakenScreenshot};
use crate::app::position::sizes;
use crate::rules::Puzzle;
use crate::student::{ExamReport, ExamVerdict, Example, Finding, Judge, Submission, TestCase};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct CodeV1 {
    version: u32,
    /// The main file comes first.
    files: Vec<FileV1>,
    original: Option<FileV1>,
    has_unsaved_edits: bool,
    test: Option<TestV1>,
}

#[derive(Serialize, Deserialize)]
struct FileV1 {
    name: PathBuf,
    base64: String,
}

#[derive(Serialize, Deserialize)]
struct TestV1 {
    verdict: String,
    diagnosis: String,
    findings: Vec<FindingV1>,
    notes: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct FindingV1 {
    summary: String,
    detail: String,
    example: Option<ExampleV1>,
}

#[derive(Serialize, Deserialize)]
struct ExampleV1 {
    n: usize,
    /// The squares are numbered row by row, from 0.
    queens: Vec<usize>,
    gave: String,
    is_right_by_chance: bool,
}

#[derive(Serialize, Deserialize)]
struct ScreenshotsV1 {
    version: u32,
    screenshots: Vec<ScreenshotV1>,
}

#[derive(Serialize, Deserialize)]
struct ScreenshotV1 {
    shows_the_end: bool,
    judge: String,
    base64: String,
}

impl KeptCode {
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let record = CodeV1 {
            version: VERSION,
            files: self.code.files.iter().map(FileV1::of).collect(),
            original: self.code.original.as_ref().map(FileV1::of),
            has_unsaved_edits: self.has_unsaved_edits,
            test: self.report.as_ref().map(TestV1::of),
        };
        Ok(serde_json::to_vec(&record)?)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let record: CodeV1 = parse_record(bytes)?;
        ensure!(!record.files.is_empty(), "it holds no file");
        let code = Submission {
            files: record.files.into_iter().map(FileV1::read).collect::<Result<_>>()?,
            original: record.original.map(FileV1::read).transpose()?,
        };
        Ok(Self {
            code: Arc::new(code),
            has_unsaved_edits: record.has_unsaved_edits,
            // A test can be taken again, so a damaged one must not cost the code.
            report: record.test.and_then(|test| test.read().ok()),
        })
    }
}

impl KeptScreenshots {
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let screenshots = self.0.iter().map(|taken| ScreenshotV1::of(taken)).collect();
        Ok(serde_json::to_vec(&ScreenshotsV1 { version: VERSION, screenshots })?)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let record: ScreenshotsV1 = parse_record(bytes)?;
        Ok(Self(record.screenshots.into_iter().map(ScreenshotV1::read).collect::<Result<_>>()?))
    }
}

/// The version is read first, because a newer record need not have the other fields.
fn parse_record<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let Header { version } = serde_json::from_slice(bytes).context("it is damaged")?;
    ensure!(version == VERSION, "it is from a newer Checkboard");
    serde_json::from_slice(bytes).context("it is damaged")
}

fn decode_base64(text: &str) -> Result<Vec<u8>> {
    BASE64_STANDARD.decode(text).context("it is damaged")
}

impl FileV1 {
    fn of((name, bytes): &(PathBuf, Vec<u8>)) -> Self {
        Self { name: name.clone(), base64: BASE64_STANDARD.encode(bytes) }
    }

    fn read(self) -> Result<(PathBuf, Vec<u8>)> {
        Ok((self.name, decode_base64(&self.base64)?))
    }
}

impl TestV1 {
    fn of(report: &ExamReport) -> Self {
        Self {
            verdict: report.grade.name().into(),
            diagnosis: report.diagnosis.clone(),
            findings: report.findings.iter().map(FindingV1::of).collect(),
            notes: report.notes.clone(),
        }
    }

    fn read(self) -> Result<ExamReport> {
        let verdict = ExamVerdict::ALL.into_iter().find(|verdict| verdict.name() == self.verdict);
        Ok(ExamReport {
            grade: verdict.context("it is damaged")?,
            diagnosis: self.diagnosis,
            findings: self.findings.into_iter().map(FindingV1::read).collect::<Result<_>>()?,
            notes: self.notes,
            // Only the grader uses the score, and it tests the code itself.
            score: Default::default(),
        })
    }
}

impl FindingV1 {
    fn of(finding: &Finding) -> Self {
        Self {
            summary: finding.summary.clone(),
            detail: finding.detail.clone(),
            example: finding.example.as_ref().map(ExampleV1::of),
        }
    }

    fn read(self) -> Result<Finding> {
        let example = self.example.map(ExampleV1::read).transpose()?;
        Ok(Finding { summary: self.summary, detail: self.detail, example })
    }
}

impl ExampleV1 {
    fn of(example: &Example) -> Self {
        Self {
            n: example.case.n,
            queens: example.case.queens.clone(),
            gave: example.gave.clone(),
            is_right_by_chance: example.is_right_by_chance,
        }
    }

    fn read(self) -> Result<Example> {
        let Self { n, queens, gave, is_right_by_chance } = self;
        let is_a_board =
            sizes(Puzzle::Queens).contains(&n) && queens.iter().all(|&queen| queen < n * n);
        ensure!(is_a_board, "it is damaged");
        Ok(Example { case: TestCase::new(n, queens), gave, is_right_by_chance })
    }
}

impl ScreenshotV1 {
    fn of(taken: &TakenScreenshot) -> Self {
        Self {
            shows_the_end: taken.kind == ScreenshotKind::TheEnd,
            judge: taken.judge.to_text(),
            base64: BASE64_STANDARD.encode(&taken.png),
        }
    }

    fn read(self) -> Result<Arc<TakenScreenshot>> {
        let kind = if self.shows_the_end {
            ScreenshotKind::TheEnd
        } else {
            ScreenshotKind::FourSafeQueens
        };
        let judge = Judge::from_text(&self.judge).context("it is damaged")?;
        Ok(Arc::new(TakenScreenshot { kind, judge, png: decode_base64(&self.base64)? }))
    }
}
