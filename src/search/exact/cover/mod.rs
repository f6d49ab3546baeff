//! The fewest and the most pieces that cover a board, by branch and bound.

mod fewest;
mod most;

use crate::rules::cover::{is_coverable, reach};
use crate::rules::{Board, Goal, Mark, Problem, Square};
use crate::search::bit_set::BitSet;
use crate::search::progress::TreeProgress;
use crate::search::{Progress, Rng, SearchError, Stopped};

/// The squares must fit four words.
pub(in crate::search) const MAX_N: usize = 16;

/// Proves `incumbent` the best cover that keeps the pieces of `start`, or replaces it with the best.
/// When stopped, it holds the best so far.
pub(in crate::search) fn optimise(
    problem: Problem,
    start: &Board,
    incumbent: &mut Option<Board>,
    rng: &mut Rng,
    progress: Progress,
) -> Result<(), Stopped> {
    let parts = Component::all(problem, start.n(), Some(rng));
    let mut board = incumbent.clone().unwrap_or_else(|| start.clone());
    let are_twins = parts.len() == 2 && start.n().is_multiple_of(2) && start.count() == 0;
    for (index, part) in parts.iter().enumerate() {
        if index == 1 && are_twins {
            // A mirror exchanges the colours, so the second has the first one's optimum.
            let twin =
                Vec::from_iter(parts[0].pieces_on(&board).map(|place| parts[0].places[place]));
            if part.pieces_on(&board).count() != twin.len() {
                part.places.iter().for_each(|&place| board[place] = Mark::Empty);
                let mirrored = twin.iter().map(|s| Square::new(s.row, start.n() - 1 - s.col));
                mirrored.for_each(|square| board[square] = problem.puzzle.piece());
            }
            break;
        }
        let known = incumbent.as_ref().map(|board| part.pieces_on(board).count());
        let mut record = BestCover::new(problem.goal, known, false);
        let outcome =
            part.search(start, &mut record, index, parts.len() - usize::from(are_twins), progress);
        if let Some(pieces) = &record.pieces {
            part.places.iter().for_each(|&place| board[place] = Mark::Empty);
            pieces.iter().for_each(|&place| board[part.places[place]] = problem.puzzle.piece());
            incumbent.iter_mut().for_each(|best| best.clone_from(&board));
        }
        outcome?;
        if record.size.is_none() {
            return Ok(());
        }
    }
    *incumbent = Some(board);
    Ok(())
}

/// The number of best covers that keep the pieces of `start`.
pub(in crate::search) fn count(
    problem: Problem,
    start: &Board,
    progress: Progress,
) -> Result<u128, SearchError> {
    if start.n() > MAX_N {
        return Err(SearchError::Refused(format!("covers are counted up to N = {MAX_N}")));
    }
    if !is_coverable(problem, start.n()) {
        return Ok(0);
    }
    let parts = Component::all(problem, start.n(), None);
    let mut boards = 1;
    for (index, part) in parts.iter().enumerate() {
        let mut record = BestCover::new(problem.goal, None, true);
        part.search(start, &mut record, index, parts.len(), progress)?;
        boards *= record.ties;
    }
    Ok(boards)
}

/// Squares to cover, with the places that cover them and nothing else. Under `all`, the knights
/// on each colour are one such part, and far easier than the whole.
struct Component {
    places: Vec<Square>,
    /// For each place, the squares it covers, numbered from 0 within the part.
    covers: Vec<Vec<usize>>,
    squares: usize,
}

impl Component {
    /// Splits a coverable board. With `rng` the places are shuffled, which varies the answer.
    fn all(problem: Problem, n: usize, mut rng: Option<&mut Rng>) -> Vec<Self> {
        let mut unassigned: Vec<Square> = Board::new(n).squares().collect();
        let mut parts = Vec::new();
        while let Some(&seed) = unassigned.first() {
            let (mut squares, mut places) = (vec![seed], Vec::new());
            let mut next = 0;
            while let Some(&square) = squares.get(next) {
                for place in reach(problem, n, square) {
                    if !places.contains(&place) {
                        places.push(place);
                        let new: Vec<_> =
                            reach(problem, n, place).filter(|s| !squares.contains(s)).collect();
                        squares.extend(new);
                    }
                }
                next += 1;
            }
            squares.sort_unstable();
            unassigned.retain(|square| squares.binary_search(square).is_err());
            rng.iter_mut().for_each(|rng| rng.shuffle(&mut places));
            let numbered = |&place| {
                reach(problem, n, place).filter_map(|s| squares.binary_search(&s).ok()).collect()
            };
            let covers = places.iter().map(numbered).collect();
            parts.push(Self { places, covers, squares: squares.len() });
        }
        parts
    }

    fn pieces_on<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = usize> + 'a {
        (0..self.places.len()).filter(|&place| board[self.places[place]].is_piece())
    }

    /// A symmetry takes a part to a part, so one that takes a place into this part keeps it.
    fn images(&self, Square { row, col }: Square, n: usize) -> impl Iterator<Item = usize> {
        let flips =
            [(row, col), (row, n - 1 - col), (n - 1 - row, col), (n - 1 - row, n - 1 - col)];
        let images =
            flips.into_iter().flat_map(|(row, col)| [Square::new(row, col), Square::new(col, row)]);
        images.filter_map(|image| self.places.iter().position(|&place| place == image))
    }

    fn search(
        &self,
        start: &Board,
        record: &mut BestCover,
        index: usize,
        parts: usize,
        progress: Progress,
    ) -> Result<(), Stopped> {
        let overall = |done| progress.0((index as f64 + done) / parts as f64);
        let meter = TreeProgress::new(Progress(&overall));
        match self.squares.max(self.places.len()).div_ceil(64) {
            ..=1 => self.search_in::<1>(start, record, meter),
            2 => self.search_in::<2>(start, record, meter),
            _ => self.search_in::<4>(start, record, meter),
        }
    }

    fn search_in<const W: usize>(
        &self,
        start: &Board,
        record: &mut BestCover,
        meter: TreeProgress,
    ) -> Result<(), Stopped> {
        let covers: Vec<BitSet<W>> =
            self.covers.iter().map(|c| c.iter().copied().collect()).collect();
        let covering = |square| (0..covers.len()).filter(|&p| covers[p].contains(square)).collect();
        let covered_by: Vec<BitSet<W>> = (0..self.squares).map(covering).collect();
        let in_eights = |places: &BitSet<W>| {
            let filled = |some: &[usize]| {
                std::array::from_fn(|at| *some.get(at).unwrap_or(&(256 + at)) as u16)
            };
            Vec::from_iter(places.iter()).chunks(8).map(filled).collect()
        };
        let places_of = covered_by.iter().map(in_eights).collect();
        let images =
            self.places.iter().map(|&place| self.images(place, start.n()).collect()).collect();
        let fixed = self.pieces_on(start).collect();
        let search = CoverSearch { covers, covered_by, places_of, images, record, meter };
        match search.record.goal {
            Goal::Fewest => search.fewest(fixed),
            Goal::Most => search.most(fixed),
        }
    }
}

/// The best size so far.
struct BestCover {
    goal: Goal,
    size: Option<usize>,
    /// The places of a cover of that size, if this search found one.
    pieces: Option<Vec<usize>>,
    counts_ties: bool,
    ties: u128,
}

impl BestCover {
    fn new(goal: Goal, size: Option<usize>, counts_ties: bool) -> Self {
        Self { goal, size, pieces: None, counts_ties, ties: 0 }
    }

    /// The worst size that is still worth finding.
    fn worth_finding(&self) -> usize {
        let margin = usize::from(!self.counts_ties);
        match self.goal {
            Goal::Fewest => self.size.map_or(MAX_N * MAX_N, |size| size.saturating_sub(margin)),
            Goal::Most => self.size.map_or(0, |size| size + margin),
        }
    }

    fn offer<const W: usize>(&mut self, pieces: BitSet<W>) {
        let size = pieces.len();
        if self.size == Some(size) {
            self.ties += 1;
        } else if self.size.is_none_or(|best| (size < best) == (self.goal == Goal::Fewest)) {
            (self.size, self.pieces, self.ties) = (Some(size), Some(pieces.iter().collect()), 1);
        }
    }
}

/// One part as bit sets. Both goals branch on the places that cover one uncovered square, and a
/// place that has been tried is closed to the branches after it, so each cover is met once.
struct CoverSearch<'a, const W: usize> {
    covers: Vec<BitSet<W>>,
    covered_by: Vec<BitSet<W>>,
    /// `covered_by` in eights, filled up with places that do not exist. Loops of a fixed length
    /// are much quicker.
    places_of: Vec<Vec<[u16; 8]>>,
    /// For each place, where the turns and reflections that keep the part take it.
    images: Vec<BitSet<W>>,
    record: &'a mut BestCover,
    meter: TreeProgress<'a>,
}

impl<const W: usize> CoverSearch<'_, W> {
    fn all_squares(&self) -> BitSet<W> {
        (0..self.covered_by.len()).collect()
    }

    fn all_places(&self) -> BitSet<W> {
        (0..self.covers.len()).collect()
    }

    /// The `open` places that cover the square with the fewest of them.
    #[inline]
    fn narrowest_choice(&self, uncovered: BitSet<W>, open: BitSet<W>) -> BitSet<W> {
        let choices = uncovered.iter().map(|square| self.covered_by[square] & open);
        choices.min_by_key(|choice| choice.len()).unwrap_or(BitSet::EMPTY)
    }
}
