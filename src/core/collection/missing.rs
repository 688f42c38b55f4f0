//! Names the parts and shards that are not at hand.
//!
//! The names come from claims that cannot be verified yet. They only tell a person which files to look for.

use std::collections::{BTreeSet, HashMap, HashSet};

use ideal_chomp_checker::Sealed;
use ideal_chomp_checker::format::{Claim, ClassClaim, ClassWinner};

use super::damaged::{Damaged, is_hash};
use super::of_part;
use crate::Error;
use crate::game::paper::entries;
use crate::report::verdict::ring::hilbert_text;

/// A message lists so many, and counts the others.
const MOST_LISTED: usize = 8;

/// A file could make a Hilbert function of any length. No class that is a part of something comes near this one.
const LONGEST_HILBERT_FUNCTION: usize = 32;

/// The certificates at hand.
pub struct Inventory<'a> {
    claims: HashMap<&'a str, &'a Claim>,
    /// What the theorems call their parts, by hash.
    names: HashMap<&'a str, String>,
}

impl<'a> Inventory<'a> {
    pub fn of(certificates: impl Iterator<Item = &'a Sealed> + Clone) -> Self {
        Self {
            claims: certificates.clone().map(|sealed| (sealed.hash(), &sealed.certificate().claim)).collect(),
            names: certificates.flat_map(named_parts).collect(),
        }
    }

    /// Each part that `whole` names is at hand. Text that is no hash names nothing, and is left for the checker to reject.
    pub fn require_parts(&self, whole: &Sealed, damaged: &Damaged) -> Result<(), Error> {
        let mut seen = HashSet::new();
        let parts: Vec<&str> = whole.parts().iter().map(String::as_str).filter(|&hash| seen.insert(hash)).collect();
        let absent = parts.iter().copied().filter(|hash| is_hash(hash) && !self.claims.contains_key(hash));
        let wrong = absent.clone().filter_map(|hash| Some(of_part(damaged.get(hash)?.clone(), hash)));
        let missing: Vec<&str> = absent.filter(|&hash| !damaged.contains_key(hash)).collect();
        let lack = (!missing.is_empty()).then(|| self.lack(whole, &missing, parts.len()));
        lack.into_iter().chain(wrong).min_by_key(Error::kind).map_or(Ok(()), Err)
    }

    fn lack(&self, whole: &Sealed, missing: &[&str], parts: usize) -> Error {
        let mut names: Vec<String> = missing.iter().filter_map(|hash| self.names.get(hash).cloned()).collect();
        let mut advice = "a theorem is checked together with the files of its parts";
        if let Claim::Class(claim) = &whole.certificate().claim {
            advice = "a class is checked together with the smaller classes that it cites; to get them, prove it again";
            if names.is_empty() {
                names = self.missing_quotients(claim, whole.parts());
            }
        }
        if names.is_empty() {
            names = missing.iter().map(|hash| format!("sha256 {hash:.12}")).collect();
        }
        let (count, list) = (missing.len(), list(names.into_iter(), missing.len()));
        let share = match (count, parts) {
            (1, 1) => "its one part is".into(),
            (1, _) => format!("1 of its {parts} parts is"),
            _ => format!("{count} of its {parts} parts are"),
        };
        Error::Input(format!("{share} missing: {list}; {advice}"))
    }

    /// A class gives only the hashes of those that it cites. But it must cite each of its quotients that a move leaves.
    fn missing_quotients(&self, claim: &ClassClaim, parts: &[String]) -> Vec<String> {
        let mut left: HashSet<_> = claim.class.both.iter().flat_map(|both| &both.moves).collect();
        for hash in parts {
            if let Some(Claim::Class(part)) = self.claims.get(hash.as_str()) {
                left.remove(&part.class.hilbert);
            }
        }
        claim
            .quotients
            .iter()
            .filter(|it| left.contains(&it.hilbert))
            .filter_map(|it| class_name(&it.hilbert))
            .collect()
    }
}

/// The hash and the name of each part of a theorem. There are none if the claim calls for another number of parts.
fn named_parts(whole: &Sealed) -> Vec<(&str, String)> {
    let names: Vec<Option<String>> = match &whole.certificate().claim {
        Claim::Classification(claim) => {
            let decided = claim.classes.iter().filter(|class| class.winner != ClassWinner::Undecided);
            decided.map(|class| class_name(&class.hilbert)).collect()
        }
        Claim::Paper(_) => entries().iter().map(|it| Some(format!("{} in Table {}", it.row.name, it.table))).collect(),
        _ => vec![],
    };
    if names.len() != whole.parts().len() {
        return vec![];
    }
    whole.parts().iter().zip(names).filter_map(|(hash, name)| Some((hash.as_str(), name?))).collect()
}

fn class_name(hilbert: &[usize]) -> Option<String> {
    (hilbert.len() <= LONGEST_HILBERT_FUNCTION).then(|| format!("class {}", hilbert_text(hilbert)))
}

/// The error for a run of `count` shards, unless all are `present`. Those are among 1, .., `count`.
pub(super) fn shards(rank: usize, count: usize, present: &BTreeSet<usize>) -> Option<Error> {
    let missing = count - present.len();
    let list =
        list((1..=count).filter(|index| !present.contains(index)).map(|index| format!("{index}/{count}")), missing);
    match missing {
        0 => None,
        1 => Some(Error::Input(format!("shard {list} of the rank {rank} theorem is missing"))),
        _ => Some(Error::Input(format!("{missing} shards of the rank {rank} theorem are missing: {list}"))),
    }
}

/// The first names of `total` things, and the number of the others.
fn list(names: impl Iterator<Item = String>, total: usize) -> String {
    let listed: Vec<String> = names.take(MOST_LISTED.min(total)).collect();
    match total - listed.len() {
        0 => listed.join(", "),
        others => format!("{} and {others} more", listed.join(", ")),
    }
}
