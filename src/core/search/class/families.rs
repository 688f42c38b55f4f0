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

/// A staircase whose family has no proof.
pub struct Unproved {
    pub staircase: Staircase,
    pub reason: String,
}

/// The aim that every member of a family is a loss.
struct Losses;

impl Aim for Losses {
    fn generic(&mut self, search: &Search, state: &State) -> Searched<Verdict<Generic>> {
        search.with_outcome(state, Outcome::Loss)
    }
}

impl Search<'_> {
    pub(super) fn loss_on_family(&self, staircase: &Staircase) -> Searched<Verdict> {
        self.with_associativity(family(staircase, 0), |search, state| search.every_case(state, &mut Losses))
    }

    /// Writes the cover that has these proofs on its staircases.
    pub(super) fn write_cover(&self, hilbert: &[usize], outcome: Outcome, proofs: Vec<Piece>, writer: &mut Writer) {
        let proofs = proofs.into_iter().map(|piece| piece.graft(writer)).collect();
        writer.state(Lemma::Cover(CoverLemma { hilbert: hilbert.to_vec(), heap: 0, outcome, proofs }), Fields::Every);
    }

    /// The proofs on all these staircases, or why one has none. The last have the most parameters, so they go first.
    /// A shard leaves its proofs in `pieces`, and gives none.
    pub(super) fn on_every_family(
        &self,
        hilbert: &[usize],
        all: &[Staircase],
        pieces: &Pieces,
        prove: impl Fn(&Search, &Staircase) -> Searched<Verdict> + Sync,
    ) -> Searched<Result<Vec<Piece>, Unproved>> {
        let (key, covers) = ((hilbert.to_vec(), 0, Outcome::Win), self.covers);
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
                    "has a member with another winner than the monomial ones"
                }
                Some(Ok(Ok(None))) => "takes more effort than is allowed",
                Some(_) => "has a case that was not decided",
                None => "met an internal error, or no room for its stack",
            };
            let reason = format!("the family on staircase {} of {} {reason}", index + 1, all.len());
            Some(Unproved { staircase: all[index].clone(), reason })
        })?;
        host::check()?;
        Ok(match failure {
            Some((_, unproved)) => Err(unproved),
            None if pieces.shard.is_some() => Ok(vec![]),
            None => Ok(std::mem::take(&mut *pieces.found()).into_values().take(all.len()).collect()),
        })
    }
}
