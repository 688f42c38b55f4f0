//! Sparse vectors of polynomials. A block of them matters only up to one common non-zero factor.

use crate::algebra::{Coefficients, Monomial, Poly, Variable, count_work};

/// The non-zero coordinates, by rising index.
pub type Vector = Vec<(usize, Poly)>;

pub fn basis_vector(index: usize) -> Vector {
    vec![(index, Poly::one())]
}

pub fn entry(vector: &Vector, index: usize) -> Option<&Poly> {
    vector.binary_search_by_key(&index, |entry| entry.0).ok().map(|place| &vector[place].1)
}

pub fn entries(block: &[Vector]) -> impl Iterator<Item = &Poly> + Clone {
    block.iter().flatten().map(|entry| &entry.1)
}

pub fn size(block: &[Vector]) -> usize {
    entries(block).map(|p| p.terms().len()).sum()
}

pub fn map_entries(block: &mut [Vector], mut f: impl FnMut(Poly) -> Poly) {
    for vector in block {
        vector.retain_mut(|entry| {
            entry.1 = f(std::mem::take(&mut entry.1));
            !entry.1.is_zero()
        });
    }
}

impl Coefficients {
    /// sum += scalar·vector
    pub(crate) fn add_scaled(&self, sum: &mut Vector, scalar: &Poly, vector: &Vector) {
        for (index, p) in vector {
            let product = self.mul(scalar, p);
            match sum.binary_search_by_key(index, |entry| entry.0) {
                Ok(place) => {
                    sum[place].1 = self.add(std::mem::take(&mut sum[place].1), product);
                    if sum[place].1.is_zero() {
                        sum.remove(place);
                    }
                }
                Err(place) if !product.is_zero() => sum.insert(place, (*index, product)),
                Err(_) => {}
            }
        }
    }

    pub fn scaled(&self, scalar: &Poly, vector: &Vector) -> Vector {
        let mut product = Vector::with_capacity(vector.len());
        self.add_scaled(&mut product, scalar, vector);
        product
    }

    /// Σ vectorᵢ·imagesᵢ
    pub fn apply(&self, images: &[Vector], vector: &Vector) -> Vector {
        let mut sum = Vector::new();
        for (index, p) in vector {
            self.add_scaled(&mut sum, p, &images[*index]);
        }
        sum
    }

    /// vector ← pivot·vector − vector[column]·row, where pivot = row[column].
    pub(crate) fn eliminate(&self, vector: &mut Vector, row: &Vector, column: usize) {
        let multiple = entry(vector, column).map(|p| self.negative(p));
        if let Some(pivot) = entry(row, column).filter(|pivot| !pivot.is_one()) {
            *vector = self.scaled(pivot, vector);
        }
        if let Some(multiple) = multiple {
            self.add_scaled(vector, &multiple, row);
        }
    }

    /// The certificate's pseudo-division of a block. Returns whether anything changed.
    pub(crate) fn pseudo_divide_block(&self, block: &mut [Vector], equation: &Poly, t: Variable) -> bool {
        let degree = equation.degree(t);
        let mut changed = false;
        loop {
            count_work(size(block) / 4);
            let top = entries(block).map(|p| p.degree(t)).max().unwrap_or(0);
            let Some(shift) = top.checked_sub(degree) else { return changed };
            let leading = self.reduced(&equation.leading_coefficient(t));
            let shifted = self.times_term(equation, &Monomial::power(t, shift), &(-1).into());
            map_entries(block, |p| {
                let correction = self.mul(&p.coefficient(t, top), &shifted);
                self.add(if leading.is_one() { p } else { self.mul(&leading, &p) }, correction)
            });
            changed = true;
        }
    }

    /// The block divided by a common factor, if it is one.
    pub(crate) fn divided(&self, block: &[Vector], factor: &Poly) -> Option<Vec<Vector>> {
        self.quotient(entries(block).min_by_key(|p| p.terms().len())?, factor)?;
        let divide = |vector: &Vector| vector.iter().map(|(i, p)| Some((*i, self.quotient(p, factor)?))).collect();
        block.iter().map(divide).collect()
    }

    /// Divides a block by a factor as often as that goes. Returns whether it did at all.
    pub(crate) fn cancel(&self, block: &mut [Vector], factor: &Poly) -> bool {
        let mut changed = false;
        while let Some(mut divided) = self.divided(block, factor) {
            block.swap_with_slice(&mut divided);
            changed = true;
        }
        changed
    }

    /// a : b in lowest terms.
    pub(crate) fn ratio(&self, a: &Poly, b: &Poly) -> (Poly, Poly) {
        if let Some(quotient) = self.quotient(a, b) {
            return (quotient, Poly::one());
        }
        let mut block = [vec![(0, b.clone()), (1, a.clone())]];
        self.make_primitive(&mut block);
        (block[0][1].1.clone(), block[0][0].1.clone())
    }

    /// Divides a block by the common divisor of its entries, and returns that.
    pub(crate) fn make_primitive(&self, block: &mut [Vector]) -> Poly {
        let divisor = self.common_divisor(entries(block));
        let divide =
            |block: &mut [Vector], divisor: Poly| match self.divided(block, &divisor).filter(|_| !divisor.is_one()) {
                Some(mut divided) => {
                    block.swap_with_slice(&mut divided);
                    divisor
                }
                None => Poly::one(),
            };
        let divisor = divide(block, divisor);
        let content = Poly::constant(self.content(entries(block)));
        self.mul(&divisor, &divide(block, content))
    }
}
