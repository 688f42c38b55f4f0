//! The proof that B wins on no member of a class but a few rings.

use super::*;

/// With more losing rings than this, no list is tried.
const MOST_LISTED: usize = 4;

/// The aim that each member is a listed ring or, if that is allowed, a win.
struct Listed<'a> {
    rings: &'a [&'a Member],
    or_win: bool,
}

impl Aim for Listed<'_> {
    fn blindly(&mut self, search: &Search, state: &State) -> Searched<Option<Generic>> {
        if self.or_win { Ranks::default().blindly(search, state) } else { Ok(None) }
    }

    fn generic(&mut self, search: &Search, state: &State) -> Searched<Verdict<Generic>> {
        if self.or_win
            && let Some(win) = Ranks::default().win(search, state)?
        {
            return search.one_condition(state, win, self);
        }
        let applies = |member: &Member| member.hypotheses.iter().all(|s| state.k().reduced(&s.poly).is_zero());
        let targets = self.rings.iter().enumerate().filter(|(_, member)| applies(member));
        let targets = targets.map(|(number, member)| Target { number, ring: &member.ring });
        for identify in [Search::identify_by_socle, Search::identify] {
            for target in targets.clone() {
                if let Some(found) = identify(search, state, target)? {
                    return Ok(Ok(found));
                }
            }
        }
        if self.or_win { Wins.generic(search, state) } else { Ok(Err(Failure::Refuted(None))) }
    }
}

impl Search<'_> {
    /// Writes the goals of the list, if each staircase has a proof, and gives its rings.
    pub(super) fn write_listing(
        &self,
        hilbert: &[usize],
        members: &[Member],
        or_win: bool,
        pieces: &Pieces,
        writer: &mut Writer,
    ) -> Searched<Option<Vec<ListedRing>>> {
        let rings = losses(members);
        if rings.len() > MOST_LISTED {
            return Ok(None);
        }
        let prove =
            |search: &Search, staircase: &_| search.on_family(staircase, 0, &mut Listed { rings: &rings, or_win });
        let proofs = self.on_every_family(hilbert, &all_staircases(hilbert)?, pieces, prove)?;
        proofs.ok().map(|proofs| write_goals(&rings, proofs, writer)).transpose()
    }

    /// The same for a class that begins (1,3,4), by the lemma `reducible`. Its list also takes binomial rings.
    pub(super) fn write_exceptions_of_a_pencil(
        &self,
        hilbert: &[usize],
        members: &[Member],
        pieces: &Pieces,
        writer: &mut Writer,
    ) -> Searched<Option<Vec<ListedRing>>> {
        let binomial = self.binomial_losses_beside(hilbert, &losses(members))?;
        let rings = [losses(members), losses(&binomial)].concat();
        if rings.len() > MOST_LISTED {
            return Ok(None);
        }
        let prove = |search: &Search, staircase: &_| match search.win_on_family(staircase, &mut Ranks::default())? {
            Ok(win) => Ok(Ok(win)),
            Err(_) => search.on_family(staircase, 0, &mut Listed { rings: &rings, or_win: true }),
        };
        let needed: Vec<Staircase> = all_staircases(hilbert)?.into_iter().filter(has_a_reducible_relation).collect();
        let Ok(proofs) = self.on_every_family(hilbert, &needed, pieces, prove)? else { return Ok(None) };
        writer.state(Lemma::Reducible(ReducibleLemma { hilbert: hilbert.to_vec() }), Fields::Closed);
        write_goals(&rings, proofs, writer).map(Some)
    }
}

fn losses(members: &[Member]) -> Vec<&Member> {
    members.iter().filter(|member| member.outcome == Outcome::Loss).collect()
}

/// Those of the rings, and then those of the staircases.
fn write_goals(rings: &[&Member], proofs: Vec<Piece>, writer: &mut Writer) -> Searched<Vec<ListedRing>> {
    rings.iter().try_for_each(|ring| writer.goal(&ring.hypotheses, &ring.proof, 0))?;
    let roots: Vec<usize> = proofs.into_iter().map(|piece| piece.graft(writer)).collect();
    writer.goals.extend(roots);
    Ok(rings.iter().map(|ring| ring.listed.clone()).collect())
}
