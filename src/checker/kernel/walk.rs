//! The walk over a proof: the order in which lemmas, goals and nodes are checked, whatever the rules are.

use crate::format::{AlgebraProof, CoverLemma, Fields, Node, PositionLemma};
use crate::grading::require_degrees;
use crate::*;

/// A set of rules. The kernel has its own, and the full checker a larger one.
pub trait Rules: Default {
    type Step;
    type End;
    type Case: Clone + From<Case>;

    fn enter(case: &mut Self::Case, context: &mut Context, branch: Branch<Self::Case>) -> Checked;
    fn step(&mut self, case: &mut Self::Case, context: &mut Context, step: &Self::Step) -> Checked;
    fn end(&mut self, case: &mut Self::Case, _: &Context, _: &mut Library, _: &Self::End) -> Branches<Self::Case>;
    /// Words the place of a failure.
    fn locate(case: &Self::Case, node: usize, failure: Failure) -> Failure;
}

/// Checks the lemmas of a proof, and then the goals that a claim sets.
pub struct Walk<'a, R: Rules> {
    pub rules: R,
    pub meter: &'a Meter<'a>,
    pub fields: Fields,
    pub library: Library<'a>,
    /// Each is taken when it is named, so none is used twice.
    nodes: Vec<Option<&'a Node<R::Step, R::End>>>,
    /// The roots that are left for the goals.
    goals: &'a [usize],
}

impl<'a, R: Rules> Walk<'a, R> {
    /// Checks each lemma, with its number, by the function.
    pub fn new<L>(
        proof: &'a AlgebraProof<L, R::Step, R::End>,
        fields: Fields,
        meter: &'a Meter<'a>,
        mut check: impl FnMut(&mut Self, usize, &'a L) -> Checked,
    ) -> Checked<Self> {
        within(proof.nodes.len(), meter.limits.nodes, "nodes")?;
        let (nodes, goals) = (proof.nodes.iter().map(Some).collect(), &proof.goals);
        let mut walk = Self { rules: R::default(), meter, fields, library: Library::default(), nodes, goals };
        for (index, lemma) in proof.lemmas.iter().enumerate() {
            check(&mut walk, index, lemma).map_err(|failure| failure.at(format_args!("lemma {index}")))?;
        }
        Ok(walk)
    }

    /// A context with no hypotheses.
    pub fn context(&self) -> Context<'a> {
        Context { fields: self.fields, ..Context::new(self.meter) }
    }

    pub fn position_lemma(&mut self, index: usize, lemma: &'a PositionLemma) -> Checked {
        let mut context = self.context();
        context.new_parameters(lemma.parameters)?;
        context.equations = context.read_all(&lemma.equations, 0)?;
        context.inequations = context.read_all(&lemma.inequations, 0)?;
        let mut position = Position::read(&context, lemma.rank, &lemma.table)?;
        lemma.degrees.iter().try_for_each(|degrees| require_degrees(degrees, lemma.rank))?;
        position.degrees.clone_from(&lemma.degrees);
        self.walk(lemma.proof, context, on_table(position, lemma.heap, Goal::Outcome(lemma.outcome)).into())?;
        self.library.positions.insert(index, lemma);
        Ok(())
    }

    pub fn cover_lemma(&mut self, CoverLemma { hilbert, heap, outcome, proofs }: &'a CoverLemma) -> Checked {
        self.cover(hilbert, *heap, Goal::Outcome(*outcome), proofs)?;
        self.library.covers.insert((hilbert, *heap, *outcome));
        Ok(())
    }

    /// The next goal.
    pub fn prove(&mut self, context: Context, case: impl Into<R::Case>) -> Checked {
        let Some(&root) = self.goals.split_off_first() else { reject!("the claim sets more goals than the proof has") };
        self.walk(root, context, case.into())
    }

    /// All remaining goals: every local algebra with this Hilbert function meets the goal.
    pub fn prove_class(&mut self, hilbert: &[usize], goal: Goal) -> Checked {
        let roots = std::mem::take(&mut self.goals);
        self.cover(hilbert, 0, goal, roots)
    }

    pub fn finish(&self) -> Checked {
        require!(self.goals.is_empty(), "the proof has more goals than the claim sets");
        self.nodes.iter().position(Option::is_some).map_or(Ok(()), |node| reject!("node {node} belongs to no proof"))
    }

    /// The checker lists the staircases, and starts each proof on its own table, with no hypotheses.
    fn cover(&mut self, hilbert: &[usize], heap: usize, goal: Goal, roots: &[usize]) -> Checked {
        let staircases = staircases(hilbert, roots.len() + 1, self.meter)?;
        require!(staircases.len() <= roots.len(), "staircase {} of {hilbert:?} has no proof", roots.len());
        require!(staircases.len() == roots.len(), "{hilbert:?} has only {} staircases", staircases.len());
        for (index, (staircase, &root)) in staircases.iter().zip(roots).enumerate() {
            let mut context = self.context();
            let case = on_table(family(staircase, &mut context)?, heap, goal.clone());
            self.walk(root, context, case.into()).map_err(|it| it.at(format!("staircase {index} of {hilbert:?}")))?;
        }
        Ok(())
    }

    /// Depth first, on a stack of its own. A task is a node that is yet to be checked, with the state of its parent.
    fn walk(&mut self, root: usize, mut context: Context, case: R::Case) -> Checked {
        let mut tasks = vec![(root, self.take(root)?, Branch::Anew(case.clone()), case, context.mark())];
        while let Some((index, node, branch, mut case, mark)) = tasks.pop() {
            context.return_to(mark);
            let visited = R::enter(&mut case, &mut context, branch).and_then(|()| {
                for (number, step) in node.steps.iter().enumerate() {
                    self.rules
                        .step(&mut case, &mut context, step)
                        .map_err(|it| it.at(format_args!("step {number}")))?;
                }
                self.rules.end(&mut case, &context, &mut self.library, &node.end)
            });
            for (child, branch) in visited.map_err(|failure| R::locate(&case, index, failure))?.into_iter().rev() {
                require!(child < index, "node {index} points to node {child}, which is not an earlier one");
                tasks.push((child, self.take(child)?, branch, case.clone(), context.mark()));
            }
        }
        Ok(())
    }

    fn take(&mut self, index: usize) -> Checked<&'a Node<R::Step, R::End>> {
        let node = self.nodes.get_mut(index).and_then(Option::take);
        node.map_or_else(|| reject!("node {index} does not exist, or is used twice"), Ok)
    }
}

fn on_table(position: Position, heap: usize, goal: Goal) -> Case {
    Case { subject: Subject::Table(position.into()), measure: None, heap, goal }
}
