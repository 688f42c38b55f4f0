//! How an algebra over QQ, RR or GF(q) is built, read off the factors of minimal polynomials.

use dashu_int::IBig;
use ideal_chomp_checker::format::Base;

use super::binding::FIRST_VARIABLE;
use super::effort::Searched;
use super::linear;
use super::powers::{Powers, integers};
use super::state::State;
use super::vector::{Vector, basis_vector};
use crate::algebra::dependence::integer_relation;
use crate::algebra::integral::{cleared, real_roots, without_repeats};
use crate::algebra::{Factor, Field, Monomial, Poly, Residues, Scalar, Span, Variable};

/// One field that is not closed. The generator of a finite field is parameter 0.
pub struct Ground {
    /// The field itself, or the rationals for the reals.
    pub field: Field,
    pub is_real: bool,
}

/// An element with the factors of its minimal polynomial.
pub struct Element {
    pub powers: Powers,
    pub factors: Vec<Factor>,
}

pub enum Shape {
    /// The element generates the ring.
    Principal(Element),
    /// The element has two or more factors.
    Product(Element),
    /// The element generates the residue field, and the nilpotents the maximal ideal.
    Local { element: Element, nilpotents: Vec<Vector> },
}

/// The polynomial of the generator of a finite field, in parameter 0.
pub fn generator_equation(base: &Base) -> Option<Poly> {
    let Base::Finite(field) = base else { return None };
    Poly::read(&field.generator.as_ref()?.polynomial, |_| Some(0))
}

/// Whether a polynomial in s alone has a real root, and no repeated one.
pub fn has_real_root(p: &Poly, s: Variable) -> bool {
    let f: Vec<IBig> = p.coefficients(s).iter().map(|c| c.as_constant().cloned().unwrap_or_default()).collect();
    p.variables() == [s] && without_repeats(&f).len() == f.len() && real_roots(&f) > 0
}

impl Ground {
    pub fn of(base: &Base) -> Option<Self> {
        let mut field = match base {
            Base::Rationals | Base::Reals => Field::prime(&IBig::ZERO),
            Base::Finite(field) => Field::prime(&field.characteristic.into()),
            _ => return None,
        };
        if let Some(equation) = generator_equation(base) {
            let coefficient = |c: &Poly| field.integer(&c.as_constant().cloned().unwrap_or_default());
            field.root(&equation.coefficients(0).iter().map(coefficient).collect::<Vec<_>>(), "")?;
        }
        Some(Self { field, is_real: *base == Base::Reals })
    }

    pub fn parameters(&self) -> Variable {
        (self.field.degree() > 1).into()
    }

    /// The number of factors over this field, of a polynomial that is irreducible over that of the coefficients.
    pub fn count(&self, factor: &Factor) -> usize {
        match cleared(&factor.polynomial).filter(|_| self.is_real) {
            Some(f) => (f.len() - 1 + real_roots(&f)) / 2,
            None => 1,
        }
    }

    /// The coefficients of a multiple of a polynomial that has no denominators.
    fn coefficients(&self, state: &State, f: &[Scalar]) -> Vector {
        let poly = |c: &Scalar| {
            let exponent = |powers: &[(usize, usize)]| powers.first().map_or(0, |power| power.1 as u16);
            let terms =
                c.terms().into_iter().map(|(n, powers)| (Monomial::power(0, exponent(&powers)), n.into_parts().0));
            state.k().collect(terms.collect())
        };
        let polys: Vec<Poly> = match cleared(f) {
            Some(integers) => integers.into_iter().map(Poly::constant).collect(),
            None => f.iter().map(poly).collect(),
        };
        polys.into_iter().enumerate().filter(|entry| !entry.1.is_zero()).collect()
    }

    /// Such a multiple, in one variable.
    pub fn polynomial(&self, state: &State, f: &[Scalar], variable: Variable) -> Poly {
        let k = state.k();
        let term = |(e, c): (usize, Poly)| k.times_term(&c, &Monomial::power(variable, e as u16), &IBig::ONE);
        self.coefficients(state, f).into_iter().map(term).fold(Poly::ZERO, |sum, term| k.add(sum, term))
    }

    /// The same, as a rule reads it.
    pub fn in_x(&self, state: &State, f: &[Scalar]) -> Poly {
        self.polynomial(state, f, FIRST_VARIABLE)
    }

    /// f(g), up to a scalar. The degree is at most that of the minimal polynomial.
    pub fn value(&self, state: &State, f: &[Scalar], g: &Powers) -> Vector {
        state.context.simplified(state.k().apply(&g.vectors, &self.coefficients(state, f)))
    }

    /// The relation among vectors of which all but the last are independent.
    fn relation(&self, vectors: &[Vector], rank: usize) -> Option<Vec<Scalar>> {
        let field = &self.field;
        let rows = || vectors.iter().map(|vector| integers(vector, rank));
        if field.characteristic().is_zero() {
            return Some(field.image(&integer_relation(&rows().collect::<Vec<_>>())?));
        } else if let Some(residues) = Residues::of(field.characteristic()).filter(|_| field.degree() == 1) {
            let relation =
                residues.relation(rank, rows().map(|row| row.iter().map(|n| residues.image(n)).collect()))?;
            return Some(relation.into_iter().map(|c| field.integer(&c.into())).collect());
        }
        let row = |vector: &Vector| {
            let mut row = vec![Scalar::zero(); rank];
            vector.iter().for_each(|(i, p)| row[*i] = field.evaluate(p, |_| field.generator(0)));
            row
        };
        let (mut span, (last, others)) = (Span::default(), vectors.split_last()?);
        others.iter().all(|vector| span.insert(field, &row(vector))).then_some(())?;
        Some(span.express(field, &row(last))?.iter().map(|c| field.neg(c)).chain([Scalar::one()]).collect())
    }

    /// None past the limits on factoring.
    pub fn element(&self, state: &State, vector: &Vector) -> Searched<Option<Element>> {
        let powers = state.powers(vector, state.degree_of(vector)? + 1);
        let factors = self.relation(&powers.vectors, state.position.rank()).and_then(|f| self.field.factors(&f));
        Ok(factors.map(|factors| Element { powers, factors }))
    }

    /// The basis begins with 1. Over a perfect field, the radical is generated by the values at the generators of
    /// their minimal polynomials without repeats (Seidenberg).
    pub fn shape(&self, state: &State) -> Searched<Option<Shape>> {
        if let Some(g) = state.primitive_element()? {
            return Ok(self.element(state, &g)?.map(Shape::Principal));
        }
        let (mut nilpotents, mut radical) = (Vec::new(), linear::Span::default());
        let (generators, mut best) = (state.generators(), None::<Element>);
        for (index, trial) in state.trial_elements().iter().enumerate() {
            let Some(element) = self.element(state, trial)? else { continue };
            let [factor] = &element.factors[..] else { return Ok(Some(Shape::Product(element))) };
            if factor.multiplicity > 1 && index < generators.len() {
                nilpotents.push(self.value(state, &factor.polynomial, &element.powers));
                for multiple in state.position.multiples(state.k(), &nilpotents[nilpotents.len() - 1]) {
                    radical.insert(&state.context, multiple)?;
                }
            }
            best = best.filter(|best| best.degree() >= element.degree()).or(Some(element));
            if let Some(element) = best.take_if(|best| best.degree() + radical.dimension() == state.position.rank()) {
                return Ok(Some(Shape::Local { element, nilpotents }));
            }
        }
        Ok(None)
    }

    /// Whether b₁ has one eigenvalue, which lies in the field.
    pub fn may_have_one_point(&self, state: &State) -> Searched<bool> {
        let element = self.element(state, &basis_vector(1))?;
        Ok(element.is_some_and(|element| element.factors.len() == 1 && element.degree() == 1))
    }
}

impl Element {
    /// That of its first factor.
    pub fn degree(&self) -> usize {
        self.factors[0].polynomial.len() - 1
    }

    /// The whole power of one factor, and the product of the others.
    pub fn split(&self, field: &Field, index: usize) -> [Vec<Scalar>; 2] {
        let others = self.factors.iter().enumerate().filter(|other| other.0 != index);
        let rest = others.fold(vec![Scalar::one()], |rest, (_, other)| field.product(&rest, &field.power_of(other)));
        [field.power_of(&self.factors[index]), rest]
    }
}
