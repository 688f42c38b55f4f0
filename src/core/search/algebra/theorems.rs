//! Evidence for the theorems that give a win on a table and name no move: stealing, and products.

use dashu_int::IBig;
use ideal_chomp_checker::format::{Fields, Outcome};

use super::context::Context;
use super::effort::{Budget, Searched, Stop, stuck};
use super::fact::{Fact, Link, Unit};
use super::local::Factors;
use super::position::pairs;
use super::proof::End;
use super::state::{Generic, State};
use super::vector::{Vector, basis_vector, entries, entry, map_entries};
use super::{Search, Undecided};
use crate::algebra::{Coefficients, Poly};

/// What an exact elimination may take in characteristic 0, before one modulo a prime is made instead.
const EXACT_EFFORT: u64 = 100_000;
/// The primes that are tried for that.
const PRIMES: [u32; 2] = [32_003, 2_147_483_647];
/// Linear forms that are tried on a ring that may not be local.
const FORMS: u64 = 3;

/// A vector, with a coordinate that is not zero.
#[derive(Clone)]
pub struct Witnessed {
    pub vector: Vector,
    pub column: usize,
    pub entry: Unit,
}

/// Combinations of some vectors that are triangular, perhaps modulo a number.
#[derive(Clone)]
pub struct Independence {
    pub modulus: Option<IBig>,
    pub combinations: Vec<Witnessed>,
}

#[derive(Clone)]
pub struct Gorenstein {
    pub form: Vector,
    pub independence: Independence,
    pub zero_divisors: Option<[Witnessed; 2]>,
    pub modulo: Vec<Link>,
    /// Whether only a closed field shows that the ring is no field.
    pub needs_closure: bool,
}

#[derive(Clone)]
pub struct Idempotent {
    pub zero_divisors: [Witnessed; 2],
    pub scale: Poly,
    pub unit: Unit,
    pub modulo: Vec<Link>,
}

fn facts<'a>(witnessed: impl Iterator<Item = &'a Witnessed>, modulo: &'a [Link]) -> Vec<&'a Fact> {
    witnessed.flat_map(|one| &one.entry.factors).chain(modulo.iter().flat_map(Link::facts)).collect()
}

impl Gorenstein {
    pub fn facts(&self) -> Vec<&Fact> {
        facts(self.independence.combinations.iter().chain(self.zero_divisors.iter().flatten()), &self.modulo)
    }
}

impl Idempotent {
    pub fn facts(&self) -> Vec<&Fact> {
        [facts(self.zero_divisors.iter(), &self.modulo), self.unit.factors.iter().collect()].concat()
    }
}

impl Context {
    fn simplest<'a>(&self, entries: impl Iterator<Item = &'a (usize, Poly)>) -> Option<&'a (usize, Poly)> {
        entries.min_by_key(|(_, p)| (!self.is_invertible(p), !self.is_unit(p), p.terms().len(), p.total_degree()))
    }

    /// A reduced vector, whose simplest coordinate is taken to be non-zero.
    pub fn witnessed(&mut self, vector: Vector) -> Searched<Witnessed> {
        let Some((column, p)) = self.simplest(vector.iter()).cloned() else { return stuck("a vector vanishes") };
        Ok(Witnessed { entry: self.assume(&p)?, vector, column })
    }

    /// Triangular combinations of vectors with fewer than `width` columns, unless they are dependent.
    pub fn independence(&mut self, rows: &[Vector], width: usize, budget: Budget) -> Searched<Option<Independence>> {
        let (k, mut pivots, mut combinations) = (self.k.clone(), Vec::<(usize, Vector)>::new(), Vec::new());
        for (index, row) in rows.iter().enumerate() {
            let mut tagged = self.in_lowest_terms([row.clone(), basis_vector(width + index)].concat())?;
            for (column, pivot) in &pivots {
                if entry(&tagged, *column).is_some() {
                    budget.check()?;
                    k.eliminate(&mut tagged, pivot, *column);
                    tagged = self.in_lowest_terms(tagged)?;
                }
            }
            let Some(&(column, _)) = self.simplest(tagged.iter().filter(|entry| entry.0 < width)) else {
                return Ok(None);
            };
            let vector: Vector = tagged.iter().filter_map(|(i, p)| Some((i.checked_sub(width)?, p.clone()))).collect();
            let mut combination = [k.apply(rows, &vector)];
            self.reduce_block(&mut combination);
            let entry = self.assume(&entry(&combination[0], column).cloned().unwrap_or_default())?;
            combinations.push(Witnessed { vector, column, entry });
            pivots.push((column, tagged));
        }
        Ok(Some(Independence { modulus: None, combinations }))
    }
}

impl State {
    /// The matrix form(bᵢ·bⱼ).
    fn gram_matrix(&self, form: &Vector) -> Vec<Vector> {
        let (k, rank) = (self.k(), self.position.rank());
        let mut rows = vec![Vector::new(); rank];
        for (i, j) in pairs(rank) {
            let terms = self.position.product(i, j).iter().filter_map(|(l, p)| Some(k.mul(p, entry(form, *l)?)));
            let value = terms.fold(Poly::ZERO, |sum, term| k.add(sum, term));
            if !value.is_zero() {
                rows[j].push((i, value.clone()));
                rows[i].extend((i < j).then_some((j, value)));
            }
        }
        rows
    }

    /// A nilpotent basis element, and its last power that is not zero.
    pub fn nilpotent_pair(&self) -> Option<[Vector; 2]> {
        let (k, rank) = (self.k(), self.position.rank());
        let pair = pairs(rank).find(|&(i, j)| self.position.product(i, j).is_empty());
        pair.map(|(i, j)| [basis_vector(i), basis_vector(j)]).or_else(|| {
            let x = (rank > 1).then(|| basis_vector(1))?;
            let next = |power: &Vector| Some(self.context.simplified(self.position.multiply(k, power, &x)));
            let powers: Vec<Vector> =
                std::iter::successors(Some(x.clone()), next).take_while(|v| !v.is_empty()).take(rank).collect();
            (powers.len() < rank).then(|| [x, powers[powers.len() - 1].clone()])
        })
    }

    /// The win on a product, from a multiple u of an idempotent, and v ≠ 0 with u·v = 0.
    pub fn win_by_idempotent(&self, [u, v]: [Vector; 2]) -> Searched<Generic> {
        let (mut state, k) = (self.fork(), self.k());
        let u = state.context.witnessed(u)?;
        // If u·u = (s/c)·u, then (c·u)·(c·u) = s·(c·u).
        let mut pair = [vec![(0, entry(&u.vector, u.column).cloned().unwrap_or_default())]];
        let square = state.position.multiply(k, &u.vector, &u.vector);
        pair[0].extend(entry(&square, u.column).map(|p| (1, p.clone())));
        state.context.reduce_block(&mut pair);
        k.make_primitive(&mut pair);
        let [(_, c), (_, scale)] = &pair[0][..] else { return stuck("an idempotent is nilpotent") };
        let mut u = Witnessed { vector: k.scaled(c, &u.vector), ..u };
        u.entry = state.context.assume_unreduced(&entry(&u.vector, u.column).cloned().unwrap_or_default())?;
        let (v, unit) = (state.context.witnessed(v)?, state.context.assume(scale)?);
        let modulo = state.context.links().cloned().collect();
        Ok(state.finish(
            End::Idempotent(Idempotent { zero_divisors: [u, v], scale: scale.clone(), unit, modulo }.into()).into(),
        ))
    }
}

impl Search<'_> {
    /// A win on the ring of a claim, with no heap, by a theorem.
    pub fn win_by_theorem(&mut self, state: &State) -> Searched<Option<Generic>> {
        if let Some(hilbert) = state.position.hilbert().filter(|hilbert| hilbert.get(2).is_none_or(|&h| h <= 2))
            && let Some(cover) = self.cover(&hilbert, 0, Outcome::Win)?
        {
            return Ok(Some(Generic { proof: End::Class(vec![cover]).into(), conditions: vec![] }));
        }
        let pair = if state.position.degrees.is_none() { state.nilpotent_pair() } else { None };
        match self.steal(state, pair, self.is_characteristic_zero())? {
            None if state.position.degrees.is_none() && self.over.fields() == Fields::Closed => self.product(state),
            win => Ok(win),
        }
    }

    /// The win on a Gorenstein ring that is no field. With no degrees, that takes `zero_divisors` or a closed field.
    /// `modular` says that the characteristic is known to be 0, which it is not in a lemma.
    pub fn steal(
        &mut self,
        state: &State,
        zero_divisors: Option<[Vector; 2]>,
        modular: bool,
    ) -> Searched<Option<Generic>> {
        let (rank, hilbert) = (state.position.rank(), state.position.hilbert());
        let needs_closure = hilbert.is_none() && zero_divisors.is_none();
        let has_larger_socle = hilbert.as_ref().is_some_and(|hilbert| hilbert.last() != Some(&1));
        if rank < 2 || has_larger_socle || needs_closure && self.over.fields() < Fields::Closed {
            return Ok(None);
        }
        // The last basis element is in the socle of a local ring. For a complete intersection its coefficient is
        // often the residue.
        let random = |seed| {
            let mut random = fastrand::Rng::with_seed(seed);
            let form = (0..rank).map(|i| (i, state.k().reduced(&Poly::constant(random.i8(-9..=9)))));
            form.filter(|entry| !entry.1.is_zero()).collect()
        };
        let others = (1..FORMS).filter(|_| hilbert.is_none()).map(random);
        for form in [basis_vector(rank - 1)].into_iter().chain(others) {
            let mut state = state.fork();
            let rows = state.gram_matrix(&form);
            if let Some(independence) = self.independence(&mut state.context, &rows, modular)? {
                let witnessed = zero_divisors.map(|pair| pair.map(|v| state.context.witnessed(v)));
                let zero_divisors = witnessed.map(|[u, v]| Ok::<_, Stop>([u?, v?])).transpose()?;
                let modulo = state.context.links().cloned().collect();
                let rule = Gorenstein { form, independence, zero_divisors, modulo, needs_closure };
                return Ok(Some(state.finish(End::Gorenstein(rule.into()).into())));
            }
        }
        Ok(None)
    }

    /// Shows that the rows of a square matrix are independent: exactly, or if that is dear and `modular` allows it,
    /// modulo a prime.
    pub fn independence(
        &mut self,
        context: &mut Context,
        rows: &[Vector],
        modular: bool,
    ) -> Searched<Option<Independence>> {
        if !(modular && context.k.is_integers() && entries(rows).all(|p| p.as_constant().is_some())) {
            return context.independence(rows, rows.len(), self.budget);
        }
        let mut exact = context.clone();
        if let Some(found) = self.within(EXACT_EFFORT, |search| exact.independence(rows, rows.len(), search.budget))? {
            *context = exact;
            return Ok(found);
        }
        for p in PRIMES {
            let mut residues = Context { k: Coefficients { modulus: p.into() }, ..Context::default() };
            let mut rows = rows.to_vec();
            map_entries(&mut rows, |entry| residues.k.reduced(&entry));
            if let Some(found) = residues.independence(&rows, rows.len(), self.budget)? {
                return Ok(Some(Independence { modulus: Some(p.into()), ..found }));
            }
        }
        Ok(None)
    }

    /// The win on a ring with two points, by the idempotent of one of them.
    fn product(&mut self, root: &State) -> Searched<Option<Generic>> {
        let (mut factors, first) = (Factors::default(), root.context.parameters);
        loop {
            let mut state = root.fork();
            let mut attempt = || {
                let factor = state.local_factor(root.whole_ring()?, &factors, self.budget)?;
                let Some(v) = factor.basis.last().filter(|_| !factor.others.is_empty()) else { return Ok(None) };
                let win = state.win_by_idempotent([state.complement(&factor)?, v.clone()])?;
                state.clone().justify(first, win).map(Some)
            };
            match attempt() {
                Err(Stop::Factor(s, factor)) if s >= first && factors.get(&s) != Some(&factor) => {
                    factors.retain(|&earlier, _| earlier < s);
                    factors.insert(s, factor);
                }
                Err(Stop::Undecided(Undecided::Stuck(_))) => return Ok(None),
                result => return result,
            }
        }
    }
}
