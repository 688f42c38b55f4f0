//! Certificates that are checked together: each after the parts that it names by hash, and shards joined.

use std::collections::{BTreeMap, HashMap};

use ideal_chomp_checker::format::{Claim, ClassWinner, ClassificationClaim};
use ideal_chomp_checker::{Caller, Failure, Limits, Sealed, Verified};

use crate::Error;

/// Checks one certificate whose parts are checked already.
pub type Check<'a> = &'a (dyn Fn(Sealed) -> Result<Verified, Failure> + Sync);

/// What became of some certificates.
pub struct Collection {
    /// Each certificate that is verified, once, and after its parts.
    pub verified: Vec<Verified>,
    /// For each certificate that was given, its place in `verified`.
    pub outcomes: Vec<Result<usize, Error>>,
}

impl Collection {
    /// Verifies the certificates in rounds, whatever their order. `map` applies a check to those of a round, which
    /// do not depend on each other, and keeps their order. With no threads it is
    /// `|round, check| round.into_iter().map(check).collect()`.
    pub fn verify(
        certificates: Vec<Sealed>,
        limits: &Limits,
        map: impl Fn(Vec<Sealed>, Check) -> Vec<Result<Verified, Failure>>,
    ) -> Self {
        Self::verify_unless(&|| false, certificates, limits, map)
    }

    /// The same, but the caller can stop each check, and may lend it threads.
    pub fn verify_unless(
        caller: &dyn Caller,
        certificates: Vec<Sealed>,
        limits: &Limits,
        map: impl Fn(Vec<Sealed>, Check) -> Vec<Result<Verified, Failure>>,
    ) -> Self {
        let Graph { nodes, parts, mut sealed } = Graph::of(certificates);
        let mut wholes = vec![Vec::new(); parts.len()];
        for (whole, parts) in parts.iter().enumerate() {
            parts.iter().for_each(|&part| wholes[part].push(whole));
        }
        let mut pending: Vec<usize> = parts.iter().map(Vec::len).collect();
        let mut round: Vec<usize> = (0..parts.len()).filter(|&node| pending[node] == 0).collect();
        let mut verified = Vec::new();
        // Only a certificate that names itself by hash, through any chain, would never have its turn.
        let mut ends = vec![Err(Failed::own(Error::Rejected("it is a part of itself".into()))); parts.len()];
        while !round.is_empty() {
            let (mut due, mut batch) = (Vec::new(), Vec::new());
            for &node in &round {
                let failed = parts[node].iter().filter_map(|&part| ends[part].as_ref().err());
                match failed.min_by_key(|failed| !matches!(failed.own, Error::Rejected(_))) {
                    Some(failed) => ends[node] = Err(Failed::own(failed.of_whole.clone())),
                    None => {
                        due.extend(sealed[node].as_ref().map(|sealed| (node, sealed.hash().to_owned())));
                        batch.extend(sealed[node].take());
                    }
                }
            }
            for ((node, hash), outcome) in
                due.into_iter().zip(map(batch, &|sealed| sealed.verify_unless(caller, limits, &verified)))
            {
                ends[node] = outcome.map_err(|failure| Failed::part(failure.into(), &hash)).map(|certificate| {
                    verified.push(certificate);
                    verified.len() - 1
                });
            }
            let waiting = round.iter().flat_map(|&node| &wholes[node]).copied();
            let is_free = |&whole: &usize| {
                pending[whole] -= 1;
                pending[whole] == 0
            };
            round = waiting.filter(is_free).collect();
        }
        Self { verified, outcomes: nodes.iter().map(|&node| ends[node].clone().map_err(|it| it.own)).collect() }
    }
}

/// Copies of a certificate are one node.
struct Graph {
    /// Of each certificate that was given.
    nodes: Vec<usize>,
    /// Of each node, those that are present. The checker objects to one that is not.
    parts: Vec<Vec<usize>>,
    sealed: Vec<Option<Sealed>>,
}

impl Graph {
    fn of(certificates: Vec<Sealed>) -> Self {
        let (mut by_hash, mut distinct) = (HashMap::new(), Vec::new());
        let node = |certificate: Sealed| {
            *by_hash.entry(certificate.hash().to_owned()).or_insert_with(|| {
                distinct.push(certificate);
                distinct.len() - 1
            })
        };
        let nodes = certificates.into_iter().map(node).collect();
        let parts = |whole: &Sealed| whole.parts().iter().filter_map(|hash| by_hash.get(hash).copied()).collect();
        Self { nodes, parts: distinct.iter().map(parts).collect(), sealed: distinct.into_iter().map(Some).collect() }
    }
}

/// A whole fails as its part does. So a part that passes a limit does not get a theorem rejected.
#[derive(Clone)]
struct Failed {
    own: Error,
    of_whole: Error,
}

impl Failed {
    fn own(error: Error) -> Self {
        Self { own: error.clone(), of_whole: error }
    }

    fn part(error: Error, hash: &str) -> Self {
        Self { own: error.clone(), of_whole: error.at(format_args!("its part {hash:.12}")) }
    }
}

/// The shards of one run of a theorem, joined.
pub struct Joined {
    pub rank: usize,
    /// The number of shards that the run was to have.
    pub count: usize,
    pub outcome: Result<Verified, Error>,
    /// The run lacks a shard or leaves a class open, and another result for this rank makes up for that.
    pub superseded: bool,
}

/// Joins the shards of each run. Of several attempts at one shard, the one that decides most is taken.
pub fn join_shards(verified: &[Verified], limits: &Limits) -> Vec<Joined> {
    let mut runs = BTreeMap::<_, BTreeMap<_, &Verified>>::new();
    let mut results = Vec::new();
    for certificate in verified {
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
        let outcome = Verified::join(&shards.into_values().collect::<Vec<_>>(), limits, verified);
        Joined { rank, count, outcome: outcome.map_err(Error::from), superseded: false }
    };
    let mut joined: Vec<Joined> = runs.into_iter().map(join).collect();
    results.extend(joined.iter().filter_map(|run| Some((run.rank, progress(run.outcome.as_ref().ok()?)))));
    for run in &mut joined {
        let own = run.outcome.as_ref().ok().map(progress);
        run.superseded = results.iter().any(|&(rank, other)| rank == run.rank && Some(other) > own);
    }
    joined
}

/// Whether this is one shard of a theorem.
pub fn is_shard(certificate: &Verified) -> bool {
    matches!(certificate.claim(), Claim::Classification(ClassificationClaim { shard: Some(_), .. }))
}

/// The number of classes that a classification decides.
fn progress(certificate: &Verified) -> usize {
    match certificate.claim() {
        Claim::Classification(claim) => claim.classes.iter().filter(|it| it.winner != ClassWinner::Undecided).count(),
        _ => 0,
    }
}
