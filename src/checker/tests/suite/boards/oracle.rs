//! A plain memoised solver for boards of at most 128 squares: the oracle of the tests and a baseline of the benchmark.

use std::collections::HashMap;

pub type Square = Vec<usize>;
/// A bit for each square that is left.
pub type Position = u128;

pub struct Oracle {
    /// In lexicographic order.
    pub squares: Vec<Square>,
    /// What a bite at each square eats.
    eaten: Vec<Position>,
    values: HashMap<Position, usize>,
    lost: HashMap<Position, bool>,
}

fn below(a: &[usize], b: &[usize]) -> bool {
    a.iter().zip(b).all(|(a, b)| a <= b)
}

impl Oracle {
    pub fn new(corners: &[Square]) -> Self {
        let mut squares: Vec<Square> = vec![vec![]];
        for _ in &corners[0] {
            let longer = squares.iter().flat_map(|start| (1..=128).map(move |last| [start, &[last][..]].concat()));
            squares = longer.filter(|start| corners.iter().any(|corner| below(start, corner))).collect();
        }
        assert!(squares.len() <= 128);
        let eaten = |bite: &Square| (0..squares.len()).filter(|&i| below(bite, &squares[i])).map(|i| 1 << i).sum();
        Self { eaten: squares.iter().map(eaten).collect(), squares, values: HashMap::new(), lost: HashMap::new() }
    }

    pub fn start(&self) -> Position {
        self.eaten[0]
    }

    /// What each bite but the poisoned one leaves.
    pub fn options(&self, position: Position) -> Vec<Position> {
        (1..self.squares.len()).filter(|i| position >> i & 1 == 1).map(|i| position & !self.eaten[i]).collect()
    }

    pub fn is_lost(&mut self, position: Position) -> bool {
        if let Some(&lost) = self.lost.get(&position) {
            return lost;
        }
        let lost = !self.options(position).into_iter().any(|left| self.is_lost(left));
        self.lost.insert(position, lost);
        lost
    }

    pub fn value(&mut self, position: Position) -> usize {
        if let Some(&value) = self.values.get(&position) {
            return value;
        }
        let reached: Vec<usize> = self.options(position).into_iter().map(|left| self.value(left)).collect();
        let value = (0..=reached.len()).find(|value| !reached.contains(value)).unwrap();
        self.values.insert(position, value);
        value
    }

    pub fn winning_moves(&mut self) -> Vec<Square> {
        let bites = self.squares.clone().into_iter().skip(1).zip(self.options(self.start()));
        bites.filter(|&(_, left)| self.is_lost(left)).map(|(square, _)| square).collect()
    }
}
