//! The search over a field that is not closed, where a strategy may take no root and a case that needs one is empty.
//!
//! A lemma holds over all fields of a kind. So only the proof of a goal itself can say that a polynomial has no root.

use std::sync::Arc;

use ideal_chomp_checker::format::Outcome;

use super::effort::{Searched, Stop, stuck};
use super::fact::{Fact, Link, Refutation};
use super::principal::Factor;
use super::proof::{End, Step};
use super::shape::has_real_root;
use super::state::{Generic, State};
use super::strategy::Attempts;
use super::vector::Vector;
use super::{Search, Undecided};
use crate::algebra::{Poly, Scalar, Variable};

/// The polynomial does not vanish at the parameter.
pub struct Rootless {
    pub factor: Factor,
    pub parameter: Variable,
    /// Its value there.
    pub value: Poly,
}

/// Whether roots may be taken.
pub enum Roots {
    Any,
    /// With the table of the goal, while that is searched as it stands.
    InTheField(Option<Arc<Vec<Vector>>>),
}

impl Search<'_> {
    fn is_goal(&self, root: &State) -> bool {
        matches!(&self.roots, Roots::InTheField(Some(table)) if Arc::ptr_eq(table, &root.position.table))
    }

    /// The outcome of the local ring of a goal, if roots are barred.
    pub fn outcome_without_roots(&mut self, state: &State) -> Searched<Option<(Outcome, Generic)>> {
        if matches!(self.roots, Roots::Any) || state.position.degrees.is_none() || self.ground(state).is_none() {
            return Ok(None);
        }
        match self.outcome(state) {
            Err(Stop::Undecided(Undecided::Stuck(_))) => {}
            found => return found.map(Some),
        }
        self.roots = Roots::InTheField(Some(state.position.table.clone()));
        let found = self.solve(&state.fork(), &mut Attempts::default());
        self.roots = Roots::InTheField(None);
        found.map(Some)
    }

    /// Stops unless the field has the roots that a state has taken since `root`.
    pub fn require_roots(&self, root: &State, chosen: &State) -> Searched<()> {
        let is_real = self.is_goal(root) && self.ground.as_ref().is_some_and(|ground| ground.is_real);
        let is_there =
            |link: &Link| link.degree() == 1 || is_real && has_real_root(link.equation.poly(), link.parameter);
        let mut taken = chosen.context.chain.iter().filter(|link| link.parameter >= root.context.parameters);
        if matches!(self.roots, Roots::Any) || taken.all(is_there) { Ok(()) } else { stuck("a move needs a root") }
    }

    /// That a case of a move on the ring of a goal is empty, as an equation of one coefficient has no root.
    pub fn lacks_a_root(&self, root: &State, case: &State) -> Searched<Option<Generic>> {
        let Some(ground) = self.ground(root).filter(|_| self.is_goal(root) && case.k() == root.k()) else {
            return Ok(None);
        };
        let (first, field) = (root.context.parameters, &ground.field);
        for link in case.context.chain.iter().filter(|link| link.parameter >= first && link.degree() > 1) {
            let (s, equation) = (link.parameter, link.equation.poly());
            if equation.variables().iter().any(|&v| v >= first && v != s) {
                continue;
            }
            let coefficient = |c: &Poly| field.evaluate(c, |_| field.generator(0));
            let coefficients: Vec<Scalar> = equation.coefficients(s).iter().map(coefficient).collect();
            let Some(factors) = field.factors(&coefficients) else { continue };
            let value = ground.polynomial(case, &factors[0].polynomial, s);
            if value.degree(s) < link.degree() {
                return Err(Stop::Factor(s, value));
            } else if ground.is_real && has_real_root(&value, s) {
                continue;
            }
            let (mut state, reduction) = (case.fork(), case.context.reduce(&value));
            let factor = ground.evidence(&mut state, &factors[0])?;
            let product = [reduction.unit.factors, vec![Fact::nonzero(value.clone())]].concat();
            let sum = state.context.scaled_sum(reduction.sum, &reduction.unit.inverse);
            state.steps.push(Step::Rootless(Arc::new(Rootless { factor, parameter: s, value })));
            return Ok(Some(state.finish(End::Absurd(Refutation { product, sum }).into())));
        }
        Ok(None)
    }
}
