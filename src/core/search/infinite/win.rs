//! A winning first move: one that is not zero and leaves a loss.

use std::collections::BTreeSet;

use ideal_chomp_checker::format::{self, Base, Effect};

use super::chain::Chain;
use super::moves::Moves;
use super::product::{Splitting, splittings};
use super::size::Heads;
use super::terms::{is_scalar, order, simplest};
use crate::algebra::Poly;
use crate::search::algebra::deferred::Deferred;
use crate::search::algebra::effort::{Searched, Stop};
use crate::search::algebra::opening::{Opening, Played};
use crate::search::algebra::proof::{End, Node};
use crate::search::algebra::state::{Generic, State};
use crate::search::algebra::writer::text;
use crate::search::algebra::{Search, Undecided};

/// What one move may cost, and what all may together.
const EFFORT_OF_A_MOVE: u64 = 6_000_000;
const EFFORT: u64 = 30_000_000;
/// After a move that wins under conditions, so many more are tried for one that needs fewer.
const PATIENCE: usize = 12;
/// How deep products within products are followed, and how many ways to split one.
const MOST_DEPTH: usize = 2;
const MOST_SPLITTINGS: usize = 4;

/// A move in the first presentation, with proofs under the choice of its roots.
pub struct Judged {
    pub opening: Opening,
    pub chosen: State,
    /// That it is not zero, and the outcome of the quotient.
    pub proofs: [Generic; 2],
}

impl Judged {
    fn conditions(&self) -> BTreeSet<Poly> {
        self.proofs.iter().flat_map(|proof| proof.conditions.iter().cloned()).collect()
    }

    fn end(&self) -> Generic {
        let polynomial = text(&self.opening.element);
        let rule = Deferred::new(move |numbering| format::End::Play {
            polynomial: polynomial.clone(),
            legal: numbering.child(0),
            quotient: numbering.child(1),
        });
        let children = self.proofs.iter().map(|proof| proof.proof.clone()).collect();
        Generic {
            proof: Node::from(End::Deferred(rule, children)),
            conditions: self.conditions().into_iter().collect(),
        }
    }

    /// Of a move that leaves a loss: the proof that the ring is a win.
    pub fn win(self, root: &State) -> Searched<Generic> {
        let end = self.end();
        self.chosen.justify(root.context.parameters, end)
    }

    /// As the move of a claim.
    pub fn played(self, root: &State, effect: Effect) -> Searched<Played> {
        let end = self.end();
        let (choice, such_that, both) = self.chosen.under_conditions(root.context.parameters, end)?;
        let goal = |own: Generic| Generic {
            proof: own.proof.after(both.proof.steps.clone()),
            conditions: both.conditions.clone(),
        };
        let goals = Some(choice).filter(|_| !such_that.is_empty()).into_iter().chain(self.proofs.map(goal)).collect();
        Ok(Played { opening: self.opening, such_that, effect, goals })
    }
}

/// The best winning move so far.
#[derive(Default)]
struct Hunt {
    tried: Vec<Opening>,
    best: Option<(usize, Judged)>,
    since: usize,
}

impl Hunt {
    fn is_over(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.0 == 0 || self.since >= PATIENCE)
    }
}

/// A failure that speaks against one attempt only.
pub fn attempt<T>(result: Searched<Option<T>>, root: &State) -> Searched<Option<T>> {
    match result {
        Err(Stop::Undecided(Undecided::Stuck(_) | Undecided::Limit(_) | Undecided::InfiniteRank)) => Ok(None),
        Err(Stop::Factor(s, _)) if s >= root.context.parameters => Ok(None),
        result => result,
    }
}

impl Search<'_> {
    /// `preferred` moves, in the first presentation, are tried before any other.
    pub(super) fn winning_move(
        &mut self,
        root: &State,
        chain: &Chain,
        preferred: &[Opening],
    ) -> Searched<Option<Judged>> {
        let mut hunt = Hunt::default();
        for opening in preferred {
            let carried = Opening { element: chain.carried(&root.context, &opening.element), ..opening.clone() };
            if let Some(judged) = self.try_move(root, chain, carried, Some(&opening.element))? {
                return Ok(Some(Judged { opening: opening.clone(), ..judged }));
            }
        }
        self.within(EFFORT, |search| search.hunt(root, chain, MOST_DEPTH, &mut hunt))?;
        Ok(hunt.best.map(|best| best.1))
    }

    fn hunt(&mut self, root: &State, chain: &Chain, depth: usize, hunt: &mut Hunt) -> Searched<()> {
        let (ring, over_integers) = (chain.ring(), self.over == Base::Integers);
        // Each component then keeps dimension 2 or more, where no loss is known.
        if ring.variables + usize::from(over_integers) >= ring.relations.len() + 3 {
            return Ok(());
        }
        let moves = Moves::on(root.k(), ring, root.context.parameters);
        // On a singular plane germ, a move with no factor of the relation leaves a Gorenstein ring that is no field.
        if ring.power_series && ring.variables == 2 && matches!(&ring.relations[..], [f] if order(f) > 1) {
            self.try_moves(root, chain, moves.divisors(), hunt)?;
            let needs_a_root = hunt.best.is_none() && self.is_closed();
            return if needs_a_root { self.try_moves(root, chain, moves.conjugate_factors(), hunt) } else { Ok(()) };
        }
        let heads = if ring.power_series && ring.relations.len() >= ring.variables {
            Heads::of(&root.context, ring, self.budget)?
        } else {
            None
        };
        let last_generator = heads.and_then(|heads| heads.thin()?).map(|element| Opening { chosen: vec![], element });
        self.try_moves(root, chain, last_generator.into_iter().chain(moves.simple()), hunt)?;
        if hunt.best.is_none() && depth > 0 {
            let splittings = splittings(root, ring, &self.over, MOST_SPLITTINGS, self.budget)?;
            // A loss is no product. So a move that wins on one kills all factors but one.
            let are_all = (1..MOST_SPLITTINGS).contains(&splittings.len()) && !over_integers;
            self.try_on_one_factor(root, chain, splittings, depth, hunt)?;
            if are_all {
                return Ok(());
            }
        }
        if !hunt.is_over() {
            self.try_moves(root, chain, moves.further(), hunt)?;
        }
        if hunt.best.is_none() && !over_integers {
            let last = if self.is_closed() { moves.with_roots() } else { moves.arithmetic(&self.over) };
            self.try_moves(root, chain, last, hunt)?;
        }
        if hunt.best.is_none() && !over_integers && self.is_closed() {
            self.try_moves(root, chain, moves.conjugate_factors(), hunt)?;
        }
        Ok(())
    }

    /// On R/(a) × R/(b), the move a + b·g kills the second factor and plays g on the first, where g may be 0.
    fn try_on_one_factor(
        &mut self,
        root: &State,
        chain: &Chain,
        splittings: Vec<Splitting>,
        depth: usize,
        hunt: &mut Hunt,
    ) -> Searched<()> {
        for splitting in splittings {
            let ([a, b], k) = (splitting.factors, root.k());
            let whole = Opening { chosen: splitting.roots, element: a.clone() };
            self.try_moves(root, chain, [whole.clone()], hunt)?;
            if hunt.best.is_some() {
                break;
            }
            let (chosen, mut inner) = (root.choosing(&whole)?.0, Hunt::default());
            let factor = self.simplified(&chosen, &chain.ring().with([a.clone()]))?;
            self.within(EFFORT / 4, |search| search.hunt(&chosen, &factor, depth - 1, &mut inner))?;
            if let Some((_, Judged { opening, .. })) = inner.best {
                let element = k.add(a, k.mul(&b, &opening.element));
                self.try_moves(
                    root,
                    chain,
                    [Opening { chosen: [whole.chosen, opening.chosen].concat(), element }],
                    hunt,
                )?;
            }
            if hunt.best.is_some() {
                break;
            }
        }
        Ok(())
    }

    fn try_moves(
        &mut self,
        root: &State,
        chain: &Chain,
        moves: impl IntoIterator<Item = Opening>,
        hunt: &mut Hunt,
    ) -> Searched<()> {
        for opening in moves {
            let opening = Opening { element: simplest(&root.context, &opening.element), ..opening };
            if hunt.is_over() {
                break;
            } else if !hunt.tried.contains(&opening) {
                hunt.tried.push(opening.clone());
                hunt.since += usize::from(hunt.best.is_some());
                if let Some(judged) = self.try_move(root, chain, opening, None)? {
                    let cost = |p: &Poly| if p.as_constant().is_some() { 1 } else { 4 };
                    let found = (judged.conditions().iter().map(cost).sum(), judged);
                    hunt.best = hunt.best.take().into_iter().chain([found]).min_by_key(|best| best.0);
                }
            }
        }
        Ok(())
    }

    /// A move in the last presentation, which may come with its form in the first.
    fn try_move(
        &mut self,
        root: &State,
        chain: &Chain,
        opening: Opening,
        first: Option<&Poly>,
    ) -> Searched<Option<Judged>> {
        let judged = self.within(EFFORT_OF_A_MOVE, |search| {
            let (chosen, g) = root.choosing(&opening)?;
            let g = simplest(&chosen.context, &g);
            let Some(loss) =
                (!is_scalar(&g)).then(|| search.loss(&chosen, &chain.ring().with([g.clone()]))).transpose()?.flatten()
            else {
                return Ok(None);
            };
            let f = first.cloned().unwrap_or_else(|| chain.pulled_back(&chosen.context, &g));
            let Some(legal) = search.legal(&chosen, chain, &f)? else { return Ok(None) };
            let loss = search.along(&chosen, &chain.quotient(&chosen.context, &f, g), loss)?;
            let judged = Judged { opening: Opening { element: f, ..opening }, chosen, proofs: [legal, loss] };
            // A root that cannot meet the conditions shows only here.
            let conditions = judged.chosen.clone().justify(root.context.parameters, judged.end())?.conditions;
            Ok((search.over != Base::Integers || conditions.is_empty()).then_some(judged))
        });
        attempt(judged.map(Option::flatten), root)
    }

    /// That an element of the first presentation is not zero.
    pub(super) fn legal(&mut self, root: &State, chain: &Chain, f: &Poly) -> Searched<Option<Generic>> {
        let found = self.not_zero(root, chain.ring(), Some(&chain.carried(&root.context, f)))?;
        found.map(|proof| self.along(root, chain, proof)).transpose()
    }
}
