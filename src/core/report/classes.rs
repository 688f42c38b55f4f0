//! What is said of a class, in words to be quoted. Verdicts and explanations share them.

use std::collections::BTreeSet;

use ideal_chomp_checker::format::{Both, Class, ClassWinner, ListedRing, Presentation, Winner};

use super::explain::text::{Span, Text, math, text, wins};
use super::folding::folded_text;
use super::verdict::ring::hilbert_text;
use crate::game::paper::paper_name;
use crate::game::staircase::lowered;

/// The other classes that a statement may name.
#[derive(Clone, Copy)]
pub struct Others<'a> {
    pub classes: &'a [Class],
    /// Whether B wins on the whole of each class that a move leaves and that is not among them.
    pub are_all: bool,
}

pub fn hilbert(hilbert: &[usize]) -> Text {
    math(hilbert_text(hilbert))
}

/// `a ring with Hilbert function (1,2) or (1,4)`
pub fn a_ring_with<'a>(functions: impl IntoIterator<Item = &'a Vec<usize>>) -> Text {
    text!["a ring with Hilbert function ", Text::list(functions.into_iter().map(|h| hilbert(h)), "or")]
}

/// `R4 = K[x,y]/(x,y)^2`
pub fn named(ring: &Presentation) -> Text {
    text![paper_name(ring).map(|name| text![Span::Name(name), " = "]), math(folded_text(ring))]
}

pub fn only_in(listed: &ListedRing) -> Text {
    listed.characteristic.as_ref().map(|p| text![" in characteristic ", p.as_str()]).unwrap_or_default()
}

/// Each ring with its characteristic. Those with a name come in the order of their names.
pub fn listed(rings: &[ListedRing]) -> Vec<Text> {
    let mut rings: Vec<_> = rings.iter().collect();
    rings.sort_by_cached_key(|listed| paper_name(&listed.ring));
    rings.into_iter().map(|listed| text![named(&listed.ring), only_in(listed)]).collect()
}

/// The characteristic comes before its ring, so that it cannot be read as one for all of them.
pub fn alternatives(rings: &[ListedRing]) -> Vec<Text> {
    let alternative = |listed: &ListedRing| {
        let only = listed.characteristic.as_ref().map(|p| format!("(in characteristic {p}) "));
        text![only, named(&listed.ring)]
    };
    rings.iter().map(alternative).collect()
}

/// The losses that one of the moves must leave.
fn targets(moves: &[Vec<usize>], others: Others) -> Text {
    let (mut whole, mut rings, mut partly) = (BTreeSet::new(), Vec::new(), BTreeSet::new());
    for left in moves {
        match others.classes.iter().find(|class| class.hilbert == *left) {
            None if others.are_all => whole.extend([left]),
            Some(Class { winner: ClassWinner::B, .. }) => whole.extend([left]),
            Some(Class { winner: ClassWinner::AExcept, rings: listed, .. }) => rings.extend(alternatives(listed)),
            _ => partly.extend([left]),
        }
    }
    let whole = (!whole.is_empty()).then(|| a_ring_with(whole));
    let partly = (!partly.is_empty()).then(|| text![a_ring_with(partly), " on which B wins"]);
    Text::join(whole.into_iter().chain(rings).chain(partly), ", or ")
}

/// `some move leaves …`, or with "no" for `quantity`.
pub fn move_leaves(quantity: &str, class: &Class, both: &Both, others: Others) -> Text {
    let in_symbols = (both.moves == [lowered(&class.hilbert, 1)])
        .then(|| text![", that is, ", quantity, " ", math("f"), " has ", math("f*m = m^2")]);
    text![quantity, " move leaves ", targets(&both.moves, others), in_symbols]
}

/// Who wins on the class, as a sentence without its full stop.
pub fn result(class: &Class, others: Others) -> Text {
    let rings = Text::list(alternatives(&class.rings), "or");
    match (class.winner, &class.both) {
        (ClassWinner::A, _) => wins("A"),
        (ClassWinner::B, _) if rings.is_empty() => wins("B"),
        (ClassWinner::B, _) => text![wins("B"), ", and each is isomorphic to ", rings],
        (ClassWinner::AExcept, _) => text![wins("B"), " exactly on those isomorphic to ", rings],
        (ClassWinner::Both, Some(both)) => text![wins("A"), " exactly if ", move_leaves("some", class, both, others)],
        (ClassWinner::Both | ClassWinner::Undecided, _) => "undecided".into(),
    }
}

/// The sentences that follow the result for a class with both winners.
pub fn remarks(class: &Class, others: Others) -> Vec<Text> {
    let Some(both) = &class.both else { return vec![] };
    let example = |player, ring: &ListedRing| text![player, " wins on ", named(&ring.ring), only_in(ring), "."];
    let is_listed = class.winner == ClassWinner::AExcept;
    let remarks = [
        is_listed.then(|| text!["A wins exactly if ", move_leaves("some", class, both, others), "."]),
        both.general.map(|it| text![if it == Winner::A { "A" } else { "B" }, " wins on a general member."]),
        Some(example("For example, A", &both.a)),
        (!is_listed).then(|| example("For example, B", &both.b)),
    ];
    remarks.into_iter().flatten().collect()
}

/// The members on which B wins, in one phrase or one for each ring.
pub fn losses(class: &Class, others: Others) -> Vec<Text> {
    match (class.winner, &class.both) {
        (ClassWinner::B, _) if class.rings.is_empty() => vec!["every local algebra with this Hilbert function".into()],
        (ClassWinner::Both, Some(both)) => vec![text!["those on which ", move_leaves("no", class, both, others)]],
        _ => listed(&class.rings),
    }
}
