//! B wins on a quotient of a power series ring with the Hilbert function (1, 2k, 2, 2, …).

use crate::prelude::*;

file_types! {
    /// A quotient of a power series ring in n variables has the Hilbert function (1, `generators`, 2, 2, …).
    pub struct Even {
        pub generators: usize,
        /// The node that measures R/m³.
        pub jet: usize,
        /// n − 1 elements of m, the first of them in m².
        pub equations: Vec<Polynomial>,
        /// Members of the ideal that they generate.
        pub ideal: Members,
        /// For each relation, that it lies in that ideal.
        pub relations: Vec<Membership>,
    }
}

assumption! { SingularCurve, 17, in_lean = false, "a complete intersection of multiplicity 1 is regular (textbook)" }

impl Even {
    pub(super) fn conclude(&self, context: &Context, state: &State) -> Checked<Conclusion> {
        let ring = state.ring()?;
        require!(ring.power_series, "the ring must be one of power series");
        require!(self.generators.is_multiple_of(2), "the number of generators must be even");
        require!(self.equations.len() + 1 == ring.variables, "there must be one equation less than variables");
        let relations = context.read_all(&self.equations, ring.variables)?;
        let curve = Ring { relations, names: ring.names.clone(), ..**ring };
        require!(curve.relations.iter().all(|g| has_order(g, 1)), "an equation has a constant term");
        require!(curve.relations.first().is_some_and(|g| has_order(g, 2)), "the first equation has a linear term");
        let (ideal, own) = (self.ideal.of(context, &curve)?, ring.reduced_relations(context)?);
        paired(&own, &self.relations, "memberships")?.try_for_each(|(f, by)| by.check(context, &curve, &ideal, f))?;
        let cubes = binding::monomials(context, ring.variables, 3)?;
        let jet = Ring { power_series: false, ..divided(context, ring, cubes)? };
        let measure = Measure::exactly(self.generators.saturating_add(3), Some(vec![1, self.generators, 2]));
        let (theorems, value) = (vec![Assumption::ThinRings, Assumption::SingularCurve], Value::Outcome(Outcome::Loss));
        Ok(Conclusion { theorems, value, provided: vec![(self.jet, state.measuring(jet, measure))] })
    }
}
