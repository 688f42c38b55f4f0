//! Asks for a certificate about a position, and reads who wins from it.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use dashu_int::IBig;
use ideal_chomp_checker::format::{Presentation, Proof, RingClaim};
use ideal_chomp_checker::{Assumption, Verified};
use rustc_hash::FxHashMap;

use super::position::Position;
use crate::algebra::{Coefficients, Element, Monomial, Poly, Polynomials, Variable};
use crate::game::{Characteristic, Player};
use crate::host::Shared;
use crate::input::ring::{self, Base, Ring};
use crate::prove::{Options, Prover};
use crate::reading::{Statement, Verdict};

/// A ring as text, the equations of its parameters, and the characteristic.
type Question = (String, Vec<String>, Option<Characteristic>);
/// Whether the player to move wins, with the certificate, or why that is not known.
type Decision = Result<(bool, Arc<Verified>), String>;

/// Decides positions, each once and within a time.
pub struct Referee {
    prover: Prover,
    hosts: Hosts,
    known: Mutex<FxHashMap<Question, Decision>>,
    values: Mutex<FxHashMap<Question, Result<usize, String>>>,
    /// What the certificates for boards and for Grundy values have rested on.
    facts: Mutex<BTreeSet<Assumption>>,
}

/// Gives a host for each task, such as one with a fresh time limit.
pub type Hosts = Arc<dyn Fn() -> Shared + Send + Sync>;

impl Referee {
    pub fn new(prover: Prover, hosts: Hosts) -> Self {
        Self { prover, hosts, known: Mutex::default(), values: Mutex::default(), facts: Mutex::default() }
    }

    /// For one question.
    pub(super) fn prover(&self) -> Prover {
        self.prover.with((self.hosts)())
    }

    pub(super) fn noted(&self, verified: Verified) -> Verified {
        self.facts.lock().unwrap_or_else(PoisonError::into_inner).extend(verified.assumptions());
        verified
    }

    pub(super) fn facts(&self) -> BTreeSet<Assumption> {
        self.facts.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(super) fn grundy(&self, position: &Position) -> Result<usize, String> {
        let (ring, question) = question(position)?;
        let prove = || {
            let options = Options { grundy: true, characteristic: position.characteristic(), ..Options::default() };
            let verified = self.noted(self.prover().ring(&ring, &options).map_err(|error| error.cause().to_owned())?);
            let value = match Verdict::of(&verified).statement() {
                Statement::Ring(ring) => {
                    ring.stratum_at(&position.polynomials.field).and_then(|at| ring.strata[at].grundy)
                }
                _ => None,
            };
            value.ok_or("the search did not decide it".into())
        };
        self.values.lock().unwrap_or_else(PoisonError::into_inner).entry(question).or_insert_with(prove).clone()
    }

    /// The search's unchecked claim on the position beside a heap.
    pub(super) fn beside(&self, position: &Position, heap: usize) -> Option<(RingClaim, Proof)> {
        let options = Options { characteristic: position.characteristic(), ..Options::default() };
        self.prover().beside(&presented(position)?, &options, heap).ok()
    }

    pub fn decide(&self, position: &Position) -> Decision {
        let (ring, question) = question(position)?;
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(question).or_insert_with(|| self.prove(&ring, position)).clone()
    }

    fn prove(&self, ring: &Ring, position: &Position) -> Decision {
        let options = Options { characteristic: position.characteristic(), ..Options::default() };
        let verified = self.prover().ring(ring, &options).map_err(|error| error.cause().to_owned())?;
        let winner = match Verdict::of(&verified).statement() {
            Statement::Ring(ring) => ring.stratum_at(&position.polynomials.field).map(|at| ring.strata[at].winner),
            _ => None,
        };
        let winner = winner.and_then(Result::ok).ok_or("the search did not decide it")?;
        Ok((winner == Player::A, Arc::new(verified)))
    }
}

fn question(position: &Position) -> Result<(Ring, Question), String> {
    let ring = presented(position).ok_or("the ideal is past the limit on the degree of a ring's relations")?;
    let roots = (0..ring.presentation.parameters.len()).map(|root| position.polynomials.field.equation_text(root));
    let question = (ring.to_string(), roots.collect(), position.characteristic());
    Ok((ring, question))
}

/// The quotient as a ring to decide. The roots that its ideal needs are its parameters.
fn presented(position: &Position) -> Option<Ring> {
    let (ring, base) = (&position.polynomials, position.base().clone());
    if position.ideal.basis().any(|f| f.degree() > ring::limits::DEGREE) {
        return None;
    }
    let scalars = position.ideal.basis().flat_map(|f| f.terms()).map(|(_, c)| c.height());
    let mut parameters = ring.field.root_names();
    parameters.truncate(scalars.max().unwrap_or(0));
    let names = [&ring.names[..], &parameters].concat();
    let relations = position.ideal.basis().rev().map(|f| cleared(ring, f).text(|v| names[usize::from(v)].clone()));
    let (variables, power_series) = (ring.names.clone(), position.is_power_series());
    let mut presentation = Presentation { variables, parameters, relations: relations.collect(), power_series };
    let constant = position.ideal.basis().next().and_then(Element::as_integer).filter(|_| ring.over_integers);
    let base = match constant {
        Some(n) if ring.names.is_empty() => {
            presentation.relations.clear();
            Base::Residues(n.to_string())
        }
        Some(n) => Base::prime_field(&n).unwrap_or(base),
        None => base,
    };
    Some(Ring { base, presentation, excluded: vec![] })
}

/// A multiple with integer coefficients, in the variables and then the roots.
fn cleared(ring: &Polynomials, f: &Element) -> Poly {
    let (variables, mut terms, mut common) = (ring.names.len(), Vec::new(), IBig::ONE);
    for (monomial, c) in f.terms() {
        for (n, roots) in c.terms() {
            let powers = (0..variables).map(|v| (v, monomial.exponent(v)));
            let powers = powers.chain(roots.into_iter().map(|(root, e)| (variables + root, e)));
            common *= (&n * &common).denominator();
            terms.push((Monomial::from_powers(powers.map(|(v, e)| (v as Variable, e as u16))), n));
        }
    }
    Coefficients::INTEGERS.collect(terms.into_iter().map(|(m, n)| (m, (n * &common).numerator().clone())).collect())
}
