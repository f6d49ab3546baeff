//! Where each action goes.

use crate::app::{
    Action, App, Chrome, ClickTarget, Dialog, Effect, MAX_COUNTED_N, Mode, NumberField,
    OwnSearchAction, PaneKind, Playback, Screen, Setup, StudentFileAction, Switch, Watch,
};
use crate::rules::Problem;

impl App {
    /// Changes the state, and returns what a platform is to do about it.
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        let is_choice_from_menu = matches!(action, Action::Scene(_) | Action::Transfer(_));
        if is_choice_from_menu && self.dialog.is_some_and(Dialog::is_menu) {
            self.dialog = None;
        }
        match self.check(action) {
            Ok(()) => self.route(action),
            Err(refusal) => {
                if let Some(message) = refusal.message() {
                    self.notices.show_message(message);
                }
            }
        }
        self.sync_derived_state()
    }

    fn route(&mut self, action: Action) {
        if matches!(action, Action::Scene(_) | Action::Mode(_) | Action::SwitchMode) {
            // The message was about the screen that is being left.
            self.notices.clear_unless_error();
        }
        let scene = self.workspace.scene_mut();
        let Setup { problem, n } = scene.setup();
        match action {
            Action::Click { target, backwards } => self.click(target, backwards),
            Action::Play(action) => scene.play.update(action, &mut scene.camera),
            Action::Watch(action) => {
                scene.watch.update(action, scene.play.position(), &mut self.notices);
            }
            Action::Playback(playback) => self.workspace.control(playback),
            Action::StudentFile(action) => {
                self.workspace.update_student_file(action);
                if action == StudentFileAction::ToggleDebugger {
                    self.notices.clear_unless_error();
                }
            }
            Action::OwnSearch(action) => {
                self.notices.clear_unless_error();
                self.workspace.update_own_search(action);
            }
            Action::Lesson(action) => self.route_lesson_action(action),
            Action::File(action) => self.route_file_action(action),
            Action::Transfer(transfer) => self.route_transfer(transfer),

            Action::Scene(puzzle) => self.workspace.show_puzzle(puzzle),
            Action::Mode(mode) => self.workspace.set_mode(mode),
            Action::SwitchMode => self.switch_mode(),
            Action::TakeIntoPlay => {
                let shown = self.shown();
                let problem = self.screen().watch().map_or(shown.problem, Watch::rules_for_play);
                self.workspace.load_into_play(problem, (*shown.board).clone());
            }
            Action::ShowCounterexample => self.show_counterexample(),
            Action::NextFinding => self.show_next_finding(),
            Action::Restart => self.restart(),
            Action::Cover(cover) => {
                scene.set_up(Setup { problem: Problem { cover, ..problem }, n }, &mut self.notices);
            }
            Action::Goal(goal) => {
                scene.set_up(Setup { problem: Problem { goal, ..problem }, n }, &mut self.notices);
            }
            Action::Set(field, value) => self.set_number(field, value),
            Action::Nudge(field, by) => {
                let value = field.value(&self.workspace).saturating_add_signed(by);
                self.set_number(field, value);
            }
            Action::Slower => scene.watch.settings.slow_down(),
            Action::Faster => scene.watch.settings.speed_up(),

            Action::Toggle(switch) => self.toggle(switch),
            Action::NextPane => self.show_next_pane(),
            Action::Camera(movement) => scene.camera.apply(movement),
            Action::Scroll(pane, row) => self.scrolls.set_first_row(pane, row),
            Action::FullScreen => self.is_full_screen = !self.is_full_screen,
            Action::Present => {
                self.is_presenting = !self.is_presenting;
                self.dialog = None;
                self.notices.clear();
            }
            Action::Blank => self.is_blank = !self.is_blank,
            Action::ClearMessage => self.notices.clear(),

            Action::Open(dialog) => self.toggle_dialog(dialog),
            Action::Type(keystroke) => self.type_in_dialog(keystroke),
            Action::Confirm => self.confirm_dialog(),
            Action::Dismiss => self.dismiss(),
        }
    }

    fn switch_mode(&mut self) {
        let mode = match self.workspace.screen() {
            Screen::Play(_) | Screen::Debug(_) => Mode::Watch,
            Screen::Watch(_) | Screen::OwnSearch(_) => Mode::Play,
        };
        self.workspace.set_mode(mode);
    }

    fn restart(&mut self) {
        match self.workspace.screen() {
            Screen::Play(_) => self.workspace.scene_mut().play.restart(),
            Screen::Debug(_) | Screen::Watch(_) | Screen::OwnSearch(_) => {
                self.workspace.control(Playback::Seek(0.0));
            }
        }
    }

    fn click(&mut self, target: ClickTarget, backwards: bool) {
        let is_assignment = self.screen().is_assignment();
        let scene = self.workspace.scene_mut();
        let Some(square) = scene.play.select(target, &mut scene.camera) else { return };
        self.notices.clear_unless_error();
        if scene.play.is_locked(square) {
            self.notices.show_message(format!("That {} is locked.", scene.puzzle().noun()));
        } else if is_assignment {
            self.toggle_queen(square);
        } else {
            scene.play.cycle(square, backwards);
        }
    }

    pub(super) fn set_number(&mut self, field: NumberField, value: u64) {
        field.set(value, &mut self.workspace, &mut self.notices);
        // These two are asked for from Export, so the user goes back there.
        if matches!(field, NumberField::FirstGifStep | NumberField::LastGifStep) {
            self.dialog = Some(Dialog::Export);
        }
    }

    fn toggle(&mut self, switch: Switch) {
        let n = self.scene().n();
        let keeps_playing = self.keeps_playing();
        let switches = &mut self.workspace.switches;
        match switch {
            Switch::AttackedSquares => switches.attacked_squares = !switches.attacked_squares,
            Switch::ListOfLists => switches.list_of_lists = !switches.list_of_lists,
            Switch::AttackCounts => switches.shows_attack_counts = !switches.shows_attack_counts,
            Switch::KeepPlaying => {
                // The switch takes over from the flag, so that it can turn that off too.
                switches.keep_playing = !keeps_playing;
                if self.lesson.is_none() {
                    self.options.keeps_playing = false;
                }
            }
            Switch::SolutionsLeft => {
                switches.solutions_left = !switches.solutions_left;
                if switches.solutions_left && n > MAX_COUNTED_N {
                    self.notices.show_error(format!(
                        "Solutions left are counted on boards up to {MAX_COUNTED_N} × {MAX_COUNTED_N}."
                    ));
                }
            }
            Switch::DarkTheme => self.appearance.is_dark = !self.appearance.is_dark,
            Switch::Animation => self.appearance.is_animated = !self.appearance.is_animated,
            Switch::LetterKeys => {
                self.appearance.has_letter_keys = !self.appearance.has_letter_keys;
            }
        }
    }

    fn show_next_pane(&mut self) {
        if let Some(search) = self.workspace.search_on_screen() {
            search.update(OwnSearchAction::ShowOutput(!search.shows_output()));
            return;
        }
        let puzzle = self.scene().puzzle();
        let choices = match self.chrome() {
            Chrome::Slide | Chrome::Blank => PaneKind::all_for(puzzle),
            Chrome::Normal | Chrome::Assignment | Chrome::Classic => PaneKind::tabs_for(puzzle),
        };
        self.workspace.scene_mut().watch.show_next_pane(choices);
    }

    /// Esc closes a dialog. With none open, it clears the message and stops the running work. Only
    /// when there is neither does it end Present.
    fn dismiss(&mut self) {
        if self.dialog.is_some() {
            self.dialog = None;
            return;
        }
        if self.notices.current().is_none() && !self.workspace.is_busy() {
            self.is_presenting = false;
        }
        self.notices.clear();
        self.workspace.stop_running_work();
    }
}
