//! The dialog that saves and copies what is shown.

use crate::app::{
    Action, App, Figure, FileAction, ImageFormat, NumberField, PaneKind, Screen, Transfer, Watch,
};
use crate::notation::Format;
use crate::rules::Puzzle;
use crate::view::blocks::{button_row, caption};
use crate::view::controls::{checked_control, number_control};
use crate::view::layout::{Block, column};
use crate::view::theme::GAP;
use crate::view::widgets::{Control, control};

const WIDTH: f32 = 540.0;

pub(super) fn body(app: &App) -> Block<'static> {
    let mut sections = vec![save_board(app)];
    match app.screen() {
        Screen::Watch(watch) => {
            sections.extend(save_panes(watch));
            sections.push(save_gif(app, watch.stepper().as_search().is_some()));
        }
        Screen::OwnSearch(search) if search.cursor().is_some() => {
            sections.extend([save_tree(), save_gif(app, true)]);
        }
        Screen::Play(_) | Screen::Debug(_) | Screen::OwnSearch(_) => {}
    }
    let paste = transfer("Paste", Transfer::Paste).labelled("Paste a board");
    sections.push(copy_board(app.scene().puzzle()));
    sections.push(section("OR BRING ONE IN", vec![paste]));
    column(GAP, sections).with_width(WIDTH)
}

fn save_board(app: &App) -> Block<'static> {
    let mut controls = save_image_controls("", Figure::Board);
    controls.push(transfer("Text", Transfer::SaveText));
    if app.options.is_in_browser {
        controls.push(checked_control(app, "Copy link", Action::Transfer(Transfer::CopyLink)));
        section("SAVE OR SHARE THE BOARD", controls)
    } else {
        let folder = control("Show folder", Action::File(FileAction::ShowFolder));
        controls.push(folder.labelled("Open folder"));
        section("SAVE THE BOARD", controls)
    }
}

fn save_panes(watch: &Watch) -> Vec<Block<'static>> {
    let mut sections = Vec::new();
    if watch.stepper().as_search().is_some() {
        sections.push(save_tree());
    }
    if watch.panes.contains(&PaneKind::Costs) {
        sections.push(section("SAVE THE COSTS", save_image_controls("Costs ", Figure::Costs)));
    }
    if watch.graph().is_some() {
        sections.push(section("SAVE THE GRAPH", save_image_controls("Graph ", Figure::Graph)));
    }
    sections
}

fn save_tree() -> Block<'static> {
    section("SAVE THE TREE", save_image_controls("Tree ", Figure::Tree))
}

fn save_gif(app: &App, has_tree: bool) -> Block<'static> {
    let mut controls = vec![
        number_control(app, NumberField::FirstGifStep, "From"),
        number_control(app, NumberField::LastGifStep, "To"),
        transfer("GIF", Transfer::SaveGif(Figure::Board)).labelled("The board"),
    ];
    if has_tree {
        controls.push(transfer("Tree GIF", Transfer::SaveGif(Figure::Tree)).labelled("The tree"));
    }
    section("SAVE A RUN OF STEPS AS A GIF", controls)
}

fn copy_board(puzzle: Puzzle) -> Block<'static> {
    let names = ["List of lists", "Grid", "Positions", "FEN"];
    let mut controls = Vec::new();
    for (name, format) in names.into_iter().zip(Format::ALL) {
        controls.push(transfer(name, Transfer::Copy(format)).enabled(format.suits(puzzle)));
    }
    section("COPY THE BOARD AS", controls)
}

/// Returns a control for each image format. Their names begin with `prefix`, to be unique.
fn save_image_controls(prefix: &str, figure: Figure) -> Vec<Control> {
    let save = |label: &str, format| {
        transfer(&format!("{prefix}{label}"), Transfer::SaveFigure(figure, format)).labelled(label)
    };
    vec![save("PNG", ImageFormat::Png), save("SVG", ImageFormat::Svg)]
}

fn transfer(name: &str, transfer: Transfer) -> Control {
    control(name, Action::Transfer(transfer))
}

fn section(title: &str, controls: Vec<Control>) -> Block<'static> {
    let purpose = title.to_lowercase();
    let controls = controls.into_iter().map(|control| control.described_as(&purpose));
    column(0.0, [caption(title), button_row(controls)])
}
