//! The verdict on one ring, whatever it is over and however it is proved.

use std::collections::BTreeSet;

use ideal_chomp_checker::format::{
    Case, Condition, Fields, FiniteField, FiniteFieldClaim, Ground, InfiniteCase, InfiniteClaim, IntegersClaim,
    Presentation, RingClaim,
};

use super::answer::{Answer, ByCharacteristic, NoAnswer, player};
use super::points::{self, Points};
use crate::algebra::Field;
use crate::game::{Characteristic, Player};

/// Where the coefficients lie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Over {
    /// Every field of a kind, in one characteristic or in all.
    Fields(Fields, Option<Characteristic>),
    Finite(FiniteField),
    Integers,
}

/// Who wins on a ring.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RingVerdict {
    pub ring: Presentation,
    pub over: Over,
    /// Exactly one holds for each characteristic and value of the parameters.
    pub strata: Vec<Stratum>,
}

/// What holds for the characteristics and values of the parameters that meet `when`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stratum {
    pub when: Vec<Condition>,
    pub winner: Answer<Player>,
    pub grundy: Option<usize>,
    pub rank: Option<usize>,
    /// If given, the ring is local with residue field K.
    pub hilbert: Option<Vec<usize>>,
    /// A winning first move, if one is known.
    pub first_move: Option<String>,
}

/// The characteristic that a condition is about, if it is not about the parameters.
pub(crate) fn prime(condition: &Condition) -> Option<Characteristic> {
    let (Condition::Zero(text) | Condition::Nonzero(text)) = condition;
    text.parse().ok()
}

impl Stratum {
    fn of(case: &Case, first_move: Option<String>) -> Self {
        let Case { when, winner, grundy, rank, hilbert } = case.clone();
        Self { when, winner: player(winner), grundy, rank, hilbert, first_move }
    }

    /// Whether its conditions on the characteristic hold.
    pub fn admits(&self, p: &Characteristic) -> bool {
        let holds =
            |condition| prime(condition).is_none_or(|own| (own == *p) == matches!(condition, Condition::Zero(_)));
        self.when.iter().all(holds)
    }

    /// A value that there is only if there is a game.
    pub fn of_game<T>(&self, value: Option<T>) -> Answer<T> {
        self.winner.and(value.ok_or(NoAnswer::Undecided))
    }
}

impl RingVerdict {
    pub(super) fn of(claim: &RingClaim, moves: &[Option<String>]) -> Self {
        let over = Over::Fields(claim.fields, claim.characteristic.as_ref().and_then(|p| p.parse().ok()));
        let stratum = |(index, case)| Stratum::of(case, moves.get(index).cloned().flatten());
        Self { ring: claim.ring.clone(), over, strata: claim.cases.iter().enumerate().map(stratum).collect() }
    }

    pub(super) fn finite(claim: &FiniteFieldClaim) -> Self {
        let FiniteFieldClaim { field, ring, rank, winner, grundy, r#move } = claim.clone();
        let case = Case { when: vec![], winner, grundy, rank: Some(rank), hilbert: None };
        Self { ring, over: Over::Finite(field), strata: vec![Stratum::of(&case, r#move)] }
    }

    pub(super) fn integers(claim: &IntegersClaim) -> Self {
        let relations = [claim.modulus.clone()].into_iter().filter(|n| n != "0").collect();
        let ring = Presentation { variables: vec![], parameters: vec![], relations, power_series: false };
        let case = InfiniteCase { characteristic: None, winner: claim.winner, r#move: claim.r#move.clone() };
        Self::infinite(&InfiniteClaim { ring, over: Ground::Integers, cases: vec![case] })
    }

    pub(super) fn infinite(claim: &InfiniteClaim) -> Self {
        let others = || claim.cases.iter().filter_map(|case| case.characteristic.clone()).map(Condition::Nonzero);
        let stratum = |case: &InfiniteCase| {
            let when = case.characteristic.clone().map_or_else(|| others().collect(), |p| vec![Condition::Zero(p)]);
            Stratum::of(
                &Case { when, winner: case.winner, grundy: None, rank: None, hilbert: None },
                case.r#move.clone(),
            )
        };
        let over = match &claim.over {
            Ground::Integers => Over::Integers,
            Ground::Fields { fields, characteristic: p } => {
                Over::Fields(*fields, p.as_ref().and_then(|p| p.parse().ok()))
            }
        };
        Self { ring: claim.ring.clone(), over, strata: claim.cases.iter().map(stratum).collect() }
    }

    /// The one characteristic of the field, if the claim fixes it.
    pub fn characteristic(&self) -> Option<Characteristic> {
        match &self.over {
            Over::Fields(_, p) => p.clone(),
            Over::Finite(field) => field.characteristic.to_string().parse().ok(),
            Over::Integers => None,
        }
    }

    /// The names that stand for any element of the field. The generator of a finite field is none.
    pub fn parameters(&self) -> &[String] {
        if matches!(self.over, Over::Finite(_)) { &[] } else { &self.ring.parameters }
    }

    /// The values of the parameters that every field of the claim has.
    pub fn points(&self) -> Points {
        if matches!(self.over, Over::Fields(Fields::Closed, _)) { Points::Algebraic } else { Points::Rational }
    }

    /// The index of the stratum that holds when the parameters are the field's first roots.
    pub fn stratum_at(&self, field: &Field) -> Option<usize> {
        self.strata.iter().position(|stratum| points::holds(&stratum.when, &self.ring.parameters, field))
    }

    /// A value in each characteristic. That it depends on the parameters is said only if `points` show it.
    pub fn table<T: PartialEq>(
        &self,
        points: Option<Points>,
        value: impl Fn(&Stratum) -> Answer<T>,
    ) -> ByCharacteristic<Answer<T>> {
        let mut special: BTreeSet<_> = self.strata.iter().flat_map(|stratum| &stratum.when).filter_map(prime).collect();
        let fixed = self.characteristic();
        let (otherwise, poor) = self.at(fixed.as_ref().unwrap_or(&Characteristic::ZERO), points, &value);
        special.extend(poor.into_iter().filter(|_| fixed.is_none()));
        ByCharacteristic::new(special.into_iter().map(|p| (p.clone(), self.at(&p, points, &value).0)), otherwise)
    }

    /// With the primes to which the points that show a dependence may not carry over.
    fn at<T: PartialEq>(
        &self,
        p: &Characteristic,
        points: Option<Points>,
        value: impl Fn(&Stratum) -> Answer<T>,
    ) -> (Answer<T>, Vec<Characteristic>) {
        let strata = self.strata.iter().filter(|stratum| stratum.admits(p));
        let mut values: Vec<_> = strata.map(|stratum| (value(stratum), stratum)).collect();
        if values.iter().all(|other| other.0 == values[0].0) {
            return (values.pop().map_or(Err(NoAnswer::Undecided), |last| last.0), vec![]);
        }
        let point = |stratum: &Stratum| points::find(&stratum.when, self.parameters(), p, points?);
        let decided = || values.iter().filter(|(value, _)| value.is_ok());
        if let Some((first, poor)) = decided().find_map(|(value, stratum)| Some((value, point(stratum)?)))
            && let Some(more) = decided().filter(|other| other.0 != *first).find_map(|other| point(other.1))
        {
            return (Err(NoAnswer::DependsOnParameters), [poor, more].concat());
        }
        let is_open = values.iter().any(|(value, _)| matches!(value, Err(NoAnswer::Undecided | NoAnswer::Excluded)));
        (Err(if is_open { NoAnswer::PartlyUndecided } else { NoAnswer::ByStratum }), vec![])
    }
}
