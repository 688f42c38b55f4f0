//! Certificates on disk.

pub(crate) mod atomic;
pub(crate) mod collection;
pub(crate) mod destination;
pub(crate) mod earlier;
pub(crate) mod lines;
mod lock;
pub(crate) mod occupant;
pub(crate) mod pieces;
pub(crate) mod shelf;
mod turn;

use std::collections::BTreeSet;
use std::fs::File;
use std::io;
use std::path::Path;

use ideal_chomp_core::api::{self, Limits, Sealed, Verified, write_file};

use crate::Error;

/// Writes a certificate file, whole or not at all.
pub(crate) fn save(path: &Path, verified: &Verified) -> Result<(), Error> {
    atomic::write(path, |writer| write_file(writer, verified.sealed()))
}

/// Reads a certificate file and compares its hash. The error does not repeat the path.
pub(crate) fn open(path: &Path, limits: &Limits) -> Result<Sealed, Error> {
    let file = File::open(path).map_err(|cause| Error::Input(cause.to_string()))?;
    Ok(api::read_file(file, limits)?)
}

/// The names in a folder that are text, as all are that this program gives.
fn names_in(folder: &Path) -> io::Result<BTreeSet<String>> {
    let entries = folder.read_dir()?.collect::<Result<Vec<_>, _>>()?;
    Ok(entries.iter().filter_map(|entry| entry.file_name().into_string().ok()).collect())
}

/// The hash that a file gives as its own, if it has the outline of a certificate. The hash is not compared.
fn stated_hash(path: &Path, limits: &Limits) -> Option<String> {
    let is_small = path.metadata().is_ok_and(|it| it.is_file() && it.len() <= limits.file_size as u64);
    api::stated_hash(&is_small.then(|| std::fs::read(path))?.ok()?)
}
