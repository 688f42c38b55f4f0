//! Binding for power series too.

use crate::prelude::*;

/// If the monomials of degree d vanish in the table, let J be the ideal that I generates with those of degree d + 1.
/// If the table is `K[x]/J`, then mᵈ ⊆ I + mᵈ⁺¹, so J = I in `K[[x]]` by Nakayama.
pub fn bind(context: &Context, ring: &Ring, binding: &Binding) -> Checked<Position> {
    let modulo = context.divisors(&binding.modulo)?;
    let vanishes = |vector| Ok(context.remainder(vector, &modulo)?.is_empty());
    let table = module(context, ring, binding, &vanishes).and_then(|(mut module, ideal)| module.table(&ideal));
    table.map_err(|failure| failure.reworded(|text| translate(text, &ring.names)))
}

/// The operators, and the members of J.
type Bound<'a> = (Module<'a>, Ideal<'a>);

pub fn module<'a>(context: &'a Context, ring: &Ring, it: &Binding, zero: Vanishes<'a>) -> Checked<Bound<'a>> {
    let mut module = Module::read(context, ring, it, zero)?;
    let mut ideal = Ideal::new(context, ring, &it.modulo)?;
    require!(it.order.is_some() == ring.power_series, "an order is given for power series, and only for them");
    if let Some(d) = it.order {
        within(d, context.meter.limits.rank, "rank")?;
        for monomial in monomials(context, ring.variables, d)? {
            require!(zero(module.evaluate(&monomial)?)?, "a monomial of degree {d} does not vanish in the table");
        }
        ideal.members.extend(monomials(context, ring.variables, d + 1)?);
    }
    Ok((module, ideal.with(&it.members)?))
}

/// All of one degree, in rising order: by the greatest variable, and then by what it multiplies.
pub fn monomials(context: &Context, variables: usize, degree: usize) -> Checked<Vec<Poly>> {
    (0..degree).try_fold(vec![Poly::one()], |below, _| {
        let is_before = |p: &Poly, v| p.terms().keys().all(|monomial| *monomial < Monomial::variable(v + 1));
        let pairs = (0..variables).flat_map(|v| below.iter().take_while(move |p| is_before(p, v)).map(move |p| (p, v)));
        pairs.map(|(p, v)| context.product(p, &variable(v))).collect()
    })
}
