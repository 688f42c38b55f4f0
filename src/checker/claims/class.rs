//! Claims about all local algebras with one Hilbert function.

use std::rc::Rc;

use crate::algebra::goal::{Goal, Listed, Measure};
use crate::algebra::presented::Ring;
use crate::algebra::staircase::rank_of;
use crate::algebra::walk::Walk;
use crate::failure::{Checked, reject, require};
use crate::format::{AlgebraProof, Both, Class, ClassClaim, ClassWinner, ListedRing, Outcome, Winner};
use crate::limits::Meter;
use crate::prime::read_prime;
use crate::verified::{Findings, Verified};

pub fn verify(claim: &ClassClaim, proof: &AlgebraProof, meter: &Meter, known: &[Verified]) -> Checked<Findings> {
    let Class { hilbert, winner, rings, both } = &claim.class;
    let mut walk = Walk::new(proof, claim.fields, meter, known)?;
    let quotients = match (both, winner) {
        (Some(both), ClassWinner::Both | ClassWinner::AExcept) => verify_both(&mut walk, hilbert, both, meter)?,
        (Some(_), _) | (None, ClassWinner::Both) => reject!("the winner does not fit the field `both`"),
        (None, _) => vec![],
    };
    require!(claim.quotients.iter().eq(quotients), "the quotients are not the cited classes that the moves name");
    match (winner, rings.is_empty()) {
        (ClassWinner::A, true) => require!(walk.has_cover(hilbert, Outcome::Win), "no cover shows that A wins"),
        (ClassWinner::B, true) => require!(walk.has_cover(hilbert, Outcome::Loss), "no cover shows that B wins"),
        (ClassWinner::Both, true) => {}
        (ClassWinner::B | ClassWinner::AExcept, false) => verify_list(&mut walk, &claim.class, meter)?,
        _ => reject!("the winner does not fit the list of rings"),
    }
    walk.finish()
}

/// The ring is in the class, and has the outcome.
fn verify_member(
    walk: &mut Walk,
    hilbert: &[usize],
    member: &ListedRing,
    outcome: Outcome,
    meter: &Meter,
) -> Checked<Listed> {
    let measure = Measure::exactly(rank_of(hilbert, meter)?, Some(hilbert.to_vec()));
    let ring = Rc::new(Ring::read_without_parameters(&member.ring, meter)?);
    let characteristic = member.characteristic.as_deref().map(|p| read_prime(p, meter)).transpose()?;
    let mut context = walk.context(0)?;
    context.equations.extend(characteristic.clone());
    walk.prove_ring(context, &ring, measure, 0, Goal::Outcome(outcome))?;
    Ok(Listed { ring, characteristic })
}

/// Each listed ring is in the class and B wins on it. Each member of the class is one of them, or else a win.
fn verify_list(walk: &mut Walk, class: &Class, meter: &Meter) -> Checked {
    let mut rings = Vec::new();
    for (index, listed) in class.rings.iter().enumerate() {
        let checked = verify_member(walk, &class.hilbert, listed, Outcome::Loss, meter);
        rings.push(checked.map_err(|failure| failure.at(format!("listed ring {index}")))?);
    }
    walk.prove_class(&class.hilbert, Goal::Listed { rings: &rings, or_win: class.winner == ClassWinner::AExcept })
}

/// Returns the classes that tell which of the rings left by the moves are losses, unless all of a class are.
fn verify_both<'a>(walk: &mut Walk<'a>, hilbert: &[usize], both: &Both, meter: &Meter) -> Checked<Vec<&'a Class>> {
    require!(walk.library.has_reach(hilbert, &both.moves), "no lemma shows that these moves are enough");
    for (example, outcome, name) in [(&both.a, Outcome::Win, "A"), (&both.b, Outcome::Loss, "B")] {
        verify_member(walk, hilbert, example, outcome, meter)
            .map_err(|failure| failure.at(format!("the example for {name}")))?;
    }
    match both.general {
        Some(Winner::A) => walk.require_general(hilbert, Outcome::Win)?,
        Some(Winner::B) => walk.require_general(hilbert, Outcome::Loss)?,
        Some(_) => reject!("only A or B can win on a general member"),
        None => {}
    }
    let mut quotients = Vec::new();
    for left in both.moves.iter().filter(|left| !walk.has_cover(left, Outcome::Loss)) {
        let Some(cited) = walk.cited.get(left.as_slice()) else { reject!("nothing tells the losses in {left:?}") };
        for class in [&cited.class].into_iter().chain(&cited.quotients) {
            meter.charge(1 + quotients.len())?;
            if !quotients.contains(&class) {
                quotients.push(class);
            }
        }
    }
    Ok(quotients)
}
