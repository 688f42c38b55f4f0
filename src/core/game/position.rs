//! A table, with the rows of a move that are yet to be divided out. The certificate's rules fix every
//! operation here to the last coefficient, since a proof does not state their results.

use std::ops::RangeBounds;
use std::slice;
use std::sync::Arc;

use super::vector::{Vector, basis_vector, entries, entry, map_entries};
use crate::algebra::{Coefficients, Poly, Variable, count_work};

#[derive(Clone, Default)]
pub struct Position {
    /// Up to a common factor, in the order of `pairs`.
    pub table: Arc<Vec<Vector>>,
    /// The original basis in terms of the live elements. Empty until the first move.
    images: Vec<Vector>,
    pub live: Vec<usize>,
    pub rows: Vec<Vector>,
    pub degrees: Option<Vec<usize>>,
}

pub fn pairs(rank: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rank).flat_map(|j| (0..=j).map(move |i| (i, j)))
}

impl Position {
    pub fn new(rank: usize, table: Vec<Vector>, degrees: Option<Vec<usize>>) -> Self {
        Self { table: Arc::new(table), images: vec![], live: (0..rank).collect(), rows: vec![], degrees }
    }

    /// An upper bound while rows are left.
    pub fn rank(&self) -> usize {
        self.live.len()
    }

    pub fn has_rows(&self) -> bool {
        self.rows.iter().any(|row| !row.is_empty())
    }

    pub fn degree(&self, index: usize) -> usize {
        self.degrees.as_ref().map_or(0, |degrees| degrees[index])
    }

    pub fn product(&self, i: usize, j: usize) -> &Vector {
        let (i, j) = (i.min(j), i.max(j));
        &self.table[j * (j + 1) / 2 + i]
    }

    /// f·b₀, f·b₁, ..
    pub fn multiples(&self, k: &Coefficients, f: &Vector) -> Vec<Vector> {
        count_work(self.rank() * f.len() / 4);
        let multiple = |j| {
            let mut sum = Vector::new();
            for (i, coordinate) in f {
                k.add_scaled(&mut sum, coordinate, self.product(*i, j));
            }
            sum
        };
        (0..self.rank()).map(multiple).collect()
    }

    pub fn multiply(&self, k: &Coefficients, f: &Vector, g: &Vector) -> Vector {
        let mut sum = Vector::new();
        for ((i, a), (j, b)) in f.iter().flat_map(|a| g.iter().map(move |b| (a, b))) {
            if !self.product(*i, *j).is_empty() {
                k.add_scaled(&mut sum, &k.mul(a, b), self.product(*i, *j));
            }
        }
        sum
    }

    pub fn play(&mut self, k: &Coefficients, f: &Vector) {
        self.rows = self.multiples(k, f);
        self.images = (0..self.rank()).map(basis_vector).collect();
    }

    /// The live indices whose degree is in a range.
    pub fn of_degree(&self, degrees: impl RangeBounds<usize>) -> Vec<usize> {
        self.live.iter().copied().filter(|&i| degrees.contains(&self.degree(i))).collect()
    }

    /// A multiple of an element, in the live elements. There must be rows.
    pub fn image(&self, k: &Coefficients, f: &Vector) -> Vector {
        k.apply(&self.images, f)
    }

    /// Divides by g·mᵉ, on top of the rows.
    pub fn divide(&mut self, k: &Coefficients, g: &Vector, e: usize) {
        if self.rows.is_empty() {
            self.images = (0..self.rank()).map(basis_vector).collect();
        }
        for j in self.of_degree(e..) {
            self.rows.push(self.image(k, &self.multiply(k, g, &basis_vector(j))));
        }
    }

    /// Divides by the next power of m after this one.
    pub fn jet(&mut self, order: usize) {
        if self.rows.is_empty() {
            self.images = (0..self.rank()).map(basis_vector).collect();
        }
        self.live = self.of_degree(..=order);
        for vector in self.rows.iter_mut().chain(&mut self.images) {
            vector.retain(|entry| self.live.binary_search(&entry.0).is_ok());
        }
        self.rows.push(Vector::new());
    }

    /// The live indices after `lead`, by degree and then by index. They are listed by index.
    pub fn later_than(&self, lead: usize) -> Vec<usize> {
        self.live.iter().copied().filter(|&j| (self.degree(j), j) > (self.degree(lead), lead)).collect()
    }

    /// Keeps only what decides the Hilbert function of the quotient.
    pub fn forget_table(&mut self) {
        (self.table, self.images) = Default::default();
    }

    pub fn apply_modulus(&mut self, k: &Coefficients) {
        for block in [Arc::make_mut(&mut self.table), &mut self.images, &mut self.rows] {
            map_entries(block, |p| k.reduced(&p));
        }
    }

    /// Returns whether anything changed, as do `cancel` and `clear`.
    pub fn reduce(&mut self, k: &Coefficients, equation: &Poly, t: Variable) -> bool {
        let degree = equation.degree(t);
        let mut changed = entries(&self.table).any(|p| p.degree(t) >= degree)
            && k.pseudo_divide_block(Arc::make_mut(&mut self.table).as_mut_slice(), equation, t);
        changed |= k.pseudo_divide_block(&mut self.images, equation, t);
        for row in &mut self.rows {
            changed |= k.pseudo_divide_block(slice::from_mut(row), equation, t);
        }
        changed
    }

    pub fn cancel(&mut self, k: &Coefficients, factor: &Poly) -> bool {
        let mut changed = false;
        while let Some(table) = k.divided(&self.table, factor) {
            (self.table, changed) = (Arc::new(table), true);
        }
        changed |= k.cancel(&mut self.images, factor);
        for row in &mut self.rows {
            changed |= k.cancel(slice::from_mut(row), factor);
        }
        changed
    }

    pub fn clear(&mut self, k: &Coefficients, equation: &Poly) -> bool {
        let before = entries(&self.rows).count();
        map_entries(&mut self.rows, |p| if k.quotient(&p, equation).is_some() { Poly::ZERO } else { p });
        entries(&self.rows).count() < before
    }

    /// The size of the work that `pivot` would do.
    pub fn pivot_cost(&self, row: usize) -> u64 {
        let largest = self.rows[row].iter().map(|entry| entry.1.terms().len()).max().unwrap_or(0);
        largest as u64 * (super::vector::size(&self.rows) + super::vector::size(&self.images)) as u64
    }

    /// The column must be of the lowest degree in its row.
    pub fn pivot(&mut self, k: &Coefficients, row: usize, column: usize) {
        let row = std::mem::take(&mut self.rows[row]);
        let touched = self.rows.iter_mut().filter(|other| entry(other, column).is_some());
        for vector in touched.chain(&mut self.images) {
            k.eliminate(vector, &row, column);
        }
        self.live.retain(|&live| live != column);
    }

    pub fn quotient(&mut self, k: &Coefficients) {
        let product = |(i, j): (usize, usize)| {
            let mut image = k.apply(&self.images, self.product(self.live[i], self.live[j]));
            for entry in &mut image {
                entry.0 = self.live.partition_point(|&live| live < entry.0);
            }
            image
        };
        let table = pairs(self.rank()).map(product).collect();
        let degrees = self.degrees.as_ref().map(|degrees| self.live.iter().map(|&i| degrees[i]).collect());
        *self = Self::new(self.rank(), table, degrees);
    }

    pub fn rebase(&mut self, k: &Coefficients, basis: &[Vector], inverse: &[Vector]) {
        let mut table = Vec::new();
        for (j, right) in basis.iter().enumerate() {
            let multiples = self.multiples(k, right);
            table.extend(basis[..=j].iter().map(|left| k.apply(inverse, &k.apply(&multiples, left))));
        }
        *self = Self::new(self.rank(), table, None);
    }

    /// How many live elements have each degree, up to the first degree with none.
    pub fn hilbert(&self) -> Option<Vec<usize>> {
        let degrees = self.degrees.as_ref()?;
        let mut counts = vec![0; degrees.iter().max().map_or(0, |top| top + 1)];
        for &i in &self.live {
            counts[degrees[i]] += 1;
        }
        Some(counts.into_iter().take_while(|&count| count > 0).collect())
    }

    /// The Hilbert functions that the rows could leave, by rank, unless there are more than `most`.
    pub fn possible_hilbert_functions(&self, most: usize) -> Option<Vec<Vec<usize>>> {
        let counts = self.hilbert()?;
        let lowest = self.rows.iter().flatten().map(|entry| self.degree(entry.0)).min().unwrap_or(usize::MAX);
        let least_rank = self.rank().saturating_sub(self.rows.iter().filter(|row| !row.is_empty()).count());
        let mut starts = vec![counts[..lowest.min(counts.len())].to_vec()];
        let mut possible = Vec::new();
        while let Some(start) = starts.pop() {
            let longer =
                (1..=counts.get(start.len()).copied().unwrap_or(0)).map(|count| [&start[..], &[count]].concat());
            starts.extend(longer.filter(|hilbert| super::staircase::is_possible(hilbert)));
            if start.iter().sum::<usize>() >= least_rank && super::staircase::is_possible(&start) {
                possible.push(start);
            }
            if possible.len() + starts.len() > most {
                return None;
            }
        }
        possible.sort_by_key(|hilbert| (hilbert.iter().sum::<usize>(), hilbert.clone()));
        Some(possible)
    }
}
