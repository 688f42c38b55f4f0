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
    /// The request cannot be met as it stands, but a like one may be.
    #[error("{cause}; {remedy}")]
    Refused {
        /// Why not.
        cause: String,
        /// What to ask instead.
        remedy: Remedy,
    },
}

/// What sort of failure an [`Error`] is. Of several, the least is told: what is wrong before what is missing, and that
/// before a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ErrorKind {
    /// The checker rejected a certificate.
    Rejected,
    /// The request makes no sense.
    Input,
    /// A limit was hit, or the search could not decide.
    Undecided,
}

impl ErrorKind {
    /// The `status` in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::Rejected => "rejected",
            Self::Input => "error",
            Self::Undecided => "undecided",
        }
    }
}

/// A change to a request. It displays in words that fit any interface; the command line names its options instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Remedy {
    /// Multiply the limits.
    #[error("the limits can be raised")]
    RaiseLimits,
    /// Set a time-out, which takes the place of the limit on a search's work.
    #[error("with a time-out it goes on for that long")]
    Timeout,
    /// Solve a board without a certificate.
    #[error("an unchecked search has no such limit")]
    Unchecked,
    /// Ask for the game with all the ring's moves.
    #[error("the full game on it can be decided")]
    FullGame,
    /// Ask for the divisor game by name.
    #[error("the divisor game is asked for by name")]
    Divisors,
}

impl Remedy {
    pub(crate) fn of(self, cause: impl Display) -> Error {
        Error::Refused { cause: cause.to_string(), remedy: self }
    }
}

impl Error {
    /// Whether it is a rejection, bad input, or a question left open.
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Rejected(_) => ErrorKind::Rejected,
            Self::Input(_) | Self::Refused { remedy: Remedy::FullGame | Remedy::Divisors, .. } => ErrorKind::Input,
            Self::Undecided(_) | Self::Refused { .. } => ErrorKind::Undecided,
        }
    }

    /// What went wrong, without the remedy.
    pub fn cause(&self) -> &str {
        let (Self::Rejected(cause) | Self::Input(cause) | Self::Undecided(cause) | Self::Refused { cause, .. }) = self;
        cause
    }

    /// Says where it happened.
    pub fn at(mut self, place: impl Display) -> Self {
        let (Self::Rejected(cause) | Self::Input(cause) | Self::Undecided(cause) | Self::Refused { cause, .. }) =
            &mut self;
        *cause = format!("{place}: {cause}");
        self
    }

    /// The JSON object that stands in place of a verdict.
    pub fn summary(&self) -> serde_json::Value {
        let mut object = serde_json::json!({ "status": self.kind().word(), "reason": self.to_string() });
        if self.kind() != ErrorKind::Input {
            object["winner"] = serde_json::json!({ "otherwise": "undecided" });
        }
        object
    }

    #[doc(hidden)]
    pub fn file(path: &Path, cause: impl Display) -> Self {
        Self::Input(format!("{}: {cause}", path.display()))
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Rejected(text) => Self::Rejected(text),
            Failure::Unreadable(text) => Self::Input(text),
            Failure::FixedLimit(text) => Self::Undecided(text),
            Failure::Limit(text) => Remedy::RaiseLimits.of(text),
        }
    }
}

impl From<crate::input::InputError> for Error {
    fn from(error: crate::input::InputError) -> Self {
        if error.is_limit() { Self::Undecided(error.to_string()) } else { Self::Input(error.to_string()) }
    }
}

impl From<crate::search::Undecided> for Error {
    fn from(undecided: crate::search::Undecided) -> Self {
        Self::Undecided(undecided.to_string())
    }
}

impl From<crate::host::Stopped> for Error {
    fn from(stopped: crate::host::Stopped) -> Self {
        Self::Undecided(stopped.to_string())
    }
}
