//! The ways in which a request ends without a verdict.

use std::fmt::Display;
use std::path::Path;

use ideal_chomp_checker::Failure;

/// Why there is no verdict. The text names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The checker rejected a certificate.
    #[error("{0}")]
    Rejected(String),
    /// The request makes no sense, or a file cannot be read or written.
    #[error("{0}")]
    Input(String),
    /// A limit was hit, or the search could not decide.
    #[error("{0}")]
    Undecided(String),
}

impl Error {
    /// Says where it happened.
    pub fn at(mut self, place: impl Display) -> Self {
        let (Self::Rejected(text) | Self::Input(text) | Self::Undecided(text)) = &mut self;
        *text = format!("{place}: {text}");
        self
    }

    pub fn file(path: &Path, cause: impl Display) -> Self {
        Self::Input(format!("{}: {cause}", path.display()))
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Rejected(text) => Self::Rejected(text),
            Failure::Unreadable(text) => Self::Input(text),
            Failure::Limit(text) => Self::Undecided(format!("{text} (--limits N multiplies the checker's limits)")),
        }
    }
}

impl From<crate::input::InputError> for Error {
    fn from(error: crate::input::InputError) -> Self {
        if error.is_limit() { Self::Undecided(error.to_string()) } else { Self::Input(error.to_string()) }
    }
}

impl From<crate::search::algebra::Undecided> for Error {
    fn from(undecided: crate::search::algebra::Undecided) -> Self {
        Self::Undecided(undecided.to_string())
    }
}

impl From<crate::host::Stopped> for Error {
    fn from(stopped: crate::host::Stopped) -> Self {
        Self::Undecided(stopped.to_string())
    }
}
