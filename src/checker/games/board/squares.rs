//! The squares of a board, and the order on them.

use crate::prelude::*;

const MAX_DIMENSIONS: usize = 64;

/// A bite at `bitten` eats `square` when no coordinate of `square` is smaller. Both have the board's dimension.
pub(super) fn eats<T: Ord>(bitten: &[T], square: &[T]) -> bool {
    bitten.iter().zip(square).all(|(a, b)| a <= b)
}

/// There is a corner, and all have this many coordinates, from 1.
pub(super) fn require_corners(corners: &[Corner]) -> Checked<usize> {
    let Some(first) = corners.first() else { reject!("the board has no squares") };
    within_fixed(first.len(), MAX_DIMENSIONS, "dimensions")?;
    require!(corners.iter().all(|corner| corner.len() == first.len()), "the corners differ in dimension");
    require!(corners.iter().all(|corner| !corner.contains(&Some(0))), "coordinates begin at 1");
    Ok(first.len())
}

/// Every square at or below a corner. The first is the poisoned one.
pub(super) fn under(corners: &[Corner], meter: &Meter) -> Checked<BTreeSet<Square>> {
    within(corners.len(), meter.limits.squares, "squares")?;
    require_corners(corners)?;
    let finite = corners.iter().map(|corner| corner.iter().copied().collect()).collect::<Option<Vec<Square>>>();
    let Some(mut waiting) = finite else { reject!("the positions of an infinite board cannot be listed") };
    let mut squares = BTreeSet::new();
    while let Some(square) = waiting.pop() {
        if squares.insert(square.clone()) {
            meter.charge(square.len() + 1)?;
            within(squares.len(), meter.limits.squares, "squares")?;
            for (axis, _) in square.iter().enumerate().filter(|&(_, &coordinate)| coordinate > 1) {
                waiting.push(square.iter().enumerate().map(|(i, &c)| if i == axis { c - 1 } else { c }).collect());
            }
        }
    }
    Ok(squares)
}
