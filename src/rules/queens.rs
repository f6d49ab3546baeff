//! The lines along which queens attack, and the queens on them.

use super::Square;

/// The four ways in which queens attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Row,
    Column,
    Falling,
    Rising,
}

impl Line {
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Falling, Self::Rising];

    /// Numbers all the lines of an `n`×`n` board, of all four kinds, from 0 to below `6 * n`.
    #[inline]
    fn slot(self, Square { row, col }: Square, n: usize) -> usize {
        match self {
            Self::Row => row,
            Self::Column => n + col,
            Self::Falling => 3 * n + row - col,
            Self::Rising => 4 * n + row + col,
        }
    }

    /// The line that two different squares share.
    pub fn between(a: Square, b: Square) -> Option<Self> {
        let n = 1 + a.row.max(a.col).max(b.row).max(b.col);
        Self::ALL.into_iter().find(|line| line.slot(a, n) == line.slot(b, n))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Falling => "falling diagonal",
            Self::Rising => "rising diagonal",
        }
    }

    /// The handout's condition for this line.
    pub fn condition(self) -> &'static str {
        match self {
            Self::Row => "r1 == r2",
            Self::Column => "c1 == c2",
            Self::Falling => "r1 − c1 == r2 − c2",
            Self::Rising => "r1 + c1 == r2 + c2",
        }
    }
}

/// How many queens stand on each row, column and diagonal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LineCounts {
    n: usize,
    counts: Vec<u32>,
}

impl LineCounts {
    pub fn new(n: usize) -> Self {
        Self { n, counts: vec![0; 6 * n] }
    }

    pub fn of(n: usize, queens: impl IntoIterator<Item = Square>) -> Self {
        let mut lines = Self::new(n);
        queens.into_iter().for_each(|queen| lines.add(queen));
        lines
    }

    #[inline]
    pub fn add(&mut self, queen: Square) {
        for line in Line::ALL {
            self.counts[line.slot(queen, self.n)] += 1;
        }
    }

    #[inline]
    pub fn remove(&mut self, queen: Square) {
        for line in Line::ALL {
            self.counts[line.slot(queen, self.n)] -= 1;
        }
    }

    #[inline]
    pub fn on(&self, line: Line, square: Square) -> u32 {
        self.counts[line.slot(square, self.n)]
    }

    /// The queens on the four lines through `square`. One on the square itself counts four times.
    #[inline]
    pub fn through(&self, square: Square) -> u32 {
        Line::ALL.into_iter().map(|line| self.on(line, square)).sum()
    }

    /// Whether another queen attacks the one on `queen`.
    #[inline]
    pub fn is_in_conflict(&self, queen: Square) -> bool {
        self.through(queen) > 4
    }

    /// Every attacking pair: three queens in a line are three pairs.
    pub fn pairs(&self) -> usize {
        self.counts.iter().map(|&k| k as usize * (k as usize).saturating_sub(1) / 2).sum()
    }
}

/// Two queens on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attack {
    pub first: Square,
    pub second: Square,
    pub line: Line,
}

impl Attack {
    /// The line's condition with this pair's numbers, such as `1 + 3 = 4 + 0`.
    pub fn arithmetic(self, equals: &str) -> String {
        let (Square { row: r1, col: c1 }, Square { row: r2, col: c2 }) = (self.first, self.second);
        match self.line {
            Line::Row => format!("{r1} {equals} {r2}"),
            Line::Column => format!("{c1} {equals} {c2}"),
            Line::Falling => format!("{r1} − {c1} {equals} {r2} − {c2}"),
            Line::Rising => format!("{r1} + {c1} {equals} {r2} + {c2}"),
        }
    }
}

/// The attacking pairs among `queens`, found lazily because a full board has over a billion.
pub(crate) fn attacks(n: usize, queens: &[Square]) -> impl Iterator<Item = Attack> + '_ {
    let mut earlier: Vec<Vec<Square>> = vec![Vec::new(); 6 * n];
    queens.iter().flat_map(move |&second| {
        let mut found = Vec::new();
        for line in Line::ALL {
            let on_line = &mut earlier[line.slot(second, n)];
            found.extend(on_line.iter().map(|&first| Attack { first, second, line }));
            on_line.push(second);
        }
        found
    })
}
