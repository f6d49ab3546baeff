//! A set of small numbers with insertion, removal and a random pick in constant time.

pub(super) struct SparseSet {
    items: Vec<usize>,
    /// The position in `items` of each number that is a member.
    positions: Vec<Option<u32>>,
}

impl SparseSet {
    /// Returns an empty set for numbers below `bound`.
    pub fn new(bound: usize) -> Self {
        Self { items: Vec::new(), positions: vec![None; bound] }
    }

    /// Returns the members, in no particular order.
    #[inline]
    pub fn items(&self) -> &[usize] {
        &self.items
    }

    #[inline]
    pub fn contains(&self, item: usize) -> bool {
        self.positions[item].is_some()
    }

    /// Adds an item, which must not be a member yet.
    #[inline]
    pub fn insert(&mut self, item: usize) {
        self.positions[item] = Some(self.items.len() as u32);
        self.items.push(item);
    }

    #[inline]
    pub fn remove(&mut self, item: usize) {
        let Some(position) = self.positions[item].take() else { return };
        self.items.swap_remove(position as usize);
        if let Some(&moved) = self.items.get(position as usize) {
            self.positions[moved] = Some(position);
        }
    }
}
