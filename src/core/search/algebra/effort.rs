//! Budgets. Effort counts operations on terms, so that what a search finds does not depend on the clock.

use std::time::Instant;

use dashu_int::IBig;

use super::Undecided;
use crate::algebra::{Poly, Variable, WORK};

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Budget {
    /// The count of work at which to stop.
    end: u64,
    pub deadline: Option<Instant>,
}

impl Budget {
    pub fn until(deadline: Option<Instant>) -> Self {
        Self { end: u64::MAX, deadline }
    }

    /// This budget, cut down to so much further effort.
    pub fn at_most(self, effort: u64) -> Self {
        Self { end: self.end.min(WORK.get().saturating_add(effort)), ..self }
    }

    pub fn check(self) -> Searched<()> {
        self.afford(0)
    }

    /// Stops now if work of this size would pass the budget.
    pub fn afford(self, effort: usize) -> Searched<()> {
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(Stop::Undecided(Undecided::Timeout));
        }
        if WORK.get().saturating_add(effort as u64) > self.end { Err(Stop::Effort) } else { Ok(()) }
    }
}
