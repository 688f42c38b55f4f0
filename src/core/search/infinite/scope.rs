//! A ring in one characteristic, or in all but a few, and certificates for its quotients.

use dashu_int::IBig;
use ideal_chomp_checker::format::{Argument, Case, Claim, Condition, Fields, Polynomial, Proof, Quotient, Winner};

use super::Verdict;
use crate::algebra::{Coefficients, Effort, Element, Field, Ideal, Poly, Polynomials, Rank, local_heads};
use crate::game::{Base, Ring};
use crate::search::algebra::{Request, Searcher, Undecided};

/// The coordinates of the points that are tried.
pub const SMALL: [i32; 7] = [0, 1, -1, 2, -2, 3, -3];

/// The effort for finding that power series have infinite rank.
const SERIES_EFFORT: usize = 500_000;

pub struct Scope<'a> {
    searcher: &'a Searcher,
    pub ring: &'a Ring,
    /// None for all but a few, for which the rationals stand in.
    characteristic: Option<String>,
    pub k: Coefficients,
    pub polynomials: Polynomials,
    /// Those of the ring, reduced by the characteristic. Some may be zero.
    pub relations: Vec<Poly>,
}

impl<'a> Scope<'a> {
    pub fn new(searcher: &'a Searcher, ring: &'a Ring, characteristic: Option<String>) -> Self {
        let k = Coefficients { modulus: characteristic.as_ref().and_then(|p| p.parse().ok()).unwrap_or_default() };
        let polynomials = Polynomials {
            field: Field::prime(&k.modulus),
            over_integers: characteristic.is_none() && !ring.base.is_field(),
            names: ring.presentation.variables.clone(),
        };
        let relations = ring.relations().iter().map(|f| k.reduced(f)).collect();
        Self { searcher, ring, characteristic, k, polynomials, relations }
    }

    pub fn in_characteristic(&self, p: &IBig) -> Self {
        Self::new(self.searcher, self.ring, Some(p.to_string()))
    }

    /// Only asked of a ring without parameters.
    pub fn generators(&self) -> Vec<Element> {
        self.relations.iter().map(|f| self.polynomials.element(f)).collect()
    }

    /// The ideal with more generators, unless that is too much work.
    pub fn with(&self, ideal: &Ideal, more: &[Element], effort: &mut Effort) -> Option<Ideal> {
        ideal.with(&self.polynomials, more, effort).ok()
    }

    pub fn rank(&self, ideal: &Ideal) -> Rank {
        Rank::under(&ideal.heads(), self.polynomials.names.len())
    }

    pub fn is_infinite_series(&self) -> bool {
        let (presentation, ring) = (&self.ring.presentation, &self.polynomials);
        (presentation.power_series && presentation.parameters.is_empty() && self.ring.base.is_field())
            && local_heads(ring, &self.generators(), &mut Effort(SERIES_EFFORT))
                .is_ok_and(|heads| Rank::under(&heads, ring.names.len()) == Rank::Infinite)
    }

    pub fn text(&self, p: &Poly) -> Polynomial {
        p.text(|v| self.polynomials.names[usize::from(v)].clone())
    }

    /// Multiples of the elements with integer coefficients.
    pub fn texts(&self, elements: &[Element]) -> Vec<Polynomial> {
        let cleared = elements.iter().filter_map(|f| self.polynomials.cleared(std::slice::from_ref(f)));
        cleared.map(|(_, polys)| self.text(&polys[0])).collect()
    }

    /// Multiples of f that leave f alive and a quotient of finite rank: f·(x − c) for each variable x that allows it.
    pub fn pinning(&self, ideal: &Ideal, f: &Element, effort: &mut Effort) -> Option<Vec<Element>> {
        let (ring, mut ideal, mut chosen) = (&self.polynomials, ideal.clone(), Vec::new());
        let values = if self.ring.presentation.power_series { &SMALL[..1] } else { &SMALL };
        for v in 0..ring.names.len() {
            for &c in values {
                let multiple = ring.mul(f, &ring.sub(&ring.power_of(v, 1), &ring.integer(c)));
                let larger = self.with(&ideal, std::slice::from_ref(&multiple), effort)?;
                if !larger.contains(ring, f, effort).ok()? {
                    ideal = larger;
                    chosen.push(multiple);
                    break;
                }
            }
        }
        Some(chosen)
    }

    /// A certificate for the quotient by more relations, if it has finite rank and the proof holds over the base.
    pub fn quotient(&self, more: Vec<Polynomial>) -> Result<Option<Quotient>, Undecided> {
        let mut ring = self.ring.presentation.clone();
        ring.relations.extend(more);
        let request = Request { ring, characteristic: self.characteristic.clone(), excluded: vec![], grundy: false };
        let allowed = match self.ring.base {
            Base::Finite { .. } => Fields::Every,
            Base::Rationals | Base::Reals => Fields::Infinite,
            _ => Fields::Closed,
        };
        match self.searcher.ring(&request) {
            Ok((Claim::Ring(claim), Proof::Algebra(proof))) if claim.fields <= allowed => {
                Ok(Some(Quotient { claim, proof }))
            }
            Err(Undecided::Timeout) => Err(Undecided::Timeout),
            _ => Ok(None),
        }
    }

    /// The verdict where the ring itself has finite rank.
    pub fn finite(&self) -> Result<Option<Verdict>, Undecided> {
        Ok(self.quotient(vec![])?.and_then(|quotient| {
            let winner = general(&quotient)?.winner;
            let exceptions = exceptions(&quotient, |case| case.winner == winner)?;
            (winner != Winner::Undecided).then(|| Verdict::new(winner, Argument::Finite(quotient), exceptions))
        }))
    }
}

pub fn general(quotient: &Quotient) -> Option<&Case> {
    quotient.claim.cases.last()
}

/// The characteristics of the cases that fail the test. None if one of them is not tied to a characteristic.
pub fn exceptions(quotient: &Quotient, test: impl Fn(&Case) -> bool) -> Option<Vec<IBig>> {
    let prime = |condition: &Condition| if let Condition::Zero(p) = condition { p.parse().ok() } else { None };
    quotient.claim.cases.iter().filter(|case| !test(case)).map(|case| case.when.iter().find_map(prime)).collect()
}
