//! The generator that the name `GF(q)` stands for.

use ideal_chomp_checker::format::FiniteField;

use crate::algebra::{Field, Poly};

/// Up to this order, and in degrees up to 3, the generator of a field is a root of the Conway polynomial.
pub const CONWAY_ORDER: u32 = 1 << 16;

/// GF(p^degree) with that generator, if it has one.
pub fn standard_field(p: u32, degree: u32, name: &str) -> Option<Field> {
    (degree <= 3 || p.pow(degree) <= CONWAY_ORDER).then(|| Field::finite(p, degree as usize, name))
}

/// Whether a claim means by its generator what the name of its field does.
pub fn has_standard_generator(named: &FiniteField) -> bool {
    let Some(generator) = &named.generator else { return true };
    let field = standard_field(named.characteristic, named.order.ilog(named.characteristic), &generator.name);
    let polynomial = Poly::read(&generator.polynomial, |_| Some(0));
    field.zip(polynomial).is_some_and(|(field, f)| field.evaluate(&f, |_| field.generator(0)).is_zero())
}
