//! Lets only those batches into a folder at one time that cannot want the same name: shards of one file with no line
//! in common. Each holds a lock whose name says which shard of which file it is.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use ideal_chomp_core::api::format::Shard;
use sha2::{Digest, Sha256};

use super::destination::cannot_write;
use super::lock::Lock;
use crate::Error;
use crate::batch::Line;

/// Held by a batch while it looks for others, so that of two that start together exactly one gets in.
const DOOR: &str = ".batch.lock";

/// The lock of this batch, unless another one is in its way. The folder is made if it is missing.
pub(super) fn take(folder: &Path, lines: &[Line], shard: Option<Shard>) -> Result<Lock, Error> {
    let own = Batch { file: fingerprint(lines), shard: shard.unwrap_or(Shard { index: 1, count: 1 }) };
    let enter = || -> io::Result<Lock> {
        fs::create_dir_all(folder)?;
        let _door = Lock::wait_for(&folder.join(DOOR))?;
        for name in super::names_in(folder)? {
            if Batch::of_lock(&name).is_some_and(|other| own.conflicts_with(&other, lines.len())) {
                // If its batch was killed, this clears the file away.
                drop(Lock::try_for(&folder.join(name))?);
            }
        }
        Lock::try_for(&folder.join(own.lock_name()))
    };
    enter().map_err(|cause| match cause.kind() {
        ErrorKind::WouldBlock => {
            cannot_write(folder, "another batch is at work there; wait for it, or choose another folder")
        }
        _ => cannot_write(folder, cause),
    })
}

struct Batch {
    /// The same for the same lines, wherever they were read from.
    file: String,
    shard: Shard,
}

impl Batch {
    fn lock_name(&self) -> String {
        format!(".batch.{}.{}-of-{}.lock", self.file, self.shard.index, self.shard.count)
    }

    fn of_lock(name: &str) -> Option<Self> {
        let (file, shard) = name.strip_prefix(".batch.")?.strip_suffix(".lock")?.split_once('.')?;
        let (index, count) = shard.split_once("-of-")?;
        let shard = Shard { index: index.parse().ok()?, count: count.parse().ok()? };
        (1..=shard.count).contains(&shard.index).then(|| Self { file: file.into(), shard })
    }

    /// `lines` is the number of rings in the file of this batch.
    fn conflicts_with(&self, other: &Self, lines: usize) -> bool {
        let mut own = (self.shard.index - 1..lines).step_by(self.shard.count);
        self.file != other.file || own.any(|place| place % other.shard.count + 1 == other.shard.index)
    }
}

fn fingerprint(lines: &[Line]) -> String {
    let mut hasher = Sha256::new();
    for Line { number, text } in lines {
        hasher.update(format!("{number} {text}\n"));
    }
    format!("{:.16x}", hasher.finalize())
}
