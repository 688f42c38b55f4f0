//! One search for each staircase of a class, side by side. None learns from another, so threads change no proof.

use super::*;

const MOST_STAIRCASES: usize = 50_000;

pub fn all_staircases(hilbert: &[usize]) -> Searched<Vec<Staircase>> {
    let all: Vec<Staircase> = staircases(hilbert).take(MOST_STAIRCASES + 1).collect();
    if all.len() > MOST_STAIRCASES {
        return limit(format!("it has more than {MOST_STAIRCASES} staircases"));
    }
    Ok(all)
}

impl Search<'_> {
    /// The proofs on all staircases, or why one has none. The last have the most parameters, so they go first.
    /// A shard leaves its proofs in `pieces`, and gives none.
    pub(super) fn on_every_family(
        &self,
        hilbert: &[usize],
        pieces: &Pieces,
        prove: impl Fn(&Search, &Staircase) -> Searched<Verdict> + Sync,
    ) -> Searched<Result<Vec<Piece>, String>> {
        let (all, covers) = (all_staircases(hilbert)?, self.covers);
        let key = (hilbert.to_vec(), 0, Outcome::Win);
        let due: Vec<usize> = (0..all.len()).rev().filter(|&index| pieces.is_due(index)).collect();
        let failure = host::find_map_first(&due, |&index| {
            let piece = |search: &Search| match prove(search, &all[index])? {
                Ok(proof) => Piece::of(&proof).map(Ok),
                Err(failure) => Ok(Err(failure)),
            };
            let reason = match host::deep(|| covers.proving(&key, |search| search.within(budgets::STAIRCASE, piece))) {
                Some(Ok(Ok(Some(Ok(piece))))) => {
                    pieces.found().insert(index, piece);
                    return None;
                }
                Some(Ok(Ok(Some(Err(Failure::Refuted(_)))))) => {
                    "has a member on which B wins, unlike the monomial ones"
                }
                Some(Ok(Ok(None))) => "takes more effort than is allowed",
                Some(_) => "has a case that was not decided",
                None => "met an internal error, or no room for its stack",
            };
            Some(format!("the family on staircase {} of {} {reason}", index + 1, all.len()))
        })?;
        host::check()?;
        Ok(match failure {
            Some((_, reason)) => Err(reason),
            None if pieces.shard.is_some() => Ok(vec![]),
            None => Ok(std::mem::take(&mut *pieces.found()).into_values().take(all.len()).collect()),
        })
    }
}
