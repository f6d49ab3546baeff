//! The bars along the top and the foot of the window.

use super::blocks::{heading, label};
use super::controls::{checked_control, screenshot_control};
use super::geometry::Rect;
use super::layout::{Block, Needs, row, space};
use super::panel::writing;
use super::picture::Align;
use super::theme::{BUTTON_HEIGHT, GAP, MARGIN, NOTE, RADIUS, STRONG, TOUCH_TARGET, TextColour};
use super::widgets::{Control, control};
use super::window_layout::WindowLayout;
use crate::app::{Action, App, Chrome, Dialog, FileAction, NumberField};
use crate::rules::Puzzle;
use crate::student::Reply;
use crate::text::counted;

pub(super) const FOOTER_HEIGHT: f32 = 40.0;
/// The size's button is as wide as for the largest size, so that its neighbours never move.
const SIZE_BUTTON_WIDTH: f32 = 106.0;

/// Returns the contents of the header that suits the window.
pub(super) fn header(app: &App) -> Block<'static> {
    if app.chrome() == Chrome::Assignment {
        assignment_header(app)
    } else if WindowLayout::of(app).has_menus() {
        header_with_menus(app)
    } else {
        full_header(app)
    }
}

fn assignment_header(app: &App) -> Block<'static> {
    let (title, size) = if WindowLayout::of(app).has_menus() {
        ("N queens", size_control(app).button())
    } else {
        ("N queens: write check_board", size_spin_box(app))
    };
    let title = heading(title, STRONG.sized(21.0)).with_width_share(1.0);
    let task = control("The task", Action::Open(Dialog::Task)).button();
    row(5.0, [title, row(5.0, [size, task, help_control().button()])])
}

/// Returns the contents of a header that has room for every puzzle and tool.
fn full_header(app: &App) -> Block<'static> {
    let tabs = Puzzle::ALL.map(|puzzle| tab(puzzle, app.scene().puzzle()));
    let tools = row(5.0, tool_controls().map(Control::button));
    row(0.0, [row(0.0, tabs), space().growing(), row(10.0, [size_spin_box(app), tools])])
}

/// Returns the contents of a narrow header, which has a menu of puzzles and one of tools.
fn header_with_menus(app: &App) -> Block<'static> {
    let title = app.scene().puzzle().title();
    let puzzles = control("Puzzles", Action::Open(Dialog::Puzzles))
        .labelled(format!("{title} ▾"))
        .spoken_as(title)
        .described_as("Choose a puzzle");
    let more = control("More", Action::Open(Dialog::More));
    let size_and_more = row(5.0, [size_control(app).button(), more.button()]);
    row(2.0, [puzzles.button(), space().growing(), size_and_more])
}

pub(super) fn tool_controls() -> [Control; 4] {
    [
        control("Open", Action::File(FileAction::Choose)),
        control("Export", Action::Open(Dialog::Export)),
        screenshot_control(),
        help_control(),
    ]
}

fn help_control() -> Control {
    control("Help", Action::Open(Dialog::Help))
}

/// Gives `contents` the background and the lower edge of a bar at the top of the window.
pub(super) fn top_bar(contents: Block, side_margin: f32) -> Block {
    contents.with_backdrop([side_margin, GAP], |canvas, rect| {
        let edge = Rect { y: rect.bottom(), h: canvas.snap_to_pixels(1.0), ..rect };
        canvas.fill(rect, 0.0, canvas.theme.card);
        canvas.fill(edge, 0.0, canvas.theme.border);
    })
}

fn tab(puzzle: Puzzle, current: Puzzle) -> Block<'static> {
    let is_current = puzzle == current;
    let width = STRONG.width(puzzle.title()) + 18.0;
    let needs = Needs::new(width, |_| TOUCH_TARGET);
    Block::with_needs([width, BUTTON_HEIGHT], needs, move |canvas, tab| {
        let choice = control(puzzle.title(), Action::Scene(puzzle)).selected(is_current);
        let mouse = canvas.click_area(tab, &choice);
        if mouse.is_pressed {
            canvas.fill(tab, RADIUS, canvas.theme.pressed);
        }
        let colour =
            if is_current || mouse.is_hovered { TextColour::Normal } else { TextColour::Muted };
        canvas.control_label(tab, puzzle.title(), STRONG.coloured(colour), Align::Centre);
        if is_current {
            // The line lies on the bar's lower edge, unless the bar may have a second row.
            let foot = if canvas.layout.is_scrolling() { tab.bottom() } else { tab.bottom() + GAP };
            let underline = Rect::new(tab.x + 4.0, foot - 4.0, tab.w - 8.0, 4.0);
            canvas.fill(underline, 2.0, canvas.theme.accent);
        }
    })
}

fn size_spin_box(app: &App) -> Block<'static> {
    let n = app.shown().board.n();
    let sizes = app.scene().sizes();
    let smaller = checked_control(app, "Smaller", Action::Nudge(NumberField::Size, -1));
    let larger = checked_control(app, "Larger", Action::Nudge(NumberField::Size, 1));
    let buttons = [
        smaller.with_symbol("−").enabled(n > *sizes.start()).button(),
        size_control(app).button().with_width(SIZE_BUTTON_WIDTH),
        larger.with_symbol("+").enabled(n < *sizes.end()).button(),
    ];
    row(5.0, buttons)
}

fn size_control(app: &App) -> Control {
    let n = app.shown().board.n();
    control("Size", Action::ask_for(NumberField::Size))
        .labelled(format!("{n} × {n}"))
        .described_as("Size of the board")
}

/// Returns the footer of Play and Step through.
pub(super) fn footer(app: &App) -> Block<'static> {
    label(footnote(app), NOTE).with_height(FOOTER_HEIGHT).padded(MARGIN, 0.0)
}

/// Says where the code is kept while it is on screen, and otherwise what judges the board.
pub(super) fn footnote(app: &App) -> String {
    match app.checker_file() {
        Some(file) if writing::shows_code(app) => writing::describe_keeping(app, file),
        None if app.chrome() == Chrome::Assignment => {
            "Until you have a file, a built-in check_board judges the board.".into()
        }
        Some(_) | None => describe_judge(app),
    }
}

/// Says which function or which rule judges the board.
fn describe_judge(app: &App) -> String {
    let problem = app.scene().play.problem();
    match problem.puzzle {
        Puzzle::Queens => describe_checker(app),
        Puzzle::Diagonals => "No two diagonals may share a point, corners included".into(),
        Puzzle::Knights | Puzzle::QueenCover => problem.cover.in_words().into(),
    }
}

/// Says which `check_board` decides, if any does, as every screenshot must.
pub(super) fn describe_checker(app: &App) -> String {
    let Some(file) = app.checker_file() else {
        let rate = counted(app.options.fps, "time");
        return format!("Checked by the built-in check_board, {rate} a second");
    };
    if !file.is_readable() {
        return "Nothing is checking the board".into();
    }
    let name = file.code.name();
    // The latest call may be about an earlier board. Going by it keeps the words from flickering
    // at every move.
    let Some((_, call)) = &app.workspace.latest_call else {
        return format!("Waiting for {name} to answer");
    };
    match call.reply {
        Reply::Answer(_) | Reply::Nothing => format!("Checked by check_board in {name}"),
        Reply::Fatal(_) => format!("Nothing is checking the board: {name} cannot run"),
        Reply::Raised(_) | Reply::ChangedBoard(_) | Reply::TimedOut | Reply::OutOfTime => {
            format!("Nothing is checking the board: {name} gives no answer")
        }
    }
}
