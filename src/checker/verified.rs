//! `Verified`: a claim whose proof was checked. Only this module can build one.

use std::collections::BTreeSet;
use std::fmt;

use crate::claims;
use crate::envelope::Sealed;
use crate::failure::Failure;
use crate::format::{Claim, Proof};
use crate::limits::{Limits, Meter};

/// A fact that a verdict rests on and the checker does not prove. A certificate cannot name its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Assumption {
    /// Every local algebra is a member of a staircase family.
    StaircaseBasis,
    /// Only local algebras need to be looked at.
    LocalOrProduct,
    /// The list in [`paper`](crate::paper) is complete.
    PoonenClassification,
    /// A wins on a proper product.
    ProperProduct,
    /// The move x² wins on `K[x,y]` and on `Z[x]`.
    Henson,
    /// B wins on a Weierstrass curve over a closed field.
    WeierstrassCurve,
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::StaircaseBasis => {
                "a local algebra of finite rank with residue field K has a basis of standard monomials (textbook)"
            }
            Self::LocalOrProduct => {
                "an algebra of finite rank over a closed field K is local with residue field K, \
                 or a proper product, on which A wins (textbook)"
            }
            Self::ProperProduct => "A wins on a proper product of Noetherian rings (Proposition 2.3.4 of the paper)",
            Self::Henson => {
                "Henson's theorem: if R is a domain and R/(a) a principal ideal domain but no field, \
                 the move a² wins on R (Theorem 4.1.2 of the paper)"
            }
            Self::WeierstrassCurve => {
                "Brandenburg's theorem: B wins on K[x,y]/(f) if K is closed and f = 0 is a Weierstrass equation \
                 (Proposition 4.2.1 of the paper)"
            }
            Self::PoonenClassification => {
                "Poonen's classification: every local algebra of rank ≤ 6 over a closed field is one of the 53 listed"
            }
        })
    }
}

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

    /// Like [`Sealed::verify`], but asks `stop` now and then, and ends with [`Failure::Limit`] if it says so.
    pub fn verify_unless(
        self,
        stop: &dyn Fn() -> bool,
        limits: &Limits,
        known: &[Verified],
    ) -> Result<Verified, Failure> {
        let certificate = &self.file.certificate;
        let meter = Meter::new(limits, self.size).stopped_by(stop);
        let findings =
            claims::verify(&certificate.claim, &certificate.proof, &meter, known).map_err(Failure::finished)?;
        Ok(Verified { sealed: self, findings })
    }
}

impl Verified {
    /// What is proved.
    pub fn claim(&self) -> &Claim {
        &self.sealed.file.certificate.claim
    }

    /// How it is proved.
    pub fn proof(&self) -> &Proof {
        &self.sealed.file.certificate.proof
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
