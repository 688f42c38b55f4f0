//! Tells this program's files from a user's, where a command picks a name itself and finds it taken.
//!
//! A damaged file can only be judged by how it begins. That risks nothing: what passes for ours is kept all the same.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use ideal_chomp_core::api::Limits;

use super::destination::{self, cannot_write};
use crate::Error;

/// Bytes that are enough to tell.
const HEAD: u64 = 512;

/// A certificate in any layout, or what is left of one that was cut off or damaged.
pub(crate) fn is_certificate(path: &Path, limits: &Limits) -> bool {
    begins_with(path, &[r#"{"sha256":""#, r#"","certificate":"#]) || super::stated_hash(path, limits).is_some()
}

/// The file agrees with these texts as far as it goes, with any hexadecimal digits between one and the next.
/// White space does not count, and nor do the zeros that a crash can leave in place of data.
pub(crate) fn begins_with(path: &Path, texts: &[&str]) -> bool {
    let bare = |bytes: &[u8]| Vec::from_iter(bytes.iter().copied().filter(|&it| it != 0 && !it.is_ascii_whitespace()));
    let mut head = Vec::new();
    if !path.is_file() || File::open(path).and_then(|file| file.take(HEAD).read_to_end(&mut head)).is_err() {
        return false;
    }
    let head = bare(&head);
    let mut rest = head.as_slice();
    for text in texts.iter().map(|text| bare(text.as_bytes())) {
        let Some(after) = rest.strip_prefix(text.as_slice()) else { return text.starts_with(rest) };
        rest = &after[after.iter().take_while(|digit| digit.is_ascii_hexdigit()).count()..];
    }
    true
}

/// The file can be written, and one that has the name already is of the `kind` that the command would write there.
pub(crate) fn require_room(path: &Path, kind: &str, is_own: impl FnOnce() -> bool) -> Result<(), Error> {
    destination::require_file(path)?;
    if path.is_file() && !is_own() { Err(foreign(path, kind)) } else { Ok(()) }
}

/// The refusal to touch a user's file.
pub(super) fn foreign(path: &Path, kind: &str) -> Error {
    cannot_write(path, format_args!("it is no {kind}; move it away, or choose another folder"))
}
