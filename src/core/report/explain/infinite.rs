//! Explains claims about Z, Z/n and rings that need not have finite rank.

use ideal_chomp_checker::format::{
    self, Ground, InfiniteCase, InfiniteClaim, IntegersClaim, Presentation, Quotient, Winner,
};

use super::algebra::{Library, outcome, over, ring};
use super::document::{Argument, Case, Proposition};
use super::text::{Text, math, text};
use crate::Error;
use crate::report::verdict::ring::ring_text;

pub fn integers(claim: &IntegersClaim) -> (Text, Proposition) {
    let n = &claim.modulus;
    let ring = math(if n == "0" { "Z".into() } else { format!("Z/{n}") });
    let proof = match (&claim.r#move, claim.winner) {
        (Some(p), _) => text![
            text!["A plays the prime ", math(p), ", which is not zero in ", &ring],
            text![", and leaves the field ", math(format!("Z/{p}")), ". There every move is a unit, and loses."],
        ],
        (None, Winner::B) => text![math(n), " is a prime, so the ring is a field. Every move is a unit, and loses."],
        (None, _) => text![math("1 = 0"), " in it."],
    };
    let statement = text![outcome(claim.winner, None, ring.clone()), "."];
    (ring, Proposition { lemma: None, statement, picture: None, proof: proof.into() })
}

pub fn subject(claim: &InfiniteClaim) -> Text {
    let text = ring_text(&claim.ring);
    math(if claim.over == Ground::Integers { text.replacen('K', "Z", 1) } else { text })
}

pub fn infinite(
    claim: &InfiniteClaim,
    proofs: &[format::Argument],
    library: &mut Library,
) -> Result<Proposition, Error> {
    let (mut cases, mut sentences) = (Vec::new(), Vec::new());
    for (case, proof) in claim.cases.iter().zip(proofs) {
        let condition = match &case.characteristic {
            Some(p) => text!["If ", math(format!("char K = {p}"))],
            None => "Otherwise".into(),
        };
        sentences.push(text![&condition, ", ", outcome(case.winner, None, "the ring".into()), "."]);
        cases.push(Case::new(condition, argument(&claim.ring, case, proof, library)?));
    }
    let mut scope = match &claim.over {
        Ground::Integers => text!["over the integers"],
        Ground::Fields { fields, characteristic } => over(*fields, characteristic.as_deref()),
    };
    if !claim.ring.parameters.is_empty() {
        scope.push(text![", for all values of ", Text::list(claim.ring.parameters.iter().map(math), "and")]);
    }
    let (statement, proof) = match <[Case; 1]>::try_from(cases) {
        Ok([case]) => (text![scope, ", ", outcome(claim.cases[0].winner, None, subject(claim)), "."], case.argument),
        Err(cases) => (
            text!["Consider ", subject(claim), " ", scope, ". ", Text::join(sentences, " ")],
            Argument { text: Text::default(), cases },
        ),
    };
    Ok(Proposition { lemma: None, statement: statement.capitalised(), picture: None, proof })
}

/// The ranks that a quotient can have.
fn ranks(quotient: &Quotient) -> Text {
    let ranks: std::collections::BTreeSet<usize> = quotient.claim.cases.iter().filter_map(|case| case.rank).collect();
    Text::list(ranks.into_iter().map(Text::from), "or")
}

fn argument(
    presentation: &Presentation,
    case: &InfiniteCase,
    proof: &format::Argument,
    library: &mut Library,
) -> Result<Argument, Error> {
    let mut lemma = |quotient: &Quotient| {
        let proposition = ring(&quotient.claim, &quotient.proof, library)?;
        Ok::<_, Error>(Text::lemmas([library.push(proposition)]))
    };
    let played = case.r#move.as_ref().map(math).unwrap_or_default();
    let quotient_text = |quotient: &Quotient| math(ring_text(&quotient.claim.ring));
    let text = match proof {
        format::Argument::Nothing => text!["nothing is claimed."],
        format::Argument::Finite(quotient) => text!["the ring has finite rank, and ", lemma(quotient)?, " applies."],
        format::Argument::Move { after, larger } => text![
            text![
                "A plays ",
                played,
                " and leaves ",
                quotient_text(after),
                ", on which B wins (",
                lemma(after)?,
                "). "
            ],
            text!["The move is not zero: it leaves rank ", ranks(after), ", but the ring has the quotient "],
            text![quotient_text(larger), " of greater rank."],
        ],
        format::Argument::Product { sides, .. } => {
            let [a, b] = [0, 1].map(|side| {
                sides[side].claim.ring.relations.get(presentation.relations.len()).map(math).unwrap_or_default()
            });
            text![
                text!["the elements ", a, " and ", b, " have product zero, and their sum is a unit. "],
                text!["Neither is a unit, since ", quotient_text(&sides[0]), " and ", quotient_text(&sides[1])],
                " are not zero. So the ring is a proper product, on which A wins.",
            ]
        }
        format::Argument::Henson(x) => text![
            if case.winner == Winner::A { "the ring" } else { "without its relations the ring" },
            text![" is a domain, and its quotient by ", math(x)],
            text![
                " is a principal ideal domain that is no field. By Henson's theorem the move ",
                math(format!("{x}^2"))
            ],
            if case.winner == Winner::A {
                " wins there."
            } else {
                " wins there. It leaves the ring at hand, so B wins."
            },
        ],
        format::Argument::Weierstrass { x, y } => text![
            text!["after scaling ", math(x), " and ", math(y), ", the relation is an affine Weierstrass equation. "],
            "By Brandenburg's theorem B wins on its coordinate ring.",
        ],
    };
    Ok(text.into())
}
