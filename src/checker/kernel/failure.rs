//! The ways in which a file fails to be verified.

use std::{fmt, fmt::Display, iter::Zip, slice::Iter};

/// Why a file was not verified.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The proof does not prove the claim, or the file breaks the format.
    Rejected(String),
    /// The file is not JSON, or is in a format that is not covered.
    Unreadable(String),
    /// Checking would pass one of the [`Limits`](crate::Limits). The claim may be true or false.
    Limit(String),
    /// The same for a limit that cannot be raised.
    FixedLimit(String),
}

pub type Checked<T = ()> = Result<T, Failure>;

impl Failure {
    /// Says where the failure happened.
    pub fn at(self, place: impl Display) -> Self {
        self.reworded(|text| format!("{place}: {text}"))
    }

    pub fn reworded(mut self, reword: impl FnOnce(&str) -> String) -> Self {
        let (Self::Rejected(text) | Self::Unreadable(text) | Self::Limit(text) | Self::FixedLimit(text)) = &mut self;
        *text = reword(text);
        self
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Rejected(text) | Self::Unreadable(text) | Self::Limit(text) | Self::FixedLimit(text)) = self;
        f.write_str(text)
    }
}

impl std::error::Error for Failure {}

/// Returns a rejection.
#[macro_export]
macro_rules! reject {
    ($($reason:tt)+) => { return Err($crate::Failure::Rejected(format!($($reason)+))) };
}

/// Returns a rejection unless the condition holds.
#[macro_export]
macro_rules! require {
    ($condition:expr, $($reason:tt)+) => { if !$condition { $crate::reject!($($reason)+) } };
}

/// The item that a file refers to by its index.
pub fn item<'a, T>(items: &'a [T], index: usize, what: &str) -> Checked<&'a T> {
    items.get(index).map_or_else(|| reject!("there is no {what} {index}"), Ok)
}

/// Pairs each thing that needs evidence with the evidence that a file gives. The counts must agree.
pub fn paired<'a, A, B>(needed: &'a [A], given: &'a [B], what: &str) -> Checked<Zip<Iter<'a, A>, Iter<'a, B>>> {
    require!(needed.len() == given.len(), "{} {what} needed, {} given", needed.len(), given.len());
    Ok(needed.iter().zip(given))
}
