//! A ring in the course of a game, and the rules that compute with it.
//!
//! A position stands for a K-algebra R with elements b₀, b₁, .. and scalars λ, μ ≠ 0 such that
//!
//! - bᵢ·bⱼ = λ·Σₖ table(i,j)ₖ·bₖ and bᵢ = μ·Σₖ images(i)ₖ·bₖ;
//! - the live bₖ span R, the rows span the linear relations among them, and rows and images use no others;
//! - if there are degrees, R is local with residue field K or zero, and the live bₖ of degree ≥ d span mᵈ.
//!
//! So with no rows the live bₖ are a basis. The factor λ spares tables their denominators.

use std::{collections::BTreeSet, rc::Rc, slice};

use num_traits::Zero;

use crate::format::{Coordinates, Division, Factors};
use crate::{Checked, Context, Footprint, Poly, Vector, basis_vector, item, reject, require, within};

#[derive(Clone)]
pub struct Position {
    /// The number of elements bᵢ, live or not.
    size: usize,
    pub table: Rc<Vec<Vector>>,
    pub images: Vec<Vector>,
    pub live: BTreeSet<usize>,
    pub rows: Vec<Vector>,
    pub degrees: Option<Vec<usize>>,
    /// The monomials that the bᵢ are. Empty where they have no such names.
    pub labels: Rc<[Poly]>,
    pub footprint: Footprint,
}

/// The pairs i ≤ j in the order of a table.
pub fn pairs(rank: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rank).flat_map(|j| (0..=j).map(move |i| (i, j)))
}

impl Position {
    /// The algebra with this basis and table. The table has an entry for each of `pairs(rank)`.
    pub fn new(size: usize, table: Vec<Vector>, degrees: Option<Vec<usize>>, labels: Rc<[Poly]>) -> Self {
        let (images, footprint) = ((0..size).map(basis_vector).collect(), Footprint::of::<Vector>(table.len()));
        Self { size, table: table.into(), images, live: (0..size).collect(), rows: vec![], degrees, labels, footprint }
    }

    pub fn read(context: &Context, rank: usize, table: &[Coordinates]) -> Checked<Self> {
        within(rank, context.meter.limits.rank, "rank")?;
        let table = context.read_vectors(table, pairs(rank).take(table.len() + 1).count(), rank)?;
        Ok(Self::new(rank, table, None, Rc::default()))
    }

    /// The rank, once all the bᵢ are a basis.
    pub fn rank(&self) -> Checked<usize> {
        require!(self.rows.is_empty(), "the quotient by the last move has not been taken");
        Ok(self.size)
    }

    pub fn product(&self, i: usize, j: usize) -> Checked<&Vector> {
        let (i, j) = (i.min(j), i.max(j));
        require!(j < self.size, "there is no basis element {j}");
        item(&self.table, j * (j + 1) / 2 + i, "product")
    }

    /// f·bⱼ, up to λ.
    pub fn multiple(&self, context: &Context, f: &Vector, j: usize) -> Checked<Vector> {
        let mut sum = Vector::new();
        f.iter().try_for_each(|(&i, coordinate)| context.add_scaled(&mut sum, coordinate, self.product(i, j)?))?;
        Ok(sum)
    }

    /// f·b₀, f·b₁, .., which span the ideal (f).
    pub fn multiples(&self, context: &Context, f: &Vector) -> Checked<Vec<Vector>> {
        (0..self.rank()?).map(|j| self.multiple(context, f, j)).collect()
    }

    /// R becomes R/(f).
    pub fn play(&mut self, context: &Context, f: &Vector) -> Checked {
        self.multiples(context, f).map(|rows| self.rows = rows)
    }

    /// Changes the table, the images and each row. Each of these blocks matters only up to a non-zero factor.
    pub(crate) fn change(&mut self, context: &Context, change: impl Fn(&mut [Vector]) -> Checked) -> Checked {
        context.charge_for(&self.table)?;
        let blocks = [Rc::make_mut(&mut self.table).as_mut_slice(), &mut self.images];
        blocks.into_iter().chain(self.rows.iter_mut().map(slice::from_mut)).try_for_each(change)
    }

    /// Pseudo-division scales a block by such a factor.
    pub fn reduce(&mut self, context: &Context, division: &Division) -> Checked {
        let divisor = context.divisor(division)?;
        self.change(context, |block| context.pseudo_divide(block, &divisor))
    }

    /// So does division by an inequation.
    pub fn cancel(&mut self, context: &Context, inequation: usize) -> Checked {
        let factor = context.inequation(inequation)?;
        let endless = context.is_invertible(&factor)? || factor.as_constant().is_some() && !context.modulus.is_zero();
        require!(!endless, "{factor} cannot be cancelled");
        self.change(context, |block| context.cancel(block, &factor))
    }

    /// A multiple of an equation is zero.
    pub fn clear(&mut self, context: &Context, equation: usize) -> Checked {
        let equation = context.equation(equation)?;
        let cleared = |p: &Poly| Ok(context.quotient(p, &equation)?.map_or_else(|| p.clone(), |_| Poly::default()));
        context.map_entries(&mut self.rows, cleared)
    }

    /// A row r with r_c ≠ 0 expresses b_c in the other live elements: v becomes r_c·v − v_c·r.
    /// Degrees survive if r has no entry of lower degree than c.
    pub fn pivot(&mut self, context: &Context, row: usize, column: usize, entry: &Factors) -> Checked {
        let mut row = item(&self.rows, row, "row")?.clone();
        let pivot = row.remove(&column);
        let pivot = context.require_nonzero(pivot.as_ref(), entry, "the pivot")?;
        let touched = self.rows.iter_mut().filter(|other| other.contains_key(&column));
        for vector in touched.chain(&mut self.images) {
            let entry = vector.remove(&column);
            if !pivot.is_one() {
                *vector = context.scaled(pivot, vector)?;
            }
            if let Some(entry) = entry {
                context.add_scaled(vector, &context.negative(&entry)?, &row)?;
            }
        }
        self.live.remove(&column);
        self.degrees.take_if(|degrees| row.keys().any(|&k| degrees.get(k) < degrees.get(column)));
        Ok(())
    }

    /// With no relation left the live elements are a basis, and the images rewrite their products in it.
    pub fn quotient(&mut self, context: &Context) -> Checked {
        let left = self.rows.iter().enumerate().find_map(|(index, row)| Some((index, row.values().next()?)));
        left.map_or(Ok(()), |(index, entry)| reject!("row {index} has not vanished: it has the entry {entry}"))?;
        let (live, mut table) = (Vec::from_iter(self.live.iter().copied()), Vec::new());
        for (i, j) in pairs(live.len()) {
            let product = self.product(*item(&live, i, "column")?, *item(&live, j, "column")?)?;
            let image = context.apply(&self.images, product)?;
            table.push(image.into_iter().map(|(k, entry)| (live.partition_point(|&l| l < k), entry)).collect());
        }
        let degrees = self.degrees.take().map(|all| live.iter().filter_map(|&k| all.get(k).copied()).collect());
        let labels = live.iter().filter_map(|&k| self.labels.get(k).cloned()).collect();
        *self = Self::new(live.len(), table, degrees, labels);
        Ok(())
    }

    /// If P·Q = Q·P = d·1 with d ≠ 0, the rows of P are a basis, and Q rewrites products in it.
    pub fn rebase(&mut self, context: &Context, matrices: [&[Coordinates]; 2], d: &str, nonzero: &Factors) -> Checked {
        let (rank, d) = (self.rank()?, context.read_nonzero(d, nonzero, "the determinant")?);
        let [basis, inverse] = matrices.map(|matrix| context.read_vectors(matrix, rank, rank));
        let (basis, inverse) = (basis?, inverse?);
        for (p, q) in [(&basis, &inverse), (&inverse, &basis)] {
            for (i, row) in p.iter().enumerate() {
                let expected = context.scaled(&d, &basis_vector(i))?;
                require!(context.apply(q, row)? == expected, "the matrices are not inverse in row {i}");
            }
        }
        let mut table = Vec::new();
        for (j, right) in basis.iter().enumerate() {
            let multiples = self.multiples(context, right)?;
            for left in basis.iter().take(j + 1) {
                table.push(context.apply(&inverse, &context.apply(&multiples, left)?)?);
            }
        }
        *self = Self::new(rank, table, None, Rc::default());
        Ok(())
    }

    /// The table is `scale` times another one, so R has that table too. The scale cannot be zero unless
    /// both rings are: 1·1 ≠ 0.
    pub fn require_table(&self, context: &Context, rank: usize, table: &[Vector], scale: &str) -> Checked {
        let scale = context.read(scale)?;
        require!(self.rank()? == rank, "the position has rank {}, not {rank}", self.size);
        for (index, (i, j)) in pairs(rank).enumerate() {
            let expected = context.scaled(&scale, item(table, index, "product")?)?;
            require!(*self.product(i, j)? == expected, "the tables differ at ⟦b{i}⟧·⟦b{j}⟧");
        }
        Ok(())
    }
}
