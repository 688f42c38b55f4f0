//! Files that appear whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::RwLock;

use tempfile::NamedTempFile;

use super::destination::{Destination, cannot_write, draft_in};
use super::lock;
use crate::Error;

/// Shared by every write under way.
static WRITING: RwLock<()> = RwLock::new(());

type Writer<'a> = BufWriter<&'a mut dyn Write>;

/// Writes beside `path`, syncs and renames. Missing folders are made. A stream is written to as it is.
pub(crate) fn write(path: &Path, fill: impl FnOnce(&mut Writer) -> io::Result<()>) -> Result<(), Error> {
    let written = Destination::of(path).and_then(|destination| match destination {
        Destination::StandardOutput => buffered(&mut io::stdout().lock(), fill),
        Destination::StandardError => buffered(&mut io::stderr().lock(), fill),
        Destination::Stream => buffered(&mut File::options().append(true).open(path)?, fill),
        Destination::File { path, replaced } => by_draft(&path, replaced.as_ref(), fill, rename),
    });
    written.map_err(|cause| cannot_write(path, cause))
}

/// Like [`write()`], but fails if the name is taken, even by a file that comes at the last moment.
pub(super) fn create(path: &Path, fill: impl FnOnce(&mut Writer) -> io::Result<()>) -> Result<(), Error> {
    let rename_if_free = |draft: NamedTempFile, path: &Path| match draft.persist_noclobber(path) {
        Ok(_) => Ok(()),
        Err(_) if path.symlink_metadata().is_ok() => Err(io::Error::other("another program has written it meanwhile")),
        // Some file systems have neither hard links nor a rename that refuses to replace.
        Err(unsupported) => rename(unsupported.file, path),
    };
    by_draft(path, None, fill, rename_if_free).map_err(|cause| cannot_write(path, cause))
}

/// Writes a copy of a file, with its mode.
pub(super) fn copy(from: &Path, to: &Path) -> Result<(), Error> {
    let copied = File::open(from).and_then(|mut file| {
        by_draft(to, Some(&file.metadata()?), |writer| io::copy(&mut file, writer).map(drop), rename)
    });
    copied.map_err(|cause| cannot_write(to, cause))
}

fn buffered(sink: &mut dyn Write, fill: impl FnOnce(&mut Writer) -> io::Result<()>) -> io::Result<()> {
    let mut writer = BufWriter::with_capacity(1 << 16, sink);
    fill(&mut writer)?;
    writer.flush()
}

/// The draft takes after `model`, if there is one, and `name` gives it its name once it is whole.
fn by_draft(
    path: &Path,
    model: Option<&Metadata>,
    fill: impl FnOnce(&mut Writer) -> io::Result<()>,
    name: impl FnOnce(NamedTempFile, &Path) -> io::Result<()>,
) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    uninterrupted(|| {
        let mut draft = draft_in(folder)?;
        if let Some(model) = model {
            inherit(draft.as_file(), model)?;
        }
        buffered(draft.as_file_mut(), fill)?;
        draft.as_file().sync_all()?;
        name(draft, path)
    })
}

fn rename(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    Ok(draft.persist(path).map(drop)?)
}

/// The mode of the model, and its group and owner as far as this user may give them.
fn inherit(draft: &File, model: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(draft, None, Some(model.gid()));
        let _ = fchown(draft, Some(model.uid()), None);
    }
    draft.set_permissions(model.permissions())
}

/// No signal ends the process while `step` has a draft on disk.
pub(super) fn uninterrupted<T>(step: impl FnOnce() -> T) -> T {
    let _writing = WRITING.read();
    step()
}

/// Lets the writes under way finish and starts no other while `end` ends the process.
pub(crate) fn between_writes<T>(end: impl FnOnce() -> T) -> T {
    let _alone = WRITING.write();
    lock::remove_files();
    end()
}
