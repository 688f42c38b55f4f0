//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::RwLock;

use crate::Error;

/// Shared by every write under way.
static WRITING: RwLock<()> = RwLock::new(());

/// Writes beside `path` and renames. Missing folders are made.
pub(crate) fn write(path: &Path, fill: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>) -> Result<(), Error> {
    replace(path, |file| {
        let mut writer = BufWriter::with_capacity(1 << 16, file);
        fill(&mut writer)?;
        writer.flush()
    })
    .map_err(|cause| Error::file(path, format_args!("cannot write: {cause}")))
}

fn replace(path: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    // Renaming would replace a device or a link itself.
    let path = match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => return fill(&File::create(path)?),
        Ok(_) => path.canonicalize()?,
        Err(_) => std::path::absolute(path)?,
    };
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    let _writing = WRITING.read();
    let draft = tempfile::Builder::new().suffix(".part").make_in(folder, |path| File::create_new(path))?;
    fill(draft.as_file())?;
    draft.persist(&path)?;
    Ok(())
}

/// Lets the writes under way finish and starts no other while `end` ends the process.
pub(crate) fn between_writes<T>(end: impl FnOnce() -> T) -> T {
    let _alone = WRITING.write();
    end()
}
