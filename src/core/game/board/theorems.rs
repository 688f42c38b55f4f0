//! The theorems that decide a board from its corners, and what they say there.

use ideal_chomp_checker::format::{BoardClaim, BoardTheorem, Square, Winner};

use super::{OMEGA, Outline};

/// The claim of the theorem that says most. With `grundy`, only one that gives the Grundy value will do.
pub fn by_theorem(outline: &Outline, grundy: bool) -> Option<(BoardClaim, BoardTheorem)> {
    let sides = outline.sides();
    let at = |places: &[(usize, usize)]| {
        let mut square = outline.poisoned();
        places.iter().for_each(|&(axis, coordinate)| square[axis] = coordinate);
        square
    };
    let axes: Vec<usize> = (0..sides.len()).filter(|&axis| sides[axis] > 1).collect();
    let is_box = outline.corners().len() == 1;
    let (theorem, mut moves, value): (_, Option<Vec<Square>>, _) = match axes[..] {
        _ if outline.is_hook() => {
            let (cuts, value) = nim(&sides);
            (BoardTheorem::Nim, Some(cuts.iter().map(|&cut| at(&[cut])).collect()), value)
        }
        [first, second] if sides[first] == 2 || sides[second] == 2 => {
            let (across, along) = if sides[first] == 2 { (first, second) } else { (second, first) };
            let (long, short) = (sides[along], outline.extent(along, &at(&[(across, 2)])));
            let bite = || if long == short { [(across, 2), (along, long)] } else { [(across, 1), (along, short + 2)] };
            let is_lost = short == OMEGA || long == short + 1;
            (BoardTheorem::TwoRows, Some(Vec::from_iter((!is_lost).then(|| at(&bite())))), is_lost.then_some(0))
        }
        [first, second] if is_box && sides[first] == sides[second] => {
            let two_rows = [at(&[(first, 3)]), at(&[(second, 3)])].into_iter().filter(|_| !outline.is_finite());
            (BoardTheorem::Square, Some(two_rows.chain([at(&[(first, 2), (second, 2)])]).collect()), None)
        }
        _ if is_box && outline.is_finite() => (BoardTheorem::Stealing, None, None),
        _ => return None,
    };
    moves.iter_mut().for_each(|moves| moves.sort());
    let winner = if moves.as_ref().is_some_and(Vec::is_empty) { Winner::B } else { Winner::A };
    let grundy = if grundy { Some(value?) } else { None };
    Some((BoardClaim { corners: outline.claim(), winner, moves, grundy, grundy_after: None }, theorem))
}

/// The bites along the axes of a hook that win, and its Grundy value if that is finite.
fn nim(sides: &[usize]) -> (Vec<(usize, usize)>, Option<usize>) {
    let cut = |axis: usize| Some((axis, others(sides, axis).filter(|&left| left < sides[axis] - 1)? + 2));
    ((0..sides.len()).filter_map(cut).collect(), others(sides, sides.len()))
}

/// The Nim sum of all arms but one, unless an odd number of them are infinite.
fn others(sides: &[usize], but: usize) -> Option<usize> {
    let others = sides.iter().enumerate().filter(|&(axis, _)| axis != but).map(|(_, &side)| side);
    let (infinite, finite): (Vec<usize>, Vec<usize>) = others.partition(|&side| side == OMEGA);
    infinite.len().is_multiple_of(2).then(|| finite.iter().fold(0, |sum, side| sum ^ (side - 1)))
}

/// The bites that leave a Grundy value: by the claim's own list, or else as in Nim if the board is a hook.
pub fn bites_to(claim: &BoardClaim, value: usize) -> Vec<Square> {
    let outline = Outline::claimed(&claim.corners);
    if let (Some(after), Ok(board)) = (&claim.grundy_after, outline.board()) {
        return board.moves().iter().zip(after).filter(|&(_, &left)| left == value).map(|(s, _)| s.clone()).collect();
    } else if !outline.is_hook() {
        return vec![];
    }
    let sides = outline.sides();
    let bite = |axis: usize| {
        let mut square = outline.poisoned();
        square[axis] = others(&sides, axis).map(|sum| sum ^ value).filter(|&left| left < sides[axis] - 1)? + 2;
        Some(square)
    };
    (0..sides.len()).rev().filter_map(bite).collect()
}
