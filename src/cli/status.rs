//! Exit statuses.

use std::process::ExitCode;

use crate::{Certificate, Error, ErrorKind};

/// From the best to the worst. A run with several results ends with the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Verified,
    Undecided,
    BadInput,
    Rejected,
}

impl From<&Certificate> for Status {
    fn from(certificate: &Certificate) -> Self {
        if certificate.is_partial() { Self::Undecided } else { Self::Verified }
    }
}

impl From<&Error> for Status {
    fn from(error: &Error) -> Self {
        match error.kind() {
            ErrorKind::Rejected => Self::Rejected,
            ErrorKind::Undecided => Self::Undecided,
            ErrorKind::Input => Self::BadInput,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Verified => 0,
            Status::Rejected => 1,
            Status::BadInput => 2,
            Status::Undecided => 3,
        })
    }
}
