//! From a binding to the table on which the game starts, and from its elements back to polynomials.

use ideal_chomp_checker::format::{Binding, Presentation};

use super::packing::{Packing, Wide, Words};
use super::table::{Mask, Table};
use crate::algebra::{Monomial, Poly, Variable};

/// A table whose basis elements are known as polynomials in the ring's variables and, after them, the generator.
#[derive(Clone)]
pub(crate) struct Start {
    pub table: Table<Wide>,
    /// The binding's monomials, without the generator.
    monomials: Vec<Monomial>,
    /// Each basis element as a combination of them.
    lifts: Vec<Wide>,
    generator: Variable,
}

impl Start {
    /// The ring in what is left of the binding's basis, and its 1. If the generator was bound as one more variable,
    /// the quotient by their difference makes it an element of the field.
    pub fn bound(words: &Words, ring: &Presentation, binding: &Binding) -> Option<(Self, Wide)> {
        let (field, rank, generator) = (words.0, binding.basis.len(), ring.variables.len() as Variable);
        let read = |text: &str| Poly::read(text, |name| name.strip_prefix('x')?.parse().ok());
        let monomials = binding.basis.iter().map(|text| Some(read(text)?.terms().first()?.0.clone()));
        let monomials: Vec<Monomial> = monomials.collect::<Option<_>>()?;
        let residue = |text: &str| Some(text.parse::<i64>().ok()?.rem_euclid(field.p.into()) as u32);
        let row = |vector: &Vec<(usize, String)>| {
            let entries = vector.iter().map(|(k, text)| Some((*k, residue(text)?)));
            Some(words.row(rank, entries.collect::<Option<Vec<_>>>()?))
        };
        let operators = binding.operators.iter().map(|operator| operator.iter().map(row).collect());
        let operators: Vec<Vec<Wide>> = operators.collect::<Option<_>>()?;
        let table = Table::new(rank, |i, j| {
            let steps = monomials[i].powers().flat_map(|(v, e)| std::iter::repeat_n(usize::from(v), e.into()));
            steps.fold(words.row(rank, [(j, 1)]), |row, v| words.apply(&operators[v], &row))
        });

        let one = words.row(rank, (0..rank).take(1).map(|k| (k, 1)));
        let mut difference = words.zero(rank);
        if let Some(operator) = operators.get(usize::from(generator)) {
            difference = words.apply(operator, &one);
            words.add_scaled(&mut difference, field.neg(field.p), &one);
        }
        let kernel = table.ideal(words, &difference);
        let lift = |k: usize| {
            let bare = monomials[k].restricted(|v| v != generator);
            let scalar = (0..monomials[k].exponent(generator)).fold(1, |power, _| field.mul(power, field.p));
            Some(words.row(rank, [(monomials.iter().position(|monomial| *monomial == bare)?, scalar)]))
        };
        let lifts = kernel.live().map(lift).collect::<Option<_>>()?;
        Some((Self { table: table.quotient(words, &kernel), monomials, lifts, generator }, kernel.project(words, &one)))
    }

    fn lift(&self, words: &Words, element: &Wide) -> Wide {
        let mut sum = words.zero(self.monomials.len());
        words.entries(element).for_each(|(k, c)| words.add_scaled(&mut sum, c, &self.lifts[k]));
        sum
    }

    pub fn rebased(&self, words: &Words, basis: &[Wide], inverse: &[Wide]) -> Self {
        let multiples: Vec<Vec<_>> =
            basis.iter().map(|f| self.table.multiples(words, f, Mask::MAX).collect()).collect();
        let table = Table::new(basis.len(), |i, j| words.apply(inverse, &words.apply(&multiples[j], &basis[i])));
        let lifts = basis.iter().map(|element| self.lift(words, element)).collect();
        Self { table, lifts, monomials: self.monomials.clone(), generator: self.generator }
    }

    pub fn divided(&self, words: &Words, f: &Wide) -> Self {
        let ideal = self.table.ideal(words, f);
        let lifts = ideal.live().map(|k| self.lifts[k].clone()).collect();
        Self { table: self.table.quotient(words, &ideal), lifts, monomials: self.monomials.clone(), ..*self }
    }

    /// The multiple of an element whose greatest monomial has the coefficient 1.
    pub fn monic(&self, words: &Words, element: &Wide) -> Wide {
        let leading = words.entries(&self.lift(words, element)).max_by_key(|&(k, _)| &self.monomials[k]);
        words.scaled(element.len(), leading.map_or(1, |(_, c)| words.0.inverse(c)), element)
    }

    pub fn polynomial(&self, words: &Words, element: &Wide) -> Poly {
        let (coefficients, lift) = (words.0.coefficients(), self.lift(words, element));
        words.entries(&lift).fold(Poly::ZERO, |sum, (k, c)| {
            let scalar = words.0.polynomial(c, self.generator);
            coefficients.add(sum, coefficients.times_term(&scalar, &self.monomials[k], &1.into()))
        })
    }
}
