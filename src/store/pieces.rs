//! The files in which the shards of one class leave the proofs on their staircases.
//!
//! They are no certificates: the run that joins them has the whole class checked.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use ideal_chomp_checker::Limits;
use ideal_chomp_checker::format::Shard;
use ideal_chomp_core::search::algebra::{Piece, Pieces};

use super::atomic;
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
    let read = |path: &PathBuf| {
        path.metadata().ok().filter(|it| it.is_file() && it.len() <= limits.file_size as u64)?;
        serde_json::from_slice::<BTreeMap<usize, Piece>>(&std::fs::read(path).ok()?).ok()
    };
    files.iter().filter_map(read).flatten().collect()
}

pub(crate) fn save(path: &Path, pieces: &Pieces) -> Result<(), Error> {
    atomic::write(path, |writer| Ok(serde_json::to_writer(writer, &*pieces.found())?))
}
