//! Saves theorems and their parts in a folder that other theorems share, and loses no file that is there.

use std::collections::HashSet;
use std::path::Path;
use std::sync::OnceLock;

use ideal_chomp_core::api::{Limits, Verified, file_text};

use super::collection::{NEARBY_DEPTH, json_files};
use super::earlier::{self, Earlier};
use super::occupant;
use crate::Error;

pub(crate) struct Shelf<'a> {
    pub folder: &'a Path,
    pub earlier: Earlier,
    pub limits: &'a Limits,
    /// The hashes that files in the folder name as parts. Few runs need them.
    cited: OnceLock<HashSet<String>>,
}

impl<'a> Shelf<'a> {
    pub fn new(folder: &'a Path, limits: &'a Limits) -> Self {
        Self { folder, earlier: Earlier::of(folder), limits, cited: OnceLock::new() }
    }

    /// Fails if a certificate could not be saved under this name.
    pub fn require_room(&self, path: &Path) -> Result<(), Error> {
        occupant::require_room(path, "certificate", || occupant::is_certificate(path, self.limits))
    }

    /// If the file holds another certificate, which some theorem names, that stays beside it as `NAME.HASH.json`,
    /// where the theorem finds it. Anything else that it holds is kept out of sight.
    pub fn save(&self, path: &Path, verified: &Verified) -> Result<(), Error> {
        if path.is_file()
            && let Ok(held) = super::open(path, self.limits)
            && held.hash() != verified.sealed().hash()
            && self.cited.get_or_init(|| self.citations()).contains(held.hash())
        {
            earlier::keep_copy(path, path)?;
            return super::save(path, verified);
        }
        self.earlier.replace(path, file_text(verified.sealed()).as_bytes())
    }

    fn citations(&self) -> HashSet<String> {
        let files = json_files(self.folder, NEARBY_DEPTH).flatten().flat_map(|path| super::open(&path, self.limits));
        files.flat_map(|whole| whole.parts().to_vec()).collect()
    }
}
