//! Reports on classical Chomp.

use ideal_chomp_checker::format::{BoardClaim, Square};

use super::explain::text::{Text, math, text, wins};
use super::verdict::{Figure, Wording};
use crate::game::NamedBoard;
use crate::game::board::{Labels, Outline, names, picture};
use crate::summary::BoardSummary;

pub fn squares(squares: &[Square], labels: &Labels) -> Text {
    Text::list(squares.iter().map(|square| math(names::square(square, labels))), "and")
}

/// Such as "A wins, by exactly 2 first moves: (4,9) and (5,6)".
pub fn verdict(claim: &BoardClaim, labels: &Labels) -> Text {
    let outcome = match claim.moves.as_deref() {
        None => text![wins("A"), ", by stealing a strategy; only the winner is known, and no first move"],
        Some([]) => text![wins("B"), ": every first move loses"],
        Some(moves @ [_]) => text![wins("A"), ", by exactly one first move: ", squares(moves, labels)],
        Some(moves) => text![wins("A"), ", by exactly ", moves.len(), " first moves: ", squares(moves, labels)],
    };
    text![outcome, claim.grundy.map(|grundy| text!["; Grundy value ", grundy])]
}

/// With a drawing, if the board was named.
pub(super) fn wording(board: &BoardSummary) -> Wording {
    let outline = Outline::claimed(&board.claim.corners);
    let chomp = format!("Chomp on {}", names::shape(&outline));
    let subject = match board.labels() {
        Labels::Coordinates => chomp.into(),
        Labels::Monomials(_) => text![math(board.name()), ", with monomial moves only"],
        Labels::Divisors(primes) => {
            format!("The divisor game on {}, which is {chomp}", names::divisor(&outline.corners()[0], primes)).into()
        }
    };
    let drawn = board.named.as_ref().zip(board.claim.moves.as_ref());
    let figure = drawn.map(|(named, moves)| drawing(named, &board.claim, moves));
    Wording { subject, result: verdict(&board.claim, board.labels()), figure, ..Wording::default() }
}

/// The board with the `winning` squares marked, and the values that the first moves leave if the claim has them.
pub fn drawing(NamedBoard { outline, labels, .. }: &NamedBoard, claim: &BoardClaim, winning: &[Square]) -> Figure {
    let too_large = || Figure::Board { drawing: "The board is too large to draw.".into(), values: None };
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
    let values = claim.grundy_after.as_ref().and_then(|after| {
        let value = |square: &Square| {
            board.moves().binary_search(square).map_or(picture::POISON.into(), |i| after[i].to_string())
        };
        Some(["The Grundy value left by each first move:".into(), picture::draw(board, value)?])
    });
    Figure::Board { drawing: text, values }
}
