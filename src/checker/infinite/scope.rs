//! The coefficient rings that one case of a claim speaks of.

use std::collections::BTreeMap;
use std::rc::Rc;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use crate::algebra::polynomial::{Arithmetic, Poly, weight};
use crate::claims::ring::read_prime;
use crate::failure::{Checked, reject, require};
use crate::format::{Condition, Fields, Ground, InfiniteClaim, RingClaim};
use crate::limits::Meter;

pub struct Scope<'a> {
    /// None over the integers.
    pub fields: Option<Fields>,
    /// `"0"` or a prime, if there is only one.
    characteristic: Option<&'a str>,
    /// Primes that other cases deal with, by their one spelling.
    others: BTreeMap<&'a str, Rc<BigInt>>,
    /// Modulo the characteristic, if there is only one.
    pub arithmetic: Arithmetic<'a>,
}

impl<'a> Scope<'a> {
    /// The scope of each case. Together they cover the claim's, once.
    pub fn of_cases(claim: &'a InfiniteClaim, meter: &'a Meter<'a>) -> Checked<Vec<Self>> {
        let (fields, fixed) = match &claim.over {
            Ground::Integers => (None, None),
            Ground::Fields { fields, characteristic } => (Some(*fields), characteristic.as_deref()),
        };
        let scope = |characteristic: Option<&'a str>, others| -> Checked<Self> {
            let prime = characteristic.filter(|&p| p != "0").map(|p| read_prime(p, meter)).transpose()?;
            let modulus = prime.and_then(|p| p.as_constant().cloned()).unwrap_or_default().into();
            Ok(Self { fields, characteristic, others, arithmetic: Arithmetic { meter, modulus } })
        };
        let Some((last, exceptions)) = claim.cases.split_last() else { reject!("there is no case") };
        require!(last.characteristic.is_none(), "the last case must be for every other characteristic");
        require!(exceptions.is_empty() || fields.is_some() && fixed.is_none(), "the characteristic is fixed already");
        let (mut scopes, mut others) = (Vec::new(), BTreeMap::new());
        for case in exceptions {
            let Some(p) = case.characteristic.as_deref().filter(|&p| p != "0") else {
                reject!("every case but the last must name a prime")
            };
            let own = scope(Some(p), BTreeMap::new())?;
            require!(others.insert(p, own.arithmetic.modulus.clone()).is_none(), "characteristic {p} has two cases");
            scopes.push(own);
        }
        scopes.push(scope(fixed, others)?);
        Ok(scopes)
    }

    /// Whether a polynomial is an integer that is a unit in every coefficient ring of the scope.
    pub fn is_unit(&self, p: &Poly) -> Checked<bool> {
        let reduced = self.arithmetic.reduced(p)?;
        let Some(n) = reduced.as_constant() else { return Ok(false) };
        if self.characteristic.is_some() {
            return Ok(true);
        }
        let mut rest = n.abs();
        for p in self.others.values() {
            loop {
                self.arithmetic.meter.charge(weight(&rest))?;
                match rest.div_rem(p) {
                    (quotient, remainder) if remainder.is_zero() => rest = quotient,
                    _ => break,
                }
            }
        }
        Ok(rest.is_one())
    }

    /// Requires that a claim about a quotient speaks of every field of the scope. Over the integers any field will
    /// do, since all that is asked there is that a ring is not zero.
    pub fn require_covered_by(&self, claim: &RingClaim) -> Checked {
        if let Some(fields) = self.fields {
            require!(claim.fields <= fields, "the quotient's claim is about fewer fields");
            require!(
                claim.characteristic.as_deref() == self.characteristic,
                "the quotient is in another characteristic"
            );
        }
        Ok(())
    }

    /// Whether these conditions put a case in a characteristic that is left to another scope.
    pub fn leaves_out(&self, when: &[Condition]) -> bool {
        when.iter().any(|condition| matches!(condition, Condition::Zero(p) if self.others.contains_key(p.as_str())))
    }
}
