//! Where a path leads, and whether it may be written. Commands ask before they search.

use std::fmt::Display;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use super::atomic;
use crate::Error;

/// Symbolic links in a row, as on Linux.
const LONGEST_CHAIN: usize = 40;

pub(super) enum Destination {
    StandardOutput,
    StandardError,
    /// A device, a pipe, or a file that the shell has opened. Renaming would cut it off from whoever holds it.
    Stream,
    /// `path` is absolute and no link.
    File {
        path: PathBuf,
        replaced: Option<Metadata>,
    },
}

impl Destination {
    pub fn of(path: &Path) -> io::Result<Self> {
        let replaced = match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(metadata) if !metadata.is_file() => return Ok(Self::Stream),
            Ok(metadata) => Some(metadata),
            Err(cause) if cause.kind() == ErrorKind::NotFound => None,
            Err(cause) => return Err(cause),
        };
        require_no_way_back(path)?;
        if let Some(metadata) = &replaced {
            // The superuser could open it all the same.
            if metadata.permissions().readonly() {
                return Err(io::Error::other("the file is read-only"));
            }
            let file = Handle::from_file(File::options().append(true).open(path)?)?;
            if Handle::stdout().is_ok_and(|stream| stream == file) {
                return Ok(Self::StandardOutput);
            }
            if Handle::stderr().is_ok_and(|stream| stream == file) {
                return Ok(Self::StandardError);
            }
        }
        let mut path = path.to_owned();
        for _ in 0..LONGEST_CHAIN {
            let name = path.file_name().ok_or(ErrorKind::IsADirectory)?;
            if !path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes()) {
                return Err(ErrorKind::IsADirectory.into());
            }
            let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
            if replaced.is_some() && holds_descriptors(folder) {
                return Ok(Self::Stream);
            }
            if !path.is_symlink() {
                return Ok(Self::File { path: std::path::absolute(path)?, replaced });
            }
            path = folder.join(fs::read_link(&path)?);
        }
        Err(io::Error::other("too many symbolic links"))
    }
}

/// Once its folders are made, `missing/../name` could be any file, though now it is none.
fn require_no_way_back(path: &Path) -> io::Result<()> {
    match path.ancestors().take_while(|above| !above.exists()).any(|above| above.ends_with("..")) {
        true => Err(io::Error::other("`..` follows a folder that does not exist")),
        false => Ok(()),
    }
}

fn holds_descriptors(folder: &Path) -> bool {
    Path::new("/dev/fd").canonicalize().is_ok_and(|descriptors| folder.canonicalize().is_ok_and(|it| it == descriptors))
}

/// A hidden file, which goes away unless it is given its name.
pub(super) fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().suffix(".part").make_in(folder, |path| File::create_new(path))
}

pub(super) fn cannot_write(path: &Path, cause: impl Display) -> Error {
    Error::file(path, format_args!("cannot write: {cause}"))
}

/// The file can be written. Nothing is left on disk.
pub(crate) fn require_file(path: &Path) -> Result<(), Error> {
    let tried = Destination::of(path).and_then(|destination| match destination {
        Destination::File { path, .. } => try_draft(path.parent().unwrap_or(&path)),
        _ => Ok(()),
    });
    tried.map_err(|cause| cannot_write(path, cause))
}

/// The folder is there or can be made, and takes new files. Nothing is left on disk.
pub(crate) fn require_folder(folder: &Path) -> Result<(), Error> {
    let tried = require_no_way_back(folder).and_then(|()| try_draft(&std::path::absolute(folder)?));
    tried.map_err(|cause| cannot_write(folder, cause))
}

/// In the folder, or else in the nearest one above it that exists.
fn try_draft(folder: &Path) -> io::Result<()> {
    let nearest = folder.ancestors().find(|folder| folder.symlink_metadata().is_ok()).ok_or(ErrorKind::NotFound)?;
    atomic::uninterrupted(|| draft_in(nearest).map(drop))
}

/// `out`, if there is one, is not this file that the command reads, by whatever link or spelling.
pub(crate) fn require_other_than(out: Option<&Path>, input: &Path) -> Result<(), Error> {
    // To open a pipe, as the comparison does, could block.
    let is_input =
        |out: &Path| out.is_file() && input.is_file() && same_file::is_same_file(out, input).unwrap_or(false);
    if out.is_some_and(is_input) { Err(Error::file(input, "--out would overwrite the certificate")) } else { Ok(()) }
}
