//! Rings that are given by generators and relations, and the members of their ideals.

use std::rc::Rc;

use super::context::Context;
use super::notation::{self, Names};
use super::polynomial::{Arithmetic, Poly, Symbol};
use super::vector::{Divisor, Vector};
use super::wording::Legend;
use crate::failure::{Checked, require};
use crate::format::{Combination, Division, Member, Members, Presentation};
use crate::limits::Meter;

/// A presentation that has been read. Its parameters are the first ones of a context.
pub struct Ring {
    pub variables: usize,
    pub relations: Vec<Poly>,
    pub power_series: bool,
    pub legend: Rc<Legend>,
}

/// Whether a polynomial has no variable of the ring.
pub fn is_scalar(p: &Poly) -> bool {
    p.terms().keys().flat_map(|monomial| monomial.powers()).all(|power| matches!(power.0, Symbol::Parameter(_)))
}

impl Ring {
    pub fn read(ring: &Presentation, meter: &Meter) -> Checked<Self> {
        let (names, integers) = (Names::of(ring)?, Arithmetic::integers(meter));
        let relations = ring.relations.iter().map(|text| notation::read(text, &names, &integers));
        let (relations, legend) = (relations.collect::<Checked<_>>()?, Legend::of(ring).into());
        Ok(Self { variables: ring.variables.len(), relations, power_series: ring.power_series, legend })
    }

    pub fn read_without_parameters(ring: &Presentation, meter: &Meter) -> Checked<Self> {
        require!(ring.parameters.is_empty(), "this ring may have no parameters");
        Self::read(ring, meter)
    }

    /// The relations under the present modulus.
    pub fn reduced_relations(&self, arithmetic: &Arithmetic) -> Checked<Vec<Poly>> {
        arithmetic.meter.charge(self.relations.len())?;
        self.relations.iter().map(|relation| arithmetic.reduced(relation)).collect()
    }

    /// The ring with more relations, after its own.
    pub fn quotient(&self, arithmetic: &Arithmetic, more: impl IntoIterator<Item = Poly>) -> Checked<Self> {
        let relations = self.reduced_relations(arithmetic)?.into_iter().chain(more).collect();
        Ok(Self { relations, legend: self.legend.clone(), ..*self })
    }
}

/// Polynomials that are known to lie in the ideal of a ring.
pub struct Ideal<'a> {
    context: &'a Context<'a>,
    variables: usize,
    pub modulo: Vec<Divisor>,
    /// The relations first.
    pub members: Vec<Poly>,
}

impl<'a> Ideal<'a> {
    /// The relations alone. A difference counts as zero if the divisions leave nothing of it.
    pub fn new(context: &'a Context, ring: &Ring, modulo: &[Division]) -> Checked<Self> {
        let (modulo, members) = (context.divisors(modulo)?, ring.reduced_relations(&context.arithmetic)?);
        Ok(Self { context, variables: ring.variables, modulo, members })
    }

    pub fn of(context: &'a Context, ring: &Ring, evidence: &Members) -> Checked<Self> {
        let mut ideal = Self::new(context, ring, &evidence.modulo)?;
        ideal.extend(&evidence.members)?;
        Ok(ideal)
    }

    pub fn extend(&mut self, members: &[Member]) -> Checked {
        let mut add = |member| self.member(member).map(|p| self.members.push(p));
        let at = |index| move |failure: crate::Failure| failure.at(format!("member {index}"));
        members.iter().enumerate().try_for_each(|(index, member)| add(member).map_err(at(index)))
    }

    /// p ∈ I follows from u·p = Σ cᵢ·gᵢ, with u a product of inequations and gᵢ ∈ I. No power of p is taken.
    fn member(&self, member: &Member) -> Checked<Poly> {
        let p = self.context.read_with_variables(&member.polynomial, self.variables)?;
        let multiple = self.context.arithmetic.product(&self.context.product_of_inequations(&member.product)?, &p)?;
        require!(self.is_combination(&multiple, &member.sum)?, "{p} is not the stated combination");
        Ok(p)
    }

    pub fn require_member(&self, p: &Poly, sum: &Combination) -> Checked {
        require!(self.is_combination(p, sum)?, "{p} is not the stated combination");
        Ok(())
    }

    fn is_combination(&self, p: &Poly, sum: &Combination) -> Checked<bool> {
        let arithmetic = &self.context.arithmetic;
        let mut difference = self.context.combine(sum, &self.members, "member of the ideal", self.variables)?;
        arithmetic.add_product(&mut difference, &arithmetic.negative(&Poly::one())?, p)?;
        arithmetic.vanishes(Vector::from([(0, difference)]), &self.modulo)
    }
}
