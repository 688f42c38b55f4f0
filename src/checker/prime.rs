//! The characteristics that a claim names: primality, and arithmetic modulo a number.

use crate::prelude::*;

const BASES: [u8; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];

/// The least composite that is a strong probable prime to all of `BASES` (Sorenson and Webster,
/// "Strong pseudoprimes to twelve prime bases", 2017). Below it the test is a proof.
const FIRST_LIAR: u128 = 3_317_044_064_679_887_385_961_981;

/// A prime, as a constant polynomial.
pub fn read_prime(text: &str, meter: &Meter) -> Checked<Poly> {
    require_prime(&number(text, meter.limits)?, meter)?;
    Context::new(meter).read(text)
}

/// The integers modulo N > 1, with no parameter and no hypothesis.
pub fn residues<'a>(modulus: &str, meter: &'a Meter) -> Checked<Context<'a>> {
    let mut residues = Context::new(meter);
    residues.equations.push(residues.read(modulus)?);
    residues.set_modulus(0).map(|()| residues)
}

pub fn require_prime(n: &BigInt, meter: &Meter) -> Checked {
    meter.charge(1000)?;
    if *n >= BigInt::from(FIRST_LIAR) {
        return Err(Failure::FixedLimit(format!("primes are checked only below {FIRST_LIAR}")));
    }
    let prime = *n > BigInt::one() && BASES.map(BigInt::from).iter().all(|base| is_probable_prime(n, base));
    require!(prime, "{n} is not a prime");
    Ok(())
}

/// With n − 1 = d·2^s and d odd: base^d = 1, or base^(d·2^r) = −1 for some r < s. Or n is the base, which is prime.
fn is_probable_prime(n: &BigInt, base: &BigInt) -> bool {
    let minus_one: BigInt = n - 1;
    let s = minus_one.trailing_zeros().unwrap_or(0);
    let first = base.modpow(&(&minus_one >> s), n);
    let squares = std::iter::successors(Some(first.clone()), |x| Some(x * x % n));
    base == n || first.is_one() || (0..s).zip(squares).any(|(_, power)| power == minus_one)
}
