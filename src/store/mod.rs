//! Certificates on disk.

pub(crate) mod atomic;
pub(crate) mod collection;

use std::fs::File;
use std::path::Path;

use ideal_chomp_checker::{Limits, Sealed, Verified};

use ideal_chomp_core::report::layout;

use crate::Error;

/// Writes a certificate file, whole or not at all.
pub(crate) fn save(path: &Path, verified: &Verified) -> Result<(), Error> {
    atomic::write(path, |writer| layout::write(writer, verified.sealed()))
}

/// Reads a certificate file and compares its hash. The error does not repeat the path.
pub(crate) fn open(path: &Path, limits: &Limits) -> Result<Sealed, Error> {
    let file = File::open(path).map_err(|cause| Error::Input(cause.to_string()))?;
    Ok(Sealed::read(file, limits)?)
}
