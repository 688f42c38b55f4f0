//! Joins the shards of a theorem.

use std::collections::BTreeMap;

use ideal_chomp_checker::format::{Claim, ClassWinner, ClassificationClaim, Proof, Shard};
use ideal_chomp_checker::{Failure, Limits, Sealed, Verified};

use super::missing;
use crate::Error;

/// A shard that is at hand but not verified. Its run fails as it does, and does not lack it.
pub(super) struct FailedShard {
    pub rank: usize,
    pub shard: Shard,
    pub error: Error,
}

/// The rank of the theorem and the share of it, if the certificate says that it is a shard.
pub(super) fn share_of(sealed: &Sealed) -> Option<(usize, Shard)> {
    let Claim::Classification(claim) = &sealed.certificate().claim else { return None };
    Some((claim.rank, claim.shard?))
}

/// The shards of one run of a theorem, joined.
pub struct Joined {
    pub rank: usize,
    /// The number of shards that the run was to have.
    pub count: usize,
    /// The place of the theorem among the verified certificates.
    pub outcome: Result<usize, Error>,
    /// The run lacks a shard or leaves a class open, and another result for this rank makes up for that.
    pub superseded: bool,
}

/// Joins the shards of each run. Of several attempts at one shard, the one that decides most is taken.
pub(super) fn join_shards(verified: &mut Vec<Verified>, failed: &[FailedShard], limits: &Limits) -> Vec<Joined> {
    let mut runs = BTreeMap::<_, BTreeMap<_, &Verified>>::new();
    let mut results = Vec::new();
    for certificate in verified.iter() {
        let Claim::Classification(claim) = certificate.claim() else { continue };
        let Some(shard) = claim.shard else {
            results.push((claim.rank, progress(certificate)));
            continue;
        };
        let best = runs.entry((claim.rank, shard.count)).or_default().entry(shard.index).or_insert(certificate);
        if (progress(certificate), certificate.sealed().hash()) > (progress(best), best.sealed().hash()) {
            *best = certificate;
        }
    }
    let join = |((rank, count), shards): (_, BTreeMap<_, _>)| {
        let outcome = require_all(rank, count, &shards, failed)
            .and_then(|()| Ok(whole(rank, shards.values().copied())?.verify(limits, verified)?));
        (rank, count, outcome)
    };
    let joined: Vec<_> = runs.into_iter().map(join).collect();
    results.extend(joined.iter().filter_map(|(rank, _, outcome)| Some((*rank, progress(outcome.as_ref().ok()?)))));
    let placed = |(rank, count, outcome): (_, _, Result<Verified, Error>)| {
        let own = outcome.as_ref().ok().map(progress);
        let superseded = results.iter().any(|&(of_rank, other)| of_rank == rank && Some(other) > own);
        let place = verified.len();
        Joined { rank, count, superseded, outcome: outcome.map(|whole| verified.push(whole)).and(Ok(place)) }
    };
    joined.into_iter().map(placed).collect()
}

/// The claim and the proof that the shards of a run make together.
fn whole<'a>(rank: usize, shards: impl Iterator<Item = &'a Verified>) -> Result<Sealed, Failure> {
    let mut classes = Vec::new();
    for shard in shards {
        let (Claim::Classification(claim), mut hashes) = (shard.claim(), shard.sealed().parts().iter()) else {
            continue;
        };
        let hash = |winner| (winner != ClassWinner::Undecided).then(|| hashes.next().cloned()).flatten();
        classes.extend(claim.classes.iter().cloned().zip(claim.classes.iter().map(|class| class.winner).map(hash)));
    }
    classes.sort_by_key(|(class, _)| (class.hilbert.iter().sum::<usize>(), class.hilbert.clone()));
    let (classes, hashes): (_, Vec<_>) = classes.into_iter().unzip();
    let claim = Claim::Classification(ClassificationClaim { rank, shard: None, classes });
    Sealed::new(claim, Proof::Parts(hashes.into_iter().flatten().collect()))
}

/// A run has a verified shard for each index.
fn require_all(
    rank: usize,
    count: usize,
    verified: &BTreeMap<usize, &Verified>,
    failed: &[FailedShard],
) -> Result<(), Error> {
    let is_needed = |index| (1..=count).contains(&index) && !verified.contains_key(&index);
    let failed = failed.iter().filter(|it| (it.rank, it.shard.count) == (rank, count) && is_needed(it.shard.index));
    let present = verified.keys().copied().chain(failed.clone().map(|it| it.shard.index)).collect();
    let errors = failed.map(|it| it.error.clone().at(format_args!("shard {}/{count}", it.shard.index)));
    missing::shards(rank, count, &present).into_iter().chain(errors).min_by_key(Error::kind).map_or(Ok(()), Err)
}

/// The number of classes that a classification decides.
fn progress(certificate: &Verified) -> usize {
    match certificate.claim() {
        Claim::Classification(claim) => claim.classes.iter().filter(|it| it.winner != ClassWinner::Undecided).count(),
        _ => 0,
    }
}
