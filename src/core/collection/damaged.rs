//! Files that have the outline of a certificate but do not open. A part in such a file is wrong, and not missing.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::Error;

/// Why each file does not open, by the hash that it gives as its own.
pub type Damaged = HashMap<String, Error>;

/// The hash that a file gives as its own, if it has the outline of a certificate. The hash is not compared.
pub fn stated_hash(file: &[u8]) -> Option<String> {
    #[derive(Deserialize)]
    struct Envelope {
        sha256: String,
        #[serde(rename = "certificate")]
        _certificate: IgnoredAny,
    }
    let Envelope { sha256, .. } =
        serde_json::from_slice(file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file)).ok()?;
    is_hash(&sha256).then_some(sha256)
}

pub(super) fn is_hash(text: &str) -> bool {
    text.len() == 64 && text.bytes().all(|digit| digit.is_ascii_hexdigit())
}
