//! The lemmas proved so far, and the two rules that appeal to them.

use std::collections::BTreeSet;

use super::context::Context;
use super::polynomial::Poly;
use super::position::Position;
use super::staircase::staircases;
use crate::failure::{Checked, item, paired, reject, require};
use crate::format::{HilbertFunction, Outcome, Use};
use crate::limits::Meter;

/// A lemma about one table, with its polynomials read.
pub struct Statement {
    pub parameters: usize,
    pub equations: Vec<Poly>,
    pub inequations: Vec<Poly>,
    pub position: Position,
    pub heap: usize,
    pub outcome: Outcome,
}

/// A lemma enters only after its proof is checked, so none can use itself or a later one.
#[derive(Default)]
pub struct Library {
    /// By the lemma's index. A cover has no statement here.
    pub statements: Vec<Option<Statement>>,
    /// Hilbert function, heap and outcome.
    pub covers: BTreeSet<(HilbertFunction, usize, Outcome)>,
}

impl Library {
    /// The lemma holds for all values of its parameters, so for those of the arguments.
    pub fn apply(&self, context: &Context, position: &Position, heap: usize, outcome: Outcome, rule: &Use) -> Checked {
        let (arithmetic, index) = (&context.arithmetic, rule.lemma);
        let Some(lemma) = item(&self.statements, index, "earlier lemma")? else {
            reject!("lemma {index} is a cover");
        };
        require!(lemma.outcome == outcome, "a {outcome:?} is needed, but lemma {index} shows a {:?}", lemma.outcome);
        require!(lemma.heap == heap, "the heap is {heap}, but lemma {index} is about a heap of {}", lemma.heap);
        let (rank, stated) = (position.rank()?, lemma.position.rank()?);
        require!(rank == stated, "the position has rank {rank}, but lemma {index} is about rank {stated}");
        let degrees_agree = lemma.position.degrees.is_none() || lemma.position.degrees == position.degrees;
        require!(degrees_agree, "lemma {index} is about other degrees");
        let given = rule.arguments.len();
        require!(given == lemma.parameters, "{} arguments needed, {given} given", lemma.parameters);
        let arguments = context.read_all(&rule.arguments)?;
        for (equation, &known) in paired(&lemma.equations, &rule.equations, "equations")? {
            let equation = arithmetic.substitute(equation, &arguments)?;
            require!(equation == context.equation(known)?, "lemma {index} needs {equation} = 0");
        }
        for (inequation, factors) in paired(&lemma.inequations, &rule.inequations, "inequations")? {
            let inequation = arithmetic.substitute(inequation, &arguments)?;
            context.require_nonzero(Some(&inequation), factors, "a hypothesis of the lemma")?;
        }
        let mut table = lemma.position.table().to_vec();
        arithmetic.map_entries(&mut table, |p| arithmetic.substitute(p, &arguments))?;
        position.require_table(arithmetic, rank, &table, &context.read(&rule.scale)?)
    }

    /// Each Hilbert function that the position can have is covered, or is small, or has no algebra.
    pub fn class(&self, position: &Position, heap: usize, outcome: Outcome, meter: &Meter) -> Checked {
        for hilbert in position.possible_hilbert_functions(meter)? {
            let small = outcome == Outcome::Win && hilbert.iter().sum::<usize>() <= heap;
            let settled = small
                || self.covers.contains(&(hilbert.clone(), heap, outcome))
                || !hilbert.is_empty() && staircases(&hilbert, 1, meter)?.is_empty();
            require!(settled, "no cover shows a {outcome:?} for Hilbert function {hilbert:?} with a heap of {heap}");
        }
        Ok(())
    }
}
