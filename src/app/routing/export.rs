//! What goes out to a file or the clipboard.

use std::path::Path;
use std::sync::Arc;

use crate::app::hand_in::ZipStep;
use crate::app::{
    App, Dialog, Effect, Figure, FileContents, LessonSource, LinkReach, NoticeKind, SHIPPED,
    SavedFile, Transfer, ZipWarning,
};
use crate::files::name_of;
use crate::notation::Format;
use crate::student::Submission;
use crate::text::printable;

impl App {
    pub(super) fn route_transfer(&mut self, transfer: Transfer) {
        let dialog = self.dialog;
        let is_paste_into_box = transfer == Transfer::Paste && dialog.is_some_and(Dialog::has_box);
        let keeps_dialog = matches!(transfer, Transfer::Screenshot | Transfer::SaveCode);
        if !keeps_dialog && !is_paste_into_box {
            self.dialog = None;
        }
        let position = self.shown().clone();
        let puzzle = position.problem.puzzle;
        let stem = format!("{0}-{1}x{1}", puzzle.name(), position.board.n());
        match transfer {
            Transfer::Screenshot => self.save_screenshot(stem),
            Transfer::SaveZip if dialog == Some(Dialog::Zip) => self.hand_in.request_zip_anyway(),
            Transfer::SaveZip => self.hand_in.request_zip(),
            Transfer::SaveCode => {
                if let Some(file) = self.own_file() {
                    self.save_code(file.latest_code().clone());
                }
            }
            Transfer::SaveText => self.save(stem, FileContents::Text(position)),
            Transfer::SaveFigure(figure, format) => {
                self.save(
                    format!("{stem}-{}", figure.name()),
                    FileContents::Figure(figure, format),
                );
            }
            Transfer::SaveGif(figure) => self.save_gif(&stem, figure),
            Transfer::SaveLicences => {
                self.save("checkboard-licences".into(), FileContents::Licences);
            }
            Transfer::SaveLesson(LessonSource::Shipped(index)) => {
                let lesson = &SHIPPED[index];
                self.save(
                    format!("{}-lesson", lesson.name),
                    FileContents::Lesson(lesson.text.into()),
                );
            }
            Transfer::SaveLesson(LessonSource::Own) => {
                self.save(
                    "my-lesson".into(),
                    FileContents::Lesson(self.lesson_editor.lesson().text()),
                );
            }
            Transfer::Copy(format) => self.effects.push(Effect::Copy(position, format)),
            Transfer::CopyLink => match self.scene().describe().to_link() {
                Ok(link) => self.effects.push(Effect::CopyLink(link)),
                Err(cause) => self.notices.show_error(format!("Cannot make a link: {cause}.")),
            },
            Transfer::Paste if is_paste_into_box => self.effects.push(Effect::PasteText),
            Transfer::Paste => self.effects.push(Effect::Paste(puzzle)),
        }
    }

    fn save(&mut self, stem: String, contents: FileContents) {
        self.files.pending_saves += 1;
        self.effects.push(Effect::Save { stem, contents });
    }

    fn save_gif(&mut self, stem: &str, figure: Figure) {
        let of_watch = self.scene().watch.gif(figure);
        let of_own_search =
            self.screen().own_search().and_then(|search| search.gif(figure, of_watch.speed));
        let gif = of_own_search.unwrap_or(of_watch);
        let steps = gif.range.steps();
        let stem = format!("{stem}-{}-steps-{}-{}", figure.name(), steps.start(), steps.end());
        self.notices.show_message("Making the GIF.");
        self.save(stem, FileContents::Gif(gif));
    }

    fn save_code(&mut self, code: Arc<Submission>) {
        let stem = code.main_path().file_stem().unwrap_or_default().to_string_lossy().into();
        self.save(stem, FileContents::Code(code));
    }

    /// A desktop has no editor, so it saves the starter as a file, and opens that once it is there.
    pub(super) fn save_starter(&mut self) {
        self.dialog = None;
        self.save_code(Arc::new(self.starter().code()));
    }

    fn save_screenshot(&mut self, mut stem: String) {
        // A message would hide the line that says which check_board judged the picture.
        self.notices.clear();
        let kind = self.screenshot_kind();
        if let Some(Ok(kind)) = kind {
            stem = kind.file_stem().into();
        }
        if kind.is_some() {
            self.files.pending_screenshots += 1;
        }
        let info = kind.map(|kind| self.hand_in.screenshot_info(kind));
        self.save(stem, FileContents::Screenshot(info));
    }

    pub(super) fn receive_saved(
        &mut self,
        contents: &FileContents,
        result: Result<SavedFile, String>,
    ) {
        self.files.pending_saves -= 1;
        if let FileContents::Screenshot(Some(_)) = contents {
            self.files.pending_screenshots -= 1;
        }
        let file = match result {
            Ok(file) => file,
            Err(error) => {
                self.notices.show_error(error);
                return;
            }
        };
        if let FileContents::Code(code) | FileContents::Zip(Some(code), _) = contents
            && !file.may_be_blocked
        {
            self.mark_as_saved(code);
        }
        if matches!(contents, FileContents::Code(_)) && !self.options.is_in_browser {
            self.files.new_starter = Some(file.path.clone());
            self.read_file(file.path.clone());
        }
        let verb = if file.may_be_blocked { "Made" } else { "Saved" };
        let mut message = format!("{verb} the {}", contents.noun());
        if let FileContents::Screenshot(Some(info)) = contents
            && let Err(reason) = self.hand_in.record_screenshot(info, file.bytes)
        {
            message += &format!(", but it does not count for the hand-in, because {reason}");
            if !file.may_be_blocked {
                message += ". It is";
            }
        }
        // The message ends with the path, which scripts read from the trace.
        if file.may_be_blocked {
            self.notices.show_message(format!(
                "{message}. If this site blocks its download, open the page by itself. Its name is {}",
                name_of(&file.path)
            ));
        } else if self.options.is_in_browser {
            self.notices
                .show_message(format!("{message} among your downloads: {}", name_of(&file.path)));
        } else {
            self.notices
                .show(NoticeKind::SavedFile, format!("{message} {}", describe_place(&file.path)));
        }
    }

    pub(super) fn receive_copied(&mut self, result: Result<Format, String>) {
        match result {
            Ok(format) => {
                self.notices.show_message(format!("Copied the board as {}.", format.name()));
            }
            Err(cause) if self.options.is_assignment_only => {
                self.notices.show_error(format!("Cannot copy: {cause}."));
            }
            Err(cause) => self.notices.show_error(format!(
                "Cannot copy: {cause}. “Text”, under Export, saves the board as a file."
            )),
        }
    }

    pub(super) fn receive_link_copied(&mut self, result: Result<LinkReach, String>) {
        match result {
            Ok(LinkReach::ThisComputer) => self.notices.show_message(
                "Copied the link. This page is a file, so the link works only on this computer.",
            ),
            Ok(LinkReach::Anywhere) => {
                self.notices.show_message("Copied the link. It is in the address bar too.");
            }
            Err(cause) => self
                .notices
                .show_error(format!("Cannot copy: {cause}. The link is in the address bar.")),
        }
    }

    /// Acts on a request for the zip, once every screenshot has been saved.
    pub(super) fn save_zip_if_due(&mut self) {
        // Once the test has passed, or new code has dropped the screenshots, the warning is no longer
        // true. Asking again then saves the zip, or says which screenshot is missing.
        let is_warning_outdated = self.zip_warning().is_none() || !self.hand_in.is_complete();
        if self.dialog == Some(Dialog::Zip) && is_warning_outdated {
            self.dialog = None;
            self.hand_in.request_zip();
        }
        // A lesson hides the student's file, so the request waits for its end too.
        if self.files.pending_screenshots > 0 || self.lesson.is_some() {
            return;
        }
        let is_untested = matches!(self.zip_warning(), Some(ZipWarning::Untested));
        match self.hand_in.take_zip_step(self.zip_warning().is_some()) {
            None => {}
            Some(ZipStep::ReportMissing(kind)) => {
                self.notices
                    .show_error(format!("The zip still needs a screenshot of {}.", kind.label()));
            }
            Some(ZipStep::ShowWarning) => {
                self.dialog = Some(Dialog::Zip);
                self.notices.clear();
                if is_untested && let Some(file) = &mut self.workspace.student_file {
                    file.start_test();
                }
            }
            Some(ZipStep::Save(code, screenshots)) => {
                self.save("n-queens-hand-in".into(), FileContents::Zip(code, screenshots));
            }
        }
    }

    /// The window is closing, so a zip that was asked for cannot wait for a warning to be read.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a desktop needs it"))]
    pub fn flush_pending_zip(&mut self) -> Vec<Effect> {
        if self.dialog == Some(Dialog::Zip) || self.hand_in.is_zip_requested() {
            self.hand_in.request_zip_anyway();
        }
        self.dialog = None;
        self.leave_lesson();
        self.sync_derived_state()
    }
}

/// Names the file's two nearest folders as a file manager shows them, and then its whole path.
pub(super) fn describe_place(path: &Path) -> String {
    let mut folders = path.ancestors().skip(1).filter(|folder| folder.file_name().is_some());
    let mut place = String::new();
    if let Some(folder) = folders.next() {
        place += &format!("in the folder “{}”", name_of(folder));
    }
    if let Some(parent) = folders.next() {
        place += &format!(", inside “{}”", name_of(parent));
    }
    format!("{place}: {}", printable(&path.to_string_lossy(), 1000))
}
