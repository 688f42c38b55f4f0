//! Evidence that vectors are not zero, or are independent.

use super::*;

/// The primes that are tried where an exact elimination is dear.
const PRIMES: [u32; 2] = [32_003, 2_147_483_647];

/// A vector, with a coordinate that is not zero.
pub struct Witnessed {
    pub vector: Vector,
    pub column: usize,
    pub entry: Unit,
}

/// Combinations of some vectors that are triangular, perhaps modulo a number.
pub struct Independence {
    pub modulus: Option<IBig>,
    pub combinations: Vec<Witnessed>,
}

impl Numbering<'_> {
    pub fn witnessed(&mut self, Witnessed { vector, column, entry }: &Witnessed) -> format::Witnessed {
        format::Witnessed { vector: vector_text(vector), column: *column, entry: self.unit(entry) }
    }

    pub fn independence(&mut self, independence: &Independence) -> format::Independence {
        let combinations = independence.combinations.iter().map(|one| self.witnessed(one)).collect();
        format::Independence { modulus: independence.modulus.as_ref().map(ToString::to_string), combinations }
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
    fn independence(&mut self, rows: &[Vector], width: usize, budget: Budget) -> Searched<Option<Independence>> {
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

impl Search<'_> {
    /// Shows that the rows of a square matrix are independent: exactly, or if that is dear and `modular` allows it,
    /// modulo a prime.
    pub fn independence(
        &self,
        context: &mut Context,
        rows: &[Vector],
        modular: bool,
    ) -> Searched<Option<Independence>> {
        if !(modular && context.k.is_integers() && entries(rows).all(|p| p.as_constant().is_some())) {
            return context.independence(rows, rows.len(), self.budget);
        }
        let mut exact = context.clone();
        if let Some(found) =
            self.within(budgets::EXACT_ELIMINATION, |search| exact.independence(rows, rows.len(), search.budget))?
        {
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
}
