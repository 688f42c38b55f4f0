//! From a request to a verified certificate: picks the searcher, and has the checker judge what it finds.

mod board;
mod sum;

use std::sync::Arc;

use ideal_chomp_checker::format::{Base as Over, Claim, Fields, Polynomial, Proof};
use ideal_chomp_checker::{Failure, Limits, Sealed, Verified};

use crate::Error;
use crate::game::{Base, Characteristic, Ring};
use crate::host::{self, Progress, Shared, Stopped};
use crate::search::algebra::{Found, Request, Searcher, Undecided};
use crate::search::{finite, infinite};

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

/// Proves many things, and keeps the lemmas that they share. Its clones share them too.
#[derive(Clone)]
pub struct Prover {
    pub searcher: Arc<Searcher>,
    pub limits: Limits,
    host: Shared,
}

impl Prover {
    pub fn new(limits: &Limits, host: Shared) -> Self {
        Self { searcher: Arc::default(), limits: limits.clone(), host }
    }

    /// The same prover on another host, such as one with a fresh time limit.
    pub fn with(&self, host: Shared) -> Self {
        Self { host, ..self.clone() }
    }

    /// Runs a job that the host can stop.
    pub fn run<T>(&self, job: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        let result = host::run(&self.host, job)?;
        // A part of the job may have taken the stop for a failure of its own, and gone another way.
        if self.host.should_stop() { Err(Stopped.into()) } else { result }
    }

    pub fn ring(&self, ring: &Ring, options: &Options) -> Result<Verified, Error> {
        self.certify(self.run(|| self.search(ring, options))?, &[])
    }

    /// Who wins on the local algebras with a Hilbert function.
    pub fn class(&self, hilbert: &[usize]) -> Result<Verified, Error> {
        self.certify(self.run(|| Ok(self.searcher.class(hilbert)?))?, &[])
    }

    /// A claim that speaks of the ring's own field, with its proof. It is yet to be checked.
    fn search(&self, ring: &Ring, options: &Options) -> Result<(Claim, Proof), Error> {
        host::progress(Progress::Searching);
        let asked = options.characteristic.as_ref().map(Characteristic::to_string);
        let characteristic = match (ring.base.characteristic(), asked) {
            (Some(own), Some(asked)) if own != asked => {
                return Err(Error::Input(format!("{} has characteristic {own}, not {asked}", ring.base)));
            }
            (own, asked) => own.or(asked),
        };
        let fields = match ring.base {
            Base::Rationals | Base::Reals => Fields::Infinite,
            Base::Finite { .. } => Fields::Every,
            _ => Fields::Closed,
        };
        let request = Request {
            ring: ring.presentation.clone(),
            over: Over::Fields { fields, characteristic },
            excluded: ring.excluded.clone(),
            grundy: options.grundy,
            played: options.played.clone(),
        };
        let found = match ring.base {
            Base::K | Base::Closure(_) | Base::Complex => self.searcher.ring(&request),
            Base::Rationals | Base::Reals => self.search_within(Fields::Infinite, ring, &request),
            Base::Finite { p, degree } => match finite::solve(
                p,
                degree,
                &request.ring,
                finite::Asked { grundy: options.grundy, moves: options.moves },
            ) {
                // Too large to enumerate. A proof for every field of its characteristic holds over this one too.
                Err(limit @ (Undecided::Limit(_) | Undecided::InfiniteRank)) if request.ring.parameters.is_empty() => {
                    self.search_within(Fields::Every, ring, &request).map_err(|other| match other {
                        Undecided::Limit(_) | Undecided::Stuck(_) => limit,
                        other => other,
                    })
                }
                found => found,
            },
            Base::Residues(ref n) => infinite::integers(n),
            Base::Integers if request.ring.variables.is_empty() && request.ring.relations.is_empty() => {
                infinite::integers("0")
            }
            Base::Integers => self.searcher.ring(&Request { over: Over::Integers, ..request }),
        };
        Ok(found?)
    }

    /// Over a field that is not closed, a proof counts only if it holds over all of `fields`.
    fn search_within(&self, fields: Fields, ring: &Ring, request: &Request) -> Found {
        let (claim, proof) = self.searcher.ring(request)?;
        if matches!(&claim, Claim::Ring(claim) if claim.over.fields() <= fields) {
            return Ok((claim, proof));
        }
        let (base, closed) = (&ring.base, Ring { base: Base::K, ..ring.clone() });
        Err(Undecided::Limit(format!(
            "the proof found needs an algebraically closed field, so it says nothing about {base}, where the winner \
             may be another. For closed fields K, ask for '{closed}' with --char {}",
            request.over.characteristic().unwrap_or_default(),
        )))
    }

    /// Has the checker judge what a searcher found. `parts` are the certificates that it names by hash.
    pub fn certify(&self, (claim, proof): (Claim, Proof), parts: &[Verified]) -> Result<Verified, Error> {
        self.host.progress(Progress::Checking);
        let stop = || self.host.should_stop();
        Sealed::new(claim, proof).and_then(|sealed| sealed.verify_unless(&stop, &self.limits, parts)).map_err(
            |failure| {
                let place = match failure {
                    Failure::Limit(_) if stop() => return Stopped.into(),
                    Failure::Limit(_) | Failure::FixedLimit(_) => "a proof was found, but could not be checked",
                    _ => "the checker rejected the searcher's proof, which is a bug in the searcher",
                };
                Error::from(failure).at(place)
            },
        )
    }
}
