//! Gaussian elimination modulo a prime, on machine words.

use dashu_base::RemEuclid;
use dashu_int::IBig;

use super::power;
use super::primes::is_prime;

/// GF(p), for a prime below 2³².
#[derive(Clone, Copy)]
pub struct Residues {
    pub p: u64,
}

impl Residues {
    /// That of a prime modulus. A large prime stands in for the modulus 0.
    pub fn of(modulus: &IBig) -> Option<Self> {
        if modulus.is_zero() {
            return Self::large().next();
        }
        u32::try_from(modulus).ok().filter(|_| is_prime(modulus)).map(|p| Self { p: p.into() })
    }

    pub fn large() -> impl Iterator<Item = Self> {
        (1..1u64 << 31).rev().filter_map(|n| Self::of(&n.into()))
    }

    pub fn image(self, n: &IBig) -> u64 {
        u64::try_from(n.rem_euclid(IBig::from(self.p))).unwrap_or_default()
    }

    pub fn power(self, n: u64, exponent: u64) -> u64 {
        power(1, &n, exponent, |a, b| a * b % self.p)
    }
}

/// A subspace that grows.
pub struct Echelon {
    field: Residues,
    /// For each column, the entries of the row that begins there with 1, if there is such a row.
    rows: Vec<Vec<(usize, u64)>>,
    /// The products that are yet to be counted as work. An inverse takes about 40.
    pub products: usize,
}

impl Echelon {
    pub fn new(field: Residues, width: usize) -> Self {
        Self { field, rows: vec![vec![]; width], products: 0 }
    }

    pub fn is_pivot(&self, column: usize) -> bool {
        !self.rows[column].is_empty()
    }

    /// Whether a vector that is zero before `start` was new. Within the width it is left zero. Entries past the width
    /// are carried along, and so record a relation.
    pub fn insert(&mut self, vector: &mut [u64], start: usize) -> bool {
        let (p, mut column) = (self.field.p, start);
        while column < self.rows.len() && (vector[column] == 0 || self.is_pivot(column)) {
            if vector[column] != 0 {
                let multiple = p - vector[column];
                self.rows[column].iter().for_each(|&(i, entry)| vector[i] = (vector[i] + multiple * entry) % p);
                self.products += self.rows[column].len();
            }
            column += 1;
        }
        let Some(row) = self.rows.get_mut(column) else { return false };
        let inverse = if vector[column] == 1 { 1 } else { self.field.power(vector[column], p - 2) };
        self.products += if inverse == 1 { 0 } else { 40 };
        let entries = vector.iter_mut().enumerate().skip(column).filter(|entry| *entry.1 != 0);
        *row = entries.map(|(i, entry)| (i, std::mem::take(entry) * inverse % p)).collect();
        true
    }
}
