//! Binding: from a presentation K[x]/I to a table.
//!
//! Commuting operators make Kⁿ a K[x]-module. If the relations kill e₀ and the basis monomials send it to
//! e₀, e₁, .., then the monomials are independent in K[x]/I. If x·m minus its stated value lies in I for
//! every variable x and basis monomial m, 1 included, then they span.

use std::collections::{BTreeMap, BTreeSet};

use super::context::Context;
use super::polynomial::{Monomial, Poly, Symbol};
use super::position::{Position, pairs};
use super::presented::{Ideal, Ring};
use super::vector::{Divisor, Vector, basis_vector};
use super::wording::Labels;
use crate::failure::{Checked, item, reject, require};
use crate::format::Binding;
use crate::limits::{Footprint, within};

/// Kⁿ, on which variable v acts as `operators[v] / denominator`.
struct Module<'a> {
    context: &'a Context<'a>,
    operators: Vec<Vec<Vector>>,
    denominator: Poly,
    modulo: Vec<Divisor>,
    torsion: Option<&'a Torsion<'a>>,
    /// m·e₀ times denominator^(degree of m), for the monomials m met so far.
    values: BTreeMap<Monomial, Vector>,
    /// For the monomials in `values` and in a truncation.
    footprint: Footprint,
}

/// Over Z/N the monomials need not be free. These are the linear relations among them.
pub struct Torsion<'a> {
    pub relations: &'a [Vector],
    /// Whether a vector lies in their span.
    pub vanishes: &'a dyn Fn(&Vector) -> Checked<bool>,
}

/// The table of a ring, on the basis that the binding names.
pub fn bind(context: &Context, ring: &Ring, binding: &Binding) -> Checked<Position> {
    bind_with(context, ring, binding, None, None).map(|(position, _)| position)
}

/// The table, and the coordinates of an element up to a unit. With no element they are zero.
pub fn bind_with(
    context: &Context,
    ring: &Ring,
    binding: &Binding,
    torsion: Option<&Torsion>,
    element: Option<&Poly>,
) -> Checked<(Position, Vector)> {
    table_of(context, ring, binding, torsion, element).map_err(|failure| ring.legend.translate(failure))
}

fn table_of(
    context: &Context,
    ring: &Ring,
    binding: &Binding,
    torsion: Option<&Torsion>,
    element: Option<&Poly>,
) -> Checked<(Position, Vector)> {
    let arithmetic = &context.arithmetic;
    let rank = binding.basis.len();
    within(rank, arithmetic.meter.limits.rank, "rank")?;
    let basis = binding.basis.iter().map(|text| read_monomial(context, text, ring.variables));
    let basis: Vec<Monomial> = basis.collect::<Checked<_>>()?;
    require!(basis.first().is_none_or(|first| first.degree() == 0), "the basis must begin with 1");
    let mut module = Module { torsion, ..Module::read(context, ring, binding)? };
    module.require_commuting()?;
    let labels: Labels = basis.iter().cloned().map(Poly::monomial).collect();
    for (i, (monomial, label)) in basis.iter().zip(labels.iter()).enumerate() {
        let expected =
            arithmetic.scaled(&arithmetic.power(&module.denominator, monomial.degree())?, &basis_vector(i))?;
        let difference = arithmetic.difference(module.value(monomial)?, &expected)?;
        require!(module.vanishes(difference)?, "the monomial {label} does not evaluate to its basis vector");
    }
    let mut ideal = Ideal::new(context, ring, &binding.modulo)?;
    require!(binding.order.is_some() == ring.power_series, "an order is given for power series, and only for them");
    if let Some(order) = binding.order {
        ideal.members.extend(module.truncation(order)?);
    }
    for relation in &ring.relations {
        let value = module.evaluate(relation)?;
        require!(module.vanishes(value)?, "the relation {relation} does not vanish in the table");
    }
    ideal.extend(&binding.members)?;
    module.require_spanning(&basis, &ideal.members)?;
    module.require_torsion(&labels, &ideal.members)?;
    let mut position = Position::new(rank, module.table(&basis)?, None);
    position.labels = labels;
    Ok((position, element.map(|f| module.evaluate(f)).transpose()?.unwrap_or_default()))
}

fn is_variable(symbol: Symbol) -> bool {
    matches!(symbol, Symbol::Variable(_))
}

fn variable(index: usize) -> Monomial {
    Monomial::power(Symbol::Variable(index), 1)
}

fn read_monomial(context: &Context, text: &str, variables: usize) -> Checked<Monomial> {
    let p = context.read_with_variables(text, variables)?;
    match p.terms().keys().next().map(|monomial| monomial.restricted(is_variable)) {
        Some(monomial) if p == Poly::monomial(monomial.clone()) => Ok(monomial),
        _ => reject!("{p} is not a monomial in the variables"),
    }
}

impl<'a> Module<'a> {
    fn read(context: &'a Context, ring: &Ring, binding: &Binding) -> Checked<Self> {
        let (rank, given) = (binding.basis.len(), binding.operators.len());
        require!(given == ring.variables, "{} operators needed, {given} given", ring.variables);
        let operators = binding.operators.iter().map(|operator| context.read_vectors(operator, rank, rank));
        let denominator = context.read(&binding.denominator)?;
        context.require_nonzero(Some(&denominator), &binding.nonzero, "the denominator")?;
        let modulo = context.divisors(&binding.modulo)?;
        let one = if rank == 0 { Vector::new() } else { basis_vector(0) };
        let values = BTreeMap::from([(Monomial::default(), one)]);
        Ok(Self {
            context,
            operators: operators.collect::<Checked<_>>()?,
            denominator,
            modulo,
            torsion: None,
            values,
            footprint: Footprint::default(),
        })
    }

    fn vanishes(&self, vector: Vector) -> Checked<bool> {
        match self.torsion {
            Some(torsion) => (torsion.vanishes)(&vector),
            None => self.context.arithmetic.vanishes(vector, &self.modulo),
        }
    }

    /// The operators keep the span of the linear relations, and each is a member of the ideal.
    fn require_torsion(&self, basis: &[Poly], members: &[Poly]) -> Checked {
        let Some(torsion) = self.torsion else { return Ok(()) };
        require!(self.denominator.is_one(), "the binding's denominator must be 1");
        let (arithmetic, members) =
            (&self.context.arithmetic, members.iter().map(Poly::terms).collect::<BTreeSet<_>>());
        for relation in torsion.relations {
            let mut p = Poly::default();
            for (&k, entry) in relation {
                arithmetic.add_product(&mut p, entry, item(basis, k, "basis element")?)?;
            }
            require!(members.contains(p.terms()), "{p} is not shown to be in the ideal");
            for operator in &self.operators {
                require!(
                    self.vanishes(arithmetic.apply(operator, relation)?)?,
                    "a multiple of {p} does not vanish in the table"
                );
            }
        }
        Ok(())
    }

    fn require_commuting(&self) -> Checked {
        let arithmetic = &self.context.arithmetic;
        for (u, v) in pairs(self.operators.len()) {
            arithmetic.meter.charge(1)?;
            let (x, y) = (item(&self.operators, u, "operator")?, item(&self.operators, v, "operator")?);
            for (x_b, y_b) in x.iter().zip(y).filter(|_| u != v) {
                let difference = arithmetic.difference(arithmetic.apply(x, y_b)?, &arithmetic.apply(y, x_b)?)?;
                require!(self.vanishes(difference)?, "the operators of ⟦x{u}⟧ and ⟦x{v}⟧ do not commute");
            }
        }
        Ok(())
    }

    /// m·e₀ times denominator^(degree of m): down to a known divisor of m, then up by one variable at a time.
    fn value(&mut self, monomial: &Monomial) -> Checked<Vector> {
        let arithmetic = &self.context.arithmetic;
        let (mut known, mut missing) = (monomial.clone(), Vec::new());
        let mut value = loop {
            arithmetic.meter.charge(1 + known.powers().len())?;
            match (self.values.get(&known), known.powers().first()) {
                (Some(value), _) => break arithmetic.scaled(&Poly::one(), value)?,
                (None, Some(&(Symbol::Variable(v), _))) => {
                    self.footprint.grow(2 * known.bytes());
                    let divisor = known.over(&variable(v)).unwrap_or_default();
                    missing.push((std::mem::replace(&mut known, divisor), v));
                }
                _ => reject!("a monomial has a parameter"),
            }
        };
        for (monomial, v) in missing.into_iter().rev() {
            value = arithmetic.apply(item(&self.operators, v, "operator")?, &value)?;
            self.values.insert(monomial, value.clone());
        }
        Ok(value)
    }

    /// m·e₀ times denominator^top, for a monomial of degree at most `top`.
    fn padded_value(&mut self, monomial: &Monomial, top: usize) -> Checked<Vector> {
        let arithmetic = &self.context.arithmetic;
        let value = self.value(monomial)?;
        if value.is_empty() || self.denominator.is_one() {
            return Ok(value);
        }
        arithmetic.scaled(&arithmetic.power(&self.denominator, top - monomial.degree())?, &value)
    }

    /// p·e₀, times a power of the denominator.
    fn evaluate(&mut self, p: &Poly) -> Checked<Vector> {
        let arithmetic = &self.context.arithmetic;
        let top = p.terms().keys().map(|m| m.restricted(is_variable).degree()).max().unwrap_or(0);
        let mut sum = Vector::new();
        for (monomial, coefficient) in p.terms() {
            let mut scalar = Poly::default();
            arithmetic.add_term(&mut scalar, monomial.restricted(|s| !is_variable(s)), coefficient.clone())?;
            arithmetic.add_scaled(&mut sum, &scalar, &self.padded_value(&monomial.restricted(is_variable), top)?)?;
        }
        Ok(sum)
    }

    /// The monomials of degree d + 1, in order, once those of degree d are seen to vanish. If J is the ideal
    /// that they generate with I, and the table is K[x]/J, then mᵈ ⊆ I + mᵈ⁺¹, so J = I in K[[x]] by Nakayama.
    fn truncation(&mut self, d: usize) -> Checked<Vec<Poly>> {
        let meter = self.context.arithmetic.meter;
        within(d, meter.limits.rank, "rank")?;
        let mut monomials = BTreeSet::from([Monomial::default()]);
        for degree in 0..=d {
            meter.charge(1)?;
            let mut next = BTreeSet::new();
            for monomial in &monomials {
                if degree == d {
                    let value = self.value(monomial)?;
                    require!(self.vanishes(value)?, "a monomial of degree {d} does not vanish in the table");
                }
                for v in 0..self.operators.len() {
                    meter.charge(16 + monomial.powers().len())?;
                    if next.insert(monomial.times(&variable(v))?) {
                        self.footprint.grow(monomial.bytes());
                    }
                }
            }
            monomials = next;
        }
        monomials.into_iter().map(|monomial| self.context.arithmetic.reduced(&Poly::monomial(monomial))).collect()
    }

    /// Each denominator·x·m − Σ operator(m)ₖ·mₖ is zero or a member of I. An empty basis needs 1 ∈ I.
    fn require_spanning(&self, basis: &[Monomial], members: &[Poly]) -> Checked {
        let arithmetic = &self.context.arithmetic;
        let members = members.iter().map(Poly::terms).collect::<BTreeSet<_>>();
        require!(!basis.is_empty() || members.contains(Poly::one().terms()), "1 is not shown to be in the ideal");
        for (v, operator) in self.operators.iter().enumerate() {
            for (monomial, image) in basis.iter().zip(operator) {
                let mut border =
                    arithmetic.product(&self.denominator, &Poly::monomial(monomial.times(&variable(v))?))?;
                for (&k, entry) in image {
                    let other = Poly::monomial(item(basis, k, "basis element")?.clone());
                    arithmetic.add_product(&mut border, &arithmetic.negative(entry)?, &other)?;
                }
                require!(
                    border.is_zero() || members.contains(border.terms()),
                    "{border} is not shown to be in the ideal"
                );
            }
        }
        Ok(())
    }

    /// The products of the basis monomials, times denominator^(twice their greatest degree).
    fn table(&mut self, basis: &[Monomial]) -> Checked<Vec<Vector>> {
        let top = basis.iter().map(Monomial::degree).max().unwrap_or(0).saturating_mul(2);
        let product = |i, j| item(basis, i, "basis element")?.times(item(basis, j, "basis element")?);
        pairs(basis.len()).map(|(i, j)| self.padded_value(&product(i, j)?, top)).collect()
    }
}
