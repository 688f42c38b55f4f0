//! Keeps the files that make way for a command's own, in a hidden folder where `check` does not look.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use ideal_chomp_core::api::stated_hash;
use sha2::{Digest, Sha256};

use super::atomic;
use super::destination::{self, cannot_write};
use crate::Error;

const NAME: &str = ".earlier";

/// The hidden folder of the one that `--out` names. All paths that it is given lie in that one.
pub(crate) struct Earlier {
    out: PathBuf,
    /// What this run has put there.
    kept: Mutex<BTreeSet<PathBuf>>,
}

impl Earlier {
    pub fn of(out: &Path) -> Self {
        Self { out: out.into(), kept: Mutex::default() }
    }

    /// Writes a file. If that holds anything else, a copy is kept first.
    pub fn replace(&self, path: &Path, content: &[u8]) -> Result<(), Error> {
        if path.is_file() && digest(path).ok() != Some(format!("{:x}", Sha256::digest(content))) {
            let copy = keep_copy(path, &self.mirror(path))?;
            self.kept().insert(copy);
        }
        atomic::write(path, |writer| writer.write_all(content))
    }

    /// Moves a file into the hidden folder.
    pub(super) fn take(&self, path: &Path) -> Result<(), Error> {
        let mirror = self.mirror(path);
        let moved = free_name(path, &mirror).and_then(|to| {
            fs::create_dir_all(to.parent().unwrap_or(&self.out))?;
            fs::rename(path, &to).map(|()| to)
        });
        match moved {
            Ok(to) => drop(self.kept().insert(to)),
            // Another shard was quicker.
            Err(cause) if cause.kind() == ErrorKind::NotFound && !path.exists() => {}
            Err(cause) => return Err(cannot_write(&mirror, cause)),
        }
        Ok(())
    }

    /// Removes what was taken from `path`, if the certificate with this hash that is there now has the same bytes.
    pub(super) fn drop_twin(&self, path: &Path, hash: &str) -> Result<(), Error> {
        let twin = marked(&self.mirror(path), hash);
        if self.kept().contains(&twin) && digest(&twin).is_ok_and(|old| digest(path).is_ok_and(|new| new == old)) {
            fs::remove_file(&twin).map_err(|cause| cannot_write(&twin, cause))?;
            self.kept().remove(&twin);
        }
        Ok(())
    }

    pub(super) fn remove_if_empty(&self) {
        let _ = fs::remove_dir(self.out.join(NAME));
    }

    /// What to tell the user, if files were kept.
    pub fn note(&self) -> Option<String> {
        let (folder, count) = (self.out.join(NAME), self.kept().len());
        (count > 0).then(|| format!("Files that made way for this run are kept in {}: {count}.", folder.display()))
    }

    fn mirror(&self, path: &Path) -> PathBuf {
        self.out.join(NAME).join(path.strip_prefix(&self.out).expect("the path lies in the folder"))
    }

    fn kept(&self) -> MutexGuard<'_, BTreeSet<PathBuf>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Copies a file that is about to be replaced to a marked form of `name`, and returns that.
pub(super) fn keep_copy(path: &Path, name: &Path) -> Result<PathBuf, Error> {
    destination::require_file(path)?;
    let copy = free_name(path, name).map_err(|cause| cannot_write(path, cause))?;
    atomic::copy(path, &copy).map(|()| copy)
}

/// A marked form of `name` that is free, or holds the same bytes as the file. The mark is the hash that a certificate
/// states. An edited copy states the same one, so then the hash of the bytes serves, as it does for any other file.
fn free_name(file: &Path, name: &Path) -> io::Result<PathBuf> {
    let (stated, bytes) = (stated_hash(&fs::read(file)?), digest(file)?);
    let is_free =
        |name: &PathBuf| name.symlink_metadata().is_err() || name.is_file() && digest(name).is_ok_and(|it| it == bytes);
    let mut names = stated.iter().chain([&bytes]).map(|hash| marked(name, hash));
    names.find(is_free).ok_or_else(|| io::Error::other(format!("{} is taken", marked(name, &bytes).display())))
}

/// `NAME.HASH.json` for `NAME.json`.
fn marked(name: &Path, hash: &str) -> PathBuf {
    name.with_extension(format!("{hash:.16}.{}", name.extension().unwrap_or_default().display()))
}

fn digest(path: &Path) -> io::Result<String> {
    let mut hasher = Sha256::new();
    io::copy(&mut File::open(path)?, &mut hasher)?;
    Ok(format!("{:x}", hasher.finalize()))
}
