//! The search on rings of infinite rank, and on Z and Z/n. It tries a few arguments, and most rings escape them.

mod cited;
mod moves;
mod product;
mod scope;

use std::collections::BTreeSet;

use dashu_int::IBig;
use ideal_chomp_checker::format::{
    Argument, Claim, Fields, Ground, InfiniteCase, InfiniteClaim, IntegersClaim, IntegersProof, Polynomial, Proof,
    Winner,
};

use self::scope::Scope;
use super::algebra::{Found, Searcher, Undecided};
use crate::algebra::primes::{self, prime_divisor};
use crate::game::{Base, Ring};

/// A verdict on one scope, which holds except in the characteristics that divide `exceptions`.
struct Verdict {
    winner: Winner,
    played: Option<Polynomial>,
    argument: Argument,
    exceptions: Vec<IBig>,
}

impl Verdict {
    fn new(winner: Winner, argument: Argument, exceptions: Vec<IBig>) -> Self {
        Self { winner, played: None, argument, exceptions }
    }

    fn open(winner: Winner) -> Self {
        Self::new(winner, Argument::Nothing, vec![])
    }
}

/// `characteristic` narrows a ring over K to `"0"` or a prime.
pub fn solve(searcher: &Searcher, ring: &Ring, characteristic: Option<&str>) -> Found {
    match &ring.base {
        Base::Residues(n) => return integers(n),
        Base::Integers if ring.presentation.variables.is_empty() && ring.presentation.relations.is_empty() => {
            return integers("0");
        }
        _ => {}
    }
    let fixed = ring.base.characteristic().or(characteristic.map(String::from)).filter(|_| ring.base.is_field());
    let decide = |characteristic: Option<String>| Scope::new(searcher, ring, characteristic).decide();
    if fixed.as_ref().is_some_and(|p| ring.excluded.contains(p)) {
        return Err(Undecided::Limit("a denominator of the ring vanishes in this characteristic".into()));
    }
    let Some(general) = decide(fixed.clone())? else { return Err(Undecided::Limit(what_was_tried(ring))) };
    let mut exceptional = BTreeSet::new();
    if ring.base == Base::K && fixed.is_none() {
        for n in general.exceptions.iter().cloned().chain(ring.excluded.iter().flat_map(|p| p.parse())) {
            let too_hard = || Undecided::Stuck("the verdict depends on an integer that is too hard to factor".into());
            exceptional.extend(primes::factor(&n).ok_or_else(too_hard)?);
        }
    }
    let mut verdicts = Vec::new();
    for p in exceptional.iter().map(IBig::to_string) {
        let verdict =
            if ring.excluded.contains(&p) { Some(Verdict::open(Winner::Excluded)) } else { decide(Some(p.clone()))? };
        verdicts.push((Some(p), verdict.unwrap_or_else(|| Verdict::open(Winner::Undecided))));
    }
    verdicts.push((None, general));
    let fields = verdicts.iter().map(|(_, verdict)| fields_needed(&verdict.argument)).max().unwrap_or(Fields::Every);
    let over = if ring.base.is_field() { Ground::Fields { fields, characteristic: fixed } } else { Ground::Integers };
    let (cases, arguments) = (verdicts.into_iter())
        .map(|(characteristic, Verdict { winner, played, argument, .. })| {
            (InfiniteCase { characteristic, winner, r#move: played }, argument)
        })
        .unzip();
    Ok((Claim::Infinite(InfiniteClaim { ring: ring.presentation.clone(), over, cases }), Proof::Infinite(arguments)))
}

/// Whether a claim about a ring with no parameters leaves some characteristic undecided.
pub fn has_open_characteristic(claim: &Claim) -> bool {
    match claim {
        Claim::Ring(claim) => {
            claim.ring.parameters.is_empty() && claim.cases.iter().any(|case| case.winner == Winner::Undecided)
        }
        Claim::Infinite(claim) => claim.cases.iter().any(|case| case.winner == Winner::Undecided),
        _ => false,
    }
}

/// Whether these are power series of infinite rank. The search for a finite rank cannot tell that from a large one.
pub fn is_infinite_series(searcher: &Searcher, ring: &Ring, characteristic: Option<&str>) -> bool {
    ring.presentation.power_series && Scope::new(searcher, ring, characteristic.map(String::from)).is_infinite_series()
}

impl Scope<'_> {
    /// Arguments that cite nothing come first, but for the two rings where none can work.
    fn decide(&self) -> Result<Option<Verdict>, Undecided> {
        if let Some(verdict) = self.henson().or_else(|| self.weierstrass()) {
            return Ok(Some(verdict));
        }
        let mut verdict = None;
        if self.ring.base.is_field() && !self.is_infinite_series() {
            verdict = self.finite()?;
        }
        if verdict.is_none() && self.ring.presentation.parameters.is_empty() {
            verdict = match self.winning_move()? {
                None => self.product()?,
                found => found,
            };
        }
        Ok(verdict)
    }
}

fn fields_needed(argument: &Argument) -> Fields {
    match argument {
        Argument::Nothing | Argument::Henson(_) => Fields::Every,
        Argument::Finite(quotient) => quotient.claim.fields,
        Argument::Move { after, larger } => after.claim.fields.max(larger.claim.fields),
        Argument::Product { sides, .. } => sides[0].claim.fields.max(sides[1].claim.fields),
        Argument::Weierstrass { .. } => Fields::Closed,
    }
}

fn integers(modulus: &str) -> Found {
    let n: IBig = modulus.parse().unwrap_or_default();
    let (winner, played) = match prime_divisor(&n) {
        _ if n.is_one() => (Winner::ZeroRing, None),
        Some(p) if p == n => (Winner::B, None),
        Some(p) => (Winner::A, Some(p.to_string())),
        None => return Err(Undecided::Stuck("no prime factor of the modulus was found".into())),
    };
    let claim = IntegersClaim { modulus: modulus.into(), winner, r#move: played };
    Ok((Claim::Integers(claim), Proof::Integers(IntegersProof {})))
}

fn what_was_tried(ring: &Ring) -> String {
    let presentation = &ring.presentation;
    let is_free = presentation.relations.is_empty() && !presentation.power_series && presentation.variables.len() > 2;
    let tried = match &ring.base {
        Base::Integers => {
            "the ring is no algebra over a field, and no argument applies. Tried: an idempotent; \
             Henson's theorem, for Z[x] and Z[x]/(x^2)"
        }
        _ if !presentation.parameters.is_empty() => {
            "the ring has infinite rank and parameters, and no argument applies. Tried: Henson's theorem; \
             a Weierstrass equation over a closed field"
        }
        _ => {
            "the ring has infinite rank, and no argument applies. Tried: simple moves to a ring of finite rank on which \
             B wins; an idempotent; Henson's theorem, for K[x,y] and K[x,y]/(x^2); a Weierstrass equation over a closed field"
        }
    };
    let open = ". That A wins on polynomial rings in three or more variables over a closed field is an open conjecture";
    format!("{tried}{}", if is_free && ring.base.is_field() { open } else { "" })
}
