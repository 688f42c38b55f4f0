//! The search over a field that is not closed, where a strategy may take no root and a case that needs one is empty.
//!
//! A lemma holds over all fields of a kind. So only the proof of a goal itself can say that a polynomial has no root.

use super::*;

/// Whether roots may be taken.
#[derive(Clone, Copy)]
pub enum Roots<'a> {
    Any,
    /// With the ring of the goal, while that is searched as it stands.
    InTheField(Option<&'a Position>),
}

impl Search<'_> {
    fn is_goal(&self, root: &State) -> bool {
        matches!(self.roots, Roots::InTheField(Some(goal)) if Arc::ptr_eq(&goal.table, &root.position.table))
    }

    /// Stops unless the field has the roots that a state has taken since `root`.
    pub fn require_roots(&self, root: &State, chosen: &State) -> Searched<()> {
        let is_there = |link: &Link| {
            link.degree() == 1 || self.is_goal(root) && self.base.has_root(link.equation.poly(), link.parameter)
        };
        let mut taken = chosen.context.chain.iter().filter(|link| link.parameter >= root.context.parameters);
        if matches!(self.roots, Roots::Any) || taken.all(is_there) { Ok(()) } else { stuck("a move needs a root") }
    }

    /// That a case of a move on the ring of a goal is empty, as an equation of one coefficient has no root.
    pub fn lacks_a_root(&self, root: &State, case: &State) -> Searched<Option<Generic>> {
        let Some(field) = self.field_of(root).filter(|_| self.is_goal(root) && case.k() == root.k()) else {
            return Ok(None);
        };
        let first = root.context.parameters;
        for link in case.context.chain.iter().filter(|link| link.parameter >= first && link.degree() > 1) {
            let (s, equation) = (link.parameter, link.equation.poly());
            if equation.variables().iter().any(|&v| v >= first && v != s) {
                continue;
            }
            let coefficient = |c: &Poly| field.evaluate(c, |_| field.generator(0));
            let coefficients: Vec<Scalar> = equation.coefficients(s).iter().map(coefficient).collect();
            let Some(factors) = field.factors(&coefficients) else { continue };
            let value = case.cleared(&factors[0].polynomial, s);
            if value.degree(s) < link.degree() {
                return Err(Stop::Factor(s, value));
            } else if self.base.has_root(&value, s) {
                continue;
            }
            let (mut state, reduction) = (case.fork(), case.context.reduce(&value));
            let factor = state.evidence_of_factor(self.base, &factors[0])?;
            let product = [reduction.unit.factors, vec![Fact::nonzero(value.clone())]].concat();
            let sum = state.context.scaled_sum(reduction.sum, &reduction.unit.inverse);
            let rule = Rule::new(move |numbering| {
                let format::Factor { polynomial, irreducible, .. } = factor(numbering);
                format::Step::Rootless(format::Rootless { polynomial, irreducible, parameter: s.into() }.into())
            });
            let provides = vec![Statement { zero: false, poly: value }];
            state.steps.push(Step::Rule(Rule { provides, needs_base: true, ..rule }));
            return Ok(Some(state.finish(End::Absurd(Refutation { product, sum }).into())));
        }
        Ok(None)
    }
}
