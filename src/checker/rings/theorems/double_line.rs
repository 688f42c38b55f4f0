//! B wins on the double line D[z]/(z²), where D is a principal ideal domain and no field.

use crate::prelude::*;

file_types! {
    /// The ring is `D[z]/(z²)`, where D is `K[y]`, Z or `K[y,1/g]`.
    pub struct DoubleLine {
        pub variable: usize,
        /// The relation that is a unit times the square.
        pub relation: usize,
        pub unit: Factors,
        pub inverse: Option<Inverse>,
    }

    /// This relation is w·g(y) + c, where w is this variable.
    pub struct Inverse {
        pub relation: usize,
        pub variable: usize,
        /// Shows that the leading coefficient of g is not zero.
        pub leading: Factors,
        /// Shows c ≠ 0.
        pub constant: Factors,
    }
}

assumption! { DoubleLine, 14, in_lean = true, "B wins on D[z]/(z²) if D is a principal ideal domain and no field" }

impl DoubleLine {
    /// D is `K[y]`, Z or `K[y,w]/(w·g(y) + c)`. Each other relation is a multiple of z², and one is a unit times z².
    pub(super) fn conclude(&self, context: &Context, state: &State) -> Checked<Conclusion> {
        let ring = state.ring()?;
        let shape = (*state.base == Base::Integers, self.inverse.is_some(), ring.variables);
        let is_line = matches!(shape, (true, false, 1) | (false, false, 2) | (false, true, 3)) && !ring.power_series;
        require!(is_line, "a double line is a quotient of K[y,z], Z[z] or, with an inverse, K[y,w,z]");
        let (z, relations) = (Symbol::Variable(self.variable), ring.reduced_relations(context)?);
        for (index, relation) in relations.iter().enumerate() {
            let is_multiple = relation.terms().keys().all(|monomial| monomial.exponent(z) >= 2);
            let inverts = self.inverse.as_ref().is_some_and(|inverse| inverse.relation == index);
            require!(is_multiple || inverts, "{relation} is no multiple of the square");
        }
        self.inverse.iter().try_for_each(|inverse| require_inverse(context, &relations, z, inverse))?;
        let relation = item(&relations, self.relation, "relation")?;
        let unit = relation.coefficient(z, 2);
        require!(relation.degree(z) == 2 && degree(&unit) == 0, "{relation} is not a scalar times the square");
        context.require_nonzero(Some(&unit), &self.unit, "the coefficient of the square")?;
        Ok(Conclusion::plain(Assumption::DoubleLine, Outcome::Loss))
    }
}

/// With g ≠ 0 and c ≠ 0, the relation w·g(y) + c inverts g, which leaves all but finitely many primes of `K[y]`.
fn require_inverse(context: &Context, relations: &[Poly], z: Symbol, inverse: &Inverse) -> Checked {
    let (w, relation) = (Symbol::Variable(inverse.variable), item(relations, inverse.relation, "relation")?);
    let (g, c) = (context.terms(&relation.coefficient(w, 1))?, relation.coefficient(w, 0));
    require!(relation.degree(z) == 0 && relation.degree(w) == 1 && degree(&c) == 0, "{relation} is not w·g(y) + c");
    context.require_nonzero(g.values().next_back(), &inverse.leading, "the leading coefficient of g")?;
    context.require_nonzero(Some(&c), &inverse.constant, "the constant term").map(drop)
}
