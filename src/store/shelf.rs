//! Saves the parts of theorems in a folder that other theorems share.

use std::collections::HashSet;
use std::io::Write;
use std::path::Path;
use std::sync::OnceLock;

use ideal_chomp_checker::{Limits, Verified};

use super::collection::{NEARBY_DEPTH, json_files};
use super::{atomic, destination};
use crate::Error;

pub(crate) struct Shelf<'a> {
    folder: &'a Path,
    limits: &'a Limits,
    /// The hashes that files in the folder name as parts. Few runs need them.
    cited: OnceLock<HashSet<String>>,
}

impl<'a> Shelf<'a> {
    pub fn new(folder: &'a Path, limits: &'a Limits) -> Self {
        Self { folder, limits, cited: OnceLock::new() }
    }

    /// If the file holds another certificate, which some theorem names, that stays beside it as `NAME.HASH.json`.
    pub fn save(&self, path: &Path, part: &Verified) -> Result<(), Error> {
        if path.is_file()
            && let Ok(earlier) = super::open(path, self.limits)
            && earlier.hash() != part.sealed().hash()
            && self.cited.get_or_init(|| self.citations()).contains(earlier.hash())
        {
            destination::require_file(path)?;
            let bytes = std::fs::read(path).map_err(|cause| Error::file(path, cause))?;
            let copy = path.with_extension(format!("{:.16}.json", earlier.hash()));
            atomic::write(&copy, |writer| writer.write_all(&bytes))?;
        }
        super::save(path, part)
    }

    fn citations(&self) -> HashSet<String> {
        let files = json_files(self.folder, NEARBY_DEPTH).flatten().flat_map(|path| super::open(&path, self.limits));
        files.flat_map(|whole| whole.parts().to_vec()).collect()
    }
}
