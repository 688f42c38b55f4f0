//! Wins on a family, from the rank of multiplication by the move.
//!
//! That rank gives the next count of the quotient, and mostly its class. A general element has the greatest rank. A
//! factor of a relation has a lower one, which is what `pencil` finds.

use super::*;

/// Conditions of this severity are not worth improving.
const GOOD: usize = 10;

/// The aim that every member is a win.
#[derive(Default)]
pub struct Ranks {
    /// Moves of order 1 that are known to have a low rank.
    factors: Vec<Vector>,
}

impl Ranks {
    /// The win with the mildest conditions, among those by a move that leaves a whole class of losses.
    pub fn win(&self, search: &Search, state: &State) -> Searched<Option<Generic>> {
        let position = &state.position;
        let of_degree = |d: usize| (0..position.rank()).filter(move |&i| position.degree(i) == d);
        let factors: Vec<Vector> = self.factors.iter().map(|f| state.context.simplified(f.clone())).collect();
        // Each is a stem, to which a general combination of some basis elements is added.
        let mut moves: Vec<(Vector, Vec<usize>)> = factors.iter().map(|f| (f.clone(), vec![])).collect();
        moves.extend(factors.into_iter().map(|f| (f, of_degree(2).collect())));
        let top = position.degree(position.rank() - 1);
        for d in 1..top {
            let own: Vec<usize> = of_degree(d).rev().collect();
            let stems = own.iter().enumerate().flat_map(|(place, &i)| own[place + 1..].iter().map(move |&j| (i, j)));
            moves.extend(stems.map(|(i, j)| (basis_vector(i), vec![j])));
            let (stem, others) = (basis_vector(own[0]), own[1..].to_vec());
            moves.push((stem.clone(), others.clone()));
            if d + 1 < top {
                moves.push((stem, others.into_iter().chain(of_degree(d + 1)).collect()));
            }
        }
        let mut best = search.simple_win(state)?;
        for (stem, free) in moves {
            // The more coefficients are free, the longer the elimination, so a good win ends the search.
            let enough = if free.len() > 1 { GOOD } else { 0 };
            if best.as_ref().is_some_and(|best| severity(&best.conditions) <= enough) {
                break;
            }
            let found = search.within(budgets::GENERAL_ELEMENT, |search| search.general_element(state, stem, &free))?;
            best = best.into_iter().chain(found.flatten()).min_by_key(|win| severity(&win.conditions));
        }
        Ok(best)
    }
}

impl Aim for Ranks {
    fn blindly(&mut self, search: &Search, state: &State) -> Searched<Option<Generic>> {
        Ok(self.win(search, state)?.filter(|win| state.can_solve_conditions(win)))
    }

    fn generic(&mut self, search: &Search, state: &State) -> Searched<Verdict<Generic>> {
        match self.win(search, state)? {
            Some(win) => search.one_condition(state, win, self),
            None => Wins.generic(search, state),
        }
    }
}

impl Search<'_> {
    /// The win with only its hardest condition left. Where that vanishes, the others need not be told apart.
    pub(super) fn one_condition(&self, state: &State, win: Generic, aim: &mut dyn Aim) -> Searched<Verdict<Generic>> {
        let hardest = win.conditions.iter().max_by_key(|p| (p.total_degree(), p.terms().len()));
        let Some(hardest) = hardest.filter(|_| win.conditions.len() > 1).cloned() else { return Ok(Ok(win)) };
        let mut rest = state.fork();
        rest.context.nonzero.push(Fact::nonzero(hardest.clone()));
        Ok(self.every_case(rest, aim)?.map(|proof| Generic { proof, conditions: vec![hardest] }))
    }

    /// The win by the stem plus a general combination, if that leaves a class of losses.
    fn general_element(&self, state: &State, mut element: Vector, free: &[usize]) -> Searched<Option<Generic>> {
        let mut chosen = state.fork();
        for &i in free {
            let coefficient = Poly::variable(chosen.context.new_parameter());
            state.k().add_scaled(&mut element, &coefficient, &basis_vector(i));
        }
        let found = self.mildest(&chosen, &mut std::iter::once(element))?;
        found.map(|found| chosen.justify(state.context.parameters, found.win)).transpose()
    }

    pub(super) fn win_on_family(&self, staircase: &Staircase, ranks: &mut Ranks) -> Searched<Verdict> {
        let state = family(staircase, 0);
        if let Some(win) = ranks.win(self, &state)?.filter(|win| win.conditions.is_empty()) {
            return Ok(Ok(win.proof));
        }
        let pencil = state.pencil();
        self.with_associativity(state, |search, state| match pencil {
            Some(pencil) => search.win_by_pencil(&state, pencil, &|factors| Box::new(Ranks { factors })),
            None => search.every_case(state, ranks),
        })
    }
}
