//! Certificates that are checked together: each after the parts that it names by hash, and shards joined.

mod damaged;
mod missing;
mod shards;

use std::collections::HashMap;

use ideal_chomp_checker::{Failure, Limits, Sealed, Verified};

pub use self::damaged::{Damaged, stated_hash};
pub use self::missing::Inventory;
pub use self::shards::Joined;
use self::shards::{FailedShard, join_shards};
use crate::Error;

/// What became of some certificates.
pub struct Collection {
    /// Each certificate that is verified, once, and after its parts.
    pub verified: Vec<Verified>,
    /// For each certificate that was given, its place in `verified`.
    pub outcomes: Vec<Result<usize, Error>>,
    /// One for each set of shards among them.
    pub runs: Vec<Joined>,
}

impl Collection {
    /// Verifies the certificates in rounds, whatever their order. `check` is given those of a round, which do not
    /// depend on each other, and all that are verified so far. A part that is among the `damaged` files, and has no
    /// good copy, fails what names it.
    pub fn verify(
        certificates: Vec<Result<Sealed, Error>>,
        damaged: &Damaged,
        limits: &Limits,
        check: impl Fn(Vec<Sealed>, &[Verified]) -> Vec<Result<Verified, Failure>>,
    ) -> Self {
        let Graph { nodes, parts, mut sealed } = Graph::of(certificates);
        let inventory = Inventory::of(sealed.iter().flatten());
        let lacks: Vec<_> = sealed.iter().flatten().map(|whole| inventory.require_parts(whole, damaged)).collect();
        let shares: Vec<_> = sealed.iter().flatten().map(shards::share_of).collect();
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
                let Some(certificate) = sealed[node].take() else { continue };
                let lack = lacks[node].clone().err().map(|error| Failed::part(error, certificate.hash()));
                let failed = lack.into_iter().chain(failed.map(|part| Failed::own(part.of_whole.clone())));
                match failed.min_by_key(|failed| failed.own.kind()) {
                    Some(failed) => ends[node] = Err(failed),
                    None => {
                        due.push((node, certificate.hash().to_owned()));
                        batch.push(certificate);
                    }
                }
            }
            for ((node, hash), outcome) in due.into_iter().zip(check(batch, &verified)) {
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
        let failed_shard = |node: usize| {
            let (rank, shard) = shares[node]?;
            Some(FailedShard { rank, shard, error: ends[node].as_ref().err()?.own.clone() })
        };
        let failed_shards: Vec<_> = (0..parts.len()).filter_map(failed_shard).collect();
        let outcomes = nodes.into_iter().map(|node| ends[node?].clone().map_err(|it| it.own)).collect();
        Self { runs: join_shards(&mut verified, &failed_shards, limits), verified, outcomes }
    }
}

/// The error of a part, as that of a certificate which names it.
fn of_part(error: Error, hash: &str) -> Error {
    error.at(format_args!("its part {hash:.12}"))
}

/// Copies of a certificate are one node.
struct Graph {
    /// Of each certificate that was given.
    nodes: Vec<Result<usize, Error>>,
    /// Of each node, those that are present.
    parts: Vec<Vec<usize>>,
    sealed: Vec<Option<Sealed>>,
}

impl Graph {
    fn of(certificates: Vec<Result<Sealed, Error>>) -> Self {
        let (mut by_hash, mut distinct) = (HashMap::new(), Vec::new());
        let mut node = |certificate: Sealed| {
            *by_hash.entry(certificate.hash().to_owned()).or_insert_with(|| {
                distinct.push(certificate);
                distinct.len() - 1
            })
        };
        let nodes = certificates.into_iter().map(|opened| opened.map(&mut node)).collect();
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
        Self { own: error.clone(), of_whole: of_part(error, hash) }
    }
}
