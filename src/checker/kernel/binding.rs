//! Binding: from a presentation K\[x]/I to a table.
//!
//! Commuting operators make Kⁿ a K\[x]-module. If the relations kill e₀ and the basis monomials send it to
//! e₀, e₁, .., then the monomials are independent in K\[x]/I. If x·m minus its stated value lies in I for
//! every variable x and basis monomial m, 1 included, then they span.

use std::collections::{BTreeMap, BTreeSet};

use crate::format::Binding;
use crate::*;

/// The table of a ring of polynomials, on the basis that the binding names.
pub fn bind(context: &Context, ring: &Ring, binding: &Binding) -> Checked<Position> {
    if ring.power_series || binding.order.is_some() {
        return Err(Failure::Unreadable("not covered: power series".into()));
    }
    let modulo = context.divisors(&binding.modulo)?;
    let vanishes = |vector| Ok(context.remainder(vector, &modulo)?.is_empty());
    let mut module = Module::read(context, ring, binding, &vanishes)?;
    module.table(&Ideal::new(context, ring, &binding.modulo)?.with(&binding.members)?)
}

/// Tells whether a vector is zero.
pub type Vanishes<'a> = &'a dyn Fn(Vector) -> Checked<bool>;

/// Kⁿ, on which variable v acts as `operators[v] / denominator`, and in which the monomials of `basis` make a basis.
pub struct Module<'a> {
    context: &'a Context<'a>,
    pub vanishes: Vanishes<'a>,
    basis: Vec<Monomial>,
    pub operators: Vec<Vec<Vector>>,
    denominator: Poly,
    /// m·e₀ times denominator^(degree of m), for the monomials m met so far.
    values: BTreeMap<Monomial, Vector>,
    footprint: Footprint,
}

impl<'a> Module<'a> {
    pub fn read(context: &'a Context, ring: &Ring, binding: &Binding, vanishes: Vanishes<'a>) -> Checked<Self> {
        let (rank, given, mut basis) = (binding.basis.len(), binding.operators.len(), Vec::new());
        within(rank, context.meter.limits.rank, "rank")?;
        for p in Context::new(context.meter).read_all(&binding.basis, ring.variables)? {
            let monomial = p.terms().keys().next().cloned().unwrap_or_default();
            require!(p == Poly::monomial(monomial.clone()), "{p} is not a monomial in the variables");
            require!(!basis.is_empty() || p.is_one(), "the basis must begin with 1");
            basis.push(monomial);
        }
        require!(given == ring.variables, "{} operators needed, {given} given", ring.variables);
        let operators = binding.operators.iter().map(|operator| context.read_vectors(operator, rank, rank));
        let operators: Vec<_> = operators.collect::<Checked<_>>()?;
        let denominator = context.read_nonzero(&binding.denominator, &binding.nonzero, "the denominator")?;
        context.meter.charge(given.saturating_mul(given) / 2)?;
        for (u, v) in pairs(given).filter(|(u, v)| u != v) {
            let (x, y) = (item(&operators, u, "operator")?, item(&operators, v, "operator")?);
            for (x_b, y_b) in x.iter().zip(y) {
                let (xy, yx) = (context.apply(x, y_b)?, context.apply(y, x_b)?);
                require!(xy == yx || vanishes(context.difference(xy, &yx)?)?, "⟦x{u}⟧ and ⟦x{v}⟧ do not commute");
            }
        }
        let values = BTreeMap::from([(Monomial::default(), if rank == 0 { Vector::new() } else { basis_vector(0) })]);
        Self { context, vanishes, basis, operators, denominator, values, footprint: Footprint::default() }.over(ring)
    }

    /// The basis monomials send e₀ to e₀, e₁, .., and the relations kill it.
    fn over(mut self, ring: &Ring) -> Checked<Self> {
        let (context, vanishes) = (self.context, self.vanishes);
        for (i, monomial) in self.basis.clone().into_iter().enumerate() {
            let expected = context.scaled(&context.power(&self.denominator, monomial.degree())?, &basis_vector(i))?;
            let (value, p) = (self.value(&monomial, monomial.degree())?, Poly::monomial(monomial));
            let is_own = value == expected || vanishes(context.difference(value, &expected)?)?;
            require!(is_own, "the monomial {p} does not evaluate to its basis vector");
        }
        for f in &ring.relations {
            require!(vanishes(self.evaluate(f)?)?, "the relation {f} does not vanish in the table");
        }
        Ok(self)
    }

    /// m·e₀ times denominator^top, for a monomial of degree at most `top`: down to a known divisor of m, then up by one
    /// variable at a time.
    fn value(&mut self, monomial: &Monomial, top: usize) -> Checked<Vector> {
        let (context, mut known, mut missing) = (self.context, monomial.clone(), Vec::new());
        while let (false, Some(&(Symbol::Variable(v), _))) = (self.values.contains_key(&known), known.powers().first())
        {
            context.meter.charge(1 + known.powers().len())?;
            self.footprint.grow(2 * known.bytes());
            let divisor = known.over(&Monomial::variable(v)).unwrap_or_default();
            missing.push((std::mem::replace(&mut known, divisor), v));
        }
        let Some(value) = self.values.get(&known) else { reject!("a monomial has a parameter") };
        let mut value = context.charge_for(std::slice::from_ref(value)).map(|()| value.clone())?;
        for (monomial, v) in missing.into_iter().rev() {
            value = context.apply(item(&self.operators, v, "operator")?, &value)?;
            self.values.insert(monomial, value.clone());
        }
        if value.is_empty() || self.denominator.is_one() {
            return Ok(value);
        }
        context.scaled(&context.power(&self.denominator, top - monomial.degree())?, &value)
    }

    /// p·e₀, times a power of the denominator.
    pub fn evaluate(&mut self, p: &Poly) -> Checked<Vector> {
        let (context, terms, mut sum) = (self.context, self.context.terms(p)?, Vector::new());
        let top = terms.keys().map(Monomial::degree).max().unwrap_or(0);
        for (monomial, scalar) in terms {
            context.add_scaled(&mut sum, &scalar, &self.value(&monomial, top)?)?;
        }
        Ok(sum)
    }

    /// The products of the basis monomials, up to a power of the denominator, once they are seen to be a basis.
    pub fn table(&mut self, ideal: &Ideal) -> Checked<Position> {
        let (basis, labels) = (self.basis.clone(), Vec::from_iter(self.basis.iter().cloned().map(Poly::monomial)));
        self.require_spanning(&labels, &ideal.members)?;
        let top = basis.iter().map(Monomial::degree).max().unwrap_or(0).saturating_mul(2);
        let product = |i, j| item(&basis, i, "basis element")?.times(item(&basis, j, "basis element")?);
        let table = pairs(basis.len()).map(|(i, j)| self.value(&product(i, j)?, top)).collect::<Checked<_>>()?;
        Ok(Position::new(basis.len(), table, None, labels.into()))
    }

    /// Each denominator·x·m − Σ operator(m)ₖ·mₖ is zero or a member of I. An empty basis needs 1 ∈ I.
    fn require_spanning(&self, basis: &[Poly], members: &[Poly]) -> Checked {
        let (context, members) = (self.context, members.iter().map(Poly::terms).collect::<BTreeSet<_>>());
        require!(!basis.is_empty() || members.contains(Poly::one().terms()), "1 is not shown to be in the ideal");
        for (v, operator) in self.operators.iter().enumerate() {
            for (monomial, image) in self.basis.iter().zip(operator) {
                let multiple = Poly::monomial(monomial.times(&Monomial::variable(v))?);
                let mut p = context.product(&self.denominator, &multiple)?;
                for (&k, entry) in image {
                    context.add_product(&mut p, &context.negative(entry)?, item(basis, k, "basis element")?)?;
                }
                require!(p.is_zero() || members.contains(p.terms()), "{p} is not shown to be in the ideal");
            }
        }
        Ok(())
    }
}
