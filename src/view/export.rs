//! The dialog that saves and copies what is shown.

use super::blocks::{button_row, caption};
use super::layout::{Block, column};
use super::theme::*;
use super::widgets::{Control, control};
use crate::app::{
    Action, App, Figure, FileAction, ImageFormat, NumberField, PaneKind, Transfer, Watch,
};
use crate::notation::Format;
use crate::text::grouped;

type Section = (&'static str, Vec<Control>);

fn transfer(name: &str, transfer: Transfer) -> Control {
    control(name, Action::Transfer(transfer))
}

/// Their names begin with `prefix`.
fn images(prefix: &str, figure: Figure) -> Vec<Control> {
    let formats = [("PNG", ImageFormat::Png), ("SVG", ImageFormat::Svg)];
    let image = |(name, format)| {
        transfer(&format!("{prefix}{name}"), Transfer::SaveFigure(figure, format)).labelled(name)
    };
    formats.map(image).into()
}

pub(super) fn export(app: &App) -> Block<'static> {
    let (puzzle, is_in_browser) = (app.scene().puzzle(), app.options.is_in_browser);
    let folder =
        control("Show folder", Action::File(FileAction::ShowFolder)).labelled("Open folder");
    let mut saves = images("", Figure::Board);
    saves.push(transfer("Text", Transfer::SaveText));
    saves.push(if is_in_browser { transfer("Copy link", Transfer::CopyLink) } else { folder });
    let formats = ["List of lists", "Grid", "Positions", "FEN"].into_iter().zip(Format::ALL);
    let copies = formats
        .map(|(name, format)| transfer(name, Transfer::Copy(format)).enabled(format.suits(puzzle)));

    let mut sections =
        vec![(if is_in_browser { "SAVE OR SHARE THE BOARD" } else { "SAVE THE BOARD" }, saves)];
    sections.extend(app.screen().watch().into_iter().flat_map(|watch| of_watch(app, watch)));
    sections.push(("COPY THE BOARD AS", copies.collect()));
    sections.push((
        "OR BRING ONE IN",
        vec![transfer("Paste", Transfer::Paste).labelled("Paste a board")],
    ));
    let section = |(title, controls): Section| column(0.0, [caption(title), button_row(controls)]);
    column(GAP, sections.into_iter().map(section)).with_width(540.0)
}

fn of_watch(app: &App, watch: &Watch) -> Vec<Section> {
    let (scene, is_search) = (app.scene(), watch.stepper().as_search().is_some());
    let ask = |word, field: NumberField| {
        control(field.name(), Action::ask_for(field))
            .labelled(format!("{word} {}", grouped(field.value(scene))))
    };
    let mut films =
        vec![ask("From", NumberField::FirstGifStep), ask("To", NumberField::LastGifStep)];
    films.push(transfer("GIF", Transfer::SaveFilm(Figure::Board)).labelled("The board"));
    films.extend(
        is_search
            .then(|| transfer("Tree GIF", Transfer::SaveFilm(Figure::Tree)).labelled("The tree")),
    );
    let sections = [
        is_search.then(|| ("SAVE THE TREE", images("Tree ", Figure::Tree))),
        scene
            .watch
            .panes
            .contains(&PaneKind::Costs)
            .then(|| ("SAVE THE COSTS", images("Costs ", Figure::Costs))),
        watch.graph().is_some().then(|| ("SAVE THE GRAPH", images("Graph ", Figure::Graph))),
        Some(("SAVE A RUN OF STEPS AS A GIF", films)),
    ];
    sections.into_iter().flatten().collect()
}
