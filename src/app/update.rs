//! What each action does.

use super::{
    Action, App, Dialog, Effect, MAX_COUNTED_N, Mode, NumberField, PaneKind, Playback, Setup,
    Switch, Transfer, Watch,
};
use crate::rules::{Board, Mark, Problem, Puzzle, Square};

impl App {
    /// Changes the state, and returns what a platform is to do about it.
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        if !self.offers(action) {
            return Vec::new();
        }
        let Setup { problem, n } = self.scene().setup();
        let is_playing = self.scene().watching().is_none();
        let is_stepping = self.debugger().is_some();
        let scene = &mut self.scenes[self.current as usize];
        match action {
            Action::Scene(puzzle) => {
                self.leave_watch();
                self.current = puzzle;
            }
            Action::Mode(mode) => scene.set_mode(mode),
            Action::SwitchMode => scene.set_mode(if is_playing { Mode::Watch } else { Mode::Play }),
            Action::Cycle { square, backwards } if is_playing => self.cycle(square, backwards),
            Action::Cycle { .. } => self
                .notices
                .show_message("This board is the search’s. “Take into Play” lets you change it."),
            Action::Play(action) => scene.play.update(action, &mut scene.camera),
            Action::Camera(movement) => scene.camera.apply(movement),
            Action::Restart if is_playing && !is_stepping => scene.play.restart(),
            Action::Restart => return self.update(Action::Playback(Playback::Seek(0.0))),
            Action::Cover(cover) => self.set_up(Problem { cover, ..problem }, n),
            Action::Goal(goal) => self.set_up(Problem { goal, ..problem }, n),
            Action::Toggle(switch) => self.toggle(switch),
            Action::Watch(action) => {
                scene.watch.update(action, scene.play.position(), &mut self.notices)
            }
            Action::NextPane => self.show_next_pane(),
            Action::Set(field, value) => self.set(field, value),
            Action::Nudge(field, by) => {
                self.set(field, field.value(self.scene()).saturating_add_signed(by))
            }
            Action::CancelTest => self.cancel_exam(),
            Action::ShowCounterexample => self.show_counterexample(),
            Action::TestChecker => match &mut self.student_file {
                Some(student_file) => student_file.start_exam(),
                None => self
                    .notices
                    .show_message("To test your own check_board, open your Python file first."),
            },
            Action::ToggleDebugger => self.switch_stepping(),
            Action::Scroll(pane, first_row) => self.scroll(pane, first_row),
            Action::File(action) => self.file_action(action),
            Action::Slower => scene.watch.settings.slow_down(),
            Action::Faster => scene.watch.settings.speed_up(),
            Action::Playback(playback) => {
                if let Some(watch) = scene.watching_mut() {
                    watch.control(playback);
                } else if let Some(debugger) = self.debugger_mut() {
                    debugger.player.control(playback);
                }
            }
            Action::TakeIntoPlay => self.load_into_play(
                self.scene().watch.rules_for_play(),
                (*self.scene().shown().board).clone(),
            ),
            Action::Open(dialog) => {
                self.dialog = Some(dialog).filter(|_| self.dialog != Some(dialog));
                self.notices.clear();
            }
            Action::Type(digit) => self.type_digit(digit),
            Action::Confirm => self.confirm(),
            Action::Dismiss => self.dismiss(),
            Action::FullScreen => self.is_full_screen ^= true,
            Action::Present => {
                self.is_presenting = !self.is_presenting;
                self.dialog = None;
                self.notices.clear();
            }
            Action::Blank => self.is_blank ^= true,
            Action::Lesson(action) => self.lesson_action(action),
            Action::Write(character) => self.write_caption(character),
            Action::Transfer(transfer) => self.transfer(transfer),
        }
        self.sync_derived_state()
    }

    /// Puts a board into Play, as one undoable step.
    pub(super) fn load_into_play(&mut self, problem: Problem, board: Board) {
        self.go_to_play(problem.puzzle);
        self.scene_mut().play.replace(problem, board);
    }

    pub(super) fn go_to_play(&mut self, puzzle: Puzzle) {
        self.leave_watch();
        self.current = puzzle;
        self.scene_mut().show_play();
    }

    fn set_up(&mut self, problem: Problem, n: usize) {
        self.scenes[self.current as usize].set_up(Setup { problem, n }, &mut self.notices);
    }

    fn pause_watch(&mut self) {
        if let Some(watch) = self.scene_mut().watching_mut() {
            watch.pause();
        } else if let Some(debugger) = self.debugger_mut() {
            debugger.player.pause();
        }
    }

    /// Nothing goes on working out of sight.
    pub(super) fn leave_watch(&mut self) {
        self.pause_watch();
        self.scene_mut().stop_work();
    }

    fn cycle(&mut self, clicked: Option<Square>, backwards: bool) {
        let scene = self.scene_mut();
        let Some(square) = scene.play.select(clicked, &mut scene.camera) else { return };
        if scene.play.is_locked(square) {
            self.notices.show_message(format!("That {} is locked.", self.current.noun()));
        } else if self.is_assignment() {
            self.toggle_queen(square);
        } else {
            self.scene_mut().play.cycle(square, backwards);
            self.notices.clear_unless_error();
        }
    }

    pub(super) fn put(&mut self, square: Square, mark: Mark) {
        self.scene_mut().play.put(square, mark);
        self.notices.clear_unless_error();
    }

    fn toggle(&mut self, switch: Switch) {
        let (scene, switches) = (&mut self.scenes[self.current as usize], &mut self.switches);
        match switch {
            Switch::AttackedSquares => switches.attacked_squares ^= true,
            Switch::ListOfLists => switches.list_of_lists ^= true,
            Switch::KeepPlaying => {
                let is_by_flag = std::mem::take(&mut self.options.keeps_playing);
                switches.keep_playing = !switches.keep_playing && !is_by_flag;
            }
            Switch::SolutionsLeft => {
                switches.solutions_left ^= true;
                if switches.solutions_left && scene.n() > MAX_COUNTED_N {
                    self.notices.show_error(format!(
                        "Solutions left are counted on boards up to {MAX_COUNTED_N} × {MAX_COUNTED_N}."
                    ));
                }
            }
            Switch::AttackCounts => switches.shows_attack_counts ^= true,
            Switch::DarkTheme => self.appearance.is_dark ^= true,
            Switch::Animation => self.appearance.is_animated ^= true,
        }
    }

    fn set(&mut self, field: NumberField, value: u64) {
        field.set(value, &mut self.scenes[self.current as usize], &mut self.notices);
        if matches!(field, NumberField::FirstGifStep | NumberField::LastGifStep) {
            self.dialog = Some(Dialog::Export);
        }
    }

    fn type_digit(&mut self, digit: Option<u8>) {
        if let Some(Dialog::Number { typed, .. }) = &mut self.dialog {
            *typed = match digit {
                Some(digit) => typed
                    .unwrap_or(0)
                    .checked_mul(10)
                    .and_then(|n| n.checked_add(digit.into()))
                    .or(*typed),
                None => typed.filter(|&number| number > 9).map(|number| number / 10),
            };
        }
    }

    fn confirm(&mut self) {
        if self.dialog == Some(Dialog::Zip) {
            self.transfer(Transfer::SaveZip);
        } else if self.dialog == Some(Dialog::Caption) {
            self.add_stop(false);
        } else if let Some(Dialog::Number { field, typed: Some(value) }) = self.dialog.take() {
            self.set(field, value);
        }
    }

    fn dismiss(&mut self) {
        if self.dialog.take().is_none() {
            // A message or a moving search is ended first, and Present only after that.
            let is_busy = self.scene().watching().is_some_and(Watch::is_busy);
            if self.notices.current().is_none() && !is_busy {
                self.is_presenting = false;
            }
            self.notices.clear();
            self.scene_mut().play.hints.cancel();
            self.pause_watch();
            if self.is_assignment() {
                self.cancel_exam();
            }
        }
    }
}

impl App {
    pub fn is_on_stage(&self) -> bool {
        self.is_presenting || self.lesson.is_some()
    }

    pub fn slide_panes(&self) -> Vec<PaneKind> {
        match self.scene().watching() {
            Some(watch) if self.lesson.is_some() => watch.panes.clone(),
            Some(watch) => vec![watch.chosen_pane(PaneKind::all_for(self.current))],
            None if self.is_assignment() && self.switches.list_of_lists => vec![PaneKind::Array],
            None => Vec::new(),
        }
    }

    fn show_next_pane(&mut self) {
        let choices = if self.is_on_stage() {
            PaneKind::all_for(self.current)
        } else {
            PaneKind::tabs_for(self.current)
        };
        self.scene_mut().watch.show_next_pane(choices);
    }

    pub fn debugger(&self) -> Option<&super::Debugger> {
        if self.is_assignment() { self.student_file.as_ref()?.debugger.as_ref() } else { None }
    }

    pub(super) fn debugger_mut(&mut self) -> Option<&mut super::Debugger> {
        if self.is_assignment() { self.student_file.as_mut()?.debugger.as_mut() } else { None }
    }

    fn switch_stepping(&mut self) {
        let board = self.scene().play.position().board.clone();
        let is_classic = self.looks_classic();
        let pace = self.scene().watch.settings.pace();
        match &mut self.student_file {
            None => self
                .notices
                .show_message("To step through your own check_board, open your Python file first."),
            Some(_) if is_classic => {
                self.notices.show_message("The classic look has no room to step through code.")
            }
            Some(file) if file.debugger.is_some() => file.debugger = None,
            Some(file) => {
                file.start_debugger(board, pace);
                self.scene_mut().play.hints.cancel();
                self.notices.clear_unless_error();
            }
        }
    }

    pub(super) fn refresh_stepping(&mut self) {
        let queens = &self.scenes[Puzzle::Queens as usize];
        if let Some(file) = &mut self.student_file {
            file.sync_debugger(&queens.play.position().board, queens.watch.settings.pace());
        }
    }
}
