//! A local ring whose variables generate the maximal ideal m, and the linear equations that can be solved in it.
//!
//! An R-linear map of m is given by the images of the variables.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::quadratic::Pairing;
use super::sparse::{Entries, Sparse};
use crate::algebra::buchberger::Head;
use crate::algebra::{Element, Ideal, Polynomials, Powers, Scalar, count_work, weight};
use crate::game::pairs;
use crate::host::Budget;
use crate::search::algebra::Searched;

/// The normal form of an element. It is linear, and keeps the constant term.
type Normal<'a> = Box<dyn Fn(&Element) -> Searched<Element> + 'a>;

pub struct Local<'a> {
    pub ring: &'a Polynomials,
    /// None has a constant term.
    pub relations: Vec<Element>,
    /// A normal form has no multiple of these monomials.
    pub heads: Vec<Powers>,
    pub normal: Normal<'a>,
    pub leading: Leading,
    /// If not, a power of m is zero.
    pub is_series: bool,
    pub budget: Budget,
}

/// Which term of a normal form leads. Equations are nearly triangular if their elimination begins with those terms.
#[derive(Clone, Copy, PartialEq)]
pub enum Leading {
    Lowest,
    Highest,
}

/// A coordinate in the solving of equations: a monomial of one equation, by which term leads, or of one unknown.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Rising(Powers, usize),
    Falling(Reverse<Powers>, usize),
    Unknown(Powers, usize),
}

/// The products of monomials and variables that no head divides, in rising order.
pub fn next_level(level: &[Powers], heads: &[Powers]) -> Vec<Powers> {
    let products = level.iter().flat_map(|m| (0..m.variables()).map(|v| m.clone().raised(v, 1)));
    let is_standard = |m: &Powers| {
        count_work(1 + heads.len() / 8);
        !heads.iter().any(|head| head.divides(m))
    };
    BTreeSet::from_iter(products).into_iter().filter(is_standard).collect()
}

/// The least variable of a monomial, and the product of its other factors. None for 1.
pub fn split(monomial: &Powers) -> Option<(usize, Powers)> {
    let least = (0..monomial.variables()).find(|&v| monomial.exponent(v) > 0)?;
    Some((least, monomial.over(&Powers::one(monomial.variables()).raised(least, 1))))
}

impl<'a> Local<'a> {
    /// For power series too, its arithmetic is that of polynomials: up to a unit, each map of m has polynomial images.
    pub fn presented(
        ring: &'a Polynomials,
        relations: Vec<Element>,
        is_series: bool,
        budget: Budget,
    ) -> Searched<Self> {
        let ideal = Ideal::default().with(ring, &relations, budget)?;
        let (heads, normal) = (ideal.heads(), Box::new(move |f: &Element| Ok(ideal.normal_form(ring, f, budget)?)));
        Ok(Self { ring, relations, heads, normal, leading: Leading::Highest, is_series, budget })
    }

    /// R/m³, which has a pairing if R has one. Its ideal is spanned by the relations and their products with variables.
    pub fn jet(ring: &'a Polynomials, relations: &[Element], budget: Budget) -> Self {
        let truncated = |f: &Element| Vec::from_iter(f.terms().iter().filter(|(m, _)| m.degree() < 3).cloned());
        let relations = relations.iter().map(|relation| ring.collect(truncated(relation)));
        let (relations, mut ideal) = (Vec::from_iter(relations.filter(|f| !f.is_zero())), Sparse::new(&ring.field));
        let multipliers = (0..ring.names.len()).map(|v| ring.power_of(v, 1)).chain([ring.integer(1)]);
        for multiplier in multipliers {
            for relation in &relations {
                ideal.insert(ideal.remainder(truncated(&ring.mul(&multiplier, relation))));
            }
        }
        let normal = Box::new(move |f: &Element| Ok(ring.collect(ideal.remainder(truncated(f)))));
        Self { ring, relations, heads: vec![], normal, leading: Leading::Lowest, is_series: false, budget }
    }

    /// They are the images of the identity.
    pub fn variables(&self) -> Vec<Element> {
        (0..self.ring.names.len()).map(|v| self.ring.power_of(v, 1)).collect()
    }

    /// The standard monomials of each degree from 0 on, as long as there are any.
    pub fn levels(&self) -> impl Iterator<Item = Vec<Powers>> {
        let next = |level: &Vec<Powers>| Some(next_level(level, &self.heads)).filter(|next| !next.is_empty());
        std::iter::successors(Some(vec![Powers::one(self.ring.names.len())]), next)
    }

    /// Σ fᵢ·gᵢ, as a polynomial.
    pub fn dot<'e>(&self, pairs: impl IntoIterator<Item = (&'e Element, &'e Element)>) -> Element {
        let size = |f: &Element| f.terms().iter().map(|(_, c)| weight(c)).sum::<usize>();
        let product = |(f, g): (&Element, &Element)| {
            count_work(size(f) * size(g));
            self.ring.mul(f, g).terms().to_vec()
        };
        self.ring.collect(pairs.into_iter().flat_map(product))
    }

    /// The same, as a normal form.
    pub fn combination<'e>(&self, pairs: impl IntoIterator<Item = (&'e Element, &'e Element)>) -> Searched<Element> {
        self.budget.check()?;
        (self.normal)(&self.dot(pairs))
    }

    /// The cⱼ with f = Σ cⱼ·xⱼ that the checker takes: each term goes to its least variable.
    fn cofactors(&self, f: &Element) -> Vec<Element> {
        let mut terms = vec![Vec::new(); self.ring.names.len()];
        for ((least, rest), c) in f.terms().iter().filter_map(|(monomial, c)| Some((split(monomial)?, c))) {
            terms[least].push((rest, c.clone()));
        }
        terms.into_iter().map(|terms| self.ring.collect(terms)).collect()
    }

    /// The image of an element of m.
    pub fn apply(&self, images: &[Element], f: &Element) -> Searched<Element> {
        self.combination(self.cofactors(f).iter().zip(images))
    }

    pub fn composed(&self, outer: &[Element], inner: &[Element]) -> Searched<Vec<Element>> {
        inner.iter().map(|f| self.apply(outer, f)).collect()
    }

    /// Σ cᵢ·θᵢ, for maps θᵢ.
    pub fn sum_of_maps(&self, terms: &[(Element, &[Element])]) -> Searched<Vec<Element>> {
        (0..self.ring.names.len()).map(|v| self.combination(terms.iter().map(|(c, map)| (c, &map[v])))).collect()
    }

    /// Generators of the linear relations among the variables, in the checker's order. Images that respect them define
    /// a map.
    pub fn syzygies(&self) -> Vec<Vec<Element>> {
        let (ring, count) = (self.ring, self.ring.names.len());
        let exchange = |(i, j): (usize, usize)| {
            let mut row = vec![Element::default(); count];
            (row[i], row[j]) = (ring.sub(&Element::default(), &ring.power_of(j, 1)), ring.power_of(i, 1));
            row
        };
        let exchanges = pairs(count).filter(|(i, j)| i < j).map(exchange);
        exchanges.chain(self.relations.iter().map(|relation| self.cofactors(relation))).collect()
    }

    /// The polynomials that the checker asks to be in the ideal, after the powers of the variables.
    pub fn identities(&self, Pairing { images, p, q }: &Pairing) -> Vec<Element> {
        let respected = self.syzygies().into_iter().map(|row| self.dot(row.iter().zip(images)));
        let satisfied = images.iter().zip(self.variables()).map(|(once, variable)| {
            self.dot(self.cofactors(once).iter().zip(images).chain([(p, once), (q, &variable)]))
        });
        respected.chain(satisfied).collect()
    }

    /// Solutions u of Σⱼ rowⱼ·uⱼ = 0 for all the rows, where each uⱼ is a combination of the monomials of some levels.
    /// Their parts in the first level span all such parts, unless it stops at the `most` that are wanted.
    pub fn solutions(&self, rows: &[Vec<Element>], levels: &[Vec<Powers>], most: usize) -> Searched<Vec<Vec<Element>>> {
        let (ring, unknowns) = (self.ring, rows.first().map_or(0, Vec::len));
        let mut monomials = levels.concat();
        if self.leading == Leading::Lowest {
            monomials.reverse();
        }
        let (mut columns, mut solutions) = (Sparse::new(&ring.field), Vec::new());
        // A multiple of a monomial that has given a solution would only give a multiple of that.
        let mut solved = vec![Vec::<&Powers>::new(); unknowns];
        for (monomial, j) in monomials.iter().flat_map(|m| (0..unknowns).map(move |j| (m, j))) {
            if solutions.len() == most || solved[j].iter().any(|earlier| earlier.divides(monomial)) {
                continue;
            }
            let rest = columns.remainder(self.column(rows, monomial, j)?);
            if !matches!(rest.first(), Some((Place::Unknown(..), _))) {
                columns.insert(rest);
                continue;
            }
            solved[j].push(monomial);
            let mut terms = vec![Vec::new(); unknowns];
            for (place, c) in rest {
                if let Place::Unknown(monomial, j) = place {
                    terms[j].push((monomial, c));
                }
            }
            if terms.iter().flatten().any(|(monomial, _)| levels[0].contains(monomial)) {
                solutions.push(terms.into_iter().map(|terms| ring.collect(terms)).collect());
            }
        }
        Ok(solutions)
    }

    /// What a monomial in one unknown adds to the equations, with a record of itself.
    fn column(&self, rows: &[Vec<Element>], monomial: &Powers, j: usize) -> Searched<Entries<Place>> {
        let term = self.ring.term(monomial.clone(), Scalar::one());
        let mut column = vec![(Place::Unknown(monomial.clone(), j), Scalar::one())];
        for (index, row) in rows.iter().enumerate().filter(|(_, row)| !row[j].is_zero()) {
            let place = |m: &Powers| match self.leading {
                Leading::Lowest => Place::Rising(m.clone(), index),
                Leading::Highest => Place::Falling(Reverse(m.clone()), index),
            };
            column.extend(self.combination([(&row[j], &term)])?.terms().iter().map(|(m, c)| (place(m), c.clone())));
        }
        Ok(column)
    }
}
