//! The walk over a proof: the rules of the game, and the order in which everything is checked.
//!
//! The game is played on a ring beside a nim heap. A move divides the ring by a non-zero element, or lowers
//! the heap. The player to move on the zero ring has won, as the other one has just lost.

use std::rc::Rc;

use super::binding::{Ring, bind};
use super::context::{Context, Mark};
use super::grading::require_degrees;
use super::lemma::{Library, Statement};
use super::polynomial::Poly;
use super::position::Position;
use super::staircase::{family, staircases};
use super::vector::basis_vector;
use crate::Assumption;
use crate::failure::{Checked, item, reject, require};
use crate::format::{AlgebraProof, Binding, CoverLemma, End, Fields, Lemma, Outcome, PositionLemma, Step};
use crate::limits::{Meter, within};
use crate::verified::Findings;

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
struct Case<'a> {
    /// Present until the `measure` step. Before that, no rule of the game applies.
    subject: Option<Subject<'a>>,
    position: Option<Rc<Position>>,
    heap: usize,
    goal: Goal<'a>,
}

/// What distinguishes a branch from its parent.
enum Branch {
    Root,
    Zero(Poly),
    Nonzero(Poly),
    /// The move bᵢ + Σ_{j>i} aⱼ·bⱼ. Up to a scalar, every move has this form for one i.
    Move(usize),
    Heap(usize),
}

struct Task<'a> {
    node: usize,
    branch: Branch,
    case: Case<'a>,
    mark: Mark,
    /// The number of branches taken above this one.
    depth: usize,
}

/// Checks the lemmas of a proof, and then the goals that a claim sets.
pub struct Walk<'a> {
    proof: &'a AlgebraProof,
    meter: &'a Meter<'a>,
    fields: Fields,
    library: Library,
    visited: Vec<bool>,
    goals_done: usize,
    findings: Findings,
}

impl<'a> Walk<'a> {
    pub fn new(proof: &'a AlgebraProof, fields: Fields, meter: &'a Meter<'a>) -> Checked<Self> {
        within(proof.nodes.len(), meter.limits.nodes, "nodes")?;
        let (library, findings) = (Library::default(), Findings::default());
        let visited = vec![false; proof.nodes.len()];
        let mut walk = Self { proof, meter, fields, library, visited, goals_done: 0, findings };
        for (index, lemma) in proof.lemmas.iter().enumerate() {
            let statement = match lemma {
                Lemma::Position(lemma) => walk.position_lemma(lemma).map(Some),
                Lemma::Cover(lemma) => walk.cover_lemma(lemma).map(|()| None),
            };
            walk.library.statements.push(statement.map_err(|failure| failure.at(format!("lemma {index}")))?);
        }
        Ok(walk)
    }

    /// A context with no hypotheses.
    pub fn context(&self, parameters: usize) -> Checked<Context<'a>> {
        Context::new(self.meter, self.fields, parameters)
    }

    /// The next goal: wherever the context holds, the ring is as stated and, beside the heap, meets the goal.
    pub fn prove_ring(&mut self, context: Context, subject: Subject, heap: usize, goal: Goal) -> Checked {
        within(heap, self.meter.limits.rank, "rank")?;
        let root = *item(&self.proof.goals, self.goals_done, "proof for goal")?;
        self.goals_done += 1;
        self.walk(root, context, Case { subject: Some(subject), position: None, heap, goal })
    }

    /// All remaining goals: every local algebra with this Hilbert function meets the goal.
    pub fn prove_class(&mut self, hilbert: &[usize], goal: Goal) -> Checked {
        let roots = self.proof.goals.get(self.goals_done..).unwrap_or_default();
        self.goals_done += roots.len();
        self.cover(hilbert, 0, goal, roots)
    }

    pub fn has_cover(&self, hilbert: &[usize], outcome: Outcome) -> bool {
        self.library.covers.contains(&(hilbert.to_vec(), 0, outcome))
    }

    pub fn finish(self) -> Checked<Findings> {
        require!(self.goals_done == self.proof.goals.len(), "the proof has more goals than the claim sets");
        if let Some(node) = self.visited.iter().position(|visited| !visited) {
            reject!("node {node} belongs to no proof");
        }
        Ok(self.findings)
    }

    fn position_lemma(&mut self, lemma: &PositionLemma) -> Checked<Statement> {
        let &PositionLemma { parameters, heap, outcome, .. } = lemma;
        within(heap, self.meter.limits.rank, "rank")?;
        let mut context = self.context(parameters)?;
        let (equations, inequations) = (context.read_all(&lemma.equations)?, context.read_all(&lemma.inequations)?);
        let mut position = Position::read(&context, lemma.rank, &lemma.table)?;
        if let Some(degrees) = &lemma.degrees {
            require_degrees(degrees, lemma.rank)?;
            position.degrees = Some(degrees.clone());
        }
        (context.equations, context.inequations) = (equations.clone(), inequations.clone());
        let case =
            Case { subject: None, position: Some(Rc::new(position.clone())), heap, goal: Goal::Outcome(outcome) };
        self.walk(lemma.proof, context, case)?;
        Ok(Statement { parameters, equations, inequations, position, heap, outcome })
    }

    fn cover_lemma(&mut self, lemma: &CoverLemma) -> Checked {
        within(lemma.heap, self.meter.limits.rank, "rank")?;
        self.cover(&lemma.hilbert, lemma.heap, Goal::Outcome(lemma.outcome), &lemma.proofs)?;
        self.library.covers.insert((lemma.hilbert.clone(), lemma.heap, lemma.outcome));
        Ok(())
    }

    /// The checker lists the staircases, and starts each proof on its own table, with no hypotheses.
    fn cover(&mut self, hilbert: &[usize], heap: usize, goal: Goal, roots: &[usize]) -> Checked {
        self.findings.assumptions.insert(Assumption::StaircaseBasis);
        let staircases = staircases(hilbert, roots.len() + 1, self.meter)?;
        require!(staircases.len() <= roots.len(), "staircase {} of {hilbert:?} has no proof", roots.len());
        require!(staircases.len() == roots.len(), "{hilbert:?} has only {} staircases", staircases.len());
        for (index, (staircase, &root)) in staircases.iter().zip(roots).enumerate() {
            let mut context = self.context(0)?;
            let position = Some(Rc::new(family(staircase, &mut context)?));
            self.walk(root, context, Case { subject: None, position, heap, goal })
                .map_err(|failure| failure.at(format!("staircase {index} of {hilbert:?}")))?;
        }
        Ok(())
    }

    /// Depth first, on a stack of its own. No node is visited twice.
    fn walk(&mut self, root: usize, mut context: Context, case: Case) -> Checked {
        let mut tasks = vec![Task { node: root, branch: Branch::Root, case, mark: context.mark(), depth: 0 }];
        let mut path: Vec<Branch> = Vec::new();
        while let Some(Task { node, branch, mut case, mark, depth }) = tasks.pop() {
            context.return_to(mark);
            let branches = self.visit(node, &branch, &mut context, &mut case);
            path.truncate(depth);
            path.push(branch);
            let branches = branches.map_err(|failure| failure.at(format!("node {node}{}", describe(&path))))?;
            for (child, branch) in branches.into_iter().rev() {
                require!(child < node, "node {node} points to node {child}, which is not an earlier one");
                tasks.push(Task { node: child, branch, case: case.clone(), mark: context.mark(), depth: depth + 1 });
            }
        }
        Ok(())
    }

    /// Checks a node, and returns the branches that it leaves open.
    fn visit(
        &mut self,
        index: usize,
        branch: &Branch,
        context: &mut Context,
        case: &mut Case,
    ) -> Checked<Vec<(usize, Branch)>> {
        let node = item(&self.proof.nodes, index, "node")?;
        let seen = self.visited.get_mut(index).is_some_and(|visited| std::mem::replace(visited, true));
        require!(!seen, "it is used twice");
        case.enter(context, branch)?;
        for (number, step) in node.steps.iter().enumerate() {
            case.step(context, step).map_err(|failure| failure.at(format!("step {number}")))?;
        }
        case.end(context, &self.library, &node.end)
    }
}

/// The last few branches that lead to a node.
fn describe(path: &[Branch]) -> String {
    let last = path.iter().skip(path.len().saturating_sub(6));
    last.map(|branch| match branch {
        Branch::Root => String::new(),
        Branch::Zero(p) => format!(", {p} = 0"),
        Branch::Nonzero(p) => format!(", {p} ≠ 0"),
        Branch::Move(i) => format!(", after the move b{i} + …"),
        Branch::Heap(heap) => format!(", with the heap lowered to {heap}"),
    })
    .collect()
}

impl Case<'_> {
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
        require!(wanted == outcome, "this rule shows a {outcome:?} for the player to move, but a {wanted:?} is needed");
        Ok(())
    }

    fn enter(&mut self, context: &mut Context, branch: &Branch) -> Checked {
        match branch {
            Branch::Root => {}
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

    fn step(&mut self, context: &mut Context, step: &Step) -> Checked {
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
            let found = self.position()?.possible_hilbert_functions(context.arithmetic.meter)?;
            require!(
                found.iter().all(|h| h == hilbert),
                "the Hilbert function is {:?}, not {hilbert:?}",
                found.concat()
            );
        }
        Ok(())
    }

    fn end(&mut self, context: &Context, library: &Library, end: &End) -> Checked<Vec<(usize, Branch)>> {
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
