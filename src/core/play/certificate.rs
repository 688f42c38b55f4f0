//! Asks for a certificate about a position, and reads who wins from it.

use std::cell::RefCell;
use std::rc::Rc;

use dashu_int::IBig;
use ideal_chomp_checker::format::{Claim, Condition, Presentation, RingClaim, Winner};
use ideal_chomp_checker::{Limits, Verified};
use rustc_hash::FxHashMap;

use super::position::Position;
use crate::algebra::{Coefficients, Element, Field, Monomial, Poly, Polynomials, Variable};
use crate::host::{Plain, Shared};
use crate::input::ring::{self, Base, Ring};
use crate::prove::{Options, Prover};

/// A ring as text, the equations of its parameters, and the characteristic.
type Question = (String, Vec<String>, Option<String>);
/// Whether the player to move wins, with the certificate, or why that is not known.
type Decision = Result<(bool, Rc<Verified>), String>;

/// Decides positions, each once and within a time.
pub struct Referee {
    prover: Prover,
    /// Gives a host for each question.
    hosts: Box<dyn Fn() -> Shared>,
    known: RefCell<FxHashMap<Question, Decision>>,
}

impl Referee {
    pub fn new(limits: &Limits, hosts: impl Fn() -> Shared + 'static) -> Self {
        Self { prover: Prover::new(limits, Plain::shared()), hosts: Box::new(hosts), known: RefCell::default() }
    }

    pub fn decide(&self, position: &Position) -> Decision {
        let ring = presented(position).ok_or("the ideal is past the limit on the degree of a ring's relations")?;
        let roots = (0..ring.presentation.parameters.len()).map(|root| position.polynomials.field.equation_text(root));
        let question = (ring.to_string(), roots.collect(), position.characteristic());
        self.known.borrow_mut().entry(question).or_insert_with(|| self.prove(&ring, position)).clone()
    }

    fn prove(&self, ring: &Ring, position: &Position) -> Decision {
        let options = Options { characteristic: position.characteristic().and_then(|p| p.parse().ok()), grundy: false };
        // The first sentence of a reason is its cause; `prove` prints the rest.
        let cause = |error: crate::Error| error.to_string().split(". ").next().unwrap_or_default().to_owned();
        let verified = self.prover.with((self.hosts)()).ring(ring, &options).map_err(cause)?;
        let winner = match verified.claim() {
            Claim::Ring(claim) => case_at(claim, &position.polynomials.field).map(|case| claim.cases[case].winner),
            Claim::FiniteField(claim) => Some(claim.winner),
            Claim::Integers(claim) => Some(claim.winner),
            // There is one case, as the characteristic is fixed.
            Claim::Infinite(claim) => claim.cases.last().map(|case| case.winner),
            _ => None,
        };
        match winner {
            Some(winner @ (Winner::A | Winner::B)) => Ok((winner == Winner::A, Rc::new(verified))),
            _ => Err("the search did not decide it".into()),
        }
    }
}

/// The case that holds when the claim's parameters are the field's first roots.
pub(super) fn case_at(claim: &RingClaim, field: &Field) -> Option<usize> {
    let names = &claim.ring.parameters;
    let holds = |condition: &Condition| {
        let (Condition::Zero(text) | Condition::Nonzero(text)) = condition;
        let p = Poly::read(text, |name| Some(names.iter().position(|other| other == name)? as Variable));
        let vanishes = p.map(|p| field.evaluate(&p, |v| field.generator(v.into())).is_zero());
        vanishes == Some(matches!(condition, Condition::Zero(_)))
    };
    claim.cases.iter().position(|case| case.when.iter().all(holds))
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
