//! Files that are dropped on the window.

use std::path::PathBuf;

use macroquad::input::get_dropped_files;
use macroquad::miniquad::window::{dropped_file_count, dropped_file_path};

use crate::app::Event;

#[derive(Default)]
pub(in crate::window) struct Drops {
    last: Vec<PathBuf>,
}

impl Drops {
    pub fn take(&mut self) -> Option<Event> {
        let paths: Vec<PathBuf> = if cfg!(windows) {
            // There miniquad sends no event, and only keeps the latest drop.
            let latest: Vec<PathBuf> =
                (0..dropped_file_count()).filter_map(dropped_file_path).collect();
            if std::mem::replace(&mut self.last, latest) == self.last {
                Vec::new()
            } else {
                self.last.clone()
            }
        } else {
            get_dropped_files().into_iter().filter_map(|file| file.path).collect()
        };
        (!paths.is_empty()).then_some(Event::Dropped(paths))
    }
}
