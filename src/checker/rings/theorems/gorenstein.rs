//! Stealing: A wins on a Gorenstein algebra that is no field.

use crate::prelude::*;

file_types! {
    /// The matrix form(bᵢ·bⱼ) is invertible, and the ring is no field.
    pub struct Gorenstein {
        /// The values of a linear form on the basis.
        pub form: Coordinates,
        pub independence: Independence,
        /// Elements with product 0. They are not needed over a closed field, or if there are degrees.
        pub zero_divisors: Option<[Witnessed; 2]>,
        /// A vector counts as zero if these divisions, in turn, leave nothing of it.
        pub modulo: Vec<Division>,
    }
}

assumption! { Stealing, 5, in_lean = true, "A wins on a Gorenstein algebra of finite rank that is no field, by \
stealing a strategy" }

impl Gorenstein {
    pub(super) fn conclude(&self, context: &Context, state: &State) -> Checked<Conclusion> {
        let position = state.case.position()?;
        let (rank, modulo) = (position.rank()?, context.divisors(&self.modulo)?);
        // Over a closed field or with degrees, the residue fields are K, so only K itself is a field.
        let is_no_field = rank > 1 && (position.degrees.is_some() || context.fields == Fields::Closed);
        match &self.zero_divisors {
            Some(pair) => drop(zero_divisor(context, position, pair, &modulo)?),
            None => require!(is_no_field, "the ring may be a field"),
        }
        let gram = gram_matrix(context, position, &context.read_vector(&self.form, rank)?)?;
        self.independence.check(context, state, &gram, &modulo).at("the Gram matrix")?;
        Ok(Conclusion::plain(Assumption::Stealing, Outcome::Win))
    }
}

/// λ(bᵢ·bⱼ), up to the table's factor.
fn gram_matrix(context: &Context, position: &Position, form: &Vector) -> Checked<Vec<Vector>> {
    let weight = |k| form.get(&k).into_iter().map(|weight| (0, weight.clone())).collect();
    let weights: Vec<Vector> = (0..position.rank()?).map(weight).collect();
    let entry = |i, j| Ok(context.apply(&weights, position.product(i, j)?)?.remove(&0).map(|value| (j, value)));
    (0..weights.len()).map(|i| (0..weights.len()).filter_map(|j| entry(i, j).transpose()).collect()).collect()
}
