//! Draws a search as a picture of one step, a film of several, or a chart of its costs.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Result, bail};

use super::steps::{MAX_STEPS, default_steps, run_to_last_of, step_range};
use crate::app::{Figure, Gif, GifRange};
use crate::files::has_extension;
use crate::render::{self, ImageFormat};
use crate::search::Progress;
use crate::search::watch::{Search, Stepper};
use crate::text::grouped;
use crate::view::figures;

/// What the flags ask to have drawn.
pub(super) struct PictureRequest {
    pub figure: Figure,
    pub steps: Option<RangeInclusive<u64>>,
    /// The number of steps that a film shows in a second.
    pub speed: u32,
}

/// The contents of a picture's or a film's file.
pub(super) struct EncodedPicture {
    pub bytes: Vec<u8>,
    /// What the file shows, in words that can follow "Wrote".
    pub subject: String,
}

#[derive(Clone, Copy)]
enum OutputKind {
    Still(ImageFormat),
    Gif,
}

impl OutputKind {
    fn of(path: &Path) -> Result<Self> {
        if has_extension(path, "gif") {
            return Ok(Self::Gif);
        }
        match ImageFormat::of(path) {
            Ok(format) => Ok(Self::Still(format)),
            Err(_) => bail!("end the name of {} with .png, .svg or .gif", path.display()),
        }
    }
}

impl PictureRequest {
    /// Draws the search that begins at `start`, in the format that the extension of `path` names.
    pub fn encode(&self, start: &Stepper, path: &Path) -> Result<EncodedPicture> {
        let kind = OutputKind::of(path)?;
        if self.figure == Figure::Costs
            && let Some(search) = start.as_search()
        {
            return match kind {
                OutputKind::Still(format) if self.steps.is_none() => encode_costs(search, format),
                OutputKind::Still(_) | OutputKind::Gif => bail!(
                    "the costs are one picture of whole searches; leave out --steps, and use .png \
                     or .svg"
                ),
            };
        }
        let steps = match &self.steps {
            Some(steps) => steps.clone(),
            None => default_steps(start, self.figure)?,
        };
        match kind {
            OutputKind::Still(format) => self.encode_last_step(start, &steps, format),
            OutputKind::Gif => self.encode_film(start, &steps),
        }
    }

    fn encode_last_step(
        &self,
        start: &Stepper,
        steps: &RangeInclusive<u64>,
        format: ImageFormat,
    ) -> Result<EncodedPicture> {
        let last = run_to_last_of(start.clone(), steps)?;
        let bytes = format.encode(&figures::step(&last, self.figure))?;
        Ok(EncodedPicture { bytes, subject: format!("step {}", grouped(last.step())) })
    }

    fn encode_film(&self, start: &Stepper, steps: &RangeInclusive<u64>) -> Result<EncodedPicture> {
        let range = step_range(start.clone(), steps)?;
        let subject =
            format!("steps {} to {}", grouped(range.steps.start()), grouped(range.steps.end()));
        let gif = Gif { range: GifRange::Watch(range), figure: self.figure, speed: self.speed };
        let bytes = render::gif(figures::frames(&gif), gif.speed)?;
        Ok(EncodedPicture { bytes, subject })
    }
}

/// Runs each alternative of the search's strategy, and draws what they cost.
fn encode_costs(search: &Search, format: ImageFormat) -> Result<EncodedPicture> {
    let plan = &search.plan;
    let mut costs = Vec::new();
    for alternative in plan.strategy.alternatives() {
        let rival_search = Search::new(alternative, plan.given.clone());
        if let Ok(cost) = rival_search.cost(MAX_STEPS / 2, Progress(&|_| true)) {
            costs.push((alternative, cost));
        }
    }
    let cost_of = |strategy| {
        costs.iter().find(|(alternative, _)| *alternative == strategy).map(|&(_, cost)| cost)
    };
    let bytes = format.encode(&figures::costs(plan, &cost_of))?;
    Ok(EncodedPicture { bytes, subject: "the costs".into() })
}
