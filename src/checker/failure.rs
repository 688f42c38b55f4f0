//! The ways in which a file fails to be verified.

use std::fmt;
use std::iter::Zip;
use std::slice::Iter;

/// Why a file was not verified.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The proof does not prove the claim, or the file breaks the format.
    Rejected(String),
    /// The file is not JSON, or is in a newer format.
    Unreadable(String),
    /// Checking would pass one of the [`Limits`](crate::Limits). The claim may be true or false.
    Limit(String),
    /// The same for a limit that cannot be raised.
    FixedLimit(String),
}

pub(crate) type Checked<T = ()> = Result<T, Failure>;

impl Failure {
    /// Says where the failure happened.
    pub(crate) fn at(self, place: impl fmt::Display) -> Self {
        self.reworded(|text| format!("{place}: {text}"))
    }

    pub(crate) fn reworded(mut self, reword: impl FnOnce(&str) -> String) -> Self {
        let (Self::Rejected(text) | Self::Unreadable(text) | Self::Limit(text) | Self::FixedLimit(text)) = &mut self;
        *text = reword(text);
        self
    }

    /// One short line, whatever the file put into it, without the brackets of placeholders.
    pub(crate) fn finished(self) -> Self {
        self.reworded(|text| {
            let mut characters = text.chars().filter(|c| !"⟦⟧".contains(*c));
            let line = characters.by_ref().take(1000).map(|c| if c.is_control() { '\u{fffd}' } else { c });
            let line: String = line.collect();
            line + characters.next().map_or("", |_| "…")
        })
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Rejected(text) | Self::Unreadable(text) | Self::Limit(text) | Self::FixedLimit(text)) = self;
        f.write_str(text)
    }
}

impl std::error::Error for Failure {}

/// Returns a rejection.
macro_rules! reject {
    ($($reason:tt)+) => {
        return Err($crate::Failure::Rejected(format!($($reason)+)))
    };
}

/// Returns a rejection unless the condition holds.
macro_rules! require {
    ($condition:expr, $($reason:tt)+) => {
        if !$condition {
            $crate::failure::reject!($($reason)+);
        }
    };
}

pub(crate) use {reject, require};

/// The item that a file refers to by its index.
pub(crate) fn item<'a, T>(items: &'a [T], index: usize, what: &str) -> Checked<&'a T> {
    match items.get(index) {
        Some(item) => Ok(item),
        None => reject!("there is no {what} {index}"),
    }
}

/// Pairs each thing that needs evidence with the evidence that a file gives. The counts must agree.
pub(crate) fn paired<'a, A, B>(needed: &'a [A], given: &'a [B], what: &str) -> Checked<Zip<Iter<'a, A>, Iter<'a, B>>> {
    let (n, m) = (needed.len(), given.len());
    require!(n == m, "{n} {what} needed, {m} given");
    Ok(needed.iter().zip(given))
}
