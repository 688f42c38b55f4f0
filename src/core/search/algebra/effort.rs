//! The ways in which a part of the search ends early.

use dashu_int::IBig;

use super::Undecided;
use crate::algebra::{Poly, Variable};
pub use crate::host::Budget;
use crate::host::{Halt, Stopped};

/// Why a part of the search ended without a result.
#[derive(Debug)]
pub enum Stop {
    /// Its budget is spent.
    Effort,
    /// The modulus is composite, with this divisor.
    Divisor(IBig),
    /// The equation of this parameter has this factor.
    Factor(Variable, Poly),
    Undecided(Undecided),
}

pub type Searched<T> = Result<T, Stop>;

pub fn stuck<T>(reason: &str) -> Searched<T> {
    Err(Stop::Undecided(Undecided::Stuck(reason.into())))
}

pub fn limit<T>(reason: impl Into<String>) -> Searched<T> {
    Err(Stop::Undecided(Undecided::Limit(reason.into())))
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Spent => Self::Effort,
            Halt::Stopped => Stopped.into(),
        }
    }
}

impl From<Stopped> for Stop {
    fn from(stopped: Stopped) -> Self {
        Self::Undecided(stopped.into())
    }
}
