//! The powers of one element of a table, and the polynomials that vanish at it.

use crate::prelude::*;

file_types! {
    /// The vectors w₀ = start·b₀ and wₖ₊₁ = element·wₖ / denominator, where the table multiplies and each division is
    /// exact. So wₖ = gᵏ·w₀ for a multiple g of the element.
    pub struct Powers {
        pub element: Coordinates,
        pub start: Polynomial,
        pub denominator: Polynomial,
        /// Shows start·denominator ≠ 0.
        pub nonzero: Factors,
        /// A vector counts as zero if these divisions, in turn, leave nothing of it. The monic ones reduce each power.
        pub modulo: Vec<Division>,
    }
}

/// An element g of R, and a multiple w ≠ 0 of b₀.
pub(crate) struct Cyclic<'a> {
    context: &'a Context<'a>,
    /// The coordinates of g·b₀, g·b₁, .., times the denominator.
    pub multiples: Vec<Vector>,
    pub denominator: Poly,
    start: Poly,
    pub modulo: Vec<Divisor>,
}

impl<'a> Cyclic<'a> {
    pub fn read(context: &'a Context, position: &Position, powers: &Powers) -> Checked<Self> {
        let rank = position.rank()?;
        require!(rank > 0, "the ring is zero");
        let (start, denominator) = (context.read(&powers.start)?, context.read(&powers.denominator)?);
        let both = context.product(&start, &denominator)?;
        context.require_nonzero(Some(&both), &powers.nonzero, "the start times the denominator")?;
        let multiples = position.multiples(context, &context.read_vector(&powers.element, rank)?)?;
        Ok(Self { context, multiples, denominator, start, modulo: context.divisors(&powers.modulo)? })
    }

    /// Division by a monic equation changes no value.
    fn reduced(&self, mut vector: Vector) -> Checked<Vector> {
        for divisor @ Divisor { equation, parameter } in &self.modulo {
            self.context.meter.charge(equation.terms().len())?;
            if equation.coefficient(*parameter, equation.degree(*parameter)).is_one() {
                self.context.pseudo_divide(slice::from_mut(&mut vector), divisor)?;
            }
        }
        Ok(vector)
    }

    /// w, g·w, .., so many of them.
    pub fn powers(&self, count: usize) -> Checked<Vec<Vector>> {
        let (context, inexact) = (self.context, |entry: &Poly| reject!("the denominator does not divide {entry}"));
        let divided = |entry: &Poly| context.quotient(entry, &self.denominator)?.map_or_else(|| inexact(entry), Ok);
        let mut powers = vec![Vector::from([(0, self.start.clone())])];
        while let Some(last) = powers.last().filter(|_| powers.len() < count) {
            let mut next = self.reduced(context.apply(&self.multiples, last)?)?;
            context.map_entries(slice::from_mut(&mut next), divided)?;
            powers.push(next);
        }
        Ok(powers)
    }

    /// F(g)·w = 0, where F is the product of these polynomials. There are powers up to its degree.
    pub fn require_root<'f>(&self, factors: impl IntoIterator<Item = &'f Poly>, powers: &[Vector]) -> Checked {
        let (context, mut product) = (self.context, basis_vector(0));
        for factor in factors {
            product = self.reduced(context.scaled(factor, &product)?)?;
        }
        let f = product.remove(&0).unwrap_or_default();
        context.meter.charge(f.degree(X).saturating_mul(f.terms().len()) / 16)?;
        let coefficients = (0..=f.degree(X)).map(|exponent| (exponent, f.coefficient(X, exponent))).collect();
        let value = context.apply(powers, &coefficients)?;
        require!(context.remainder(value, &self.modulo)?.is_empty(), "{f} does not vanish at the element");
        Ok(())
    }
}
