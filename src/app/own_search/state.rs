//! The state of a student's search, which is run again whenever its code or its reading changes.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use super::reading::{ReadingChoice, stated_in_full};
use super::run::ReplayRun;
use crate::app::figure::Figure;
use crate::app::job::{Job, Work};
use crate::app::notice::Notices;
use crate::app::player::{Pace, Playback, Player, Run};
use crate::app::position::Position;
use crate::app::watch::{Gif, GifRange, GifSteps};
use crate::rules::{Board, Puzzle};
use crate::search::watch::Until;
use crate::search::watch::replay::ReplayCursor;
use crate::student::Submission;
use crate::student::own_search::{
    FoundSearch, NoBoard, ReadingSource, SearchReport, SearchRequest, SearchVerdict, StatedSize,
    mentions_queens,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OwnSearchAction {
    /// Comes back to the search from another screen.
    Show,
    Choose(ReadingChoice),
    Confirm,
    /// Asks about the reading again.
    Reconsider,
    GoToFault,
    /// Shows what was printed, or else the tree.
    ShowOutput(bool),
}

pub(crate) struct OwnSearch {
    /// Whether the search is the screen, in place of Play or Watch.
    is_on_screen: bool,
    shows_output: bool,
    request: SearchRequest,
    /// The request that the report on screen answers, while a choice of the student's is being run.
    request_before_choice: Option<SearchRequest>,
    /// Whether the code or the request has changed since the latest run was started.
    needs_run: bool,
    pub(in crate::app) job: Option<Job>,
    /// The latest report. It stays on screen while the search is run again.
    report: Option<Box<SearchReport>>,
    /// This is present whenever the report has a board.
    player: Option<Player<ReplayRun>>,
    /// The board that is shown while there is none of the student's.
    empty_board: Position,
    gif_steps: GifSteps,
}

impl OwnSearch {
    pub fn new(code: &Submission) -> Self {
        let puzzle =
            if mentions_queens(code.main_source()) { Puzzle::Queens } else { Puzzle::Diagonals };
        let n = if puzzle == Puzzle::Queens { 4 } else { 3 };
        Self {
            is_on_screen: true,
            shows_output: false,
            request: SearchRequest::default(),
            request_before_choice: None,
            needs_run: true,
            job: None,
            report: None,
            player: None,
            empty_board: Position::new(puzzle.into(), Board::new(n)),
            gif_steps: GifSteps::default(),
        }
    }

    pub fn is_on_screen(&self) -> bool {
        self.is_on_screen
    }

    pub fn shows_output(&self) -> bool {
        self.shows_output
    }

    pub fn report(&self) -> Option<&SearchReport> {
        self.report.as_deref()
    }

    pub fn found(&self) -> Option<&FoundSearch> {
        self.report()?.outcome.as_ref().ok()
    }

    pub fn no_board(&self) -> Option<&NoBoard> {
        self.report()?.outcome.as_ref().err()
    }

    pub fn player(&self) -> Option<&Player<ReplayRun>> {
        self.player.as_ref()
    }

    pub fn cursor(&self) -> Option<&ReplayCursor> {
        Some(&self.player()?.run.cursor)
    }

    /// The board on screen.
    pub fn position(&self) -> &Position {
        self.player().map_or(&self.empty_board, |player| &player.run.position)
    }

    /// Whether the report on screen, if there is one, is about older code or another reading.
    pub fn is_outdated(&self) -> bool {
        self.needs_run || self.job.is_some()
    }

    /// Whether the student is being asked how to read the program.
    pub fn is_asking(&self) -> bool {
        self.cursor().is_some_and(|cursor| !cursor.is_judged)
    }

    /// Returns what was seen, unless that rests on a guess.
    pub fn verdict(&self) -> Option<&SearchVerdict> {
        self.found()?.verdict_if(!self.is_asking())
    }

    /// Returns the line of the comment that states the reading, if it leaves nothing to ask.
    pub fn line_of_full_comment(&self) -> Option<usize> {
        let (line, stated) = self.report()?.comment.as_ref()?;
        let is_enough = stated.board.is_some() && self.request == SearchRequest::default();
        (is_enough && !self.is_asking()).then_some(*line)
    }

    /// Returns the line of the step on screen, or else the one that keeps the program from running.
    pub fn marked_line(&self) -> Option<usize> {
        if self.is_outdated() {
            return None;
        }
        match self.cursor() {
            Some(cursor) => Some(cursor.current().line).filter(|&line| line > 0),
            None => self.no_board()?.line,
        }
    }

    /// Returns what the program has printed up to the step on screen.
    pub fn printed(&self) -> &str {
        let all = self.report().map_or("", |report| &report.exit.printed);
        let characters = self.cursor().map_or(usize::MAX, |cursor| cursor.current().printed);
        all.char_indices().nth(characters).map_or(all, |(end, _)| &all[..end])
    }

    pub fn gif_steps(&self) -> RangeInclusive<u64> {
        self.player().map_or(0..=0, |player| self.gif_steps.range(&player.run))
    }

    pub(in crate::app) fn set_first_gif_step(&mut self, step: u64) {
        if let Some(player) = &self.player {
            self.gif_steps.set_first(step, &player.run);
        }
    }

    pub(in crate::app) fn set_last_gif_step(&mut self, step: u64) {
        if let Some(player) = &self.player {
            self.gif_steps.set_last(step, &player.run);
        }
    }

    pub fn gif(&self, figure: Figure, speed: u32) -> Option<Gif> {
        let steps = self.gif_steps();
        let range =
            GifRange::Replay { first: self.cursor()?.at(*steps.start()), last_step: *steps.end() };
        Some(Gif { range, figure, speed })
    }

    pub fn allows(&self, action: OwnSearchAction) -> bool {
        let Some(report) = self.report() else { return false };
        match action {
            OwnSearchAction::Show | OwnSearchAction::ShowOutput(_) => true,
            OwnSearchAction::Choose(choice) => {
                self.is_asking() && choice.applied_to(report).is_some()
            }
            OwnSearchAction::Confirm => {
                self.is_asking() && self.found().is_some() && !self.is_outdated()
            }
            OwnSearchAction::Reconsider => {
                self.found().is_some()
                    && !self.is_asking()
                    && !self.is_outdated()
                    && self.line_of_full_comment().is_none()
            }
            OwnSearchAction::GoToFault => self.verdict().is_some_and(|it| it.fault.is_some()),
        }
    }

    pub(in crate::app) fn update(&mut self, action: OwnSearchAction) {
        match action {
            OwnSearchAction::Show => self.is_on_screen = true,
            OwnSearchAction::ShowOutput(shows_output) => self.shows_output = shows_output,
            OwnSearchAction::Choose(choice) => {
                if let Some(reading) = self.report().and_then(|report| choice.applied_to(report)) {
                    self.request_before_choice.get_or_insert_with(|| self.request.clone());
                    self.request = SearchRequest { reading, source: ReadingSource::Tried };
                    self.needs_run = true;
                }
            }
            OwnSearchAction::Confirm => self.take_reading_as(ReadingSource::Confirmed),
            OwnSearchAction::Reconsider => self.take_reading_as(ReadingSource::Tried),
            OwnSearchAction::GoToFault => {
                if let Some(fault) = self.verdict().and_then(|verdict| verdict.fault) {
                    self.control(Playback::Jump(Until::Step(fault.step)));
                }
            }
        }
    }

    pub(in crate::app) fn control(&mut self, playback: Playback) {
        if let Some(player) = &mut self.player {
            player.control(playback);
        }
    }

    pub(in crate::app) fn pause(&mut self) {
        if let Some(player) = &mut self.player {
            player.pause();
        }
    }

    pub(in crate::app) fn tick(&mut self, elapsed: Duration) {
        if let Some(player) = &mut self.player {
            player.tick(elapsed);
        }
    }

    pub(in crate::app) fn hide(&mut self) {
        self.pause();
        self.is_on_screen = false;
    }

    /// The code has changed. A reading that was only being tried was about the old code.
    pub(in crate::app) fn outdate(&mut self) {
        self.request_before_choice = None;
        if self.request.source == ReadingSource::Tried {
            self.request = SearchRequest::default();
        }
        self.job = None;
        self.needs_run = true;
    }

    /// Starts a run if one is due. `code` is `None` while the file cannot be read.
    pub(in crate::app) fn sync(&mut self, code: Option<&Arc<Submission>>, pace: Pace) {
        if let Some(player) = &mut self.player {
            player.set_pace(Pace { pauses_at_solutions: false, ..pace });
        }
        if let Some(code) = code
            && self.needs_run
            && self.is_on_screen
        {
            self.needs_run = false;
            self.job = Some(Job::new(Work::Trace(code.clone(), self.request.clone())));
        }
    }

    /// A choice that does not fit the program is taken back, with a message that says why.
    pub(in crate::app) fn record_report(
        &mut self,
        report: Box<SearchReport>,
        notices: &mut Notices,
    ) {
        self.job = None;
        let request_before_choice = self.request_before_choice.take();
        if let Some(request) = request_before_choice
            && let Err(no_board) = &report.outcome
        {
            self.request = request;
            notices.show_message(format!("{}. {}", no_board.headline, no_board.detail));
            return;
        }
        if let Some((_, stated)) = &report.comment
            && let Some(puzzle) = stated.puzzle
            && puzzle != self.position().problem.puzzle
        {
            let n = if let Some(StatedSize::Number(n)) = stated.size { n } else { 4 };
            self.empty_board = Position::new(puzzle.into(), Board::new(n));
        } else {
            let Position { problem, board, .. } = self.position();
            self.empty_board = Position::new(*problem, Board::new(board.n()));
        }
        self.report = Some(report);
        self.restart_player(self.found().is_some_and(|search| search.is_stated));
    }

    /// Takes the reading on screen as confirmed, or as open to change.
    fn take_reading_as(&mut self, source: ReadingSource) {
        let Some(search) = self.found() else { return };
        self.request = SearchRequest { reading: stated_in_full(&search.reading), source };
        self.restart_player(source == ReadingSource::Confirmed);
        if !self.is_asking() {
            self.control(Playback::Step);
        }
    }

    /// A reading that is still in question opens on a board with some pieces, to be judged by eye.
    fn restart_player(&mut self, is_judged: bool) {
        self.gif_steps = GifSteps::default();
        self.player = self.found().map(|search| {
            let replay = search.replay.clone();
            let step =
                if is_judged { 0 } else { replay.opening_steps().last().copied().unwrap_or(0) };
            let pace = Pace { speed: None, pauses_at_solutions: false };
            Player::new(ReplayRun::new(ReplayCursor { replay, step, is_judged }), pace)
        });
    }

    pub fn step(&self) -> u64 {
        self.player().map_or(0, |player| player.run.step())
    }
}
