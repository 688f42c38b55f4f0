//! The lemmas proved so far, and the two rules that appeal to them.

use std::collections::{BTreeMap, BTreeSet};

use crate::format::{HilbertFunction, Outcome, PositionLemma, Use};
use crate::{Case, Checked, Context, Meter, paired, reject, require, staircases};

/// A lemma enters only after its proof is checked, so none can use itself or a later one.
#[derive(Default)]
pub struct Library<'a> {
    /// By their numbers among all the lemmas.
    pub positions: BTreeMap<usize, &'a PositionLemma>,
    /// Every local algebra with the Hilbert function has, beside the heap, the outcome.
    pub covers: BTreeSet<(&'a [usize], usize, Outcome)>,
    /// Hilbert functions found to have no staircase, and so no algebra.
    pub impossible: BTreeSet<HilbertFunction>,
}

impl Library<'_> {
    /// The lemma holds for all values of its parameters, so for those of the arguments.
    pub fn apply(&self, context: &Context, case: &Case, rule: &Use) -> Checked {
        let (position, outcome, heap, index) = (case.position()?, case.wanted()?, case.heap, rule.lemma);
        let Some(lemma) = self.positions.get(&index) else { reject!("there is no earlier lemma {index} on a table") };
        require!(lemma.outcome == outcome, "a {outcome} is needed, but lemma {index} shows a {}", lemma.outcome);
        require!(lemma.heap == heap, "the heap is {heap}, but lemma {index} is about a heap of {}", lemma.heap);
        let (rank, given) = (position.rank()?, rule.arguments.len());
        require!(rank == lemma.rank, "the position has rank {rank}, but lemma {index} is about rank {}", lemma.rank);
        require!(lemma.degrees.is_none() || lemma.degrees == position.degrees, "lemma {index} is about other degrees");
        require!(given == lemma.parameters, "{} arguments needed, {given} given", lemma.parameters);
        let (arguments, mut inside) = (context.read_all(&rule.arguments, 0)?, Context::new(context.meter));
        inside.new_parameters(given)?;
        for (equation, &known) in paired(&lemma.equations, &rule.equations, "equations")? {
            let equation = context.substitute(&inside.read(equation)?, &arguments)?;
            require!(equation == context.equation(known)?, "lemma {index} needs {equation} = 0");
        }
        for (inequation, factors) in paired(&lemma.inequations, &rule.inequations, "inequations")? {
            let inequation = context.substitute(&inside.read(inequation)?, &arguments)?;
            context.require_nonzero(Some(&inequation), factors, "a hypothesis of the lemma")?;
        }
        let mut table = inside.read_vectors(&lemma.table, lemma.table.len(), rank)?;
        context.map_entries(&mut table, |p| context.substitute(p, &arguments))?;
        position.require_table(context, rank, &table, &rule.scale)
    }

    /// Each Hilbert function that the position can have is small, or is covered, or has no algebra.
    pub fn class(&mut self, meter: &Meter, case: &Case) -> Checked {
        let (position, outcome, heap) = (case.position()?, case.wanted()?, case.heap);
        position.for_each_hilbert_function(meter, |h| {
            let small = outcome == Outcome::Win && h.iter().sum::<usize>() <= heap;
            let settled = small || self.covers.contains(&(h, heap, outcome)) || self.is_impossible(h, meter)?;
            require!(settled, "no cover shows a {outcome} for Hilbert function {h:?} with a heap of {heap}");
            Ok(())
        })
    }

    pub fn is_impossible(&mut self, hilbert: &[usize], meter: &Meter) -> Checked<bool> {
        if !self.impossible.contains(hilbert) && !hilbert.is_empty() && staircases(hilbert, 1, meter)?.is_empty() {
            self.impossible.insert(hilbert.to_vec());
        }
        Ok(self.impossible.contains(hilbert))
    }
}
