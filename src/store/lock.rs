//! Lock files that are there only while they are held.
//!
//! The lock is the system's, so it ends with its process. A file that SIGKILL leaves behind holds nobody up.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use same_file::Handle;

/// The files to remove if the process ends without dropping their locks.
static HELD: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// On a file system without locks, as some clusters have, everyone gets one.
pub(super) struct Lock {
    path: PathBuf,
    _file: Handle,
}

impl Lock {
    /// Waits for whoever holds it.
    pub fn wait_for(path: &Path) -> io::Result<Self> {
        Self::take(path, |file| file.lock().map_err(TryLockError::Error))
    }

    /// Fails with [`io::ErrorKind::WouldBlock`] if another process holds it.
    pub fn try_for(path: &Path) -> io::Result<Self> {
        Self::take(path, File::try_lock)
    }

    fn take(path: &Path, lock: impl Fn(&File) -> Result<(), TryLockError>) -> io::Result<Self> {
        loop {
            let file = File::options().write(true).create(true).truncate(false).open(path)?;
            if let Err(busy @ TryLockError::WouldBlock) = lock(&file) {
                return Err(busy.into());
            }
            // The last holder may have removed the file since it was opened. A lock on that one keeps nobody out.
            let file = Handle::from_file(file)?;
            match Handle::from_path(path) {
                Ok(named) if named == file => {
                    held().insert(path.into());
                    return Ok(Self { path: path.into(), _file: file });
                }
                Err(cause) if cause.kind() != io::ErrorKind::NotFound => return Err(cause),
                _ => {}
            }
        }
    }
}

impl Drop for Lock {
    /// The file is removed while it is still locked.
    fn drop(&mut self) {
        if held().remove(&self.path) {
            remove(&self.path);
        }
    }
}

/// For a process that is about to end, and writes no more.
pub(super) fn remove_files() {
    std::mem::take(&mut *held()).iter().for_each(|path| remove(path));
}

/// A lock file is empty. One that is not is somebody's own, though it has served as a lock.
fn remove(path: &Path) {
    if path.metadata().is_ok_and(|metadata| metadata.len() == 0) {
        let _ = fs::remove_file(path);
    }
}

fn held() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}
