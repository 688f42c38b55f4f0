//! Checks files together.

use std::sync::Arc;

use super::{Certificate, Damaged, Engine, Error, Joined, Sealed, Verified, in_parallel, stated_hash};
use crate::collection::Collection;
use crate::host::Stopped;
use crate::prove::Lender;

/// What became of some files.
pub struct Checked {
    /// In the order in which they were given.
    pub files: Vec<Result<Certificate, Error>>,
    /// One for each set of shards among them.
    pub runs: Vec<(Result<Certificate, Error>, Joined)>,
}

impl Engine {
    /// Verifies the text of a certificate that stands alone.
    pub fn check(&self, file: &[u8]) -> Result<Certificate, Error> {
        self.check_all(&[file]).swap_remove(0)
    }

    /// Verifies files that may name each other as parts, in any order. There is a result for each file, and after
    /// those one for each set of shards.
    pub fn check_all(&self, files: &[&[u8]]) -> Vec<Result<Certificate, Error>> {
        let opened = files.iter().map(|file| Ok(crate::upgrade::open(file, self.limits())?)).collect();
        let Checked { files, runs } = self.check_opened(opened, |at, error| Some((stated_hash(files[at])?, error)));
        files
            .into_iter()
            .chain(runs.into_iter().filter_map(|(whole, run)| (!run.superseded).then_some(whole)))
            .collect()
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
        let damaged: Damaged = failed.collect();
        let (lender, limits) = (Lender((self.hosts)()), self.limits());
        let check = |round, parts: &[Verified]| {
            in_parallel(&lender.0, round, |one: Sealed| one.verify_unless(&lender, limits, parts))
        };
        let Collection { verified, outcomes, runs } = Collection::verify(opened, &damaged, limits, check);
        let known: Arc<[_]> = verified.into();
        let certificate = |place: Result<usize, Error>| match place {
            Err(Error::Refused { .. }) if lender.0.should_stop() => Err(Stopped.into()),
            place => Ok(Certificate::among(known.clone(), place?)),
        };
        let runs = runs.into_iter().map(|run| (certificate(run.outcome.clone()), run)).collect();
        Checked { files: outcomes.into_iter().map(certificate).collect(), runs }
    }
}
