//! A certified value, or the reason why there is none.

use std::collections::BTreeMap;

use ideal_chomp_checker::format::Winner;

use crate::game::{Characteristic, Player};

/// A certified value, or why there is none.
pub type Answer<T> = Result<T, NoAnswer>;

/// Why a verdict gives no winner, or no other value that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoAnswer {
    /// The ring is zero, so there is no game.
    #[error("there is no game (the ring is zero)")]
    ZeroRing,
    /// The claim leaves this case out, as it does where a denominator of the input vanishes.
    #[error("nothing is claimed")]
    Excluded,
    /// The claim does not say.
    #[error("the winner is undecided")]
    Undecided,
    /// The claim does not say for some values of the parameters.
    #[error("the winner is undecided on some strata")]
    PartlyUndecided,
    /// Two strata have different values, and each has a point over the field in question.
    #[error("the winner depends on the parameters")]
    DependsOnParameters,
    /// The strata differ, but some of them may be empty.
    #[error("the winner is given by stratum (some may be empty)")]
    ByStratum,
    /// The claim is about another characteristic.
    #[error("the claim is about another characteristic")]
    OtherCharacteristic,
    /// The claim is about a class of rings, or about a move.
    #[error("the claim is not about who wins one game")]
    NotOneGame,
}

pub(super) fn player(winner: Winner) -> Answer<Player> {
    match winner {
        Winner::A => Ok(Player::A),
        Winner::B => Ok(Player::B),
        Winner::ZeroRing => Err(NoAnswer::ZeroRing),
        Winner::Excluded => Err(NoAnswer::Excluded),
        Winner::Undecided => Err(NoAnswer::Undecided),
    }
}

/// A value in every characteristic.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(
    test,
    derive(ts_rs::TS),
    ts(bound = "T: ts_rs::TS", type = "{ otherwise: T } & { [prime: string]: T | undefined }")
)]
pub struct ByCharacteristic<T> {
    /// The primes at which it is not `otherwise`.
    #[serde(flatten)]
    pub exceptions: BTreeMap<Characteristic, T>,
    /// The value in all other characteristics that the claim speaks of.
    pub otherwise: T,
}

impl<T: PartialEq> ByCharacteristic<T> {
    /// Keeps only the real exceptions.
    pub fn new(special: impl IntoIterator<Item = (Characteristic, T)>, otherwise: T) -> Self {
        Self { exceptions: special.into_iter().filter(|(_, value)| *value != otherwise).collect(), otherwise }
    }

    pub(crate) fn map<U: PartialEq>(&self, change: impl Fn(&T) -> U) -> ByCharacteristic<U> {
        let special = self.exceptions.iter().map(|(p, value)| (p.clone(), change(value)));
        ByCharacteristic::new(special, change(&self.otherwise))
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = &T> {
        self.exceptions.values().chain([&self.otherwise])
    }

    /// The value, if there are no exceptions.
    pub(crate) fn constant(&self) -> Option<&T> {
        self.exceptions.is_empty().then_some(&self.otherwise)
    }

    /// The value in one characteristic.
    pub fn at(&self, p: &Characteristic) -> &T {
        self.exceptions.get(p).unwrap_or(&self.otherwise)
    }
}
