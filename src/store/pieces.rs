//! The files in which the shards of one class leave the proofs on their staircases.
//!
//! They are no certificates: the run that joins them has the whole class checked.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use ideal_chomp_checker::Limits;
use ideal_chomp_checker::format::Shard;
use ideal_chomp_core::search::{Piece, Pieces};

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
    let start = class.with_extension("shard-").file_name().unwrap_or_default().to_owned();
    let is_own = |name: &[u8]| name.starts_with(start.as_encoded_bytes()) && name.ends_with(b".pieces");
    let entries = class.parent().into_iter().flat_map(Path::read_dir).flatten().flatten();
    let mut paths: Vec<_> =
        entries.filter(|it| is_own(it.file_name().as_encoded_bytes())).map(|it| it.path()).collect();
    paths.sort();
    paths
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
