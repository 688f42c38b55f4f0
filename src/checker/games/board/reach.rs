//! Which positions have a move to a listed one, found without listing any move.
//!
//! Fix the rows before row k, and call the rows after it the *tail*. With row k at length n, let L(n) be the
//! tails of the listed positions, and R(n), the *reach*, the tails over which a bite in row k leaves a listed
//! position. Any bite in row k eats all that a bite at its last square eats, which takes a tail t to cut(t). So
//!
//! R(0) = ∅,   R(n + 1) = { t : cut(t) ∈ R(n) ∪ L(n) }.

#![expect(clippy::indexing_slicing, reason = "the indices come from the board's tables, not from a file")]

use super::bits::{add_run, has_none, insert, reset};
use super::positions::{Block, HEAD_WORDS, Positions};
use crate::prelude::*;

/// What listed positions in the head of a block bring about there. That of several is the union of that of each.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Marks {
    /// They, and the positions of the head with a move to one of them.
    pub sources: [u64; HEAD_WORDS],
    /// R(n) ∪ L(n) for the last length n in the head.
    pub reach: [u64; HEAD_WORDS],
}

/// A block, and where it begins.
type Placed = (Block, usize);

/// Computes reaches. It keeps the marks of single positions as they are first needed.
pub(super) struct Reach<'a> {
    positions: &'a Positions,
    work: &'a Meter<'a>,
    spare: Vec<u64>,
    /// For each head and each of its positions, the place in `marks`.
    places: Vec<Vec<Option<u16>>>,
    marks: Vec<Marks>,
}

impl<'a> Reach<'a> {
    pub fn new(positions: &'a Positions, work: &'a Meter<'a>) -> Self {
        Self { positions, work, spare: vec![], places: vec![vec![]; positions.heads.len()], marks: vec![] }
    }

    /// Turns R(n) ∪ L(n), in the block `narrow`, into R(n + 1), in the block `wide`. What cut leaves alone stays.
    pub fn widen(&mut self, narrow: Block, wide: Block, reach: &mut Vec<u64>) -> Checked {
        self.work.charge(1 + wide.size / 64)?;
        let (kept, moved) = self.positions.cut(wide, narrow);
        let mut spare = std::mem::take(&mut self.spare);
        reset(&mut spare, 0, wide.size - kept)?;
        for (part, image) in moved {
            self.uncut((part, part.offset - kept), (image, image.offset), &mut spare, reach)?;
        }
        reset(reach, kept, wide.size)?;
        add_run(reach, kept, &spare, 0, wide.size - kept);
        self.spare = spare;
        Ok(())
    }

    /// Adds to `target` each tail t of the block `wide`, which begins at `to`, for which `source` holds cut(t) in
    /// the block `narrow`, which begins at `from`.
    fn uncut(&self, (wide, to): Placed, (narrow, from): Placed, target: &mut [u64], source: &[u64]) -> Checked {
        self.work.charge(1)?;
        if has_none(source, from, narrow.size) {
            return Ok(());
        }
        let (kept, moved) = self.positions.cut(wide, narrow);
        add_run(target, to, source, from, kept);
        for (part, image) in moved {
            self.uncut((part, to + part.offset), (image, from + image.offset), target, source)?;
        }
        Ok(())
    }

    /// Adds the marks of a position, counted from the beginning of its block.
    #[inline]
    pub fn add(&mut self, marks: &mut Marks, block: Block, position: usize) -> Checked {
        let own = match self.places[self.positions.head(block).0].get(position) {
            Some(&Some(place)) => &self.marks[usize::from(place)],
            _ => &self.compute(block, position)?,
        };
        for word in 0..HEAD_WORDS {
            marks.sources[word] |= own.sources[word];
            marks.reach[word] |= own.reach[word];
        }
        Ok(())
    }

    #[cold]
    fn compute(&mut self, block: Block, position: usize) -> Checked<Marks> {
        let (head, parts) = self.positions.head(block);
        let parts = &parts[parts.partition_point(|part| part.offset <= position) - 1..];
        let (own, tail) = (parts[0], position - parts[0].offset);
        let (mut marks, mut within) = (Marks::default(), Marks::default());
        if own.size > 1 {
            self.add(&mut within, own, tail)?;
        }
        add_run(&mut marks.sources, own.offset, &within.sources, 0, own.size);
        insert(&mut marks.sources, position);
        insert(&mut marks.reach, tail);
        for (&narrow, &wide) in parts.iter().zip(&parts[1..]) {
            let before = std::mem::take(&mut marks.reach);
            self.uncut((wide, 0), (narrow, 0), &mut marks.reach, &before)?;
            add_run(&mut marks.sources, wide.offset, &marks.reach, 0, wide.size);
        }
        if let Ok(place) = u16::try_from(self.marks.len()) {
            let places = &mut self.places[head];
            places.resize(places.len().max(position + 1), None);
            places[position] = Some(place);
            self.marks.push(marks);
        }
        Ok(marks)
    }
}
