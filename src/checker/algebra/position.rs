//! A ring in the course of a game, and the rules that compute with it.
//!
//! A position stands for a K-algebra R with elements b₀, b₁, .. and scalars λ, μ ≠ 0 such that
//!
//! - bᵢ·bⱼ = λ·Σₖ table(i,j)ₖ·bₖ and bᵢ = μ·Σₖ images(i)ₖ·bₖ;
//! - the live bₖ span R, the rows span the linear relations among them, and rows and images use no others;
//! - if there are degrees, R is local with residue field K or zero, and the live bₖ of degree ≥ d span mᵈ.
//!
//! So with no rows the live bₖ are a basis. The factor λ spares tables their denominators.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::slice;

use num_traits::Zero;

use super::context::Context;
use super::polynomial::{Arithmetic, Poly};
use super::vector::{Divisor, Vector, basis_vector};
use super::wording::Labels;
use crate::failure::{Checked, item, reject, require};
use crate::format::{self, Factors};
use crate::limits::{Footprint, within};

#[derive(Clone)]
pub struct Position {
    /// The number of elements bᵢ, live or not.
    size: usize,
    table: Rc<Vec<Vector>>,
    images: Vec<Vector>,
    pub live: BTreeSet<usize>,
    pub rows: Vec<Vector>,
    pub degrees: Option<Vec<usize>>,
    pub labels: Labels,
    _footprint: Footprint,
}

/// The pairs i ≤ j in the order of a table.
pub fn pairs(rank: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rank).flat_map(|j| (0..=j).map(move |i| (i, j)))
}

impl Position {
    /// The algebra with this basis and table. The table has an entry for each of `pairs(rank)`.
    pub fn new(rank: usize, table: Vec<Vector>, degrees: Option<Vec<usize>>) -> Self {
        let images = (0..rank).map(basis_vector).collect();
        let (live, labels, _footprint) = ((0..rank).collect(), Labels::default(), Footprint::of::<Vector>(table.len()));
        Self { size: rank, table: Rc::new(table), images, live, rows: vec![], degrees, labels, _footprint }
    }

    pub fn read(context: &Context, rank: usize, table: &[format::Vector]) -> Checked<Self> {
        within(rank, context.arithmetic.meter.limits.rank, "rank")?;
        Ok(Self::new(rank, context.read_vectors(table, pairs(rank).take(table.len() + 1).count(), rank)?, None))
    }

    /// A copy for another branch, paid for.
    pub fn copy(&self, arithmetic: &Arithmetic) -> Checked<Self> {
        arithmetic.charge_for(&self.images)?;
        arithmetic.charge_for(&self.rows)?;
        Ok(self.clone())
    }

    /// The rank, once all the bᵢ are a basis.
    pub fn rank(&self) -> Checked<usize> {
        require!(self.rows.is_empty(), "the quotient by the last move has not been taken");
        Ok(self.size)
    }

    pub fn table(&self) -> &[Vector] {
        &self.table
    }

    /// The table, to be changed in this branch alone.
    fn table_mut(&mut self, arithmetic: &Arithmetic) -> Checked<&mut Vec<Vector>> {
        arithmetic.charge_for(&self.table)?;
        Ok(Rc::make_mut(&mut self.table))
    }

    pub fn product(&self, i: usize, j: usize) -> Checked<&Vector> {
        let (i, j) = (i.min(j), i.max(j));
        require!(j < self.size, "there is no basis element {j}");
        item(&self.table, j * (j + 1) / 2 + i, "product")
    }

    /// f·bⱼ, up to λ.
    fn multiple(&self, arithmetic: &Arithmetic, f: &Vector, j: usize) -> Checked<Vector> {
        let mut sum = Vector::new();
        for (&i, coordinate) in f {
            arithmetic.add_scaled(&mut sum, coordinate, self.product(i, j)?)?;
        }
        Ok(sum)
    }

    /// f·g, up to λ.
    pub fn multiply(&self, arithmetic: &Arithmetic, f: &Vector, g: &Vector) -> Checked<Vector> {
        let mut sum = Vector::new();
        for (&j, coordinate) in g {
            arithmetic.add_scaled(&mut sum, coordinate, &self.multiple(arithmetic, f, j)?)?;
        }
        Ok(sum)
    }

    /// f·b₀, f·b₁, .., which span the ideal (f).
    pub fn multiples(&self, arithmetic: &Arithmetic, f: &Vector) -> Checked<Vec<Vector>> {
        arithmetic.meter.charge(self.size)?;
        (0..self.rank()?).map(|j| self.multiple(arithmetic, f, j)).collect()
    }

    /// R becomes R/(f).
    pub fn play(&mut self, arithmetic: &Arithmetic, f: &Vector) -> Checked {
        self.rows = self.multiples(arithmetic, f)?;
        Ok(())
    }

    /// A coordinate of (bᵢ·bⱼ)·bₖ − bᵢ·(bⱼ·bₖ). It is zero, as R is associative.
    pub fn associator(&self, arithmetic: &Arithmetic, triple: (usize, usize, usize), column: usize) -> Checked<Poly> {
        let (i, j, k) = triple;
        require!(column < self.rank()?, "there is no basis element {column}");
        let left = self.multiple(arithmetic, self.product(i, j)?, k)?;
        let right = self.multiple(arithmetic, self.product(j, k)?, i)?;
        Ok(arithmetic.difference(left, &right)?.remove(&column).unwrap_or_default())
    }

    /// Reduces all coefficients by a new modulus.
    pub fn apply_modulus(&mut self, arithmetic: &Arithmetic) -> Checked {
        arithmetic.map_entries(self.table_mut(arithmetic)?, |p| arithmetic.reduced(p))?;
        arithmetic.map_entries(&mut self.images, |p| arithmetic.reduced(p))?;
        arithmetic.map_entries(&mut self.rows, |p| arithmetic.reduced(p))
    }

    /// Pseudo-division scales the table, the images and each row by a non-zero factor.
    pub fn reduce(&mut self, arithmetic: &Arithmetic, divisor: &Divisor) -> Checked {
        arithmetic.pseudo_divide(self.table_mut(arithmetic)?, divisor)?;
        arithmetic.pseudo_divide(&mut self.images, divisor)?;
        self.rows.iter_mut().try_for_each(|row| arithmetic.pseudo_divide(slice::from_mut(row), divisor))
    }

    /// So does division by an inequation.
    pub fn cancel(&mut self, arithmetic: &Arithmetic, factor: &Poly) -> Checked {
        let endless =
            arithmetic.is_invertible(factor)? || factor.as_constant().is_some() && !arithmetic.modulus.is_zero();
        require!(!endless, "{factor} cannot be cancelled");
        arithmetic.cancel(self.table_mut(arithmetic)?, factor)?;
        arithmetic.cancel(&mut self.images, factor)?;
        self.rows.iter_mut().try_for_each(|row| arithmetic.cancel(slice::from_mut(row), factor))
    }

    /// A multiple of an equation is zero.
    pub fn clear(&mut self, arithmetic: &Arithmetic, equation: &Poly) -> Checked {
        arithmetic.map_entries(&mut self.rows, |p| match arithmetic.quotient(p, equation)? {
            Some(_) => Ok(Poly::default()),
            None => Ok(p.clone()),
        })
    }

    /// A row r with r_c ≠ 0 expresses b_c in the other live elements: v becomes r_c·v − v_c·r.
    /// Degrees survive if r has no entry of lower degree than c.
    pub fn pivot(&mut self, context: &Context, row: usize, column: usize, entry: &Factors) -> Checked {
        let arithmetic = &context.arithmetic;
        let mut row = item(&self.rows, row, "row")?.clone();
        let pivot = row.remove(&column);
        let pivot = context.require_nonzero(pivot.as_ref(), entry, "the pivot")?;
        arithmetic.meter.charge(self.size)?;
        let touched = self.rows.iter_mut().filter(|other| other.contains_key(&column));
        for vector in touched.chain(&mut self.images) {
            let entry = vector.remove(&column);
            if !pivot.is_one() {
                *vector = arithmetic.scaled(pivot, vector)?;
            }
            if let Some(entry) = entry {
                arithmetic.add_scaled(vector, &arithmetic.negative(&entry)?, &row)?;
            }
        }
        self.live.remove(&column);
        self.degrees.take_if(|degrees| row.keys().any(|&k| degrees.get(k) < degrees.get(column)));
        Ok(())
    }

    /// With no relation left the live elements are a basis, and the images rewrite their products in it.
    pub fn quotient(&mut self, arithmetic: &Arithmetic) -> Checked {
        if let Some((index, entry)) = self.rows.iter().enumerate().find_map(|(i, row)| Some((i, row.values().next()?)))
        {
            reject!("row {index} has not vanished: it has the entry {entry}");
        }
        let live: Vec<usize> = self.live.iter().copied().collect();
        let mut table = Vec::new();
        for (i, j) in pairs(live.len()) {
            let product = self.product(*item(&live, i, "column")?, *item(&live, j, "column")?)?;
            let image = arithmetic.apply(&self.images, product)?;
            table.push(image.into_iter().map(|(k, entry)| (live.partition_point(|&l| l < k), entry)).collect());
        }
        let degrees =
            self.degrees.as_ref().map(|degrees| live.iter().filter_map(|&k| degrees.get(k).copied()).collect());
        let labels = live.iter().filter_map(|&k| self.labels.get(k).cloned()).collect();
        *self = Self { labels, ..Self::new(live.len(), table, degrees) };
        Ok(())
    }

    /// If P·Q = Q·P = d·1 with d ≠ 0, the rows of P are a basis, and Q rewrites products in it.
    pub fn rebase(&mut self, arithmetic: &Arithmetic, basis: &[Vector], inverse: &[Vector], d: &Poly) -> Checked {
        for (p, q) in [(basis, inverse), (inverse, basis)] {
            for (i, row) in p.iter().enumerate() {
                let expected = arithmetic.scaled(d, &basis_vector(i))?;
                require!(arithmetic.apply(q, row)? == expected, "the matrices are not inverse in row {i}");
            }
        }
        let mut table = Vec::new();
        for (j, right) in basis.iter().enumerate() {
            let multiples = self.multiples(arithmetic, right)?;
            for left in basis.iter().take(j + 1) {
                table.push(arithmetic.apply(inverse, &arithmetic.apply(&multiples, left)?)?);
            }
        }
        *self = Self::new(self.rank()?, table, None);
        Ok(())
    }

    /// The table is `scale` times another one, so R has that table too. The scale cannot be zero unless
    /// both rings are: 1·1 ≠ 0.
    pub fn require_table(&self, arithmetic: &Arithmetic, rank: usize, table: &[Vector], scale: &Poly) -> Checked {
        require!(self.rank()? == rank, "the position has rank {}, not {rank}", self.size);
        for (index, (i, j)) in pairs(rank).enumerate() {
            let expected = arithmetic.scaled(scale, item(table, index, "product")?)?;
            require!(*self.product(i, j)? == expected, "the tables differ at ⟦b{i}⟧·⟦b{j}⟧");
        }
        Ok(())
    }
}
