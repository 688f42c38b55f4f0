//! Files that appear whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::RwLock;

use super::destination::{Destination, cannot_write, draft_in};
use crate::Error;

/// Shared by every write under way.
static WRITING: RwLock<()> = RwLock::new(());

/// Writes beside `path`, syncs and renames. Missing folders are made. A stream is written to as it is.
pub(crate) fn write(
    path: &Path,
    fill: impl FnOnce(&mut BufWriter<&mut dyn Write>) -> io::Result<()>,
) -> Result<(), Error> {
    let fill = |sink: &mut dyn Write| {
        let mut writer = BufWriter::with_capacity(1 << 16, sink);
        fill(&mut writer)?;
        writer.flush()
    };
    let written = Destination::of(path).and_then(|destination| match destination {
        Destination::StandardOutput => fill(&mut io::stdout().lock()),
        Destination::StandardError => fill(&mut io::stderr().lock()),
        Destination::Stream => fill(&mut File::options().append(true).open(path)?),
        Destination::File { path, replaced } => replace(&path, replaced.as_ref(), fill),
    });
    written.map_err(|cause| cannot_write(path, cause))
}

fn replace(
    path: &Path,
    replaced: Option<&Metadata>,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    uninterrupted(|| {
        let mut draft = draft_in(folder)?;
        if let Some(replaced) = replaced {
            inherit(draft.as_file(), replaced)?;
        }
        fill(draft.as_file_mut())?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    })
}

/// The mode of the replaced file, and its group and owner as far as this user may give them.
fn inherit(draft: &File, replaced: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(draft, None, Some(replaced.gid()));
        let _ = fchown(draft, Some(replaced.uid()), None);
    }
    draft.set_permissions(replaced.permissions())
}

/// No signal ends the process while `step` has a draft on disk.
pub(super) fn uninterrupted<T>(step: impl FnOnce() -> T) -> T {
    let _writing = WRITING.read();
    step()
}

/// Lets the writes under way finish and starts no other while `end` ends the process.
pub(crate) fn between_writes<T>(end: impl FnOnce() -> T) -> T {
    let _alone = WRITING.write();
    end()
}
