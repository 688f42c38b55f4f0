//! The folder of `prove --file --out`: `line-00012.json` is about line 12 of the file that was given last.
//!
//! What an earlier run left is moved to a hidden folder before the search, so `check` sees no stale file even after
//! an interrupt, and nothing is lost. Shards may run side by side, so each leaves the others' lines to them.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use ideal_chomp_checker::format::Shard;
use ideal_chomp_checker::{Limits, Verified};

use super::destination::{self, cannot_write};
use crate::Error;
use crate::theorem::share;

const EARLIER: &str = ".earlier";

pub(crate) struct LineFolder {
    folder: PathBuf,
    /// No other shard is at work in the folder.
    alone: bool,
    /// The files that were moved, less those that this run has made again.
    moved: Mutex<BTreeSet<PathBuf>>,
}

impl LineFolder {
    /// `all` are the numbers of the lines that hold a ring, in every shard.
    pub fn prepare(
        folder: &Path,
        all: impl Iterator<Item = usize>,
        shard: Option<Shard>,
        limits: &Limits,
    ) -> Result<Self, Error> {
        destination::require_folder(folder)?;
        let all: BTreeSet<usize> = all.collect();
        let own = BTreeSet::from_iter(share(all.iter().copied().collect(), shard));
        let mut stale = Vec::new();
        for number in numbers_in(folder)?.into_iter().filter(|number| own.contains(number) || !all.contains(number)) {
            let path = folder.join(name(number));
            match super::stated_hash(&path, limits) {
                Some(hash) => stale.push((number, hash)),
                None if own.contains(&number) => {
                    return Err(cannot_write(&path, "it is no certificate; move it away, or choose another folder"));
                }
                None => continue,
            }
            if fs::metadata(&path).is_ok_and(|metadata| metadata.permissions().readonly()) {
                return Err(cannot_write(&path, "the file is read-only"));
            }
        }
        let mut moved = BTreeSet::new();
        for (number, hash) in stale {
            let (from, to) = (folder.join(name(number)), aside(folder, number, &hash));
            match fs::create_dir_all(folder.join(EARLIER)).and_then(|()| fs::rename(&from, &to)) {
                Ok(()) => moved.extend([to]),
                // Another shard was quicker.
                Err(cause) if cause.kind() == ErrorKind::NotFound && !from.exists() => {}
                Err(cause) => return Err(cannot_write(&to, cause)),
            }
        }
        Ok(Self { folder: folder.into(), alone: all == own, moved: Mutex::new(moved) })
    }

    /// Writes the certificate for a line, and returns its path.
    pub fn save(&self, number: usize, verified: &Verified) -> Result<PathBuf, Error> {
        let path = self.folder.join(name(number));
        super::save(&path, verified)?;
        let twin = aside(&self.folder, number, verified.sealed().hash());
        if self.moved.lock().unwrap_or_else(PoisonError::into_inner).remove(&twin) {
            fs::remove_file(&twin).map_err(|cause| cannot_write(&twin, cause))?;
        }
        Ok(path)
    }

    /// What to tell the user, if files were moved.
    pub fn finish(self) -> Option<String> {
        let (earlier, moved) = (self.folder.join(EARLIER), self.moved.into_inner().ok()?.len());
        if self.alone {
            // This fails unless the folder is empty.
            let _ = fs::remove_dir(&earlier);
        }
        (moved > 0).then(|| format!("Certificates of an earlier run, moved to {}: {moved}.", earlier.display()))
    }
}

fn name(number: usize) -> String {
    format!("line-{number:05}.json")
}

fn aside(folder: &Path, number: usize, hash: &str) -> PathBuf {
    folder.join(EARLIER).join(format!("line-{number:05}.{hash:.16}.json"))
}

/// The lines for which the folder has an entry, under the very name that this command gives it.
fn numbers_in(folder: &Path) -> Result<BTreeSet<usize>, Error> {
    let number = |entry: &fs::DirEntry| {
        let text = entry.file_name().into_string().ok()?;
        let number = text.strip_prefix("line-")?.strip_suffix(".json")?.parse().ok()?;
        (number > 0 && name(number) == text).then_some(number)
    };
    match fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(entries) => Ok(entries.iter().filter_map(number).collect()),
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(BTreeSet::new()),
        Err(cause) => Err(Error::file(folder, cause)),
    }
}
