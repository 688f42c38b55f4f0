//! Single moves on a table at the generic point, and the simple ones that leave a class of losses.

use super::*;

/// A condition of at most this severity can be solved for a parameter, or is a prime.
pub const MILD: usize = 30;

/// How much work the zeros of some conditions are likely to make.
pub fn severity(conditions: &[Poly]) -> usize {
    let one = |p: &Poly| {
        let solvable =
            p.variables().into_iter().any(|v| p.degree(v) == 1 && p.coefficient(v, 1).as_constant().is_some());
        match p.total_degree() {
            0 => 3,
            // At its zero a parameter is a unit, which tends to settle that case at once.
            1 if solvable && p.terms().len() == 2 && p.terms()[1].0.is_one() => 1,
            degree if solvable => degree + p.terms().len(),
            degree => MILD + degree * p.terms().len(),
        }
    };
    conditions.iter().map(one).sum()
}

impl State {
    /// Whether the conditions of a proof are mild, and none is among the equations of the case.
    pub fn can_solve_conditions(&self, proof: &Generic) -> bool {
        let is_pending = |p: &Poly| self.context.pending.iter().any(|equation| equation.poly() == p);
        proof.conditions.iter().all(|p| severity(std::slice::from_ref(p)) <= MILD && !is_pending(p))
    }
}

/// A winning move, with the severity of its conditions.
pub struct Candidate {
    severity: usize,
    element: Vector,
    pub win: Generic,
}

impl Search<'_> {
    /// A win by leaving a class that is known to be a loss: with a smaller heap, a basis element or a sum of two.
    pub fn simple_win(&self, state: &State) -> Searched<Option<Generic>> {
        let Some(hilbert) = state.position.hilbert() else { return Ok(None) };
        for heap in 0..state.heap {
            if self.cover(&hilbert, heap, Outcome::Loss)?.is_some() {
                return self.take(state, heap);
            }
        }
        if state.position.rank() > budgets::COVERED_RANK
            && state.heap == 0
            && let Some(scout) = Scout::of(state)
        {
            return self.scouted_win(state, &hilbert, &scout);
        }
        let singles: Vec<usize> = (1..state.position.rank()).collect();
        let mut best = self.mildest(state, &mut singles.iter().rev().map(|&i| basis_vector(i)))?;
        if best.as_ref().is_none_or(|best| best.severity > if self.covering.is_some() { 1 } else { MILD }) {
            let degree = |i| state.position.degree(i);
            let pairs =
                singles.iter().flat_map(|&j| (1..j).filter(move |&i| degree(i) == degree(j)).map(move |i| (i, j)));
            let sum = self.mildest(state, &mut pairs.map(|(i, j)| [basis_vector(i), basis_vector(j)].concat()))?;
            best = best.into_iter().chain(sum).min_by_key(|best| best.severity);
        }
        match best {
            Some(best) if self.cites_covers => Ok(Some(best.win)),
            Some(best) => self.play(state, &best.element),
            None => Ok(None),
        }
    }

    /// The same on a large ring, where each move is first tried modulo a prime.
    fn scouted_win(&self, state: &State, hilbert: &[usize], scout: &Scout) -> Searched<Option<Generic>> {
        let mut best: Option<Candidate> = None;
        // A move leaves the degrees below its order as they are.
        let may_lose =
            |kept: &[usize]| thin_outcome(kept).is_some() || kept.iter().sum::<usize>() <= budgets::COVERED_RANK;
        for order in (1..hilbert.len()).filter(|&d| may_lose(&[&hilbert[..d], &[hilbert[d] - 1]].concat())) {
            let is_thin = hilbert.get(2).is_none_or(|&h| h <= 2);
            if is_thin && hilbert[order].is_multiple_of(2) {
                continue;
            }
            for guess in scout.guesses(order) {
                self.budget.check()?;
                if !may_lose(&scout.hilbert_after(&guess, order + 2))
                    || self.cover(&scout.hilbert_after(&guess, hilbert.len()), 0, Outcome::Loss)?.is_none()
                {
                    continue;
                }
                let found = self.mildest(state, &mut [guessed(state, &guess)].into_iter().filter(|f| !f.is_empty()))?;
                best = best.into_iter().chain(found).min_by_key(|best| best.severity);
                if best.as_ref().is_some_and(|best| best.severity <= MILD) {
                    break;
                }
            }
            if best.is_some() {
                break;
            }
        }
        match best {
            Some(best) if !self.cites_covers => self.play(state, &best.element),
            best => Ok(best.map(|best| best.win)),
        }
    }

    /// Of the moves that leave a losing class, the one with the mildest conditions.
    pub fn mildest(&self, state: &State, moves: &mut dyn Iterator<Item = Vector>) -> Searched<Option<Candidate>> {
        let mut best: Option<Candidate> = None;
        for element in moves {
            let Some(generic) = self.play_to_class(state, &element)? else { continue };
            let cost = severity(&generic.conditions);
            if best.as_ref().is_none_or(|best| cost < best.severity) {
                best = Some(Candidate { severity: cost, element, win: generic });
            }
            if cost == 0 {
                break;
            }
        }
        Ok(best)
    }

    fn play_to_class(&self, state: &State, element: &Vector) -> Searched<Option<Generic>> {
        let mut after = state.fork();
        after.play(element)?;
        after.position.forget_table();
        if !self.may_leave_a_loss(&after)? {
            return Ok(None);
        }
        after.normalise();
        after.eliminate(self.budget)?;
        Ok(self.by_class(&after, Outcome::Loss)?.map(|end| after.finish(end.into())))
    }

    /// Whether a Hilbert function that the rows could leave is known to be a loss. This spares eliminations.
    fn may_leave_a_loss(&self, state: &State) -> Searched<bool> {
        let Some(possible) = state.position.possible_hilbert_functions(MOST_CLASSES) else {
            return Ok(true);
        };
        for hilbert in possible.iter().filter(|hilbert| hilbert.iter().sum::<usize>() < state.position.rank()) {
            if self.cover(hilbert, state.heap, Outcome::Loss)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The win by this move, if it leaves a loss.
    pub fn play(&self, state: &State, element: &Vector) -> Searched<Option<Generic>> {
        if self.cites_covers
            && state.position.degrees.is_some()
            && let Some(win) = self.play_to_class(state, element)?
        {
            return Ok(Some(win));
        }
        self.if_loss(self.after_move(state, element)?)
    }

    /// A fork with the quotient by a move, at the generic point.
    pub fn after_move(&self, state: &State, element: &Vector) -> Searched<State> {
        let mut after = state.fork();
        after.play(element)?;
        after.normalise();
        after.eliminate(self.budget)?;
        after.settle()?;
        Ok(after)
    }

    /// The win by lowering the heap, if that leaves a loss.
    pub fn take(&self, state: &State, heap: usize) -> Searched<Option<Generic>> {
        self.if_loss(State { heap, steps: vec![Step::Take(heap)], ..state.fork() })
    }

    fn if_loss(&self, after: State) -> Searched<Option<Generic>> {
        let (outcome, rest) = self.outcome(&after)?;
        Ok((outcome == Outcome::Loss).then(|| after.finish_with(rest)))
    }
}
