//! The walk over a proof: the order in which lemmas, goals and nodes are checked.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::context::{Context, Mark};
use super::game::{Branch, Case};
use super::goal::{Goal, Measure};
use super::grading::require_degrees;
use super::lemma::Library;
use super::polynomial::Poly;
use super::position::Position;
use super::presented::Ring;
use super::staircase::{family, staircases};
use super::wording::Trail;
use crate::Assumption;
use crate::failure::{Checked, item, reject, require};
use crate::format::{
    AlgebraProof, Claim, ClassClaim, ClassWinner, CoverLemma, Fields, Lemma, Outcome, PositionLemma, ThinLemma,
};
use crate::limits::{Meter, within};
use crate::theorems::thin;
use crate::verified::{Findings, Verified};

/// A node that is yet to be checked, with the state of its parent.
struct Task<'a> {
    node: usize,
    branch: Option<Branch>,
    case: Case<'a>,
    mark: Mark,
    trail: usize,
}

/// Checks the lemmas of a proof, and then the goals that a claim sets.
pub struct Walk<'a> {
    proof: &'a AlgebraProof,
    meter: &'a Meter<'a>,
    fields: Fields,
    pub library: Library<'a>,
    /// The first cited claim about each class.
    pub cited: BTreeMap<&'a [usize], &'a ClassClaim>,
    visited: Vec<bool>,
    goals_done: usize,
}

impl<'a> Walk<'a> {
    pub fn new(proof: &'a AlgebraProof, fields: Fields, meter: &'a Meter<'a>, known: &'a [Verified]) -> Checked<Self> {
        within(proof.nodes.len(), meter.limits.nodes, "nodes")?;
        let visited = vec![false; proof.nodes.len()];
        let (library, cited) = Default::default();
        let mut walk = Self { proof, meter, fields, library, cited, visited, goals_done: 0 };
        for (index, lemma) in proof.lemmas.iter().enumerate() {
            let checked = match lemma {
                Lemma::Position(lemma) => walk.position_lemma(lemma),
                Lemma::Cover(lemma) => walk.cover_lemma(lemma),
                Lemma::Thin(lemma) => walk.thin_lemma(lemma),
                Lemma::Reach(lemma) => walk.library.reach(lemma, fields, meter),
                Lemma::Steal(lemma) => walk.library.steal(lemma, meter),
                Lemma::Cited(hash) => crate::claims::part(hash, known).and_then(|part| walk.cited_lemma(part)),
            };
            checked.map_err(|failure| failure.at(format_args!("lemma {index}")))?;
            walk.library.add(lemma);
        }
        Ok(walk)
    }

    /// A context with no hypotheses.
    pub fn context(&self, parameters: usize) -> Checked<Context<'a>> {
        Context::new(self.meter, self.fields, parameters)
    }

    /// The next goal: wherever the context holds, the ring is as stated and, beside the heap, meets the goal.
    pub fn prove_ring(
        &mut self,
        context: Context,
        ring: &Rc<Ring>,
        measure: Measure,
        heap: usize,
        goal: Goal,
    ) -> Checked {
        let root = *item(&self.proof.goals, self.goals_done, "proof for goal")?;
        self.goals_done += 1;
        self.walk(root, context, Case::on_ring(ring.clone(), measure, heap, goal))
            .map_err(|failure| ring.legend.translate(failure))
    }

    /// All remaining goals: every local algebra with this Hilbert function meets the goal.
    pub fn prove_class(&mut self, hilbert: &[usize], goal: Goal) -> Checked {
        let roots = self.proof.goals.get(self.goals_done..).unwrap_or_default();
        self.goals_done += roots.len();
        self.cover(hilbert, 0, goal, roots)
    }

    pub fn has_cover(&self, hilbert: &[usize], outcome: Outcome) -> bool {
        self.library.has_cover(hilbert, 0, outcome)
    }

    /// The class (1, n, r) is a Grassmannian, and its last family an open cell. A lemma has that family and the
    /// outcome, under inequations that are not zero in any characteristic.
    pub fn require_general(&self, hilbert: &[usize], outcome: Outcome) -> Checked {
        require!(hilbert.len() == 3, "only a class (1, n, r) is known to have a general member");
        let mut context = self.context(0)?;
        let last = staircases(hilbert, usize::MAX, self.meter)?.pop().unwrap_or_default();
        let family = family(&last, &mut context)?;
        let shape = (context.parameters, &family.degrees, 0, outcome);
        for lemma in &self.proof.lemmas {
            if let Lemma::Position(lemma) = lemma
                && (lemma.parameters, &lemma.degrees, lemma.heap, lemma.outcome) == shape
                && lemma.equations.is_empty()
                && Position::read(&context, lemma.rank, &lemma.table)?.table() == family.table()
                && context.read_all(&lemma.inequations)?.iter().all(Poly::has_unit_coefficient)
            {
                return Ok(());
            }
        }
        reject!("no lemma shows a {outcome} on a general member")
    }

    pub fn finish(self) -> Checked<Findings> {
        require!(self.goals_done == self.proof.goals.len(), "the proof has more goals than the claim sets");
        if let Some(node) = self.visited.iter().position(|visited| !visited) {
            reject!("node {node} belongs to no proof");
        }
        Ok(Findings { assumptions: self.library.assumptions, partial: false })
    }

    fn position_lemma(&mut self, lemma: &PositionLemma) -> Checked {
        let mut context = self.context(lemma.parameters)?;
        context.equations = context.read_all(&lemma.equations)?;
        context.inequations = context.read_all(&lemma.inequations)?;
        let mut position = Position::read(&context, lemma.rank, &lemma.table)?;
        if let Some(degrees) = &lemma.degrees {
            require_degrees(degrees, lemma.rank)?;
            position.degrees = Some(degrees.clone());
        }
        self.walk(lemma.proof, context, Case::on_table(position, lemma.heap, Goal::Outcome(lemma.outcome)))
    }

    fn cover_lemma(&mut self, lemma: &'a CoverLemma) -> Checked {
        self.cover(&lemma.hilbert, lemma.heap, Goal::Outcome(lemma.outcome), &lemma.proofs)?;
        self.library.add_cover(&lemma.hilbert, lemma.heap, lemma.outcome);
        Ok(())
    }

    fn thin_lemma(&mut self, ThinLemma { hilbert, outcome }: &'a ThinLemma) -> Checked {
        require!(thin::outcome(hilbert)? == *outcome, "a thin ring with Hilbert function {hilbert:?} is no {outcome}");
        self.library.assumptions.insert(Assumption::ThinRings);
        self.library.add_cover(hilbert, 0, *outcome);
        Ok(())
    }

    /// A class, over at least the fields of this proof. With one winner it is a cover.
    fn cited_lemma(&mut self, part: &'a Verified) -> Checked {
        let Claim::Class(claim) = part.claim() else { reject!("the cited certificate is about no class") };
        require!(claim.fields <= self.fields, "the cited class is about fewer fields");
        match claim.class.winner {
            ClassWinner::A => self.library.add_cover(&claim.class.hilbert, 0, Outcome::Win),
            ClassWinner::B => self.library.add_cover(&claim.class.hilbert, 0, Outcome::Loss),
            ClassWinner::AExcept | ClassWinner::Both | ClassWinner::Undecided => {}
        }
        self.library.assumptions.extend(part.assumptions());
        self.cited.entry(&claim.class.hilbert).or_insert(claim);
        Ok(())
    }

    /// The checker lists the staircases, and starts each proof on its own table, with no hypotheses.
    fn cover(&mut self, hilbert: &[usize], heap: usize, goal: Goal, roots: &[usize]) -> Checked {
        self.library.assumptions.insert(Assumption::StaircaseBasis);
        let staircases = staircases(hilbert, roots.len() + 1, self.meter)?;
        require!(staircases.len() <= roots.len(), "staircase {} of {hilbert:?} has no proof", roots.len());
        require!(staircases.len() == roots.len(), "{hilbert:?} has only {} staircases", staircases.len());
        for (index, (staircase, &root)) in staircases.iter().zip(roots).enumerate() {
            let mut context = self.context(0)?;
            let case = Case::on_table(family(staircase, &mut context)?, heap, goal.clone());
            self.walk(root, context, case)
                .map_err(|failure| failure.at(format_args!("staircase {index} of {hilbert:?}")))?;
        }
        Ok(())
    }

    /// Depth first, on a stack of its own.
    fn walk(&mut self, root: usize, mut context: Context, case: Case) -> Checked {
        let mut tasks = vec![Task { node: root, branch: None, case, mark: context.mark(), trail: 0 }];
        let mut trail = Trail::default();
        while let Some(Task { node, branch, mut case, mark, trail: length }) = tasks.pop() {
            context.return_to(mark);
            trail.truncate(length);
            let branches = self
                .visit(node, branch, &mut context, &mut case, &mut trail)
                .map_err(|failure| trail.locate(failure, node, &case.labels()))?;
            for (child, branch) in branches.into_iter().rev() {
                require!(child < node, "node {node} points to node {child}, which is not an earlier one");
                let (branch, case) = (Some(branch), case.clone());
                tasks.push(Task { node: child, branch, case, mark: context.mark(), trail: trail.len() });
            }
        }
        Ok(())
    }

    /// Checks a node, and returns the branches that it leaves open. No node is visited twice.
    fn visit(
        &mut self,
        index: usize,
        branch: Option<Branch>,
        context: &mut Context,
        case: &mut Case,
        trail: &mut Trail<'a>,
    ) -> Checked<Vec<(usize, Branch)>> {
        if let Some(branch) = branch {
            case.enter(context, &branch)?;
            trail.note_branch(branch, case);
        }
        let node = item(&self.proof.nodes, index, "node")?;
        let seen = self.visited.get_mut(index).is_some_and(|visited| std::mem::replace(visited, true));
        require!(!seen, "it is used twice");
        for (number, step) in node.steps.iter().enumerate() {
            case.step(context, step).map_err(|failure| failure.at(format_args!("step {number}")))?;
            self.library.assumptions.extend(crate::factors::theorems_of(step, context));
            trail.note_step(step, case);
        }
        case.end(context, &mut self.library, &node.end)
    }
}
