//! Claims about a whole class, by the shortest argument that gives one: from the Hilbert function alone if that
//! can be, and else on the family of each staircase.

mod families;
mod general;
mod listing;
mod members;
mod piece;
mod ranks;
mod reach;

use std::collections::BTreeSet;
use std::sync::Arc;

use ideal_chomp_checker::format::{
    AlgebraProof, Both, Claim, Class, ClassClaim, ClassWinner, CoverLemma, Fields, Lemma, ListedRing, Outcome,
    Presentation, Proof, ReachLemma, ReducibleLemma, Shard, StealLemma, Winner,
};

use self::families::Unproved;
pub use self::families::all_staircases;
pub use self::members::Member;
pub use self::piece::{Piece, Pieces};
pub use self::ranks::Ranks;
pub use self::reach::cited_classes;
use crate::algebra::{Coefficients, Monomial, Poly, Variable, primes};
use crate::game::paper;
use crate::game::staircase::{Staircase, after_a_move, extensions, has_a_reducible_relation, lowered, staircases};
use crate::game::{Vector, basis_vector, entry};
use crate::host;
use crate::search::algebra::{
    Aim, Citation, Cover, End, Fact, Failure, Generic, Node, Refutation, Ring, Search, Searched, Situation, State,
    Statement, Target, Verdict, Wins, Writer, after_any_move, family, is_odd_class, limit, severity, stuck,
    thin_outcome,
};
use crate::search::{Undecided, budgets};

impl Search<'_> {
    pub fn class(&self, hilbert: &[usize], pieces: &Pieces) -> Searched<(Claim, Proof)> {
        let mut writer = Writer::default();
        let (class, quotients) = self.decide_class(hilbert, pieces, &mut writer)?;
        let (fields, proof) = writer.finish();
        Ok((Claim::Class(ClassClaim { fields, class, quotients }), proof))
    }

    /// The class, with those that its statement names.
    fn decide_class(&self, hilbert: &[usize], pieces: &Pieces, writer: &mut Writer) -> Searched<(Class, Vec<Class>)> {
        let whole = |winner| (Class { hilbert: hilbert.to_vec(), winner, rings: vec![], both: None }, vec![]);
        if self.covers.is_spelled_out {
            return Ok((self.spell_out_class(hilbert, pieces, writer)?, vec![]));
        } else if let Some(cover) = self.known_cover(hilbert) {
            writer.cover(&cover)?;
            return Ok(whole(if cover.outcome == Outcome::Win { ClassWinner::A } else { ClassWinner::B }));
        } else if self.write_steal(hilbert, writer)? {
            return Ok(whole(ClassWinner::A));
        }
        let reach = self.reach(hilbert);
        if reach.lemma.moves.is_empty() {
            reach.write(writer)?;
            return Ok(whole(ClassWinner::B));
        }
        let members = self.members(hilbert, false)?;
        let example = |outcome| {
            let fitting = members.iter().filter(|member| member.outcome == outcome);
            fitting.min_by_key(|member| member.listed.characteristic.is_some())
        };
        match (example(Outcome::Win), example(Outcome::Loss)) {
            (Some(a), Some(b)) => self.both_winners(hilbert, [a, b], &members, pieces, writer),
            (None, _) => {
                if let Some(cover) = self.cover(hilbert, 0, Outcome::Loss)? {
                    writer.cover(&cover)?;
                } else {
                    let loss = |search: &Search, staircase: &_| search.loss_on_family(staircase);
                    let proofs = self.on_every_family(hilbert, &all_staircases(hilbert)?, pieces, loss)?;
                    self.write_cover(hilbert, Outcome::Loss, proofs.or_else(|it| stuck(&it.reason))?, writer);
                }
                Ok(whole(ClassWinner::B))
            }
            (Some(a), None) => {
                let win = |search: &Search, staircase: &_| search.win_on_family(staircase, &mut Ranks::default());
                match self.on_every_family(hilbert, &all_staircases(hilbert)?, pieces, win)? {
                    Ok(proofs) => {
                        self.write_cover(hilbert, Outcome::Win, proofs, writer);
                        Ok(whole(ClassWinner::A))
                    }
                    Err(Unproved { staircase, reason }) => match self.binomial_loss(hilbert, &staircase)? {
                        // The pieces so far are those of another statement.
                        Some(b) => self.both_winners(hilbert, [a, &b], &members, &Pieces::default(), writer),
                        None => stuck(&reason),
                    },
                }
            }
        }
    }

    /// A strategy on each staircase. Where B wins, the members of the class are listed.
    fn spell_out_class(&self, hilbert: &[usize], pieces: &Pieces, writer: &mut Writer) -> Searched<Class> {
        if let Some(cover) = self.cover(hilbert, 0, Outcome::Win)? {
            writer.cover(&cover)?;
            return Ok(Class { hilbert: hilbert.to_vec(), winner: ClassWinner::A, rings: vec![], both: None });
        }
        let members = self.members(hilbert, true)?;
        let Some(rings) = self.write_listing(hilbert, &members, false, pieces, writer)? else {
            return stuck("a small class has a member that is on no list");
        };
        Ok(Class { hilbert: hilbert.to_vec(), winner: ClassWinner::B, rings, both: None })
    }

    /// B's rings are listed too if they are likely to be few: where A wins on a general member, or where B's example
    /// needs a special characteristic.
    fn both_winners(
        &self,
        hilbert: &[usize],
        [a, b]: [&Member; 2],
        members: &[Member],
        pieces: &Pieces,
        writer: &mut Writer,
    ) -> Searched<(Class, Vec<Class>)> {
        let reach = self.reach(hilbert);
        reach.write(writer)?;
        let quotients = self.write_quotients(&reach.lemma.moves, writer)?;
        writer.goal(&a.hypotheses, &a.proof, 0)?;
        writer.goal(&b.hypotheses, &b.proof, 0)?;
        let general = self.general_member(hilbert)?;
        general.iter().try_for_each(|lemma| writer.lemma(lemma).map(drop))?;
        let general = general.map(|lemma| if lemma.outcome == Outcome::Win { Winner::A } else { Winner::B });
        let both = Both { moves: reach.lemma.moves, a: a.listed.clone(), b: b.listed.clone(), general };
        let mut class =
            Class { hilbert: hilbert.to_vec(), winner: ClassWinner::Both, rings: vec![], both: Some(both.into()) };
        let rings = if general == Some(Winner::A) {
            self.write_listing(hilbert, members, true, pieces, writer)?
        } else if b.listed.characteristic.is_some() && hilbert.starts_with(&[1, 3, 4]) {
            self.write_exceptions_of_a_pencil(hilbert, members, pieces, writer)?
        } else {
            None
        };
        if let Some(rings) = rings {
            (class.winner, class.rings) = (ClassWinner::AExcept, rings);
        }
        Ok((class, quotients))
    }

    /// Cites what tells the losses in each class that a move may leave, and returns those that are not all losses.
    fn write_quotients(&self, moves: &[Vec<usize>], writer: &mut Writer) -> Searched<Vec<Class>> {
        let mut quotients = Vec::new();
        for left in moves {
            if let Some(cover) = self.known_cover(left) {
                writer.cover(&cover)?;
                continue;
            }
            let Some(Citation { hash, claim }) = self.covers.cited.get(left) else {
                return stuck(&format!("both players win on it, and a move may leave the open class {left:?}"));
            };
            writer.state(Lemma::Cited(hash.clone()), claim.fields);
            for class in [&claim.class].into_iter().chain(&claim.quotients) {
                if !quotients.contains(class) {
                    quotients.push(class.clone());
                }
            }
        }
        Ok(quotients)
    }
}
