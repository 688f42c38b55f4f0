//! Over the reals, A wins if the trace form is positive definite on a plane.

use crate::prelude::*;

assumption! { RealTraceForm, 12, in_lean = false, "A wins on a real algebra whose trace form is positive on a plane, \
as it is a proper product" }

pub fn conclude(context: &Context, state: &State, plane: &[Coordinates; 2]) -> Checked<Conclusion> {
    require!(*state.base == Base::Reals, "the trace form has signs over the reals only");
    let position = state.case.position()?;
    let [u, v] = plane.each_ref().map(|vector| context.read_vector(vector, position.rank()?));
    let (u, v) = (u?, v?);
    // Tr(f·g), over the square of the table's factor.
    let form = |f: &Vector, g: &Vector| {
        let multiples = position.multiples(context, &multiply(context, position, f, g)?)?;
        let (mut diagonal, mut trace) = ((0..).zip(&multiples).filter_map(|(j, row)| row.get(&j)), Poly::default());
        diagonal.try_for_each(|entry| context.add_product(&mut trace, &Poly::one(), entry)).map(|()| trace)
    };
    let (first, mixed) = (form(&u, &u)?, form(&u, &v)?);
    let mut determinant = context.product(&first, &form(&v, &v)?)?;
    context.add_product(&mut determinant, &context.negative(&mixed)?, &mixed)?;
    for minor in [first, determinant] {
        require!(minor.as_constant().is_some_and(BigInt::is_positive), "the trace form has the minor {minor}");
    }
    Ok(Conclusion::plain(Assumption::RealTraceForm, Outcome::Win))
}
