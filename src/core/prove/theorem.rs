//! Theorems about all algebras up to a rank: which classes they need, and how those add up.

use ideal_chomp_checker::Verified;
use ideal_chomp_checker::format::{Claim, Class, ClassWinner, ClassificationClaim, Proof, Shard};

use super::Prover;
use crate::Error;
use crate::game::staircase::{hilbert_functions, is_possible};
use crate::search::cited_classes;

/// The number of staircases grows about threefold with each rank.
const HIGHEST_RANK: usize = 12;
/// The checker takes no class of a higher rank.
const HIGHEST_CLASS_RANK: usize = 500;
/// The counts of a class are in the name of its file.
const MOST_DEGREES: usize = 50;

/// What is to be decided.
pub enum Extent {
    /// Every algebra up to a rank, or one shard of their classes.
    Rank(usize, Option<Shard>),
    Class(Vec<usize>),
    /// One shard of the staircases of a class. That needs the classes which it cites, and decides no more.
    Staircases(Vec<usize>, Shard),
}

pub fn rank(hilbert: &[usize]) -> usize {
    hilbert.iter().sum()
}

/// The items that a shard takes: number `index`, `index + count`, .., counted from 1.
pub fn share<T>(items: Vec<T>, shard: Option<Shard>) -> Vec<T> {
    let Shard { index, count } = shard.unwrap_or(Shard { index: 1, count: 1 });
    items.into_iter().skip(index - 1).step_by(count).collect()
}

pub fn class_of(part: &Verified) -> Option<&Class> {
    if let Claim::Class(claim) = part.claim() { Some(&claim.class) } else { None }
}

/// Refuses all but the Hilbert function of a local algebra. Any claim about an empty class would be true.
fn require_hilbert_function(hilbert: &[usize]) -> Result<(), Error> {
    let cause = if hilbert.first() != Some(&1) || hilbert.contains(&0) {
        "a Hilbert function such as 1,3,3,2 has first 1, and then positive numbers".into()
    } else if hilbert.len() > MOST_DEGREES
        || hilbert.iter().copied().fold(0, usize::saturating_add) > HIGHEST_CLASS_RANK
    {
        format!("the limits for a class are rank {HIGHEST_CLASS_RANK} and {MOST_DEGREES} degrees")
    } else if !is_possible(hilbert) {
        "no local algebra has this Hilbert function: it grows faster than Macaulay's bound allows".into()
    } else {
        return Ok(());
    };
    Err(Error::Input(cause))
}

impl Extent {
    /// The classes that the result speaks of.
    fn wanted(&self) -> Result<Vec<Vec<usize>>, Error> {
        match self {
            Self::Rank(0, _) => Err(Error::Input("the rank must be positive".into())),
            Self::Rank(rank, shard) if *rank <= HIGHEST_RANK => Ok(share(hilbert_functions(*rank), *shard)),
            Self::Rank(..) => Err(Error::Undecided(format!("the limit on the rank of a theorem is {HIGHEST_RANK}"))),
            Self::Class(hilbert) | Self::Staircases(hilbert, _) => {
                require_hilbert_function(hilbert).map(|()| vec![hilbert.clone()])
            }
        }
    }

    /// Those and the classes that they cite, by rank. A class cites only those of lower rank.
    pub fn classes(&self) -> Result<Vec<Vec<usize>>, Error> {
        let mut all = self.wanted()?;
        for hilbert in all.clone() {
            all.extend(cited_classes(&hilbert)?);
        }
        all.sort_by_cached_key(|hilbert| (rank(hilbert), hilbert.clone()));
        all.dedup();
        if let Self::Staircases(..) = self {
            all.pop();
        }
        Ok(all)
    }
}

impl Prover {
    /// The theorem or the class, from the classes that were decided. There is none if its one class stays open.
    pub fn conclude(&self, extent: &Extent, mut parts: Vec<Verified>) -> Result<Option<Verified>, Error> {
        let wanted = extent.wanted()?;
        parts.retain(|part| class_of(part).is_some_and(|class| wanted.contains(&class.hilbert)));
        let Extent::Rank(rank, shard) = *extent else { return Ok(parts.pop()) };
        let class = |hilbert: Vec<usize>| match parts.iter().filter_map(class_of).find(|it| it.hilbert == hilbert) {
            Some(class) => class.clone(),
            None => Class { hilbert, winner: ClassWinner::Undecided, rings: vec![], both: None },
        };
        let classes = wanted.into_iter().map(class).collect();
        self.assemble(Claim::Classification(ClassificationClaim { rank, shard, classes }), &parts).map(Some)
    }

    /// Certifies a claim whose proof is these parts.
    pub fn assemble(&self, claim: Claim, parts: &[Verified]) -> Result<Verified, Error> {
        let hashes = parts.iter().map(|part| part.sealed().hash().to_owned()).collect();
        self.certify((claim, Proof::Parts(hashes)), parts)
    }
}
