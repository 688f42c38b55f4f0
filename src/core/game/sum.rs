//! Sums of games. Each game equals a Nim heap: its Grundy value plus 1, or 0 once it has ended.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use ideal_chomp_checker::format::{self, Case, Claim, Condition, RingClaim, Winner};

/// When a sum of games is over. A game ends with its poisoned square, a unit or its last counter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Whoever ends any one game loses.
    #[default]
    First,
    /// Whoever ends the last game wins.
    Normal,
    /// Whoever ends the last game loses.
    Misere,
}

impl Ending {
    /// The Grundy value of a sum of heaps. With the first ending there is none if a heap is empty.
    pub(crate) fn value(self, heaps: &[usize]) -> Option<usize> {
        let nim_sum = |less: usize| heaps.iter().map(|heap| heap - less).reduce(|a, b| a ^ b).unwrap_or(0);
        match self {
            Self::First if heaps.contains(&0) => None,
            Self::First => Some(nim_sum(1)),
            Self::Misere if heaps.iter().all(|&heap| heap < 2) => Some(1 - nim_sum(0)),
            Self::Normal | Self::Misere => Some(nim_sum(0)),
        }
    }

    /// The one heap that, in place of this game, makes the sum a loss for the player to move.
    pub(crate) fn target(self, heaps: &[usize], game: usize) -> Option<usize> {
        let others = self.value(&[&heaps[..game], &heaps[game + 1..]].concat())?;
        Some(others + usize::from(self == Self::First))
    }

    /// The games that a move can lower to their target, with that target.
    pub(crate) fn lowerings(self, heaps: &[usize]) -> impl Iterator<Item = (usize, usize)> {
        (0..heaps.len()).filter_map(move |game| Some((game, self.target(heaps, game).filter(|&to| to < heaps[game])?)))
    }

    /// How the sum ends, as a clause.
    pub fn rule(self) -> &'static str {
        match self {
            Self::First => "ending any one loses",
            Self::Normal => "whoever ends the last one wins",
            Self::Misere => "whoever ends the last one loses",
        }
    }
}

/// `first`, `normal` or `misere`.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::First => "first",
            Self::Normal => "normal",
            Self::Misere => "misere",
        })
    }
}

impl FromStr for Ending {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_lowercase().as_str() {
            "first" => Ok(Self::First),
            "normal" => Ok(Self::Normal),
            "misere" | "misère" | "mise\u{300}re" => Ok(Self::Misere),
            _ => Err(crate::Error::Input("an ending is first, normal or misere".into())),
        }
    }
}

impl From<Ending> for format::Ending {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::First => Self::First,
            Ending::Normal => Self::Normal,
            Ending::Misere => Self::Misere,
        }
    }
}

impl From<format::Ending> for Ending {
    fn from(ending: format::Ending) -> Self {
        match ending {
            format::Ending::First => Self::First,
            format::Ending::Normal => Self::Normal,
            format::Ending::Misere => Self::Misere,
        }
    }
}

/// The characteristics that some of these claims set apart, in rising order. They have no parameters.
pub(crate) fn primes<'a>(claims: impl IntoIterator<Item = &'a RingClaim>) -> Vec<String> {
    let conditions = claims.into_iter().flat_map(|claim| &claim.cases).flat_map(|case| &case.when);
    let primes: BTreeSet<_> = conditions.map(|(Condition::Zero(p) | Condition::Nonzero(p))| (p.len(), p)).collect();
    primes.into_iter().map(|(_, p)| p.clone()).collect()
}

pub(crate) fn rings(games: &[Claim]) -> impl Iterator<Item = &RingClaim> {
    games.iter().filter_map(|game| if let Claim::Ring(claim) = game { Some(claim) } else { None })
}

/// The case for a prime, or else that for every characteristic that no condition names.
pub(crate) fn case_at<'a>(claim: &'a RingClaim, prime: Option<&str>) -> Option<&'a Case> {
    let holds = |condition: &Condition| match condition {
        Condition::Zero(p) => prime == Some(p),
        Condition::Nonzero(p) => prime != Some(p),
    };
    claim.cases.iter().find(|case| case.when.iter().all(holds))
}

/// The heap that a game equals, or why it has none.
pub(crate) fn heap(game: &Claim, prime: Option<&str>) -> Result<usize, Winner> {
    let known = match game {
        Claim::Ring(claim) => case_at(claim, prime).map(|case| (case.grundy, case.winner)),
        Claim::Board(claim) => Some((claim.grundy, claim.winner)),
        Claim::Heap(counters) => return Ok(*counters),
        _ => None,
    };
    match known.unwrap_or((None, Winner::Undecided)) {
        (Some(value), _) => Ok(value + 1),
        (None, Winner::ZeroRing) => Ok(0),
        (None, reason) => Err(reason),
    }
}

/// The heaps of all games, or the first reason why the sum has no winner.
pub(crate) fn heaps(games: &[Claim], ending: Ending, prime: Option<&str>) -> Result<Vec<usize>, Winner> {
    let playable = |heap| if heap == 0 && ending == Ending::First { Err(Winner::ZeroRing) } else { Ok(heap) };
    games.iter().map(|game| heap(game, prime).and_then(playable)).collect()
}
