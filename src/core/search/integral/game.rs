//! The game on a finite ring over Z: the theorems that decide it, and the Grundy values of its quotients.

use std::cell::{OnceCell, RefCell};

use super::*;

/// The ideals of a ring are gone through if it has at most so many elements.
const ELEMENTS: usize = 1 << 16;
/// Random moves that are tried in each power of a maximal ideal.
const TRIES: usize = 12;

pub struct FiniteGame<'a> {
    pub table: &'a Table,
    random: RefCell<Rng>,
    theorem: OnceCell<Option<(Outcome, FiniteArgument)>>,
    /// The Grundy values of the quotients by these ideals.
    values: RefCell<FxHashMap<Subgroup, usize>>,
}

impl<'a> FiniteGame<'a> {
    pub fn on(table: &'a Table) -> Self {
        Self { table, random: Rng::with_seed(1).into(), theorem: OnceCell::new(), values: RefCell::default() }
    }

    /// Each element of the quotient but 0, with the ideal that it makes, unless that is everything.
    fn moves(table: &'a Table, ideal: &'a Subgroup) -> impl Iterator<Item = (Row, Subgroup)> + 'a {
        let element = |mut number: u64| {
            let digit = |order| {
                let digit = number % order;
                number /= order;
                digit
            };
            ideal.orders().map(digit).collect()
        };
        let moves = (1..u64::try_from(ideal.index()).unwrap_or(0)).map(element).map(|f| (table.ideal(ideal, &f), f));
        moves.filter(|(larger, _)| !larger.is_everything()).map(|(larger, f)| (f, larger))
    }

    pub fn value(&self, ideal: &Subgroup, budget: Budget) -> Searched<usize> {
        if let Some(&value) = self.values.borrow().get(ideal) {
            return Ok(value);
        } else if ideal.index() > UBig::from(ELEMENTS) {
            return Err(Stop::Effort);
        }
        let mut left = 0_u128;
        for (_, larger) in FiniteGame::moves(self.table, ideal) {
            budget.check()?;
            left |= 1 << self.value(&larger, budget)?;
        }
        self.values.borrow_mut().insert(ideal.clone(), left.trailing_ones() as usize);
        Ok(left.trailing_ones() as usize)
    }

    /// The outcome, if a theorem gives it.
    pub fn theorem(&self) -> Option<(Outcome, FiniteArgument)> {
        self.theorem.get_or_init(|| self.by_theorem()).clone()
    }

    fn by_theorem(&self) -> Option<(Outcome, FiniteArgument)> {
        let table = self.table;
        if table.zero.is_everything() {
            return Some((Outcome::Win, FiniteArgument::Zero));
        }
        let point = self.point(&table.zero)?;
        let m = point.generators.iter().map(row_text).collect();
        if *point.last() != table.zero {
            return Some((Outcome::Win, FiniteArgument::Product(m)));
        }
        let hilbert = point.hilbert();
        if let Some(outcome) = thin_outcome(&hilbert) {
            return Some((outcome, FiniteArgument::Thin(m)));
        } else if let Some(t) = table.reduction(&table.zero, &point) {
            let outcome = if first_odd_degree(&hilbert).is_none() { Outcome::Loss } else { Outcome::Win };
            return Some((outcome, FiniteArgument::Even([vec![row_text(&t)], m].concat())));
        }
        table.is_gorenstein(&point).then_some((Outcome::Win, FiniteArgument::Gorenstein(m)))
    }

    fn point(&self, ideal: &Subgroup) -> Option<Point> {
        self.table.point(ideal, &self.table.everything(), &mut self.random.borrow_mut())
    }

    /// Whether the quotient is a loss by the theorem on even rings. A thin ring always has a t.
    fn is_even_loss(&self, ideal: &Subgroup) -> bool {
        self.point(ideal).filter(|point| point.last() == ideal).is_some_and(|point| {
            let hilbert = point.hilbert();
            let has_reduction = || thin_outcome(&hilbert).is_some() || self.table.reduction(ideal, &point).is_some();
            first_odd_degree(&hilbert).is_none() && has_reduction()
        })
    }

    /// The move tᵈ for the first odd count h_d, on a ring that is not thin. It wins unless mᵈ⁺¹ is zero.
    fn power_of_reduction(&self, point: &Point) -> Option<Row> {
        let (table, hilbert) = (self.table, point.hilbert());
        let degree = first_odd_degree(&hilbert).filter(|_| thin_outcome(&hilbert).is_none())?;
        Some(table.power(&table.reduction(&table.zero, point)?, degree as u64, &table.zero))
    }

    /// A move that leaves an even loss, from the powers of a maximal ideal; or else any that wins.
    pub fn winning_move(&self, budget: Budget) -> Searched<Option<Row>> {
        let table = self.table;
        let point = self.point(&table.zero);
        let mut candidates = Vec::from_iter(point.as_ref().and_then(|point| self.power_of_reduction(point)));
        let powers = point.map(|point| point.powers).unwrap_or_default();
        candidates.extend(powers.iter().flat_map(Subgroup::generators));
        candidates.extend(
            powers
                .iter()
                .flat_map(|power| [power; TRIES])
                .map(|power| table.random(power, &mut self.random.borrow_mut())),
        );
        for f in candidates.into_iter().filter(|f| !table.zero.contains(f)) {
            budget.check()?;
            if self.is_even_loss(&table.ideal(&table.zero, &f)) {
                return Ok(Some(f));
            }
        }
        if table.zero.index() > UBig::from(ELEMENTS) {
            return Err(Stop::Effort);
        }
        for (f, ideal) in FiniteGame::moves(table, &table.zero) {
            budget.check()?;
            if self.value(&ideal, budget)? == 0 {
                return Ok(Some(f));
            }
        }
        Ok(None)
    }

    /// With its proof.
    pub fn grundy_value(&self, search: &Search) -> Searched<(usize, Generic)> {
        let primes = self.table.primes(&mut self.random.borrow_mut());
        let (value, argument) = match primes {
            Some((primes, length)) => (length - 1, FiniteArgument::Principal(primes.iter().map(row_text).collect())),
            None => (self.enumerate(search)?, FiniteArgument::Enumeration),
        };
        Ok((value, self.table.proof(argument)?))
    }

    /// A move that leaves this Grundy value.
    pub fn move_to(&self, search: &Search, value: usize) -> Searched<Option<Row>> {
        if let Some((primes, _)) = self.table.primes(&mut self.random.borrow_mut()) {
            return Ok(self.table.with_colength(&primes, value + 1));
        }
        self.enumerate(search)?;
        let leaves_it = |(_, ideal): &(Row, Subgroup)| self.values.borrow().get(ideal) == Some(&value);
        Ok(FiniteGame::moves(self.table, &self.table.zero).find(leaves_it).map(|found| found.0))
    }

    fn enumerate(&self, search: &Search) -> Searched<usize> {
        let why =
            "no theorem gives the answer on this finite ring, and it has too many elements or ideals to go through";
        search
            .within(budgets::IDEALS, |search| self.value(&self.table.zero, search.budget))?
            .map_or_else(|| limit(why), Ok)
    }
}
