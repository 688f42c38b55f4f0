//! Theorems, classes and the paper's tables. Whoever keeps their parts in files is told of each.

use std::sync::OnceLock;

use ideal_chomp_checker::format::{Claim, PaperClaim};
use ideal_chomp_checker::{Verified, paper};

use super::{Certificate, Engine, Entry, Error, ErrorKind, entries, in_parallel};
use crate::prove::theorem::{Extent, rank};
use crate::search::{Pieces, Request};

impl Engine {
    /// Who wins on every algebra up to a rank. Each class gets a host of its own, and one that is not decided in time
    /// stays open, which makes the theorem partial. [`Certificate::parts`] has the classes.
    pub fn theorem(&self, rank: usize) -> Result<Certificate, Error> {
        self.classify(&Extent::Rank(rank, None))
    }

    /// Who wins on the local algebras with one Hilbert function. One that no algebra has is bad input.
    pub fn class(&self, hilbert: &[usize]) -> Result<Certificate, Error> {
        self.classify(&Extent::Class(hilbert.into()))
    }

    fn classify(&self, extent: &Extent) -> Result<Certificate, Error> {
        let open = OnceLock::new();
        let parts = self.each_class(extent, |hilbert, known| match self.prover().class(hilbert, known) {
            Err(error) if error.kind() == ErrorKind::Undecided => {
                open.get_or_init(|| error);
                Ok(None)
            }
            part => part.map(Some),
        })?;
        let whole = self.conclude(extent, parts)?;
        whole.ok_or_else(|| open.into_inner().unwrap_or(Error::Undecided("the class stays open".into())))
    }
}

#[doc(hidden)]
impl Engine {
    /// The classes that are decided. Those of one rank are given to `decide` in parallel, with the results on the
    /// lower ranks. It gives nothing for one that stays open.
    pub fn each_class(
        &self,
        extent: &Extent,
        decide: impl Fn(&[usize], &[Verified]) -> Result<Option<Verified>, Error> + Sync,
    ) -> Result<Vec<Verified>, Error> {
        let mut known = Vec::new();
        for round in extent.classes()?.chunk_by(|a, b| rank(a) == rank(b)) {
            known.extend(self.try_each(round, |hilbert| decide(hilbert, &known))?.into_iter().flatten());
        }
        Ok(known)
    }

    /// One class, with the proofs on some staircases given.
    pub fn class_from(&self, hilbert: &[usize], known: &[Verified], pieces: &Pieces) -> Result<Verified, Error> {
        self.prover().class_from(hilbert, known, pieces)
    }

    /// Adds to `pieces` the proofs on the staircases of its shard.
    pub fn search_pieces(&self, hilbert: &[usize], known: &[Verified], pieces: &Pieces) -> Result<(), Error> {
        self.prover().search_pieces(hilbert, known, pieces)
    }

    /// The theorem or the class, from the classes that are decided. There is none if its one class stays open.
    pub fn conclude(&self, extent: &Extent, mut known: Vec<Verified>) -> Result<Option<Certificate>, Error> {
        let Some(whole) = self.prover().conclude(extent, known.clone())? else { return Ok(None) };
        known.insert(0, whole);
        Ok(Some(Certificate::among(known.into(), 0)))
    }

    /// The paper's Tables 1 and 2. The search for a winner is told only the ring.
    pub fn tables(&self, keep: impl Fn(&Entry, &Verified) -> Result<(), Error> + Sync) -> Result<Certificate, Error> {
        let prover = self.prover();
        let mut parts = self.try_each(&entries(), |entry @ Entry { table, row, reduction }| {
            let found = prover.run(|| match reduction {
                None => Ok(prover.searcher.ring(&Request::new(row.ring.clone()))?),
                Some((played, result)) => Ok(prover.searcher.reduction(&row.ring, played, result)?),
            });
            let part = found.and_then(|found| prover.certify(found, &[]));
            let part = part.map_err(|error| error.at(format_args!("{} in table-{table}", row.name)))?;
            keep(entry, &part).map(|()| part)
        })?;
        parts.insert(0, prover.assemble(Claim::Paper(PaperClaim { rows: paper::rows() }), &parts)?);
        Ok(Certificate::among(parts.into(), 0))
    }

    /// In parallel. Once a job has failed, no other is begun.
    fn try_each<T: Sync, R: Send + Sync>(
        &self,
        items: &[T],
        job: impl Fn(&T) -> Result<R, Error> + Sync,
    ) -> Result<Vec<R>, Error> {
        let failure = OnceLock::new();
        let results = in_parallel(&(self.hosts)(), items.iter().collect(), |item| match failure.get() {
            None => job(item).map_err(|error| failure.set(error)).ok(),
            Some(_) => None,
        });
        failure.into_inner().map_or_else(|| Ok(results.into_iter().flatten().collect()), Err)
    }
}
