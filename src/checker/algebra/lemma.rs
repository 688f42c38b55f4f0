//! The lemmas proved so far, and the two rules that appeal to them.

use std::collections::{BTreeMap, BTreeSet};

use super::context::Context;
use super::position::Position;
use super::staircase::staircases;
use crate::Assumption;
use crate::failure::{Checked, item, paired, reject, require};
use crate::format::{Fields, HilbertFunction, Lemma, Outcome, Use};
use crate::limits::Meter;

/// A lemma enters only after its proof is checked, so none can use itself or a later one.
#[derive(Default)]
pub struct Library<'a> {
    lemmas: Vec<&'a Lemma>,
    /// Hilbert function, heap and outcome.
    covers: BTreeSet<(&'a [usize], usize, Outcome)>,
    /// For a Hilbert function, the `moves` of each `reach` lemma.
    pub(super) reaches: BTreeMap<&'a [usize], Vec<&'a [HilbertFunction]>>,
    /// Hilbert functions found to have no staircase.
    impossible: BTreeSet<HilbertFunction>,
    /// What the rules have relied on so far.
    pub assumptions: BTreeSet<Assumption>,
}

impl<'a> Library<'a> {
    pub fn add(&mut self, lemma: &'a Lemma) {
        self.lemmas.push(lemma);
    }

    pub fn add_cover(&mut self, hilbert: &'a [usize], heap: usize, outcome: Outcome) {
        self.covers.insert((hilbert, heap, outcome));
    }

    pub fn has_cover(&self, hilbert: &[usize], heap: usize, outcome: Outcome) -> bool {
        self.covers.contains(&(hilbert, heap, outcome))
    }

    /// The lemma holds for all values of its parameters, so for those of the arguments.
    pub fn apply(&self, context: &Context, position: &Position, heap: usize, outcome: Outcome, rule: &Use) -> Checked {
        let (arithmetic, index) = (&context.arithmetic, rule.lemma);
        let Lemma::Position(lemma) = item(&self.lemmas, index, "earlier lemma")? else {
            reject!("lemma {index} is a cover");
        };
        require!(lemma.outcome == outcome, "a {outcome} is needed, but lemma {index} shows a {}", lemma.outcome);
        require!(lemma.heap == heap, "the heap is {heap}, but lemma {index} is about a heap of {}", lemma.heap);
        let rank = position.rank()?;
        require!(rank == lemma.rank, "the position has rank {rank}, but lemma {index} is about rank {}", lemma.rank);
        require!(lemma.degrees.is_none() || lemma.degrees == position.degrees, "lemma {index} is about other degrees");
        let given = rule.arguments.len();
        require!(given == lemma.parameters, "{} arguments needed, {given} given", lemma.parameters);
        let arguments = context.read_all(&rule.arguments)?;
        let inside = Context::new(arithmetic.meter, Fields::Every, lemma.parameters)?;
        for (equation, &known) in paired(&lemma.equations, &rule.equations, "equations")? {
            let equation = arithmetic.substitute(&inside.read(equation)?, &arguments)?;
            require!(equation == context.equation(known)?, "lemma {index} needs {equation} = 0");
        }
        for (inequation, factors) in paired(&lemma.inequations, &rule.inequations, "inequations")? {
            let inequation = arithmetic.substitute(&inside.read(inequation)?, &arguments)?;
            context.require_nonzero(Some(&inequation), factors, "a hypothesis of the lemma")?;
        }
        let mut table = inside.read_vectors(&lemma.table, lemma.table.len(), rank)?;
        arithmetic.map_entries(&mut table, |p| arithmetic.substitute(p, &arguments))?;
        position.require_table(arithmetic, rank, &table, &context.read(&rule.scale)?)
    }

    /// Each Hilbert function that the position can have is small, or is covered, or has no algebra.
    pub fn class(&mut self, position: &Position, heap: usize, outcome: Outcome, meter: &Meter) -> Checked {
        position.for_each_possible_hilbert_function(meter, |hilbert| {
            let small = outcome == Outcome::Win && hilbert.iter().sum::<usize>() <= heap;
            let settled = small || self.has_cover(hilbert, heap, outcome) || self.is_impossible(hilbert, meter)?;
            require!(settled, "no cover shows a {outcome} for Hilbert function {hilbert:?} with a heap of {heap}");
            Ok(())
        })
    }

    pub(super) fn is_impossible(&mut self, hilbert: &[usize], meter: &Meter) -> Checked<bool> {
        if !self.impossible.contains(hilbert) && !hilbert.is_empty() && staircases(hilbert, 1, meter)?.is_empty() {
            self.assumptions.insert(Assumption::StaircaseBasis);
            self.impossible.insert(hilbert.to_vec());
        }
        Ok(self.impossible.contains(hilbert))
    }
}
