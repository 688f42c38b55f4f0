//! Rings that are given by generators and relations, and the members of their ideals.

use std::rc::Rc;

use crate::format::{Combination, Division, Member, Presentation};
use crate::{Checked, Context, Divisor, Failure, Meter, Names, Poly, Vector, require};

/// A presentation that has been read. Its parameters are the first ones of a context.
pub struct Ring {
    pub variables: usize,
    pub relations: Vec<Poly>,
    pub power_series: bool,
    /// Of the variables and of the parameters.
    pub names: Rc<[Vec<String>; 2]>,
}

impl Ring {
    pub fn read(ring: &Presentation, meter: &Meter) -> Checked<Self> {
        let (names, integers) = (Names::of(ring)?, Context::new(meter));
        let relations = ring.relations.iter().map(|text| names.read(&integers, text)).collect::<Checked<_>>()?;
        let names = Rc::new([ring.variables.clone(), ring.parameters.clone()]);
        Ok(Self { variables: ring.variables.len(), relations, power_series: ring.power_series, names })
    }

    /// The relations under the present modulus.
    pub fn reduced_relations(&self, context: &Context) -> Checked<Vec<Poly>> {
        self.relations.iter().map(|relation| context.reduced(relation)).collect()
    }
}

/// Polynomials that are known to lie in the ideal of a ring.
pub struct Ideal<'a> {
    context: &'a Context<'a>,
    variables: usize,
    modulo: Vec<Divisor>,
    /// The relations first.
    pub members: Vec<Poly>,
}

impl<'a> Ideal<'a> {
    /// The relations alone. A difference counts as zero if the divisions leave nothing of it.
    pub fn new(context: &'a Context, ring: &Ring, modulo: &[Division]) -> Checked<Self> {
        let (modulo, members) = (context.divisors(modulo)?, ring.reduced_relations(context)?);
        Ok(Self { context, variables: ring.variables, modulo, members })
    }

    /// p ∈ I follows from u·p = Σ cᵢ·gᵢ, with u a product of inequations and gᵢ ∈ I. No power of p is taken.
    pub fn with(mut self, members: &[Member]) -> Checked<Self> {
        for (index, Member { polynomial, product, sum }) in members.iter().enumerate() {
            let at = |failure: Failure| failure.at(format!("member {index}"));
            let p = self.context.read_with_variables(polynomial, self.variables).map_err(at)?;
            self.context.product_of_inequations(product).and_then(|u| self.require_member(&u, &p, sum)).map_err(at)?;
            self.members.push(p);
        }
        Ok(self)
    }

    /// unit·p is the combination of members.
    pub fn require_member(&self, unit: &Poly, p: &Poly, sum: &Combination) -> Checked {
        let mut difference = self.context.combine(sum, &self.members, "member of the ideal", self.variables)?;
        self.context.add_product(&mut difference, &self.context.negative(unit)?, p)?;
        let rest = self.context.remainder(Vector::from([(0, difference)]), &self.modulo)?;
        require!(rest.is_empty(), "{p} is not the stated combination");
        Ok(())
    }
}
