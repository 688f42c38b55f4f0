//! What is asked about one ring, in the terms of a claim.

use super::{Error, Options, Ring};
use crate::algebra::Variable;
use crate::game::Base;
use crate::search::finite::generator_name;

/// Refuses a characteristic in which the ring or the move has no meaning, and spells the move as a claim does.
pub(super) fn prepared(ring: &Ring, options: &Options) -> Result<Options, Error> {
    let vanishes = |what: &str, p| format!("a denominator of {what} vanishes in characteristic {p}");
    if let Some(p) = options.characteristic.as_ref().filter(|p| ring.excluded.contains(&p.to_string())) {
        return Err(Error::Undecided(format!("{}, so nothing is claimed", vanishes("the ring", p))));
    }
    let Some(typed) = &options.played else { return Ok(options.clone()) };
    let mut scope = ring.clone();
    // The move may use the generator of a finite field where the relations do not.
    if matches!(ring.base, Base::Finite { degree: 2.., .. }) && ring.element(typed).is_err() {
        scope.presentation.parameters = vec![generator_name(&ring.presentation)];
    }
    let f = scope.element(typed).map_err(|error| Error::from(error).at("the move"))?;
    let divides = |p: &&super::Characteristic| !p.number().is_zero() && (&f.denominator % p.number()).is_zero();
    if let Some(p) = options.characteristic.as_ref().filter(divides) {
        return Err(Error::Input(vanishes("the move", p)));
    }
    // A claim has the parameters before the variables.
    let (variables, parameters) = (&scope.presentation.variables, &scope.presentation.parameters);
    let (first, count) = (parameters.len() as Variable, variables.len() as Variable);
    let names = [&parameters[..], variables].concat();
    let f = f.numerator.renamed(|v| if v < count { v + first } else { v - count });
    Ok(Options { played: Some(f.readable_text(first, |v| names[usize::from(v)].clone())), ..options.clone() })
}
