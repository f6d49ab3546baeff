//! The panes that can stand beside the board.

use crate::app::{App, Scene};
use crate::rules::{Problem, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PaneKind {
    /// The pseudocode, with the calls if it has any.
    Method,
    Tree,
    /// The board as a program holds it.
    Array,
    Costs,
    Graph,
}

impl PaneKind {
    pub fn of_watch(problem: Problem) -> &'static [Self] {
        match problem.rules() {
            Rules::Queens | Rules::Diagonals => {
                &[Self::Tree, Self::Array, Self::Costs, Self::Method]
            }
            Rules::Cover(_) => &[Self::Method, Self::Graph],
        }
    }

    /// In a lesson's file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Method => "method",
            Self::Tree => "tree",
            Self::Array => "array",
            Self::Costs => "costs",
            Self::Graph => "graph",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Method => "Method",
            Self::Tree => "Tree",
            Self::Array => "Array",
            Self::Costs => "Costs",
            Self::Graph => "Graph",
        }
    }
}

impl Scene {
    /// Those that Watch has for this puzzle. The first is shown until another is asked for.
    pub fn possible_panes(&self) -> &'static [PaneKind] {
        PaneKind::of_watch(self.play.problem)
    }

    /// Those that take turns in one card. A search's method has a card of its own.
    pub fn tabs(&self) -> &'static [PaneKind] {
        let all = self.possible_panes();
        all.strip_suffix(&[PaneKind::Method]).unwrap_or(all)
    }

    /// The one of `choices` that the user has asked for, or else the first.
    pub fn chosen_pane(&self, choices: &[PaneKind]) -> PaneKind {
        self.panes.iter().copied().find(|pane| choices.contains(pane)).unwrap_or(choices[0])
    }
}

impl App {
    /// Whether the window shows a slide, in place of its usual controls.
    pub fn is_on_stage(&self) -> bool {
        self.is_presenting || self.lesson.is_some()
    }

    /// Those of that slide. Only a lesson can ask for none in Watch, or for two.
    pub fn slide_panes(&self) -> Vec<PaneKind> {
        let scene = self.scene();
        match scene.watching() {
            Some(_) if self.lesson.is_some() => scene.panes.clone(),
            Some(_) => vec![scene.chosen_pane(scene.possible_panes())],
            None => Vec::from_iter(
                (self.is_assignment() && self.switches.list_of_lists).then_some(PaneKind::Array),
            ),
        }
    }

    pub fn show_next_pane(&mut self) {
        let scene = self.scene();
        let choices = if self.is_on_stage() { scene.possible_panes() } else { scene.tabs() };
        let now = choices.iter().position(|&choice| choice == scene.chosen_pane(choices));
        self.scene_mut().panes = vec![choices[now.map_or(0, |now| (now + 1) % choices.len())]];
    }
}
