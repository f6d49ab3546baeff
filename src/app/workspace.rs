//! All that the user is working on. A lesson swaps it for a workspace of its own at each stop.

use std::sync::Arc;
use std::time::Duration;

use super::job::{BoardQuestion, JobSlot};
use super::notice::Notices;
use super::own_search::{OwnSearch, OwnSearchAction};
use super::player::{Playback, Player};
use super::position::Position;
use super::scene::{Mode, Scene};
use super::screen::Screen;
use super::student_file::{Debugger, StudentFile, StudentFileAction, TestStatus};
use super::switches::Switches;
use crate::rules::{Board, Problem, Puzzle};
use crate::search::TaskOutput;
use crate::student::{Call, Reply};

pub(crate) struct Workspace {
    /// There is one scene for each puzzle, in the order of [`Puzzle::ALL`].
    pub scenes: [Scene; 4],
    /// The puzzle on screen.
    pub puzzle: Puzzle,
    pub switches: Switches,
    /// While a file with a `check_board` is open, that decides in place of the built-in one.
    pub student_file: Option<StudentFile>,
    /// The latest call of the deciding `check_board`, and the board that it was about.
    pub latest_call: Option<(Arc<Board>, Call)>,
}

impl Workspace {
    /// The workspace that a new user finds.
    pub fn new() -> Self {
        Self {
            scenes: Puzzle::ALL.map(Scene::new),
            puzzle: Puzzle::Queens,
            switches: Switches::default(),
            student_file: None,
            latest_call: None,
        }
    }

    /// The scene on screen.
    pub fn scene(&self) -> &Scene {
        self.scene_of(self.puzzle)
    }

    pub fn scene_mut(&mut self) -> &mut Scene {
        &mut self.scenes[self.puzzle as usize]
    }

    pub fn scene_of(&self, puzzle: Puzzle) -> &Scene {
        &self.scenes[puzzle as usize]
    }

    /// This is the one place that works out which screen is showing.
    pub fn screen(&self) -> Screen<'_> {
        if let Some(search) = self.own_search().filter(|search| search.is_on_screen()) {
            return Screen::OwnSearch(search);
        }
        let debugger = self.student_file.as_ref().and_then(|file| file.debugger.as_ref());
        match (self.scene().mode(), self.puzzle, debugger) {
            (Mode::Watch, _, _) => Screen::Watch(&self.scene().watch),
            (Mode::Play, Puzzle::Queens, Some(debugger)) => Screen::Debug(debugger),
            (Mode::Play, puzzle, _) => Screen::Play(puzzle),
        }
    }

    /// The board on screen.
    pub fn shown(&self) -> &Position {
        self.screen().own_search().map_or(self.scene().shown(), OwnSearch::position)
    }

    /// The search in the student's file, whether it is on screen or not.
    pub fn own_search(&self) -> Option<&OwnSearch> {
        self.student_file.as_ref()?.search.as_ref()
    }

    pub(super) fn own_search_mut(&mut self) -> Option<&mut OwnSearch> {
        self.student_file.as_mut()?.search.as_mut()
    }

    pub(super) fn search_on_screen(&mut self) -> Option<&mut OwnSearch> {
        self.own_search_mut().filter(|search| search.is_on_screen())
    }

    /// The latest call, if it was about the very board that is in Play.
    pub fn call(&self) -> Option<&Call> {
        let (board, call) = self.latest_call.as_ref()?;
        self.scene().play.position().is_of(board).then_some(call)
    }

    pub fn reply(&self) -> Option<&Reply> {
        self.call().map(|call| &call.reply)
    }

    /// The question for the student's function about the board on screen, if it has to judge that.
    pub fn question(&self) -> Option<BoardQuestion> {
        if !self.screen().is_assignment() {
            return None;
        }
        self.student_file.as_ref()?.question(&self.scene().play.position().board)
    }

    /// Whether the student's function has yet to answer for the board on screen.
    pub fn awaits_answer(&self) -> bool {
        self.question().is_some() && self.call().is_none()
    }

    /// Whether something on screen is running, which Esc would stop.
    pub fn is_busy(&self) -> bool {
        let is_testing = self.screen().is_assignment()
            && self
                .student_file
                .as_ref()
                .is_some_and(|file| matches!(file.test_status(), TestStatus::Running(_)));
        let is_running = match self.screen() {
            Screen::Play(_) => self.scene().play.hints.progress().is_some(),
            Screen::Debug(debugger) => debugger.player.is_running(),
            Screen::Watch(watch) => watch.is_busy(),
            Screen::OwnSearch(search) => search.player().is_some_and(Player::is_running),
        };
        is_testing || is_running
    }

    /// Every place in the workspace that can hold a job.
    pub(super) fn job_slots(&mut self) -> Vec<JobSlot<'_>> {
        let mut slots: Vec<JobSlot> = self.scenes.iter_mut().flat_map(Scene::job_slots).collect();
        if let Some(file) = &mut self.student_file {
            slots.extend(file.job_slots());
        }
        slots
    }

    pub(super) fn show_puzzle(&mut self, puzzle: Puzzle) {
        self.hide_own_search();
        if puzzle != self.puzzle {
            self.leave_screen();
            self.puzzle = puzzle;
        }
    }

    pub(super) fn show_play(&mut self, puzzle: Puzzle) {
        self.show_puzzle(puzzle);
        self.scene_mut().show_play();
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.hide_own_search();
        if mode != self.scene().mode() {
            self.leave_screen();
            self.scene_mut().set_mode(mode);
        }
    }

    fn hide_own_search(&mut self) {
        if let Some(search) = self.search_on_screen() {
            search.hide();
        }
    }

    pub(super) fn update_own_search(&mut self, action: OwnSearchAction) {
        if action == OwnSearchAction::Show {
            self.leave_screen();
        }
        if let Some(search) = self.own_search_mut() {
            search.update(action);
        }
    }

    /// Shows a board in its own scene's Play, as one edit that can be undone.
    pub(super) fn load_into_play(&mut self, problem: Problem, board: Board) {
        self.show_play(problem.puzzle);
        self.scene_mut().play.replace(problem, board);
    }

    /// Passes `playback` to the player on screen.
    pub(super) fn control(&mut self, playback: Playback) {
        if let Some(debugger) = self.shown_debugger() {
            debugger.player.control(playback);
        } else if let Some(search) = self.search_on_screen() {
            search.control(playback);
        } else {
            self.scene_mut().watch.control(playback);
        }
    }

    pub(super) fn update_student_file(&mut self, action: StudentFileAction) {
        let Some(file) = &mut self.student_file else { return };
        let queens = &mut self.scenes[Puzzle::Queens as usize];
        file.update(action, &queens.play.position().board, queens.watch.settings.pace());
        if file.debugger.is_some() {
            // Step through has no room for a hint.
            queens.play.hints.cancel();
        }
    }

    /// Stops what is running on screen, as Esc does.
    pub(super) fn stop_running_work(&mut self) {
        self.scene_mut().play.hints.cancel();
        self.scene_mut().watch.pause();
        if let Some(debugger) = self.shown_debugger() {
            debugger.player.pause();
        }
        if let Some(search) = self.search_on_screen() {
            search.pause();
        }
        if self.screen().is_assignment() {
            self.update_student_file(StudentFileAction::CancelTest);
        }
    }

    /// Ends the work of a screen that is being left. Only a test goes on out of sight.
    pub(super) fn leave_screen(&mut self) {
        if let Some(debugger) = self.shown_debugger() {
            debugger.player.pause();
        }
        self.scene_mut().cancel_jobs();
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        if let Some(debugger) = self.shown_debugger() {
            debugger.player.tick(elapsed);
        } else if let Some(search) = self.search_on_screen() {
            search.tick(elapsed);
        } else if self.scene().mode() == Mode::Watch {
            self.scene_mut().watch.tick(elapsed);
        }
    }

    /// Passes on what a search has found. Only the scene on screen has searches running.
    pub(super) fn record_outcome(&mut self, outcome: TaskOutput) {
        let Scene { play, watch, .. } = self.scene_mut();
        match outcome {
            TaskOutput::Hint(hint) => play.hints.record_hint(hint),
            TaskOutput::NoOtherSolution => play.hints.record_no_other_solution(),
            TaskOutput::SolutionsLeft(counts) => play.hints.record_solutions_left(counts),
            TaskOutput::Reached(state) => watch.record_progress(state),
            TaskOutput::Cost(cost) => watch.record_cost(cost),
            TaskOutput::Games(histogram, elapsed) => watch.record_games(histogram, elapsed),
        }
    }

    pub(super) fn set_recording(&mut self, call: Box<Call>) {
        if let Some(debugger) = self.student_file.as_mut().and_then(|file| file.debugger.as_mut()) {
            debugger.set_recording(call);
        }
    }

    /// Brings everything that follows from the board and the settings up to date.
    pub(super) fn sync(&mut self, notices: &mut Notices) {
        // The student's search is shown in the scene of whichever puzzle it turns out to be.
        if let Some(search) = self.screen().own_search()
            && search.position().problem.puzzle != self.puzzle
        {
            let puzzle = search.position().problem.puzzle;
            self.leave_screen();
            self.puzzle = puzzle;
        }
        self.scene_mut().sync(notices);
        let n = self.shown().board.n();
        self.scene_mut().fit_camera_to(n);
        let pace = self.scene().watch.settings.pace();
        if let Some(file) = &mut self.student_file {
            file.sync_search(pace);
            let queens = &self.scenes[Puzzle::Queens as usize];
            file.sync_debugger(&queens.play.position().board, queens.watch.settings.pace());
        }
    }

    fn shown_debugger(&mut self) -> Option<&mut Debugger> {
        match self.screen() {
            Screen::Debug(_) => self.student_file.as_mut()?.debugger.as_mut(),
            Screen::Play(_) | Screen::Watch(_) | Screen::OwnSearch(_) => None,
        }
    }
}
