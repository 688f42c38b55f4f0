//! B wins on the double line D[z]/(z²), where D is a principal ideal domain and no field.

use super::Conclusion;
use crate::Assumption;
use crate::algebra::context::{Context, Ground};
use crate::algebra::polynomial::Symbol;
use crate::algebra::presented::{Ring, is_scalar};
use crate::failure::{Checked, item, require};
use crate::format::{DoubleLine, Outcome};

/// D is `K[y]` or Z, every term of every relation is a multiple of z², and one relation is a unit times z².
pub fn conclude(context: &Context, ring: &Ring, rule: &DoubleLine) -> Checked<Conclusion> {
    let variables = if context.ground == Ground::Integers { 1 } else { 2 };
    require!(ring.variables == variables && !ring.power_series, "a double line is a quotient of K[y,z] or Z[z]");
    let (z, relations) = (Symbol::Variable(rule.variable), ring.reduced_relations(&context.arithmetic)?);
    let multiples = relations.iter().flat_map(|relation| relation.terms().keys()).all(|m| m.exponent(z) >= 2);
    require!(multiples, "a relation is no multiple of the square");
    let relation = item(&relations, rule.relation, "relation")?;
    let unit = relation.coefficient(z, 2);
    require!(relation.degree(z) == 2 && is_scalar(&unit), "{relation} is not a scalar times the square");
    context.require_nonzero(Some(&unit), &rule.unit, "the coefficient of the square")?;
    Ok(Conclusion::plain(Assumption::DoubleLine, Outcome::Loss))
}
