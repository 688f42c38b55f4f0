//! Sums in which boards take part, with the winning first moves on those boards.

use ideal_chomp_checker::format::{BoardClaim, Square};
use serde_json::{Value, json};

use super::{drawing, drawn};
use crate::game::NamedBoard;
use crate::game::board::{Board, names};
use crate::report::verdict::Wording;

/// A bite wins the sum if it leaves the XOR of the other games' values.
fn winning_moves(board: &Board, claim: &BoardClaim, total: usize) -> Vec<Square> {
    let others = claim.grundy.map(|own| own ^ total);
    let after = board.moves().iter().zip(claim.grundy_after.iter().flatten());
    after.filter(|&(_, &left)| Some(left) == others).map(|(square, _)| square.clone()).collect()
}

/// The statement about a sum of boards alone, with no certificate behind it.
pub fn of_boards(boards: &[(&NamedBoard, BoardClaim)]) -> Wording {
    let total = boards.iter().filter_map(|(_, claim)| claim.grundy).fold(0, |sum, value| sum ^ value);
    let mut wording = Wording {
        subject: boards.iter().map(|(named, claim)| drawn(claim, named).subject).collect::<Vec<_>>().join(" + "),
        result: format!("{} wins; Grundy value {total}", if total == 0 { "B" } else { "A" }),
        json: json!({ "kind": "sum", "games": vec![Value::Null; boards.len()] }),
        ..Wording::default()
    };
    add_boards(&mut wording, boards.iter().map(|(named, claim)| (*named, claim)), Some(total));
    wording
}

/// Adds to a sum whose first games are these boards. `total` is its value, if that is one for all characteristics.
pub fn add_boards<'a>(
    sum: &mut Wording,
    boards: impl Iterator<Item = (&'a NamedBoard, &'a BoardClaim)>,
    total: Option<usize>,
) {
    let mut moves = Vec::new();
    for (index, (named, claim)) in boards.enumerate() {
        if let Some(total) = total {
            let (game, winning) = (index + 1, winning_moves(&named.board, claim, total));
            let listed = names::list(winning.iter().map(|square| names::square(square, &named.labels)));
            let listed = if winning.is_empty() { "none" } else { &listed };
            sum.details.push(format!("First moves in game {game} that win the sum: {listed}."));
            sum.details.extend(drawing(&named.board, &named.labels, claim, &winning).lines().map(String::from));
            moves.extend(winning.into_iter().map(|square| json!({ "game": game, "square": square })));
        }
        sum.json["games"][index] = super::wording(claim, &named.labels).json;
    }
    if let Some(total) = total {
        sum.json["winner"] = if total == 0 { "B" } else { "A" }.into();
        sum.json["grundy"] = total.into();
        sum.json["moves"] = moves.into();
    }
}
