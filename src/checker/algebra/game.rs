//! The rules of the game, and what each step and end of a node does to a case.
//!
//! The game is played on a ring beside a nim heap. A move divides the ring by a non-zero element, or lowers
//! the heap. The player to move on the zero ring has won, as the other one has just lost.

use std::rc::Rc;

use super::binding::{Ring, bind};
use super::context::Context;
use super::lemma::Library;
use super::polynomial::Poly;
use super::position::Position;
use super::vector::basis_vector;
use super::wording::Labels;
use crate::failure::{Checked, item, reject, require};
use crate::format::{Binding, End, Outcome, Step};

/// A ring of a list, with the prime that must be zero for it to count.
pub struct Listed {
    pub ring: Ring,
    pub characteristic: Option<Poly>,
}

/// What is to be shown of a position.
#[derive(Clone, Copy)]
pub enum Goal<'a> {
    Outcome(Outcome),
    /// It is isomorphic to a listed ring or, if that is allowed, a win. This never counts as a win.
    Listed {
        rings: &'a [Listed],
        or_win: bool,
    },
    Nothing,
}

/// A claim's ring, with the rank and perhaps the Hilbert function that the claim gives it.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub ring: &'a Ring,
    pub rank: usize,
    pub hilbert: Option<&'a [usize]>,
}

/// One case of a proof, apart from its context.
#[derive(Clone)]
pub struct Case<'a> {
    /// Present until the `measure` step. Before that, no rule of the game applies.
    subject: Option<Subject<'a>>,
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
}

impl<'a> Case<'a> {
    pub fn on_ring(subject: Subject<'a>, heap: usize, goal: Goal<'a>) -> Self {
        Self { subject: Some(subject), position: None, heap, goal }
    }

    pub fn on_table(position: Position, heap: usize, goal: Goal<'a>) -> Self {
        Self { subject: None, position: Some(Rc::new(position)), heap, goal }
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

    /// The position, to be changed in this branch alone.
    fn position_mut(&mut self, context: &Context) -> Checked<&mut Position> {
        let Some(position) = &mut self.position else { reject!("the ring is not bound to a table") };
        if Rc::strong_count(position) > 1 {
            *position = Rc::new(position.copy(&context.arithmetic)?);
        }
        Ok(Rc::make_mut(position))
    }

    /// The goal, once the claim's ring has been measured.
    fn goal(&self) -> Checked<Goal<'_>> {
        require!(self.subject.is_none(), "the ring has not been measured");
        Ok(self.goal)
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
        match step {
            Step::Zero { polynomial, by } => context.zero(polynomial, by),
            Step::Nonzero { polynomial, by } => context.nonzero(polynomial, by),
            Step::Integer(integer) => context.integer(integer),
            Step::Root { polynomial, leading } => context.root(polynomial, leading),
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
                self.position_mut(context)?.rebase(&context.arithmetic, &basis, &inverse, &determinant)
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
            Step::Take(heap) => {
                self.require_wanted(Outcome::Win)?;
                require!(*heap < self.heap, "a heap of {} cannot be lowered to {heap}", self.heap);
                (self.heap, self.goal) = (*heap, Goal::Outcome(Outcome::Loss));
                Ok(())
            }
        }
    }

    fn bind(&mut self, context: &Context, binding: &Binding) -> Checked {
        let (Some(subject), None) = (self.subject, &self.position) else { reject!("there is no ring to bind") };
        self.position = Some(Rc::new(bind(context, subject.ring, binding)?));
        Ok(())
    }

    fn measure(&mut self, context: &Context) -> Checked {
        let Some(subject) = self.subject.take() else { reject!("there is no ring to measure") };
        let rank = self.position()?.rank()?;
        require!(rank == subject.rank, "the ring has rank {rank}, not {}", subject.rank);
        if let Some(hilbert) = subject.hilbert {
            self.position()?.for_each_possible_hilbert_function(context.arithmetic.meter, |found| {
                require!(found == hilbert, "the Hilbert function is {found:?}, not {hilbert:?}");
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Closes the case, or returns the nodes that are to check its branches.
    pub fn end(&mut self, context: &Context, library: &mut Library, end: &End) -> Checked<Vec<(usize, Branch)>> {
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
            End::Done => require!(matches!(self.goal()?, Goal::Nothing), "the goal is still open"),
        }
        Ok(vec![])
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
