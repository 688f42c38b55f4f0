//! Irreducibility over the rationals.
//!
//! Let f = c·f₀⋯fᵣ modulo M = pᵉ, with the fᵢ irreducible and distinct modulo p. If f = g·h over the integers, then by
//! Hensel's lemma g is a constant times some of the fᵢ. The weights wᵢ = (f·fᵢ′/fᵢ)(z) of those add up to (h·g′)(z)
//! modulo M, which is small. The multipliers show that no set of weights without w₀ has a small sum.

use super::{derivative, integers};
use crate::prelude::*;

pub fn require_irreducible(context: &Context, f: &Poly, lifting: &Lifting) -> Checked {
    let meter = context.meter;
    within(lifting.exponent, meter.limits.digits.saturating_mul(4), "the exponent of a lifting")?;
    meter.charge((lifting.exponent / 8).saturating_pow(2) / 64)?;
    let modulus = BigInt::from(lifting.prime).pow(lifting.exponent);
    let parts = lifted_parts(context, f, lifting, &modulus)?;
    let (f, z) = (integers(meter, f, X)?, number(&lifting.point, meter.limits)?);
    let bound = bound(meter, &f, &z)?;
    let weights = weights(meter, f.last().cloned().unwrap_or_default(), &parts, &z, &modulus)?;
    let weights = weights.get(1..).unwrap_or_default();
    for (i, (weight_i, multiplier)) in paired(weights, &lifting.multipliers, "multipliers")?.enumerate() {
        let u = number(multiplier, meter.limits)?;
        meter.charge(weights.len().saturating_mul(weight(&modulus)).saturating_mul(weight(&u)))?;
        // The distance from u·w to the nearest multiple of M.
        let size = |w: &BigInt| (&u * w).mod_floor(&modulus).min((-&u * w).mod_floor(&modulus));
        let others: BigInt = weights.iter().skip(i + 1).map(size).sum();
        require!(size(weight_i) > others + &u * &bound, "part {} may begin a proper factor", i + 1);
    }
    Ok(())
}

/// The parts, once they are seen to be the factors of f over the p-adic integers, modulo M.
fn lifted_parts(context: &Context, f: &Poly, lifting: &Lifting, modulus: &BigInt) -> Checked<Vec<Vec<BigInt>>> {
    let (meter, leading) = (context.meter, f.coefficient(X, f.degree(X)));
    let field = Galois::prime(lifting.prime, meter)?;
    let modulo = |modulus: BigInt| Context { modulus: Rc::new(modulus), ..Context::new(meter) };
    let (residues, lifts) = (modulo(lifting.prime.into()), modulo(modulus.clone()));
    require!(lifting.exponent > 0, "the exponent of a lifting must be positive");
    require!(residues.is_invertible(&leading)?, "{} divides the leading coefficient", lifting.prime);
    let (mut product, mut seen, mut parts) = (leading, BTreeSet::new(), Vec::new());
    for text in &lifting.parts {
        let part = context.read_with_variables(text, 1)?;
        field.require_irreducible(meter, &part)?;
        require!(seen.insert(integers(meter, &residues.reduced(&part)?, X)?), "two parts agree modulo the prime");
        product = lifts.product(&product, &part)?;
        parts.push(integers(meter, &part, X)?);
    }
    require!(product == lifts.reduced(f)?, "the product of the parts is not the polynomial");
    Ok(parts)
}

/// If the leading term outweighs the others at z − 1, every root α has |z − α| > 1. Then for f = g·h,
/// |(h·g′)(z)| = |f(z)|·|Σ 1/(z − α)| ≤ |f(z)|·deg f.
fn bound(meter: &Meter, f: &[BigInt], z: &BigInt) -> Checked<BigInt> {
    let mut sizes: Vec<BigInt> = f.iter().map(|coefficient| -coefficient.abs()).collect();
    sizes.last_mut().into_iter().for_each(|leading| *leading = leading.abs());
    require!(value(meter, &sizes, &(z - 1))?.is_positive(), "the point {z} may be near a root");
    Ok(value(meter, f, z)?.abs() * (f.len() - 1))
}

/// c·fᵢ′(z)·Π_{j≠i} fⱼ(z) for each i, by the product rule.
fn weights(meter: &Meter, c: BigInt, parts: &[Vec<BigInt>], z: &BigInt, modulus: &BigInt) -> Checked<Vec<BigInt>> {
    let (mut product, mut weights) = (c, Vec::<BigInt>::new());
    for part in parts {
        meter.charge(parts.len().saturating_mul(weight(modulus).saturating_pow(2)))?;
        let factor = value(meter, part, z)? % modulus;
        weights.iter_mut().for_each(|weight| *weight = &*weight * &factor % modulus);
        weights.push(&product * value(meter, &derivative(part), z)? % modulus);
        product = product * factor % modulus;
    }
    Ok(weights)
}

fn value(meter: &Meter, f: &[BigInt], z: &BigInt) -> Checked<BigInt> {
    f.iter().rev().try_fold(BigInt::ZERO, |value, coefficient| {
        meter.charge(weight(&value).saturating_mul(weight(z)))?;
        Ok(value * z + coefficient)
    })
}
