//! Certificates that are checked together, because a theorem names its parts by hash.

use std::collections::{BTreeSet, HashMap};
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use ideal_chomp_checker::{Limits, Sealed, Verified};
use rayon::prelude::*;
use serde::Deserialize;
use walkdir::{DirEntry, WalkDir};

use crate::Error;

/// Parts are looked for in a theorem's own folder and in the folders directly inside it.
const NEARBY_DEPTH: usize = 2;

/// The outcome of checking some files.
pub(crate) struct Collection {
    /// All that was verified, with the parts that were found nearby.
    pub verified: Vec<Verified>,
    /// Each file that was asked for or is a part of one, with its place in `verified`.
    pub files: Vec<(PathBuf, Result<usize, Error>)>,
}

/// Reads and verifies one file. If it names parts, they are looked for beside it. The error names the file.
pub(crate) fn load(path: &Path, limits: &Limits) -> Result<Verified, Error> {
    let Collection { mut verified, mut files } = Collection::check(vec![path.to_owned()], limits);
    let (_, outcome) = files.swap_remove(0);
    Ok(verified.swap_remove(outcome.map_err(|error| error.at(path.display()))?))
}

/// Reads a file and the parts that it names, and verifies none of them.
pub(crate) fn with_parts(path: &Path, limits: &Limits) -> Result<Vec<(PathBuf, Sealed)>, Error> {
    let open = |path: PathBuf| match super::open(&path, limits) {
        Ok(sealed) => Ok((path, sealed)),
        Err(error) => Err(error.at(path.display())),
    };
    let (path, whole) = open(path.to_owned())?;
    let nearby = nearby_parts(std::slice::from_ref(&path), &[Read::Waiting(whole.clone())]);
    let mut files = nearby.into_iter().map(open).collect::<Result<Vec<_>, _>>()?;
    if let Some(hash) = whole.parts().iter().find(|hash| files.iter().all(|(_, part)| part.hash() != *hash)) {
        return Err(Error::Rejected(format!("{}: no file beside it has the hash {hash:.64?}", path.display())));
    }
    files.push((path, whole));
    Ok(files)
}

/// The `.json` files under a folder, by name. Hidden files and folders are left out.
pub(crate) fn json_files(folder: &Path, depth: usize) -> impl Iterator<Item = walkdir::Result<PathBuf>> {
    let visible = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let is_json = |path: &Path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
    let entries = WalkDir::new(folder).max_depth(depth).follow_links(true).sort_by_file_name();
    entries.into_iter().filter_entry(visible).filter_map(move |entry| match entry {
        Ok(entry) => (entry.file_type().is_file() && is_json(entry.path())).then(|| Ok(entry.into_path())),
        Err(error) => Some(Err(error)),
    })
}

/// A file that stands alone is verified as soon as it is read. One with parts waits for them.
enum Read {
    Done(Result<Verified, Error>),
    Waiting(Sealed),
}

fn read(path: &Path, limits: &Limits) -> Read {
    match super::open(path, limits) {
        Ok(sealed) if sealed.parts().is_empty() => Read::Done(sealed.verify(limits, &[]).map_err(Error::from)),
        Ok(sealed) => Read::Waiting(sealed),
        Err(error) => Read::Done(Err(error)),
    }
}

impl Collection {
    /// The files that were asked for come first, in their order.
    pub fn check(mut paths: Vec<PathBuf>, limits: &Limits) -> Self {
        let mut reads: Vec<Read> = paths.par_iter().map(|path| read(path, limits)).collect();
        let nearby = nearby_parts(&paths, &reads);
        reads.par_extend(nearby.par_iter().map(|path| read(path, limits)));
        paths.extend(nearby);

        let (mut verified, mut outcomes, mut waiting) = (Vec::new(), Vec::new(), Vec::new());
        for (index, read) in reads.into_iter().enumerate() {
            match read {
                Read::Done(outcome) => outcomes.push((index, keep(&mut verified, outcome))),
                Read::Waiting(sealed) => waiting.push((index, sealed)),
            }
        }
        // No kind of claim has parts that have parts, so one more pass is enough.
        for (index, sealed) in waiting {
            let outcome = sealed.verify(limits, &verified).map_err(Error::from);
            outcomes.push((index, keep(&mut verified, outcome)));
        }
        outcomes.sort_by_key(|(index, _)| *index);
        Self { verified, files: paths.into_iter().zip(outcomes.into_iter().map(|(_, outcome)| outcome)).collect() }
    }
}

fn keep(verified: &mut Vec<Verified>, outcome: Result<Verified, Error>) -> Result<usize, Error> {
    verified.push(outcome?);
    Ok(verified.len() - 1)
}

/// The files beside the waiting ones that give the hash of a missing part as their own.
fn nearby_parts(paths: &[PathBuf], reads: &[Read]) -> Vec<PathBuf> {
    let mut present = BTreeSet::new();
    let mut wanted: HashMap<&str, &Path> = HashMap::new();
    for (path, read) in paths.iter().zip(reads) {
        match read {
            Read::Done(outcome) => present.extend(outcome.iter().map(|verified| verified.sealed().hash())),
            Read::Waiting(sealed) => {
                let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
                wanted.extend(sealed.parts().iter().map(|hash| (hash.as_str(), folder)));
            }
        }
    }
    wanted.retain(|hash, _| !present.contains(hash));
    let folders: BTreeSet<&Path> = wanted.values().copied().collect();
    let asked: BTreeSet<&PathBuf> = paths.iter().collect();
    let candidates = folders.into_iter().flat_map(|folder| json_files(folder, NEARBY_DEPTH).flatten());
    candidates
        .filter(|path| !asked.contains(path) && stated_hash(path).is_some_and(|hash| wanted.remove(&*hash).is_some()))
        .collect()
}

fn stated_hash(path: &Path) -> Option<String> {
    #[derive(Deserialize)]
    struct Envelope {
        sha256: String,
    }
    let envelope: Envelope = serde_json::from_reader(BufReader::new(File::open(path).ok()?)).ok()?;
    Some(envelope.sha256)
}
