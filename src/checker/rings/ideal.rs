//! Membership in the ideal of a presented ring.

use crate::prelude::*;

file_types! {
    /// Elements of the ideal of a presented ring. They are numbered after the relations.
    pub struct Members {
        pub members: Vec<Member>,
        pub modulo: Vec<Division>,
    }

    /// unit·p is a combination of members of the ideal.
    pub struct Membership {
        /// A scalar, or any polynomial in a power series ring.
        pub unit: Polynomial,
        /// Shows that the constant term of `unit` is not zero.
        pub nonzero: Factors,
        pub sum: Combination,
    }
}

impl Members {
    pub(crate) fn of<'a>(&self, context: &'a Context, ring: &Ring) -> Checked<Ideal<'a>> {
        Ideal::new(context, ring, &self.modulo)?.with(&self.members)
    }
}

impl Membership {
    /// p ∈ I follows from u·p ∈ I, where u is a scalar other than 0, or a power series with such a constant term.
    pub(crate) fn check(&self, context: &Context, ring: &Ring, ideal: &Ideal, p: &Poly) -> Checked {
        let unit = context.read_with_variables(&self.unit, ring.variables)?;
        require!(ring.power_series || degree(&unit) == 0, "{unit} is no unit of a polynomial ring");
        let constant = context.terms(&unit)?.remove(&Monomial::default());
        context.require_nonzero(constant.as_ref(), &self.nonzero, "the constant term of the unit")?;
        ideal.require_member(&unit, p, &self.sum)
    }
}

/// The ring with more relations, after its own.
pub(crate) fn divided(context: &Context, ring: &Ring, more: impl IntoIterator<Item = Poly>) -> Checked<Ring> {
    let relations = ring.reduced_relations(context)?.into_iter().chain(more).collect();
    Ok(Ring { relations, names: ring.names.clone(), ..*ring })
}
