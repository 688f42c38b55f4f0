//! A board of any size, finite or not, by its corners.

use ideal_chomp_checker::format::{Corner, Square};

use super::shape::{Board, MAX_SQUARES, Oversized, eats};
use crate::host;

/// Stands for ω, and is larger than any coordinate.
pub const OMEGA: usize = usize::MAX;
/// The longest finite side, and the largest heap.
pub const LONGEST: usize = 1_000_000_000;

/// Every square at or below a corner. A coordinate of a corner may be [`OMEGA`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    /// In lexicographic order, and none below another. Never empty.
    corners: Vec<Square>,
}

impl From<&Board> for Outline {
    fn from(board: &Board) -> Self {
        Self { corners: board.corners() }
    }
}

impl Outline {
    /// A bar or a box, with positive sides.
    pub fn with_sides(sides: Vec<usize>) -> Self {
        Self { corners: vec![sides] }
    }

    /// `None` if there is no square.
    pub fn under(mut squares: Vec<Square>) -> Option<Self> {
        squares.sort_unstable();
        let mut corners: Vec<Square> = Vec::new();
        for square in squares.into_iter().rev().filter(|square| !square.contains(&0)) {
            host::pace(1 + corners.len() / 16);
            if !corners.iter().any(|corner| eats(&square, corner)) {
                corners.push(square);
            }
        }
        corners.reverse();
        (!corners.is_empty()).then_some(Self { corners })
    }

    /// The board of a verified claim.
    pub fn claimed(corners: &[Corner]) -> Self {
        let squares = corners.iter().map(|corner| corner.iter().map(|side| side.unwrap_or(OMEGA)).collect());
        Self::under(squares.collect()).expect("a verified board has a square")
    }

    /// The corners as a claim writes them.
    pub fn claim(&self) -> Vec<Corner> {
        self.corners.iter().map(|corner| corner.iter().map(|&side| (side != OMEGA).then_some(side)).collect()).collect()
    }

    pub fn corners(&self) -> &[Square] {
        &self.corners
    }

    pub fn dimensions(&self) -> usize {
        self.corners[0].len()
    }

    pub fn poisoned(&self) -> Square {
        vec![1; self.dimensions()]
    }

    /// The sides of the smallest box around it.
    pub fn sides(&self) -> Vec<usize> {
        (0..self.dimensions()).map(|axis| self.extent(axis, &self.poisoned())).collect()
    }

    /// The last coordinate along an axis on the line through a square, or 0 if that line misses the board.
    pub fn extent(&self, axis: usize, through: &[usize]) -> usize {
        let reaches = |corner: &&Square| (0..corner.len()).all(|i| i == axis || through[i] <= corner[i]);
        self.corners.iter().filter(reaches).map(|corner| corner[axis]).max().unwrap_or(0)
    }

    pub fn is_finite(&self) -> bool {
        self.corners.iter().all(|corner| !corner.contains(&OMEGA))
    }

    /// Whether every square lies on an axis.
    pub fn is_hook(&self) -> bool {
        self.corners.iter().all(|corner| corner.iter().filter(|&&c| c > 1).count() < 2)
    }

    pub fn contains(&self, square: &[usize]) -> bool {
        square.len() == self.dimensions() && self.corners.iter().any(|corner| eats(square, corner))
    }

    /// What a bite leaves, unless it eats the poisoned square.
    pub fn bite(&self, bitten: &[usize]) -> Option<Self> {
        let (cut, mut left): (Vec<_>, Vec<_>) = self.corners.iter().cloned().partition(|corner| eats(bitten, corner));
        for (corner, axis) in cut.iter().flat_map(|corner| (0..bitten.len()).map(move |axis| (corner, axis))) {
            left.push([&corner[..axis], &[bitten[axis] - 1], &corner[axis + 1..]].concat());
        }
        Self::under(left)
    }

    /// The part in which no coordinate is above `side`.
    pub fn window(&self, side: usize) -> Self {
        let clipped = self.corners.iter().map(|corner| corner.iter().map(|&c| c.min(side)).collect());
        Self::under(clipped.collect()).expect("the poisoned square is in every window")
    }

    /// Square by square, if there are few enough.
    pub fn board(&self) -> Result<Board, Oversized> {
        // A board has all the squares under each corner.
        let volume = |corner: &Square| corner.iter().copied().fold(1, usize::saturating_mul);
        if self.corners.iter().any(|corner| volume(corner) > MAX_SQUARES) {
            return Err(Oversized::Squares);
        }
        Board::under(&self.corners)
    }
}
