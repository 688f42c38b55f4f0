//! Replies on a jet whose coefficients depend on the move, and the roots that they take.

use super::*;

/// One case takes roots for no more replies than this.
const MOST_HINTS: usize = 3;

/// A reply with this leading form, in new parameters that are roots of the equations.
pub struct Rooted {
    equations: Vec<Poly>,
    form: Vector,
}

impl Rooted {
    /// Whether the roots are numbers that do not depend on the move.
    pub fn is_constant(&self) -> bool {
        self.equations.iter().all(|equation| equation.variables().len() == 1)
    }
}

/// The aim that a general reply fails. Its proofs are not kept: only a case that refutes it is of use.
struct Fails<'a> {
    jet: &'a Jet<'a>,
    found: Option<Swept>,
}

impl Aim for Fails<'_> {
    fn keeps_rows(&self) -> bool {
        true
    }

    fn generic(&mut self, search: &Search, case: &State) -> Searched<Verdict<Generic>> {
        let mut conditions = Vec::new();
        // The special characteristics are the caller's cases.
        match self.jet.try_reply(search, case, &case.unknown)? {
            _ if case.k() != self.jet.state.k() => {}
            Left::Done(win) => {
                // The equation of an earlier root may have come up again, and then it has a factor.
                if !case.hints.is_empty() {
                    win.conditions.iter().try_for_each(|p| case.context.require_regular(p))?;
                }
                self.found = self.jet.realised(search, case, &win.conditions)?;
            }
            Left::TooFew(pivots) => conditions.extend(pivots.into_iter().filter(|p| !case.context.is_outer(p))),
            Left::Unfinished | Left::Wrong => {}
        }
        Ok(match self.found {
            Some(_) => Err(Failure::Refuted(None)),
            None => Ok(Generic { proof: End::Done.into(), conditions }),
        })
    }
}

impl Jet<'_> {
    /// A reply whose coefficients depend on the move: from the cases of a general one.
    pub(super) fn solved_reply(&self, search: &Search) -> Searched<Option<Swept>> {
        let level = self.state.position.of_degree(self.order..=self.order);
        for (place, &lead) in level.iter().enumerate() {
            let mut general = self.state.fork();
            general.context.outer = general.context.parameters;
            general.unknown = general.generalised(basis_vector(lead), &[&level[place + 1..], &self.tail()].concat());
            let mut aim = Fails { jet: self, found: None };
            if search.every_case(general, &mut aim)?.is_err() {
                return Ok(aim.found);
            }
        }
        Ok(None)
    }

    /// The reply of a case in which it works. If it takes roots, only those: conditions on them would need resultants.
    fn realised(&self, search: &Search, case: &State, conditions: &[Poly]) -> Searched<Option<Swept>> {
        let (first, mut rooted) = (self.state.context.parameters, None);
        let win = search.realise(self.state, case, conditions, &mut |search, state, g| {
            let links = state.context.chain.iter().filter(|link| link.parameter >= first);
            let roots: Vec<Poly> = links.map(|link| link.equation.poly().clone()).collect();
            if roots.is_empty() {
                return Ok(if let Left::Done(win) = self.try_reply(search, state, g)? { Some(win) } else { None });
            } else if roots.len() == usize::from(state.context.parameters - first) {
                rooted = Some(Swept::Needs(Rooted { equations: roots, form: self.leading_form(g) }));
            }
            Ok(Some(End::Done.into()))
        })?;
        let takes_roots = |win: &Generic| win.proof.steps.iter().any(|step| matches!(step, Step::Root(..)));
        Ok(win.filter(|win| !takes_roots(win)).map(Swept::Win).or(rooted))
    }
}

impl Search<'_> {
    /// Takes the roots of a reply. Their equations are then solved for the move's own coefficients, and the aim goes
    /// through those cases.
    pub fn with_roots(&self, state: &State, reply: Rooted, aim: &mut dyn Aim) -> Searched<Option<Verdict<Generic>>> {
        if state.hints.len() == MOST_HINTS {
            return Ok(None);
        }
        let mut rooted = state.fork();
        rooted.hints.push(reply.form);
        for equation in reply.equations {
            let root = rooted.context.new_parameter();
            let leading = rooted.context.assume(&equation.leading_coefficient(root))?;
            if !rooted.context.assumed.iter().all(|p| p.greatest_variable() < Some(state.context.parameters)) {
                return Ok(None);
            }
            rooted.steps.push(Step::Root(equation.clone(), leading));
            rooted.context.add_pending(Fact::zero(equation));
        }
        let verdict = self.within(budgets::ROOTED_REPLY, |search| search.every_case(rooted, aim))?;
        Ok(verdict.map(|verdict| verdict.map(|proof| Generic { conditions: state.new_conditions(&proof), proof })))
    }
}
