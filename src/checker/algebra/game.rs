//! The rules of the game, and what each step and end of a node does to a case.
//!
//! The game is played on a ring beside a nim heap. A move divides the ring by a non-zero element, or lowers
//! the heap. The player to move on the zero ring has won, as the other one has just lost.

use std::rc::Rc;

use super::binding::bind;
use super::context::{Context, Ground};
use super::goal::{Goal, Listed, Measure};
use super::isomorphism;
use super::lemma::Library;
use super::polynomial::Poly;
use super::position::Position;
use super::presented::{Ideal, Ring};
use super::vector::basis_vector;
use super::wording::Labels;
use crate::Assumption;
use crate::failure::{Checked, item, reject, require};
use crate::format::{Binding, End, FiniteRing, Outcome, Step};
use crate::integral::{self, Shown};
use crate::theorems::{
    Conclusion, curve, double_line, germ, gorenstein, idempotent, principal, product, subfield, thin_curve, trace_form,
};

/// One case of a proof, apart from its context.
#[derive(Clone)]
pub struct Case<'a> {
    /// The ring is presented until the `bind` step, and a position after it.
    presented: Option<Rc<Ring>>,
    /// Present until the `measure` step. If it asks for anything, no rule of the game applies before that.
    measure: Option<Measure>,
    position: Option<Rc<Position>>,
    heap: usize,
    goal: Goal<'a>,
}

/// What distinguishes a branch from its parent.
pub enum Branch {
    Zero(Poly),
    Nonzero(Poly),
    /// The move bᵢ + Σ_{j>i} aⱼ·bⱼ. Up to a scalar, every move has this form for one i.
    Move(usize),
    Heap(usize),
    /// Another ring, which is only to be measured.
    Measure(Rc<Ring>, Measure),
    /// That this element of the presented ring is not zero.
    Legal(Rc<Poly>),
    /// That the quotient by it is a loss.
    Played(Rc<Poly>),
}

impl<'a> Case<'a> {
    pub fn on_ring(ring: Rc<Ring>, measure: Measure, heap: usize, goal: Goal<'a>) -> Self {
        Self { presented: Some(ring), measure: Some(measure), position: None, heap, goal }
    }

    pub fn on_table(position: Position, heap: usize, goal: Goal<'a>) -> Self {
        Self { presented: None, measure: None, position: Some(Rc::new(position)), heap, goal }
    }

    /// What messages call the basis elements.
    pub fn labels(&self) -> Labels {
        self.position.as_ref().map(|position| position.labels.clone()).unwrap_or_default()
    }

    fn position(&self) -> Checked<&Position> {
        match &self.position {
            Some(position) => Ok(position),
            None => reject!("the ring is not bound to a table"),
        }
    }

    fn presented(&self) -> Checked<&Rc<Ring>> {
        match &self.presented {
            Some(ring) => Ok(ring),
            None => reject!("the ring is no longer given by relations"),
        }
    }

    /// The position, to be changed in this branch alone.
    fn position_mut(&mut self, context: &Context) -> Checked<&mut Position> {
        let Some(position) = &mut self.position else { reject!("the ring is not bound to a table") };
        if Rc::strong_count(position) > 1 {
            *position = Rc::new(position.copy(&context.arithmetic)?);
        }
        Ok(Rc::make_mut(position))
    }

    /// Whether an outcome is asked of a ring that only has to be other than zero. `bind` checks that, and each
    /// theorem on a presented ring implies it.
    fn is_game_of_any_rank(&self) -> bool {
        matches!(self.goal, Goal::Outcome(_)) && self.measure == Some(Measure::at_least(1))
    }

    /// The goal, once the claim's ring has been measured.
    fn goal(&self) -> Checked<Goal<'_>> {
        require!(
            self.is_game_of_any_rank() || self.measure.as_ref().is_none_or(|measure| *measure == Measure::any()),
            "the ring has not been measured"
        );
        Ok(self.goal.clone())
    }

    /// The outcome that would meet the goal.
    fn wanted(&self) -> Checked<Outcome> {
        match self.goal()? {
            Goal::Outcome(outcome) => Ok(outcome),
            Goal::Listed { or_win: true, .. } => Ok(Outcome::Win),
            _ => reject!("no outcome is asked for here"),
        }
    }

    fn require_wanted(&self, outcome: Outcome) -> Checked {
        let wanted = self.wanted()?;
        require!(wanted == outcome, "this rule shows a {outcome} for the player to move, but a {wanted} is needed");
        Ok(())
    }

    /// Begins a branch.
    pub fn enter(&mut self, context: &mut Context, branch: &Branch) -> Checked {
        match branch {
            Branch::Zero(p) => context.equations.push(p.clone()),
            Branch::Nonzero(p) => context.inequations.push(p.clone()),
            Branch::Heap(heap) => self.heap = *heap,
            Branch::Measure(ring, measure) => *self = Self::on_ring(ring.clone(), measure.clone(), 0, Goal::Nothing),
            Branch::Legal(f) => (self.goal, self.measure) = (Goal::Nonzero(f.clone()), Some(Measure::any())),
            Branch::Played(f) => {
                self.presented = Some(self.presented()?.quotient(&context.arithmetic, [Poly::clone(f)])?.into());
                self.goal = Goal::Outcome(Outcome::Loss);
            }
            Branch::Move(i) => {
                let mut element = basis_vector(*i);
                for j in i + 1..self.position()?.rank()? {
                    element.insert(j, Poly::parameter(context.new_parameter()?));
                }
                self.position_mut(context)?.play(&context.arithmetic, &element)?;
            }
        }
        Ok(())
    }

    pub fn step(&mut self, context: &mut Context, step: &Step) -> Checked {
        let holds_over_z = matches!(step, Step::Divide(_) | Step::Specialise(_) | Step::Isomorphism(_));
        require!(holds_over_z || context.ground != Ground::Integers, "this step needs a field");
        match step {
            Step::Zero { polynomial, by } => context.zero(polynomial, by),
            Step::Nonzero { polynomial, by } => context.nonzero(polynomial, by),
            Step::Integer(integer) => context.integer(integer),
            Step::Root { polynomial, leading } => context.root(polynomial, leading),
            Step::Rootless(rule) => crate::factors::rootless(context, rule),
            Step::Avoid(avoided) => context.avoid(avoided),
            Step::Modulus(equation) => {
                context.modulus(*equation)?;
                match self.position {
                    Some(_) => self.position_mut(context)?.apply_modulus(&context.arithmetic),
                    None => Ok(()),
                }
            }
            Step::Associate { triple, column } => {
                context.equations.push(self.position()?.associator(&context.arithmetic, *triple, *column)?);
                Ok(())
            }
            Step::Divide(relations) => {
                let ring = self.presented_if_an_image_will_do()?;
                let more = relations.iter().map(|text| context.read_with_variables(text, ring.variables));
                self.presented = Some(ring.quotient(&context.arithmetic, more.collect::<Checked<Vec<_>>>()?)?.into());
                Ok(())
            }
            Step::Specialise(characteristic) => {
                self.presented_if_an_image_will_do()?;
                require!(context.ground == Ground::Integers, "K is a field already");
                context.ground = Ground::Fields;
                context.set_characteristic(characteristic)
            }
            Step::Isomorphism(rule) => {
                let (ring, map) = isomorphism::present(context, self.presented()?, rule)?;
                if let Goal::Nonzero(f) | Goal::Zero(f) = &mut self.goal {
                    *f = map.apply(&context.arithmetic, &context.arithmetic.reduced(f)?)?.into();
                }
                self.presented = Some(ring.into());
                Ok(())
            }
            Step::Bind(binding) => self.bind(context, binding),
            Step::Measure => self.measure(context),
            Step::Reduce(division) => {
                self.position_mut(context)?.reduce(&context.arithmetic, &context.divisor(division)?)
            }
            Step::Cancel(index) => {
                self.position_mut(context)?.cancel(&context.arithmetic, &context.inequation(*index)?)
            }
            Step::Clear(index) => self.position_mut(context)?.clear(&context.arithmetic, &context.equation(*index)?),
            Step::Pivot { row, column, entry } => self.position_mut(context)?.pivot(context, *row, *column, entry),
            Step::Quotient => self.position_mut(context)?.quotient(&context.arithmetic),
            Step::Grade { degrees, products } => self.position_mut(context)?.grade(context, degrees, products),
            Step::Rebase { basis, inverse, determinant, nonzero } => {
                let (rank, determinant) = (self.position()?.rank()?, context.read(determinant)?);
                context.require_nonzero(Some(&determinant), nonzero, "the determinant")?;
                let (basis, inverse) =
                    (context.read_vectors(basis, rank, rank)?, context.read_vectors(inverse, rank, rank)?);
                if let Goal::General(general) = &mut self.goal {
                    Rc::make_mut(general).element = context.arithmetic.apply(&inverse, &general.element)?;
                }
                self.position_mut(context)?.rebase(&context.arithmetic, &basis, &inverse, &determinant)
            }
            Step::Open => {
                let Goal::General(general) = self.goal()? else { reject!("there is no general move to play") };
                self.goal = Goal::Outcome(general.leaves);
                self.position_mut(context)?.play(&context.arithmetic, &general.element)
            }
            // A win: some non-zero element leaves a loss.
            Step::Move { element, column, entry } => {
                self.require_wanted(Outcome::Win)?;
                let element = context.read_vector(element, self.position()?.rank()?)?;
                context.require_nonzero(element.get(column), entry, "the named coordinate of the move")?;
                self.goal = Goal::Outcome(Outcome::Loss);
                self.position_mut(context)?.play(&context.arithmetic, &element)
            }
            // A win: some smaller heap leaves a loss.
            // The ideals stay the same, and so does the outcome. An isomorphism over the larger field would not do.
            Step::Subfield(rule) => {
                self.goal = Goal::Outcome(self.wanted()?);
                subfield::enlarge(context, self.position_mut(context)?, rule)
            }
            Step::Take(heap) => {
                self.require_wanted(Outcome::Win)?;
                require!(*heap < self.heap, "a heap of {} cannot be lowered to {heap}", self.heap);
                (self.heap, self.goal) = (*heap, Goal::Outcome(Outcome::Loss));
                Ok(())
            }
        }
    }

    /// What is not zero in an image of R is not zero in R, and no quotient of R has a greater rank.
    fn presented_if_an_image_will_do(&self) -> Checked<&Rc<Ring>> {
        let will_do = match self.goal {
            Goal::Nonzero(_) => true,
            Goal::Nothing => self.measure.as_ref().is_some_and(Measure::is_lower_bound),
            _ => false,
        };
        require!(will_do, "this goal does not follow from the same for an image of the ring");
        self.presented()
    }

    fn bind(&mut self, context: &Context, binding: &Binding) -> Checked {
        let Some(ring) = self.presented.take() else { reject!("there is no ring to bind") };
        self.position = Some(Rc::new(bind(context, &ring, binding)?));
        if self.is_game_of_any_rank() {
            self.measure(context)?;
            self.measure = Some(Measure::any());
        }
        if let Goal::General(general) = &self.goal {
            let is_stated = Rc::ptr_eq(&ring, &general.ring) && self.labels() == general.basis;
            require!(is_stated, "the general move needs the claim's own ring, bound on the stated monomials");
        }
        Ok(())
    }

    fn measure(&mut self, context: &Context) -> Checked {
        let Some(measure) = self.measure.take() else { reject!("there is no ring to measure") };
        let rank = self.position()?.rank()?;
        require!(measure.allows(rank), "the ring has rank {rank}, not {measure}");
        if let Some(hilbert) = &measure.hilbert {
            self.position()?.for_each_possible_hilbert_function(context.arithmetic.meter, |found| {
                require!(found == hilbert, "the Hilbert function is {found:?}, not {hilbert:?}");
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Closes the case, or returns the nodes that are to check its branches.
    pub fn end(&mut self, context: &Context, library: &mut Library, end: &End) -> Checked<Vec<(usize, Branch)>> {
        let holds_over_z = matches!(
            end,
            End::Product(_) | End::DoubleLine(_) | End::Play { .. } | End::FiniteRing(_) | End::InIdeal { .. }
        );
        require!(holds_over_z || context.ground != Ground::Integers, "this rule needs a field");
        match end {
            End::Split { polynomial, zero, nonzero } => {
                let p = context.read(polynomial)?;
                return Ok(vec![(*nonzero, Branch::Nonzero(p.clone())), (*zero, Branch::Zero(p))]);
            }
            End::AnyMove { moves, heaps } => return self.any_move(moves, heaps),
            End::Absurd(refutation) => context.absurd(refutation)?,
            End::Small => self.small()?,
            End::Class => library.class(self.position()?, self.heap, self.wanted()?, context.arithmetic.meter)?,
            End::Use(rule) => library.apply(context, self.position()?, self.heap, self.wanted()?, rule)?,
            End::Identify { ring, binding, scale } => self.identify(context, *ring, binding, scale)?,
            End::Done => match self.goal()? {
                Goal::Nothing => {}
                Goal::Choice { equations, inequations } => context.require_hypotheses(equations, inequations)?,
                _ => reject!("the goal is still open"),
            },
            End::Ranks { rank, larger, smaller } => return self.ranks(context, *rank, *larger, *smaller),
            End::InIdeal { ideal, membership } => {
                let (Goal::Zero(f), ring) = (self.goal()?, self.presented()?) else {
                    reject!("no move is to be shown illegal")
                };
                let (ideal, f) = (Ideal::of(context, ring, ideal)?, context.arithmetic.reduced(&f)?);
                isomorphism::require_membership(context, ring, &ideal, &f, membership)?;
            }
            End::Gorenstein(rule) => {
                return self.appeal(library, gorenstein::conclude(context, self.position()?, rule)?);
            }
            End::Idempotent(rule) => {
                return self.appeal(library, idempotent::conclude(context, self.position()?, rule)?);
            }
            End::Principal(rule) => {
                library.assumptions.extend(rule.factors.iter().flat_map(|f| crate::factors::theorems(&f.irreducible)));
                return self.appeal(library, principal::conclude(context, self.position()?, rule, self.heap)?);
            }
            End::TraceForm(plane) => {
                return self.appeal(library, trace_form::conclude(context, self.position()?, plane)?);
            }
            End::Product(rule) => return self.appeal(library, product::conclude(context, self.presented()?, rule)?),
            End::DoubleLine(rule) => {
                return self.appeal(library, double_line::conclude(context, self.presented()?, rule)?);
            }
            End::Curve(rule) => return self.appeal(library, curve::conclude(context, self.presented()?, rule)?),
            End::ThinCurve(rule) => {
                library.assumptions.insert(Assumption::ThinRings);
                return self.appeal(library, thin_curve::conclude(context, self.presented()?, rule)?);
            }
            End::Germ(rule) => return self.appeal(library, germ::conclude(context, self.presented()?, rule)?),
            End::FiniteRing(rule) => return self.finite_ring(context, library, rule),
            End::Play { polynomial, legal, quotient } => {
                self.require_wanted(Outcome::Win)?;
                let f = Rc::new(context.read_with_variables(polynomial, self.presented()?.variables)?);
                return Ok(vec![(*legal, Branch::Legal(f.clone())), (*quotient, Branch::Played(f))]);
            }
        }
        Ok(vec![])
    }

    /// A theorem ends the case if it gives the wanted outcome beside this heap.
    fn appeal(&self, library: &mut Library, conclusion: Conclusion) -> Checked<Vec<(usize, Branch)>> {
        let Conclusion { theorem, outcome, heap, provided } = conclusion;
        self.require_wanted(outcome)?;
        require!(heap == self.heap, "the heap is {}, but the theorem is about a heap of {heap}", self.heap);
        library.assumptions.insert(theorem);
        Ok(provided)
    }

    fn finite_ring(
        &self,
        context: &Context,
        library: &mut Library,
        rule: &FiniteRing,
    ) -> Checked<Vec<(usize, Branch)>> {
        let element = if let Goal::Nonzero(f) = &self.goal { Some(&**f) } else { None };
        library.assumptions.insert(Assumption::FiniteRings);
        match integral::conclude(context, self.presented()?, rule, element, self.heap)? {
            Shown::Game(conclusion) => return self.appeal(library, conclusion),
            Shown::ZeroRing
                if self.measure == Some(Measure::exactly(0, None)) && matches!(self.goal, Goal::Nothing) => {}
            Shown::ZeroRing => {
                self.require_wanted(Outcome::Win)?;
                require!(!self.is_game_of_any_rank(), "there is no game on the zero ring");
            }
            // Any other goal has no element, which counts as zero.
            Shown::Nonzero => {}
        }
        Ok(vec![])
    }

    /// Were f zero, R and R/(f) would have one rank.
    fn ranks(&self, context: &Context, rank: usize, larger: usize, smaller: usize) -> Checked<Vec<(usize, Branch)>> {
        let (Goal::Nonzero(f), ring) = (self.goal()?, self.presented()?) else {
            reject!("no move is to be shown legal")
        };
        let quotient = ring.quotient(&context.arithmetic, [context.arithmetic.reduced(&f)?])?;
        Ok(vec![
            (larger, Branch::Measure(ring.clone(), Measure::at_least(rank.saturating_add(1)))),
            (smaller, Branch::Measure(quotient.into(), Measure::at_most(rank))),
        ])
    }

    /// A loss: the ring is not zero, and every move and every smaller heap leaves a win.
    fn any_move(&mut self, moves: &[usize], heaps: &[usize]) -> Checked<Vec<(usize, Branch)>> {
        self.require_wanted(Outcome::Loss)?;
        let rank = self.position()?.rank()?;
        require!(rank > 0, "the zero ring is no loss");
        require!(moves.len() == rank, "{rank} cases of a move needed, {} given", moves.len());
        require!(heaps.len() == self.heap, "{} smaller heaps needed, {} given", self.heap, heaps.len());
        self.goal = Goal::Outcome(Outcome::Win);
        let moves = moves.iter().copied().zip((0..).map(Branch::Move));
        Ok(moves.chain(heaps.iter().copied().zip((0..).map(Branch::Heap))).collect())
    }

    /// The zero ring is a win. Any other has a Grundy value below its rank, to which the heap can be lowered.
    fn small(&self) -> Checked {
        self.require_wanted(Outcome::Win)?;
        let most = self.position()?.live.len();
        require!(most <= self.heap, "the rank may be {most}, which is more than the heap of {}", self.heap);
        Ok(())
    }

    /// Algebras with the same table are isomorphic.
    fn identify(&self, context: &Context, index: usize, binding: &Binding, scale: &str) -> Checked {
        let Goal::Listed { rings, .. } = self.goal()? else { reject!("no isomorphism is asked for here") };
        let Listed { ring, characteristic } = item(rings, index, "listed ring")?;
        if let Some(p) = characteristic {
            require!(context.arithmetic.reduced(p)?.is_zero(), "listed ring {index} counts in characteristic {p} only");
        }
        let other = bind(context, ring, binding)?;
        self.position()?.require_table(&context.arithmetic, other.rank()?, other.table(), &context.read(scale)?)
    }
}
