//! Opening a dialog, typing in it, and confirming it.

use crate::app::{App, Dialog, Keystroke, LessonAction, Transfer};
use crate::text::{parse_grouped, printable};

impl App {
    pub(super) fn toggle_dialog(&mut self, dialog: Dialog) {
        self.dialog = if self.dialog == Some(dialog) { None } else { Some(dialog) };
        self.notices.clear();
    }

    pub(super) fn type_in_dialog(&mut self, keystroke: Keystroke) {
        if let Some(Dialog::Number { typed, .. }) = &mut self.dialog {
            *typed = keystroke.applied_to(*typed);
            return;
        }
        match keystroke {
            Keystroke::Character(character) => {
                self.lesson_editor.extend_caption(&character.to_string(), &mut self.notices);
            }
            Keystroke::Backspace => self.lesson_editor.shorten_caption(),
        }
    }

    /// Takes over the whole text of the box, which a page lets the browser edit.
    pub(super) fn replace_typed_text(&mut self, text: &str) {
        match &mut self.dialog {
            Some(Dialog::Number { typed, .. }) if text.is_empty() => *typed = None,
            Some(Dialog::Number { typed, .. }) => match whole_number(text.trim()) {
                Ok(number) => *typed = Some(number),
                Err(cause) => self.notices.show_error(format!("{cause}.")),
            },
            Some(Dialog::Caption) => {
                self.lesson_editor.replace_caption(&printable(text, text.len()), &mut self.notices);
            }
            Some(_) | None => {}
        }
    }

    /// Puts the clipboard's text into the box of the dialog that is open.
    pub(super) fn paste_in_dialog(&mut self, text: &str) -> Result<(), String> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let line = words.join(" ");
        match &mut self.dialog {
            Some(Dialog::Caption) => {
                let line = printable(&line, line.len());
                self.lesson_editor.extend_caption(&line, &mut self.notices);
            }
            Some(Dialog::Number { typed, .. }) => *typed = Some(whole_number(&line)?),
            Some(_) | None => return Err("the clipboard answered after the box had closed".into()),
        }
        Ok(())
    }

    pub(super) fn confirm_dialog(&mut self) {
        let Some(dialog) = self.dialog else { return };
        match dialog {
            Dialog::Zip => self.route_transfer(Transfer::SaveZip),
            Dialog::UnsavedEdits => self.route_transfer(Transfer::SaveCode),
            Dialog::Caption => self.route_lesson_action(LessonAction::AddStop),
            Dialog::Number { field, typed: Some(value) } => {
                self.dialog = None;
                self.set_number(field, value);
            }
            Dialog::Number { typed: None, .. }
            | Dialog::Help
            | Dialog::Export
            | Dialog::WalkOptions
            | Dialog::Lessons
            | Dialog::Task
            | Dialog::OtherTab
            | Dialog::Puzzles
            | Dialog::More => self.dialog = None,
        }
    }
}

fn whole_number(text: &str) -> Result<u64, String> {
    parse_grouped(text).ok_or_else(|| format!("“{}” is not a whole number", printable(text, 30)))
}
