//! The step to another presentation of the same ring.
//!
//! Two substitutions define ring maps if each sends the relations to zero. They are inverse to each other if, in either
//! order, they bring each variable back. On power series they must fix the origin.

use super::context::Context;
use super::polynomial::{Monomial, Poly};
use super::presented::{Ideal, Ring, is_scalar};
use super::substitution::{Substitution, degree, has_order, variable};
use crate::failure::{Checked, paired, require};
use crate::format::{Division, Homomorphism, Isomorphism, Membership};
use crate::limits::within;

/// The new presentation, and the map to it.
pub fn present(context: &Context, old: &Ring, rule: &Isomorphism) -> Checked<(Ring, Substitution)> {
    within(rule.variables, context.arithmetic.meter.limits.parameters, "variables")?;
    let relations = rule.relations.iter().map(|text| context.read_with_variables(text, rule.variables));
    let new = Ring {
        variables: rule.variables,
        relations: relations.collect::<Checked<_>>()?,
        power_series: old.power_series,
        legend: old.legend.without_variables().into(),
    };
    let (forward, backward) = (read(context, old, &new, &rule.forward)?, read(context, &new, old, &rule.backward)?);
    require_left_inverse(context, [old, &new], [&forward, &backward], &rule.forward, &rule.modulo)
        .map_err(|failure| new.legend.translate(failure).at("the map to the new presentation"))?;
    require_left_inverse(context, [&new, old], [&backward, &forward], &rule.backward, &rule.modulo)
        .map_err(|failure| failure.at("the map back"))?;
    Ok((new, forward))
}

fn read(context: &Context, source: &Ring, target: &Ring, map: &Homomorphism) -> Checked<Substitution> {
    require!(map.images.len() == source.variables, "{} images needed, {} given", source.variables, map.images.len());
    let images = map.images.iter().map(|text| context.read_with_variables(text, target.variables));
    let (images, denominator) = (images.collect::<Checked<Vec<_>>>()?, context.read(&map.denominator)?);
    context.require_nonzero(Some(&denominator), &map.nonzero, "the denominator")?;
    let fixes_origin = images.iter().all(|image| has_order(image, 1));
    require!(fixes_origin || !source.power_series, "a map of power series must fix the origin");
    Ok(Substitution { images, denominator })
}

/// `map` is defined on the source, and after `other` it is the identity of the target.
fn require_left_inverse(
    context: &Context,
    [source, target]: [&Ring; 2],
    [map, other]: [&Substitution; 2],
    evidence: &Homomorphism,
    modulo: &[Division],
) -> Checked {
    let arithmetic = &context.arithmetic;
    let mut ideal = Ideal::new(context, target, modulo)?;
    ideal.extend(&evidence.members)?;
    let relations = source.reduced_relations(arithmetic)?;
    for (index, (relation, by)) in paired(&relations, &evidence.relations, "images of relations")?.enumerate() {
        require_membership(context, target, &ideal, &map.apply(arithmetic, relation)?, by)
            .map_err(|failure| failure.at(format!("the image of relation {index}")))?;
    }
    for (index, (image, by)) in paired(&other.images, &evidence.returns, "returns of variables")?.enumerate() {
        let scale = arithmetic.product(&other.denominator, &arithmetic.power(&map.denominator, degree(image))?)?;
        let mut difference = map.apply(arithmetic, image)?;
        arithmetic.add_product(&mut difference, &arithmetic.negative(&scale)?, &variable(index))?;
        require_membership(context, target, &ideal, &difference, by)
            .map_err(|failure| failure.at(format!("the return of variable {index}")))?;
    }
    Ok(())
}

/// p ∈ I follows from u·p ∈ I, where u is a scalar other than 0, or a power series with such a constant term.
pub fn require_membership(context: &Context, ring: &Ring, ideal: &Ideal, p: &Poly, by: &Membership) -> Checked {
    let unit = context.read_with_variables(&by.unit, ring.variables)?;
    require!(ring.power_series || is_scalar(&unit), "{unit} is no unit of a polynomial ring");
    let constant = context.arithmetic.terms(&unit)?.remove(&Monomial::default());
    context.require_nonzero(constant.as_ref(), &by.nonzero, "the constant term of the unit")?;
    ideal.require_member(&context.arithmetic.product(&unit, p)?, &by.sum)
}
