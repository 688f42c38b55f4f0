//! Vectors of polynomials, and blocks of vectors that matter only up to one common non-zero factor.

use std::collections::BTreeMap;

use crate::{Checked, Context, Monomial, Poly, Symbol, item};

/// The coordinates that are not the zero polynomial.
pub type Vector = BTreeMap<usize, Poly>;

pub fn basis_vector(index: usize) -> Vector {
    Vector::from([(index, Poly::one())])
}

/// An equation of positive degree in a parameter, whose leading coefficient is not zero in K.
pub struct Divisor {
    pub equation: Poly,
    pub parameter: Symbol,
}

impl Context<'_> {
    /// sum += scalar·vector
    pub fn add_scaled(&self, sum: &mut Vector, scalar: &Poly, vector: &Vector) -> Checked {
        self.meter.charge(1 + vector.len())?;
        for (&index, entry) in vector {
            let coordinate = sum.entry(index).or_default();
            self.add_product(coordinate, scalar, entry)?;
            if coordinate.is_zero() {
                sum.remove(&index);
            }
        }
        Ok(())
    }

    pub fn scaled(&self, scalar: &Poly, vector: &Vector) -> Checked<Vector> {
        let mut product = Vector::new();
        self.add_scaled(&mut product, scalar, vector).map(|()| product)
    }

    pub fn difference(&self, mut left: Vector, right: &Vector) -> Checked<Vector> {
        self.add_scaled(&mut left, &self.negative(&Poly::one())?, right).map(|()| left)
    }

    /// Σ vectorᵢ·imagesᵢ
    pub fn apply(&self, images: &[Vector], vector: &Vector) -> Checked<Vector> {
        self.meter.charge(1)?;
        let mut sum = Vector::new();
        for (&index, entry) in vector {
            self.add_scaled(&mut sum, entry, item(images, index, "basis element")?)?;
        }
        Ok(sum)
    }

    /// Replaces each entry p of a block by f(p).
    pub fn map_entries(&self, block: &mut [Vector], f: impl Fn(&Poly) -> Checked<Poly>) -> Checked {
        for vector in block {
            self.meter.charge(1 + vector.len())?;
            for entry in vector.values_mut() {
                *entry = f(entry)?;
            }
            vector.retain(|_, entry| !entry.is_zero());
        }
        Ok(())
    }

    /// While the block has degree k ≥ d in t, each entry p becomes c·p − pₖ·tᵏ⁻ᵈ·e, where e = c·tᵈ + …
    /// As e = 0 and c ≠ 0, this multiplies the values of all entries by one non-zero factor.
    pub fn pseudo_divide(&self, block: &mut [Vector], divisor: &Divisor) -> Checked {
        let (t, d) = (divisor.parameter, divisor.equation.degree(divisor.parameter));
        let (leading, negated) = (divisor.equation.coefficient(t, d), self.negative(&divisor.equation)?);
        loop {
            self.charge_for(block)?;
            let k = block.iter().flat_map(Vector::values).map(|p| p.degree(t)).max().unwrap_or(0);
            let Some(shift) = k.checked_sub(d) else { return Ok(()) };
            let shifted = self.product(&Poly::monomial(Monomial::power(t, shift)), &negated)?;
            self.map_entries(block, |p| {
                let mut next = self.product(&leading, p)?;
                self.add_product(&mut next, &p.coefficient(t, k), &shifted).map(|()| next)
            })?;
        }
    }

    /// What pseudo-division by the equations, in turn, leaves of a vector. If nothing, the vector is zero in K.
    pub fn remainder(&self, vector: Vector, modulo: &[Divisor]) -> Checked<Vector> {
        let mut block = [vector];
        modulo.iter().try_for_each(|divisor| self.pseudo_divide(&mut block, divisor))?;
        Ok(block.into_iter().flatten().filter(|(_, entry)| !entry.is_zero()).collect())
    }

    /// Divides a block by `factor` as often as that divides all its entries.
    pub fn cancel(&self, block: &mut [Vector], factor: &Poly) -> Checked {
        while block.iter().any(|vector| !vector.is_empty()) {
            self.meter.charge(block.len())?;
            let mut divided = vec![Vector::new(); block.len()];
            for (vector, quotients) in block.iter().zip(&mut divided) {
                for (&index, entry) in vector {
                    let Some(quotient) = self.quotient(entry, factor)? else { return Ok(()) };
                    quotients.insert(index, quotient);
                }
            }
            block.swap_with_slice(&mut divided);
        }
        Ok(())
    }
}
