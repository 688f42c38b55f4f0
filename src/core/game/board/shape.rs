//! A board: a finite set of squares that is closed under moving towards the poisoned one.

use std::collections::{BTreeMap, BTreeSet};

use ideal_chomp_checker::format::Square;

pub(crate) const MAX_SQUARES: usize = 4096;
pub(crate) const MAX_DIMENSIONS: usize = 64;

/// The square (a, b, ..) is the monomial x^(a−1)·y^(b−1)·…
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// In lexicographic order, so the poisoned square is first. Never empty.
    squares: Vec<Square>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Oversized {
    #[error("the board has more than {MAX_SQUARES} squares, which is the limit")]
    Squares,
    #[error("the board has more than {MAX_DIMENSIONS} dimensions, which is the limit")]
    Dimensions,
}

/// Whether a bite at `bitten` eats `square`.
pub fn eats(bitten: &[usize], square: &[usize]) -> bool {
    bitten.iter().zip(square).all(|(a, b)| a <= b)
}

fn neighbours(square: &[usize]) -> impl Iterator<Item = Square> {
    (0..square.len()).map(|axis| {
        let mut next = square.to_vec();
        next[axis] += 1;
        next
    })
}

impl Board {
    /// The poisoned square and all that pass `keeps`, which must hold below any square where it holds.
    pub fn grow(dimensions: usize, keeps: impl Fn(&[usize]) -> bool) -> Result<Self, Oversized> {
        if dimensions > MAX_DIMENSIONS {
            return Err(Oversized::Dimensions);
        }
        let mut squares = Vec::new();
        let mut waiting = BTreeSet::from([vec![1; dimensions]]);
        while let Some(square) = waiting.pop_first() {
            if squares.len() == MAX_SQUARES {
                return Err(Oversized::Squares);
            }
            waiting.extend(neighbours(&square).filter(|next| keeps(next)));
            squares.push(square);
        }
        Ok(Self { squares })
    }

    /// All squares at or below one of the corners.
    pub fn under(corners: &[Square]) -> Result<Self, Oversized> {
        let dimensions = corners.first().map_or(1, Vec::len);
        Self::grow(dimensions, |square| corners.iter().any(|corner| eats(square, corner)))
    }

    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The squares that can be bitten without losing at once.
    pub fn moves(&self) -> &[Square] {
        &self.squares[1..]
    }

    pub fn contains(&self, square: &[usize]) -> bool {
        self.squares.binary_search_by(|own| own.as_slice().cmp(square)).is_ok()
    }

    /// The maximal squares, which determine the board.
    pub fn corners(&self) -> Vec<Square> {
        let maximal = |square: &&Square| !neighbours(square).any(|next| self.contains(&next));
        self.squares.iter().filter(maximal).cloned().collect()
    }

    /// The sides of the smallest box around the board.
    pub fn sides(&self) -> Vec<usize> {
        let side = |axis: usize| self.squares.iter().map(|square| square[axis]).max().unwrap_or(1);
        (0..self.squares[0].len()).map(side).collect()
    }

    /// The most squares at one distance from the poisoned one. Each set of them gives another position.
    pub(crate) fn width(&self) -> usize {
        let mut levels: BTreeMap<usize, usize> = BTreeMap::new();
        self.squares.iter().for_each(|square| *levels.entry(square.iter().sum()).or_default() += 1);
        levels.into_values().max().unwrap_or(1)
    }

    /// What a bite leaves, unless it eats the poisoned square.
    pub fn bite(&self, bitten: &[usize]) -> Option<Self> {
        let squares: Vec<Square> = self.squares.iter().filter(|square| !eats(bitten, square)).cloned().collect();
        (!squares.is_empty()).then_some(Self { squares })
    }

    /// The board as lines of squares along an axis, which counts from 0.
    pub(crate) fn rows(&self, axis: usize) -> Rows {
        let mut rows: BTreeMap<Square, usize> = BTreeMap::new();
        for square in &self.squares {
            *rows.entry(row_start(square, axis)).or_default() += 1;
        }
        let (starts, lengths) = rows.into_iter().unzip();
        Rows { axis, starts, lengths }
    }
}

fn row_start(square: &[usize], axis: usize) -> Square {
    let mut start = square.to_vec();
    start[axis] = 1;
    start
}

pub(crate) struct Rows {
    pub(crate) axis: usize,
    /// The first square of each row, in lexicographic order.
    starts: Vec<Square>,
    pub(crate) lengths: Vec<usize>,
}

impl Rows {
    /// Whether a bite in row `bitten` cuts row `other`.
    pub(crate) fn follows(&self, bitten: usize, other: usize) -> bool {
        eats(&self.starts[bitten], &self.starts[other])
    }

    /// Whether each row follows the one before it, as in two dimensions.
    pub(crate) fn are_flat(&self) -> bool {
        (1..self.starts.len()).all(|row| self.follows(row - 1, row))
    }

    /// The lengths that these rows have in a board inside this one.
    pub(crate) fn lengths_in(&self, position: &Board) -> Vec<usize> {
        let mut lengths = vec![0; self.starts.len()];
        position.squares.iter().for_each(|square| lengths[self.locate(square).0] += 1);
        lengths
    }

    /// The row of a square of the board, and how many squares come before it there.
    pub(crate) fn locate(&self, square: &[usize]) -> (usize, usize) {
        let start = row_start(square, self.axis);
        (self.starts.partition_point(|other| *other < start), square[self.axis] - 1)
    }
}
