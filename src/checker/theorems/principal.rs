//! Principal rings: if R = K[g] has length ℓ, its Grundy value is ℓ − 1.
//!
//! R is K[x]/(F) for the minimal polynomial F of g. A move leaves K[x]/(G) for any proper divisor G of F, so it leaves
//! any smaller length. The length is the number of irreducible factors of F.

use std::iter::repeat_n;

use super::Conclusion;
use super::independence::require_independent;
use super::powers::Generator;
use crate::Assumption;
use crate::algebra::context::Context;
use crate::algebra::position::Position;
use crate::algebra::vector::Vector;
use crate::factors::{self, X};
use crate::failure::{Checked, require};
use crate::format::{Factor, Fields, Outcome, Principal};

pub fn conclude(context: &Context, position: &Position, rule: &Principal, heap: usize) -> Checked<Conclusion> {
    let (rank, g) = (position.rank()?, Generator::read(context, position, &rule.powers)?);
    let splits = context.fields == Fields::Closed && rule.factors.is_empty();
    let mut powers = g.powers(if splits { rank } else { rank + 1 })?;
    let length = if splits { rank } else { length(context, &g, &rule.factors, &powers)? };
    powers.truncate(rank);
    match &rule.independence {
        Some(by) => require_independent(context, &powers, by, &g.modulo).map_err(|failure| failure.at("the powers"))?,
        // F is irreducible and kills w ≠ 0, so no polynomial of lower degree does.
        None => require!(length == 1, "the powers are not shown to be independent"),
    }
    let outcome = if heap == length - 1 { Outcome::Loss } else { Outcome::Win };
    Ok(Conclusion { heap, ..Conclusion::plain(Assumption::PrincipalRings, outcome) })
}

/// The number of irreducible factors of a polynomial that vanishes at g, and whose degree is the rank.
fn length(context: &Context, g: &Generator, factors: &[Factor], powers: &[Vector]) -> Checked<usize> {
    let (rank, mut degree, mut length, mut read) = (g.multiples.len(), 0_usize, 0, Vec::new());
    for (index, Factor { polynomial, multiplicity, irreducible }) in factors.iter().enumerate() {
        let f = context.read_with_variables(polynomial, 1)?;
        degree = degree.saturating_add(f.degree(X).saturating_mul(*multiplicity));
        require!(degree <= rank, "the degrees of the factors pass the rank, {rank}");
        let count =
            factors::count(context, &f, irreducible).map_err(|failure| failure.at(format!("factor {index}")))?;
        length += count * multiplicity;
        read.push((f, *multiplicity));
    }
    require!(degree == rank, "the degrees of the factors add up to {degree}, but the rank is {rank}");
    g.require_root(read.iter().flat_map(|(f, multiplicity)| repeat_n(f, *multiplicity)), powers)?;
    Ok(length)
}
