//! From a request to a verified certificate: picks the searcher, and has the checker judge what it finds.

mod sum;

use std::time::{Duration, Instant};

use dashu_int::IBig;
use ideal_chomp_checker::format::{Claim, Fields, Proof};
use ideal_chomp_checker::{Failure, Limits, Sealed, Verified};

use crate::Error;
use crate::algebra::primes;
use crate::input::ring::{Base, Ring};
use crate::search::algebra::{Found, Request, Searcher, Undecided};
use crate::search::finite;

/// The checker proves no larger number prime.
const PRIME_DIGITS: usize = 24;

/// What to prove about a ring, beyond its winner in every characteristic.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Certify the Grundy value too.
    pub grundy: bool,
    /// Decide this characteristic only: 0 or a prime, in decimal digits.
    pub characteristic: Option<String>,
    /// Stop searching after this time.
    pub timeout: Option<Duration>,
}

impl Options {
    #[doc(hidden)]
    pub fn new(grundy: bool, characteristic: Option<String>, timeout: Option<Duration>) -> Self {
        Self { grundy, characteristic, timeout }
    }

    pub fn deadline(&self) -> Option<Instant> {
        Instant::now().checked_add(self.timeout?)
    }
}

/// Reads 0 or a prime, and spells it as a claim does.
pub fn characteristic(text: &str) -> Result<String, Error> {
    let text = text.trim();
    if text.len() > PRIME_DIGITS {
        return Err(Error::Input(format!("a characteristic may have at most {PRIME_DIGITS} digits")));
    }
    match text.parse::<IBig>() {
        Ok(p) if p.is_zero() || (p > IBig::ONE && primes::is_prime(&p)) => Ok(p.to_string()),
        _ => Err(Error::Input(format!("a characteristic is 0 or a prime, and {text:?} is neither"))),
    }
}

/// Proves many things, and keeps the lemmas that they share.
pub struct Prover<'a> {
    pub searcher: Searcher,
    pub limits: &'a Limits,
}

impl<'a> Prover<'a> {
    pub fn new(limits: &'a Limits) -> Self {
        Self { searcher: Searcher::new(), limits }
    }

    pub fn ring(&self, ring: &Ring, options: &Options) -> Result<Verified, Error> {
        self.certify(self.search(ring, options)?, &[])
    }

    /// A claim that speaks of the ring's own field, with its proof. It is yet to be checked.
    fn search(&self, ring: &Ring, options: &Options) -> Result<(Claim, Proof), Error> {
        let deadline = options.deadline();
        let asked = options.characteristic.as_deref().map(characteristic).transpose()?;
        let characteristic = match (ring.base.characteristic(), asked) {
            (Some(own), Some(asked)) if own != asked => {
                return Err(Error::Input(format!("{} has characteristic {own}, not {asked}", ring.base)));
            }
            (own, asked) => own.or(asked),
        };
        let request = Request {
            ring: ring.presentation.clone(),
            characteristic,
            excluded: ring.excluded.clone(),
            grundy: options.grundy,
        };
        let found = match ring.base {
            Base::K | Base::Closure(_) | Base::Complex => self.searcher.ring(&request, deadline),
            Base::Rationals | Base::Reals => self.search_within(Fields::Infinite, ring, &request, deadline),
            Base::Finite { p, degree } => match finite::solve(p, degree, &request.ring, request.grundy, deadline) {
                // Too large to enumerate. A proof for every field of its characteristic holds over this one too.
                Err(limit @ Undecided::Limit(_)) if request.ring.parameters.is_empty() => {
                    self.search_within(Fields::Every, ring, &request, deadline).map_err(|other| match other {
                        Undecided::Limit(_) | Undecided::Stuck(_) => limit,
                        other => other,
                    })
                }
                found => found,
            },
            Base::Integers | Base::Residues(_) => Err(Undecided::InfiniteRank),
        };
        Ok(found?)
    }

    /// Over a field that is not closed, a proof counts only if it holds over all of `fields`.
    fn search_within(&self, fields: Fields, ring: &Ring, request: &Request, deadline: Option<Instant>) -> Found {
        let (claim, proof) = self.searcher.ring(request, deadline)?;
        if matches!(&claim, Claim::Ring(claim) if claim.over.fields() <= fields) {
            return Ok((claim, proof));
        }
        let (base, closed) = (&ring.base, Ring { base: Base::K, ..ring.clone() });
        Err(Undecided::Limit(format!(
            "the proof found needs an algebraically closed field, so it says nothing about {base}, where the winner \
             may be another. For closed fields K, ask for '{closed}' with --char {}",
            request.characteristic.as_deref().unwrap_or("0"),
        )))
    }

    /// Has the checker judge what a searcher found. `parts` are the certificates that it names by hash.
    pub fn certify(&self, (claim, proof): (Claim, Proof), parts: &[Verified]) -> Result<Verified, Error> {
        Sealed::new(claim, proof).and_then(|sealed| sealed.verify(self.limits, parts)).map_err(|failure| {
            let place = match failure {
                Failure::Limit(_) => "a proof was found, but could not be checked",
                _ => "the checker rejected the searcher's proof, which is a bug in the searcher",
            };
            Error::from(failure).at(place)
        })
    }
}
