//! The ways in which the student can change the reading that is proposed.

use crate::rules::Puzzle;
use crate::student::own_search::{
    MAX_SEARCH_N, SearchReading, SearchReport, StatedReading, StatedSize,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReadingChoice {
    Puzzle(Puzzle),
    /// Makes the board larger or smaller by so much.
    Size(isize),
    /// Takes the next variable that could be the board.
    NextBoard,
    SwapSymbols,
    /// Takes the next two values that could be the diagonals.
    NextSymbols,
}

impl ReadingChoice {
    /// Returns what is stated after this choice, or `None` if the choice is not open.
    ///
    /// What depends on the choice is left to be proposed afresh.
    pub fn applied_to(self, report: &SearchReport) -> Option<StatedReading> {
        let in_comment =
            report.comment.as_ref().map(|(_, stated)| stated.clone()).unwrap_or_default();
        let reading = report.outcome.as_ref().ok().map(|search| &search.reading);
        match self {
            Self::Puzzle(puzzle) if in_comment.puzzle.is_none() && !report.boards.is_empty() => {
                Some(StatedReading { puzzle: Some(puzzle), ..StatedReading::default() })
            }
            Self::NextBoard if in_comment.board.is_none() && report.boards.len() > 1 => {
                let current =
                    report.boards.iter().position(|name| Some(name) == reading.map(|it| &it.board));
                let next = current.map_or(0, |index| (index + 1) % report.boards.len());
                Some(StatedReading {
                    board: Some(report.boards[next].clone()),
                    ..StatedReading::default()
                })
            }
            Self::Size(by) if in_comment.size.is_none() => {
                let reading = reading?;
                let n =
                    reading.n.checked_add_signed(by).filter(|n| (1..=MAX_SEARCH_N).contains(n))?;
                Some(stated_in_full(&SearchReading { n, ..reading.clone() }))
            }
            Self::SwapSymbols if in_comment.symbols.is_none() => {
                let [falling, rising] = reading?.symbols.clone()?;
                Some(StatedReading { symbols: Some([rising, falling]), ..stated_in_full(reading?) })
            }
            Self::NextSymbols if in_comment.symbols.is_none() => {
                let symbols = Some(next_symbols(reading?)?);
                Some(StatedReading { symbols, ..stated_in_full(reading?) })
            }
            Self::Puzzle(_)
            | Self::NextBoard
            | Self::Size(_)
            | Self::SwapSymbols
            | Self::NextSymbols => None,
        }
    }
}

pub(super) fn stated_in_full(reading: &SearchReading) -> StatedReading {
    StatedReading {
        puzzle: Some(reading.puzzle),
        size: Some(StatedSize::Chosen { n: reading.n, proposed: reading.proposed_size }),
        board: Some(reading.board.clone()),
        symbols: reading.symbols.clone(),
    }
}

/// Returns the next pair of values, in whichever order. Swapping gives the other order.
fn next_symbols(reading: &SearchReading) -> Option<[String; 2]> {
    let mut current = reading.symbols.clone()?;
    current.sort();
    let pairs: Vec<&[String; 2]> =
        reading.possible_symbols.iter().filter(|pair| pair.is_sorted()).collect();
    let next = pairs.iter().position(|&pair| *pair == current).map_or(0, |index| index + 1);
    let pair = *pairs.get(next).or(pairs.first())?;
    (*pair != current).then(|| pair.clone())
}
