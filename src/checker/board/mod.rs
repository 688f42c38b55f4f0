//! Classical Chomp. The proof lists the positions of each Grundy value, and the claim is read off those lists; or
//! it names a theorem.
//!
//! It shares nothing with the rules for rings. `schema/boards.md` has the argument.

mod bits;
mod layer;
mod list;
mod positions;
mod reach;
mod squares;
pub(crate) mod theorems;
mod work;

use std::collections::BTreeMap;
use std::iter::once;

use crate::failure::{Checked, reject, require};
use crate::format::{BoardClaim, BoardProof, Square, Winner};
use crate::limits::Meter;
use crate::verified::Findings;
use layer::Layer;
use list::List;
use positions::Positions;

pub(crate) fn verify(claim: &BoardClaim, proof: &BoardProof, meter: &Meter) -> Checked<Findings> {
    let squares = squares::under(&claim.corners, meter)?;
    let positions = Positions::new(&squares, proof.axis, meter)?;
    let bites: Vec<&Square> = squares.iter().skip(1).collect();
    let watched: Vec<usize> = once(positions.count() - 1).chain(bites.iter().map(|s| positions.after(s))).collect();
    let needed = claim.grundy.iter().chain(claim.grundy_after.iter().flatten()).max().unwrap_or(&0);
    require!(proof.layers.len().saturating_sub(1) <= *needed, "more Grundy values are listed than the claim needs");
    let values = verify_layers(&positions, &proof.layers, &watched, meter)?;
    let winning = bites.iter().zip(values.iter().skip(1)).filter(|(_, value)| **value == Some(0));
    require_moves(claim, &winning.map(|(&square, _)| square.clone()).collect::<Vec<_>>())?;
    require_grundy(claim, &values)?;
    Ok(Findings::default())
}

/// The Grundy value that a bite leaves, by a verified claim. There is none if it is no square, or the poisoned one.
pub(crate) fn value_after(claim: &BoardClaim, bitten: &Square, meter: &Meter) -> Checked<Option<usize>> {
    let Some(after) = &claim.grundy_after else { return theorems::value_after(&claim.corners, bitten, meter) };
    let squares = squares::under(&claim.corners, meter)?;
    Ok(squares.iter().skip(1).zip(after).find(|(square, _)| *square == bitten).map(|(_, &value)| value))
}

/// Checks each layer, and returns the value under which each watched position is listed, if it is.
fn verify_layers(
    positions: &Positions,
    layers: &[String],
    watched: &[usize],
    meter: &Meter,
) -> Checked<Vec<Option<usize>>> {
    require!(!layers.is_empty(), "the losing positions are not listed");
    let count = positions.count();
    let mut values: BTreeMap<usize, Option<usize>> = watched.iter().map(|&number| (number, None)).collect();
    let (sorted, mut earlier): (Vec<usize>, _) = (values.keys().copied().collect(), Vec::new());
    for (value, text) in layers.iter().enumerate() {
        let layer = Layer { positions, text, earlier: (value > 0).then_some(&earlier), watched: &sorted };
        let listed = layer.verify(meter).map_err(|failure| failure.at(format_args!("value {value}")))?;
        require!(!text.is_empty(), "no position has the value {value}");
        values.extend(listed.into_iter().map(|number| (number, Some(value))));
        if value + 1 < layers.len() {
            bits::reset(&mut earlier, value.min(1) * count, count)?;
            let mut list = List::new(text, count)?;
            while let Some(number) = list.below(count) {
                meter.pace(1)?;
                bits::insert(&mut earlier, number);
                list.advance()?;
            }
        }
    }
    Ok(watched.iter().map(|number| values.get(number).copied().flatten()).collect())
}

/// The claim lists exactly the bites that leave value 0, and A wins exactly if there is one.
fn require_moves(claim: &BoardClaim, winning: &[Square]) -> Checked {
    let Some(moves) = &claim.moves else { reject!("this kind of proof lists the winning moves") };
    if let Some(square) = winning.iter().find(|square| !moves.contains(square)) {
        reject!("the winning move {square:?} is left out");
    }
    if let Some(square) = moves.iter().find(|square| !winning.contains(square)) {
        reject!("{:.200} is not a winning move", format!("{square:?}"));
    }
    require!(moves == winning, "the moves are repeated or out of order");
    let winner = if winning.is_empty() { Winner::B } else { Winner::A };
    require!(claim.winner == winner, "the winner is {winner:?}");
    Ok(())
}

/// `values` has that of the board, then that left by each bite, as far as the layers give them.
fn require_grundy(claim: &BoardClaim, values: &[Option<usize>]) -> Checked {
    match (claim.grundy, &claim.grundy_after) {
        (None, None) => {}
        (Some(grundy), Some(after)) => {
            require!(values.first() == Some(&Some(grundy)), "the board is not listed with the value {grundy}");
            let claimed = after.iter().copied().map(Some);
            require!(claimed.eq(values.iter().copied().skip(1)), "the first moves do not leave the values claimed");
        }
        _ => reject!("`grundy` and `grundy_after` go together"),
    }
    Ok(())
}
