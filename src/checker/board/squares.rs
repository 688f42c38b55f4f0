//! The squares of a board, and the order on them.

use std::collections::BTreeSet;

use crate::failure::{Checked, reject, require};
use crate::format::Square;
use crate::limits::{Meter, within, within_fixed};

const MAX_DIMENSIONS: usize = 64;

/// A bite at `bitten` eats `square` when no coordinate of `square` is smaller. Both have the board's dimension.
pub(super) fn eats(bitten: &[usize], square: &[usize]) -> bool {
    bitten.iter().zip(square).all(|(a, b)| a <= b)
}

/// Every square at or below a corner. The first is the poisoned one.
pub(super) fn under(corners: &[Square], meter: &Meter) -> Checked<BTreeSet<Square>> {
    let Some(first) = corners.first() else { reject!("the board has no squares") };
    within_fixed(first.len(), MAX_DIMENSIONS, "dimensions")?;
    require!(corners.iter().all(|corner| corner.len() == first.len()), "the corners differ in dimension");
    require!(corners.iter().all(|corner| !corner.contains(&0)), "coordinates begin at 1");
    within(corners.len(), meter.limits.squares, "squares")?;
    let mut squares = BTreeSet::new();
    let mut waiting = corners.to_vec();
    while let Some(square) = waiting.pop() {
        if squares.insert(square.clone()) {
            within(squares.len(), meter.limits.squares, "squares")?;
            for (axis, _) in square.iter().enumerate().filter(|&(_, &coordinate)| coordinate > 1) {
                waiting.push(square.iter().enumerate().map(|(i, &c)| if i == axis { c - 1 } else { c }).collect());
            }
        }
    }
    Ok(squares)
}
