//! The search over a field that is not closed, where a strategy may take no root and a case that needs one is empty.
//!
//! A lemma holds over all fields of a kind. So only a proof that lies in no lemma can say that a polynomial has no root.

use super::*;

/// Whether roots may be taken.
#[derive(Clone, Copy)]
pub enum Roots<'a> {
    Any,
    /// With the position that is searched in its place, outside all lemmas.
    InTheField(Option<&'a Position>),
}

/// The c of the moves bᵢ + c·bⱼ that are tried where a general move cannot be answered.
const MULTIPLIERS: [i8; 2] = [-2, 2];

impl Search<'_> {
    /// The outcome of a position with degrees, by a proof that is no lemma.
    pub fn in_place(&self, state: &State) -> Searched<(Outcome, Generic)> {
        let search = Search { roots: Roots::InTheField(Some(&state.position)), ..*self };
        or_why(search.solve(&state.fork(), &mut Attempts::default()))?
            .or_else(|why| search.by_a_binomial(state)?.map(|win| (Outcome::Win, win)).ok_or(Stop::Undecided(why)))
    }

    /// If the reply to a general move needs a root, a move such as x³ − 2y³ may win for the lack of it.
    fn by_a_binomial(&self, state: &State) -> Searched<Option<Generic>> {
        let position = &state.position;
        if self.field_of(state).is_none() || position.degrees.is_none() {
            return Ok(None);
        }
        for (i, j) in pairs(position.rank()).filter(|&(i, j)| i < j && position.degree(i) == position.degree(j)) {
            for c in MULTIPLIERS.map(|c| state.k().reduced(&Poly::constant(c))).into_iter().filter(|c| !c.is_zero()) {
                let element = vec![(i, Poly::one()), (j, c)];
                if let Some(win) = self.optional(budgets::CANDIDATE, state, |search| search.play(state, &element))? {
                    return Ok(Some(win));
                }
            }
        }
        Ok(None)
    }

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

    /// That a case of a move on the position in its place is empty, as an equation of one coefficient has no root.
    pub fn lacks_a_root(&self, root: &State, case: &State) -> Searched<Option<Generic>> {
        let Some(field) = self.field.filter(|field| self.is_goal(root) && case.k().modulus == *field.characteristic())
        else {
            return Ok(None);
        };
        let first = root.context.parameters;
        for link in case.context.chain.iter().filter(|link| link.parameter >= first && link.degree() > 1) {
            let (s, equation) = (link.parameter, link.equation.poly());
            if equation.variables().iter().any(|&v| v >= Variable::from(field.degree() > 1) && v != s) {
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
