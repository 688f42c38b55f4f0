//! The characteristic of a field.

use std::fmt;
use std::str::FromStr;

use dashu_int::IBig;

use crate::algebra::primes;

/// The checker proves no number prime from here on.
const BOUND: u128 = 3_317_044_064_679_887_385_961_981;

/// 0 or a prime. It displays as a claim spells it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Characteristic(IBig);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCharacteristic {
    #[error("a characteristic must be below {BOUND}")]
    TooLarge,
    #[error("a characteristic is 0 or a prime, and {0:?} is neither")]
    Neither(String),
}

impl Characteristic {
    pub const ZERO: Self = Self(IBig::ZERO);

    pub fn new(n: impl Into<IBig>) -> Option<Self> {
        Some(Self(n.into())).filter(|Self(n)| n.is_zero() || primes::is_prime(n))
    }

    /// The number that these digits spell in a verified claim. The checker has seen that it is 0 or a prime.
    pub(crate) fn stated(digits: &str) -> Self {
        Self(digits.chars().filter_map(|digit| digit.to_digit(10)).fold(IBig::ZERO, |n, digit| n * 10 + digit))
    }

    pub fn number(&self) -> &IBig {
        &self.0
    }
}

impl FromStr for Characteristic {
    type Err = BadCharacteristic;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let is_number = !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit());
        match text.parse::<u128>() {
            Ok(n @ ..BOUND) => Self::new(n),
            _ if is_number => return Err(BadCharacteristic::TooLarge),
            _ => None,
        }
        .ok_or_else(|| BadCharacteristic::Neither(text.into()))
    }
}

impl fmt::Display for Characteristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// As text, since JSON's numbers may not hold it.
impl serde::Serialize for Characteristic {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
