//! Reports on classical Chomp.

pub mod names;
pub mod picture;
pub mod strategy;
pub mod sum;

use std::fmt::Write;

use ideal_chomp_checker::format::{BoardClaim, Square, Winner};
use serde_json::{Value, json};

use super::verdict::Statement;
use crate::game::board::Board;
use crate::game::board::Labels;

fn winner(claim: &BoardClaim) -> &'static str {
    if claim.winner == Winner::A { "A" } else { "B" }
}

/// Such as "A wins, by exactly 2 first moves: (4,9) and (5,6)".
pub fn verdict(claim: &BoardClaim, labels: &Labels) -> String {
    let moves = names::list(claim.moves.iter().map(|square| names::square(square, labels)));
    let outcome = match claim.moves.len() {
        0 => "B wins: every first move loses".into(),
        1 => format!("A wins, by exactly one first move: {moves}"),
        count => format!("A wins, by exactly {count} first moves: {moves}"),
    };
    claim.grundy.map_or(outcome.clone(), |grundy| format!("{outcome}; Grundy value {grundy}"))
}

/// The claim in words and as JSON, with the squares called by their labels.
pub fn statement(claim: &BoardClaim, labels: &Labels) -> Statement {
    let shape = Board::under(&claim.corners).map_or("a large board".into(), |board| names::shape(&board));
    let subject = match labels {
        Labels::Coordinates => format!("Chomp on {shape}"),
        Labels::Monomials(_) => format!("Chomp with monomial moves only, on {shape}"),
        Labels::Divisors(primes) => {
            format!("The divisor game on {}, which is Chomp on {shape}", names::divisor(&claim.corners[0], primes))
        }
    };
    Statement { subject, result: verdict(claim, labels), details: Vec::new(), fields: None, json: json(claim, labels) }
}

/// The board with the `winning` squares marked, and the values that the first moves leave if the claim has them.
pub fn drawing(board: &Board, labels: &Labels, claim: &BoardClaim, winning: &[Square]) -> String {
    let poisoned = &board.squares()[0];
    let plain = *labels == Labels::Coordinates;
    let cell = |square: &Square| match (plain, winning.contains(square)) {
        (true, true) => "*".into(),
        (true, false) => if square == poisoned { picture::POISON } else { "." }.into(),
        (false, true) => format!("[{}]", names::square(square, labels)),
        (false, false) => names::square(square, labels),
    };
    let Some(mut text) = picture::draw(board, cell) else { return "The board is too large to draw.\n".into() };
    text += if plain { "P is poisoned; * wins.\n" } else { "1 is poisoned; a move in brackets wins.\n" };
    if let Some(after) = &claim.grundy_after {
        let value = |square: &Square| {
            board.moves().binary_search(square).map_or(picture::POISON.into(), |i| after[i].to_string())
        };
        if let Some(values) = picture::draw(board, value) {
            let _ = write!(text, "\nThe Grundy value left by each first move:\n{values}");
        }
    }
    text
}

fn json(claim: &BoardClaim, labels: &Labels) -> Value {
    let mut object =
        json!({ "kind": "board", "corners": claim.corners, "winner": winner(claim), "moves": claim.moves });
    if let Some(grundy) = claim.grundy {
        object["grundy"] = grundy.into();
    }
    let moves = claim.moves.iter();
    match labels {
        Labels::Coordinates => {}
        Labels::Monomials(_) => object["monomials"] = moves.map(|square| names::square(square, labels)).collect(),
        Labels::Divisors(primes) => object["divisors"] = moves.map(|square| names::divisor(square, primes)).collect(),
    }
    object
}
