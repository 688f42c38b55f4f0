//! A table with degrees as a quotient of power series, whose variables are the basis elements of degree 1.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::local::{Leading, Local, next_level, split};
use super::sparse::Entries;
use crate::algebra::{Element, Field, Poly, Polynomials, Powers, Scalar, Span, count_work, weight};
use crate::game::Position;
use crate::host::Budget;
use crate::search::algebra::Searched;

pub struct Graded {
    pub ring: Polynomials,
    rank: usize,
    /// The products of each variable with the basis.
    operators: Vec<Vec<Entries<usize>>>,
    /// The coordinates of the monomials that have been met.
    values: RefCell<BTreeMap<Powers, Vec<Scalar>>>,
    /// Monomials that are a basis of m, with those of degree d or more in mᵈ, and the span of their values.
    standard: Vec<Powers>,
    span: Span,
    /// The least of the other monomials.
    heads: Vec<Powers>,
    /// The normal forms of the monomials that have been met.
    normal_forms: RefCell<BTreeMap<Powers, Element>>,
}

fn unit_vector(rank: usize, index: usize) -> Vec<Scalar> {
    (0..rank).map(|k| if k == index { Scalar::one() } else { Scalar::zero() }).collect()
}

impl Graded {
    /// The degrees rise along the basis. A table holds up to a factor, which only scales that basis.
    pub fn of(field: &Field, position: &Position, budget: Budget) -> Searched<Self> {
        let (rank, counts) = (position.rank(), position.hilbert().unwrap_or_default());
        let number = |p: &Poly| field.evaluate(p, |_| field.generator(0));
        let scale = position.product(0, 0).first().map_or_else(Scalar::one, |(_, p)| field.inverse(&number(p)));
        let product = |i, j| position.product(i, j).iter().map(|(k, p)| (*k, field.mul(&scale, &number(p)))).collect();
        let operators = (1..=counts[1]).map(|i| (0..rank).map(|j| product(i, j)).collect()).collect();
        let (ring, (values, standard, span, heads, normal_forms)) =
            (super::unnamed(field, counts[1]), Default::default());
        let mut table = Self { ring, rank, operators, values, standard, span, heads, normal_forms };

        // A monomial of degree d is standard if, modulo mᵈ⁺¹, it is no combination of the earlier ones.
        let (mut level, mut start) = (vec![Powers::one(counts[1])], 1);
        for count in counts[1..].iter().chain(&[0]) {
            let (candidates, mut leading) = (next_level(&std::mem::take(&mut level), &table.heads), Span::default());
            for monomial in candidates {
                budget.check()?;
                let value = table.value(&monomial);
                if leading.insert(field, &value[start..start + count]) {
                    table.span.insert(field, &value);
                    level.push(monomial);
                } else {
                    table.heads.push(monomial);
                }
            }
            table.standard.extend(level.iter().cloned());
            start += count;
        }
        Ok(table)
    }

    /// Each head, less its normal form, is a relation.
    pub fn local(&self, budget: Budget) -> Local<'_> {
        let relation = |head: &Powers| {
            let head = self.ring.term(head.clone(), Scalar::one());
            self.ring.sub(&head, &self.normal_form(&head))
        };
        let (relations, normal) =
            (self.heads.iter().map(relation).collect(), Box::new(|f: &_| Ok(self.normal_form(f))));
        Local {
            ring: &self.ring,
            relations,
            heads: self.heads.clone(),
            normal,
            leading: Leading::Lowest,
            is_series: false,
            budget,
        }
    }

    /// The table's own basis of m.
    pub fn basis(&self) -> impl Iterator<Item = Element> {
        (1..self.rank).map(|index| self.element(&unit_vector(self.rank, index)))
    }

    /// Of an element of m.
    pub fn coordinates(&self, f: &Element) -> Vec<Scalar> {
        let mut sum = vec![Scalar::zero(); self.rank];
        f.terms().iter().for_each(|(monomial, c)| self.ring.field.add_multiple(&mut sum, c, &self.value(monomial)));
        sum
    }

    fn element(&self, coordinates: &[Scalar]) -> Element {
        let combination = self.span.express(&self.ring.field, coordinates).unwrap_or_default();
        count_work(self.rank * combination.iter().filter(|c| !c.is_zero()).map(weight).sum::<usize>() / 4);
        self.ring.collect(self.standard.iter().cloned().zip(combination))
    }

    /// Of an element of m.
    fn normal_form(&self, f: &Element) -> Element {
        let (field, mut known, mut terms) = (&self.ring.field, self.normal_forms.borrow_mut(), Vec::new());
        let top = self.standard.last().map_or(0, Powers::degree);
        for (monomial, c) in f.terms().iter().filter(|(monomial, _)| monomial.degree() <= top) {
            let normal = known.entry(monomial.clone()).or_insert_with(|| self.element(&self.value(monomial)));
            count_work(normal.terms().len() * weight(c));
            terms.extend(normal.terms().iter().map(|(m, entry)| (m.clone(), field.mul(c, entry))));
        }
        self.ring.collect(terms)
    }

    /// The coordinates of a monomial other than 1.
    fn value(&self, monomial: &Powers) -> Vec<Scalar> {
        count_work(1 + self.rank / 8);
        if let Some(known) = self.values.borrow().get(monomial) {
            return known.clone();
        }
        let (field, mut value) = (&self.ring.field, vec![Scalar::zero(); self.rank]);
        match split(monomial) {
            Some((least, rest)) if rest.degree() > 0 => {
                for (c, product) in self.value(&rest).iter().zip(&self.operators[least]).filter(|(c, _)| !c.is_zero()) {
                    count_work(product.len() * weight(c));
                    product.iter().for_each(|(k, entry)| value[*k] = field.add(&value[*k], &field.mul(c, entry)));
                }
            }
            variable => value = unit_vector(self.rank, variable.map_or(0, |(least, _)| least + 1)),
        }
        self.values.borrow_mut().insert(monomial.clone(), value.clone());
        value
    }
}
