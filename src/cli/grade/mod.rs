//! `checkboard grade`: takes a class through the stages of `crate::grade`, and prints its marks.

mod args;
mod grader;
mod guards;
mod json;
mod text;
mod verdicts_csv;

use std::collections::HashSet;

use anyhow::Result;

pub(super) use args::GradeArgs;
use grader::Grader;

use super::exit::Exit;
use super::output_file::write_file;
use super::terminal::{ResultWriter, catch_interrupts, print_to_stderr};
use crate::grade::{
    Adjustments, Class, ClassResults, FoundHandIn, Gradebook, MarkedHandIn, Matching, ReportFolder,
    find_hand_ins, find_one_hand_in, read_rubric, report_files, results_json,
};
use crate::platform::native::python::Python;
use crate::student::{ExamVerdict, Rubric};

impl GradeArgs {
    /// Grades the class. All that can be refused is refused before any student's code runs.
    pub fn run(self, out: &mut ResultWriter) -> Result<Exit> {
        let rubric = match &self.rubric {
            Some(path) => read_rubric(path, self.points)?,
            None => Rubric::out_of(self.points),
        };
        let gradebook = match &self.gradebook {
            Some(path) => Some(Gradebook::read(path, self.column.as_deref())?),
            None => None,
        };
        let (python, python_modules) = Python::find(self.python.as_deref())?.prepare_for_class()?;
        let Class { mut hand_ins, ignored } =
            self.find_class(&python_modules, gradebook.as_ref())?;
        let mut matching = match &gradebook {
            Some(gradebook) => Some(gradebook.match_up(&mut hand_ins)?),
            None => None,
        };
        catch_interrupts();
        let report = self.begin_report(&hand_ins, matching.as_ref())?;
        if let Some(gradebook) = &gradebook {
            self.warn_if_full_marks_differ(gradebook);
        }

        let grader = Grader::start(&self, python, report.as_ref())?;
        let mut rows = grader.grade_in_parallel(&hand_ins, &rubric)?;
        let is_sandboxed = grader.is_sandboxed;
        // The teacher may have saved the file while the class was being graded.
        let new_adjustments = match self.read_adjustments()? {
            Some(adjustments) => adjustments.apply(&hand_ins, matching.as_mut(), &mut rows)?,
            None => None,
        };
        let gradebook = match gradebook.zip(matching) {
            Some((gradebook, matching)) => Some(gradebook.fill(matching, &rows)?),
            None => None,
        };
        let layouts = hand_ins.iter().map(|hand_in| hand_in.layout).collect();
        let results =
            ClassResults { rows, layouts, stray_files: ignored, rubric, is_sandboxed, gradebook };

        // The grader's cleaner has to stay until the report has left its temporary folder.
        let cleaner = grader.into_cleaner();
        if let Some(report) = report {
            report.finish(&results, new_adjustments)?;
        }
        drop(cleaner);
        self.write_results(out, &results)?;
        let has_passed =
            |row: &MarkedHandIn| row.report.grade == ExamVerdict::Pass && row.held().is_none();
        Ok(Exit::from_answer(results.rows.iter().all(has_passed)))
    }

    fn find_class(
        &self,
        python_modules: &HashSet<String>,
        gradebook: Option<&Gradebook>,
    ) -> Result<Class> {
        let is_student =
            |name: &str| gradebook.is_some_and(|gradebook| gradebook.has_student(name));
        let mut class = match self.gradescope {
            Some(_) => find_one_hand_in(&self.paths, python_modules)?,
            None => find_hand_ins(&self.paths, python_modules, &is_student)?,
        };
        if let Some(folder) = &self.report {
            guards::drop_empty_report_folder(folder, &mut class.hand_ins);
        }
        guards::check_outputs(self, &class.hand_ins)?;
        Ok(class)
    }

    fn begin_report(
        &self,
        hand_ins: &[FoundHandIn],
        matching: Option<&Matching>,
    ) -> Result<Option<ReportFolder>> {
        let (Some(path), Some(adjustments)) = (&self.report, self.read_adjustments()?) else {
            return Ok(None);
        };
        adjustments.check(hand_ins, matching)?;
        let report = ReportFolder::begin(path, hand_ins.len(), matching.is_some())?;
        if let Some(earlier) = report.earlier_full_mark()
            && earlier != self.points
            && adjustments.has_marks()
        {
            print_to_stderr(&format!(
                "the last run was out of {earlier}, and the marks in adjustments.csv now count out of {}",
                self.points
            ));
        }
        Ok(Some(report))
    }

    fn read_adjustments(&self) -> Result<Option<Adjustments>> {
        let Some(folder) = &self.report else { return Ok(None) };
        Ok(Some(Adjustments::read(&folder.join(report_files::ADJUSTMENTS), self.points)?))
    }

    fn warn_if_full_marks_differ(&self, gradebook: &Gradebook) {
        let ours = self.points;
        if let Some(theirs) = gradebook.full_mark()
            && theirs > 0.0
            && theirs != ours
        {
            print_to_stderr(&format!(
                "the marks are out of {ours}, but the gradebook’s column is out of {theirs}; to match it, add --points {theirs}"
            ));
        }
    }

    fn write_results(&self, out: &mut ResultWriter, results: &ClassResults) -> Result<()> {
        if self.json {
            json::print(out, results);
        } else {
            text::print(out, results);
        }
        if let Some(path) = &self.gradescope {
            let json = results_json(&results.rows[0], &results.rubric);
            write_file(path, format!("{json:#}\n").as_bytes())?;
        }
        if let Some(path) = &self.csv {
            write_file(path, &verdicts_csv::table(results)?)?;
        }
        if let Some(folder) = &self.report
            && !self.json
        {
            let page = folder.join(report_files::CLASS_PAGE);
            out.line(format_args!("The report is {}", page.display()));
        }
        Ok(())
    }
}
