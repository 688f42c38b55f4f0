//! The characteristic of a field.

use std::fmt;
use std::str::FromStr;

use dashu_int::IBig;

use crate::algebra::primes;

/// The checker proves no larger number prime.
const PRIME_DIGITS: usize = 24;

/// 0 or a prime. It displays as a claim spells it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Characteristic(IBig);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCharacteristic {
    #[error("a characteristic may have at most {PRIME_DIGITS} digits")]
    TooLong,
    #[error("a characteristic is 0 or a prime, and {0:?} is neither")]
    Neither(String),
}

impl Characteristic {
    pub const ZERO: Self = Self(IBig::ZERO);

    pub fn new(n: impl Into<IBig>) -> Option<Self> {
        Some(Self(n.into())).filter(|Self(n)| n.is_zero() || primes::is_prime(n))
    }

    pub fn number(&self) -> &IBig {
        &self.0
    }
}

impl FromStr for Characteristic {
    type Err = BadCharacteristic;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        if text.len() > PRIME_DIGITS {
            return Err(BadCharacteristic::TooLong);
        }
        text.parse::<IBig>().ok().and_then(Self::new).ok_or_else(|| BadCharacteristic::Neither(text.into()))
    }
}

impl fmt::Display for Characteristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
