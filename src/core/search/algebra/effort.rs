//! The ways in which a part of the search ends early, and the one place where that becomes a failed attempt.

use std::borrow::Cow;

use super::*;

pub const REDUCIBLE: &str = "the equations of a case are reducible";

/// Why a part of the search ended without a result.
#[derive(Debug)]
pub enum Stop {
    /// Its budget is spent.
    Effort,
    /// The modulus is composite, with this divisor.
    Divisor(IBig),
    /// The equation of this parameter has this factor.
    Factor(Variable, Poly),
    /// The host says to stop.
    Timeout,
    /// This way leads to no verdict, though another may.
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
            Halt::Stopped => Self::Timeout,
        }
    }
}

impl From<Exhausted> for Stop {
    fn from(exhausted: Exhausted) -> Self {
        Self::Undecided(Undecided::Limit(exhausted.to_string()))
    }
}

impl From<Stopped> for Stop {
    fn from(_: Stopped) -> Self {
        Self::Timeout
    }
}

impl From<Stop> for Undecided {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Undecided(undecided) => undecided,
            Stop::Timeout => Self::Timeout,
            Stop::Effort => Self::Stuck("its budget is spent".into()),
            Stop::Divisor(_) | Stop::Factor(..) => Self::Stuck(REDUCIBLE.into()),
        }
    }
}

/// A result, or why there is none. What is left as an error ends the search or divides the case.
pub fn or_why<T>(result: Searched<T>) -> Searched<Result<T, Undecided>> {
    match result {
        Err(Stop::Undecided(why)) => Ok(Err(why)),
        result => result.map(Ok),
    }
}

/// What came of trying one way.
pub enum Attempt<T> {
    Proved(T),
    /// Why not.
    NotApplicable(Cow<'static, str>),
    /// Its own budget is spent.
    Spent,
}

impl<T> Attempt<T> {
    pub fn of(found: Option<T>, why_not: &'static str) -> Self {
        found.map_or(Self::NotApplicable(why_not.into()), Self::Proved)
    }
}

impl Search<'_> {
    /// Runs a part of the search on a smaller budget. Gives nothing if that is spent.
    pub fn within<T>(&self, work: u64, part: impl FnOnce(&Self) -> Searched<T>) -> Searched<Option<T>> {
        let budget = self.budget.at_most(work);
        match part(&Self { budget, ..*self }) {
            Err(Stop::Effort) if budget != self.budget => Ok(self.budget.check().map(|()| None)?),
            result => result.map(Some),
        }
    }

    /// The same for one of several ways in a case. A factor of one of that case's own equations is still passed on.
    pub fn attempt<T>(
        &self,
        work: u64,
        case: &State,
        part: impl FnOnce(&Self) -> Searched<Attempt<T>>,
    ) -> Searched<Attempt<T>> {
        match self.within(work, part) {
            Err(Stop::Undecided(Undecided::Stuck(why))) => Ok(Attempt::NotApplicable(why.into())),
            Err(Stop::Undecided(why)) => Ok(Attempt::NotApplicable(why.to_string().into())),
            Err(Stop::Factor(s, _)) if s >= case.context.parameters => Ok(Attempt::NotApplicable(REDUCIBLE.into())),
            result => Ok(result?.unwrap_or(Attempt::Spent)),
        }
    }

    /// An attempt of which only success is of interest.
    pub fn optional<T>(
        &self,
        work: u64,
        case: &State,
        part: impl FnOnce(&Self) -> Searched<Option<T>>,
    ) -> Searched<Option<T>> {
        let attempt = self.attempt(work, case, |search| Ok(Attempt::of(part(search)?, "")))?;
        Ok(if let Attempt::Proved(found) = attempt { Some(found) } else { None })
    }
}
