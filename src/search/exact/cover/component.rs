//! Splits a board into parts that can be covered independently.

use crate::rules::cover::reach;
use crate::rules::{Board, Mark, Problem, Square};
use crate::search::Rng;

/// The largest board that is searched. Its squares fit a bit set of four words.
pub(in crate::search) const MAX_N: usize = 16;

/// Some squares to cover, with the places that cover them and nothing else. Where every square must
/// be attacked, the knights on each colour are one component, which is far easier than the whole.
///
/// A component numbers its own places and its own squares from 0.
pub(super) struct Component {
    pub places: Vec<Square>,
    /// The squares that each place covers.
    pub covers: Vec<Vec<usize>>,
    pub square_count: usize,
}

impl Component {
    /// Splits a coverable board. With `rng` the places are shuffled, which varies the answer.
    pub fn all(problem: Problem, n: usize, mut rng: Option<&mut Rng>) -> Vec<Self> {
        let mut unassigned: Vec<Square> = Board::new(n).squares().collect();
        let mut components = Vec::new();
        while let Some(&first) = unassigned.first() {
            let Connected { mut squares, mut places } = Connected::to(first, problem, n);
            squares.sort_unstable();
            let number_of = |square: Square| squares.binary_search(&square).ok();
            unassigned.retain(|&square| number_of(square).is_none());
            if let Some(rng) = &mut rng {
                rng.shuffle(&mut places);
            }
            let covered_from = |&place| reach(problem, n, place).filter_map(number_of).collect();
            let covers = places.iter().map(covered_from).collect();
            components.push(Self { places, covers, square_count: squares.len() });
        }
        components
    }

    /// Returns the places at which `board` has a piece.
    pub fn pieces_on<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = usize> + 'a {
        (0..self.places.len()).filter(|&place| board[self.places[place]].is_piece())
    }

    /// Empties this component's places on `board`, and then puts `piece` on each of `squares`.
    pub fn replace_pieces(
        &self,
        board: &mut Board,
        piece: Mark,
        squares: impl IntoIterator<Item = Square>,
    ) {
        for &place in &self.places {
            board[place] = Mark::Empty;
        }
        for square in squares {
            board[square] = piece;
        }
    }

    /// Returns the places to which the symmetries of this component take `place`.
    ///
    /// A symmetry of the board takes each component to a component. So if it takes one place into
    /// this component, it is a symmetry of this component.
    pub fn images(&self, place: Square, n: usize) -> impl Iterator<Item = usize> {
        let mut images = Vec::new();
        for row in [place.row, n - 1 - place.row] {
            for col in [place.col, n - 1 - place.col] {
                images.push(Square::new(row, col));
                images.push(Square::new(col, row));
            }
        }
        (0..self.places.len()).filter(move |&other| images.contains(&self.places[other]))
    }
}

/// The squares and places that a breadth-first search finds by going from squares to the places
/// that cover them, and from places to the squares that they cover.
struct Connected {
    squares: Vec<Square>,
    places: Vec<Square>,
}

impl Connected {
    fn to(first: Square, problem: Problem, n: usize) -> Self {
        let mut squares = vec![first];
        let mut places = Vec::new();
        let mut visited = 0;
        while let Some(&square) = squares.get(visited) {
            for place in reach(problem, n, square) {
                if places.contains(&place) {
                    continue;
                }
                places.push(place);
                for covered in reach(problem, n, place) {
                    if !squares.contains(&covered) {
                        squares.push(covered);
                    }
                }
            }
            visited += 1;
        }
        Self { squares, places }
    }
}
