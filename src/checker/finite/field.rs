//! GF(q). An element is a number below q, whose digits in base p are its coefficients in the generator.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;

use crate::algebra::notation::{self, Names};
use crate::algebra::polynomial::{Arithmetic, Symbol};
use crate::failure::{Checked, reject, require};
use crate::format::{Element, FiniteField, Generator};
use crate::limits::{Meter, within_fixed};
use crate::prime::read_prime;

/// The greatest order of a field that is not prime.
const PRIME_POWER: usize = 256;

/// A unit of work pays for an operation on this many coordinates.
pub const COORDINATES_PER_UNIT: usize = 16;

/// All coordinates of an element of an algebra.
pub type Row = Vec<u64>;

pub struct Field<'a> {
    pub meter: &'a Meter<'a>,
    /// Both are below 2³², so no sum or product of two elements overflows.
    pub order: u64,
    p: u64,
    /// The powers of the generator, and the exponent of each element. Empty for a prime field.
    powers: Vec<u64>,
    logarithms: Vec<usize>,
}

fn entry<T: Copy + Default>(table: &[T], index: u64) -> T {
    usize::try_from(index).ok().and_then(|index| table.get(index)).copied().unwrap_or_default()
}

impl<'a> Field<'a> {
    pub fn read(field: &FiniteField, meter: &'a Meter<'a>) -> Checked<Self> {
        read_prime(&field.characteristic.to_string(), meter)?;
        let (order, p) = (field.order.into(), field.characteristic.into());
        let mut read = Self { meter, order, p, powers: vec![], logarithms: vec![] };
        require!(field.generator.is_none() == (order == p), "a generator is given exactly if the order is not prime");
        if let Some(generator) = &field.generator {
            read.generate(generator)?;
        }
        Ok(read)
    }

    /// GF(p)[a]/(aᵏ − r), with r of lower degree, is a field if each element but 0 is a power of a, and a is a unit.
    fn generate(&mut self, generator: &Generator) -> Checked {
        let order = usize::try_from(self.order).unwrap_or(usize::MAX);
        within_fixed(order, PRIME_POWER, "the order of a field that is not prime")?;
        let a = Symbol::Parameter(0);
        let names = Names::Declared(BTreeMap::from([(generator.name.as_str(), a)]));
        let minimal = notation::read(&generator.polynomial, &names, &Arithmetic::integers(self.meter))?;
        let degree = minimal.degree(a);
        let size = u32::try_from(degree).ok().and_then(|degree| self.p.checked_pow(degree));
        require!(size == Some(self.order), "the generator's polynomial gives no field of order {order}");
        let digit = |e| minimal.coefficient(a, e).as_constant().map_or(0, |c| self.integer(c));
        require!(degree > 1 && digit(degree) == 1, "the generator's polynomial must be monic, of degree 2 or more");
        let rest = (0..degree).rev().fold(0, |rest, e| rest * self.p + (self.p - digit(e)) % self.p);
        let mut power = 1;
        for _ in 1..order {
            self.powers.push(power);
            let (carry, shifted) = (power * self.p).div_rem(&self.order);
            power = (0..carry).fold(shifted, |sum, _| self.add(sum, rest));
        }
        let logarithm = |unit| self.powers.iter().position(|&power| power == unit);
        match (1..self.order).map(logarithm).collect::<Option<Vec<_>>>() {
            Some(logarithms) if power == 1 => self.logarithms = [vec![0], logarithms].concat(),
            _ => reject!("the powers of the generator are not the units of a field"),
        }
        Ok(())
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
        if self.p == 2 {
            return a ^ b;
        }
        let (mut sum, mut place) = (0, 1);
        while place < self.order {
            sum += (a + b) % self.p * place;
            (a, b, place) = (a / self.p, b / self.p, place * self.p);
        }
        sum
    }

    pub fn mul(&self, a: u64, b: u64) -> u64 {
        match (a, b) {
            (0 | 1, _) | (_, 0 | 1) => a * b,
            _ if self.order == self.p => a * b % self.p,
            _ => self.generator_power(entry(&self.logarithms, a) + entry(&self.logarithms, b)),
        }
    }

    pub fn negative(&self, a: u64) -> u64 {
        self.mul(self.p - 1, a)
    }

    /// a^(q − 2), by squaring.
    pub fn inverse(&self, a: u64) -> u64 {
        bits(self.order - 2).fold(1, |power, bit| self.mul(self.mul(power, power), if bit { a } else { 1 }))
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

/// The binary digits of n, the highest first.
pub fn bits(n: u64) -> impl Iterator<Item = bool> {
    (0..u64::BITS - n.leading_zeros()).rev().map(move |place| n >> place & 1 == 1)
}
