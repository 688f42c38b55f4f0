//! Theorems on boards of any size. They read the corners alone.

use super::squares::eats;
use crate::prelude::*;

assumption! { GreatestSquare, 19, in_lean = false, "A wins on a board with a greatest square other than the poisoned \
one, by stealing a strategy (Gale)" }
assumption! { Hooks, 20, in_lean = false, "a hook is Nim on its arms, where B wins exactly if their Nim sum is 0 \
(Bouton)" }
assumption! { TwoRows, 21, in_lean = false, "on two rows B wins exactly if their lengths are n + 1 and n, or both \
are ω" }
assumption! { SquareBoards, 22, in_lean = false, "on n × n only (2,2) wins, by keeping the arms equal; on ω × ω so \
do (1,3) and (3,1), and no other move" }

/// A coordinate or a length. ω is a bit above those of all numbers, as it is in the Nim sum of ordinals.
type Ordinal = u128;
const OMEGA: Ordinal = 1 << 64;

/// A theorem has no use for more corners than a board has dimensions.
const MAX_CORNERS: usize = 64;

/// The corners, and the board's longest extent along each axis.
struct Shape {
    corners: Vec<Vec<Ordinal>>,
    sides: Vec<Ordinal>,
}

pub(crate) fn verify(claim: &BoardClaim, theorem: BoardTheorem) -> Checked<Findings> {
    let shape = Shape::of(&claim.corners)?;
    let (moves, assumption) = match theorem {
        BoardTheorem::Stealing => (shape.stealing().map(|()| None)?, Assumption::GreatestSquare),
        BoardTheorem::Nim => (Some(shape.nim()?), Assumption::Hooks),
        BoardTheorem::TwoRows => (Some(shape.two_rows()?), Assumption::TwoRows),
        BoardTheorem::Square => (Some(shape.square()?), Assumption::SquareBoards),
    };
    match moves {
        Some(mut moves) => {
            moves.sort();
            super::require_moves(claim, &moves)?;
        }
        None => require!(claim.winner == Winner::A && claim.moves.is_none(), "stealing shows that A wins, by no move"),
    }
    let value = match theorem {
        BoardTheorem::Nim => usize::try_from(nim_sum(&shape.arms()?)).ok(),
        _ => Some(0).filter(|_| claim.winner == Winner::B),
    };
    require!(claim.grundy.is_none() || claim.grundy == value, "the theorem does not give this Grundy value");
    require!(claim.grundy_after.is_none(), "a theorem does not list the values that the first moves leave");
    Ok(Findings { assumptions: [assumption].into(), partial: false })
}

/// The Grundy value that a bite leaves of a hook.
pub(super) fn value_after(corners: &[Corner], bitten: &[usize]) -> Checked<Option<usize>> {
    let shape = Shape::of(corners)?;
    let (mut arms, bitten) = (shape.arms()?, bitten.iter().map(|&c| ordinal(Some(c))).collect::<Vec<_>>());
    let is_square = bitten.len() == arms.len() && !bitten.contains(&0);
    if !is_square || !shape.corners.iter().any(|corner| eats(&bitten, corner)) {
        return Ok(None);
    }
    let Some((arm, place)) = arms.iter_mut().zip(bitten).find(|(_, place)| *place > 1) else { return Ok(None) };
    *arm = place - 2;
    Ok(usize::try_from(nim_sum(&arms)).ok())
}

fn ordinal(coordinate: Option<usize>) -> Ordinal {
    coordinate.and_then(|c| c.try_into().ok()).unwrap_or(OMEGA)
}

fn nim_sum(heaps: &[Ordinal]) -> Ordinal {
    heaps.iter().fold(0, |sum, heap| sum ^ heap)
}

impl Shape {
    fn of(corners: &[Corner]) -> Checked<Self> {
        within_fixed(corners.len(), MAX_CORNERS, "corners")?;
        let dimensions = super::squares::require_corners(corners)?;
        let corners: Vec<Vec<_>> = corners.iter().map(|corner| corner.iter().copied().map(ordinal).collect()).collect();
        let side = |axis| corners.iter().filter_map(|corner| corner.get(axis)).copied().max().unwrap_or(1);
        Ok(Self { sides: (0..dimensions).map(side).collect(), corners })
    }

    /// The square with these coordinates along some axes, and 1 along the others.
    fn at(&self, places: &[(usize, Ordinal)]) -> Checked<Square> {
        let coordinate = |axis| places.iter().find(|place| place.0 == axis).map_or(1, |place| place.1);
        let square = (0..self.sides.len()).map(|axis| usize::try_from(coordinate(axis)));
        square.collect::<Result<_, _>>().map_err(|_| Failure::FixedLimit("a move is too far out".into()))
    }

    /// The two axes along which the board extends, with its sides there.
    fn plane(&self) -> Checked<[(usize, Ordinal); 2]> {
        let axes: Vec<_> = self.sides.iter().copied().enumerate().filter(|&(_, side)| side > 1).collect();
        axes.try_into().or_else(|_| reject!("the board does not extend along exactly two axes"))
    }

    /// If a bite at the greatest square had a winning reply, that reply would be a winning first move.
    fn stealing(&self) -> Checked {
        let has_greatest = self.corners.contains(&self.sides) && !self.sides.contains(&OMEGA);
        require!(has_greatest, "the board has no greatest square");
        require!(self.sides.iter().any(|&side| side > 1), "the greatest square is the poisoned one");
        Ok(())
    }

    /// The squares on each axis, beyond the poisoned one, if there are no others.
    fn arms(&self) -> Checked<Vec<Ordinal>> {
        let on_an_axis = |corner: &Vec<Ordinal>| corner.iter().filter(|&&c| c > 1).count() <= 1;
        require!(self.corners.iter().all(on_an_axis), "the board has a square off the axes, so it is no hook");
        Ok(self.sides.iter().map(|&side| if side == OMEGA { OMEGA } else { side - 1 }).collect())
    }

    /// The arms are heaps. A move wins exactly if it cuts one down to the Nim sum of the others.
    fn nim(&self) -> Checked<Vec<Square>> {
        let arms = self.arms()?;
        let sum = nim_sum(&arms);
        let longer = arms.into_iter().enumerate().filter(|&(_, arm)| arm ^ sum < arm);
        longer.map(|(axis, arm)| self.at(&[(axis, (arm ^ sum) + 2)])).collect()
    }

    /// B wins exactly on the rows (n + 1, n) and (ω, ω). From any others, one move leads to (n + 1, n).
    fn two_rows(&self) -> Checked<Vec<Square>> {
        let ([(across, 2), (along, long)] | [(along, long), (across, 2)]) = self.plane()? else {
            reject!("the board has more than two rows")
        };
        let second = self.corners.iter().filter(|corner| corner.get(across) == Some(&2));
        let short = second.filter_map(|corner| corner.get(along)).copied().max().unwrap_or(0);
        Ok(match long - short {
            0 if long == OMEGA => vec![],
            0 => vec![self.at(&[(across, 2), (along, long)])?],
            1 if long != OMEGA => vec![],
            _ => vec![self.at(&[(along, short + 2)])?],
        })
    }

    /// (2,2) leaves equal arms. On ω × ω, (1,3) and (3,1) leave two infinite rows.
    fn square(&self) -> Checked<Vec<Square>> {
        let [(first, height), (second, width)] = self.plane()?;
        require!(self.corners.contains(&self.sides) && height == width, "the board is not a square");
        let mut moves = vec![self.at(&[(first, 2), (second, 2)])?];
        if width == OMEGA {
            moves.extend([self.at(&[(first, 3)])?, self.at(&[(second, 3)])?]);
        }
        Ok(moves)
    }
}
