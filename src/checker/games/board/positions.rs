//! Numbers the positions inside a board.
//!
//! A position is its list of row lengths, and its number is its place among all such lists in lexicographic
//! order. So the positions that share their first k rows are one block of numbers. Those rows bound the length
//! of each later row; the list of these bounds is the block's *state*, and decides how the block is laid out.

#![expect(clippy::indexing_slicing, reason = "the indices come from the tables built here, not from a file")]

use std::collections::HashMap;

use super::squares::eats;
use crate::prelude::*;

/// It bounds the depth of recursion, here and in [`super::layer`].
const MAX_ROWS: usize = 512;

/// About the memory that a state takes beyond its bounds and blocks.
const STATE_BYTES: usize = 256;

/// Laying a board out may take this many times the work that any file may use, however long the file is.
const LAYOUT_WORK: usize = 4;

/// The *head* of a block is as many of its first parts as fit in this many words.
pub(super) const HEAD_WORDS: usize = 8;

/// The part of a block in which the next row has one given length.
#[derive(Clone, Copy)]
pub(super) struct Block {
    /// Where it begins, from the beginning of the enclosing block.
    pub offset: usize,
    pub size: usize,
    pub state: usize,
}

struct State {
    /// Its blocks for the lengths 0, 1, .. of the next row. After the last row there are none.
    parts: Vec<Block>,
    /// A number that only states with the same head share, and how many parts that has.
    head: (usize, usize),
}

/// What is needed only while the states are laid out.
struct Layout<'a> {
    meter: &'a Meter<'a>,
    work: usize,
    /// For each row, which of the later rows lie beyond it.
    beyond: Vec<Vec<bool>>,
    known: HashMap<Vec<usize>, Block>,
}

pub(super) struct Positions {
    axis: usize,
    /// The first square of each row, in lexicographic order.
    pub starts: Vec<Square>,
    states: Vec<State>,
    /// The number of each head, by the states of its parts.
    pub heads: HashMap<Vec<usize>, usize>,
    pub all: Block,
    /// For each row, the size of the largest block under it.
    largest: Vec<usize>,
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
        let beyond = |(row, own): (usize, &Square)| starts[row + 1..].iter().map(|start| eats(own, start)).collect();
        meter.charge(starts.len() * starts.len())?;
        let beyond = starts.iter().enumerate().map(beyond).collect();
        let mut positions = Self { axis, starts, states: vec![], heads: HashMap::new(), all, largest, footprint };
        positions.all = positions.lay_out(lengths, &mut Layout { meter, work: 0, beyond, known: HashMap::new() })?;
        Ok(positions)
    }

    /// The block whose remaining rows have these bounds. A row of length n bounds by n the rows that lie beyond it.
    fn lay_out(&mut self, bounds: Vec<usize>, layout: &mut Layout) -> Checked<Block> {
        let limits = layout.meter.limits;
        layout.meter.charge(8 + bounds.len())?;
        layout.work += 8 + bounds.len();
        within(layout.work, limits.work.saturating_mul(LAYOUT_WORK), "work to number the positions")?;
        if let Some(&block) = layout.known.get(&bounds) {
            return Ok(block);
        }
        let row = self.starts.len() - bounds.len();
        let (mut parts, mut size) = (Vec::new(), usize::from(bounds.is_empty()));
        if let Some((&longest, later)) = bounds.split_first() {
            for length in 0..=longest {
                let cut = |(&bound, &beyond): (&usize, &bool)| if beyond { bound.min(length) } else { bound };
                let part = self.lay_out(later.iter().zip(&layout.beyond[row]).map(cut).collect(), layout)?;
                self.largest[row] = self.largest[row].max(part.size);
                parts.push(Block { offset: size, ..part });
                size = size.saturating_add(part.size);
                within(size, limits.positions.min(usize::MAX / 2), "positions")?;
            }
        }
        let fitting = parts.partition_point(|part| part.offset + part.size <= 64 * HEAD_WORDS);
        let unused = self.heads.len();
        let head = *self.heads.entry(parts[..fitting].iter().map(|part| part.state).collect()).or_insert(unused);
        let block = Block { offset: 0, size, state: self.states.len() };
        self.footprint.grow(STATE_BYTES + size_of_val(parts.as_slice()) + size_of_val(bounds.as_slice()));
        self.states.push(State { parts, head: (head, fitting) });
        layout.work += STATE_BYTES;
        layout.known.insert(bounds, block);
        Ok(block)
    }

    /// The empty position has number 0, and the whole board the last number.
    pub fn count(&self) -> usize {
        self.all.size
    }

    /// The sum, over the rows, of the size of the largest block under each.
    pub fn tails(&self) -> usize {
        self.largest.iter().copied().fold(0, usize::saturating_add)
    }

    pub fn parts(&self, block: Block) -> &[Block] {
        &self.states[block.state].parts
    }

    /// The number of the block's head, and its parts.
    pub fn head(&self, block: Block) -> (usize, &[Block]) {
        let State { parts, head: (number, len) } = &self.states[block.state];
        (*number, &parts[..*len])
    }

    /// Shortens each row of `wide` to the bound that `narrow` puts on it. That leaves so many of the first positions
    /// as they are, and takes each later part into a part of `narrow`.
    #[inline]
    pub fn cut(&self, wide: Block, narrow: Block) -> (usize, impl Iterator<Item = (Block, Block)>) {
        let (parts, images) = (self.parts(wide), self.parts(narrow));
        // Bounds that agree under a row of some length agree under a shorter one.
        let agreeing = (0..images.len()).rfind(|&length| parts[length].state == images[length].state);
        let first = agreeing.map_or(0, |length| length + 1);
        let moved = (first..parts.len()).map(|length| (parts[length], images[length.min(images.len() - 1)]));
        (parts.get(first).map_or(wide.size, |part| part.offset), moved)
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
