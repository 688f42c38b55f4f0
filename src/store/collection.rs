//! Finds the files that hold the parts of certificates, at any depth, and has them checked together.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use ideal_chomp_core::api::{Checked, Damaged, Engine, Inventory, Limits, Sealed};
use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

use crate::Error;

/// Parts are looked for in the folder of a file that names them, and in the folders directly inside it.
pub(super) const NEARBY_DEPTH: usize = 2;

/// Checks files, and the parts of them that are found nearby. Those that were asked for come first, in their order.
pub(crate) fn check(engine: &Engine, paths: &[PathBuf]) -> (Vec<PathBuf>, Checked) {
    let (paths, opened): (Vec<_>, _) = gather(paths, engine.limits()).into_iter().unzip();
    let checked = engine.check_opened(opened, |at, error| {
        Some((super::stated_hash(&paths[at], engine.limits())?, error.at(paths[at].display())))
    });
    (paths, checked)
}

/// Reads a file and then its parts, and verifies none of them.
pub(crate) fn with_parts(path: &Path, limits: &Limits) -> Result<Vec<(PathBuf, Sealed)>, Error> {
    let named = |(path, read): Read| Ok::<_, Error>((path.clone(), read.map_err(|error| error.at(path.display()))?));
    let files = gather(&[path.to_owned()], limits).into_iter().map(named).collect::<Result<Vec<_>, _>>()?;
    let inventory = Inventory::of(files.iter().map(|(_, sealed)| sealed));
    for (path, whole) in &files {
        inventory.require_parts(whole, &Damaged::new()).map_err(|error| error.at(path.display()))?;
    }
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

type Read = (PathBuf, Result<Sealed, Error>);

fn read_all(paths: &[PathBuf], limits: &Limits) -> Vec<Read> {
    paths.par_iter().map(|path| (path.clone(), super::open(path, limits))).collect()
}

/// Reads the files, then the parts that they lack, and so on. A damaged part is listed only if it has no good copy.
fn gather(paths: &[PathBuf], limits: &Limits) -> Vec<Read> {
    let mut nearby = Nearby { seen: paths.iter().cloned().collect(), ..Nearby::default() };
    let mut files = read_all(paths, limits);
    let mut damaged = Vec::new();
    loop {
        let opened = || files.iter().filter_map(|(path, read)| Some((path, read.as_ref().ok()?)));
        let present: HashSet<&str> = opened().map(|(_, sealed)| sealed.hash()).collect();
        let mut wanted = BTreeSet::new();
        for (path, whole) in opened() {
            for hash in whole.parts().iter().filter(|hash| !present.contains(hash.as_str())) {
                nearby.look_beside(path, limits);
                wanted.insert(hash.clone());
            }
        }
        let next = wanted.iter().filter_map(|hash| Some((hash.clone(), nearby.by_hash.get_mut(hash)?.pop()?)));
        let (hashes, paths): (Vec<_>, Vec<_>) = next.unzip();
        if paths.is_empty() {
            files.extend(damaged.into_iter().filter(|(hash, _)| wanted.contains(hash)).map(|(_, file)| file));
            return files;
        }
        for (hash, file) in hashes.into_iter().zip(read_all(&paths, limits)) {
            if file.1.is_ok() { files.push(file) } else { damaged.push((hash, file)) }
        }
    }
}

#[derive(Default)]
struct Nearby {
    /// Files that were asked for or looked at, and folders that were looked into.
    seen: HashSet<PathBuf>,
    /// The files that give a hash as their own and are yet to be tried, the next one last.
    by_hash: HashMap<String, Vec<PathBuf>>,
}

impl Nearby {
    fn look_beside(&mut self, file: &Path, limits: &Limits) {
        let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        if !self.seen.insert(folder.into()) {
            return;
        }
        let paths = json_files(folder, NEARBY_DEPTH).flatten().filter(|path| self.seen.insert(path.clone()));
        let paths: Vec<PathBuf> = paths.collect();
        let stated: Vec<_> =
            paths.into_par_iter().filter_map(|path| Some((super::stated_hash(&path, limits)?, path))).collect();
        for (hash, path) in stated {
            self.by_hash.entry(hash).or_default().insert(0, path);
        }
    }
}
