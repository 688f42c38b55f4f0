//! The real roots of a polynomial with integer coefficients, counted by Sturm's theorem.

use super::derivative;
use crate::prelude::*;

/// A unit of work pays for so many products of blocks of digits. No map of terms is searched here.
const PRODUCTS_PER_UNIT: usize = 8;

/// The sequence f, f′, −rem(f, f′), .. has so many more changes of sign at −∞ than at +∞. Two neighbours count only if
/// their degrees differ by an odd number. The sequence ends in a constant exactly if no root is repeated.
pub fn roots(meter: &Meter, f: Vec<BigInt>) -> Checked<usize> {
    let (mut low, mut high) = (derivative(&f), f);
    let (mut gained, mut lost) = (0, 0);
    while let (Some(a), Some(b)) = (high.last(), low.last()) {
        if (high.len() - low.len()).is_odd() {
            *if a.sign() == b.sign() { &mut gained } else { &mut lost } += 1;
        }
        let next = negated_remainder(meter, high, &low)?;
        high = std::mem::replace(&mut low, next);
    }
    require!(high.len() == 1, "the polynomial has a repeated root");
    Ok(gained - lost)
}

/// −rem(p, divisor), up to a positive factor.
fn negated_remainder(meter: &Meter, mut p: Vec<BigInt>, divisor: &[BigInt]) -> Checked<Vec<BigInt>> {
    let Some((leading, lower)) = divisor.split_last() else { return Ok(p) };
    let size = |p: &[BigInt]| p.iter().map(weight).max().unwrap_or(1);
    while let Some(shift) = p.len().checked_sub(divisor.len()) {
        meter.charge(p.len() + p.len().saturating_mul(size(&p)).saturating_mul(size(divisor)) / PRODUCTS_PER_UNIT)?;
        let top = p.pop().unwrap_or_default() * leading.signum();
        p.iter_mut().for_each(|coefficient| *coefficient *= leading.abs());
        p.iter_mut().skip(shift).zip(lower).for_each(|(coefficient, other)| *coefficient -= &top * other);
        while p.pop_if(|coefficient| coefficient.is_zero()).is_some() {}
    }
    meter.charge((p.len() + 256).saturating_mul(size(&p).saturating_pow(2)) / PRODUCTS_PER_UNIT)?;
    let gcd = |gcd: BigInt, c: &BigInt| if gcd.is_zero() { c.abs() } else { gcd.gcd(&(c % &gcd)) };
    let content = p.iter().fold(BigInt::ZERO, gcd);
    Ok(p.iter().map(|coefficient| -coefficient / &content).collect())
}
