//! From a request to a verified certificate: picks the searcher, and has the checker judge what it finds.

mod board;
mod named;
mod played;
mod questions;
mod sum;
pub mod theorem;

use std::sync::Arc;

use ideal_chomp_checker::format::{Case, Claim, Polynomial, Proof, Winner};
use ideal_chomp_checker::{Caller, Failure, Limits, Sealed, Verified};

pub use self::questions::Answered;
use crate::error::{Error, Remedy};
use crate::game::{Base, Characteristic, Ring};
use crate::host::{self, Allowance, Passed, Progress, Shared, Stopped};
use crate::reading::names_in;
use crate::search::{Citation, Pieces, Request, Searcher, finite, integral};

/// What to prove about a ring, beyond its winner in every characteristic.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Certify the Grundy value too.
    pub grundy: bool,
    /// Certify every winning first move too.
    pub moves: bool,
    /// Certify what this first move leaves. It is a polynomial as a claim writes it.
    pub played: Option<Polynomial>,
    /// Decide this characteristic only.
    pub characteristic: Option<Characteristic>,
}

/// A host, as the checker sees it.
pub struct Lender(pub Shared);

impl Caller for Lender {
    fn should_stop(&self) -> bool {
        self.0.should_stop()
    }

    fn threads(&self) -> usize {
        self.0.threads()
    }

    fn parallel(&self, count: usize, job: &(dyn Fn(usize) + Sync)) {
        self.0.parallel(count, job);
    }
}

/// Proves many things, and keeps the lemmas that they share. Its clones share them too.
#[derive(Clone)]
pub struct Prover {
    pub searcher: Arc<Searcher>,
    pub limits: Limits,
    host: Shared,
    /// The host, if it is one that limits the searches.
    allowance: Option<Arc<Allowance>>,
}

impl Prover {
    pub fn new(limits: &Limits, host: Shared) -> Self {
        Self { searcher: Arc::default(), limits: limits.clone(), host, allowance: None }
    }

    /// The same prover on another host, such as one with a fresh time limit.
    pub fn with(&self, host: Shared) -> Self {
        Self { host, allowance: None, ..self.clone() }
    }

    /// Runs a job that the host can stop.
    pub fn run<T>(&self, job: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        let result = host::run(&self.host, job).ok();
        // A part of the job may have taken the stop for a failure of its own, and gone another way.
        result.filter(|_| !self.host.should_stop()).unwrap_or_else(|| Err(self.stopped()))
    }

    /// The same prover, which stops once its searches together pass the limits on their steps and memory.
    pub fn allowed(&self) -> Self {
        let allowance = Arc::new(Allowance::new(self.host.clone(), (self.limits.memory as u64).saturating_mul(2)));
        Self { allowance: Some(allowance.clone()), ..self.with(allowance) }
    }

    /// Why the host has said to stop.
    fn stopped(&self) -> Error {
        match self.allowance.as_ref().and_then(|allowance| allowance.passed()) {
            None => Stopped.into(),
            Some(Passed::Steps) => {
                Remedy::Timeout.of("the search has used the work that it gets by default, about a minute's")
            }
            Some(Passed::Memory(bytes)) => {
                Remedy::RaiseLimits.of(format!("the search needs more than {} MiB", bytes >> 20))
            }
        }
    }

    /// One certificate for all that the options ask of the ring itself, or none.
    pub fn ring(&self, ring: &Ring, options: &Options) -> Result<Verified, Error> {
        self.certify(self.run(|| self.search(ring, options, 0, u64::MAX))?, &[])
    }

    /// Who wins on the local algebras with a Hilbert function. `known` should hold its `cited_classes`.
    pub fn class(&self, hilbert: &[usize], known: &[Verified]) -> Result<Verified, Error> {
        self.class_from(hilbert, known, &Pieces::default())
    }

    /// The same, with the proofs on some staircases given.
    pub fn class_from(&self, hilbert: &[usize], known: &[Verified], pieces: &Pieces) -> Result<Verified, Error> {
        self.certify(self.run(|| Ok(Searcher::class(hilbert, citations(known), pieces)?))?, known)
    }

    /// Adds to `pieces` the proofs on the staircases of its shard. That certifies nothing yet.
    pub fn search_pieces(&self, hilbert: &[usize], known: &[Verified], pieces: &Pieces) -> Result<(), Error> {
        self.run(|| Ok(Searcher::class(hilbert, citations(known), pieces).map(drop)?))
    }

    /// A claim that speaks of the ring's own field, beside a Nim heap, with its proof. It is yet to be checked.
    fn search(&self, ring: &Ring, options: &Options, heap: usize, effort: u64) -> Result<(Claim, Proof), Error> {
        self.search_for(ring, Request { heap, effort, ..request(ring, options)? })
    }

    fn search_for(&self, ring: &Ring, request: Request) -> Result<(Claim, Proof), Error> {
        host::progress(Progress::Searching);
        let is_plain = !request.grundy && request.heap == 0;
        let found = match (&ring.base, &request.ring.variables[..], &request.ring.relations[..]) {
            (Base::K | Base::Closure(_) | Base::Complex, ..) => self.searcher.ring(&request),
            (Base::Rationals | Base::Reals, ..) => self.over_named_field(ring, &request, u64::MAX),
            (&Base::Finite { p, degree }, ..) => self.over_finite_field(ring, p, degree, &request),
            (Base::Residues(n), ..) if is_plain => integral::integers(n),
            (Base::Integers, [], []) if is_plain => integral::integers("0"),
            (Base::Integers | Base::Residues(_), ..) => self.searcher.ring(&request),
        }?;
        let lacks_moves = |case: &Case| matches!(case.winner, Winner::A | Winner::B) && case.moves.is_none();
        if request.moves && matches!(&found.0, Claim::Ring(claim) if claim.cases.iter().all(lacks_moves)) {
            return Err(Error::Undecided(
                "all winning moves are found only for rings of finite rank over a field".into(),
            ));
        }
        Ok(found)
    }

    /// Has the checker judge what a searcher found. `parts` are the certificates that it names by hash.
    pub fn certify(&self, (claim, proof): (Claim, Proof), parts: &[Verified]) -> Result<Verified, Error> {
        self.host.progress(Progress::Checking);
        let stop = || self.host.should_stop();
        Sealed::new(claim, proof)
            .and_then(|sealed| sealed.verify_unless(&Lender(self.host.clone()), &self.limits, parts))
            .map_err(|failure| {
                let place = match failure {
                    Failure::Limit(_) if stop() => return self.stopped(),
                    Failure::Limit(_) | Failure::FixedLimit(_) => "a proof was found, but could not be checked",
                    _ => "the checker rejected the searcher's proof, which is a bug in the searcher",
                };
                Error::from(failure).at(place)
            })
    }
}

/// What the searchers are asked. A move may bring the generator of a finite field into the ring.
fn request(ring: &Ring, options: &Options) -> Result<Request, Error> {
    let asked = options.characteristic.as_ref().map(|asked| asked.number().clone());
    if let Some((own, asked)) = ring.base.characteristic().zip(asked.as_ref()).filter(|(own, asked)| own != *asked) {
        return Err(Error::Input(format!("{} has characteristic {own}, not {asked}", ring.base)));
    }
    let (mut base, mut presentation) = (ring.base.clone(), ring.presentation.clone());
    match (&ring.base, asked) {
        (Base::K, Some(asked)) => base = Base::Closure(asked.to_string()),
        (Base::Finite { .. }, _) => {
            let generator = finite::generator_name(&presentation);
            if options.played.iter().flat_map(|played| names_in(played)).any(|name| name == generator) {
                presentation.parameters = vec![generator];
            }
        }
        (Base::Residues(n), _) => (base, presentation.relations) = (Base::Integers, vec![n.clone()]),
        _ => {}
    }
    let Options { grundy, moves, played, characteristic: _ } = options.clone();
    Ok(Request { base, excluded: ring.excluded.clone(), grundy, moves, played, ..Request::new(presentation) })
}

fn citations(known: &[Verified]) -> impl Iterator<Item = Citation> {
    known.iter().filter_map(|part| match part.claim() {
        Claim::Class(claim) => Some(Citation { hash: part.sealed().hash().into(), claim: claim.clone() }),
        _ => None,
    })
}
