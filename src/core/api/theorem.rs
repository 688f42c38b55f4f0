//! Theorems and classes, kept in memory.

use std::sync::OnceLock;

use super::{Certificate, Engine, Error, ErrorKind};
use crate::prove::theorem::{Extent, rank};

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
        let (mut known, mut open) = (Vec::new(), None);
        for round in extent.classes()?.chunk_by(|a, b| rank(a) == rank(b)) {
            let parts: Vec<_> = round.iter().map(|_| OnceLock::new()).collect();
            let prove = |index: usize| drop(parts[index].set(self.prover().class(&round[index], &known)));
            (self.hosts)().parallel(round.len(), &prove);
            for part in parts.into_iter().filter_map(OnceLock::into_inner) {
                match part {
                    Ok(part) => known.push(part),
                    Err(error) if error.kind() == ErrorKind::Undecided => open = Some(error),
                    Err(error) => return Err(error),
                }
            }
        }
        let whole = self.prover().conclude(extent, known.clone())?;
        known.push(whole.ok_or_else(|| open.unwrap_or(Error::Undecided("the class stays open".into())))?);
        let last = known.len() - 1;
        Ok(Certificate::among(known.into(), last))
    }
}
