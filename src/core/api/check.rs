//! Checks files together.

use std::sync::Arc;

use ideal_chomp_checker::{Sealed, Verified};

use super::{Certificate, Engine, Error, in_parallel};
use crate::collection::{Collection, Damaged, Joined, join_shards, stated_hash};
use crate::host::Stopped;
use crate::prove::Lender;

/// What became of some files.
pub struct Checked {
    /// In the order in which they were given.
    pub files: Vec<Result<Certificate, Error>>,
    /// One for each set of shards among them.
    pub runs: Vec<Joined<Certificate>>,
}

impl Engine {
    /// Verifies the text of a certificate that stands alone.
    pub fn check(&self, file: &[u8]) -> Result<Certificate, Error> {
        self.check_all(&[file]).swap_remove(0)
    }

    /// Verifies files that may name each other as parts, in any order. There is a result for each file, and after
    /// those one for each set of shards.
    pub fn check_all(&self, files: &[&[u8]]) -> Vec<Result<Certificate, Error>> {
        let opened = files.iter().map(|file| Ok(Sealed::open(file, self.limits())?)).collect();
        let Checked { files, runs } = self.check_opened(opened, |at, error| Some((stated_hash(files[at])?, error)));
        files.into_iter().chain(runs.into_iter().filter(|run| !run.superseded).map(|run| run.outcome)).collect()
    }

    /// The same for files that were opened. For the place and the error of one that did not open, `damage` gives the
    /// hash that the file states, and what to say of a certificate that names it.
    #[doc(hidden)]
    pub fn check_opened(
        &self,
        opened: Vec<Result<Sealed, Error>>,
        damage: impl Fn(usize, Error) -> Option<(String, Error)>,
    ) -> Checked {
        let failed = opened.iter().enumerate().filter_map(|(at, file)| damage(at, file.as_ref().err()?.clone()));
        let (damaged, mut sealed): (Damaged, Vec<_>) = (failed.collect(), Vec::new());
        let mut keep = |one| push(&mut sealed, one);
        let opened: Vec<_> = opened.into_iter().map(|file| file.map(&mut keep)).collect();
        let (lender, limits) = (Lender((self.hosts)()), self.limits());
        let check = |round, parts: &[Verified]| {
            in_parallel(&lender.0, round, |one: Sealed| one.verify_unless(&lender, limits, parts))
        };
        let Collection { mut verified, outcomes, failed_shards } = Collection::verify(sealed, &damaged, check);
        let runs = join_shards(&verified, &failed_shards, limits).into_iter();
        let runs: Vec<_> = runs.map(|run| run.map(|whole| Ok(push(&mut verified, whole?)))).collect();
        let known: Arc<[_]> = verified.into();
        let certificate = |place: Result<usize, Error>| match place {
            Err(Error::Refused { .. }) if lender.0.should_stop() => Err(Stopped.into()),
            place => Ok(Certificate::among(known.clone(), place?)),
        };
        let files = opened.into_iter().map(|file| certificate(outcomes[file?].clone()));
        Checked { files: files.collect(), runs: runs.into_iter().map(|run| run.map(certificate)).collect() }
    }
}

/// Gives the item's place.
fn push<T>(list: &mut Vec<T>, item: T) -> usize {
    list.push(item);
    list.len() - 1
}
