//! Certificates on disk.

pub(crate) mod atomic;
pub(crate) mod collection;
pub(crate) mod destination;
pub(crate) mod lines;
pub(crate) mod pieces;
pub(crate) mod shelf;

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use ideal_chomp_checker::{Limits, Sealed, Verified};

use ideal_chomp_core::report::layout;
use serde::Deserialize;
use serde::de::IgnoredAny;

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

/// The hash that a file gives as its own, if it has the outline of a certificate. The hash is not compared.
fn stated_hash(path: &Path, limits: &Limits) -> Option<String> {
    #[derive(Deserialize)]
    struct Envelope {
        sha256: String,
        #[serde(rename = "certificate")]
        _certificate: IgnoredAny,
    }
    const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    let mut reader = BufReader::new(file.take(limits.file_size as u64));
    if reader.fill_buf().ok()?.starts_with(BYTE_ORDER_MARK) {
        reader.consume(BYTE_ORDER_MARK.len());
    }
    let Envelope { sha256, .. } = serde_json::from_reader(reader).ok()?;
    (sha256.len() == 64 && sha256.bytes().all(|digit| digit.is_ascii_hexdigit())).then_some(sha256)
}
