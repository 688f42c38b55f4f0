//! Explains a claim about one ring: who wins on it, or what a move leaves.

use std::collections::BTreeSet;

use dashu_base::Gcd;
use ideal_chomp_checker::format::{
    self, AlgebraProof, Condition, End, ListedRing, Presentation, ReductionClaim, RingClaim, Step, Winner,
};

use super::Explained;
use super::lemmas::{Library, Proved};
use super::position::Position;
use super::presentation::{full, staircase};
use super::strategy::{self, Strategy};
use super::symbols::Symbols;
use super::walk::Walk;
use super::wording::{argument, basis_sentence};
use crate::algebra::{Poly, Variable};
use crate::reading::walk::{goals, read, too_large};
use crate::report::explain::document::{Argument, Case, Proposition};
use crate::report::explain::text::{Text, math, text};
use crate::report::verdict::ring::{fields_text, hilbert_text};

fn conditions(ring: &Presentation, case: &format::Case) -> Explained<Vec<(Poly, bool)>> {
    let index = |name: &str| ring.parameters.iter().position(|known| known == name).map(|index| index as Variable);
    let read = |condition| {
        let (Condition::Zero(p) | Condition::Nonzero(p)): &Condition = condition;
        let p = Poly::read(p, index).ok_or_else(|| too_large("an exponent is above 65,535"))?;
        Ok((p, matches!(condition, Condition::Zero(_))))
    };
    case.when.iter().map(read).collect()
}

/// Without `char K ≠ 2` beside `char K = 3`.
fn essential(mut conditions: Vec<(Poly, bool)>) -> Vec<(Poly, bool)> {
    let modulus = conditions.iter().find_map(|(p, zero)| p.as_constant().filter(|n| *zero && !n.is_zero()).cloned());
    let is_unit = |p: &Poly| p.as_constant().zip(modulus.as_ref()).is_some_and(|(n, modulus)| n.gcd(modulus).is_one());
    conditions.retain(|(p, zero)| *zero || !is_unit(p));
    conditions
}

/// The position before a ring is bound.
pub fn unbound(ring: &Presentation, characteristic: Option<&str>, heap: usize) -> Explained<Position> {
    let mut position = Position::new(Symbols::new(&ring.variables), heap);
    ring.parameters.iter().try_for_each(|name| position.new_parameter(name).map(drop))?;
    if let Some(p) = characteristic.filter(|&p| p != "0") {
        position.walker.facts.suppose(read(p)?, true);
    }
    Ok(position)
}

pub fn start(claim: &RingClaim, case: &format::Case, heap: usize) -> Explained<Position> {
    let mut position = unbound(&claim.ring, claim.characteristic.as_deref(), heap)?;
    conditions(&claim.ring, case)?.into_iter().for_each(|(p, zero)| position.walker.facts.suppose(p, zero));
    Ok(position)
}

impl Walk<'_> {
    /// A goal on a presented ring.
    pub fn subject(&mut self, root: usize, mut position: Position) -> Explained<Proved> {
        let strategy = self.node(root, position.clone())?;
        position.basis = self.only_basis(root)?;
        let argument = argument(&strategy).after(basis_sentence(&position, &strategy));
        Ok(Proved { argument, picture: staircase(&position.basis, &position.symbols), leaves: BTreeSet::new() })
    }

    /// The ring's monomial basis, or nothing if that depends on the case.
    fn only_basis(&self, root: usize) -> Explained<Vec<Poly>> {
        let (mut open, mut bases) = (vec![root], BTreeSet::new());
        while let Some(node) = open.pop().map(|index| &self.proof.nodes[index]) {
            let bound = node.steps.iter().find_map(|step| if let Step::Bind(b) = step { Some(&b.basis) } else { None });
            match (bound, &node.end) {
                (Some(basis), _) => _ = bases.insert(basis),
                (None, End::Split { zero, nonzero, .. }) => open.extend([zero, nonzero]),
                (None, _) => {}
            }
        }
        bases.pop_first().filter(|_| bases.is_empty()).into_iter().flatten().map(|monomial| read(monomial)).collect()
    }
}

pub fn over(fields: format::Fields, characteristic: Option<&str>) -> Text {
    let fields = fields_text(fields, characteristic);
    let (before, after) = fields.split_once('K').unwrap_or((&fields, ""));
    text!["over ", before, math("K"), after]
}

/// `B wins on …`
pub fn outcome(winner: Winner, grundy: Option<usize>, ring: Text) -> Text {
    match (winner, grundy) {
        (Winner::A, Some(value)) => text!["A wins on ", ring, ", and its Grundy value is ", value],
        (Winner::A, None) => text!["A wins on ", ring],
        (Winner::B, _) => text!["B wins on ", ring],
        (Winner::ZeroRing, _) => text![ring, " is zero, so there is no game"],
        (Winner::Excluded, _) => text!["nothing is claimed of ", ring],
        (Winner::Undecided, _) => text!["the winner on ", ring, " is not decided"],
    }
}

pub fn ring(claim: &RingClaim, proof: &AlgebraProof, library: &mut Library) -> Explained<Proposition> {
    library.speak_of(claim.fields);
    let mut walk = Walk::new(proof, library);
    let (mut cases, mut outcomes, mut pictures) = (Vec::new(), Vec::new(), Vec::new());
    for (case, roots) in goals(claim, proof) {
        let position = start(claim, case, 0)?;
        let when = essential(conditions(&claim.ring, case)?).into_iter().map(|(p, zero)| position.condition(&p, zero));
        let when = Text::list(when, "and");
        let mut proof = match (case.winner, roots.first()) {
            (Winner::A | Winner::B, Some(&root)) => {
                let proved = walk.subject(root, position)?;
                pictures.push(proved.picture);
                proved.argument.after(size(case))
            }
            (Winner::ZeroRing, _) => text![math(1), " lies in the ideal."].into(),
            _ => text!["nothing is claimed."].into(),
        };
        if let (Some(value), [_, root]) = (case.grundy, roots) {
            walk.library.has_heaps = true;
            let beside_heap = walk.subject(*root, start(claim, case, value)?)?.argument;
            let parts =
                [Case::new("With no heap".into(), proof), Case::new(text!["Beside a heap of ", value], beside_heap)];
            proof = Argument { text: Text::default(), cases: parts.into() };
        }
        outcomes.push((when.clone(), case));
        cases.push(Case::new(text!["If ", when], proof));
    }

    let over = over(claim.fields, claim.characteristic.as_deref());
    let parameters = Text::list(claim.ring.parameters.iter().map(math), "and");
    let scope = if parameters.is_empty() { over } else { text![over, ", with ", parameters, " in ", math("K")] };
    let statement = match &claim.cases[..] {
        [first, rest @ ..] if rest.iter().all(|case| (case.winner, case.grundy) == (first.winner, first.grundy)) => {
            text![scope, ", ", outcome(first.winner, first.grundy, full(&claim.ring)), "."]
        }
        _ => {
            let sentences = outcomes.into_iter().map(|(when, case)| {
                text!["If ", when, ", ", outcome(case.winner, case.grundy, "the ring".into()), "."]
            });
            text!["Consider ", full(&claim.ring), " ", scope, ". ", Text::join(sentences, " ")]
        }
    };
    let proof = match <[Case; 1]>::try_from(cases) {
        Ok([case]) => case.argument,
        Err(cases) => Argument { text: Text::default(), cases },
    };
    pictures.dedup();
    let picture = pictures.pop().flatten().filter(|_| pictures.is_empty());
    Ok(Proposition { lemma: None, statement: statement.capitalised(), picture, proof })
}

fn size(case: &format::Case) -> Text {
    match (case.winner, &case.hilbert, case.rank) {
        (_, Some(hilbert), _) => text!["the ring is local with Hilbert function ", math(hilbert_text(hilbert)), "."],
        (_, None, Some(rank)) => text!["the ring has rank ", rank, "."],
        _ => Text::default(),
    }
}

/// The isomorphism from the claim's result to the quotient.
fn isomorphism(claim: &ReductionClaim, proof: &AlgebraProof) -> Explained<Strategy> {
    let (mut library, listed) = (Library::default(), [ListedRing { ring: claim.result.clone(), characteristic: None }]);
    let mut walk = Walk::new(proof, &mut library);
    walk.listed = &listed;
    let root = proof.goals.last().copied();
    root.map_or(Ok(strategy::End::Empty.into()), |root| walk.node(root, unbound(&claim.ring, None, 0)?))
}

pub fn reduction(claim: &ReductionClaim, proof: &AlgebraProof) -> Explained<Proposition> {
    let statement = text![
        over(claim.fields, None).capitalised(),
        text![", the move ", math(&claim.r#move), " is legal on ", full(&claim.ring)],
        text![", and leaves a ring isomorphic to ", full(&claim.result), "."],
    ];
    let legal = text!["The rank falls from ", claim.rank, " to ", claim.result_rank, ", so the move is not zero."];
    let quotient = argument(&isomorphism(claim, proof)?).after(text![legal, " Pass to the quotient."]);
    Ok(Proposition { lemma: None, statement, picture: None, proof: quotient })
}
