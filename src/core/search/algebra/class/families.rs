//! One search for each staircase of a class, side by side. None learns from another, so threads change no proof.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use ideal_chomp_checker::format::Outcome;

use super::super::cases::{Failure, Verdict};
use super::super::effort::{Searched, Stop};
use super::super::proof::Node;
use super::super::{Search, Undecided};
use crate::game::staircase::{Staircase, staircases};
use crate::host;

/// What one staircase may take before its class is left open.
const STAIRCASE_EFFORT: u64 = 40_000_000;
const MOST_STAIRCASES: usize = 50_000;

pub fn all_staircases(hilbert: &[usize]) -> Searched<Vec<Staircase>> {
    let all: Vec<Staircase> = staircases(hilbert).take(MOST_STAIRCASES + 1).collect();
    if all.len() > MOST_STAIRCASES {
        return Err(Stop::Undecided(Undecided::Limit(format!("it has more than {MOST_STAIRCASES} staircases"))));
    }
    Ok(all)
}

impl Search<'_> {
    /// A search of its own for a family of the class.
    pub(super) fn covering(&self, hilbert: &[usize]) -> Self {
        Self { covering: Some((hilbert.to_vec(), 0, Outcome::Win)), ..Self::new(self.covers) }
    }

    /// The proofs on all staircases, or why one has none. The last have the most parameters, so they go first.
    pub(super) fn on_every_family(
        &self,
        hilbert: &[usize],
        prove: impl Fn(&mut Search, &Staircase) -> Searched<Verdict> + Sync,
    ) -> Searched<Result<Vec<Node>, String>> {
        let jobs: Vec<(usize, Staircase)> = all_staircases(hilbert)?.into_iter().enumerate().rev().collect();
        let (proofs, covers) = (Mutex::new(BTreeMap::new()), self.covers);
        let failure = host::find_map_first(&jobs, |(index, staircase)| {
            let search = || Search::new(covers).covering(hilbert).within(STAIRCASE_EFFORT, |it| prove(it, staircase));
            let reason = match host::deep(search) {
                Some(Ok(Ok(Some(Ok(proof))))) => {
                    proofs.lock().unwrap_or_else(PoisonError::into_inner).insert(*index, proof);
                    return None;
                }
                Some(Ok(Ok(Some(Err(Failure::Refuted(_)))))) => {
                    "has a member on which B wins, unlike the monomial ones"
                }
                Some(Ok(Ok(None))) => "takes more effort than is allowed",
                Some(_) => "has a case that was not decided",
                None => "met an internal error, or no room for its stack",
            };
            Some(format!("the family on staircase {} of {} {reason}", index + 1, jobs.len()))
        })?;
        host::check()?;
        let proofs = proofs.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok(failure.map_or_else(|| Ok(proofs.into_values().collect()), |(_, reason)| Err(reason)))
    }
}
