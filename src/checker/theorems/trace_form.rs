//! Over the reals, A wins if the trace form is positive definite on a plane.
//!
//! On a local algebra Tr(u²) is a positive multiple of the real part of the square of u's residue, which is positive
//! on no plane. So the algebra is a proper product, though its idempotents need not be rational.

use num_bigint::BigInt;
use num_traits::Signed;

use super::Conclusion;
use crate::Assumption;
use crate::algebra::context::{Context, Ground};
use crate::algebra::polynomial::Poly;
use crate::algebra::position::Position;
use crate::algebra::vector::Vector;
use crate::failure::{Checked, require};
use crate::format::{self, Outcome};

pub fn conclude(context: &Context, position: &Position, plane: &[format::Vector; 2]) -> Checked<Conclusion> {
    require!(context.ground == Ground::Reals, "the trace form has signs over the reals only");
    let (arithmetic, rank) = (&context.arithmetic, position.rank()?);
    let [u, v] = plane.each_ref().map(|vector| context.read_vector(vector, rank));
    let (u, v) = (u?, v?);
    // Tr(f·g), over the square of the table's factor.
    let form = |f: &Vector, g: &Vector| {
        let (multiples, mut trace) =
            (position.multiples(arithmetic, &position.multiply(arithmetic, f, g)?)?, Poly::default());
        for entry in multiples.iter().enumerate().filter_map(|(j, multiple)| multiple.get(&j)) {
            arithmetic.add_product(&mut trace, &Poly::one(), entry)?;
        }
        Ok(trace)
    };
    let (first, mixed) = (form(&u, &u)?, form(&u, &v)?);
    let mut determinant = arithmetic.product(&first, &form(&v, &v)?)?;
    arithmetic.add_product(&mut determinant, &arithmetic.negative(&mixed)?, &mixed)?;
    for minor in [first, determinant] {
        require!(minor.as_constant().is_some_and(BigInt::is_positive), "the trace form has the minor {minor}");
    }
    Ok(Conclusion::plain(Assumption::RealTraceForm, Outcome::Win))
}
