//! The proof that B wins on no member of a class but some monomial rings.

use super::*;

/// With more losing monomial rings than this, no list is tried.
const MOST_LISTED: usize = 4;

pub struct Listing<'a> {
    rings: Vec<&'a Member>,
    /// For each staircase.
    proofs: Vec<Piece>,
}

impl Listing<'_> {
    pub fn write(self, writer: &mut Writer) -> Searched<Vec<ListedRing>> {
        self.rings.iter().try_for_each(|ring| writer.goal(&ring.hypotheses, &ring.proof, 0))?;
        for piece in self.proofs {
            let root = piece.graft(writer);
            writer.goals.push(root);
        }
        Ok(self.rings.iter().map(|ring| ring.listed.clone()).collect())
    }
}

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
    pub(super) fn listing<'a>(
        &self,
        hilbert: &[usize],
        members: &'a [Member],
        or_win: bool,
        pieces: &Pieces,
    ) -> Searched<Option<Listing<'a>>> {
        let rings: Vec<&Member> = members.iter().filter(|member| member.outcome == Outcome::Loss).collect();
        if rings.len() > MOST_LISTED {
            return Ok(None);
        }
        let proofs = self.on_every_family(hilbert, pieces, |search, staircase| {
            search.on_family(staircase, 0, &mut Listed { rings: &rings, or_win })
        })?;
        Ok(proofs.ok().map(|proofs| Listing { rings, proofs }))
    }
}
