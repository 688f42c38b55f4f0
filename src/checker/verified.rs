//! `Verified`: a claim whose proof was checked. Only this module can build one.

use std::collections::BTreeSet;

use crate::assumption::Assumption;
use crate::caller::Caller;
use crate::claims;
use crate::envelope::Sealed;
use crate::failure::Failure;
use crate::format::{Claim, Proof};
use crate::limits::{Limits, Meter};
use crate::migration::quotients;

/// What checking a proof finds out, beyond the truth of the claim.
#[derive(Clone, Debug, Default)]
pub(crate) struct Findings {
    pub assumptions: BTreeSet<Assumption>,
    /// The claim itself leaves something undecided.
    pub partial: bool,
}

/// A certificate whose proof proves its claim.
#[derive(Clone, Debug)]
pub struct Verified {
    sealed: Sealed,
    findings: Findings,
}

impl Sealed {
    /// Checks the proof. `known` must hold the certificates that [`Sealed::parts`] names.
    pub fn verify(self, limits: &Limits, known: &[Verified]) -> Result<Verified, Failure> {
        self.verify_unless(&|| false, limits, known)
    }

    /// Like [`Sealed::verify`], but the caller can stop it, and may lend it threads.
    pub fn verify_unless(self, caller: &dyn Caller, limits: &Limits, known: &[Verified]) -> Result<Verified, Failure> {
        let certificate = self.certificate();
        let meter = Meter::new(limits, self.size).stopped_by(caller);
        for (claim, proof) in self.released.as_ref().map_or(Ok(vec![]), |file| quotients(&file.certificate))? {
            claims::verify(&claim, &proof, &meter, &[]).map_err(|failure| failure.at("a quotient").finished())?;
        }
        let findings =
            claims::verify(&certificate.claim, &certificate.proof, &meter, known).map_err(Failure::finished)?;
        Ok(Verified { sealed: self, findings })
    }
}

impl Verified {
    /// What is proved.
    pub fn claim(&self) -> &Claim {
        &self.sealed.certificate().claim
    }

    /// How it is proved.
    pub fn proof(&self) -> &Proof {
        &self.sealed.certificate().proof
    }

    /// The certificate with its hash.
    pub fn sealed(&self) -> &Sealed {
        &self.sealed
    }

    /// What the claim rests on beyond the rules.
    pub fn assumptions(&self) -> impl Iterator<Item = Assumption> + '_ {
        self.findings.assumptions.iter().copied()
    }

    /// Whether the claim leaves a case or a class undecided, or is one shard of several.
    pub fn is_partial(&self) -> bool {
        self.findings.partial
    }

    /// Joins all the shards of one classification into the whole theorem.
    pub fn join(shards: &[&Verified], limits: &Limits, known: &[Verified]) -> Result<Verified, Failure> {
        let (claim, proof) = claims::join_shards(shards)?;
        Sealed::new(claim, proof)?.verify(limits, known)
    }
}
