//! `Verified`: a claim whose proof was checked. Only this module can build one.

use crate::prelude::*;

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
        let (Certificate { claim, proof, .. }, stop) = (self.certificate(), || caller.should_stop());
        let findings = claims::verify(claim, proof, &Meter::new(limits, self.size, &stop), caller, known);
        Ok(Verified { findings: findings.map_err(finished)?, sealed: self })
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
}
