//! Claims about all local algebras with one Hilbert function.

use crate::algebra::goal::{Goal, Listed, Measure};
use crate::algebra::presented::Ring;
use crate::algebra::staircase::rank_of;
use crate::algebra::walk::Walk;
use crate::failure::{Checked, reject, require};
use crate::format::{AlgebraProof, Class, ClassClaim, ClassWinner, Outcome};
use crate::limits::Meter;
use crate::prime::read_prime;
use crate::verified::{Findings, Verified};

pub fn verify(claim: &ClassClaim, proof: &AlgebraProof, meter: &Meter, known: &[Verified]) -> Checked<Findings> {
    let Class { hilbert, winner, rings } = &claim.class;
    let mut walk = Walk::new(proof, claim.fields, meter, known)?;
    match (winner, rings.is_empty()) {
        (ClassWinner::A, true) => require!(walk.has_cover(hilbert, Outcome::Win), "no cover shows that A wins"),
        (ClassWinner::B, true) => require!(walk.has_cover(hilbert, Outcome::Loss), "no cover shows that B wins"),
        (ClassWinner::B | ClassWinner::AExcept, false) => verify_list(&mut walk, &claim.class, meter)?,
        _ => reject!("the winner does not fit the list of rings"),
    }
    walk.finish()
}

/// Each listed ring is in the class and B wins on it. Each member of the class is one of them, or else a win.
fn verify_list(walk: &mut Walk, class: &Class, meter: &Meter) -> Checked {
    let rank = rank_of(&class.hilbert, meter)?;
    let mut rings = Vec::new();
    for (index, listed) in class.rings.iter().enumerate() {
        let ring = std::rc::Rc::new(Ring::read_without_parameters(&listed.ring, meter)?);
        let characteristic = listed.characteristic.as_deref().map(|p| read_prime(p, meter)).transpose()?;
        let mut context = walk.context(0)?;
        context.equations.extend(characteristic.clone());
        let measure = Measure::exactly(rank, Some(class.hilbert.clone()));
        walk.prove_ring(context, &ring, measure, 0, Goal::Outcome(Outcome::Loss))
            .map_err(|failure| failure.at(format!("listed ring {index}")))?;
        rings.push(Listed { ring, characteristic });
    }
    walk.prove_class(&class.hilbert, Goal::Listed { rings: &rings, or_win: class.winner == ClassWinner::AExcept })
}
