//! The powers of one element of a table, and the polynomials that vanish at it.

use std::slice;

use crate::algebra::context::Context;
use crate::algebra::polynomial::Poly;
use crate::algebra::position::Position;
use crate::algebra::vector::{Divisor, Vector};
use crate::factors::X;
use crate::failure::{Checked, reject, require};
use crate::format::Powers;

/// An element g of R, and a multiple w ≠ 0 of b₀.
pub struct Generator<'a> {
    context: &'a Context<'a>,
    /// The coordinates of g·b₀, g·b₁, .., times the denominator.
    pub multiples: Vec<Vector>,
    pub denominator: Poly,
    start: Poly,
    pub modulo: Vec<Divisor>,
}

impl<'a> Generator<'a> {
    pub fn read(context: &'a Context, position: &Position, powers: &Powers) -> Checked<Self> {
        let (arithmetic, rank) = (&context.arithmetic, position.rank()?);
        require!(rank > 0, "the ring is zero");
        let (start, denominator) = (context.read(&powers.start)?, context.read(&powers.denominator)?);
        let both = arithmetic.product(&start, &denominator)?;
        context.require_nonzero(Some(&both), &powers.nonzero, "the start times the denominator")?;
        let multiples = position.multiples(arithmetic, &context.read_vector(&powers.element, rank)?)?;
        Ok(Self { context, multiples, denominator, start, modulo: context.divisors(&powers.modulo)? })
    }

    /// Division by a monic equation changes no value.
    fn reduced(&self, mut vector: Vector) -> Checked<Vector> {
        for divisor @ Divisor { equation, parameter } in &self.modulo {
            self.context.arithmetic.meter.charge(equation.terms().len())?;
            if equation.coefficient(*parameter, equation.degree(*parameter)).is_one() {
                self.context.arithmetic.pseudo_divide(slice::from_mut(&mut vector), divisor)?;
            }
        }
        Ok(vector)
    }

    /// w, g·w, .., so many of them.
    pub fn powers(&self, count: usize) -> Checked<Vec<Vector>> {
        let arithmetic = &self.context.arithmetic;
        let divided = |entry: &Poly| match arithmetic.quotient(entry, &self.denominator)? {
            Some(quotient) => Ok(quotient),
            None => reject!("the denominator does not divide {entry}"),
        };
        let mut powers = vec![Vector::from([(0, self.start.clone())])];
        while let Some(last) = powers.last().filter(|_| powers.len() < count) {
            let mut next = self.reduced(arithmetic.apply(&self.multiples, last)?)?;
            arithmetic.map_entries(slice::from_mut(&mut next), divided)?;
            powers.push(next);
        }
        Ok(powers)
    }

    /// F(g)·w = 0, where F is the product of these polynomials. There are powers up to its degree.
    pub fn require_root<'f>(&self, factors: impl IntoIterator<Item = &'f Poly>, powers: &[Vector]) -> Checked {
        let arithmetic = &self.context.arithmetic;
        let mut product = Vector::from([(0, Poly::one())]);
        for factor in factors {
            product = self.reduced(arithmetic.scaled(factor, &product)?)?;
        }
        let f = product.remove(&0).unwrap_or_default();
        arithmetic.meter.charge(f.degree(X).saturating_mul(f.cost()) / 16)?;
        let coefficients = (0..=f.degree(X)).map(|exponent| (exponent, f.coefficient(X, exponent))).collect();
        let value = arithmetic.apply(powers, &coefficients)?;
        require!(arithmetic.vanishes(value, &self.modulo)?, "{f} does not vanish at the element");
        Ok(())
    }
}
