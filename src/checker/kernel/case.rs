//! One case of a proof, and the rules of the game.
//!
//! The game is played on a ring beside a nim heap. A move divides the ring by a non-zero element, or lowers
//! the heap. The player to move on the zero ring has won, as the other one has just lost.

use std::{fmt, rc::Rc};

use crate::format::{Binding, Coordinates, Factors, HilbertFunction, Outcome};
use crate::{Checked, Context, Poly, Position, Ring, basis_vector, item, reject, require};

/// What is to be shown, wherever the context holds.
#[derive(Clone)]
pub struct Case {
    pub subject: Subject,
    /// What is still to be shown of the ring's size. No rule of the game applies before that.
    pub measure: Option<Measure>,
    pub heap: usize,
    pub goal: Goal,
}

#[derive(Clone)]
pub enum Subject {
    Presented(Rc<Ring>),
    Table(Rc<Position>),
}

#[derive(Clone)]
pub enum Goal {
    Outcome(Outcome),
    /// The ring is isomorphic to a listed one or, with `true`, a win. This never counts as a win.
    Listed(Rc<[Listed]>, bool),
    Nothing,
    /// One that no rule of the kernel can meet.
    Other,
}

/// A ring of a list, with the prime that must be zero for it to count.
pub type Listed = (Ring, Option<Poly>);

/// Bounds on the rank. With a Hilbert function, the ring is local with residue field K.
#[derive(Clone, Default, PartialEq)]
pub struct Measure {
    pub least: usize,
    pub most: Option<usize>,
    pub hilbert: Option<HilbertFunction>,
}

/// What distinguishes a branch from its parent.
pub enum Branch<C> {
    Zero(Poly),
    Nonzero(Poly),
    /// The move bᵢ + Σ_{j>i} aⱼ·bⱼ. Up to a scalar, every move has this form for one i.
    Move(usize),
    Heap(usize),
    /// Another case takes its place, under the same hypotheses.
    Anew(C),
}

/// The branches that a node leaves open, each with the node that is to close it.
pub type Branches<C> = Checked<Vec<(usize, Branch<C>)>>;

type Binder = fn(&Context, &Ring, &Binding) -> Checked<Position>;

impl Measure {
    pub fn exactly(rank: usize, hilbert: Option<HilbertFunction>) -> Self {
        Self { least: rank, most: Some(rank), hilbert }
    }
}

impl Case {
    pub fn on_ring(ring: impl Into<Rc<Ring>>, measure: Measure, goal: Goal) -> Self {
        Self { subject: Subject::Presented(ring.into()), measure: Some(measure), heap: 0, goal }
    }

    pub fn position(&self) -> Checked<&Position> {
        let Subject::Table(position) = &self.subject else { reject!("the ring is not bound to a table") };
        Ok(position)
    }

    /// The position, to be changed in this branch alone.
    pub fn position_mut(&mut self, context: &Context) -> Checked<&mut Position> {
        let Subject::Table(position) = &mut self.subject else { reject!("the ring is not bound to a table") };
        if Rc::strong_count(position) > 1 {
            [&position.images, &position.rows].into_iter().try_for_each(|block| context.charge_for(block))?;
        }
        Ok(Rc::make_mut(position))
    }

    /// The goal, once the ring has been measured.
    pub fn goal(&self) -> Checked<&Goal> {
        require!(self.measure.iter().all(|it| *it == Measure::default()), "the ring has not been measured");
        Ok(&self.goal)
    }

    /// The outcome that would meet the goal.
    pub fn wanted(&self) -> Checked<Outcome> {
        match self.goal()? {
            Goal::Outcome(outcome) => Ok(*outcome),
            Goal::Listed(_, true) => Ok(Outcome::Win),
            _ => reject!("no outcome is asked for here"),
        }
    }

    pub fn require_wanted(&self, outcome: Outcome) -> Checked {
        let wanted = self.wanted()?;
        require!(wanted == outcome, "this rule shows a {outcome} for the player to move, but a {wanted} is needed");
        Ok(())
    }

    pub fn enter<C>(&mut self, context: &mut Context, branch: &Branch<C>) -> Checked {
        match branch {
            Branch::Zero(p) => context.equations.push(p.clone()),
            Branch::Nonzero(p) => context.inequations.push(p.clone()),
            Branch::Heap(heap) => self.heap = *heap,
            Branch::Anew(_) => {}
            Branch::Move(i) => {
                let (mut element, later) = (basis_vector(*i), i + 1..self.position()?.rank()?);
                element.extend(later.clone().zip((context.new_parameters(later.len())?..).map(Poly::parameter)));
                self.position_mut(context)?.play(context, &element)?;
            }
        }
        Ok(())
    }

    /// From here on, arithmetic is modulo an equation that is an integer.
    pub fn modulus(&mut self, context: &mut Context, equation: usize) -> Checked {
        context.set_modulus(equation)?;
        let Subject::Table(_) = self.subject else { return Ok(()) };
        self.position_mut(context)?.change(context, |block| context.map_entries(block, |p| context.reduced(p)))
    }

    pub fn bind(&mut self, context: &Context, binding: &Binding, bind: Binder) -> Checked {
        let Subject::Presented(ring) = &self.subject else { reject!("there is no ring to bind") };
        self.subject = Subject::Table(bind(context, ring, binding)?.into());
        Ok(())
    }

    pub fn measure(&mut self, context: &Context) -> Checked {
        let Some(Measure { least, most, hilbert }) = self.measure.take() else {
            reject!("there is no ring to measure")
        };
        let (position, rank) = (self.position()?, self.position()?.rank()?);
        let (words, bound) = if rank < least { ("at least ", least) } else { ("at most ", most.unwrap_or(rank)) };
        let words = if most == Some(least) { "" } else { words };
        require!((least..=most.unwrap_or(rank)).contains(&rank), "the ring has rank {rank}, not {words}{bound}");
        let Some(hilbert) = hilbert else { return Ok(()) };
        position.for_each_hilbert_function(context.meter, |found| {
            require!(found == hilbert, "the Hilbert function is {found:?}, not {hilbert:?}");
            Ok(())
        })
    }

    /// A win: some non-zero element leaves a loss.
    pub fn reply(&mut self, context: &Context, element: &Coordinates, column: usize, entry: &Factors) -> Checked {
        self.require_wanted(Outcome::Win)?;
        let element = context.read_vector(element, self.position()?.rank()?)?;
        context.require_nonzero(element.get(&column), entry, "the named coordinate of the move")?;
        self.goal = Goal::Outcome(Outcome::Loss);
        self.position_mut(context)?.play(context, &element)
    }

    /// A loss: the ring is not zero, and every move and every smaller heap leaves a win.
    pub fn any_move<C>(&mut self, moves: &[usize], heaps: &[usize]) -> Branches<C> {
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
    pub fn small(&self) -> Checked {
        self.require_wanted(Outcome::Win)?;
        let most = self.position()?.live.len();
        require!(most <= self.heap, "the rank may be {most}, which is more than the heap of {}", self.heap);
        Ok(())
    }

    /// Algebras with the same table are isomorphic.
    pub fn identify(&self, context: &Context, index: usize, binding: &Binding, scale: &str, bind: Binder) -> Checked {
        let Goal::Listed(rings, _) = self.goal()? else { reject!("no isomorphism is asked for here") };
        let (ring, prime) = item(rings, index, "listed ring")?;
        if let Some(p) = prime {
            require!(context.reduced(p)?.is_zero(), "listed ring {index} counts in characteristic {p} only");
        }
        let other = bind(context, ring, binding)?;
        self.position()?.require_table(context, other.rank()?, &other.table, scale)
    }
}

/// A polynomial is zero or it is not.
pub fn split<C>(context: &Context, polynomial: &str, zero: usize, nonzero: usize) -> Branches<C> {
    context.read(polynomial).map(|p| vec![(nonzero, Branch::Nonzero(p.clone())), (zero, Branch::Zero(p))])
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Win { "win" } else { "loss" })
    }
}
