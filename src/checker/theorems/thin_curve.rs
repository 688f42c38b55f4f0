//! B wins on a quotient of a power series ring with the Hilbert function (1, 2k, 2, 2, …).
//!
//! The first three values are those of R/m³. No later one is greater, by Macaulay's bound. None is smaller if R maps
//! onto the quotient by n − 1 equations, one of them in m²: that is a singular complete intersection, or more than a curve.

use super::Conclusion;
use crate::Assumption;
use crate::algebra::context::Context;
use crate::algebra::game::Branch;
use crate::algebra::goal::Measure;
use crate::algebra::isomorphism::require_membership;
use crate::algebra::polynomial::Poly;
use crate::algebra::presented::{Ideal, Ring};
use crate::algebra::substitution::{has_order, variable};
use crate::failure::{Checked, paired, require};
use crate::format::{Outcome, ThinCurve};

pub fn conclude(context: &Context, ring: &Ring, rule: &ThinCurve) -> Checked<Conclusion> {
    let arithmetic = &context.arithmetic;
    require!(ring.power_series, "the ring must be one of power series");
    require!(rule.generators.is_multiple_of(2), "the number of generators must be even");
    require!(rule.equations.len() + 1 == ring.variables, "there must be one equation less than there are variables");
    let equations = rule.equations.iter().map(|text| context.read_with_variables(text, ring.variables));
    let curve = Ring { relations: equations.collect::<Checked<_>>()?, legend: ring.legend.clone(), ..*ring };
    require!(curve.relations.iter().all(|g| has_order(g, 1)), "an equation has a constant term");
    require!(curve.relations.first().is_some_and(|g| has_order(g, 2)), "the first equation has a linear term");
    let (ideal, relations) = (Ideal::of(context, &curve, &rule.ideal)?, ring.reduced_relations(arithmetic)?);
    for (relation, by) in paired(&relations, &rule.relations, "memberships")? {
        require_membership(context, &curve, &ideal, relation, by)?;
    }
    let jet = Ring { power_series: false, ..ring.quotient(arithmetic, cubes(context, ring.variables)?)? };
    let measure = Measure::exactly(rule.generators.saturating_add(3), Some(vec![1, rule.generators, 2]));
    let provided = vec![(rule.jet, Branch::Measure(jet.into(), measure))];
    Ok(Conclusion { provided, ..Conclusion::plain(Assumption::SingularCurve, Outcome::Loss) })
}

/// xᵢ·xⱼ·xₖ for i ≥ j ≥ k, in rising order.
fn cubes(context: &Context, variables: usize) -> Checked<Vec<Poly>> {
    let triples = (0..variables).flat_map(|i| (0..=i).flat_map(move |j| (0..=j).map(move |k| [i, j, k])));
    let times = |product: Poly, index: usize| context.arithmetic.product(&product, &variable(index));
    triples.map(|triple| triple.into_iter().try_fold(Poly::one(), times)).collect()
}
