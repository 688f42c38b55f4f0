//! The folder of `prove --file --out`: `line-00012.json` is about line 12 of the file that was given last.
//!
//! What an earlier run left is moved to a hidden folder before the search, so `check` sees no stale file even after
//! an interrupt, and nothing is lost. Shards may run side by side, so each leaves the others' lines to them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use ideal_chomp_core::api::format::Shard;
use ideal_chomp_core::api::{Limits, Verified, share, write_file};

use super::destination::{self, cannot_write};
use super::earlier::Earlier;
use super::lock::Lock;
use super::{atomic, occupant, turn};
use crate::Error;
use crate::batch::Line;

pub(crate) struct LineFolder {
    folder: PathBuf,
    /// No other shard is at work in the folder.
    alone: bool,
    earlier: Earlier,
    _turn: Lock,
}

impl LineFolder {
    /// `lines` are those of every shard.
    pub fn prepare(folder: &Path, lines: &[Line], shard: Option<Shard>, limits: &Limits) -> Result<Self, Error> {
        destination::require_folder(folder)?;
        let turn = turn::take(folder, lines, shard)?;
        let all: BTreeSet<usize> = lines.iter().map(|line| line.number).collect();
        let own = BTreeSet::from_iter(share(all.iter().copied().collect(), shard));
        let mut stale = Vec::new();
        for number in numbers_in(folder)?.into_iter().filter(|number| own.contains(number) || !all.contains(number)) {
            let path = folder.join(name(number));
            if occupant::is_certificate(&path, limits) {
                if fs::metadata(&path).is_ok_and(|metadata| metadata.permissions().readonly()) {
                    return Err(cannot_write(&path, "the file is read-only"));
                }
                stale.push(path);
            } else if own.contains(&number) {
                return Err(occupant::foreign(&path, "certificate"));
            }
        }
        let earlier = Earlier::of(folder);
        stale.iter().try_for_each(|path| earlier.take(path))?;
        Ok(Self { folder: folder.into(), alone: all == own, earlier, _turn: turn })
    }

    /// Writes the certificate for a line, and returns its path. A file that has taken the name meanwhile stays.
    pub fn save(&self, number: usize, verified: &Verified) -> Result<PathBuf, Error> {
        let path = self.folder.join(name(number));
        atomic::create(&path, |writer| write_file(writer, verified.sealed()))?;
        self.earlier.drop_twin(&path, verified.sealed().hash())?;
        Ok(path)
    }

    /// What to tell the user, if files were moved.
    pub fn finish(self) -> Option<String> {
        if self.alone {
            self.earlier.remove_if_empty();
        }
        self.earlier.note()
    }
}

fn name(number: usize) -> String {
    format!("line-{number:05}.json")
}

/// The lines for which the folder has an entry, under the very name that this command gives it.
fn numbers_in(folder: &Path) -> Result<BTreeSet<usize>, Error> {
    let number = |text: &String| {
        let number = text.strip_prefix("line-")?.strip_suffix(".json")?.parse().ok()?;
        (number > 0 && name(number) == *text).then_some(number)
    };
    Ok(super::names_in(folder).map_err(|cause| Error::file(folder, cause))?.iter().filter_map(number).collect())
}
