//! A local algebra, as an algebra over its residue field L.
//!
//! The basis is first changed to the products gⁱ·cⱼ, where g generates L and the cⱼ follow the powers of the maximal
//! ideal. Then the rows of g − a only have to say that gⁱ·cⱼ is aⁱ·cⱼ, and the table over L has its degrees.

use std::sync::Arc;

use super::binding::FIRST_VARIABLE;
use super::effort::{Budget, Searched, stuck};
use super::linear::Span;
use super::opening::Opening;
use super::powers::{Generator, Powers};
use super::principal::Factor;
use super::proof::{Node, Step};
use super::shape::{Element, Ground};
use super::state::{Generic, State};
use super::vector::{Vector, basis_vector};
use crate::algebra::{Poly, Variable};

pub struct Subfield {
    pub generator: Generator,
    pub factor: Factor,
    /// The factor, in the new parameter.
    pub equation: Poly,
}

/// A ring on the way to its residue field.
pub struct Extension {
    /// In the basis gⁱ·cⱼ over K.
    rebased: State,
    subfield: Subfield,
    /// In the basis cⱼ over L.
    pub state: State,
    /// Of the element for which the new parameter stands.
    powers: Powers,
}

/// The cⱼ, from generators of the maximal ideal. `conjugates` gives a basis over K of the multiples of an element by L.
fn filtered_basis(
    state: &State,
    nilpotents: &[Vector],
    conjugates: impl Fn(&Vector) -> Vec<Vector>,
    budget: Budget,
) -> Searched<Vec<Vector>> {
    let (k, context) = (state.k(), &state.context);
    let (mut ideal, mut level) = (state.whole_ring()?, vec![basis_vector(0)]);
    let mut operators: Vec<Vec<Vector>> = nilpotents.iter().map(|f| state.position.multiples(k, f)).collect();
    let mut basis = Vec::new();
    while ideal.dimension() > 0 {
        budget.check()?;
        ideal = Span::of(context, operators.iter().flat_map(|f| ideal.basis().map(|v| k.apply(f, v))))?;
        let (mut span, mut kept) = (ideal.clone(), Vec::new());
        for candidate in level {
            if span.insert(context, candidate.clone())? {
                conjugates(&candidate).into_iter().try_for_each(|v| span.insert(context, v).map(drop))?;
                kept.push(candidate);
            }
        }
        level = kept;
        if basis.len() == 1 {
            operators = level.iter().map(|f| state.position.multiples(k, f)).collect();
        }
        basis.extend(level.iter().cloned());
        level = level.iter().flat_map(|v| operators.iter().map(|f| context.simplified(k.apply(f, v)))).collect();
    }
    Ok(basis)
}

impl Extension {
    /// The element generates the residue field, and the nilpotents generate the maximal ideal.
    pub fn new(
        root: &State,
        ground: &Ground,
        element: &Element,
        nilpotents: &[Vector],
        budget: Budget,
    ) -> Searched<Self> {
        let (k, degree) = (root.k(), element.degree());
        let lifted = ground.value(root, &ground.field.lifted_root(&element.factors[0]), &element.powers);
        let multiples = root.position.multiples(k, &lifted);
        let conjugates = |v: &Vector| {
            let next = |v: &Vector| Some(root.context.simplified(k.apply(&multiples, v)));
            std::iter::successors(Some(v.clone()), next).take(degree).collect::<Vec<_>>()
        };
        let basis = filtered_basis(root, nilpotents, conjugates, budget)?;
        let (rank, columns): (_, Vec<_>) = (basis.len(), basis.iter().map(conjugates).collect());
        if rank * degree != root.position.rank() {
            return stuck("no basis over the residue field was found");
        }
        let mut rebased = root.fork();
        rebased
            .rebase((0..degree).flat_map(|i| columns.iter().map(move |column| column[i].clone())).collect(), budget)?;

        let Some(g) = ground.element(&rebased, &basis_vector(rank))? else { return stuck("a field is too large") };
        let (generator, factor) = (rebased.generator(&g.powers)?, ground.evidence(&mut rebased, &g.factors[0])?);
        let a = rebased.context.parameters;
        let equation = ground.polynomial(&rebased, &g.factors[0].polynomial, a);
        let mut state = rebased.fork();
        state.adjoin_root(equation.clone())?;
        state.position.play(k, &generator.element);
        let shift = k.negative(&k.mul(&generator.denominator, &Poly::variable(a)));
        for (j, row) in state.position.rows.iter_mut().enumerate() {
            k.add_scaled(row, &shift, &basis_vector(j));
        }
        state.normalise();
        for row in (0..rank * (degree - 1)).rev() {
            state.pivot(row, row + rank, budget)?;
        }
        state.normalise();
        if state.position.has_rows() {
            return stuck("the table over the residue field was not found");
        }
        state.settle()?;
        state.grade(true)?;
        Ok(Self { rebased, subfield: Subfield { generator, factor, equation }, state, powers: g.powers })
    }

    /// The change of basis over K.
    pub fn steps(&self) -> &[Step] {
        &self.rebased.steps
    }

    /// The first move of a proof for the ring over L, in the basis over K. What it leaves free gets small values.
    pub fn first_move(&self, win: &Node) -> Option<Vector> {
        let (k, a) = (self.state.k(), self.rebased.context.parameters);
        let names = (0..self.state.position.rank()).map(|j| FIRST_VARIABLE + j as Variable);
        let opening = Opening::in_basis(&self.state, names.clone().map(Poly::variable).collect(), win)?;
        opening.chosen.iter().all(Option::is_none).then_some(())?;
        let value =
            |v| if (a + 1..FIRST_VARIABLE).contains(&v) { Poly::constant(v - a + 1) } else { Poly::variable(v) };
        let (f, mut sum) = (self.state.context.reduce(&k.substitute(&opening.element, value)).remainder, Vector::new());
        for (j, name) in names.enumerate() {
            for (c, power) in f.coefficient(name, 1).coefficients(a).iter().zip(&self.powers.vectors) {
                k.add_scaled(&mut sum, c, &self.rebased.position.multiply(k, &basis_vector(j), power));
            }
        }
        Some(self.rebased.context.simplified(sum))
    }

    /// A proof for the ring over L, as one for the ring over K.
    pub fn conclude(self, rest: Generic) -> Searched<Generic> {
        let Self { rebased, subfield, state, .. } = self;
        let mut proof = state.justify(rebased.context.parameters, rest)?;
        proof.proof.steps[0] = Step::Subfield(Arc::new(subfield));
        Ok(rebased.finish_with(proof))
    }
}
