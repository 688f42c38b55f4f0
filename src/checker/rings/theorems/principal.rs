//! Principal rings: if R = K[g] has length ℓ, its Grundy value is ℓ − 1.

use crate::prelude::*;

file_types! {
    /// The ring is `K[g]`, and these are the factors of the minimal polynomial of g.
    pub struct Principal {
        pub powers: Powers,
        /// Of the first n powers. A field needs none.
        pub independence: Option<Independence>,
        /// Over a closed field they may be left out.
        pub factors: Vec<Factor>,
    }

    /// A polynomial in `x0`. It is irreducible, or over the reals it has no repeated root.
    pub struct Factor {
        pub polynomial: Polynomial,
        pub multiplicity: usize,
        pub irreducible: Irreducible,
    }
}

assumption! { PrincipalRings, 7, in_lean = true, "K[x]/(F) has the Grundy value n − 1 if F has n irreducible factors" }

impl Principal {
    pub(super) fn conclude(&self, context: &Context, state: &State) -> Checked<Conclusion> {
        let position = state.case.position()?;
        let (rank, g) = (position.rank()?, Cyclic::read(context, position, &self.powers)?);
        let splits = context.fields == Fields::Closed && self.factors.is_empty();
        let mut powers = g.powers(if splits { rank } else { rank + 1 })?;
        let length = if splits { rank } else { length(context, state, &g, &self.factors, &powers)? };
        powers.truncate(rank);
        match &self.independence {
            Some(by) => by.check(context, state, &powers, &g.modulo).at("the powers")?,
            // F is irreducible and kills w ≠ 0, so no polynomial of lower degree does.
            None => require!(length == 1, "the powers are not shown to be independent"),
        }
        let theorems = self.factors.iter().flat_map(|factor| factor.irreducible.theorems());
        let theorems = theorems.chain([Assumption::PrincipalRings]).collect();
        Ok(Conclusion { theorems, value: Value::Grundy(length - 1), provided: vec![] })
    }
}

/// The number of irreducible factors of a polynomial that vanishes at g, and whose degree is the rank.
fn length(context: &Context, state: &State, g: &Cyclic, factors: &[Factor], powers: &[Vector]) -> Checked<usize> {
    let (rank, mut degree, mut length, mut read) = (g.multiples.len(), 0_usize, 0, Vec::new());
    for (index, Factor { polynomial, multiplicity, irreducible }) in factors.iter().enumerate() {
        let f = context.read_with_variables(polynomial, 1)?;
        degree = degree.saturating_add(f.degree(X).saturating_mul(*multiplicity));
        require!(degree <= rank, "the degrees of the factors pass the rank, {rank}");
        let count = irreducible.count(context, state, &f).at(format_args!("factor {index}"))?;
        length += count * multiplicity;
        read.push((f, *multiplicity));
    }
    require!(degree == rank, "the degrees of the factors add up to {degree}, but the rank is {rank}");
    g.require_root(read.iter().flat_map(|(f, multiplicity)| std::iter::repeat_n(f, *multiplicity)), powers)?;
    Ok(length)
}
