//! Numbers the positions inside a board.
//!
//! A position is its list of row lengths, and its number is its place among all such lists in lexicographic
//! order. So the positions that share their first k rows are one block of numbers. Those rows bound the length
//! of each later row; the list of these bounds is the block's *state*, and decides how the block is laid out.

#![expect(clippy::indexing_slicing, reason = "the indices come from the tables built here, not from a file")]

use std::collections::{BTreeMap, BTreeSet};

use super::squares::eats;
use crate::failure::{Checked, require};
use crate::format::Square;
use crate::limits::{Footprint, Meter, within, within_fixed};

/// It bounds the depth of recursion, here and in [`super::layer`].
const MAX_ROWS: usize = 512;

/// About the memory that a state takes beyond its bounds and blocks.
const STATE_BYTES: usize = 256;

/// The part of a block in which the next row has one given length.
#[derive(Clone, Copy)]
pub(super) struct Block {
    /// Where it begins, from the beginning of the enclosing block.
    pub offset: usize,
    pub size: usize,
    pub state: usize,
}

pub(super) struct Positions {
    axis: usize,
    /// The first square of each row, in lexicographic order.
    starts: Vec<Square>,
    /// For each state, its blocks for the lengths 0, 1, .. of the next row. After the last row there are none.
    states: Vec<Vec<Block>>,
    pub all: Block,
    /// For each row, the size of the largest block under it.
    pub largest: Vec<usize>,
    footprint: Footprint,
}

impl Positions {
    pub fn new(squares: &BTreeSet<Square>, axis: usize, meter: &Meter) -> Checked<Self> {
        require!(squares.iter().all(|square| axis < square.len()), "there is no axis {axis}");
        let mut rows: BTreeMap<Square, usize> = BTreeMap::new();
        for square in squares {
            let mut start = square.clone();
            start[axis] = 1;
            *rows.entry(start).or_default() += 1;
        }
        within_fixed(rows.len(), MAX_ROWS, "rows")?;
        let (starts, lengths): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
        let all = Block { offset: 0, size: 0, state: 0 };
        let (largest, footprint) = (vec![0; lengths.len()], Footprint::default());
        let mut positions = Self { axis, starts, states: Vec::new(), all, largest, footprint };
        positions.all = positions.lay_out(lengths, &mut BTreeMap::new(), meter)?;
        Ok(positions)
    }

    /// The block whose remaining rows have these bounds. A row of length n bounds by n the rows that lie beyond it.
    fn lay_out(
        &mut self,
        bounds: Vec<usize>,
        known: &mut BTreeMap<Vec<usize>, Block>,
        meter: &Meter,
    ) -> Checked<Block> {
        meter.charge(8 + bounds.len())?;
        if let Some(&block) = known.get(&bounds) {
            return Ok(block);
        }
        let row = self.starts.len() - bounds.len();
        let (mut blocks, mut size) = (Vec::new(), usize::from(bounds.is_empty()));
        if let Some((&longest, later)) = bounds.split_first() {
            let beyond: Vec<bool> = self.starts[row + 1..].iter().map(|start| eats(&self.starts[row], start)).collect();
            for length in 0..=longest {
                let later = later.iter().zip(&beyond).map(|(&bound, &cut)| if cut { bound.min(length) } else { bound });
                let block = self.lay_out(later.collect(), known, meter)?;
                self.largest[row] = self.largest[row].max(block.size);
                blocks.push(Block { offset: size, ..block });
                size = size.saturating_add(block.size);
                within(size, meter.limits.positions.min(usize::MAX / 2), "positions")?;
            }
        }
        let block = Block { offset: 0, size, state: self.states.len() };
        self.footprint.grow(STATE_BYTES + size_of_val(blocks.as_slice()) + size_of_val(bounds.as_slice()));
        self.states.push(blocks);
        known.insert(bounds, block);
        Ok(block)
    }

    /// The empty position has number 0, and the whole board the last number.
    pub fn count(&self) -> usize {
        self.all.size
    }

    pub fn parts(&self, block: Block) -> &[Block] {
        &self.states[block.state]
    }

    /// The number of what a bite at one of its squares leaves of the whole board: each row is as long as it
    /// can be, but the rows at or beyond the bite stop short of it.
    pub fn after(&self, bitten: &[usize]) -> usize {
        let (mut block, mut number) = (self.all, 0);
        for start in &self.starts {
            let parts = self.parts(block);
            let mut level = start.clone();
            level[self.axis] = bitten[self.axis];
            let longest = parts.len() - 1;
            block = parts[if eats(bitten, &level) { longest.min(bitten[self.axis] - 1) } else { longest }];
            number += block.offset;
        }
        number
    }

    /// The row lengths of a position, for a rejection to show.
    pub fn lengths(&self, mut number: usize) -> Vec<usize> {
        let (mut block, mut lengths) = (self.all, Vec::new());
        for _ in &self.starts {
            let length = self.parts(block).partition_point(|part| part.offset <= number) - 1;
            block = self.parts(block)[length];
            number -= block.offset;
            lengths.push(length);
        }
        lengths
    }
}
