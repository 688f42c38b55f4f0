//! Primes and factors of integers.

use dashu_base::{Abs, BitTest, Gcd, UnsignedAbs};
use dashu_int::IBig;
use dashu_int::fast_div::ConstDivisor;

use super::coefficients::pace_integer;
use crate::host::pace;

const TRIAL_DIVISORS: u32 = 20_000;
/// The most steps of Pollard's rho on a small number.
pub const RHO_STEPS: usize = 2_000_000;

/// A strong probable-prime test to the first 13 primes: a proof below 3.3·10²⁴.
pub fn is_prime(n: &IBig) -> bool {
    if *n <= IBig::ONE {
        return false;
    }
    let minus_one = (n - IBig::ONE).unsigned_abs();
    let twos = minus_one.trailing_zeros().unwrap_or(0);
    let ring = ConstDivisor::new(n.unsigned_abs());
    [2u8, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41].into_iter().all(|base| {
        pace(n.bit_len());
        let first = ring.reduce(base).pow(&(&minus_one >> twos));
        first.residue().is_zero()
            || first.residue().is_one()
            || std::iter::successors(Some(first), |x| Some(x.sqr())).take(twos).any(|x| x.residue() == minus_one)
    })
}

/// The small prime factors of n ≠ 0, with repetition, and last whatever is left of it, prime or not.
pub fn rough_factors(n: &IBig) -> Vec<IBig> {
    let (mut rest, mut factors) = (n.unsigned_abs(), Vec::new());
    for divisor in std::iter::once(2).chain((3..TRIAL_DIVISORS).step_by(2)) {
        if rest < (divisor * divisor).into() {
            break;
        }
        pace(1 + rest.bit_len() / 1024);
        while &rest % divisor == 0 {
            pace(rest.bit_len() / 1024);
            rest /= divisor;
            factors.push(divisor.into());
        }
    }
    factors.extend((rest.bit_len() > 1).then(|| rest.into()));
    factors
}

/// A proper divisor of a composite number, by Pollard's rho, if one turns up within so many steps.
fn divisor_within(n: &IBig, steps: usize) -> Option<IBig> {
    (1..4).find_map(|shift| {
        let next = |x: &IBig| (x * x + shift) % n;
        let (mut slow, mut fast) = (IBig::from(2), IBig::from(2));
        for _ in 0..steps / (1 + n.bit_len() / 128).pow(2) {
            pace_integer(n);
            (slow, fast) = (next(&slow), next(&next(&fast)));
            let gcd = IBig::from((&slow - &fast).abs().gcd(n));
            if !gcd.is_one() {
                return (gcd != *n).then_some(gcd);
            }
        }
        None
    })
}

/// The distinct primes that divide n ≠ 0, in rising order, unless n is too hard to factor.
pub fn factor(n: &IBig) -> Option<Vec<IBig>> {
    factor_within(n, RHO_STEPS)
}

/// The same, with so many steps for each divisor.
pub fn factor_within(n: &IBig, steps: usize) -> Option<Vec<IBig>> {
    let (mut open, mut primes) = (rough_factors(n), Vec::new());
    while let Some(n) = open.pop() {
        if is_prime(&n) {
            primes.push(n);
        } else {
            let divisor = divisor_within(&n, steps)?;
            open.extend([n / &divisor, divisor]);
        }
    }
    primes.sort();
    primes.dedup();
    Some(primes)
}

/// Some prime that divides n, and 2 for 0. None if n is a unit, or too hard to factor.
pub fn prime_divisor(n: &IBig) -> Option<IBig> {
    if n.is_zero() {
        return Some(2.into());
    }
    let first = rough_factors(n).into_iter().next()?;
    if is_prime(&first) { Some(first) } else { factor(&first)?.into_iter().next() }
}
