//! The rings that a rule decides without a move, in whatever presentation they are given.

use ideal_chomp_checker::format::{Base, Fields, Outcome};

use super::chain::Chain;
use super::curve::Telescope;
use super::double_line::DoubleLine;
use super::germ;
use super::shear;
use super::size::Heads;
use super::terms::{factorisation, order};
use super::win::attempt;
use crate::algebra::Rank;
use crate::search::algebra::Search;
use crate::search::algebra::binding::Ring;
use crate::search::algebra::effort::Searched;
use crate::search::algebra::opening::Decide;
use crate::search::algebra::state::{Generic, State};

/// A quotient of greater rank is looked at only if it is thin, or may be a field.
const MOST_RANK: usize = 10;
const MOST_THIN_RANK: usize = 200;
const MOST_DEGREE: usize = 200;
/// What is spent on a quotient of power series whose rank is not known.
const BINDING_EFFORT: u64 = 300_000;
/// Up to this rank a proof spells out every move.
const EXPLICIT_RANK: usize = 6;

impl Search<'_> {
    pub(super) fn is_closed(&self) -> bool {
        self.over.fields() == Fields::Closed
    }

    fn telescope(&self, ring: &Ring) -> Option<Telescope> {
        (self.over != Base::Integers && (self.is_closed() || ring.power_series)).then(|| Telescope::of(ring))?
    }

    /// A chain to a simpler presentation. It stops at one that a rule takes as it stands. Over Z it may not divide.
    pub(super) fn simplified(&self, root: &State, ring: &Ring) -> Searched<Chain> {
        let is_known = |ring: &Ring| {
            let is_double_point = ring.power_series && ring.variables == 2 && ring.relations.iter().map(order).eq([2]);
            is_double_point
                || DoubleLine::of(ring, self.over == Base::Integers).is_some()
                || self.telescope(ring).is_some()
        };
        let mut chain = Chain::from(ring);
        chain.simplify(&root.context, &is_known, self.budget)?;
        if self.over == Base::Integers {
            let mut context = root.fork().context;
            chain.steps(&mut context, self.budget)?;
            if !context.assumed.is_empty() {
                return Ok(Chain::from(ring));
            }
        }
        Ok(chain)
    }

    /// The steps of a chain, and then a proof about its last presentation.
    pub(super) fn along(&self, root: &State, chain: &Chain, rest: Generic) -> Searched<Generic> {
        let mut state = root.fork();
        state.steps = chain.steps(&mut state.context, self.budget)?;
        Ok(state.finish_with(rest))
    }

    /// That a ring of infinite rank is a loss.
    pub(super) fn infinite_loss(&mut self, root: &State, simplified: &Chain) -> Searched<Option<Generic>> {
        let (mut state, mut chain, over_integers) = (root.fork(), simplified.clone(), self.over == Base::Integers);
        if chain.ring().power_series {
            if over_integers {
                return Ok(None);
            } else if let Some(loss) = self.thin_curve(root, chain.ring())? {
                return self.along(root, &chain, loss).map(Some);
            } else if chain.ring().variables == 2 {
                return match self.germ(root, &chain, true)? {
                    Some((Outcome::Loss, loss)) => Ok(Some(loss)),
                    _ => Ok(None),
                };
            }
        } else if !over_integers
            && DoubleLine::of(chain.ring(), false).is_none()
            && self.telescope(chain.ring()).is_none()
        {
            chain.split_double_curve(&root.context);
            if self.is_closed() {
                chain = chain.with_approximate_roots(&root.context, self.budget)?.unwrap_or(chain);
            }
        }
        let end = match (DoubleLine::of(chain.ring(), over_integers), self.telescope(chain.ring())) {
            (Some(line), _) => line.end(&mut state.context, chain.ring())?,
            (_, Some(curve)) => curve.end(&mut state.context, &mut chain)?,
            _ => return self.after_a_root(root, simplified),
        };
        self.along(root, &chain, state.finish(end.into())).map(Some)
    }

    /// In characteristic p, a shear may need the p-th root of a scalar.
    fn after_a_root(&mut self, root: &State, simplified: &Chain) -> Searched<Option<Generic>> {
        let found = if self.is_closed() { shear::with_root(root, simplified.ring(), self.budget)? } else { None };
        let Some((chosen, by)) = found else { return Ok(None) };
        let mut chain = simplified.clone();
        chain.shear(&chosen.context, by.variable, &by.numerator, &by.denominator);
        let rest = self.simplified(&chosen, chain.ring())?;
        let Some(loss) = self.infinite_loss(&chosen, &rest)? else { return Ok(None) };
        let loss = self.along(&chosen, &chain, loss)?;
        chosen.justify(root.context.parameters, loss).map(Some)
    }

    /// The outcome on a plane germ of order 3 or more. If only a loss is of use, one with two factors is left alone.
    pub(super) fn germ(&self, root: &State, chain: &Chain, for_a_loss: bool) -> Searched<Option<(Outcome, Generic)>> {
        let ring = chain.ring();
        let ([f], 2, true) = (&ring.relations[..], ring.variables, ring.power_series) else { return Ok(None) };
        let branches = || {
            factorisation(root.k(), f)
                .iter()
                .filter(|factor| order(&factor.0) > 0)
                .map(|factor| factor.1)
                .sum::<usize>()
        };
        if self.over == Base::Integers || order(f) < 3 || for_a_loss && branches() > 1 {
            return Ok(None);
        }
        match germ::decide(root, f, self.is_closed() && !for_a_loss, self.budget)? {
            Some((outcome, proof)) => Ok(Some((outcome, self.along(root, chain, proof)?))),
            None => Ok(None),
        }
    }

    /// That the quotient by a move is a loss, if that is cheap to show.
    pub(super) fn loss(&mut self, root: &State, ring: &Ring) -> Searched<Option<Generic>> {
        if self.over != Base::Integers && ring.relations.len() >= ring.variables {
            let heads = Heads::of(&root.context, ring, self.budget)?;
            match heads.as_ref().map(|heads| (heads.rank(), heads)) {
                Some((Rank::Finite(rank), heads)) if self.may_be_loss(ring, rank, heads) => {
                    let (outcome, proof) = self.finite_outcome(root, ring, Self::outcome_after_a_move)?;
                    return Ok((outcome == Outcome::Loss).then_some(proof));
                }
                Some((Rank::Finite(_) | Rank::Huge, _)) => return Ok(None),
                // Under equations on the parameters only a binding tells.
                None if ring.power_series => {
                    let found = self
                        .within(BINDING_EFFORT, |search| search.finite_outcome(root, ring, Self::outcome_after_a_move));
                    if let Some((outcome, proof)) = attempt(found, root)? {
                        return Ok((outcome == Outcome::Loss).then_some(proof));
                    }
                }
                Some((Rank::Infinite, _)) | None => {}
            }
        }
        let chain = self.simplified(root, ring)?;
        self.infinite_loss(root, &chain)
    }

    /// A complete intersection is Gorenstein, and so a loss only if it is a field.
    fn may_be_loss(&self, ring: &Ring, rank: usize, heads: &Heads) -> bool {
        let may_be_field = rank == 1 || !self.is_closed() && !ring.power_series && (1..=MOST_DEGREE).contains(&rank);
        let is_thin = rank <= MOST_THIN_RANK && heads.thin() == Some(None);
        may_be_field || ring.relations.len() > ring.variables && (is_thin || (3..=MOST_RANK).contains(&rank))
    }

    pub(super) fn finite_outcome(
        &mut self,
        root: &State,
        ring: &Ring,
        decide: Decide<Self>,
    ) -> Searched<(Outcome, Generic)> {
        let mut state = root.fork();
        self.measure(&mut state, ring)?;
        self.cites_covers = state.position.rank() > EXPLICIT_RANK;
        let (outcome, proof) = decide(self, &state)?;
        Ok((outcome, state.finish_with(proof)))
    }
}
