//! The lines along which queens attack, and the queens on them.

use std::slice;

use super::Square;

/// One of the four kinds of line along which queens attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    Row,
    Column,
    /// A diagonal like `\`.
    Falling,
    /// A diagonal like `/`.
    Rising,
}

impl LineKind {
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Falling, Self::Rising];

    /// Returns the index of the line of this kind through a square. All the lines of an `n`×`n`
    /// board, of all four kinds, have different indices below [`line_index_limit`].
    #[inline]
    fn index(self, Square { row, col }: Square, n: usize) -> usize {
        match self {
            Self::Row => row,
            Self::Column => n + col,
            Self::Falling => 3 * n + row - col,
            Self::Rising => 4 * n + row + col,
        }
    }

    /// Returns the kind of line that two different squares share, if they share one.
    pub fn between(a: Square, b: Square) -> Option<Self> {
        // Any board that has both squares gives the same answer.
        let n = 1 + a.row.max(a.col).max(b.row).max(b.col);
        Self::ALL.into_iter().find(|line| line.index(a, n) == line.index(b, n))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Falling => "falling diagonal",
            Self::Rising => "rising diagonal",
        }
    }

    /// Returns the handout's condition for this line.
    pub fn condition(self) -> &'static str {
        match self {
            Self::Row => "r1 == r2",
            Self::Column => "c1 == c2",
            Self::Falling => "r1 − c1 == r2 − c2",
            Self::Rising => "r1 + c1 == r2 + c2",
        }
    }
}

/// Returns room for `n` rows, `n` columns, and under `2 * n` diagonals in each direction.
fn line_index_limit(n: usize) -> usize {
    6 * n
}

/// How many queens stand on each row, column and diagonal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LineCounts {
    n: usize,
    counts: Vec<u32>,
}

impl LineCounts {
    pub fn new(n: usize) -> Self {
        Self { n, counts: vec![0; line_index_limit(n)] }
    }

    pub fn of(n: usize, queens: impl IntoIterator<Item = Square>) -> Self {
        let mut lines = Self::new(n);
        for queen in queens {
            lines.add(queen);
        }
        lines
    }

    #[inline]
    pub fn add(&mut self, queen: Square) {
        for line in LineKind::ALL {
            self.counts[line.index(queen, self.n)] += 1;
        }
    }

    #[inline]
    pub fn remove(&mut self, queen: Square) {
        for line in LineKind::ALL {
            self.counts[line.index(queen, self.n)] -= 1;
        }
    }

    /// Counts the queens on one line through `square`.
    #[inline]
    pub fn on(&self, line: LineKind, square: Square) -> u32 {
        self.counts[line.index(square, self.n)]
    }

    /// Counts the queens on the four lines through `square`. One on the square counts four times.
    #[inline]
    pub fn through(&self, square: Square) -> u32 {
        LineKind::ALL.into_iter().map(|line| self.on(line, square)).sum()
    }

    /// Returns whether another queen attacks the one on `queen`.
    #[inline]
    pub fn is_in_conflict(&self, queen: Square) -> bool {
        self.through(queen) > 4
    }

    /// Counts the attacking pairs. Three queens in a line are three pairs.
    pub fn pairs(&self) -> usize {
        let pairs_among = |queens: usize| queens * queens.saturating_sub(1) / 2;
        self.counts.iter().map(|&queens| pairs_among(queens as usize)).sum()
    }
}

/// Two queens on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attack {
    pub first: Square,
    pub second: Square,
    pub line: LineKind,
}

impl Attack {
    /// Writes the line's condition with this pair's numbers, such as `1 + 3 = 4 + 0`.
    pub fn arithmetic(self, equals: &str) -> String {
        let Square { row: r1, col: c1 } = self.first;
        let Square { row: r2, col: c2 } = self.second;
        match self.line {
            LineKind::Row => format!("{r1} {equals} {r2}"),
            LineKind::Column => format!("{c1} {equals} {c2}"),
            LineKind::Falling => format!("{r1} − {c1} {equals} {r2} − {c2}"),
            LineKind::Rising => format!("{r1} + {c1} {equals} {r2} + {c2}"),
        }
    }
}

/// Returns the attacking pairs among `queens`. It is lazy, because a full board has over a billion.
pub(crate) fn attacks(n: usize, queens: &[Square]) -> impl Iterator<Item = Attack> + '_ {
    let earlier_by_line = vec![Vec::new(); line_index_limit(n)];
    AttacksByQueen { n, remaining: queens.iter(), earlier_by_line }.flatten()
}

/// An iterator that gives, for each queen in turn, her attacks with the queens before her.
struct AttacksByQueen<'a> {
    n: usize,
    remaining: slice::Iter<'a, Square>,
    earlier_by_line: Vec<Vec<Square>>,
}

impl Iterator for AttacksByQueen<'_> {
    type Item = Vec<Attack>;

    fn next(&mut self) -> Option<Vec<Attack>> {
        let second = *self.remaining.next()?;
        let mut attacks = Vec::new();
        for line in LineKind::ALL {
            let earlier = &mut self.earlier_by_line[line.index(second, self.n)];
            attacks.extend(earlier.iter().map(|&first| Attack { first, second, line }));
            earlier.push(second);
        }
        Some(attacks)
    }
}
