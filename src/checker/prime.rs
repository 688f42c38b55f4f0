//! Primality, for the characteristics that a claim names.

use std::iter::successors;

use num_bigint::BigInt;
use num_traits::{One, Zero};

use crate::algebra::notation::{self, Names};
use crate::algebra::polynomial::{Arithmetic, Poly};
use crate::failure::{Checked, Failure, require};
use crate::limits::Meter;

const BASES: [u8; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];

/// The least composite that is a strong probable prime to all of `BASES` (Sorenson and Webster,
/// "Strong pseudoprimes to twelve prime bases", 2017). Below it the test is a proof.
const FIRST_LIAR: u128 = 3_317_044_064_679_887_385_961_981;

/// A prime, as a constant polynomial.
pub(crate) fn read_prime(text: &str, meter: &Meter) -> Checked<Poly> {
    meter.charge(1000)?;
    require_prime(&notation::number(text, meter.limits)?)?;
    notation::read(text, &Names::Numbered { parameters: 0, variables: 0 }, &Arithmetic::integers(meter))
}

pub(crate) fn require_prime(n: &BigInt) -> Checked {
    if *n >= BigInt::from(FIRST_LIAR) {
        return Err(Failure::FixedLimit(format!("primes are checked only below {FIRST_LIAR}")));
    }
    let prime = *n > BigInt::one() && BASES.iter().all(|&base| is_strong_probable_prime(n, &base.into()));
    require!(prime, "{n} is not a prime");
    Ok(())
}

/// With n − 1 = d·2^s and d odd: base^d = 1, or base^(d·2^r) = −1 for some r < s.
fn is_strong_probable_prime(n: &BigInt, base: &BigInt) -> bool {
    if (base % n).is_zero() {
        return true;
    }
    let minus_one: BigInt = n - 1;
    let s = minus_one.trailing_zeros().unwrap_or(0);
    let first = base.modpow(&(&minus_one >> s), n);
    first.is_one() || (0..s).zip(successors(Some(first), |x| Some(x * x % n))).any(|(_, power)| power == minus_one)
}
