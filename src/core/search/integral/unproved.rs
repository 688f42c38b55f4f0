//! A winning move on a finite local ring with too many elements for a certificate, for a game against the machine.
//!
//! A move is built up modulo m², m³, .., with one element for each ideal that it generates so far. On a local ring
//! that misses none, as two generators of an ideal differ by a unit. The theorem on thin rings ends most branches.

use rustc_hash::FxHashSet;

use super::*;

/// The ideals that are remembered at once take about so many bytes.
const MEMORY: usize = 256 << 20;

#[derive(Clone)]
pub enum Unproved {
    /// By this polynomial, in the variables numbered from 0.
    Win(Poly),
    Loss,
}

/// None if the ring is not finite and local, or is past a limit.
pub fn unproved(ring: &Presentation) -> Option<Unproved> {
    let table = &Table::of(&Ring::read(ring).ok()?).ok()??;
    let point = table.point(&table.zero, &table.everything(), &mut Rng::with_seed(1))?;
    (*point.last() == table.zero).then_some(())?;
    let mut search = Search {
        table,
        powers: point.powers,
        is_lost: FxHashMap::default(),
        budget: Budget::of(budgets::UNPROVED_IDEALS),
    };
    Some(match search.winning_move(&table.zero).ok()? {
        Some(f) => Unproved::Win(table.polynomial(&f).renamed(|v| v - FIRST_VARIABLE)),
        None => Unproved::Loss,
    })
}

struct Search<'a> {
    table: &'a Table,
    /// m, m², .., 0.
    powers: Vec<Subgroup>,
    is_lost: FxHashMap<Subgroup, bool>,
    budget: Budget,
}

impl Search<'_> {
    /// The powers of m in the quotient by an ideal, down to that ideal.
    fn powers_above(&self, ideal: &Subgroup) -> Vec<Subgroup> {
        let mut powers = Vec::new();
        while powers.last() != Some(ideal) {
            powers.push(self.powers[powers.len()].with(ideal.generators()));
        }
        powers
    }

    fn thin(&self, ideal: &Subgroup) -> Option<Outcome> {
        thin_outcome(&Point { generators: vec![], powers: self.powers_above(ideal) }.hilbert())
    }

    fn is_lost(&mut self, ideal: &Subgroup) -> Result<bool, Halt> {
        if let Some(&is_lost) = self.is_lost.get(ideal) {
            return Ok(is_lost);
        } else if let Some(outcome) = self.thin(ideal) {
            return Ok(outcome == Outcome::Loss);
        } else if self.is_lost.len() * self.table.width().pow(2) * size_of::<u64>() > MEMORY {
            return Err(Halt::Spent);
        }
        let is_lost = self.winning_move(ideal)?.is_none();
        self.is_lost.insert(ideal.clone(), is_lost);
        Ok(is_lost)
    }

    fn winning_move(&mut self, ideal: &Subgroup) -> Result<Option<Row>, Halt> {
        self.completed(&self.powers_above(ideal), 1, &vec![0; self.table.width()])
    }

    /// A winning move that is `start` modulo this power of m. Moves of low order come first, as they leave the least.
    fn completed(&mut self, powers: &[Subgroup], degree: usize, start: &Row) -> Result<Option<Row>, Halt> {
        let [coarse, fine, deeper @ ..] = &powers[degree - 1..] else { return Ok(None) };
        let steps: Vec<_> = coarse.generators().zip(fine.orders().zip(coarse.orders()).map(|(a, b)| a / b)).collect();
        let count = u64::try_from(fine.index() / coarse.index()).or(Err(Halt::Spent))?;
        let mut seen = FxHashSet::default();
        for mut number in (1..count).chain([0]) {
            self.budget.check()?;
            let mut f = start.clone();
            for (step, order) in &steps {
                add_scaled(self.table.n, &mut f, number % order, step);
                number /= order;
            }
            let left = self.table.ideal(fine, &f);
            let found = match deeper {
                _ if !seen.insert(left.clone()) => None,
                [] => (left != *fine && self.is_lost(&left)?).then_some(f),
                // The Hilbert function of what the move leaves is known up to this degree, which may show a win.
                _ if degree >= 2 && self.thin(&left) == Some(Outcome::Win) => None,
                _ => self.completed(powers, degree + 1, &f)?,
            };
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }
}
