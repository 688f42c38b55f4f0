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
use super::work::Work;
use crate::failure::Checked;

/// Turns R(n) ∪ L(n), in the block `narrow`, into R(n + 1), in the block `wide`. What cut leaves alone stays in place.
pub(super) fn widen(
    positions: &Positions,
    (narrow, wide): (Block, Block),
    (reach, spare): (&mut Vec<u64>, &mut Vec<u64>),
    work: &Work,
) -> Checked {
    work.spend(1 + wide.size / 64)?;
    let (kept, moved) = positions.cut(wide, narrow);
    reset(spare, 0, wide.size - kept)?;
    for (part, image) in moved {
        uncut(positions, (part, part.offset - kept), (image, image.offset), spare, reach, work)?;
    }
    reset(reach, kept, wide.size)?;
    add_run(reach, kept, spare, 0, wide.size - kept);
    Ok(())
}

/// Adds to `target` each tail t of the block `wide`, which begins at `to`, for which `source` holds cut(t) in
/// the block `narrow`, which begins at `from`.
fn uncut(
    positions: &Positions,
    (wide, to): (Block, usize),
    (narrow, from): (Block, usize),
    target: &mut [u64],
    source: &[u64],
    work: &Work,
) -> Checked {
    work.spend(1)?;
    if has_none(source, from, narrow.size) {
        return Ok(());
    }
    let (kept, moved) = positions.cut(wide, narrow);
    add_run(target, to, source, from, kept);
    for (part, image) in moved {
        uncut(positions, (part, to + part.offset), (image, from + image.offset), target, source, work)?;
    }
    Ok(())
}

/// What listed positions in the head of a block bring about there. That of several is the union of that of each.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Marks {
    /// They, and the positions of the head with a move to one of them.
    pub sources: [u64; HEAD_WORDS],
    /// R(n) ∪ L(n) for the last length n in the head.
    pub reach: [u64; HEAD_WORDS],
}

/// The marks of single positions, kept as they are first needed.
pub(super) struct Heads<'a> {
    positions: &'a Positions,
    /// For each head and each of its positions, the place in `marks`.
    places: Vec<Vec<Option<u16>>>,
    marks: Vec<Marks>,
}

impl<'a> Heads<'a> {
    pub fn new(positions: &'a Positions) -> Self {
        Self { positions, places: vec![vec![]; positions.heads()], marks: vec![] }
    }

    /// Adds the marks of a position, counted from the beginning of its block.
    #[inline]
    pub fn add(&mut self, marks: &mut Marks, block: Block, position: usize, work: &Work) -> Checked {
        let own = match self.places[self.positions.head(block).0].get(position) {
            Some(&Some(place)) => &self.marks[usize::from(place)],
            _ => &self.compute(block, position, work)?,
        };
        for word in 0..HEAD_WORDS {
            marks.sources[word] |= own.sources[word];
            marks.reach[word] |= own.reach[word];
        }
        Ok(())
    }

    #[cold]
    fn compute(&mut self, block: Block, position: usize, work: &Work) -> Checked<Marks> {
        let (head, parts) = self.positions.head(block);
        let parts = &parts[parts.partition_point(|part| part.offset <= position) - 1..];
        let (own, tail) = (parts[0], position - parts[0].offset);
        let (mut marks, mut within) = (Marks::default(), Marks::default());
        if own.size > 1 {
            self.add(&mut within, own, tail, work)?;
        }
        add_run(&mut marks.sources, own.offset, &within.sources, 0, own.size);
        insert(&mut marks.sources, position);
        insert(&mut marks.reach, tail);
        for (&narrow, &wide) in parts.iter().zip(&parts[1..]) {
            let before = std::mem::take(&mut marks.reach);
            uncut(self.positions, (wide, 0), (narrow, 0), &mut marks.reach, &before, work)?;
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
