//! Proving something in every case: the generic point first, then the zeros of each condition.

use super::*;

/// Solving equations can go round in a circle, with one more split each time. This ends it before the stack does, in a
/// browser too, and leaves room for a split on each coefficient of a move at the greatest rank.
const MOST_SPLITS: usize = 600;

/// Why an aim was not proved in every case.
pub enum Failure {
    /// Some case was not decided.
    Open,
    /// It is false in some case. What the aim makes of that case may come along.
    Refuted(Option<Box<Generic>>),
}

pub type Verdict<T = Node> = Result<T, Failure>;

/// What is to be proved.
pub trait Aim {
    /// Whether a proof for almost all characteristics will do.
    fn is_generic(&self) -> bool {
        false
    }

    /// Whether it takes each case with its rows as they are.
    fn keeps_rows(&self) -> bool {
        false
    }

    /// A rule that closes the case as it stands, though rows are left.
    fn shortcut(&mut self, _search: &Search, _state: &State) -> Searched<Option<End>> {
        Ok(None)
    }

    /// A cheap proof that does not need the pending equations.
    fn blindly(&mut self, _search: &Search, _state: &State) -> Searched<Option<Generic>> {
        Ok(None)
    }

    /// The proof at the generic point of a case with no pending equations, and no rows unless it keeps them.
    fn generic(&mut self, search: &Search, state: &State) -> Searched<Verdict<Generic>>;
}

impl Search<'_> {
    pub fn every_case(&self, mut state: State, aim: &mut dyn Aim) -> Searched<Verdict> {
        let eliminates = !aim.keeps_rows();
        loop {
            self.budget.check()?;
            if eliminates && !state.position.rows.is_empty() {
                let pivot = state.next_pivot();
                let is_zero_ring = state.position.hilbert().is_some_and(|hilbert| hilbert.is_empty());
                let free = pivot.is_some_and(|pivot| pivot.2) && !is_zero_ring && state.position.rank() > state.heap;
                if !free && let Some(end) = aim.shortcut(self, &state)? {
                    return Ok(Ok(state.close(end)));
                }
                if let Some((row, column, true)) = pivot {
                    state.pivot(row, column, self.budget)?;
                    continue;
                }
            }
            let mut progress = state.easy_equation()?;
            if let Progress::None = progress {
                let pivot = if eliminates { state.next_pivot() } else { None };
                if let Some((row, column, _)) = pivot {
                    progress = state.doubt(&entry(&state.position.rows[row], column).cloned().unwrap_or_default())?;
                } else {
                    if eliminates {
                        state.settle()?;
                    }
                    if state.context.pending.is_empty() {
                        return self.generic_case(state, aim);
                    } else if let Some(Generic { proof, conditions }) = aim.blindly(self, &state)? {
                        return self.split(state, conditions, Some(proof), aim);
                    }
                    progress = state.hard_equation(self.budget)?;
                }
            }
            match progress {
                Progress::None | Progress::Made => {}
                Progress::Absurd(refutation) => return Ok(Ok(state.close_absurd(refutation))),
                Progress::Split(polys) => return self.split(state, polys, None, aim),
            }
        }
    }

    fn generic_case(&self, mut state: State, aim: &mut dyn Aim) -> Searched<Verdict> {
        match aim.generic(self, &state) {
            Ok(Ok(Generic { proof, conditions })) => self.split(state, conditions, Some(proof), aim),
            Ok(Err(failure)) => Ok(Err(failure)),
            Err(Stop::Factor(parameter, factor))
                if (state.context.outer..state.context.parameters).contains(&parameter) =>
            {
                state.factor_link(parameter, &factor)?;
                let doubts = state.context.doubts(&factor)?;
                self.split(state, doubts, None, aim)
            }
            Err(stop) => Err(stop),
        }
    }

    /// Proves the aim where none of the polynomials vanishes, unless that proof is given, and then where each does.
    /// An outer polynomial stays a condition, and so does a prime in whose characteristic the aim is not proved.
    fn split(
        &self,
        mut state: State,
        mut polys: Vec<Poly>,
        generic: Option<Node>,
        aim: &mut dyn Aim,
    ) -> Searched<Verdict> {
        state.splits += 1;
        if state.splits > MOST_SPLITS {
            return stuck("its cases nest too deeply");
        }
        let steps = std::mem::take(&mut state.steps);
        polys.sort_by_cached_key(|p| (!state.context.is_outer(p), p.total_degree(), p.terms().len(), p.clone()));
        polys.dedup();
        let mut special = Vec::new();
        for p in polys {
            // In characteristic 0 no integer has a case of its own.
            let is_integer = p.as_constant().is_some();
            if is_integer && !self.base.is_field_of_characteristic_zero() || !state.context.is_outer(&p) {
                special.push((p.clone(), state.fork()));
            }
            state.context.nonzero.push(Fact::nonzero(p));
        }
        let may_hand_up = aim.is_generic();
        let mut verdict = match generic {
            Some(proof) => Ok(proof),
            None => {
                state.normalise();
                self.every_case(state, aim)?
            }
        };
        for (p, case) in special.into_iter().rev() {
            if let Err(Failure::Refuted(_)) = verdict {
                break;
            }
            let hands_up = may_hand_up && p.as_constant().is_some();
            // A lemma's table need not be an algebra in a characteristic that its caller has ruled out.
            let zero = match self.zero_case(case, &p, aim) {
                Err(Stop::Undecided(Undecided::Stuck(_))) if hands_up => continue,
                zero => zero?,
            };
            verdict = match (zero, verdict) {
                (Ok(zero), Ok(nonzero)) => Ok(Node::split(p, zero, nonzero)),
                (Ok(_), verdict) => verdict,
                (Err(_), verdict) if hands_up => verdict,
                (Err(failure), _) => Err(failure),
            };
        }
        Ok(verdict.map(|proof| proof.after(steps)))
    }

    /// The case p = 0. A modulus is used as if it were prime, until a divisor of it turns up.
    pub fn zero_case(&self, state: State, p: &Poly, aim: &mut dyn Aim) -> Searched<Verdict> {
        let before = p.as_constant().map(|_| state.clone());
        let mut state = state;
        let verdict = state.suppose_zero(p).and_then(|contradiction| match contradiction {
            Some(refutation) => Ok(Ok(state.close_absurd(refutation))),
            None => self.every_case(state, aim),
        });
        match (verdict, before, p.as_constant()) {
            (Err(Stop::Divisor(divisor)), Some(mut state), Some(modulus)) => {
                state.context.pending.push(Fact::zero(p.clone()));
                let both = vec![Poly::constant(modulus / &divisor), Poly::constant(divisor)];
                self.split(state, both, None, aim)
            }
            // The factor is one modulo this number only, so it is of no use outside the case.
            (Err(Stop::Factor(..)), Some(_), _) => stuck("an equation is reducible in a special characteristic"),
            (verdict, ..) => verdict,
        }
    }
}
