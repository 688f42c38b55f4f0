//! Classical Chomp. The proof lists the positions of each Grundy value, and the claim is read off those lists; or
//! it names a theorem.

mod bits;
mod layer;
mod list;
mod positions;
mod reach;
mod squares;
pub(crate) mod theorems;

use crate::prelude::*;
use {layer::Layer, list::List, positions::Positions};

/// Coordinates from 1. The poisoned square is `[1, .., 1]`.
pub type Square = Vec<usize>;

/// The same, but `null` stands for ω: there is no bound along that axis.
pub type Corner = Vec<Option<usize>>;

file_types! {
    /// Who wins classical Chomp on a board, and by which first moves.
    pub struct BoardClaim {
        /// The board is every square at or below one of these: `[[8, 10]]` is the 8 × 10 bar.
        pub corners: Vec<Corner>,
        pub winner: Winner,
        /// All the winning first moves, in lexicographic order. With `null`, only the winner is claimed.
        pub moves: Option<Vec<Square>>,
        pub grundy: Option<usize>,
        /// With `grundy`, if the proof lists positions: the value left by a bite at each square but the poisoned one,
        /// in lexicographic order.
        pub grundy_after: Option<Vec<usize>>,
    }

    /// A theorem that decides a board from its corners.
    #[derive(Copy)]
    pub enum BoardTheorem {
        /// A wins if there is a greatest square, other than the poisoned one.
        Stealing,
        /// A hook, whose squares all lie on the axes, is Nim.
        Nim,
        /// Two rows of any lengths, ω included.
        TwoRows,
        /// n × n and ω × ω.
        Square,
    }

    /// The positions inside a board that have Grundy value 0, 1, .., as far as the claim needs.
    pub struct BoardProof {
        /// The coordinate, counted from 0, along which the rows run. It fixes the numbering of positions.
        pub axis: usize,
        /// For each value, the gaps between the numbers of its positions. A gap is written in base 32, most
        /// significant digit first: the last digit as a character from `0` to `O`, the others from `]` to `|`.
        pub layers: Vec<String>,
    }
}

pub(crate) fn verify(claim: &BoardClaim, proof: &BoardProof, meter: &Meter, caller: &dyn Caller) -> Checked<Findings> {
    let squares = squares::under(&claim.corners, meter)?;
    let positions = Positions::new(&squares, proof.axis, meter)?;
    let bites: Vec<&Square> = squares.iter().skip(1).collect();
    let watched = [vec![positions.count() - 1], bites.iter().map(|square| positions.after(square)).collect()].concat();
    let needed = claim.grundy.iter().chain(claim.grundy_after.iter().flatten()).max().unwrap_or(&0);
    require!(proof.layers.len().saturating_sub(1) <= *needed, "more Grundy values are listed than the claim needs");
    let values = listed(&positions, &proof.layers, &watched, meter, caller)?;
    let winning = bites.iter().zip(values.iter().skip(1)).filter(|(_, value)| **value == Some(0));
    require_moves(claim, &winning.map(|(&square, _)| square.clone()).collect::<Vec<_>>())?;
    require_grundy(claim, &values)?;
    Ok(Findings::default())
}

/// The Grundy value that a bite leaves, by a verified claim. There is none if it is no square, or the poisoned one.
pub(crate) fn value_after(claim: &BoardClaim, bitten: &Square, meter: &Meter) -> Checked<Option<usize>> {
    let Some(after) = &claim.grundy_after else { return theorems::value_after(&claim.corners, bitten) };
    let squares = squares::under(&claim.corners, meter)?;
    Ok(squares.iter().skip(1).zip(after).find(|(square, _)| *square == bitten).map(|(_, &value)| value))
}

type Values = Checked<Vec<Option<usize>>>;

/// Checks each layer, and returns the value under which each watched position is listed, if it is.
fn listed(positions: &Positions, layers: &[String], watched: &[usize], meter: &Meter, caller: &dyn Caller) -> Values {
    require!(!layers.is_empty(), "the losing positions are not listed");
    let count = positions.count();
    let mut values: BTreeMap<usize, Option<usize>> = watched.iter().map(|&number| (number, None)).collect();
    let (sorted, mut earlier): (Vec<usize>, _) = (values.keys().copied().collect(), Vec::new());
    for (value, text) in layers.iter().enumerate() {
        let layer = Layer { positions, text, earlier: (value > 0).then_some(&earlier), watched: &sorted };
        let listed = layer.verify(meter, caller).at(format_args!("value {value}"))?;
        require!(!text.is_empty(), "no position has the value {value}");
        values.extend(listed.into_iter().map(|number| (number, Some(value))));
        if value + 1 < layers.len() {
            bits::reset(&mut earlier, value.min(1) * count, count)?;
            let mut list = List::new(text, count)?;
            while let Some(number) = list.below(count) {
                meter.charge(1)?;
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
    require!(claim.grundy.is_some() == claim.grundy_after.is_some(), "`grundy` and `grundy_after` go together");
    let (Some(grundy), Some(after)) = (claim.grundy, &claim.grundy_after) else { return Ok(()) };
    require!(values.first() == Some(&Some(grundy)), "the board is not listed with the value {grundy}");
    let claimed = after.iter().copied().map(Some);
    require!(claimed.eq(values.iter().copied().skip(1)), "the first moves do not leave the values claimed");
    Ok(())
}
