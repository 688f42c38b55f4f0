//! Reports on classical Chomp.

pub mod strategy;
pub mod sum;

use ideal_chomp_checker::format::{BoardClaim, Square, Winner};
use serde_json::{Value, json};

use super::verdict::Wording;
use crate::game::NamedBoard;
use crate::game::board::Labels;
use crate::game::board::{Outline, names, picture};

fn winner(claim: &BoardClaim) -> &'static str {
    if claim.winner == Winner::A { "A" } else { "B" }
}

/// Such as "A wins, by exactly 2 first moves: (4,9) and (5,6)".
pub fn verdict(claim: &BoardClaim, labels: &Labels) -> String {
    let moves = names::list(claim.moves.iter().flatten().map(|square| names::square(square, labels)));
    let outcome = match claim.moves.as_ref().map(Vec::len) {
        None => "A wins, by stealing a strategy; only the winner is known, and no first move".into(),
        Some(0) => "B wins: every first move loses".into(),
        Some(1) => format!("A wins, by exactly one first move: {moves}"),
        Some(count) => format!("A wins, by exactly {count} first moves: {moves}"),
    };
    claim.grundy.map_or(outcome.clone(), |grundy| format!("{outcome}; Grundy value {grundy}"))
}

/// The claim in words and as JSON, with the squares called by their labels.
pub fn wording(claim: &BoardClaim, labels: &Labels) -> Wording {
    let outline = Outline::claimed(&claim.corners);
    let shape = names::shape(&outline);
    let subject = match labels {
        Labels::Coordinates => format!("Chomp on {shape}"),
        Labels::Monomials(_) => format!("Chomp with monomial moves only, on {shape}"),
        Labels::Divisors(primes) => {
            format!("The divisor game on {}, which is Chomp on {shape}", names::divisor(&outline.corners()[0], primes))
        }
    };
    Wording { subject, result: verdict(claim, labels), json: json(claim, labels), ..Wording::default() }
}

/// The same with a drawing, in the names of the game as it was typed.
pub fn drawn(claim: &BoardClaim, named: &NamedBoard) -> Wording {
    let mut wording = wording(claim, &named.labels);
    if let Labels::Monomials(_) = named.labels {
        wording.subject = format!("{}, with monomial moves only", named.name);
    }
    wording.details = claim.moves.iter().flat_map(|moves| drawing(named, claim, moves)).collect();
    wording
}

/// The board with the `winning` squares marked, and the values that the first moves leave if the claim has them.
pub fn drawing(NamedBoard { outline, labels, .. }: &NamedBoard, claim: &BoardClaim, winning: &[Square]) -> Vec<String> {
    let too_large = || vec!["The board is too large to draw.".into()];
    let (Ok(board), poisoned) = (&outline.board(), &outline.poisoned()) else { return too_large() };
    let plain = *labels == Labels::Coordinates;
    let cell = |square: &Square| match (plain, winning.contains(square)) {
        (true, true) => "*".into(),
        (true, false) => if square == poisoned { picture::POISON } else { "." }.into(),
        (false, true) => format!("[{}]", names::square(square, labels)),
        (false, false) => names::square(square, labels),
    };
    let Some(mut text) = picture::draw(board, cell) else { return too_large() };
    text += if plain { "P is poisoned; * wins.\n" } else { "1 is poisoned; a move in brackets wins.\n" };
    if let Some(after) = &claim.grundy_after {
        let value = |square: &Square| {
            board.moves().binary_search(square).map_or(picture::POISON.into(), |i| after[i].to_string())
        };
        if let Some(values) = picture::draw(board, value) {
            text += &format!("\nThe Grundy value left by each first move:\n{values}");
        }
    }
    text.lines().map(String::from).collect()
}

fn json(claim: &BoardClaim, labels: &Labels) -> Value {
    let mut object = json!({ "kind": "board", "corners": claim.corners, "winner": winner(claim)});
    if let Some(grundy) = claim.grundy {
        object["grundy"] = grundy.into();
    }
    let Some(moves) = &claim.moves else { return object };
    object["moves"] = json!(moves);
    let moves = moves.iter();
    match labels {
        Labels::Coordinates => {}
        Labels::Monomials(_) => object["monomials"] = moves.map(|square| names::square(square, labels)).collect(),
        Labels::Divisors(primes) => object["divisors"] = moves.map(|square| names::divisor(square, primes)).collect(),
    }
    object
}
