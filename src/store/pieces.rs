//! The files in which the shards of one class leave the proofs on their staircases.
//!
//! They are no certificates: the run that joins them has the whole class checked.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use ideal_chomp_core::api::format::Shard;
use ideal_chomp_core::api::{Limits, Piece, Pieces};

use super::destination::cannot_write;
use super::earlier::Earlier;
use super::{atomic, occupant};
use crate::Error;

/// `classes/1-5-3.shard-2-of-4.pieces`, from the path of the class.
pub(crate) fn path(class: &Path, Shard { index, count }: Shard) -> PathBuf {
    class.with_extension(format!("shard-{index}-of-{count}.pieces"))
}

/// The files of a class's shards, by name.
pub(crate) fn files(class: &Path) -> Vec<PathBuf> {
    let start = class.with_extension("shard-").file_name().unwrap_or_default().display().to_string();
    let names = class.parent().into_iter().flat_map(super::names_in).flatten();
    let own = names.filter(|name| name.starts_with(&start) && name.ends_with(".pieces"));
    own.map(|name| class.with_file_name(name)).collect()
}

/// A file that cannot be read counts as empty, and its staircases are searched again.
pub(crate) fn read(files: &[PathBuf], limits: &Limits) -> BTreeMap<usize, Piece> {
    files.iter().filter_map(|path| open(path, limits)).flatten().collect()
}

fn open(path: &Path, limits: &Limits) -> Option<BTreeMap<usize, Piece>> {
    path.metadata().ok().filter(|it| it.is_file() && it.len() <= limits.file_size as u64)?;
    serde_json::from_slice(&std::fs::read(path).ok()?).ok()
}

/// Fails if a shard could not save its proofs under this name.
pub(crate) fn require_room(path: &Path, limits: &Limits) -> Result<(), Error> {
    let is_own = || occupant::begins_with(path, &[r#"{""#, r#"":{"fields":"#]) || open(path, limits).is_some();
    occupant::require_room(path, "file of a shard", is_own)
}

/// What the file held is kept, unless the new one has all its staircases, as when a shard resumes.
pub(crate) fn save(path: &Path, pieces: &Pieces, earlier: &Earlier, limits: &Limits) -> Result<(), Error> {
    let found = pieces.found();
    let content = serde_json::to_vec(&*found).map_err(|cause| cannot_write(path, cause))?;
    if open(path, limits).is_some_and(|held| held.keys().all(|staircase| found.contains_key(staircase))) {
        atomic::write(path, |writer| writer.write_all(&content))
    } else {
        earlier.replace(path, &content)
    }
}
