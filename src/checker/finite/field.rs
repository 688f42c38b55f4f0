//! Arithmetic in GF(q), and in Z/N. An element is a number below q, whose digits in base p are its coefficients in the
//! generator.

use crate::prelude::*;

/// The greatest order of a field that is not prime.
const PRIME_POWER: usize = 256;

/// A unit of work pays for an operation on this many coordinates.
pub const COORDINATES_PER_UNIT: usize = 16;

/// All coordinates of an element of an algebra.
pub type Row = Vec<u64>;

pub struct Field<'a> {
    pub meter: &'a Meter<'a>,
    /// Both are below 2⁶³, so no sum of two elements overflows.
    pub order: u64,
    p: u64,
    /// The powers of the generator, and the exponent of each element. Empty for a prime field.
    powers: Vec<u64>,
    logarithms: Vec<usize>,
}

impl<'a> Field<'a> {
    /// Z/p. If p is not prime, `inverse` is not to be used.
    pub fn modulo(p: u64, meter: &'a Meter<'a>) -> Self {
        Self { meter, order: p, p, powers: vec![], logarithms: vec![] }
    }

    /// Products are looked up, so each element but 0 must be a power of the generator a. Let aᵏ = `rest`.
    pub fn new(galois: &Galois, meter: &'a Meter<'a>) -> Checked<Self> {
        let (mut field, p) = (Self { order: galois.order, ..Self::modulo(galois.p, meter) }, galois.p);
        if field.order > p {
            let order = usize::try_from(field.order).unwrap_or(usize::MAX);
            within_fixed(order, PRIME_POWER, "the order of a field that is not prime")?;
            let (rest, mut power) = (galois.minimal.iter().rev().skip(1).fold(0, |rest, c| rest * p + (p - c) % p), 1);
            for _ in 1..order {
                field.powers.push(power);
                let (carry, shifted) = (power * p).div_rem(&field.order);
                power = (0..carry).fold(shifted, |sum, _| field.add(sum, rest));
            }
            let logarithm = |unit| field.powers.iter().position(|&power| power == unit);
            field.logarithms = [0].into_iter().chain((1..field.order).map_while(logarithm)).collect();
            require!(field.logarithms.len() == order, "the powers of the generator are not the units of a field");
        }
        Ok(field)
    }

    pub fn integer(&self, n: &BigInt) -> u64 {
        u64::try_from(n.mod_floor(&self.p.into())).unwrap_or_default()
    }

    /// A power of the generator, and 1 in a prime field.
    pub fn generator_power(&self, exponent: usize) -> u64 {
        exponent.checked_rem(self.powers.len()).and_then(|e| self.powers.get(e)).copied().unwrap_or(1)
    }

    /// Digit by digit.
    pub fn add(&self, mut a: u64, mut b: u64) -> u64 {
        if self.p == 2 || self.p == self.order {
            return if self.p == 2 { a ^ b } else { (a + b) % self.p };
        }
        let (mut sum, mut place) = (0, 1);
        while place < self.order {
            sum += (a + b) % self.p * place;
            (a, b, place) = (a / self.p, b / self.p, place * self.p);
        }
        sum
    }

    pub fn mul(&self, a: u64, b: u64) -> u64 {
        let wide = || u64::try_from(u128::from(a) * u128::from(b) % u128::from(self.p)).unwrap_or_default();
        let log = |c| usize::try_from(c).ok().and_then(|c| self.logarithms.get(c)).copied().unwrap_or(0);
        match (a, b) {
            (0 | 1, _) | (_, 0 | 1) => a * b,
            _ if self.order == self.p => a.checked_mul(b).map_or_else(wide, |product| product % self.p),
            _ => self.generator_power(log(a) + log(b)),
        }
    }

    pub fn negative(&self, a: u64) -> u64 {
        self.mul(self.p - 1, a)
    }

    /// a^(q − 2), for a other than 0.
    pub fn inverse(&self, a: u64) -> Checked<u64> {
        if a == 1 { Ok(1) } else { power(&a, self.order - 2, |&x, &y| Ok(self.mul(x, y))) }
    }

    /// rowₖ += c
    pub fn add_at(&self, row: &mut [u64], k: usize, c: u64) {
        if let Some(coordinate) = row.get_mut(k) {
            *coordinate = self.add(*coordinate, c);
        }
    }

    /// sum += c·row. The rows of one table have one length.
    pub fn add_scaled(&self, sum: &mut [u64], c: u64, row: &[u64]) -> Checked {
        self.meter.charge(1 + row.len() / COORDINATES_PER_UNIT)?;
        for (total, &coordinate) in sum.iter_mut().zip(row).filter(|pair| *pair.1 != 0) {
            *total = self.add(*total, self.mul(c, coordinate));
        }
        Ok(())
    }

    /// Σ vectorᵢ·matrixᵢ, for a square matrix.
    pub fn apply(&self, matrix: &[Row], vector: &[u64]) -> Checked<Row> {
        let mut sum = vec![0; matrix.len()];
        for (row, &c) in matrix.iter().zip(vector).filter(|pair| *pair.1 != 0) {
            self.add_scaled(&mut sum, c, row)?;
        }
        Ok(sum)
    }

    /// A vector of the kernel, whose entries must be integers.
    pub fn dense(&self, vector: &Vector, rank: usize) -> Checked<Row> {
        let integer = |p: &Poly| p.as_constant().map_or_else(|| reject!("{p} is no integer"), |c| Ok(self.integer(c)));
        (0..rank).map(|k| vector.get(&k).map_or(Ok(0), integer)).collect()
    }

    pub fn read_row(&self, element: &Element, rank: usize) -> Checked<Row> {
        require!(element.is_sorted_by(|a, b| a.0 < b.0), "the coordinates of an element are out of order");
        let mut row = vec![0; rank];
        for &(k, c) in element {
            require!(k < rank, "there is no basis element {k}");
            require!((1..self.order).contains(&c.into()), "{c} is no unit of GF({})", self.order);
            self.add_at(&mut row, k, c.into());
        }
        Ok(row)
    }
}

/// xⁿ for n > 0, by squaring.
pub fn power<T: Clone>(x: &T, n: u64, times: impl Fn(&T, &T) -> Checked<T>) -> Checked<T> {
    (0..n.ilog2()).rev().try_fold(x.clone(), |power, place| {
        let square = times(&power, &power)?;
        if n >> place & 1 == 1 { times(x, &square) } else { Ok(square) }
    })
}
