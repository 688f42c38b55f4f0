//! The one rule: among the non-empty positions not listed under a smaller value, a position is listed exactly
//! if it has no move to a listed one. It is checked in one pass over the list, which is decoded on the way.
//!
//! Fix the rows before row k, and call the rows after it the *tail*. With row k at length n, let L(n) be the
//! tails of the listed positions, and R(n) the tails over which a bite in row k leaves a listed position.
//! Any bite in row k eats all that a bite at its last square eats, which takes a tail t to cut(t). So
//!
//! R(0) = ∅,   R(n + 1) = { t : cut(t) ∈ R(n) ∪ L(n) }.

#![expect(clippy::indexing_slicing, reason = "the indices come from the board's tables, not from a file")]

use std::mem::swap;

use super::bits::Bits;
use super::list::List;
use super::positions::{Block, Positions};
use crate::failure::{Checked, require};
use crate::limits::Meter;

/// The working sets of one row.
struct Row {
    /// The number of the first position with the current lengths of this row and the rows before it.
    start: usize,
    /// R(n), with as much of L(n) as has been read.
    reach: Bits,
    spare: Bits,
}

struct Pass<'a> {
    positions: &'a Positions,
    meter: &'a Meter<'a>,
    list: List<'a>,
    /// The positions found to be empty, listed, or one move from a position of this list.
    explained: Bits,
    rows: Vec<Row>,
}

/// Checks one layer. `earlier` holds the positions listed under smaller values.
pub(super) fn verify(positions: &Positions, list: List, earlier: Option<&Bits>, meter: &Meter) -> Checked {
    let row = |&size: &usize| Ok(Row { start: 0, reach: Bits::new(size)?, spare: Bits::new(size)? });
    let rows = positions.largest.iter().map(row).collect::<Checked<_>>()?;
    let mut pass = Pass { positions, meter, list, explained: Bits::new(positions.count())?, rows };
    if let Some(earlier) = earlier {
        pass.explained.add_run(0, earlier, 0, positions.count());
    }
    pass.explained.insert(0);
    pass.visit(0, positions.all, 0)?;
    let open = pass.explained.first_absent();
    require!(
        open == positions.count(),
        "the position with rows {:?} is not listed, but has no move to a listed one",
        positions.lengths(open)
    );
    Ok(())
}

impl Pass<'_> {
    /// Reads the listed positions of a block that begins at `base`, and marks all that have a move to one of
    /// them by a bite in row `k` or later.
    fn visit(&mut self, k: usize, block: Block, base: usize) -> Checked {
        if k == self.rows.len() {
            return self.accept(base);
        }
        // The block of the previous length. Until a listed position is met, R is empty and there is no work.
        let mut shorter: Option<Block> = None;
        for &part in self.positions.parts(block) {
            let (row, start) = (&mut self.rows[k], base + part.offset);
            let has_listed = self.list.peek().is_some_and(|number| number < start + part.size);
            if shorter.is_none() && !has_listed {
                continue;
            }
            self.meter.pace(1 + part.size / 64)?;
            row.start = start;
            swap(&mut row.reach, &mut row.spare);
            row.reach.clear(part.size);
            if let Some(shorter) = shorter.replace(part) {
                uncut(self.positions, (part, 0), (shorter, 0), &mut row.reach, &row.spare);
                self.explained.add_run(start, &row.reach, 0, part.size);
            }
            if has_listed {
                self.visit(k + 1, part, start)?;
            }
        }
        Ok(())
    }

    /// Every move from a position leads to a smaller number, so all marks on this one have been made.
    fn accept(&mut self, number: usize) -> Checked {
        require!(
            !self.explained.contains(number),
            "the position with rows {:?} is listed, but has a move to a listed one or has a smaller value",
            self.positions.lengths(number)
        );
        self.explained.insert(number);
        self.rows.iter_mut().for_each(|row| row.reach.insert(number - row.start));
        self.list.advance()
    }
}

/// Adds to `target` each tail t of the block `wide`, which begins at `to`, for which `source` holds cut(t) in
/// the block `narrow`, which begins at `from`. Here cut shortens each row to the bound that `narrow` puts on it.
fn uncut(
    positions: &Positions,
    (wide, to): (Block, usize),
    (narrow, from): (Block, usize),
    target: &mut Bits,
    source: &Bits,
) {
    if wide.state == narrow.state {
        return target.add_run(to, source, from, wide.size);
    }
    let (wide, narrow) = (positions.parts(wide), positions.parts(narrow));
    // Bounds that agree under a row of some length agree under a shorter one. Up to there, cut changes nothing.
    let agreeing = (0..narrow.len()).rfind(|&length| wide[length].state == narrow[length].state);
    if let Some(length) = agreeing {
        target.add_run(to, source, from, wide[length].offset + wide[length].size);
    }
    for length in agreeing.map_or(0, |length| length + 1)..wide.len() {
        let (part, image) = (wide[length], narrow[length.min(narrow.len() - 1)]);
        uncut(positions, (part, to + part.offset), (image, from + image.offset), target, source);
    }
}
