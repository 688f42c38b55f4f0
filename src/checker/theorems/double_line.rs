//! B wins on the double line D[z]/(z²), where D is a principal ideal domain and no field.

use super::Conclusion;
use crate::Assumption;
use crate::algebra::context::{Context, Ground};
use crate::algebra::polynomial::{Poly, Symbol};
use crate::algebra::presented::{Ring, is_scalar};
use crate::failure::{Checked, item, require};
use crate::format::{DoubleLine, Inverse, Outcome};

/// D is `K[y]`, Z or `K[y,w]/(w·g(y) + c)`. Each other relation is a multiple of z², and one is a unit times z².
pub fn conclude(context: &Context, ring: &Ring, rule: &DoubleLine) -> Checked<Conclusion> {
    let variables = match (context.ground == Ground::Integers, &rule.inverse) {
        (true, None) => Some(1),
        (true, Some(_)) => None,
        (false, None) => Some(2),
        (false, Some(_)) => Some(3),
    };
    let is_line = Some(ring.variables) == variables && !ring.power_series;
    require!(is_line, "a double line is a quotient of K[y,z], Z[z] or, with an inverse, K[y,w,z]");
    let (z, relations) = (Symbol::Variable(rule.variable), ring.reduced_relations(&context.arithmetic)?);
    for (index, relation) in relations.iter().enumerate() {
        let is_multiple = relation.terms().keys().all(|monomial| monomial.exponent(z) >= 2);
        let inverts = rule.inverse.as_ref().is_some_and(|inverse| inverse.relation == index);
        require!(is_multiple || inverts, "{relation} is no multiple of the square");
    }
    if let Some(inverse) = &rule.inverse {
        require_inverse(context, item(&relations, inverse.relation, "relation")?, z, inverse)?;
    }
    let relation = item(&relations, rule.relation, "relation")?;
    let unit = relation.coefficient(z, 2);
    require!(relation.degree(z) == 2 && is_scalar(&unit), "{relation} is not a scalar times the square");
    context.require_nonzero(Some(&unit), &rule.unit, "the coefficient of the square")?;
    Ok(Conclusion::plain(Assumption::DoubleLine, Outcome::Loss))
}

/// With g ≠ 0 and c ≠ 0, the relation w·g(y) + c inverts g, which leaves all but finitely many primes of `K[y]`.
fn require_inverse(context: &Context, relation: &Poly, z: Symbol, inverse: &Inverse) -> Checked {
    let w = Symbol::Variable(inverse.variable);
    let (g, c) = (context.arithmetic.terms(&relation.coefficient(w, 1))?, relation.coefficient(w, 0));
    require!(relation.degree(z) == 0 && relation.degree(w) == 1 && is_scalar(&c), "{relation} is not w·g(y) + c");
    context.require_nonzero(g.values().next_back(), &inverse.leading, "the leading coefficient of g")?;
    context.require_nonzero(Some(&c), &inverse.constant, "the constant term").map(drop)
}
