//! Sums in which boards take part, with the winning first moves on those boards.

use ideal_chomp_checker::format::{BoardClaim, Square};
use serde_json::{Value, json};

use super::{drawing, names};
use crate::game::board::Board;
use crate::game::board::Labels;
use crate::report::verdict::Statement;

/// A board whose claim has Grundy values.
pub struct Summand<'a> {
    pub board: &'a Board,
    pub labels: &'a Labels,
    pub claim: &'a BoardClaim,
    pub statement: Statement,
}

impl Summand<'_> {
    /// A bite wins the sum if it leaves the XOR of the other games' values.
    fn winning_moves(&self, total: usize) -> Vec<Square> {
        let others = self.claim.grundy.map(|own| own ^ total);
        let after = self.board.moves().iter().zip(self.claim.grundy_after.iter().flatten());
        after.filter(|&(_, &left)| Some(left) == others).map(|(square, _)| square.clone()).collect()
    }
}

/// The statement about a sum of boards alone, with no certificate behind it.
pub fn of_boards(boards: Vec<Summand>) -> Statement {
    let total = boards.iter().filter_map(|board| board.claim.grundy).fold(0, |sum, value| sum ^ value);
    let winner = if total == 0 { "B" } else { "A" };
    let mut statement = Statement {
        subject: boards.iter().map(|board| board.statement.subject.as_str()).collect::<Vec<_>>().join(" + "),
        result: format!("{winner} wins; Grundy value {total}"),
        details: Vec::new(),
        fields: None,
        json: json!({ "kind": "sum", "winner": winner, "grundy": total, "games": vec![Value::Null; boards.len()] }),
    };
    add_boards(&mut statement, boards, Some(total));
    statement
}

/// Adds to a sum whose first games are these boards. `total` is its value, if that is one for all characteristics.
pub fn add_boards(sum: &mut Statement, boards: Vec<Summand>, total: Option<usize>) {
    let mut moves = Vec::new();
    for (index, summand) in boards.into_iter().enumerate() {
        if let Some(total) = total {
            let (game, winning) = (index + 1, summand.winning_moves(total));
            let listed = names::list(winning.iter().map(|square| names::square(square, summand.labels)));
            let listed = if winning.is_empty() { "none" } else { &listed };
            sum.details.push(format!("First moves in game {game} that win the sum: {listed}."));
            sum.details
                .extend(drawing(summand.board, summand.labels, summand.claim, &winning).lines().map(String::from));
            moves.extend(winning.into_iter().map(|square| json!({ "game": game, "square": square })));
        }
        sum.json["games"][index] = summand.statement.json;
    }
    if let Some(total) = total {
        sum.json["winner"] = if total == 0 { "B" } else { "A" }.into();
        sum.json["grundy"] = total.into();
        sum.json["moves"] = moves.into();
    }
}
